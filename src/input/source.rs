//! A settings file, parsed, with the place where each setting was written.

use super::value::{Entries, Value, child};
use super::{Key, Table, key_name, syntax};
use crate::error::{Error, Location, Result};
use std::{collections::HashMap, ops::Range};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The largest deck or theme file, in bytes.
pub const SOURCE_LIMIT: usize = 1 << 20;

#[derive(Clone)]
pub struct Source {
    name: String,
    text: String,
    root: Entries,
    /// By dotted path, such as `calculator.items.3`.
    spans: HashMap<String, Range<usize>>,
    /// Paths set from outside, with the argument that set each.
    overrides: Vec<(String, String)>,
}

/// The text of a file saved as UTF-8, or as UTF-16 with a byte-order mark.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String> {
    if bytes.len() > SOURCE_LIMIT {
        return Err(Error::new(format!(
            "{name} is over the limit of 1 MiB for a deck or theme file"
        ))
        .with_hint("check that this is the right file; a deck file is a few lines of text"));
    }
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if damaged || text.contains('\0') {
        let line = text.lines().take_while(|line| !line.contains(['\u{fffd}', '\0'])).count() + 1;
        return Err(Error::new(format!("{name} is not UTF-8 text (line {line})"))
            .with_hint("save it again as plain text, with the encoding UTF-8"));
    }
    Ok(text.into_owned())
}

/// A value as typed after `--set KEY=`: TOML if it is that, else a string.
pub(super) fn typed_value(typed: &str) -> Value {
    let text = typed.trim();
    let imported = DeValue::parse(text)
        .ok()
        .and_then(|parsed| Importer { text, spans: HashMap::new() }.value("", &parsed).ok());
    imported.unwrap_or_else(|| Value::Text(text.into()))
}

/// Turns parsed TOML into our own values, and notes where each was written.
struct Importer<'a> {
    text: &'a str,
    spans: HashMap<String, Range<usize>>,
}

impl Importer<'_> {
    fn table(&mut self, path: &str, parsed: &DeTable) -> Result<Entries> {
        let mut table = Entries::new();
        for (typed, value) in parsed {
            let name = key_name(typed.get_ref());
            let path = child(path, &name);
            let on_one_line = !self.text[value.span()].contains('\n');
            let whole = on_one_line && value.span().start > typed.span().start;
            let end = if whole { value.span().end } else { typed.span().end };
            self.spans.insert(path.clone(), typed.span().start..end);
            if table.insert(name, self.value(&path, value)?).is_some() {
                let error = Error::new(format!("`{path}` is given twice, in two spellings"));
                return Err(error.with_hint("keep one of the two").at(path));
            }
        }
        Ok(table)
    }

    fn value(&mut self, path: &str, parsed: &Spanned<DeValue>) -> Result<Value> {
        let typed = &self.text[parsed.span()];
        // A number too large to hold stays as it is typed, for its key to refuse.
        let number = |plain: Option<String>| Value::Number {
            typed: typed.into(),
            plain: plain.unwrap_or_else(|| typed.into()),
        };
        Ok(match parsed.get_ref() {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Boolean(_) | DeValue::Datetime(_) => Value::Text(typed.into()),
            DeValue::Float(float) => {
                number(float.as_str().parse::<f64>().ok().map(|float| float.to_string()))
            }
            DeValue::Integer(whole) => {
                let value = i64::from_str_radix(whole.as_str(), whole.radix());
                number(value.ok().map(|value| value.to_string()))
            }
            DeValue::Table(table) => Value::Table(self.table(path, table)?),
            DeValue::Array(members) => {
                let import = |(index, member): (usize, &Spanned<DeValue>)| {
                    let path = child(path, index);
                    self.spans.insert(path.clone(), member.span());
                    self.value(&path, member)
                };
                Value::List(members.iter().enumerate().map(import).collect::<Result<_>>()?)
            }
        })
    }
}

impl Source {
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let text = decode(name, bytes)?;
        let parsed = DeTable::parse(&text).map_err(|fault| syntax::explain(name, &text, &fault))?;
        let mut importer = Importer { text: &text, spans: HashMap::new() };
        let root = importer.table("", parsed.get_ref());
        let source = Self {
            name: name.into(),
            text: text.clone(),
            root: Entries::new(),
            spans: importer.spans,
            overrides: Vec::new(),
        };
        Ok(Self { root: root.map_err(|error| source.locate(error))?, ..source })
    }

    /// Applies a `KEY=VALUE` override.
    pub fn set(&mut self, assignment: &str) -> Result<()> {
        let malformed = || {
            Error::new(format!("`{assignment}` does not set a key"))
                .with_hint("write KEY=VALUE, as in calculator.range=1-31")
        };
        let (key, typed) = assignment.split_once('=').ok_or_else(malformed)?;
        let names: Vec<String> = key.split('.').map(key_name).collect();
        let (table, name) = match &names[..] {
            _ if names.iter().any(String::is_empty) => return Err(malformed()),
            [name] => (Some(&mut self.root), name),
            [table, name] => {
                match self.root.entry(table.clone()).or_insert(Value::Table(Entries::new())) {
                    Value::Table(entries) => (Some(entries), name),
                    _ => (None, name),
                }
            }
            _ => return Err(malformed()),
        };
        table.ok_or_else(malformed)?.insert(name.clone(), typed_value(typed));
        self.overrides.push((names.join("."), assignment.into()));
        Ok(())
    }

    /// The value at a key of the root, or of one of its tables.
    pub fn value(&self, path: &str) -> Option<&Value> {
        match path.split_once('.') {
            Some((table, name)) => match self.root.get(table)? {
                Value::Table(entries) => entries.get(name),
                _ => None,
            },
            None => self.root.get(path),
        }
    }

    pub fn root(&self, keys: &'static [Key]) -> Table<'_> {
        Table::new(String::new(), Some(&self.root), keys)
    }

    /// The setting in which the user wrote this text, if they did.
    pub fn holder_of(&self, text: &str) -> Option<String> {
        self.root.iter().find_map(|(name, value)| holder(name.clone(), value, text))
    }

    /// Points the error at the line of the setting that it blames.
    pub fn locate(&self, error: Error) -> Error {
        if error.is_located() {
            return error;
        }
        let holder = error.culprit().and_then(|text| self.holder_of(text));
        let key = holder.or_else(|| error.key().map(str::to_owned));
        let location = key.as_deref().and_then(|key| self.location(key));
        error.located(key, location)
    }

    fn location(&self, key: &str) -> Option<Location> {
        let within = |inner: &str, outer: &str| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let in_file = self.spans.contains_key(key);
        let sets = |path: &str| within(key, path) || !in_file && within(path, key);
        if let Some((_, argument)) = self.overrides.iter().rfind(|(path, _)| sets(path)) {
            let span = 0..argument.len();
            return Some(Location { file: "--set".into(), source: argument.clone(), span });
        }
        match self.spans.get(key).cloned() {
            Some(span) => {
                Some(Location { file: self.name.clone(), source: self.text.clone(), span })
            }
            None => self.location(key.rsplit_once('.')?.0),
        }
    }
}

/// The path of the first string under `value` that holds `text`.
fn holder(path: String, value: &Value, text: &str) -> Option<String> {
    let search = |name: &str, value| holder(child(&path, name), value, text);
    match value {
        Value::Text(held) => held.contains(text).then_some(path),
        Value::List(items) => items.iter().zip(0..).find_map(|(v, i)| search(&i.to_string(), v)),
        Value::Table(table) => table.iter().find_map(|(name, value)| search(name, value)),
        _ => None,
    }
}

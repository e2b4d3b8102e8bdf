//! A settings file, parsed, with the place where each setting was written.

use super::{Key, Table, key_name, syntax};
use crate::error::{Error, Location, Result};
use std::{collections::HashMap, ops::Range};
use toml::Value;
use toml::de::{DeTable, DeValue};

/// The largest deck or theme file, in bytes.
pub const SOURCE_LIMIT: usize = 1 << 20;

pub struct Source {
    name: String,
    text: String,
    root: toml::Table,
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
pub fn typed_value(typed: &str) -> Value {
    typed.trim().parse().unwrap_or_else(|_| Value::String(typed.trim().into()))
}

impl Source {
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let text = decode(name, bytes)?;
        let parsed = DeTable::parse(&text).map_err(|fault| syntax::explain(name, &text, &fault))?;
        let mut source = Self {
            name: name.into(),
            text: text.clone(),
            root: toml::Table::new(),
            spans: HashMap::new(),
            overrides: Vec::new(),
        };
        source.root = source.import_table("", parsed.get_ref()).map_err(|e| source.locate(e))?;
        Ok(source)
    }

    fn import_table(&mut self, path: &str, parsed: &DeTable) -> Result<toml::Table> {
        let mut table = toml::Table::new();
        for (typed, value) in parsed {
            let name = key_name(typed.get_ref());
            let path = child(path, &name);
            let on_one_line = !self.text[value.span()].contains('\n');
            let whole = on_one_line && value.span().start > typed.span().start;
            let end = if whole { value.span().end } else { typed.span().end };
            self.spans.insert(path.clone(), typed.span().start..end);
            let value = self.import(&path, value.get_ref())?;
            if table.insert(name, value).is_some() {
                let error = Error::new(format!("`{path}` is given twice, in two spellings"));
                return Err(error.with_hint("keep one of the two").at(path));
            }
        }
        Ok(table)
    }

    fn import(&mut self, path: &str, parsed: &DeValue) -> Result<Value> {
        let too_large =
            || Error::new("this number is too large").with_hint("use a smaller one").at(path);
        Ok(match parsed {
            DeValue::String(text) => Value::String(text.to_string()),
            DeValue::Boolean(flag) => Value::Boolean(*flag),
            DeValue::Datetime(date) => Value::Datetime(*date),
            DeValue::Float(number) => {
                Value::Float(number.as_str().parse().map_err(|_| too_large())?)
            }
            DeValue::Integer(number) => Value::Integer(
                i64::from_str_radix(number.as_str(), number.radix()).map_err(|_| too_large())?,
            ),
            DeValue::Table(table) => Value::Table(self.import_table(path, table)?),
            DeValue::Array(items) => {
                let import = |(index, item): (usize, &toml::Spanned<DeValue>)| {
                    let path = child(path, &index.to_string());
                    self.spans.insert(path.clone(), item.span());
                    self.import(&path, item.get_ref())
                };
                Value::Array(items.iter().enumerate().map(import).collect::<Result<_>>()?)
            }
        })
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
                let entry = self.root.entry(table).or_insert_with(|| toml::Table::new().into());
                (entry.as_table_mut(), name)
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
            Some((table, name)) => self.root.get(table)?.get(name),
            None => self.root.get(path),
        }
    }

    pub fn root(&self, keys: &'static [Key]) -> Table<'_> {
        Table::new(String::new(), Some(&self.root), keys)
    }

    /// Points the error at the line of the setting that it blames.
    pub fn locate(&self, error: Error) -> Error {
        if error.is_located() {
            return error;
        }
        let holder = error.culprit().and_then(|text| {
            self.root.iter().find_map(|(name, value)| holder(name.clone(), value, text))
        });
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

pub(super) fn child(path: &str, name: &str) -> String {
    if path.is_empty() { name.into() } else { format!("{path}.{name}") }
}

/// The path of the first string under `value` that holds `text`.
fn holder(path: String, value: &Value, text: &str) -> Option<String> {
    let search = |name: &str, value| holder(child(&path, name), value, text);
    match value {
        Value::String(held) => held.contains(text).then_some(path),
        Value::Array(items) => items.iter().zip(0..).find_map(|(v, i)| search(&i.to_string(), v)),
        Value::Table(table) => table.iter().find_map(|(name, value)| search(name, value)),
        _ => None,
    }
}

//! A settings file, parsed, with the place where each setting was written.

use super::field::Field;
use super::import::{Importer, typed_value};
use super::key_info::Holds;
use super::names::key_name;
use super::section::Section;
use super::syntax;
use super::value::{Entries, Value};
use crate::error::{Error, Location, Result};
use std::{borrow::Cow, collections::HashMap, ops::Range};
use toml::de::DeTable;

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
    unicode(name, bytes)
}

/// As [`decode`], whatever its length.
pub(super) fn unicode(name: &str, bytes: &[u8]) -> Result<String> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if damaged || text.contains('\0') {
        let line = text.lines().take_while(|line| !line.contains(['\u{fffd}', '\0'])).count() + 1;
        return Err(Error::new(format!("{name} is not UTF-8 text (line {line})"))
            .with_hint("save it again as plain text, with the encoding UTF-8"));
    }
    Ok(text.into_owned())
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

    /// Each is `KEY=VALUE`.
    pub fn with_overrides(mut self, overrides: &[String]) -> Result<Self> {
        overrides.iter().try_for_each(|assignment| self.set(assignment))?;
        Ok(self)
    }

    fn set(&mut self, assignment: &str) -> Result<()> {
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

    /// As [`Self::value`], to be read.
    pub fn field(&self, path: &str) -> Option<Field<'_>> {
        Some(Field::new(path.into(), Cow::Borrowed(self.value(path)?), Holds::Text))
    }

    /// Gives a key of the root or of a table another value, or none. It is still blamed where it was written.
    pub fn replace(&mut self, path: &str, value: Option<Value>) {
        let (entries, name) = match path.split_once('.') {
            None => (&mut self.root, path),
            Some((table, name)) => {
                match self.root.entry(table.into()).or_insert(Value::Table(Entries::new())) {
                    Value::Table(entries) => (entries, name),
                    _ => return,
                }
            }
        };
        match value {
            Some(value) => entries.insert(name.into(), value),
            None => entries.remove(name),
        };
    }

    pub fn root(&self) -> Section<'_> {
        Section::root(&self.root)
    }

    /// Points the error at the line of the setting that it blames.
    pub fn locate(&self, error: Error) -> Error {
        if error.is_located() {
            return error;
        }
        let location = error.key().and_then(|key| self.location(key));
        error.located(location)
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

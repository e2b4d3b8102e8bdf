//! A table of settings, read against the description of its keys.

use super::source::typed_value;
use super::value::{Entries, Value, child};
use super::{Field, Key, key_name, unknown};
use crate::error::{Error, Result};
use std::borrow::Cow;

pub struct Table<'a> {
    path: String,
    entries: Option<&'a Entries>,
    keys: &'static [Key],
}

impl<'a> Table<'a> {
    pub(super) fn new(path: String, entries: Option<&'a Entries>, keys: &'static [Key]) -> Self {
        Self { path, entries, keys }
    }

    /// The table of this name; one that is absent has only defaults.
    pub fn table(&self, name: &str, keys: &'static [Key]) -> Result<Table<'a>> {
        let path = child(&self.path, name);
        match self.entries.and_then(|entries| entries.get(name)) {
            None => Ok(Table::new(path, None, keys)),
            Some(Value::Table(entries)) => Ok(Table::new(path, Some(entries), keys)),
            Some(_) => Err(Error::new(format!("`{name}` is a table, and takes no value itself"))
                .with_hint(format!("write [{name}] on a line of its own, with its keys below"))
                .at(path)),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.entries.is_some_and(|entries| entries.contains_key(name))
    }

    /// Refuses any entry that is neither a key of this table nor one of `tables`.
    /// `home` names the table in which a misplaced key belongs.
    pub fn check(&self, tables: &[&str], home: impl Fn(&str) -> Option<String>) -> Result<()> {
        let known: Vec<&str> =
            self.keys.iter().map(|key| key.name).chain(tables.to_vec()).collect();
        let mut entries = self.entries.into_iter().flatten();
        let Some((name, value)) = entries.find(|(name, _)| !known.contains(&&*key_name(name)))
        else {
            return Ok(());
        };
        let error = match home(name) {
            Some(home) => Error::new(format!("the key `{name}` is in the wrong place"))
                .with_hint(format!("it belongs {home}")),
            None if matches!(value, Value::Table(_)) && !tables.is_empty() => {
                unknown("table", name, tables)
            }
            None => unknown("key", name, &known),
        };
        Err(error.at(child(&self.path, name)))
    }

    /// The value that the user gave, if any.
    pub fn given(&self, name: &str) -> Option<Field<'a>> {
        let value = self.entries?.get(name)?;
        Some(Field::new(child(&self.path, name), Cow::Borrowed(value), self.key(name).kind))
    }

    /// The value that the user gave, or else the key's default.
    pub fn get(&self, name: &str) -> Field<'a> {
        self.given(name).unwrap_or_else(|| {
            let key = self.key(name);
            Field::new(child(&self.path, name), Cow::Owned(typed_value(key.default)), key.kind)
        })
    }

    /// Reads a key that has no default.
    pub fn optional<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Field<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.given(name).as_ref().map(read).transpose()
    }

    fn key(&self, name: &str) -> &Key {
        self.keys.iter().find(|key| key.name == name).expect("only declared keys are read")
    }
}

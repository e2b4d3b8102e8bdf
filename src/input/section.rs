//! A table of settings, read by its keys.

use super::field::Field;
use super::import::typed_value;
use super::key::Key;
use super::key_info::KeyInfo;
use super::names::{key_name, unknown};
use super::value::{Entries, Value, child};
use crate::error::{Error, Result};
use std::borrow::Cow;

pub struct Section<'a> {
    path: String,
    entries: Option<&'a Entries>,
}

impl<'a> Section<'a> {
    pub(super) fn root(entries: &'a Entries) -> Self {
        Self { path: String::new(), entries: Some(entries) }
    }

    /// A value that is an inline table.
    pub fn within(field: &'a Field) -> Option<Self> {
        Some(Self { path: field.path().into(), entries: Some(field.entries()?) })
    }

    /// The table of this name; one that is absent has only defaults.
    pub fn section(&self, name: &str) -> Result<Self> {
        let path = child(&self.path, name);
        match self.entries.and_then(|entries| entries.get(name)) {
            None => Ok(Self { path, entries: None }),
            Some(Value::Table(entries)) => Ok(Self { path, entries: Some(entries) }),
            Some(_) => Err(Error::new(format!("`{name}` is a table, and takes no value itself"))
                .with_hint(format!("write [{name}] on a line of its own, with its keys below"))
                .at(path)),
        }
    }

    pub fn has_section(&self, name: &str) -> bool {
        self.entries.is_some_and(|entries| entries.contains_key(name))
    }

    /// Refuses any entry that is neither one of `keys` nor one of `sections`.
    /// `home` says where a misplaced key belongs.
    pub fn check(
        &self,
        keys: &[KeyInfo],
        sections: &[&str],
        home: impl Fn(&str) -> Option<String>,
    ) -> Result<()> {
        let known: Vec<&str> = keys.iter().map(|key| key.name).chain(sections.to_vec()).collect();
        let mut entries = self.entries.into_iter().flatten();
        let Some((name, value)) = entries.find(|(name, _)| !known.contains(&&*key_name(name)))
        else {
            return Ok(());
        };
        let error = match home(name) {
            Some(home) => Error::new(format!("the key `{name}` is in the wrong place"))
                .with_hint(format!("it belongs {home}")),
            None if matches!(value, Value::Table(_)) && !sections.is_empty() => {
                unknown("table", name, sections)
            }
            None => unknown("key", name, &known),
        };
        Err(error.at(child(&self.path, name)))
    }

    /// What the user wrote for a key, if anything.
    pub fn given<T>(&self, key: &Key<T>) -> Option<Field<'a>> {
        let value = self.entries?.get(key.info.name)?;
        Some(self.holding(&key.info, Cow::Borrowed(value)))
    }

    /// What the user wrote for a key, or else its default, unread: to blame, or to read with other settings.
    pub fn field<T>(&self, key: &Key<T>) -> Field<'a> {
        self.given(key)
            .unwrap_or_else(|| self.holding(&key.info, Cow::Owned(typed_value(key.info.default))))
    }

    fn holding(&self, key: &KeyInfo, value: Cow<'a, Value>) -> Field<'a> {
        Field::new(child(&self.path, key.name), value, key.holds)
    }

    pub fn has<T>(&self, key: &Key<T>) -> bool {
        self.given(key).is_some()
    }

    pub fn get<T>(&self, key: &Key<T>) -> Result<T> {
        (key.read)(&self.field(key))
    }

    /// Reads a key that has no default.
    pub fn optional<T>(&self, key: &Key<T>) -> Result<Option<T>> {
        self.given(key).as_ref().map(key.read).transpose()
    }
}

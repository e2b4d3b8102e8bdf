//! One setting's value, read as whatever type its key needs.

use super::{Key, Kind, Table, value_name};
use crate::error::{Error, Result};
use crate::prose::grouped;
use std::{borrow::Cow, str::FromStr};
use toml::Value;
use unicode_normalization::UnicodeNormalization;

const LONGEST_TEXT: usize = 5000;

pub struct Field<'a> {
    path: String,
    value: Cow<'a, Value>,
    kind: Kind,
}

/// A whole number, with any of the minus signs that word processors make.
pub fn whole_number(typed: &str) -> Option<i64> {
    typed.trim().replace(['−', '–'], "-").parse().ok()
}

impl<'a> Field<'a> {
    pub(super) fn new(path: String, value: Cow<'a, Value>, kind: Kind) -> Self {
        Self { path, value, kind }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn error(&self, message: impl Into<String>, hint: impl Into<String>) -> Error {
        Error::new(message).with_hint(hint).at(&self.path)
    }

    fn name(&self) -> &str {
        self.path.rsplit('.').find(|part| part.parse::<usize>().is_err()).unwrap_or_default()
    }

    pub fn is_list(&self) -> bool {
        self.value.is_array()
    }

    /// Whether the value is this name, however it is spelled.
    pub fn is(&self, name: &str) -> bool {
        self.value.as_str().is_some_and(|text| value_name(text) == name)
    }

    /// The value as one line of text.
    pub fn text(&self) -> Result<String> {
        Ok(self.lines()?.join(" "))
    }

    /// The lines of a string that are not blank, with runs of spaces made one and accents composed.
    pub fn lines(&self) -> Result<Vec<String>> {
        let tidy = |line: &str| {
            line.trim()
                .split_ascii_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .nfc()
                .collect::<String>()
        };
        Ok(self.verbatim()?.lines().map(tidy).filter(|line| !line.is_empty()).collect())
    }

    /// Reads a value that may name a file, whose spaces and accents must stay as they are typed.
    pub fn with_file_name<T>(&self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        read(self.verbatim()?.trim()).map_err(|error| error.at(&self.path))
    }

    fn verbatim(&self) -> Result<String> {
        let text = match &*self.value {
            Value::String(text) => text.clone(),
            Value::Array(_) | Value::Table(_) => {
                let message = format!("`{}` takes one value, not a list or a table", self.name());
                return Err(self.error(message, "write the value alone, in straight quotes"));
            }
            other => other.to_string(),
        };
        if text.chars().count() > LONGEST_TEXT {
            let message = format!(
                "`{}` is over the limit of {} characters",
                self.name(),
                grouped(LONGEST_TEXT)
            );
            return Err(self.error(message, "shorten it; a card holds a few hundred"));
        }
        if let Some(control) = text.chars().find(|c| c.is_control() && !c.is_ascii_whitespace()) {
            let message = format!("this text holds the control character U+{:04X}", control as u32);
            return Err(self.error(message, "remove it; in a path, write / in place of \\"));
        }
        Ok(text)
    }

    pub fn parse<T: FromStr<Err = Error>>(&self) -> Result<T> {
        self.parse_with(str::parse)
    }

    pub fn parse_with<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parse(&self.text()?).map_err(|error| error.at(&self.path))
    }

    /// A whole number within the bounds of its key.
    pub fn whole(&self) -> Result<i64> {
        match self.kind {
            Kind::Whole(least, most) => self.whole_in(least, most),
            _ => self.whole_in(i64::MIN, i64::MAX),
        }
    }

    pub fn whole_in(&self, least: i64, most: i64) -> Result<i64> {
        let (name, text) = (self.name(), self.text()?);
        let bounds = format!("use a whole number from {} to {}", grouped(least), grouped(most));
        let digits = if self.value.is_float() { text.trim_end_matches(".0") } else { &text };
        let Some(number) = whole_number(digits) else {
            let message = format!("`{name}` needs a whole number, not `{text}`");
            return Err(self.error(message, format!("{bounds}, in plain digits")));
        };
        let (side, limit) = match number {
            _ if number < least => ("below the least", least),
            _ if number > most => ("over the limit", most),
            _ => return Ok(number),
        };
        let message = format!("{} is {side} of {} for `{name}`", grouped(number), grouped(limit));
        Err(self.error(message, bounds))
    }

    pub fn flag(&self) -> Result<bool> {
        match self.text()?.to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            other => {
                let message = format!("`{}` is true or false, not `{other}`", self.name());
                Err(self.error(message, format!("write {0} = true or {0} = false", self.name())))
            }
        }
    }

    /// The members of a list. A string is split where `separates` says; any other value is one member.
    pub fn members(&self, separates: impl Fn(char) -> bool) -> Vec<Field<'_>> {
        let values: Vec<Cow<Value>> = match &*self.value {
            Value::Array(items) => items.iter().map(Cow::Borrowed).collect(),
            Value::String(text) => (text.split(separates).map(str::trim))
                .filter(|part| !part.is_empty())
                .map(|part| Cow::Owned(part.into()))
                .collect(),
            other => vec![Cow::Borrowed(other)],
        };
        let member =
            |(index, value)| Field::new(format!("{}.{index}", self.path), value, self.kind);
        values.into_iter().enumerate().map(member).collect()
    }

    /// A list of single words: `[8, 5]`, `"8, 5"` or `"8 5"`.
    pub fn words(&self) -> Vec<Field<'_>> {
        self.members(|c| c == ',' || c == ';' || c.is_whitespace())
    }

    /// A list whose members may hold spaces: `["a b", "c"]`, `"a b, c"`, or one to a line.
    pub fn phrases(&self) -> Vec<Field<'_>> {
        let has_lines = self.value.as_str().is_some_and(|text| text.trim().contains('\n'));
        self.members(|c| if has_lines { c == '\n' } else { c == ',' || c == ';' })
    }

    /// The value as an inline table, if it is one.
    pub fn table(&self, keys: &'static [Key]) -> Option<Table<'_>> {
        self.value.as_table().map(|entries| Table::new(self.path.clone(), Some(entries), keys))
    }
}

//! Turns parsed TOML into our own values, and notes where each was written.

use super::names::key_name;
use super::value::{Entries, Value, child};
use crate::error::{Error, Result};
use std::{collections::HashMap, ops::Range};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A value as typed after `--set KEY=`: TOML if it is that, else a string.
pub fn typed_value(typed: &str) -> Value {
    let text = typed.trim();
    let imported = DeValue::parse(text)
        .ok()
        .and_then(|parsed| Importer { text, spans: HashMap::new() }.value("", &parsed).ok());
    imported.unwrap_or_else(|| Value::Text(text.into()))
}

pub struct Importer<'a> {
    pub text: &'a str,
    pub spans: HashMap<String, Range<usize>>,
}

impl Importer<'_> {
    pub fn table(&mut self, path: &str, parsed: &DeTable) -> Result<Entries> {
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

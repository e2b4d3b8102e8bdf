//! A setting's value, as its field shows it.

use super::lists::ItemRow;
use crate::error::Result;
use crate::input::{Holds, KeyInfo, Source, Value, list};
use crate::prose::join;

pub fn text(value: &Value, key: &KeyInfo) -> String {
    match value {
        Value::Text(text) | Value::Number { typed: text, .. } => text.trim_end().into(),
        Value::List(members) => {
            let between = match key.holds {
                _ if key.name == "range" => " to ",
                Holds::Lines => "\n",
                _ => ", ",
            };
            join(members.iter().map(|member| text(member, key)), between)
        }
        Value::Table(entries) => join(entries.values().map(|entry| text(entry, key)), ", "),
    }
}

/// A list that cannot be read is one row, to be mended there.
pub fn rows(value: &Value, key: &KeyInfo) -> Vec<ItemRow> {
    let row = |member: &Value| match member {
        Value::Table(entries) => {
            let entry = |name: &str| entries.get(name).map(|entry| text(entry, key));
            ItemRow { name: entry("name").unwrap_or_default(), picture: entry("image") }
        }
        _ => ItemRow::named(text(member, key)),
    };
    match value {
        Value::List(members) if !matches!(members[..], [Value::Text(_)]) => {
            members.iter().map(row).collect()
        }
        _ => {
            let typed = text(value, key);
            let names = list::read(&typed).map_or_else(|_| vec![typed], |list| list.members);
            names.into_iter().map(ItemRow::named).collect()
        }
    }
}

/// The rows of a list that is pasted into a form: names, or the line of a deck file.
pub fn pasted_rows(pasted: &str) -> Result<Vec<ItemRow>> {
    let as_setting = Source::parse("the list", pasted.as_bytes());
    match as_setting.as_ref().ok().and_then(|source| source.value("items")) {
        Some(value) => Ok(rows(value, &crate::config::calculator::ITEMS.info)),
        None => Ok(list::read(pasted)?.members.into_iter().map(ItemRow::named).collect()),
    }
}

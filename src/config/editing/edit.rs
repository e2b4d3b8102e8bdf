//! Changes one setting in the text of a deck file, and leaves its comments and the rest alone.

use super::lists::{ItemRow, ListComments, raw};
use crate::config::sections::key_at;
use crate::error::{Error, Result};
use crate::input::{Holds, KeyInfo, Source, key_name, list};
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, TableLike, Value};

/// One change to a deck file. What it sets is not checked: the deck is read for that.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Edit {
    /// Something is typed or chosen in a field. Nothing leaves the setting out.
    Typed {
        /// Such as `print.paper`.
        key: String,
        /// All that is in the field.
        typed: String,
    },
    /// A list of names is changed. No rows leave the setting out.
    Rows {
        /// Such as `calculator.items`.
        key: String,
        /// All of them.
        rows: Vec<ItemRow>,
    },
    /// The whole file is replaced.
    Whole {
        /// The new file.
        text: String,
    },
}

impl Edit {
    /// Something typed in the field of this key.
    pub fn typed(key: &str, typed: &str) -> Self {
        Self::Typed { key: key.into(), typed: typed.into() }
    }

    pub(crate) fn apply(&self, text: &str) -> Result<String> {
        match self {
            Self::Typed { key, typed } => {
                let info = key_at(key).ok_or_else(|| unknown(key))?;
                let typed = typed.trim();
                set(text, key, (!typed.is_empty()).then(|| value(info, typed)))
            }
            // What they were called goes with them, or the cards would ask for an animal from 1 to 63.
            Self::Rows { key, rows } if rows.is_empty() && key == "calculator.items" => {
                set(&set(text, key, None)?, "calculator.noun", None)
            }
            Self::Rows { key, rows } if rows.is_empty() => set(text, key, None),
            Self::Rows { key, rows } => {
                set(text, key, Some(rows.iter().map(ItemRow::written).collect()))
            }
            Self::Whole { text } => Ok(text.clone()),
        }
    }
}

fn unknown(path: &str) -> Error {
    Error::new(format!("`{path}` is not a setting of this deck"))
        .with_hint("name a key of the form")
}

fn set(text: &str, path: &str, new: Option<Value>) -> Result<String> {
    Source::parse("the deck", text.as_bytes())?;
    let key = key_at(path).ok_or_else(|| unknown(path))?;
    let mut document: DocumentMut =
        text.parse().map_err(|cause| Error::new(format!("this is not valid TOML: {cause}")))?;
    let holder = match path.split_once('.') {
        None => document.as_item_mut(),
        Some((table, _)) => {
            let spelt = spelling(document.as_table(), table);
            document.entry(&spelt).or_insert_with(toml_edit::table)
        }
    };
    let is_inline = holder.is_inline_table();
    let has_own_lines = holder.as_table().is_some_and(|table| !table.is_dotted());
    let table = holder.as_table_like_mut().ok_or_else(|| unknown(path))?;
    let name = spelling(table, key.name);
    let comments = table.get(&name).map(ListComments::of).unwrap_or_default();
    match new {
        Some(Value::Array(members))
            if matches!(key.holds, Holds::Items | Holds::Names)
                || comments.all().next().is_some() =>
        {
            replace(table, &name, comments.around(members).into());
        }
        Some(new) => {
            replace(table, &name, new);
            if !is_inline {
                comment_above(table, &name, &comments, "");
            }
        }
        None if has_own_lines && has_comments(table, &name, &comments) => {
            // As a comment, the line keeps the remarks above it and beside it.
            replace(table, &name, "".into());
            comment_above(table, &name, &comments, "# ");
        }
        None => drop(table.remove(&name)),
    }
    Ok(document.to_string())
}

fn replace(table: &mut dyn TableLike, name: &str, mut new: Value) {
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => drop(table.insert(name, Item::Value(new))),
    }
}

fn has_comments(table: &dyn TableLike, name: &str, within: &ListComments) -> bool {
    let Some((key, item)) = table.get_key_value(name) else { return false };
    let beside = item.as_value().and_then(|value| value.decor().suffix());
    within.all().next().is_some()
        || [key.leaf_decor().prefix(), beside].into_iter().any(|gap| raw(gap).contains('#'))
}

/// Puts the comments on lines above a setting, and `lead` at the start of its own.
fn comment_above(table: &mut dyn TableLike, name: &str, comments: &ListComments, lead: &str) {
    let Some(mut key) = table.key_mut(name) else { return };
    let before = raw(key.leaf_decor().prefix()).to_owned();
    let lines = comments.all().fold(before.clone(), |lines, comment| lines + comment + "\n") + lead;
    if lines != before {
        key.leaf_decor_mut().set_prefix(lines);
    }
}

/// The name as this table spells it, if it has it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let mut names = table.iter().map(|(typed, _)| typed);
    names.find(|typed| key_name(typed) == name).unwrap_or(name).to_owned()
}

fn value(key: &KeyInfo, typed: &str) -> Value {
    let scalar = |word: &String| word.parse::<i64>().map_or_else(|_| word.into(), Value::from);
    let bare = without_key(key, typed);
    match key.holds {
        Holds::Text | Holds::Lines | Holds::File(_) => typed.into(),

        Holds::List if !bare.starts_with('[') => list::words(bare).iter().map(scalar).collect(),
        _ => bare.parse().unwrap_or_else(|_| bare.into()),
    }
}

/// A whole line may be copied from the manual, such as `range = [1, 63]`.
fn without_key<'a>(key: &KeyInfo, typed: &'a str) -> &'a str {
    match typed.split_once('=') {
        Some((name, value)) if key_name(name) == key.name => value.trim(),
        _ => typed,
    }
}

//! Changes one setting in the text of a deck file, and leaves its comments and the rest alone.

use super::sections::{TOP_KEYS, tables};
use crate::error::{Error, Result};
use crate::input::{Holds, KeyInfo, Source, key_name, list};
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value};

/// The deck file with `path` set to what was typed in its form field. Typing nothing leaves the
/// setting out. The value is not checked: the deck is read for that.
pub fn edit(text: &str, path: &str, typed: &str) -> Result<String> {
    Source::parse("the deck", text.as_bytes())?;
    let unknown = || {
        Error::new(format!("`{path}` is not a setting of this deck"))
            .with_hint("name a key of the form")
    };
    let mut document: DocumentMut =
        text.parse().map_err(|cause| Error::new(format!("this is not valid TOML: {cause}")))?;
    let (table_name, name) = path.split_once('.').unwrap_or(("", path));
    let mut tables = tables().chain([("", TOP_KEYS)]);
    let key = tables
        .find(|(table, _)| *table == table_name)
        .and_then(|(_, keys)| keys.iter().find(|key| key.name == name))
        .ok_or_else(unknown)?;
    let item = match table_name {
        "" => document.as_item_mut(),
        _ => {
            let spelt = spelling(document.as_table(), table_name);
            document.entry(&spelt).or_insert_with(toml_edit::table)
        }
    };
    let has_own_lines = item.as_table().is_some_and(|table| !table.is_dotted());
    let table = item.as_table_like_mut().ok_or_else(unknown)?;
    let (name, typed) = (spelling(table, name), typed.trim());
    match table.get_key_value_mut(&name).and_then(|(key, item)| Some((key, item.as_value_mut()?))) {
        Some((mut name, old)) if has_own_lines || !typed.is_empty() => {
            let decor = old.decor().clone();
            *old = value(key, typed);
            *old.decor_mut() = decor;
            if typed.is_empty() {
                // As a comment, the line keeps the remarks above it and beside it.
                let above = name
                    .leaf_decor()
                    .prefix()
                    .and_then(|prefix| prefix.as_str())
                    .unwrap_or_default()
                    .to_owned();
                name.leaf_decor_mut().set_prefix(above + "# ");
            }
        }
        _ if typed.is_empty() => drop(table.remove(&name)),
        _ => drop(table.insert(&name, Item::Value(value(key, typed)))),
    }
    Ok(document.to_string())
}

/// The name as this table spells it, if it has it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table
        .iter()
        .map(|(typed, _)| typed)
        .find(|typed| key_name(typed) == name)
        .unwrap_or(name)
        .to_owned()
}

fn value(key: &KeyInfo, typed: &str) -> Value {
    let scalar =
        |typed: &str| typed.trim().parse::<i64>().map_or_else(|_| typed.trim().into(), Value::from);
    match key.holds {
        _ if typed.is_empty() => "".into(),
        Holds::Text | Holds::Lines | Holds::File(_) => typed.into(),
        Holds::Items => items(typed).unwrap_or_else(|| typed.into()),
        Holds::List if !typed.starts_with('[') => {
            list::words(typed).iter().map(|word| scalar(word)).collect()
        }
        _ => typed.parse().unwrap_or_else(|_| typed.into()),
    }
}

/// `None` if the list is in doubt. It is then kept as it is typed, for the deck's reader to ask about.
fn items(typed: &str) -> Option<Value> {
    let mut items = Array::new();
    let mut add = |item: Value| items.push_formatted(item.decorated("\n  ", ""));
    let lines: Vec<&str> = typed.lines().collect();
    for run in lines.chunk_by(|a, b| !a.contains(" | ") && !b.contains(" | ")) {
        if let Some((name, image)) = run[0].split_once(" | ") {
            add(InlineTable::from_iter([("name", name.trim()), ("image", image.trim())]).into());
            continue;
        }
        let list = list::read(&run.join("\n")).ok();
        match list {
            Some(list) if list.doubtful.is_empty() => {
                list.members.into_iter().for_each(|name| add(name.into()));
            }
            _ if run.len() == lines.len() => return None,
            // Among pictures, the list is one to a line.
            _ => run.iter().for_each(|line| add(line.trim().into())),
        }
    }
    items.set_trailing_comma(true);
    items.set_trailing("\n");
    Some(items.into())
}

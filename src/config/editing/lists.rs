//! Writes a list again, and keeps each comment with the member that it is about.

use crate::config::pictures::built_in_name;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, RawString, Table, Value};

/// One name of a list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ItemRow {
    /// What it is called.
    pub name: String,
    /// The path of its picture.
    pub picture: Option<String>,
}

impl ItemRow {
    pub(super) fn named(typed: String) -> Self {
        match built_in_name(&typed) {
            Some(name) => Self { name: name.into(), picture: Some(typed.clone()) },
            None => Self { name: typed, picture: None },
        }
    }

    pub(super) fn written(&self) -> Value {
        match &self.picture {
            Some(path) => InlineTable::from_iter([("name", &self.name), ("image", path)]).into(),
            None => Value::from(&self.name),
        }
    }
}

#[derive(Default)]
struct Comments {
    above: Vec<String>,
    beside: Option<String>,
}

/// The comments within a list.
#[derive(Default)]
pub struct ListComments {
    /// Each member's identity, and its comments.
    members: Vec<(String, Comments)>,
    closing: Vec<String>,
}

/// What a member is known by, however it is quoted.
fn identity(member: &Value) -> String {
    let name = member.as_inline_table().and_then(|table| table.get("name")).unwrap_or(member);
    name.as_str().map_or_else(|| name.clone().decorated("", "").to_string(), str::to_owned)
}

pub fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

/// The comments in the space between two tokens.
fn comments_in(gap: &str) -> impl Iterator<Item = String> {
    gap.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned)
}

impl ListComments {
    pub fn of(item: &Item) -> Self {
        match item {
            Item::Value(Value::Array(list)) => Self::of_array(list),
            Item::ArrayOfTables(tables) => Self::of_tables(tables),
            Item::Value(_) | Item::Table(_) | Item::None => Self::default(),
        }
    }

    fn of_array(list: &Array) -> Self {
        let mut found = Self::default();
        let mut gap = String::new();
        for member in list {
            let above = found.take_beside(&(gap + raw(member.decor().prefix())));
            found.members.push((identity(member), Comments { above, beside: None }));
            gap = raw(member.decor().suffix()).into();
        }
        found.closing = found.take_beside(&(gap + raw(Some(list.trailing()))));
        found
    }

    /// Gives a gap's first line to the member before it, and returns the other comments.
    fn take_beside(&mut self, gap: &str) -> Vec<String> {
        match (self.members.last_mut(), gap.split_once('\n')) {
            (Some((_, last)), Some((same_line, rest))) => {
                last.beside = comments_in(same_line).next();
                comments_in(rest).collect()
            }
            _ => comments_in(gap).collect(),
        }
    }

    fn of_tables(tables: &ArrayOfTables) -> Self {
        let member = |table: &Table| {
            let mut gaps = vec![raw(table.decor().prefix()), raw(table.decor().suffix())];
            for (keys, value) in table.get_values() {
                gaps.extend(keys.iter().map(|key| raw(key.leaf_decor().prefix())));
                gaps.push(raw(value.decor().suffix()));
            }
            let name = table.get("name").and_then(Item::as_value).map(identity);
            let above = gaps.into_iter().flat_map(comments_in).collect();
            (name.unwrap_or_default(), Comments { above, beside: None })
        };
        Self { members: tables.iter().map(member).collect(), closing: Vec::new() }
    }

    pub fn all(&self) -> impl Iterator<Item = &String> {
        let of_members =
            self.members.iter().flat_map(|(_, own)| own.above.iter().chain(&own.beside));
        of_members.chain(&self.closing)
    }

    /// The list with a member on each line. A new member has the comments of one that is gone,
    /// since it is most likely that one renamed. Any that are left over go at the end.
    pub fn around(self, members: Array) -> Array {
        let mut places: HashMap<String, usize> = HashMap::new();
        let mut old: Vec<Option<Comments>> = Vec::new();
        for (identity, comments) in self.members {
            places.insert(identity, old.len());
            old.push(Some(comments));
        }
        let mut take = |member: &Value| old[*places.get(&identity(member))?].take();
        let kept: Vec<Option<Comments>> = members.iter().map(&mut take).collect();
        let mut gone = old.into_iter().flatten();
        let mut list = Array::new();
        let mut beside = None;
        for (member, kept) in members.into_iter().zip(kept) {
            let comments = kept.or_else(|| gone.next()).unwrap_or_default();
            list.push_formatted(member.decorated(gap(beside, &comments.above) + "  ", ""));
            beside = comments.beside;
        }
        let left_over = gone.flat_map(|comments| comments.above.into_iter().chain(comments.beside));
        list.set_trailing(gap(beside, &left_over.chain(self.closing).collect::<Vec<_>>()));
        list.set_trailing_comma(true);
        list
    }
}

/// The end of one member's line, and the whole lines before the next.
fn gap(beside: Option<String>, above: &[String]) -> String {
    let beside = beside.map(|comment| format!(" {comment}")).unwrap_or_default();
    above.iter().fold(beside + "\n", |gap, comment| format!("{gap}  {comment}\n"))
}

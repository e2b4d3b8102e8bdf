//! A deck file's settings as a form, made from the same descriptions that read them.

use super::card::PICTURE_TYPES;
use super::family::Family;
use super::job::Job;
use super::sections::{TOP_KEYS, tables};
use crate::document::Part;
use crate::error::Result;
use crate::input::{Holds, KeyInfo, Source, Value, find, list};
use crate::prose::join;
use serde::Serialize;

/// How a setting is entered.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    /// One line.
    Line,
    /// Several lines.
    Lines,
    /// A whole number.
    Number,
    /// `true` or `false`.
    Flag,
    /// One of the choices.
    Choice,
    /// One of the choices, or a line.
    OpenChoice,
    /// Any of the choices, parted by commas.
    Several,
    /// A name on each line, with `| picture` after it if it has one.
    Items,
    /// The name of a file.
    File,
}

/// One setting, as a form shows it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FormField {
    /// Such as `print.paper`.
    pub key: String,
    /// Its name in plain words.
    pub label: &'static str,
    /// A sentence about it.
    pub help: &'static str,
    /// Whether a short form shows it.
    pub basic: bool,
    /// How it is entered.
    pub control: Control,
    /// For a control that has choices. An empty one means that the setting is left out.
    pub choices: Vec<String>,
    /// The extensions of the files that it can name, if any.
    pub accepts: &'static str,
    /// What the file says; empty if it says nothing.
    pub value: String,
    /// What holds when the file says nothing.
    pub default: String,
}

fn shown(value: &Value, key: &KeyInfo) -> String {
    match value {
        Value::Text(text) | Value::Number { typed: text, .. } => text.trim_end().into(),
        Value::List(items) if matches!(key.holds, Holds::Items) => {
            let line = |item: &Value| match item {
                Value::Table(_) => shown(item, key),
                _ => list::as_line(&shown(item, key).replace('\n', " ")),
            };
            join(items.iter().map(line), "\n")
        }
        Value::List(ends) if key.name == "range" => {
            join(ends.iter().map(|end| shown(end, key)), "-")
        }
        Value::List(members) => {
            let between = if matches!(key.holds, Holds::Lines) { "\n" } else { ", " };
            join(members.iter().map(|member| shown(member, key)), between)
        }
        Value::Table(item) => join(
            ["name", "image"]
                .iter()
                .filter_map(|part| item.get(*part))
                .map(|part| shown(part, key)),
            " | ",
        ),
    }
}

/// The fields of a deck file. If it is valid, `resolved` is its job and its trick's usual title.
pub fn form(source: &Source, resolved: Option<(&Job, String)>) -> Result<Vec<FormField>> {
    let family = Family::of(&source.root())?;
    let is_trick = |table: &str| Family::ALL.iter().any(|family| family.table() == table);
    let own_tables = [(family.table(), family.keys()), ("", TOP_KEYS)];
    let mut fields = Vec::new();
    for (table, keys) in
        own_tables.into_iter().chain(tables().filter(|(table, _)| !is_trick(table)))
    {
        for key in keys {
            let path =
                if table.is_empty() { key.name.into() } else { format!("{table}.{}", key.name) };
            fields.push(field(source, resolved.as_ref(), &path, key));
        }
    }
    Ok(fields)
}

fn field(
    source: &Source,
    resolved: Option<&(&Job, String)>,
    path: &str,
    key: &'static KeyInfo,
) -> FormField {
    let (mut control, names, mut accepts) = match key.holds {
        Holds::Text | Holds::Written | Holds::List => (Control::Line, Vec::new(), ""),
        Holds::Lines => (Control::Lines, Vec::new(), ""),
        Holds::Whole(0, 1) => (Control::Choice, vec!["0", "1"], ""),
        Holds::Whole(..) => (Control::Number, Vec::new(), ""),
        Holds::Flag => (Control::Flag, vec!["false", "true"], ""),
        Holds::Choice(names) => (Control::Choice, names.to_vec(), ""),
        Holds::Suggested(names) => (Control::OpenChoice, names(), ""),
        Holds::Items => (Control::Items, Vec::new(), PICTURE_TYPES),
        Holds::File(accepts) => (Control::File, Vec::new(), accepts),
    };
    let given = source.value(path).map(|value| shown(value, key)).unwrap_or_default();
    let mut value = find("", &given, &names).map_or(given, |index| names[index].into());
    let mut default = key.default.trim_matches(['[', ']']).to_owned();
    let leave_out = (!names.is_empty() && default.is_empty()).then_some("");
    let mut choices: Vec<String> = leave_out.into_iter().chain(names).map(String::from).collect();
    // A one-line input would drop the line breaks that a text has, and cannot be given any.
    if control == Control::Line && (value.contains('\n') || path == "card.back_text") {
        control = Control::Lines;
    }
    match (path, resolved) {
        ("title", Some((_, usual_title))) => default = usual_title.clone(),
        ("card.size", Some((job, _))) => default = job.trick.card_size.into(),
        ("card.theme", _) => accepts = ".toml",
        ("parts", Some((job, _))) => {
            control = Control::Several;
            choices = job.trick.offered_parts().iter().map(ToString::to_string).collect();
            value = join(&job.parts, ", ");
        }
        ("parts", None) => {
            control = Control::Several;
            choices = Part::NAMES.iter().map(|&part| part.into()).collect();
        }
        _ => {}
    }
    FormField {
        key: path.into(),
        label: key.label,
        help: key.help,
        basic: key.basic,
        control,
        choices,
        accepts,
        value,
        default,
    }
}

//! A deck file's settings as a form, made from the same descriptions that read them.

use super::job::{self, Job};
use crate::error::Result;
use crate::input::{Key, Kind, Source, Value, find, list};
use crate::prose::join;
use serde::Serialize;

/// How a setting is entered.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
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

fn shown(value: &Value, key: &Key) -> String {
    match value {
        Value::Text(text) | Value::Number { typed: text, .. } => text.trim_end().into(),
        Value::List(items) if matches!(key.kind, Kind::Items) => {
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
            let between = if matches!(key.kind, Kind::Lines) { "\n" } else { ", " };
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

/// The fields of a deck file. `job` is what it resolves to, if it is valid.
pub fn form(source: &Source, job: Option<&Job>) -> Result<Vec<FormField>> {
    let family = job::family(&source.root(job::KEYS))?;
    let is_other_trick = |table: &str| {
        table != family.table && crate::core::FAMILIES.iter().any(|other| other.table == table)
    };
    let mut tables: Vec<_> = job::tables().filter(|(table, _)| !is_other_trick(table)).collect();
    tables.insert(1, ("", job::KEYS));
    let keys =
        tables.into_iter().flat_map(|(table, keys)| keys.iter().map(move |key| (table, key)));
    Ok(keys
        .map(|(table, key)| {
            field(source, job, [table, key.name].join(".").trim_start_matches('.'), key)
        })
        .collect())
}

fn field(source: &Source, job: Option<&Job>, path: &str, key: &'static Key) -> FormField {
    let (mut control, names, mut accepts) = match key.kind {
        Kind::Text | Kind::Written | Kind::List => (Control::Line, Vec::new(), ""),
        Kind::Lines => (Control::Lines, Vec::new(), ""),
        Kind::Whole(0, 1) => (Control::Choice, vec!["0", "1"], ""),
        Kind::Whole(..) => (Control::Number, Vec::new(), ""),
        Kind::Flag => (Control::Flag, vec!["false", "true"], ""),
        Kind::Choice(names) => (Control::Choice, names.to_vec(), ""),
        Kind::Suggested(names) => (Control::OpenChoice, names(), ""),
        Kind::Items => (Control::Items, Vec::new(), super::card::PICTURE_TYPES),
        Kind::File(accepts) => (Control::File, Vec::new(), accepts),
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
    match (path, job) {
        ("title", Some(job)) => default = job.trick.title(),
        ("card.size", Some(job)) => default = job.trick.card_size().into(),
        ("card.theme", _) => accepts = ".toml",
        ("parts", Some(job)) => {
            choices = Job::offered_parts(&*job.trick).iter().map(ToString::to_string).collect();
            (control, value) = (Control::Several, join(&job.parts, ", "));
        }
        ("parts", None) => {
            (control, choices) = (
                Control::Several,
                crate::core::Part::NAMES.iter().map(|&part| part.into()).collect(),
            )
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

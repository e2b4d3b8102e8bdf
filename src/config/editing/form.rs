//! A deck file's settings as a form, made from the same descriptions that read them.

use super::choices::{Choice, choice, choice_names};
use super::lists::ItemRow;
use super::shown;
use super::subject::Subject;
use crate::config::assets::Files;
use crate::config::card::{self, PICTURE_TYPES};
use crate::config::parts::PartsOnOffer;
use crate::config::sections::{COPIES, NAMES, SHOW, TOP_KEYS};
use crate::config::{list_file, print_keys};
use crate::error::Result;
use crate::input::{Group, Holds, KeyInfo, Source, find, is_on, list, typed_value, value_name};
use serde::Serialize;

/// Each group's heading, and whether it is in sight from the start.
const GROUPS: [(Group, &str, bool); 12] = [
    (Group::Trick, "The trick", true),
    (Group::Look, "The look", true),
    (Group::Backs, "The backs", true),
    (Group::Printing, "Printing", true),
    (Group::Personal, "A copy for each guest", false),
    (Group::Brand, "Your logo and contact card", false),
    (Group::MoreTrick, "More about the trick", false),
    (Group::MoreLook, "Lettering and corners", false),
    (Group::Wording, "Your own wording", false),
    (Group::Cutting, "Cutting and margins", false),
    (Group::Shops, "Shops and cutting machines", false),
    (Group::Corrections, "When the backs miss the fronts", false),
];

/// Some settings that belong together.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FormGroup {
    /// What they are about.
    pub heading: &'static str,
    /// Whether most people will want them.
    pub is_usual: bool,
    /// Never none.
    pub fields: Vec<FormField>,
}

/// One setting, as a form shows it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FormField {
    /// Such as `print.paper`.
    pub key: String,
    /// Its name in plain words.
    pub label: &'static str,
    /// A sentence about it.
    pub help: &'static str,
    /// Whether other settings leave it with nothing to do.
    pub is_idle: bool,
    /// How it is entered.
    pub control: Control,
    /// What the file says; empty if it says nothing.
    pub value: String,
    /// What holds when the file says nothing.
    pub usual: String,
}

/// How a setting is entered.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Control {
    /// One line.
    Line,
    /// Several lines.
    Lines,
    /// A whole number.
    Number,
    /// On or off.
    Switch {
        /// Which it is.
        is_on: bool,
        /// What to type for off, and for on.
        values: [&'static str; 2],
    },
    /// One of some choices.
    Choice {
        /// Those on offer.
        choices: Vec<Choice>,
        /// What to call a value of the user's own; empty if there can be none.
        own_label: &'static str,
        /// The extensions of the file that such a value is; empty if it is typed.
        accepts: &'static str,
    },
    /// Any of some choices, typed with commas between them.
    Several {
        /// Those on offer.
        choices: Vec<Choice>,
        /// The values of those that are chosen, in their order.
        chosen: Vec<String>,
    },
    /// Names, each perhaps with a picture.
    Rows {
        /// In order.
        rows: Vec<ItemRow>,
        /// The extensions of the pictures; empty if there can be none.
        accepts: &'static str,
    },
    /// The tricks of a show.
    Acts {
        /// Each is a template's name or a file's, in order.
        acts: Vec<String>,
    },
    /// The name of a file.
    File {
        /// Its extensions.
        accepts: &'static str,
    },
}

struct FormMaker<'a> {
    source: &'a Source,
    parts: PartsOnOffer,
    usual_size: &'static str,
    usual_title: &'a str,
}

/// The fields of a deck file, which need not be valid. `files` has its lists and its acts.
pub fn form(source: &Source, files: &dyn Files, usual_title: &str) -> Result<Vec<FormGroup>> {
    let written_out = list_file::write_out(source.clone(), files);
    let source = written_out.as_ref().map_or(source, |(source, _)| source);
    let root = source.root();
    let Subject { tables: own, parts, usual_size } = match root.has_section(SHOW) {
        true => Subject::of_a_show(source, files),
        false => Subject::of_a_trick(source)?,
    };
    let maker = FormMaker { source, parts, usual_size, usual_title };
    let idle_at_the_top = source.value(NAMES.info.name).map(|_| COPIES.info.name);
    let mut tables = vec![("", TOP_KEYS, Vec::from_iter(idle_at_the_top))];
    tables.extend(own);
    tables.push(("print", print_keys::KEYS, print_keys::idle_keys(&root.section("print")?)));
    tables.push(("card", card::KEYS, Vec::new()));
    let mut groups =
        GROUPS.map(|(_, heading, is_usual)| FormGroup { heading, is_usual, fields: Vec::new() });
    for (table, keys, idle) in tables {
        for key in keys {
            let path =
                if table.is_empty() { key.name.into() } else { format!("{table}.{}", key.name) };
            let place = GROUPS.iter().position(|(group, ..)| *group == key.group);
            let field = maker.field(path, key, idle.contains(&key.name));
            groups[place.expect("every group is listed")].fields.push(field);
        }
    }
    Ok(groups.into_iter().filter(|group| !group.fields.is_empty()).collect())
}

impl FormMaker<'_> {
    fn field(&self, path: String, key: &'static KeyInfo, is_idle: bool) -> FormField {
        let names = choice_names(key);
        let given =
            self.source.value(&path).map(|value| shown::text(value, key)).unwrap_or_default();
        let can_be_none = !names.is_empty() && key.default.is_empty();
        let value = match find("", &given, &names) {
            Ok(place) => names[place].into(),
            Err(_) if can_be_none && value_name(&given) == "none" => String::new(),
            Err(_) => given,
        };
        let usual = match &*path {
            "title" => self.usual_title.into(),
            "card.size" => self.usual_size.into(),
            // Each act has its own.
            "card.theme" if self.source.root().has_section(SHOW) => String::new(),
            _ => shown::text(&typed_value(key.default), key),
        };
        let names = can_be_none.then_some("").into_iter().chain(names).collect();
        let control = self.control(&path, key, &value, names);
        FormField { key: path, label: key.label, help: key.help, is_idle, control, value, usual }
    }

    fn control(&self, path: &str, key: &KeyInfo, value: &str, names: Vec<&str>) -> Control {
        let rows =
            || self.source.value(path).map(|list| shown::rows(list, key)).unwrap_or_default();
        match key.holds {
            Holds::List if path == "parts" => self.parts(key, value),
            // A one-line input would drop the line breaks that a text has, and cannot be given any.
            Holds::Text if value.contains('\n') || path == "card.back_text" => Control::Lines,
            Holds::Text | Holds::Written | Holds::List => Control::Line,
            Holds::Lines => Control::Lines,
            Holds::Whole(0, 1) => Control::Switch { is_on: is_on(value), values: ["0", "1"] },
            Holds::Whole(..) => Control::Number,
            Holds::Flag => Control::Switch { is_on: is_on(value), values: ["false", "true"] },
            Holds::Choice(_) | Holds::Suggested(_) => Control::Choice {
                choices: names.into_iter().map(|name| choice(path, key, name)).collect(),
                own_label: key.own_label,
                accepts: if path == "card.theme" { ".toml" } else { "" },
            },
            Holds::Items => Control::Rows { rows: rows(), accepts: PICTURE_TYPES },
            Holds::Names => Control::Rows { rows: rows(), accepts: "" },
            Holds::Acts => Control::Acts { acts: rows().into_iter().map(|row| row.name).collect() },
            Holds::File(accepts) => Control::File { accepts },
        }
    }

    fn parts(&self, key: &KeyInfo, value: &str) -> Control {
        let PartsOnOffer { usual, offered } = &self.parts;
        let named = list::read(value).map(|list| list.members).unwrap_or_default();
        let parts = match value.is_empty() {
            true => usual.clone(),
            false => named.iter().filter_map(|name| name.parse().ok()).collect(),
        };
        let parts = self.parts.completed(&self.source.root(), parts);
        Control::Several {
            choices: offered.iter().map(|part| choice("parts", key, &part.to_string())).collect(),
            chosen: parts
                .iter()
                .filter(|part| offered.contains(part))
                .map(ToString::to_string)
                .collect(),
        }
    }
}

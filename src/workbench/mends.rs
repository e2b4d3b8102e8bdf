//! Ways on from a fault that has no mend of its own.

use super::refusal::Mend;
use crate::config::editing::{Control, Edit, FormField};
use crate::error::{Change, Error};

pub fn for_a_field(error: &Error, field: &FormField) -> Vec<Mend> {
    let is_of_the_whole_field = error.key() == Some(&field.key) && !field.value.contains(',');
    let meant = error.meant().filter(|_| is_of_the_whole_field);
    let as_meant = meant.and_then(|meant| Mend::of(&[Change::text(&field.key, meant)]));
    as_meant.into_iter().chain(back_to_usual(field)).collect()
}

/// Leaves the setting out, unless it holds the user's own words.
fn back_to_usual(field: &FormField) -> Option<Mend> {
    let label = match field.control {
        Control::File { .. } => "Do without it",
        Control::Lines | Control::Rows { .. } | Control::Acts { .. } => return None,
        Control::Line if field.key == "title" || field.key.starts_with("text.") => return None,
        _ => "Go back to the usual",
    };
    (!field.value.is_empty())
        .then(|| Mend { label: label.into(), edits: vec![Edit::typed(&field.key, "")] })
}

/// For a fault in the file that no field shows, such as a misspelt key.
pub fn for_the_file(error: &Error, text: &str) -> Vec<Mend> {
    let Some(place) = error.place() else { return Vec::new() };
    let with_line = |label: String, change: &dyn Fn(&str) -> String| {
        let lines = text.split_inclusive('\n').zip(1..);
        let line = |(line, number)| if number == place.line { change(line) } else { line.into() };
        Mend { label, edits: vec![Edit::Whole { text: lines.map(line).collect() }] }
    };
    let respelt = error.meant().map(|meant| {
        with_line(format!("Spell it “{meant}”"), &|line| {
            let start = line.char_indices().nth(place.column - 1).map_or(0, |(start, _)| start);
            let length = line[start..].find(['=', ']', '.']).unwrap_or(0);
            let end = start + line[start..start + length].trim_end().len();
            format!("{}{meant}{}", &line[..start], &line[end..])
        })
    });
    let left_out = with_line(format!("Leave line {} out", place.line), &|line| format!("# {line}"));
    respelt.into_iter().chain([left_out]).collect()
}

//! Matching a typed name to a known one.

use crate::error::{Error, Result};
use crate::prose::series;

/// "Long Edge" and "long_edge" are both `long-edge`.
pub fn value_name(typed: &str) -> String {
    let lower = typed.to_lowercase().replace("colour", "color");
    let breaks = |c: char| c.is_whitespace() || matches!(c, '_' | '-' | '–' | '‑');
    lower.split(breaks).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// "Keep-Together" is `keep_together`.
pub fn key_name(typed: &str) -> String {
    value_name(typed).replace('-', "_")
}

/// The place of the typed name among the known ones.
pub fn find(what: &str, typed: &str, known: &[&str]) -> Result<usize> {
    let wanted = value_name(typed).replace('-', "");
    let place = known.iter().position(|name| name.replace('-', "") == wanted);
    place.ok_or_else(|| unknown(what, typed, known))
}

/// The error for a name that is not known, with the nearest one that is.
pub fn unknown(what: &str, typed: &str, known: &[&str]) -> Error {
    let wanted: String = value_name(typed).chars().take(60).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&wanted, &value_name(name));
    let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let all = series(known, "or");
    let error = Error::new(format!("unknown {what} `{typed}`"))
        .in_a_form("check the spelling, or choose from the list");
    match nearest.filter(|name| likeness(name) > 0.7) {
        Some(name) => error.with_hint(format!("did you mean `{name}`? Use {all}")).meaning(name),
        None => error.with_hint(format!("use {all}")),
    }
}

//! A mend, in the words of the form.

use super::choices::{choice, choice_names};
use super::shown;
use crate::config::sections::key_at;
use crate::error::Change;
use crate::input::{Holds, is_on, typed_value};
use crate::prose::{capitalised, join};

/// What a button that makes these changes should say.
pub fn describe(changes: &[Change]) -> String {
    let describe_one = |change: &Change| {
        let key = key_at(&change.key).expect("a mend names one of our keys");
        let value = shown::text(&typed_value(&change.value), key);
        let label = key.label;
        let name = |value: &str| choice(&change.key, key, value).label;
        match key.holds {
            Holds::Flag | Holds::Whole(0, 1) => {
                format!("turn {} “{label}”", if is_on(&value) { "on" } else { "off" })
            }
            Holds::List if change.key == "parts" => {
                format!("print only: {}", join(value.split(", ").map(name), ", "))
            }
            _ if choice_names(key).contains(&&*value) => {
                format!("change “{label}” to {}", name(&value))
            }
            _ => format!("change “{label}” to {value}"),
        }
    };
    capitalised(&join(changes.iter().map(describe_one), ", and "))
}

//! Numbers as people type them.

use crate::error::{Error, Result};

/// A whole number, with any of the minus signs that word processors make.
pub fn whole_number(typed: &str) -> Option<i64> {
    typed.trim().replace(['−', '–'], "-").parse().ok()
}

/// A number with a decimal point or a decimal comma.
pub fn decimal(typed: &str) -> Option<f64> {
    typed.trim().replace(',', ".").replace(['−', '–'], "-").parse().ok()
}

/// One value, or two. A comma may part them or be a decimal comma, and a space may part them or
/// come before a unit, so every reading is tried, and just one must make sense to `parse`.
pub fn one_or_two<T: PartialEq + Copy>(
    typed: &str,
    parse: impl Fn(&str) -> Result<T>,
) -> Result<Vec<T>> {
    let is_padding = |letter: char| letter.is_whitespace() || "[](),;'\"“”".contains(letter);
    let text = typed.trim_matches(|letter| letter != '"' && is_padding(letter));
    let parts_two = |letter: char| letter.is_whitespace() || ",;/x×".contains(letter);
    let splits: Vec<[&str; 2]> = text
        .match_indices(parts_two)
        .map(|(at, mark)| [&text[..at], &text[at + mark.len()..]])
        .map(|halves| halves.map(|half| half.trim().trim_matches([',', ';']).trim()))
        .collect();
    let as_two = splits.iter().find_map(|&[a, b]| Some(([a, b], [parse(a).ok()?, parse(b).ok()?])));
    match (parse(text), as_two) {
        (Ok(one), Some(([a, b], two))) if two != [one, one] => {
            let as_one = text.replace(',', ".");
            Err(Error::new(format!("is `{text}` one number or two?"))
                .with_hint(format!("for two, write [\"{a}\", \"{b}\"]; for one, \"{as_one}\"")))
        }
        (_, Some((_, two))) => Ok(two.into()),
        (Ok(one), None) => Ok(vec![one]),
        // Where it is plainly two, the fault is in one of them.
        (Err(error), None) => match text.split_once(", ") {
            Some((a, b)) => Ok(vec![parse(a)?, parse(b.trim())?]),
            None => Err(error),
        },
    }
}

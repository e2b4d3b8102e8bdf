//! Named copies, and the blanks in a user's text.

use super::remark::Remark;
use super::sections::{COPIES, MOST_COPIES, NAMES};
use crate::error::{Error, Result};
use crate::input::{Section, key_name, unknown};
use crate::prose::{counted, grouped};
use crate::words::{Rich, SpanKind};
use itertools::Itertools;

const NAME: &str = "name";

/// How many copies there are, and the name on each if they have names.
pub fn read(root: &Section, notes: &mut Vec<Remark>) -> Result<(usize, Vec<Rich>)> {
    let copies = root.get(&COPIES)?;
    let Some(list) = root.optional(&NAMES)? else { return Ok((copies, Vec::new())) };
    let names = list.names;
    if names.is_empty() || names.len() > MOST_COPIES {
        let message = format!("there are {}", counted(names.len(), NAME));
        return Err(root.field(&NAMES).error(
            message,
            format!("give from 1 to {}, one for each copy", grouped(MOST_COPIES)),
        ));
    }
    let note = format!("Read {}, for a copy each", counted(names.len(), NAME));
    notes.push(match [1, names.len()].contains(&copies) {
        true => format!("{note}.").into(),
        false => {
            Remark::in_two_wordings(format!("{note}, so `copies` is not used."), format!("{note}."))
        }
    });
    notes.extend(list.warning.map(Remark::from));
    Ok((names.len(), names))
}

/// What may stand between braces.
pub struct Blanks<'a> {
    /// Each with its value.
    pub fixed: &'a [(&'static str, String)],
    pub has_names: bool,
}

impl Blanks<'_> {
    /// `text` is as the user wrote it, in one piece. Doubled braces round a word print as single ones.
    pub fn fill(&self, text: Rich) -> Result<Rich> {
        let Some(origin) = text.origin() else { return Ok(text) };
        let authored = |piece: &str| Rich::authored(piece, origin);
        let typed = text.to_string();
        let mut filled = Rich::default();
        let mut rest = &*typed;
        while let Some((before, word, after)) = next_blank(rest) {
            (filled, rest) = match (before.strip_suffix('{'), after.strip_prefix('}')) {
                (Some(before), Some(after)) => {
                    (filled + authored(&format!("{before}{{{word}}}")), after)
                }
                _ => (
                    filled
                        + authored(before)
                        + self.value(word, origin).map_err(|error| error.at(origin))?,
                    after,
                ),
            };
        }
        Ok(filled + authored(rest))
    }

    fn value(&self, word: &str, origin: &str) -> Result<Rich> {
        let name = key_name(word);
        match self.fixed.iter().find(|(known, _)| *known == name) {
            Some((_, value)) => Ok(Rich::authored(value, origin)),
            None if name == NAME && self.has_names => {
                Ok(Rich::authored("{name}", origin).of_kind(SpanKind::Guest))
            }
            None if name == NAME => Err(Error::new("this has {name}, but the deck has no names")
                .with_hint("list them at the top of the deck file (in a show, of the show's), as in names = [\"Ada\", \"Bo\"]")
                .in_a_form("add them under “A copy for each of these people”")),
            None => {
                let known = [NAME].into_iter().chain(self.fixed.iter().map(|(known, _)| *known));
                let known = known.map(|known| format!("{{{known}}}")).collect_vec();
                let error = unknown(
                    "blank",
                    &format!("{{{word}}}"),
                    &known.iter().map(String::as_str).collect_vec(),
                );
                let hint = format!(
                    "{}; to print the braces, double them",
                    error.hint().unwrap_or_default()
                );
                Err(Error::new(error.message()).with_hint(hint))
            }
        }
    }
}

/// The text before the first word between braces, the word, and the text after.
fn next_blank(text: &str) -> Option<(&str, &str, &str)> {
    let is_of_a_word = |letter: char| letter.is_alphabetic() || [' ', '_', '-'].contains(&letter);
    text.match_indices('{').find_map(|(start, _)| {
        let inside = &text[start + 1..];
        let (word, after) = inside.split_at(inside.find(|letter| !is_of_a_word(letter))?);
        let after = after.strip_prefix('}').filter(|_| word.contains(char::is_alphabetic))?;
        Some((&text[..start], word, after))
    })
}

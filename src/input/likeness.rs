//! Whether a spectator could tell two pieces of text apart.

use crate::prose::is_invisible;
use itertools::Itertools;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

/// Why two pieces of text pass for one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Likeness {
    /// They differ at most in case, spacing, invisible characters or kinds of apostrophe or dash.
    Same,
    /// One has letters from another alphabet, which look like those of the other.
    OtherAlphabet,
}

/// What shows of the text, with one kind of space, apostrophe, quote and dash.
fn visible(text: &str) -> String {
    let plain = |letter| match letter {
        '’' | '‘' | '‛' | 'ʼ' | 'ʻ' | 'ʹ' | '`' | '´' | '′' | 'ꞌ' => '\'',
        '“' | '”' | '„' | '″' => '"',
        '‐' | '‑' | '‒' | '–' | '—' | '−' => '-',
        // The blank Braille pattern, which is used as a space that nothing trims.
        '\u{2800}' => ' ',
        other => other,
    };
    let shown: String = text.chars().filter(|&c| !is_invisible(c)).map(plain).nfkc().collect();
    shown.split_whitespace().join(" ")
}

/// Equal for two pieces of text that are [`Likeness::Same`].
pub fn folded(text: &str) -> String {
    visible(text).to_lowercase()
}

/// Equal for a name and what a hurried typist makes of it.
pub fn without_accents(text: &str) -> String {
    folded(text).nfd().filter(|letter| letter.is_alphanumeric()).collect()
}

pub fn is_blank(text: &str) -> bool {
    visible(text).is_empty()
}

/// The places of the first two that pass for one.
pub fn first_alike<'a>(
    texts: impl IntoIterator<Item = &'a str>,
) -> Option<(usize, usize, Likeness)> {
    let mut by_spelling = HashMap::new();
    let mut by_shape = HashMap::new();
    for (place, text) in texts.into_iter().enumerate() {
        if let Some(earlier) = by_spelling.insert(folded(text), place) {
            return Some((earlier, place, Likeness::Same));
        }
        // Unicode's confusables include "rn" and "m", so they count only between alphabets.
        let shown = visible(text);
        let shape: String = unicode_security::skeleton(&shown).collect();
        let alphabets: Vec<Script> = shown.chars().map(|letter| letter.script()).dedup().collect();
        let is_foreign = |script: &Script| ![Script::Latin, Script::Common].contains(script);
        let (earlier, others) = by_shape.entry(shape).or_insert((place, alphabets.clone()));
        if *others != alphabets && others.iter().chain(&alphabets).any(is_foreign) {
            return Some((*earlier, place, Likeness::OtherAlphabet));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_looks_the_same_is_alike() {
        for (pair, likeness) in [
            (["Sam", "sam\u{200b}"], Likeness::Same),
            (["O'Neill", "O’Neill"], Likeness::Same),
            (["Anne-Marie", "Anne\u{2011}Marie"], Likeness::Same),
            (["Jo Ann", "Jo\u{a0}\u{feff}Ann"], Likeness::Same),
            (["Anna", "An\u{ad}na"], Likeness::Same),
            (["Anna", "\u{410}nna"], Likeness::OtherAlphabet),
            (["BOX", "\u{412}\u{41e}\u{425}"], Likeness::OtherAlphabet),
            (["Zoe", "Z\u{3bf}e"], Likeness::OtherAlphabet),
        ] {
            assert_eq!(first_alike(pair), Some((0, 1, likeness)), "{pair:?}");
        }
    }

    #[test]
    fn what_can_be_told_apart_is_not() {
        assert_eq!(first_alike(["Arnie", "Amie", "Zoe", "Zoë", "I", "l", "1", "O", "0"]), None);
        for alphabet in ['А'..='Я', 'а'..='я', 'Α'..='Ρ', 'α'..='ρ'] {
            let letters: Vec<String> = alphabet.map(String::from).collect();
            assert_eq!(first_alike(letters.iter().map(String::as_str)), None);
        }
    }
}

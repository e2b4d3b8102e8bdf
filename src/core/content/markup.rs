//! Emphasis within a string. The marks are control characters, which no setting may hold, so a
//! user's text can never be taken for markup.

use crate::core::card::Suit;
use std::fmt::Display;

pub const BOLD: char = '\u{2}';
pub const SPEECH: char = '\u{4}';
pub const NAME: char = '\u{5}';
pub const END: char = '\u{3}';

pub fn bold(text: impl Display) -> String {
    format!("{BOLD}{text}{END}")
}

/// A name, which is printed as it is and breaks only between its words.
pub fn name(text: impl Display) -> String {
    format!("{NAME}{}{END}", text.to_string().replace('\n', " "))
}

/// Words for the performer to say aloud.
pub fn say(text: impl Display) -> String {
    format!("{SPEECH}“{text}”{END}")
}

/// For a terminal: no marks, and cards as they are typed (`8D`).
pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for letter in text
        .replace('\u{a0}', " ")
        .replace("  ", " ")
        .replace('−', "-")
        .chars()
        .filter(|letter| !letter.is_control())
    {
        let after_rank =
            plain.ends_with(|last: char| last.is_ascii_digit() || "AJQK".contains(last));
        plain.push(Suit::from_symbol(letter).filter(|_| after_rank).map_or(letter, Suit::letter));
    }
    plain
}

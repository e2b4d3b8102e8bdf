//! Cards for a page to show small, and for a user to tap.

use crate::core::card::Face;
use crate::document::{CardFace, Mini, MiniFace};
use crate::words::{Notation, suit_name, suit_symbol};
use serde::Serialize;

/// A card as it lies on the table.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShownCard {
    /// Its rank or number; empty if it is face down.
    pub index: String,
    /// Its suit's symbol, if it has one.
    pub suit: Option<char>,
    /// Whether that suit is red.
    pub is_red: bool,
    /// Whether it lies on its side.
    pub is_sideways: bool,
    /// For a screen reader, such as "8 of diamonds".
    pub spoken: String,
}

impl From<&Mini> for ShownCard {
    fn from(mini: &Mini) -> Self {
        let (index, suit) = match &mini.face {
            MiniFace::Card { index, suit } => (index.to_string(), Some(*suit)),
            MiniFace::Text(text) | MiniFace::Counter(text) => (text.to_string(), None),
            MiniFace::Back => (String::new(), None),
        };
        let name = match suit {
            Some(suit) => format!("{index} of {}", suit_name(suit)),
            None if index.is_empty() => "a card face down".into(),
            None => index.clone(),
        };
        Self {
            index,
            suit: suit.map(suit_symbol),
            is_red: suit.is_some_and(|suit| suit.is_red()),
            is_sideways: mini.sideways,
            spoken: if mini.sideways { name + ", sideways" } else { name },
        }
    }
}

/// A card that can be chosen.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedCard {
    /// How it looks.
    pub shown: ShownCard,
    /// The word for it in a clue or a reply.
    pub typed: String,
    /// The name by which its printed face is drawn.
    pub prop: String,
}

impl NamedCard {
    pub(super) fn new(face: Face, notation: &Notation) -> Self {
        Self {
            shown: (&Mini::of(face, notation)).into(),
            typed: notation.face(face).to_string(),
            prop: CardFace::new(face, notation).name,
        }
    }

    pub(super) fn all(faces: impl IntoIterator<Item = Face>, notation: &Notation) -> Vec<Self> {
        faces.into_iter().map(|face| Self::new(face, notation)).collect()
    }
}

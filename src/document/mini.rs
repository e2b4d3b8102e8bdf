//! The little cards in diagrams.

use crate::core::card::{Face, Suit};
use crate::words::{Notation, Rich};

#[derive(Clone)]
pub struct Mini {
    pub face: MiniFace,
    pub sideways: bool,
}

#[derive(Clone)]
pub enum MiniFace {
    Card {
        index: Rich,
        suit: Suit,
    },
    Text(Rich),
    Back,
    /// Not a card, but a round counter.
    Counter(Rich),
}

impl Mini {
    pub fn new(face: MiniFace) -> Self {
        Self { face, sideways: false }
    }

    pub fn of(face: Face, notation: &Notation) -> Self {
        match face {
            Face::Playing(card) => {
                Self::new(MiniFace::Card { index: notation.rank(card.rank), suit: card.suit })
            }
            Face::Numbered(number) => Self::text(Rich::number(number)),
        }
    }

    pub fn text(text: Rich) -> Self {
        Self::new(MiniFace::Text(text))
    }

    pub fn counter(text: Rich) -> Self {
        Self::new(MiniFace::Counter(text))
    }
}

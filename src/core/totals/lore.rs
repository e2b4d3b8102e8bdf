//! What there is to know about some cards: whose bracelet they are, and how to remember them.

use super::material::Totals;
use crate::core::card::{Face, Suit};
use crate::core::counting::round_from;

#[derive(Clone, Copy)]
pub enum KnownBracelet {
    G4g8,
    G4g10,
}

const KNOWN: [(KnownBracelet, &[i32]); 2] = [
    (KnownBracelet::G4g8, &[8, 5, 4, 1, 7, 6, 3, 2]),
    (KnownBracelet::G4g10, &[1, 3, 4, 5, 9, 10, 6, 7, 8, 2]),
];

#[derive(Clone, Copy)]
pub enum Pattern {
    EachIsTheSumOfTwo,
    EachIsDouble,
    SuitsChased,
}

impl Totals {
    /// What the cards in the diagram are worth.
    pub fn values(&self) -> Vec<i32> {
        self.set_up.iter().map(|&face| self.worth(face)).collect()
    }

    /// The published bracelet that this one is, however it is turned or mirrored.
    pub fn known_bracelet(&self) -> Option<KnownBracelet> {
        let values = self.values();
        let is_same_circle = |known: &[i32]| {
            let mut turns = (0..values.len()).map(|start| round_from(&values, start, values.len()));
            turns.any(|turn| turn == known || turn.iter().rev().eq(known))
        };
        KNOWN.into_iter().find(|(_, known)| is_same_circle(known)).map(|(bracelet, _)| bracelet)
    }

    /// Those that hold, and that have enough cards to be worth telling.
    pub fn patterns(&self) -> Vec<Pattern> {
        let values = self.values();
        let mut patterns = Vec::new();
        if values.len() > 3 && values.windows(3).all(|run| run[0] + run[1] == run[2]) {
            patterns.push(Pattern::EachIsTheSumOfTwo);
        }
        if values.len() > 2 && values.windows(2).all(|run| 2 * run[0] == run[1]) {
            patterns.push(Pattern::EachIsDouble);
        }
        if self.suits_are_chased() {
            patterns.push(Pattern::SuitsChased);
        }
        patterns
    }

    fn suits_are_chased(&self) -> bool {
        self.set_up.iter().enumerate().all(|(place, face)| match face {
            Face::Playing(card) => card.suit == Suit::CHASED[place % 4],
            Face::Numbered(_) => false,
        })
    }
}

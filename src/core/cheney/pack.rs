//! The cards that a hand is dealt from.

use crate::core::card::{ACE, Card, Face, KING, Suit};
use itertools::Itertools;

/// Which of two playing cards is the lower.
#[derive(Clone, Copy, PartialEq)]
pub struct Comparison {
    /// From the lowest.
    pub suits: [Suit; 4],
    pub is_suit_first: bool,
    pub is_ace_high: bool,
}

impl Comparison {
    /// From the lowest.
    pub fn ranks(self) -> Vec<u8> {
        let mut ranks = (ACE..=KING).collect_vec();
        ranks.rotate_left(usize::from(self.is_ace_high));
        ranks
    }

    /// The 52, from the lowest.
    pub fn sorted_pack(self) -> Vec<Card> {
        let ranks = self.ranks();
        if self.is_suit_first {
            let pairs = self.suits.into_iter().cartesian_product(ranks);
            pairs.map(|(suit, rank)| Card { rank, suit }).collect()
        } else {
            let pairs = ranks.into_iter().cartesian_product(self.suits);
            pairs.map(|(rank, suit)| Card { rank, suit }).collect()
        }
    }
}

/// The face of each card, by its number.
#[derive(Clone, PartialEq)]
pub struct Pack(pub Vec<Face>);

impl Pack {
    pub fn playing(comparison: Comparison) -> Self {
        Self(comparison.sorted_pack().into_iter().map(Face::Playing).collect())
    }

    /// Printed from 1.
    pub fn numbered(count: usize) -> Self {
        Self((1..=count as i32).map(Face::Numbered).collect())
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn is_numbered(&self) -> bool {
        matches!(self.0[0], Face::Numbered(_))
    }

    pub fn face(&self, card: u8) -> Face {
        self.0[usize::from(card)]
    }

    pub fn number_of(&self, face: Face) -> Option<u8> {
        self.0.iter().position(|&other| other == face).map(|number| number as u8)
    }
}

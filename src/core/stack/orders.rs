//! The named stacks, each made from its rule, if it has one.

use super::memorised::{ARONSON, MNEMONICA};
use crate::core::card::{Card, Suit};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NamedStack {
    SiStebbins,
    EightKings,
    DeBruijn,
    Mnemonica,
    Aronson,
}

const EIGHT_KINGS: [u8; 13] = [8, 13, 3, 10, 2, 7, 9, 5, 12, 4, 1, 6, 11];
/// A circle of 32 bits in which every run of five is different. A 1 is a red card.
const DE_BRUIJN: u32 = 0b0000_0100_1011_0011_1110_0011_0111_0101;

impl NamedStack {
    /// From the top.
    pub fn cards(self) -> Vec<Card> {
        match self {
            Self::SiStebbins => in_chased_suits(|place| (3 * place % 13 + 1) as u8),
            Self::EightKings => in_chased_suits(|place| EIGHT_KINGS[place % 13]),
            Self::Mnemonica => MNEMONICA.map(|(rank, suit)| Card { rank, suit }).into(),
            Self::Aronson => ARONSON.map(|(rank, suit)| Card { rank, suit }).into(),
            Self::DeBruijn => {
                (0..32).map(|place| spelt_by(DE_BRUIJN.rotate_left(place) >> 27)).collect()
            }
        }
    }

    /// How many colours name a cut, in a stack that is made to be read so.
    pub fn usual_take(self) -> Option<usize> {
        (self == Self::DeBruijn).then_some(5)
    }
}

fn in_chased_suits(rank_at: fn(usize) -> u8) -> Vec<Card> {
    (0..52).map(|place| Card { rank: rank_at(place), suit: Suit::CHASED[place % 4] }).collect()
}

/// The first two of five bits give the suit, and the last three the rank, with 0 for 8.
fn spelt_by(bits: u32) -> Card {
    let suits = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];
    let rank = match bits & 0b111 {
        0 => 8,
        rank => rank as u8,
    };
    Card { rank, suit: suits[bits as usize >> 3] }
}

//! Berlekamp's method, as Michael Kleber tells it: a hand of `n` from up to `n! + n - 1` cards.
//!
//! The hand's sum, modulo `n`, picks the card to hide. From the sum of the rest, the performer then
//! knows every `n`th of the unseen cards to be a candidate, and the order of the row says which.

use super::row::{Play, Row, ranking};
use itertools::Itertools;

#[derive(Clone)]
pub struct Kleber {
    pub hand_size: usize,
    /// The table and its pictures: the rows in dictionary order, with 0 for the lowest card.
    pub orders: Vec<Row>,
    /// For each order, and each remainder of the row's printed sum, which of the unseen cards is hidden,
    /// counted from 1.
    pub grid: Vec<Vec<usize>>,
    /// For a small pack, the crib: every hand, and how it is played.
    pub listed: Vec<(Vec<u8>, Play)>,
}

/// The assistant's working, in printed numbers, which run from 1.
pub struct Encoding {
    pub sum: usize,
    /// The sum's, which is also how many cards of the hand are below the hidden one.
    pub remainder: usize,
    /// The number to find in the grid.
    pub start: usize,
    pub order: usize,
    pub play: Play,
}

/// The performer's working, in printed numbers.
pub struct Decoding {
    pub sum: usize,
    pub remainder: usize,
    pub order: usize,
    /// The number that the grid gives.
    pub start: usize,
    pub hidden: u8,
}

/// Up to this many hands, every one is listed.
const LISTED_HANDS: usize = 56;

pub fn largest_deck(hand_size: usize) -> usize {
    (1..=hand_size).product::<usize>() + hand_size - 1
}

fn printed(card: u8) -> usize {
    usize::from(card) + 1
}

impl Kleber {
    pub fn new(hand_size: usize, pack_size: usize) -> Self {
        let shown = hand_size - 1;
        let orders = (0..shown as u8).permutations(shown).map(Row::face_up).collect_vec();
        let grid_row =
            |order| (0..hand_size).map(|remainder| hand_size * order - remainder).collect();
        let grid = (1..=orders.len()).map(grid_row).collect();
        let mut kleber = Self { hand_size, orders, grid, listed: Vec::new() };
        let hands =
            (0..pack_size as u8).combinations(hand_size).take(LISTED_HANDS + 1).collect_vec();
        if hands.len() <= LISTED_HANDS {
            let listed = |hand: Vec<u8>| (hand.clone(), kleber.encode(&hand).play);
            kleber.listed = hands.into_iter().map(listed).collect();
        }
        kleber
    }

    pub fn encode(&self, hand: &[u8]) -> Encoding {
        let sum: usize = hand.iter().copied().map(printed).sum();
        let remainder = sum % self.hand_size;
        let mut shown = hand.to_vec();
        let hidden = shown.remove(remainder);
        let start = printed(hidden) - remainder;
        let order = self.grid.partition_point(|numbers| numbers[0] < start);
        let row = Row::face_up(self.orders[order].visible().map(|rank| shown[usize::from(rank)]));
        Encoding { sum, remainder, start, order, play: Play { row, hidden } }
    }

    /// `None` if the row is no signal. The hidden card may be outside a pack that is not the largest.
    pub fn decode(&self, row: &Row) -> Option<Decoding> {
        if row.0.iter().any(|placed| !placed.is_up || placed.is_sideways) {
            return None;
        }
        let pattern = Row::face_up(ranking(row.visible()));
        let order = self.orders.iter().position(|order| *order == pattern)?;
        let sum: usize = row.visible().map(printed).sum();
        let remainder = sum % self.hand_size;
        let start = self.grid[order][remainder];
        let mut number = start;
        for card in row.visible().sorted() {
            if printed(card) <= number {
                number += 1;
            }
        }
        Some(Decoding { sum, remainder, order, start, hidden: (number - 1) as u8 })
    }
}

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
    /// For a small pack, the crib: every hand, and how it is played.
    pub listed: Vec<(Vec<u8>, Play)>,
}

/// The assistant's working.
pub struct Encoding {
    pub sum: usize,
    /// The sum's remainder, which is the hidden card's place in the hand.
    pub place: usize,
    pub order: usize,
    pub play: Play,
}

/// The performer's working.
pub struct Decoding {
    pub sum: usize,
    pub order: usize,
    /// What would bring the sum to a multiple of the hand's size.
    pub shortfall: usize,
    /// Which of the unseen cards is hidden, from 0.
    pub start: usize,
    pub hidden: u8,
}

/// Up to this many hands, every one is listed.
const LISTED_HANDS: usize = 56;

pub fn largest_deck(hand_size: usize) -> usize {
    (1..=hand_size).product::<usize>() + hand_size - 1
}

fn sum(cards: impl Iterator<Item = u8>) -> usize {
    cards.map(usize::from).sum()
}

impl Kleber {
    pub fn new(hand_size: usize, pack_size: usize) -> Self {
        let shown = hand_size - 1;
        let orders = (0..shown as u8).permutations(shown).map(Row::face_up).collect();
        let mut kleber = Self { hand_size, orders, listed: Vec::new() };
        let hands =
            (0..pack_size as u8).combinations(hand_size).take(LISTED_HANDS + 1).collect_vec();
        if hands.len() <= LISTED_HANDS {
            let listed = |hand: Vec<u8>| (hand.clone(), kleber.encode(&hand).play);
            kleber.listed = hands.into_iter().map(listed).collect();
        }
        kleber
    }

    pub fn encode(&self, hand: &[u8]) -> Encoding {
        let sum = sum(hand.iter().copied());
        let place = sum % self.hand_size;
        let mut shown = hand.to_vec();
        let hidden = shown.remove(place);
        let order = (usize::from(hidden) - place) / self.hand_size;
        let row = Row::face_up(self.orders[order].visible().map(|rank| shown[usize::from(rank)]));
        Encoding { sum, place, order, play: Play { row, hidden } }
    }

    /// `None` if the row is no signal. The hidden card may be outside a pack that is not the largest.
    pub fn decode(&self, row: &Row) -> Option<Decoding> {
        if row.0.iter().any(|placed| !placed.is_up || placed.is_sideways) {
            return None;
        }
        let pattern = Row::face_up(ranking(row.visible()));
        let order = self.orders.iter().position(|order| *order == pattern)?;
        let sum = sum(row.visible());
        let shortfall = sum.next_multiple_of(self.hand_size) - sum;
        let start = self.hand_size * order + shortfall;
        let mut hidden = start as u8;
        for card in row.visible().sorted() {
            if card <= hidden {
                hidden += 1;
            }
        }
        Some(Decoding { sum, order, shortfall, start, hidden })
    }
}

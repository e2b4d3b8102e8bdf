//! Berlekamp's method, as Michael Kleber tells it: a hand of `N` from up to `N! + N - 1` cards.
//!
//! The rule has no branches and no tables, so that the proof can play many hands at once.

use super::hands::{Trial, uses_the_hand};
use super::pages::Guide;
use super::ring_rule::PLACES;
use super::row::{Pack, Row};
use super::{Method, kleber_pages};
use crate::core::{Proof, Role};
use crate::error::Result;
use crate::prose::{counted, join};

pub const FACTORIAL: [u16; 6] = [1, 1, 2, 6, 24, 120];

pub struct Kleber<const N: usize>(pub Pack);

pub struct Encoding {
    pub sum: u16,
    /// Of the hidden card in the sorted hand, from 0.
    pub place: u16,
    pub hidden: u8,
    pub order: u16,
    pub row: Row,
}

pub struct Decoding {
    pub sum: u16,
    pub order: u16,
    /// What would bring the sum to a multiple of `N`.
    pub shortfall: u16,
    /// Before the shown cards are stepped over.
    pub start: u16,
    pub hidden: u8,
}

/// Takes the card at `place` out of the first `count`, and closes the gap.
#[inline(always)]
fn take<const N: usize>(cards: &mut [u8; N], count: usize, place: u8) -> u8 {
    let mut taken = cards[0];
    for index in 1..count {
        taken = if place == index as u8 { cards[index] } else { taken };
        cards[index - 1] = if place < index as u8 { cards[index] } else { cards[index - 1] };
    }
    taken
}

impl<const N: usize> Kleber<N> {
    /// Lays the first `N - 1` of these ascending cards in the order of this number, counting
    /// orders as a dictionary would.
    #[inline(always)]
    pub fn arrange(mut cards: [u8; N], order: u16) -> Row {
        let mut row = Row { length: N as u8 - 1, ..Row::default() };
        for place in 0..N - 1 {
            let left = N - 1 - place;
            row.cards[place] =
                take(&mut cards, left, (order / FACTORIAL[left - 1] % left as u16) as u8);
        }
        row
    }

    #[inline(always)]
    pub fn encoding(mut hand: [u8; N]) -> Encoding {
        let sum: u16 = hand.iter().map(|&card| u16::from(card)).sum();
        let place = sum % N as u16;
        let hidden = take(&mut hand, N, place as u8);
        let order = (u16::from(hidden) - place) / N as u16;
        Encoding { sum, place, hidden, order, row: Self::arrange(hand, order) }
    }

    #[inline(always)]
    pub fn decoding(row: Row) -> Decoding {
        let (mut sorted, mut sum, mut order): ([u8; PLACES], u16, u16) = (row.cards, 0, 0);
        for place in 0..N - 1 {
            sum += u16::from(row.cards[place]);
            for later in place + 1..N - 1 {
                order += u16::from(row.cards[later] < row.cards[place]) * FACTORIAL[N - 2 - place];
                (sorted[place], sorted[later]) =
                    (sorted[place].min(sorted[later]), sorted[place].max(sorted[later]));
            }
        }
        let shortfall = (N as u16 - sum % N as u16) % N as u16;
        let start = N as u16 * order + shortfall;
        let hidden = sorted[..N - 1]
            .iter()
            .fold(start as u8, |hidden, &card| hidden + u8::from(card <= hidden));
        Decoding { sum, order, shortfall, start, hidden }
    }

    fn sized(hand: &[u8]) -> [u8; N] {
        std::array::from_fn(|place| hand[place])
    }
}

impl<const N: usize> Method for Kleber<N> {
    fn pack(&self) -> &Pack {
        &self.0
    }

    fn hand_size(&self) -> usize {
        N
    }

    fn encode(&self, hand: &[u8]) -> (Row, u8) {
        let Encoding { row, hidden, .. } = Self::encoding(Self::sized(hand));
        (row, hidden)
    }

    fn decode(&self, row: Row) -> Option<u8> {
        (row.face_down | row.sideways == 0).then(|| Self::decoding(row).hidden)
    }

    fn prove(&self, trial: Trial) -> Result<Proof> {
        trial.run(
            &(0..self.0.len() as u8).collect::<Vec<_>>(),
            #[inline(always)]
            |hand: [u8; N]| {
                let Encoding { row, hidden, .. } = Self::encoding(hand);
                (Self::decoding(row).hidden == hidden) & uses_the_hand(hand, row.cards, hidden)
            },
        )
    }

    fn explain_encoding(&self, hand: &[u8]) -> Vec<String> {
        let Encoding { sum, place, hidden, order, row } = Self::encoding(Self::sized(hand));
        vec![
            format!(
                "Less 1 each, they add up to {} = {sum}. Divided by {N}, that leaves {place}.",
                join(hand, " + ")
            ),
            format!(
                "Pass over {} from the lowest, and hide the next: the card printed {}.",
                counted(place.into(), "card"),
                hidden + 1
            ),
            format!(
                "({hidden} − {place}) ÷ {N} is {order}, without its remainder. Order {order} is {}: {}.",
                kleber_pages::pattern::<N>(order),
                self.0.typed_row(row)
            ),
        ]
    }

    fn explain_decoding(&self, row: Row) -> Vec<String> {
        let Decoding { sum, order, shortfall, start, hidden } = Self::decoding(row);
        let passed: Vec<u8> =
            itertools::sorted(row.visible()).filter(|&card| card < hidden).collect();
        let passing = if passed.is_empty() {
            format!("No card is {start} or less")
        } else {
            format!("Add 1 for the card {}", join(passed, ", and 1 for "))
        };
        vec![
            format!("The row is {}, which is order {order}.", kleber_pages::pattern::<N>(order)),
            format!(
                "Less 1 each, they add up to {} = {sum}, which is {shortfall} short of a multiple of {N}.",
                join(row.visible(), " + ")
            ),
            format!(
                "{N} × {order} + {shortfall} = {start}. {passing}, which gives {hidden}. Add 1 more: the card is {}.",
                hidden + 1
            ),
        ]
    }

    fn guide(&self, role: Role) -> Guide {
        kleber_pages::guide(self, role)
    }
}

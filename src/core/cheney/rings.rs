//! The five-, four- and three-card methods, as rings and signals.
//!
//! The pack is dealt into rings, so that any hand has two cards in one ring. One of the two, the
//! anchor, is shown; the way that the row lies says how many steps on the other is.

use super::pack::Comparison;
use super::row::{Placed, Play, Row, ranking};
use crate::core::card::Suit;
use itertools::Itertools;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum RingKind {
    Hale,
    FourCard,
    ThreeCard,
}

/// What a row can say.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Meaning {
    Steps(u8),
    /// A card that is in no ring.
    Itself(u8),
}

/// A way for the row to lie. In its `pattern`, card 0 is the anchor, which is the first that is face
/// up, and the others are numbered from the lowest. Where there is no anchor, all are.
#[derive(Clone)]
pub struct Signal {
    pub meaning: Meaning,
    pub pattern: Row,
}

/// Cards of one suit, in order of rank.
#[derive(Clone, Copy)]
pub struct SuitRun {
    pub suit: Suit,
    pub first: u8,
    pub last: u8,
}

#[derive(Clone)]
pub struct Rings {
    pub kind: RingKind,
    pub comparison: Comparison,
    /// The diagrams: each ring's cards, clockwise.
    pub rings: Vec<Vec<u8>>,
    /// The crib: each ring as its runs.
    pub runs: Vec<Vec<SuitRun>>,
    /// The table: those for cards in no ring, and then those for steps from 1.
    pub signals: Vec<Signal>,
}

impl Rings {
    pub fn hand_size(&self) -> usize {
        self.rings.len() + 1
    }

    pub fn most_steps(&self) -> usize {
        self.rings[0].len() / 2
    }

    /// The cards that are in no ring.
    pub fn loners(&self) -> impl Iterator<Item = u8> {
        self.signals.iter().filter_map(|signal| match signal.meaning {
            Meaning::Itself(card) => Some(card),
            Meaning::Steps(_) => None,
        })
    }

    /// The card so many steps clockwise from `anchor`, if that is in a ring.
    pub fn count_on(&self, anchor: u8, steps: u8) -> Option<u8> {
        self.rings.iter().find_map(|ring| {
            let place = ring.iter().position(|&card| card == anchor)?;
            Some(ring[(place + usize::from(steps)) % ring.len()])
        })
    }

    /// The assistant takes the first signal that the hand allows, and then the lowest anchor.
    pub fn encode(&self, hand: &[u8]) -> Option<Play> {
        self.signals.iter().find_map(|signal| match signal.meaning {
            Meaning::Itself(card) => hand.contains(&card).then(|| lay(signal, hand, None, card)),
            Meaning::Steps(steps) => hand.iter().find_map(|&anchor| {
                let hidden = self.count_on(anchor, steps).filter(|card| hand.contains(card))?;
                Some(lay(signal, hand, Some(anchor), hidden))
            }),
        })
    }

    /// The performer sees how each card lies and, if all are face up, the order of those after the anchor.
    pub fn signal_of(&self, row: &Row) -> Option<&Signal> {
        let lie = |placed: &Placed| (placed.is_up, placed.is_sideways);
        self.signals.iter().find(|Signal { pattern, .. }| {
            let is_same_order =
                || ranking(row.visible().skip(1)).eq(ranking(pattern.visible().skip(1)));
            row.0.iter().map(lie).eq(pattern.0.iter().map(lie))
                && (!row.is_all_up() || is_same_order())
        })
    }

    /// The hidden card; `None` if the row is no signal.
    pub fn decode(&self, row: &Row) -> Option<u8> {
        match self.signal_of(row)?.meaning {
            Meaning::Itself(card) => Some(card),
            Meaning::Steps(steps) => self.count_on(row.visible().next()?, steps),
        }
    }
}

fn lay(signal: &Signal, hand: &[u8], anchor: Option<u8>, hidden: u8) -> Play {
    let others = hand.iter().copied().filter(|&card| card != hidden && Some(card) != anchor);
    let numbered = anchor.into_iter().chain(others).collect_vec();
    let place = |slot: &Placed| Placed { card: numbered[usize::from(slot.card)], ..*slot };
    Play { row: Row(signal.pattern.0.iter().map(place).collect()), hidden }
}

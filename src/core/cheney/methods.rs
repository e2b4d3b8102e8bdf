//! The rings and the signals of each method.

use super::rings::{Meaning, Rings, Signal};
use super::row::{Pack, Row};
use super::settings::{Conventions, MethodName};
use crate::core::Wording;
use crate::core::card::{Card, Suit};
use std::ops::RangeInclusive;

/// The 52 in the order of the conventions, which gives each its number.
struct Numbering(Vec<Card>);

impl Numbering {
    fn new(conventions: &Conventions) -> Self {
        let mut cards: Vec<Card> = Card::pack().collect();
        cards.sort_by_key(|card| {
            let rank =
                if card.rank == 1 && conventions.ace_high { 14 } else { usize::from(card.rank) };
            let suit = conventions
                .suit_order
                .iter()
                .position(|&suit| suit == card.suit)
                .unwrap_or_default();
            if conventions.by_suit { (suit, rank) } else { (rank, suit) }
        });
        Self(cards)
    }

    fn run(&self, ranks: RangeInclusive<u8>, suit: Suit) -> Vec<u8> {
        ranks
            .filter_map(|rank| self.0.iter().position(|&card| card == Card { rank, suit }))
            .map(|number| number as u8)
            .collect()
    }

    /// A whole suit, and then part of another.
    fn ring(&self, suit: Suit, ranks: RangeInclusive<u8>, other: Suit) -> Vec<u8> {
        [self.run(1..=13, suit), self.run(ranks, other)].concat()
    }

    fn finish(
        self,
        name: MethodName,
        wording: &Wording,
        rings: Vec<Vec<u8>>,
        signals: Vec<Signal>,
    ) -> Rings {
        Rings::new(name, Pack::Playing(self.0, wording.clone()), rings, signals)
    }
}

/// The anchor in the first place that is face up, and the others from the lowest.
fn pattern(length: u8, face_down: u8, sideways: u8) -> Row {
    let mut row = Row { cards: [0, 1, 2, 3], length, face_down, sideways };
    if let Some(first_up) = row.places().find(|&place| row.is_up(place)) {
        row.cards[..=first_up].rotate_left(1);
    }
    row
}

fn counted(patterns: impl IntoIterator<Item = Row>) -> impl Iterator<Item = Signal> {
    patterns
        .into_iter()
        .zip(1..)
        .map(|(pattern, steps)| Signal { meaning: Meaning::Steps(steps), pattern })
}

pub fn hale(conventions: &Conventions, wording: &Wording) -> Rings {
    let numbering = Numbering::new(conventions);
    let rings = conventions.suit_order.map(|suit| numbering.run(1..=13, suit)).into();
    let patterns = conventions
        .steps
        .map(|[a, b, c]| Row { cards: [0, a + 1, b + 1, c + 1], ..pattern(4, 0, 0) });
    numbering.finish(MethodName::Hale, wording, rings, counted(patterns).collect())
}

pub fn four_card(conventions: &Conventions, wording: &Wording) -> Rings {
    use Suit::{Clubs, Diamonds, Hearts, Spades};
    let numbering = Numbering::new(conventions);
    let rings = vec![
        numbering.ring(Clubs, 2..=5, Spades),
        numbering.ring(Hearts, 6..=9, Spades),
        numbering.ring(Diamonds, 10..=13, Spades),
    ];
    let ace = Signal {
        meaning: Meaning::Itself(numbering.run(1..=1, Spades)[0]),
        pattern: pattern(3, 0b111, 0),
    };
    // Face up is 1, and the leftmost card is the highest bit.
    let binary = (1..=7_u8).map(|steps| pattern(3, !steps.reverse_bits() >> 5, 0));
    let falling = Row { cards: [0, 2, 1, 3], ..pattern(3, 0, 0) };
    numbering.finish(
        MethodName::FourCard,
        wording,
        rings,
        [ace].into_iter().chain(counted(binary.chain([falling]))).collect(),
    )
}

pub fn three_card(conventions: &Conventions, wording: &Wording) -> Rings {
    use Suit::{Clubs, Diamonds, Hearts, Spades};
    let numbering = Numbering::new(conventions);
    let rings =
        vec![numbering.ring(Clubs, 1..=12, Spades), numbering.ring(Hearts, 1..=12, Diamonds)];
    // Neither, the right, the left, both.
    let turns = [0b00, 0b10, 0b01, 0b11];
    let king = |(suit, sideways)| Signal {
        meaning: Meaning::Itself(numbering.run(13..=13, suit)[0]),
        pattern: pattern(2, 0b11, sideways),
    };
    let kings: Vec<Signal> = [Spades, Diamonds].into_iter().zip(turns).map(king).collect();
    // Only the left face up, only the right, both.
    let patterns = [0b10, 0b01, 0b00]
        .into_iter()
        .flat_map(|face_down| turns.map(|sideways| pattern(2, face_down, sideways)));
    numbering.finish(
        MethodName::ThreeCard,
        wording,
        rings,
        kings.into_iter().chain(counted(patterns)).collect(),
    )
}

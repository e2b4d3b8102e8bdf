//! The rings and the signals of each method.

use super::pack::{Comparison, Pack};
use super::rings::{Meaning, RingKind, Rings, Signal, SuitRun};
use super::row::{Placed, Row};
use crate::core::card::Suit::{self, Clubs, Diamonds, Hearts, Spades};
use crate::core::card::{ACE, Card, Face, KING, QUEEN};
use itertools::Itertools;

/// For each of Hale's steps from 1, the size of each card after the anchor: 0 is small.
pub type StepOrders = [[u8; 3]; 6];

pub fn rings(kind: RingKind, comparison: Comparison, orders: StepOrders) -> Rings {
    let pack = Pack::playing(comparison);
    let whole = |suit| SuitRun { suit, first: ACE, last: KING };
    let with_part = |own, suit, first, last| vec![whole(own), SuitRun { suit, first, last }];
    let loner = |rank, suit, pattern| Signal {
        meaning: Meaning::Itself(number(&pack, rank, suit)),
        pattern,
    };
    let (runs, loners, counted) = match kind {
        RingKind::Hale => (
            comparison.suits.map(|suit| vec![whole(suit)]).into(),
            Vec::new(),
            orders.map(|[a, b, c]| Row::face_up([0, a + 1, b + 1, c + 1])).into(),
        ),
        RingKind::FourCard => (
            vec![
                with_part(Clubs, Spades, 2, 5),
                with_part(Hearts, Spades, 6, 9),
                with_part(Diamonds, Spades, 10, KING),
            ],
            vec![loner(ACE, Spades, pattern([false; 3], [false; 3]))],
            four_card_steps(),
        ),
        RingKind::ThreeCard => (
            vec![with_part(Clubs, Spades, ACE, QUEEN), with_part(Hearts, Diamonds, ACE, QUEEN)],
            vec![
                loner(KING, Spades, pattern([false; 2], [false, false])),
                loner(KING, Diamonds, pattern([false; 2], [false, true])),
            ],
            three_card_steps(),
        ),
    };
    let steps = counted.into_iter().zip(1..);
    let steps = steps.map(|(pattern, steps)| Signal { meaning: Meaning::Steps(steps), pattern });
    let rings = runs.iter().map(|runs: &Vec<SuitRun>| cards_of(&pack, runs)).collect();
    Rings { kind, comparison, rings, runs, signals: loners.into_iter().chain(steps).collect() }
}

/// Face up is a binary 1, for 1 to 7. Then come three face up with the last two falling.
fn four_card_steps() -> Vec<Row> {
    let binary = (1..=7).map(|steps| pattern([4, 2, 1].map(|bit| steps & bit != 0), [false; 3]));
    binary.chain([Row::face_up([0, 2, 1])]).collect()
}

fn three_card_steps() -> Vec<Row> {
    let face_up = [[true, false], [false, true], [true, true]];
    let sideways = [[false, false], [false, true], [true, false], [true, true]];
    face_up
        .into_iter()
        .cartesian_product(sideways)
        .map(|(up, turned)| pattern(up, turned))
        .collect()
}

/// The anchor in the first place that is face up, and the others from the lowest.
fn pattern<const N: usize>(face_up: [bool; N], sideways: [bool; N]) -> Row {
    let mut cards = (0..N as u8).collect_vec();
    if let Some(first_up) = face_up.iter().position(|&is_up| is_up) {
        cards[..=first_up].rotate_left(1);
    }
    let placed =
        |at: usize| Placed { card: cards[at], is_up: face_up[at], is_sideways: sideways[at] };
    Row((0..N).map(placed).collect())
}

fn number(pack: &Pack, rank: u8, suit: Suit) -> u8 {
    pack.number_of(Face::Playing(Card { rank, suit })).expect("the pack has all 52")
}

pub fn cards_of(pack: &Pack, runs: &[SuitRun]) -> Vec<u8> {
    let cards =
        |&SuitRun { suit, first, last }| (first..=last).map(move |rank| number(pack, rank, suit));
    runs.iter().flat_map(cards).collect()
}

/// The steps that a pattern means by the sum that the sheet teaches, in a method that has one.
pub fn steps_by_sum(kind: RingKind, pattern: &Row) -> Option<u8> {
    let count = |holds: bool, worth: u8| if holds { worth } else { 0 };
    match (kind, &pattern.0[..]) {
        (RingKind::FourCard, [first, second, third]) => {
            let is_falling = pattern.is_all_up() && second.card > third.card;
            Some(
                count(first.is_up, 4)
                    + count(second.is_up, 2)
                    + count(third.is_up, 1)
                    + count(is_falling, 1),
            )
        }
        (RingKind::ThreeCard, [left, right]) => {
            let start = match (left.is_up, right.is_up) {
                (true, false) => 1,
                (false, true) => 5,
                (true, true) => 9,
                (false, false) => 0,
            };
            Some(start + count(left.is_sideways, 2) + count(right.is_sideways, 1))
        }
        _ => None,
    }
}

//! The five-, four- and three-card methods, as rings and signals.
//!
//! The pack is dealt into rings, so that any hand has two cards in one ring. One of the two, the
//! anchor, is shown; the way that the row lies says how many steps on the other is.

use super::hands::{Trial, uses_the_hand};
use super::pages::Guide;
use super::ring_rule::{Code, LONERS, Laid, RING_PITCH, Rule};
use super::row::{Pack, Row};
use super::settings::MethodName;
use super::{Method, notes, ring_pages};
use crate::core::content::Sheet;
use crate::core::{Proof, Role};
use crate::error::Result;
use crate::prose::join;

/// What a row can say.
#[derive(Clone, Copy)]
pub enum Meaning {
    Steps(u8),
    /// A card that is in no ring.
    Itself(u8),
}

/// A way for the row to lie. In its `pattern`, card 0 is the anchor, and the others are numbered
/// from the lowest; where no card is face up, all are numbered from the lowest.
#[derive(Clone, Copy)]
pub struct Signal {
    pub meaning: Meaning,
    pub pattern: Row,
}

pub struct Rings {
    pub name: MethodName,
    pub pack: Pack,
    pub rings: Vec<Vec<u8>>,
    /// Those for cards in no ring, and then those for steps from 1.
    pub signals: Vec<Signal>,
    /// Each card as the rule knows it.
    codes: Vec<Code>,
}

/// Runs an expression with the rule for this method's size of hand.
macro_rules! with_rule {
    ($rings:expr, |$rule:ident| $body:expr) => {
        match $rings.name {
            MethodName::ThreeCard => with_rule!(@ $rings, 3, 14, $rule, $body),
            MethodName::FourCard => with_rule!(@ $rings, 4, 9, $rule, $body),
            _ => with_rule!(@ $rings, 5, 6, $rule, $body),
        }
    };
    (@ $rings:expr, $hand:literal, $signals:literal, $rule:ident, $body:expr) => {{
        let patterns = std::array::from_fn(|index| laid($rings.signals[index].pattern, Code::from));
        let $rule = Rule::<$hand, $signals>::new($rings.rings[0].len(), patterns);
        $body
    }};
}

fn laid(row: Row, code: impl Fn(u8) -> Code) -> Laid {
    Laid { cards: row.cards.map(code), lie: (row.face_down | row.sideways << 4).into() }
}

fn number(card: Code) -> u8 {
    card.to_be_bytes()[0]
}

/// The first card that is face up.
fn anchor(row: Row) -> u8 {
    row.visible().next().unwrap_or_default()
}

impl Rings {
    pub fn new(name: MethodName, pack: Pack, rings: Vec<Vec<u8>>, signals: Vec<Signal>) -> Self {
        let loners = signals.iter().filter_map(|signal| {
            if let Meaning::Itself(card) = &signal.meaning { Some(card) } else { None }
        });
        let seated =
            rings.iter().zip(0..).flat_map(|(cards, ring)| cards.iter().zip(ring * RING_PITCH..));
        let codes = itertools::sorted(seated.chain(loners.zip(LONERS..)))
            .map(|(&card, seat)| Code::from(card) << 8 | seat)
            .collect();
        Self { name, pack, rings, signals, codes }
    }

    fn laid(&self, row: Row) -> Laid {
        laid(row, |card| self.codes[usize::from(card)])
    }

    fn signal(&self, row: Row) -> Option<&Signal> {
        self.signals
            .get(usize::try_from(with_rule!(self, |rule| rule.signal(self.laid(row)))).ok()?)
    }

    /// How the row lies, in words.
    fn reading(&self, row: Row, signal: &Signal) -> String {
        let others: Vec<String> =
            row.visible().skip(1).map(|card| self.pack.printed(card)).collect();
        let lie = |place| {
            [
                if row.is_up(place) { "up" } else { "down" },
                if row.is_sideways(place) { " sideways" } else { "" },
            ]
            .concat()
        };
        match self.name {
            MethodName::Hale => format!(
                "{} is {}",
                others.join(" "),
                ring_pages::size_letters(self, signal).concat()
            ),
            MethodName::FourCard if row.face_down == 0 => {
                format!(
                    "all up, with {} {}",
                    others.join(" "),
                    if row.cards[1] < row.cards[2] { "rising" } else { "falling" }
                )
            }
            _ => join(row.places().map(lie), ", "),
        }
    }
}

impl Method for Rings {
    fn pack(&self) -> &Pack {
        &self.pack
    }

    fn hand_size(&self) -> usize {
        self.rings.len() + 1
    }

    fn encode(&self, hand: &[u8]) -> (Row, u8) {
        let (Laid { cards, lie }, hidden) = with_rule!(self, |rule| rule
            .encode(std::array::from_fn(|place| self.codes[usize::from(hand[place])])));
        (
            Row {
                cards: cards.map(number),
                length: hand.len() as u8 - 1,
                face_down: lie as u8 & 15,
                sideways: lie as u8 >> 4,
            },
            number(hidden),
        )
    }

    fn decode(&self, row: Row) -> Option<u8> {
        let seat = with_rule!(self, |rule| rule.decode(self.laid(row)));
        self.codes.iter().find(|&card| card & 0xff == seat).copied().map(number)
    }

    fn prove(&self, trial: Trial) -> Result<Proof> {
        with_rule!(self, |rule| trial.run(
            &self.codes,
            #[inline(always)]
            move |hand| {
                let (row, hidden, is_named) = rule.play(hand);
                is_named & uses_the_hand(hand, row, hidden)
            }
        ))
    }

    fn explain_encoding(&self, hand: &[u8]) -> Vec<String> {
        let (row, hidden) = self.encode(hand);
        let Some(signal) = self.signal(row) else {
            return Vec::new();
        };
        let (anchor, hidden, reading) =
            (self.pack.printed(anchor(row)), self.pack.printed(hidden), self.reading(row, signal));
        let Meaning::Steps(steps) = signal.meaning else {
            return vec![
                format!("{hidden} is in no ring, so hide it."),
                format!("Its signal is: {reading}."),
            ];
        };
        let shared = if self.name == MethodName::Hale { "suit" } else { "ring" };
        vec![
            format!(
                "{anchor} and {hidden} share a {shared}, and {hidden} is {steps} on. Hide {hidden}; {anchor} is the anchor."
            ),
            format!("Signal {steps}: {reading}."),
        ]
    }

    fn explain_decoding(&self, row: Row) -> Vec<String> {
        let Some(signal) = self.signal(row) else {
            return Vec::new();
        };
        let reading = crate::prose::capitalised(&self.reading(row, signal));
        match signal.meaning {
            Meaning::Itself(card) => {
                vec![format!("{reading}: that is the signal for {}.", self.pack.printed(card))]
            }
            Meaning::Steps(steps) => {
                let ring = self.rings.iter().find(|ring| ring.contains(&anchor(row)));
                let onward = ring
                    .into_iter()
                    .flatten()
                    .cycle()
                    .skip_while(|&&card| card != anchor(row))
                    .skip(1);
                let counted =
                    join(onward.take(steps.into()).map(|&card| self.pack.printed(card)), ", ");
                vec![
                    format!("{reading}: that means {steps}."),
                    format!(
                        "Count {steps} on from the anchor, {}: {counted}.",
                        self.pack.printed(anchor(row))
                    ),
                ]
            }
        }
    }

    fn guide(&self, role: Role) -> Guide {
        ring_pages::guide(self, role)
    }

    fn notes(&self, seed: u64) -> Option<Sheet> {
        (self.name == MethodName::Hale).then(|| notes::page(self, seed))
    }
}

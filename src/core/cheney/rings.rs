//! The rule that the five-, four- and three-card methods share.
//!
//! The pack is dealt into rings, so that any hand has two cards in one ring. One of the two, the
//! anchor, is shown; the way that the row lies says how many steps on the other is.

use super::hands::Trial;
use super::pages::Guide;
use super::row::{PLACES, Pack, Row};
use super::settings::MethodName;
use super::{Method, notes, ring_pages};
use crate::core::content::Sheet;
use crate::core::{Proof, Role};
use crate::error::Result;
use crate::prose::join;
use std::hint::select_unpredictable;

/// A power of two above 52, so that a card can index a table without a check.
const SLOTS: usize = 64;
const NO_PAIR: u16 = u16::MAX;
const NO_CARD: u8 = u8::MAX;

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
    /// The signals' patterns again, in a table that needs no bounds check.
    patterns: [Row; 16],
    /// For each anchor and hidden card: their signal, then the anchor, as one number to take the
    /// least of. A card in no ring is its own anchor, whatever it is paired with.
    pairs: Box<[[u16; SLOTS]; SLOTS]>,
    /// For each anchor and signal, the hidden card.
    targets: Box<[[u8; 16]; SLOTS]>,
    /// The signal, by [`appearance`].
    by_appearance: Box<[Option<u8>; 1 << 11]>,
}

/// All that a performer can see of a row, besides which cards it holds: what is face down, what
/// is sideways and, where all are face up, the order of those after the anchor.
#[inline(always)]
fn appearance(row: Row) -> usize {
    let mut descents = 0;
    for (bit, (earlier, later)) in [(1, 2), (1, 3), (2, 3)].into_iter().enumerate() {
        let descends = (row.face_down == 0)
            & (later < usize::from(row.length))
            & (row.cards[earlier] > row.cards[later]);
        descents |= usize::from(descends) << bit;
    }
    usize::from(row.face_down & 15) | usize::from(row.sideways & 15) << 4 | descents << 8
}

/// The first card that is face up.
#[inline(always)]
pub fn anchor(row: Row) -> u8 {
    (u32::from_le_bytes(row.cards) >> (8 * (row.face_down.trailing_ones() % PLACES as u32))) as u8
}

impl Rings {
    pub fn new(name: MethodName, pack: Pack, rings: Vec<Vec<u8>>, signals: Vec<Signal>) -> Self {
        let (mut pairs, mut targets, mut by_appearance) = (
            Box::new([[NO_PAIR; SLOTS]; SLOTS]),
            Box::new([[NO_CARD; 16]; SLOTS]),
            Box::new([None; 1 << 11]),
        );
        for (index, signal) in signals.iter().enumerate() {
            by_appearance[appearance(signal.pattern)] = Some(index as u8);
            let mut pair = |anchor: u8, hidden: u8, other: u8| {
                let rank = (index as u16) << 12 | u16::from(anchor) << 6 | u16::from(hidden);
                // The table is read with the lower card first.
                let entry =
                    &mut pairs[usize::from(anchor.min(other))][usize::from(anchor.max(other))];
                *entry = rank.min(*entry);
            };
            match signal.meaning {
                Meaning::Itself(card) => {
                    (0..52).for_each(|other| pair(card, card, other));
                    targets.iter_mut().for_each(|by_signal| by_signal[index] = card);
                }
                Meaning::Steps(steps) => {
                    for (&anchor, &hidden) in rings
                        .iter()
                        .flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(steps.into())))
                    {
                        pair(anchor, hidden, hidden);
                        targets[usize::from(anchor)][index] = hidden;
                    }
                }
            }
        }
        let patterns = std::array::from_fn(|index| {
            signals.get(index).map_or(Row::default(), |signal| signal.pattern)
        });
        Self { name, pack, rings, signals, patterns, pairs, targets, by_appearance }
    }

    /// Takes the fewest steps, and then the lowest anchor.
    #[inline(always)]
    fn lay<const N: usize>(&self, hand: [u8; N]) -> (Row, u8) {
        let mut best = NO_PAIR;
        for low in 0..N {
            for high in low + 1..N {
                best = best.min(
                    self.pairs[usize::from(hand[low]) % SLOTS][usize::from(hand[high]) % SLOTS],
                );
            }
        }
        let (signal, anchor, hidden) =
            (usize::from(best >> 12), (best >> 6) as u8 % 64, best as u8 % 64);
        // A byte a card, in the pattern's numbering; kept in one word, since the proof lives here.
        let push = |cards: u64, card: u8, wanted: bool| {
            select_unpredictable(wanted, cards << 8 | u64::from(card), cards)
        };
        let others = hand
            .iter()
            .rfold(0, |cards, &card| push(cards, card, (card != anchor) & (card != hidden)));
        let (numbered, pattern) = (push(others, anchor, anchor != hidden), self.patterns[signal]);
        (
            Row {
                cards: std::array::from_fn(|place| {
                    (numbered >> (8 * (pattern.cards[place] % 4))) as u8
                }),
                ..pattern
            },
            hidden,
        )
    }

    #[inline(always)]
    pub fn signal(&self, row: Row) -> Option<usize> {
        self.by_appearance[appearance(row)].map(usize::from)
    }

    fn prove_with<const N: usize>(&self, trial: Trial) -> Result<Proof> {
        let set = |cards: &[u8]| cards.iter().fold(0_u64, |set, card| set | 1 << (card % 64));
        trial.run(
            #[inline(always)]
            |hand: [u8; N]| {
                let (row, hidden) = self.lay(hand);
                let uses_the_hand = set(&row.cards[..N - 1]) | set(&[hidden]) == set(&hand);
                uses_the_hand
                    & (self.decode(Row { length: N as u8 - 1, ..row }.as_seen()) == Some(hidden))
            },
        )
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
        match *hand {
            [a, b, c] => self.lay([a, b, c]),
            [a, b, c, d] => self.lay([a, b, c, d]),
            _ => self.lay::<5>(std::array::from_fn(|place| hand[place])),
        }
    }

    #[inline(always)]
    fn decode(&self, row: Row) -> Option<u8> {
        Some(self.targets[usize::from(anchor(row)) % SLOTS][self.signal(row)? % 16])
            .filter(|&card| card != NO_CARD)
    }

    fn prove(&self, trial: Trial) -> Result<Proof> {
        match self.hand_size() {
            3 => self.prove_with::<3>(trial),
            4 => self.prove_with::<4>(trial),
            _ => self.prove_with::<5>(trial),
        }
    }

    fn explain_encoding(&self, hand: &[u8]) -> Vec<String> {
        let (row, hidden) = self.encode(hand);
        let Some(signal) = self.signal(row).map(|signal| &self.signals[signal]) else {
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
        let Some(signal) = self.signal(row).map(|signal| &self.signals[signal]) else {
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

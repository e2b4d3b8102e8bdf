//! A pack, a method, and the hand that both performers' sheets work through.

use super::hands::deal;
use super::kleber::Kleber;
use super::methods::{self, StepOrders};
use super::pack::{Comparison, Pack};
use super::rings::{RingKind, Rings};
use super::row::{Play, Row};
use crate::core::card::Face;
use crate::core::random::seeded;
use itertools::Itertools;
use std::cmp::Reverse;

/// The worked hand is the first of so many that takes the hardest path.
const EXAMPLE_CANDIDATES: usize = 60;
const EXAMPLE_STREAM: u64 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum MethodSettings {
    Rings { kind: RingKind, comparison: Comparison, orders: StepOrders },
    Kleber { hand_size: usize, pack_size: usize },
}

#[derive(Clone, PartialEq)]
pub struct CheneySettings {
    pub method: MethodSettings,
    /// For the worked hand, and for a sample.
    pub seed: u64,
}

#[derive(Clone)]
pub enum Method {
    Rings(Rings),
    Kleber(Kleber),
}

impl Method {
    pub fn is_hales(&self) -> bool {
        matches!(self, Self::Rings(rings) if rings.kind == RingKind::Hale)
    }

    pub fn hand_size(&self) -> usize {
        match self {
            Self::Rings(rings) => rings.hand_size(),
            Self::Kleber(kleber) => kleber.hand_size,
        }
    }

    pub fn encode(&self, hand: &[u8]) -> Play {
        match self {
            Self::Rings(rings) => {
                rings.encode(hand).expect("a hand has more cards than there are rings")
            }
            Self::Kleber(kleber) => kleber.encode(hand).play,
        }
    }

    /// The hidden card, which may be outside the pack; `None` if the row is no signal.
    pub fn decode(&self, row: &Row) -> Option<u8> {
        match self {
            Self::Rings(rings) => rings.decode(row),
            Self::Kleber(kleber) => kleber.decode(row).map(|decoding| decoding.hidden),
        }
    }
}

#[derive(Clone)]
pub struct WorkedHand {
    pub hand: Vec<u8>,
    pub play: Play,
}

#[derive(Clone)]
pub struct Cheney {
    pub pack: Pack,
    pub method: Method,
    pub example: WorkedHand,
    pub seed: u64,
}

impl Cheney {
    pub fn new(settings: &CheneySettings) -> Self {
        let (pack, method) = match settings.method {
            MethodSettings::Rings { kind, comparison, orders } => {
                (Pack::playing(comparison), Method::Rings(methods::rings(kind, comparison, orders)))
            }
            MethodSettings::Kleber { hand_size, pack_size } => {
                (Pack::numbered(pack_size), Method::Kleber(Kleber::new(hand_size, pack_size)))
            }
        };
        let example = worked_hand(&pack, &method, settings.seed);
        Self { pack, method, example, seed: settings.seed }
    }
}

fn worked_hand(pack: &Pack, method: &Method, seed: u64) -> WorkedHand {
    let mut random = seeded(seed, EXAMPLE_STREAM);
    let next = |_| {
        let hand =
            deal(pack.size(), method.hand_size(), &mut random).into_iter().sorted().collect_vec();
        WorkedHand { play: method.encode(&hand), hand }
    };
    let difficulty = |worked: &WorkedHand| Reverse(hard_steps(pack, method, &worked.play));
    (0..EXAMPLE_CANDIDATES).map(next).min_by_key(difficulty).expect("there are candidates")
}

/// How many of the steps that trip a newcomer a play has.
fn hard_steps(pack: &Pack, method: &Method, Play { row, hidden }: &Play) -> usize {
    let Some(anchor) = row.visible().next() else { return 0 };
    let is_out_of_order = !row.is_all_up() || !row.visible().skip(1).is_sorted();
    let particular = match method {
        Method::Rings(rings) => {
            let place = |card| rings.rings.iter().flatten().position(|&other| other == card);
            let passes_the_end = place(*hidden) < place(anchor);
            let mut ranks = row.visible().skip(1).filter_map(|card| match pack.face(card) {
                Face::Playing(card) => Some(card.rank),
                Face::Numbered(_) => None,
            });
            [passes_the_end, !ranks.all_unique()]
        }
        Method::Kleber(_) => {
            let below = row.visible().filter(|card| card < hidden).count();
            [below > 0, (2..row.0.len()).contains(&below)]
        }
    };
    particular.into_iter().chain([is_out_of_order]).filter(|&is_hard| is_hard).count()
}

//! The cards, the table and the order of a bracelet or a set. The rule is to look the total up.

use super::choices::{self, Places, Taking};
use crate::core::card::Face;
use itertools::Itertools;

pub const LARGEST_VALUE: i32 = 9999;
const EXAMPLE_CARDS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ValuedCard {
    pub value: i32,
    pub face: Face,
}

#[derive(Clone, PartialEq)]
pub struct TotalsSettings {
    pub taking: Taking,
    /// All playing cards, or all numbered.
    pub cards: Vec<ValuedCard>,
    /// How many cards may be taken, in ascending order.
    pub take: Vec<usize>,
    /// Whether the performer is told how many were taken.
    pub ask_count: bool,
}

impl TotalsSettings {
    pub fn values(&self) -> Vec<i32> {
        self.cards.iter().map(|card| card.value).collect()
    }

    pub fn choices(&self) -> Vec<Places> {
        self.take.iter().flat_map(|&size| self.taking.choices(self.cards.len(), size)).collect()
    }

    pub fn is_numbered(&self) -> bool {
        matches!(self.cards[0].face, Face::Numbered(_))
    }
}

#[derive(Clone)]
pub struct TotalRow {
    pub total: i32,
    pub cards: Vec<Face>,
}

#[derive(Clone)]
pub struct Totals {
    pub settings: TotalsSettings,
    /// Whether the spectator is told to subtract red playing cards.
    pub red_is_minus: bool,
    /// The cards to cut out.
    pub cards: Vec<Face>,
    /// The diagram of their order, from the top of the pile.
    pub set_up: Vec<Face>,
    /// The lookup table, which is the crib as well: by total, and then by number of cards.
    pub table: Vec<TotalRow>,
}

impl Totals {
    pub fn new(settings: &TotalsSettings) -> Self {
        let values = settings.values();
        let cards = settings.cards.iter().map(|card| card.face).collect_vec();
        let row = |choice: Places| TotalRow {
            total: choices::total(&values, &choice),
            cards: choice.iter().map(|&place| cards[place]).collect(),
        };
        let rows = settings.choices().into_iter().map(row);
        Self {
            settings: settings.clone(),
            red_is_minus: !settings.is_numbered() && values.iter().any(|&value| value < 0),
            table: rows.sorted_by_key(|row| (row.total, row.cards.len())).collect(),
            set_up: cards.clone(),
            cards,
        }
    }

    /// The row that the sheet's pictures play out: one past the middle, of as many cards as are easily seen.
    pub fn example(&self) -> &TotalRow {
        let later_first = self.table.iter().cycle().skip(self.table.len() * 4 / 7);
        let rows = later_first.take(self.table.len());
        rows.min_by_key(|row| row.cards.len().abs_diff(EXAMPLE_CARDS)).expect("there is a choice")
    }

    /// What a spectator counts for a card.
    pub fn worth(&self, face: Face) -> i32 {
        match face {
            Face::Numbered(number) => number,
            Face::Playing(card) if self.red_is_minus && card.suit.is_red() => -i32::from(card.rank),
            Face::Playing(card) => card.rank.into(),
        }
    }

    /// How many cards the performer is told of, when so many are taken.
    pub fn told_count(&self, taken: usize) -> Option<usize> {
        self.settings.ask_count.then_some(taken)
    }

    /// The rows that fit what the performer is told: in a trick that works, just one.
    pub fn look_up(&self, total: i64, count: Option<usize>) -> Vec<&TotalRow> {
        let first = self.table.partition_point(|row| i64::from(row.total) < total);
        let same_total = self.table[first..].iter().take_while(|row| i64::from(row.total) == total);
        same_total.filter(|row| count.is_none_or(|count| row.cards.len() == count)).collect()
    }
}

//! What is on the cards.

use super::code::Mark;
use super::hamming::Badges;
use super::key_mark::KeyMark;
use crate::core::ornament::Ornament;
use crate::core::random::seeded;
use rand::seq::SliceRandom;

/// A number as a card shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Entry {
    pub number: i64,
    pub mark: Mark,
}

#[derive(Clone, Default)]
pub struct KeyCard {
    /// Places in [`KeyCards::entries`], from the top left.
    pub shown: Vec<u32>,
    pub key_mark: KeyMark,
    pub badges: Badges,
    /// The cells of the window field that are cut out, in ascending order.
    pub holes: Vec<usize>,
}

/// The card under the windows: a field of cells, numbered row by row.
#[derive(Clone)]
pub struct WindowBase {
    pub rows: usize,
    pub columns: usize,
    /// The entry in each cell.
    pub cells: Vec<Option<u32>>,
}

#[derive(Clone)]
pub struct KeyCards {
    /// Everything that any card shows.
    pub entries: Vec<Entry>,
    pub cards: Vec<KeyCard>,
    /// What each ornament adds. Empty unless the keys are hidden.
    pub legend: Vec<(Ornament, i64)>,
    pub base: Option<WindowBase>,
    /// What the performer starts from. It is 0 unless that saves a card.
    pub offset: i64,
    /// Given if the order differs from copy to copy.
    pub shuffle_seed: Option<u64>,
}

impl KeyCards {
    pub fn entries_on(&self, card: usize) -> impl Iterator<Item = Entry> {
        self.cards[card].shown.iter().map(|&place| self.entries[place as usize])
    }

    /// A card's entries in the order in which this copy prints them. A key in the corner stays there.
    pub fn printed(&self, copy: usize, card: usize) -> Vec<u32> {
        let mut shown = self.cards[card].shown.clone();
        if let Some(seed) = self.shuffle_seed {
            let pinned = usize::from(self.cards[card].key_mark == KeyMark::Corner);
            shown[pinned..].shuffle(&mut seeded(seed, (copy * self.cards.len() + card) as u64));
        }
        shown
    }

    /// For each cell of the base, whether a card has a hole over it, lying upright or turned round.
    pub fn openings(&self, base: &WindowBase, card: usize, is_upright: bool) -> Vec<bool> {
        let mut open = vec![false; base.cells.len()];
        for &hole in &self.cards[card].holes {
            open[hole] = true;
        }
        if !is_upright {
            open.reverse();
        }
        open
    }

    /// The most entries on one card.
    pub fn fullest(&self) -> usize {
        self.cards.iter().map(|card| card.shown.len()).fold(1, usize::max)
    }
}

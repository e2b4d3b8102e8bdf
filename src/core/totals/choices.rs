//! Which cards may be taken together.

use crate::core::counting::binomial;
use itertools::Itertools;

/// Places in the order or the set.
pub type Places = Vec<usize>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Taking {
    /// From a bracelet: cards that lie side by side in the circle.
    Neighbours,
    /// From a set.
    Any,
}

impl Taking {
    pub fn choices(self, cards: usize, size: usize) -> Vec<Places> {
        match self {
            Self::Neighbours => (0..self.count(cards, size) as usize)
                .map(|first| (first..first + size).map(|place| place % cards).collect())
                .collect(),
            Self::Any => (0..cards).combinations(size).collect(),
        }
    }

    /// How many [`Taking::choices`] there are, without making them.
    pub fn count(self, cards: usize, size: usize) -> u64 {
        match self {
            Self::Neighbours if size < cards => cards as u64,
            Self::Neighbours => 1,
            Self::Any => binomial(cards, size),
        }
    }
}

pub fn total(values: &[i32], choice: &[usize]) -> i32 {
    choice.iter().map(|&place| values[place]).sum()
}

//! Which cards may be taken together.

use crate::error::{Error, Result};
use crate::input::whole_number;

/// Places in the order or the set.
pub type Choice = Vec<usize>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// Neighbours in a circle.
    Bracelet,
    /// Any cards.
    Set,
}

impl Kind {
    pub fn choices(self, cards: usize, size: usize) -> Vec<Choice> {
        match self {
            Self::Bracelet => (0..self.count(cards, size) as usize)
                .map(|first| (first..first + size).map(|place| place % cards).collect())
                .collect(),
            Self::Set => itertools::Itertools::combinations(0..cards, size).collect(),
        }
    }

    /// How many [`Kind::choices`] there are, without making them.
    pub fn count(self, cards: usize, size: usize) -> u64 {
        match self {
            Self::Bracelet if size < cards => cards as u64,
            Self::Bracelet => 1,
            Self::Set => crate::core::card::binomial(cards, size),
        }
    }
}

pub fn total(values: &[i32], choice: &[usize]) -> i32 {
    choice.iter().map(|&place| values[place]).sum()
}

/// How many cards may be taken, in ascending order: "3", "2,3", "2-4" or "any".
pub fn parse_take(typed: &str, cards: usize) -> Result<Vec<usize>> {
    let mut sizes = Vec::new();
    for word in
        typed.to_lowercase().split([',', ';', ' ']).filter(|word| !["", "or", "and"].contains(word))
    {
        let (low, high) = word.split_once(['-', '–']).unwrap_or((word, word));
        let size = |text| {
            whole_number(text)
                .and_then(|size| usize::try_from(size).ok())
                .filter(|size| (1..=cards).contains(size))
        };
        match (size(low), size(high)) {
            _ if word == "any" => sizes.extend(1..=cards),
            (Some(low), Some(high)) if low <= high => sizes.extend(low..=high),
            _ => {
                return Err(Error::new(format!("cannot take `{word}` of {cards} cards"))
                    .with_hint(format!(
                        "take from 1 to {cards}: one number, several such as 2,3, or any"
                    )));
            }
        }
    }
    sizes.sort_unstable();
    sizes.dedup();
    if sizes.is_empty() {
        Err(Error::new("`take` is empty").with_hint("say how many cards are taken, such as 3"))
    } else {
        Ok(sizes)
    }
}

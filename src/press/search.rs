//! Searches, as they are asked for.

use crate::config::parse_take;
use crate::core::totals::search::{Found, MOST_CARDS, SearchSpace};
use crate::error::{Error, Result};
use crate::work::Progress;
use std::ops::RangeInclusive;

const LARGEST_VALUE: usize = 100;

/// A search for new tricks. It uses every core, and its results always come in the same order.
pub struct Search(SearchSpace);

fn check_within(option: &str, value: usize, bounds: RangeInclusive<usize>) -> Result<()> {
    if bounds.contains(&value) {
        return Ok(());
    }
    Err(Error::new(format!("{option} {value} is outside the limit of a search"))
        .with_hint(format!("use from {} to {}", bounds.start(), bounds.end())))
}

impl Search {
    /// Circles of 1 to `cards`, each once however it is turned or mirrored. `take` is such as
    /// `3`, `2,3` or `any`. With `consecutive`, the totals must also run without a gap.
    pub fn bracelets(cards: usize, take: &str, consecutive: bool) -> Result<Self> {
        check_within("--cards", cards, 3..=MOST_CARDS)?;
        Ok(Self(SearchSpace::bracelets(cards, parse_take(take, cards)?, consecutive)))
    }

    /// Sets of so many different values from 1 to `max`, and with `negative` from `-max` to -1 too.
    pub fn sets(cards: usize, take: &str, max: usize, negative: bool) -> Result<Self> {
        check_within("--cards", cards, 2..=MOST_CARDS)?;
        check_within("--max", max, 1..=LARGEST_VALUE)?;
        Ok(Self(SearchSpace::sets(cards, parse_take(take, cards)?, max as i32, negative)))
    }

    /// How many there are.
    pub fn count(&self, progress: Progress) -> u64 {
        self.0.count(progress)
    }

    /// Hands each to `found`, until there are no more or it has had enough.
    pub fn list(&self, progress: Progress, found: Found) {
        self.0.list(progress, found);
    }
}

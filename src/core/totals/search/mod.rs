//! Finds every bracelet or set that works.

mod bits;
mod bracelets;
mod driver;
mod sets;

use super::choices::parse_take;
use crate::core::Progress;
use crate::error::{Error, Result};
use bracelets::Bracelets;
use sets::Sets;
use std::ops::{ControlFlow, RangeInclusive};

const MOST_CARDS: usize = 20;
const LARGEST_VALUE: usize = 100;

/// Takes results a few at a time, as soon as they are found, and says whether to go on.
pub type Found<'a> = &'a mut dyn FnMut(&mut dyn Iterator<Item = &[i32]>) -> ControlFlow<()>;

/// A search for new tricks. It uses every core, and its results always come in the same order.
pub struct Search(Among);

enum Among {
    Bracelets(Bracelets),
    Sets(Sets),
}

fn within(option: &str, value: usize, bounds: RangeInclusive<usize>) -> Result<usize> {
    let outside =
        || {
            Error::new(format!("{option} {value} is outside the limit of a search"))
                .with_hint(format!("use from {} to {}", bounds.start(), bounds.end()))
        };
    if bounds.contains(&value) { Ok(value) } else { Err(outside()) }
}

impl Search {
    /// Circles of 1 to `cards`, each once however it is turned or mirrored. `take` is such as
    /// `3`, `2,3` or `any`. With `consecutive`, the totals must also run without a gap.
    pub fn bracelets(cards: usize, take: &str, consecutive: bool) -> Result<Self> {
        let cards = within("--cards", cards, 3..=MOST_CARDS)?;
        Ok(Self(Among::Bracelets(Bracelets::new(cards, parse_take(take, cards)?, consecutive))))
    }

    /// Sets of so many different values from 1 to `max`, and with `negative` from `-max` to -1 too.
    pub fn sets(cards: usize, take: &str, max: usize, negative: bool) -> Result<Self> {
        let (cards, max) =
            (within("--cards", cards, 2..=MOST_CARDS)?, within("--max", max, 1..=LARGEST_VALUE)?);
        Ok(Self(Among::Sets(Sets::new(cards, parse_take(take, cards)?, max as i32, negative))))
    }

    /// How many there are.
    pub fn count(&self, progress: Progress) -> u64 {
        match &self.0 {
            Among::Bracelets(space) => driver::count(space, progress),
            Among::Sets(space) => driver::count(space, progress),
        }
    }

    /// The first result, if a moment's work finds it. The moment is counted in steps, not in time.
    pub(crate) fn first_if_soon(&self) -> Option<Vec<i32>> {
        match &self.0 {
            Among::Bracelets(space) => driver::first_if_soon(space),
            Among::Sets(space) => driver::first_if_soon(space),
        }
    }

    /// Hands each to `found`, until there are no more or it has had enough.
    pub fn list(&self, progress: Progress, found: Found) {
        match &self.0 {
            Among::Bracelets(space) => driver::list(space, progress, found),
            Among::Sets(space) => driver::list(space, progress, found),
        }
    }
}

//! The two kinds of search, as one type.

use super::bracelets::Bracelets;
use super::driver;
use super::listing::{self, Found};
use super::sets::Sets;
use crate::work::Progress;

pub enum SearchSpace {
    Bracelets(Bracelets),
    Sets(Sets),
}

impl SearchSpace {
    /// Circles of 1 to `cards`, each once however it is turned or mirrored.
    pub fn bracelets(cards: usize, take: Vec<usize>, consecutive: bool) -> Self {
        Self::Bracelets(Bracelets::new(cards, take, consecutive))
    }

    pub fn sets(cards: usize, take: Vec<usize>, largest: i32, negative: bool) -> Self {
        Self::Sets(Sets::new(cards, take, largest, negative))
    }

    pub fn count(&self, progress: Progress) -> u64 {
        match self {
            Self::Bracelets(tree) => driver::count(tree, progress),
            Self::Sets(tree) => driver::count(tree, progress),
        }
    }

    /// The first result, if a moment's work finds it. The moment is counted in steps, not in time.
    pub fn first_if_soon(&self) -> Option<Vec<i32>> {
        match self {
            Self::Bracelets(tree) => driver::first_if_soon(tree),
            Self::Sets(tree) => driver::first_if_soon(tree),
        }
    }

    pub fn list(&self, progress: Progress, found: Found) {
        match self {
            Self::Bracelets(tree) => listing::list(tree, progress, found),
            Self::Sets(tree) => listing::list(tree, progress, found),
        }
    }
}

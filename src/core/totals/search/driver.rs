//! Walks a search's tree, to count its results or to find the first.

use crate::work::{Progress, parallel};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A branch looks up from its work once in this many polls.
const POLLS: u32 = 512;
/// So many steps take about a tenth of a second. A poll stands for the many steps between two.
const SOON: u32 = 1_500_000;
const STEPS_A_POLL: u32 = 30;

/// A tree of arrangements, cut near its root into branches that can be searched apart.
pub trait Tree: Sync {
    fn cards(&self) -> usize;
    /// The first few values of each branch.
    fn branches(&self) -> Vec<Vec<i32>>;
    fn explore(&self, branch: &[i32], sink: &mut impl Sink);
}

pub trait Sink {
    /// `values` is called only if the result is wanted, and not just its count.
    fn found<I: Iterator<Item = i32>>(&mut self, values: impl FnOnce() -> I);
    /// To be called often. Whether to go on.
    fn poll(&mut self) -> bool;
    /// To be called for each whole arrangement that is tried, since some searches try thousands between polls.
    fn tried(&mut self) {}
}

/// Tells of progress while one branch is searched.
pub struct Pulse<'a> {
    polls: u32,
    done: &'a AtomicU64,
    total: u64,
    progress: Progress<'a>,
}

impl<'a> Pulse<'a> {
    /// `done` counts the branches that are finished, of `total`.
    pub fn new(done: &'a AtomicU64, total: u64, progress: Progress<'a>) -> Self {
        Self { polls: 0, done, total, progress }
    }

    pub fn finish_branch(&self) {
        (self.progress)(self.done.fetch_add(1, Relaxed) + 1, self.total);
    }

    pub fn is_due(&mut self) -> bool {
        self.polls = (self.polls + 1) % POLLS;
        if self.polls == 0 {
            (self.progress)(self.done.load(Relaxed), self.total);
        }
        self.polls == 0
    }
}

struct Counter<'a> {
    found: u64,
    pulse: Pulse<'a>,
}

impl Sink for Counter<'_> {
    #[inline]
    fn found<I>(&mut self, _: impl FnOnce() -> I) {
        self.found += 1;
    }

    fn poll(&mut self) -> bool {
        self.pulse.is_due();
        true
    }
}

pub fn count(tree: &impl Tree, progress: Progress) -> u64 {
    let branches = tree.branches();
    let done = AtomicU64::new(0);
    let counts = parallel::map(branches.len(), |branch| {
        let pulse = Pulse::new(&done, branches.len() as u64, progress);
        let mut counter = Counter { found: 0, pulse };
        tree.explore(&branches[branch], &mut counter);
        counter.pulse.finish_branch();
        counter.found
    });
    counts.into_iter().sum()
}

struct FirstFinder {
    first: Option<Vec<i32>>,
    steps_left: u32,
}

impl Sink for FirstFinder {
    fn found<I: Iterator<Item = i32>>(&mut self, values: impl FnOnce() -> I) {
        self.first.get_or_insert_with(|| values().collect());
    }

    fn poll(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(STEPS_A_POLL);
        self.first.is_none() && self.steps_left > 0
    }

    fn tried(&mut self) {
        self.steps_left = self.steps_left.saturating_sub(1);
    }
}

pub fn first_if_soon(tree: &impl Tree) -> Option<Vec<i32>> {
    let mut finder = FirstFinder { first: None, steps_left: SOON };
    for branch in tree.branches() {
        tree.explore(&branch, &mut finder);
        if !finder.poll() {
            break;
        }
    }
    finder.first
}

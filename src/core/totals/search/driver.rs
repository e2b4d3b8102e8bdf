//! Runs a search on every core, and keeps its results in order.

use super::Found;
use crate::core::Progress;
use rayon::prelude::*;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{SyncSender, sync_channel};

/// Values sent to the reader at a time, at most.
const BATCH: usize = 1 << 14;
/// Batches that one branch, and branches that the search, may be ahead of the reader.
const LEAD: usize = 32;
/// A branch looks up from its work once in this many polls.
const POLLS: u32 = 512;
/// So many steps take about a tenth of a second. A poll stands for the many steps between two.
const SOON: u32 = 1_500_000;
const STEPS_A_POLL: u32 = 30;

/// A tree of arrangements, cut near its root into branches that can be searched apart.
pub trait Space: Sync {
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

struct Pulse<'a> {
    polls: u32,
    done: &'a AtomicU64,
    total: u64,
    progress: Progress<'a>,
}

impl Pulse<'_> {
    fn is_due(&mut self) -> bool {
        self.polls = (self.polls + 1) % POLLS;
        if self.polls == 0 {
            (self.progress)(self.done.load(Relaxed), self.total);
        }
        self.polls == 0
    }
}

struct Counter<'a>(u64, Pulse<'a>);

impl Sink for Counter<'_> {
    #[inline]
    fn found<I>(&mut self, _: impl FnOnce() -> I) {
        self.0 += 1;
    }

    fn poll(&mut self) -> bool {
        self.1.is_due();
        true
    }
}

pub fn count(space: &impl Space, progress: Progress) -> u64 {
    let (branches, done) = (space.branches(), AtomicU64::new(0));
    let total = branches.len() as u64;
    let count_branch = |branch: &Vec<i32>| {
        let mut counter = Counter(0, Pulse { polls: 0, done: &done, total, progress });
        space.explore(branch, &mut counter);
        progress(done.fetch_add(1, Relaxed) + 1, total);
        counter.0
    };
    branches.par_iter().with_max_len(1).map(count_branch).sum()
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

pub fn first_if_soon(space: &impl Space) -> Option<Vec<i32>> {
    let mut finder = FirstFinder { first: None, steps_left: SOON };
    for branch in space.branches() {
        space.explore(&branch, &mut finder);
        if !finder.poll() {
            break;
        }
    }
    finder.first
}

struct Lister<'a> {
    batch: Vec<i32>,
    /// Doubles from nothing, so that the first results are not kept waiting.
    send_at: usize,
    reader: SyncSender<Vec<i32>>,
    stop: &'a AtomicBool,
    pulse: Pulse<'a>,
}

impl Lister<'_> {
    fn send(&mut self) {
        if !self.batch.is_empty() && self.reader.send(std::mem::take(&mut self.batch)).is_err() {
            self.stop.store(true, Relaxed);
        }
    }
}

impl Sink for Lister<'_> {
    fn found<I: Iterator<Item = i32>>(&mut self, values: impl FnOnce() -> I) {
        self.batch.extend(values());
        if self.batch.len() >= self.send_at {
            self.send_at = (2 * self.batch.len()).min(BATCH);
            self.send();
        }
    }

    fn poll(&mut self) -> bool {
        if self.pulse.is_due() {
            self.send();
        }
        !self.stop.load(Relaxed)
    }
}

/// Each branch has its own channel, and the reader empties them in the branches' order.
pub fn list(space: &impl Space, progress: Progress, found: Found) {
    let (branches, done, stop) = (space.branches(), &AtomicU64::new(0), &AtomicBool::new(false));
    let (queue, channels) = sync_channel(LEAD);
    let (total, unstarted) = (branches.len() as u64, &Mutex::new(branches.iter()));
    std::thread::scope(|scope| {
        for queue in vec![queue; std::thread::available_parallelism().map_or(1, usize::from)] {
            let claim = move || {
                let mut unstarted = unstarted.lock().ok()?;
                let (branch, (reader, channel)) = (unstarted.next()?, sync_channel(LEAD));
                queue.send(channel).ok().map(|()| (branch, reader))
            };
            scope.spawn(move || {
                while let Some((branch, reader)) = claim() {
                    let pulse = Pulse { polls: 0, done, total, progress };
                    let mut lister = Lister { batch: Vec::new(), send_at: 0, reader, stop, pulse };
                    space.explore(branch, &mut lister);
                    lister.send();
                    progress(done.fetch_add(1, Relaxed) + 1, total);
                }
            });
        }
        let mut batches = channels.into_iter().flatten();
        let _ = batches.try_for_each(|batch: Vec<i32>| found(&mut batch.chunks(space.cards())));
        stop.store(true, Relaxed);
    });
}

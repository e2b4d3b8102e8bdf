//! Hands a search's results to a reader as they are found, always in the same order.

use super::driver::{Pulse, Sink, Tree};
use crate::work::Progress;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Takes results a few at a time, as soon as they are found, and says whether to go on.
pub type Found<'a> = &'a mut dyn FnMut(&mut dyn Iterator<Item = &[i32]>) -> ControlFlow<()>;

/// Values sent to the reader at a time, at most.
const BATCH: usize = 1 << 14;

/// What the branches of one search share.
struct OrderedResults<'a, T> {
    tree: &'a T,
    branch_count: u64,
    done: AtomicU64,
    stop: AtomicBool,
    progress: Progress<'a>,
}

impl<T: Tree> OrderedResults<'_, T> {
    /// `deliver` takes a batch, and says whether more are wanted.
    fn explore(&self, branch: &[i32], deliver: impl FnMut(Vec<i32>) -> bool) {
        let pulse = Pulse::new(&self.done, self.branch_count, self.progress);
        let mut lister = Lister { batch: Vec::new(), send_at: 0, deliver, stop: &self.stop, pulse };
        self.tree.explore(branch, &mut lister);
        lister.send();
        lister.pulse.finish_branch();
    }
}

struct Lister<'a, D> {
    batch: Vec<i32>,
    /// Doubles from nothing, so that the first results are not kept waiting.
    send_at: usize,
    deliver: D,
    stop: &'a AtomicBool,
    pulse: Pulse<'a>,
}

impl<D: FnMut(Vec<i32>) -> bool> Lister<'_, D> {
    fn send(&mut self) {
        let batch = std::mem::take(&mut self.batch);
        if !batch.is_empty() && !self.stop.load(Relaxed) && !(self.deliver)(batch) {
            self.stop.store(true, Relaxed);
        }
    }
}

impl<D: FnMut(Vec<i32>) -> bool> Sink for Lister<'_, D> {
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

pub fn list(tree: &impl Tree, progress: Progress, found: Found) {
    let branches = tree.branches();
    let listing = OrderedResults {
        tree,
        branch_count: branches.len() as u64,
        done: AtomicU64::new(0),
        stop: AtomicBool::new(false),
        progress,
    };
    explore_all(&listing, &branches, |batch| found(&mut batch.chunks(tree.cards())).is_continue());
}

#[cfg(not(feature = "threads"))]
fn explore_all(
    listing: &OrderedResults<impl Tree>,
    branches: &[Vec<i32>],
    mut read: impl FnMut(Vec<i32>) -> bool,
) {
    for branch in branches.iter().take_while(|_| !listing.stop.load(Relaxed)) {
        listing.explore(branch, &mut read);
    }
}

/// Each branch has its own channel, and the reader empties them in the branches' order.
#[cfg(feature = "threads")]
fn explore_all(
    listing: &OrderedResults<impl Tree>,
    branches: &[Vec<i32>],
    read: impl FnMut(Vec<i32>) -> bool,
) {
    use std::sync::{Mutex, mpsc::sync_channel};
    /// Batches that one branch, and branches that the search, may be ahead of the reader.
    const LEAD: usize = 32;

    let (queue, channels) = sync_channel(LEAD);
    let unstarted = &Mutex::new(branches.iter());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for queue in vec![queue; cores] {
            let claim = move || {
                let mut unstarted = unstarted.lock().ok()?;
                let branch = unstarted.next()?;
                let (reader, channel) = sync_channel(LEAD);
                queue.send(channel).ok().map(|()| (branch, reader))
            };
            scope.spawn(move || {
                while let Some((branch, reader)) = claim() {
                    listing.explore(branch, |batch| reader.send(batch).is_ok());
                }
            });
        }
        let is_finished = channels.into_iter().flatten().all(read);
        listing.stop.store(!is_finished, Relaxed);
    });
}

//! Lays cards round the circle one at a time, trying only those whose totals are still free.
//!
//! The row starts with the ace between its two neighbours, the larger first. That fixes the
//! turning and the mirroring, so each bracelet is met once.

use super::bits::{self, ones};
use super::driver::{Sink, Tree};
use crate::core::totals::choices::Taking;

pub const MOST_CARDS: usize = 20;

/// A sink is polled while this many cards or more are left.
const POLL_AT: usize = 7;

pub struct Bracelets {
    cards: usize,
    take: Vec<usize>,
    /// The totals that may be used; `None` if there cannot be enough of them.
    allowed: Option<(usize, usize)>,
}

impl Bracelets {
    pub fn new(cards: usize, take: Vec<usize>, consecutive: bool) -> Self {
        let whole = cards * (cards + 1) / 2;
        let windows = |&size: &usize| Taking::Neighbours.count(cards, size) as usize;
        let count: usize = take.iter().map(windows).sum();
        // However the cards lie, all the totals add up to this.
        let sum: usize = take.iter().map(|size| windows(size) * size * whole / cards).sum();
        let fewest = take[0];
        let most = take[take.len() - 1];
        let (low, high) =
            (fewest * (fewest + 1) / 2, whole - (cards - most) * (cards - most + 1) / 2);
        let lowest_run = sum
            .checked_sub(count * (count - 1) / 2)
            .filter(|&rest| rest >= low * count && rest + (count - 1) * count <= high * count);
        let allowed = match lowest_run {
            Some(rest) if consecutive => {
                rest.is_multiple_of(count).then(|| (rest / count, rest / count + count - 1))
            }
            run => run.map(|_| (low, high)),
        };
        Self { cards, take, allowed }
    }

    /// One routine serves all; the arrays only let the compiler unroll its loops.
    fn explore_with<T: TotalSet>(&self, branch: &[i32], used: T, sink: &mut impl Sink) {
        match self.take[..] {
            [one] => PartialBracelet::explore(self.cards, [one], branch, used, sink),
            [one, two] => PartialBracelet::explore(self.cards, [one, two], branch, used, sink),
            _ => PartialBracelet::explore(self.cards, &self.take[..], branch, used, sink),
        }
    }
}

impl Tree for Bracelets {
    fn cards(&self) -> usize {
        self.cards
    }

    fn branches(&self) -> Vec<Vec<i32>> {
        let last = if self.allowed.is_some() { self.cards as i32 } else { 0 };
        let starts = (2..=last)
            .flat_map(|after| (after + 1..=last).map(move |before| vec![before, 1, after]));
        match self.cards {
            3 => starts.collect(),
            _ => starts
                .flat_map(|start| (2..=last).map(move |next| [&start[..], &[next]].concat()))
                .collect(),
        }
    }

    fn explore(&self, branch: &[i32], sink: &mut impl Sink) {
        let Some((low, high)) = self.allowed else { return };
        let mut used = [0; 4];
        (0..256)
            .filter(|total| !(low..=high).contains(total))
            .for_each(|total| bits::toggle(&mut used, total));
        match self.take[self.take.len() - 1] * (2 * self.cards + 1 - self.take[self.take.len() - 1])
            / 2
        {
            ..64 => self.explore_with(branch, used[0], sink),
            _ => self.explore_with(branch, used, sink),
        }
    }
}

/// The totals that are taken.
trait TotalSet: Copy {
    fn at(self, total: usize) -> u64;
    fn with(self, total: usize) -> Self;
}

impl TotalSet for u64 {
    #[inline]
    fn at(self, total: usize) -> u64 {
        self >> (total % 64)
    }

    #[inline]
    fn with(self, total: usize) -> Self {
        self | 1 << (total % 64)
    }
}

impl TotalSet for [u64; 4] {
    #[inline]
    fn at(self, total: usize) -> u64 {
        bits::window(&self, total)
    }

    #[inline]
    fn with(mut self, total: usize) -> Self {
        self[total / 64 % 4] |= 1 << (total % 64);
        self
    }
}

struct PartialBracelet<'a, W, S> {
    cards: usize,
    take: W,
    /// The sum of the cards before each place. The length is a power of two, to index by mask.
    before: [usize; PLACES],
    sink: &'a mut S,
    stopped: bool,
}

const PLACES: usize = (MOST_CARDS + 1).next_power_of_two();

impl<W: AsRef<[usize]> + Copy, S: Sink> PartialBracelet<'_, W, S> {
    fn explore<T: TotalSet>(cards: usize, take: W, branch: &[i32], mut used: T, sink: &mut S) {
        let mut row = PartialBracelet { cards, take, before: [0; PLACES], sink, stopped: false };
        let mut free = (1 << (cards + 1)) - 2;
        for (place, card) in branch.iter().map(|&card| card as usize).enumerate() {
            if row.playable(place, free, used) >> card & 1 == 0 {
                return;
            }
            (used, free) = (row.lay(place, card, used), free ^ 1 << card);
        }
        match free {
            0 => row.close(used),
            _ => row.extend(branch.len(), free, row.playable(branch.len(), free, used), used),
        }
    }

    #[inline]
    fn sum(&self, from: usize, to: usize) -> usize {
        self.before[to % PLACES] - self.before[from % PLACES]
    }

    /// The free cards that would give only new totals at this place, all found at once.
    #[inline]
    fn playable<T: TotalSet>(&self, place: usize, free: u64, used: T) -> u64 {
        let sizes = self.take.as_ref().iter().filter(|&&size| size <= place + 1);
        sizes.fold(free, |cards, size| cards & !used.at(self.sum(place + 1 - size, place)))
    }

    #[inline]
    fn lay<T: TotalSet>(&mut self, place: usize, card: usize, used: T) -> T {
        self.before[(place + 1) % PLACES] = self.before[place % PLACES] + card;
        let sizes = self.take.as_ref().iter().filter(|&&size| size <= place + 1);
        sizes.fold(used, |used, size| used.with(self.sum(place + 1 - size, place + 1)))
    }

    fn extend<T: TotalSet>(&mut self, place: usize, free: u64, playable: u64, used: T) {
        let left = self.cards - place;
        if left >= POLL_AT && (self.stopped || !self.sink.poll()) {
            self.stopped = true;
            return;
        }
        for card in ones(playable) {
            let used = self.lay(place, card, used);
            let free = free ^ 1 << card;
            if left == 1 {
                return self.close(used);
            }
            match self.playable(place + 1, free, used) {
                0 => {}
                last if left == 2 => {
                    let used = self.lay(place + 1, last.trailing_zeros() as usize, used);
                    self.close(used);
                }
                next => self.extend(place + 1, free, next, used),
            }
        }
    }

    /// Checks the totals that run over the join.
    #[inline]
    fn close<T: TotalSet>(&mut self, mut used: T) {
        self.sink.tried();
        let cards = self.cards;
        let mut clash = 0;
        for &size in self.take.as_ref().iter().filter(|&&size| size < cards) {
            for head in 1..size {
                let total = self.sum(0, head) + self.sum(cards - (size - head), cards);
                clash |= used.at(total);
                used = used.with(total);
            }
        }
        if clash & 1 == 0 {
            let before = &self.before;
            self.sink.found(|| {
                (1..=cards).map(|place| (before[place % cards + 1] - before[place % cards]) as i32)
            });
        }
    }
}

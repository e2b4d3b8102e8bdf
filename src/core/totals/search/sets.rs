//! Adds values in ascending order, keeping only those whose totals are still free.

use super::bits::{self, ones};
use super::driver::{Sink, Tree};
use crate::core::totals::choices::Taking;

/// Candidates, as bits counted from the least value.
type Values = [u64; 4];

pub struct Sets {
    cards: usize,
    take: Vec<usize>,
    least: i32,
    max: i32,
}

impl Sets {
    pub fn new(cards: usize, take: Vec<usize>, max: i32, negative: bool) -> Self {
        Self { cards, take, least: if negative { -max } else { 1 }, max }
    }

    fn values_above(&self, floor: i32) -> impl Iterator<Item = i32> + use<> {
        (floor + 1..=self.max).filter(|&value| value != 0)
    }

    /// No total is further from zero than this.
    fn reach(&self) -> i32 {
        self.max * self.take[self.take.len() - 1] as i32
    }
}

impl Tree for Sets {
    fn cards(&self) -> usize {
        self.cards
    }

    fn branches(&self) -> Vec<Vec<i32>> {
        let choices: u64 = self.take.iter().map(|&size| Taking::Any.count(self.cards, size)).sum();
        let totals = self.reach() as u64 * if self.least < 0 { 2 } else { 1 } + 1;
        let firsts = self.values_above(self.least - 1).filter(|_| choices <= totals);
        firsts
            .flat_map(|first| self.values_above(first).map(move |second| vec![first, second]))
            .collect()
    }

    fn explore(&self, branch: &[i32], sink: &mut impl Sink) {
        let mut sums = vec![Vec::new(); self.cards + 1];
        sums[0].push(0);
        let blank = vec![0; (2 * self.reach() as usize + 1).div_ceil(64)];
        let mut candidates = [0; 4];
        self.values_above(self.least - 1)
            .for_each(|value| bits::toggle(&mut candidates, (value - self.least) as usize));
        Growth {
            sets: self,
            branch,
            chosen: Vec::new(),
            sums,
            used: blank.clone(),
            scratch: blank,
            sink,
        }
        .extend(candidates);
    }
}

struct Growth<'a, S> {
    sets: &'a Sets,
    branch: &'a [i32],
    chosen: Vec<i32>,
    /// The sums of the chosen values' subsets, by their size.
    sums: Vec<Vec<i32>>,
    /// The totals that are taken, as bits counted from `-reach`.
    used: Vec<u64>,
    scratch: Vec<u64>,
    sink: &'a mut S,
}

impl<S: Sink> Growth<'_, S> {
    /// The candidates that would make only new totals.
    fn playable(&mut self, mut candidates: Values) -> Values {
        let sets = self.sets;
        let reach = self.sets.reach();
        let words = (sets.max - sets.least) as usize / 64 + 1;
        self.scratch.fill(0);
        for &sum in sets.take.iter().flat_map(|size| &self.sums[size - 1]) {
            // Two equal sums would clash whatever was added to them.
            if bits::window(&self.scratch, (reach + sum) as usize) & 1 == 1 {
                return [0; 4];
            }
            bits::toggle(&mut self.scratch, (reach + sum) as usize);
            for (index, word) in candidates[..words].iter_mut().enumerate() {
                *word &=
                    !bits::window(&self.used, (reach + sum + sets.least) as usize + 64 * index);
            }
            if candidates == [0; 4] {
                break;
            }
        }
        candidates
    }

    fn toggle_totals(&mut self, value: i32) {
        for sum in self.sets.take.iter().flat_map(|size| &self.sums[size - 1]) {
            bits::toggle(&mut self.used, (self.sets.reach() + sum + value) as usize);
        }
    }

    /// Whether to go on.
    fn extend(&mut self, candidates: Values) -> bool {
        let sets = self.sets;
        let depth = self.chosen.len();
        let left = sets.cards - depth;
        let mut rest = self.playable(candidates);
        let count = rest.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        let playable = rest
            .into_iter()
            .enumerate()
            .flat_map(|(index, word)| ones(word).map(move |bit| 64 * index + bit));
        // Subsets of a size matter only while they can still grow to a size that is taken.
        let matters =
            |size: &usize| sets.take.iter().any(|taken| (size + 1..size + left).contains(taken));
        for bit in playable.take((count + 1).saturating_sub(left)) {
            bits::toggle(&mut rest, bit);
            let value = bit as i32 + sets.least;
            if self.branch.get(depth).is_some_and(|&fixed| fixed != value) {
                continue;
            }
            if left == 1 {
                self.sink.found(|| self.chosen.iter().copied().chain([value]));
                continue;
            }
            let mut lengths = [0; super::MOST_CARDS + 1];
            self.sums.iter().zip(&mut lengths).for_each(|(sums, length)| *length = sums.len());
            self.toggle_totals(value);
            for size in (1..=depth + 1).rev().filter(matters) {
                let (smaller, own) = self.sums.split_at_mut(size);
                own[0].extend(smaller[size - 1].iter().map(|sum| sum + value));
            }
            self.chosen.push(value);
            if !self.sink.poll() || !self.extend(rest) {
                return false;
            }
            self.chosen.pop();
            self.sums.iter_mut().zip(lengths).for_each(|(sums, length)| sums.truncate(length));
            self.toggle_totals(value);
        }
        true
    }
}

//! Plays every hand of a pack, or a sample of them, on every core.

use crate::core::counting::binomial;
use crate::core::proof::{Coverage, Effort, Flaw, Misprint};
use crate::core::random::seeded;
use crate::work::{Monitor, parallel};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The most cards in a row.
pub const PLACES: usize = 4;
/// A quick proof plays every hand up to this many.
const QUICK_LIMIT: u64 = 5_000_000;
const SAMPLE: u64 = 500_000;
const SAMPLE_STREAMS: u64 = 50;
/// Hands are played this many at a time, from a column for each card, which lets the compiler
/// play several in one instruction.
const BATCH: usize = 1024;
/// Columns are filled in pieces of a fixed size, which is quicker even though the last overshoots.
const STRIDE: usize = 32;

pub struct Dealer<'a> {
    pub effort: Effort,
    pub seed: u64,
    pub monitor: Monitor<'a>,
}

/// Different cards, in the order dealt.
pub fn deal(pack: usize, size: usize, random: &mut Pcg64Mcg) -> Vec<u8> {
    let mut hand = vec![0; size];
    deal_into(&mut hand, pack, random);
    hand
}

fn deal_into(hand: &mut [u8], pack: usize, random: &mut Pcg64Mcg) {
    for place in 0..hand.len() {
        hand[place] = loop {
            let card = random.random_range(0..pack as u8);
            if !hand[..place].contains(&card) {
                break card;
            }
        };
    }
}

/// Whether the row and the hidden card are just the cards of the hand.
#[inline(always)]
pub fn uses_the_hand<T: Copy + Eq, const N: usize>(
    hand: [T; N],
    row: [T; PLACES],
    hidden: T,
) -> bool {
    let is_used = |card: T| {
        row[..N - 1].iter().fold(card == hidden, |is_used, &shown| is_used | (shown == card))
    };
    hand.iter().fold(true, |all, &card| all & is_used(card))
}

struct Batch<'a, T, const N: usize, P> {
    columns: [[T; BATCH + STRIDE]; N],
    length: usize,
    played: u64,
    play: &'a P,
}

impl<T: Copy, const N: usize, P: Fn([T; N]) -> bool> Batch<'_, T, N, P> {
    #[inline(never)]
    fn flush(&mut self) -> Result<(), Flaw> {
        let length = std::mem::take(&mut self.length).min(BATCH);
        let hand = |index: usize| std::array::from_fn(|place| self.columns[place][index]);
        self.played += length as u64;
        let mut all_work = true;
        for index in 0..length {
            all_work &= (self.play)(hand(index));
        }
        Misprint::Table.unless(all_work)
    }

    /// Adds the hands that start as this one does, and end with each card in `last`.
    fn add(&mut self, hand: [T; N], last: &[T]) -> Result<(), Flaw> {
        if self.length + last.len() > BATCH {
            self.flush()?;
        }
        let span = self.length..self.length + last.len();
        self.length = span.end;
        for start in span.clone().step_by(STRIDE) {
            (0..N - 1)
                .for_each(|place| self.columns[place][start..start + STRIDE].fill(hand[place]));
        }
        self.columns[N - 1][span].copy_from_slice(last);
        Ok(())
    }

    fn add_sample(&mut self, cards: &[T], mut random: Pcg64Mcg) -> Result<(), Flaw> {
        let mut dealt = [0; N];
        for _ in 0..SAMPLE / SAMPLE_STREAMS {
            deal_into(&mut dealt, cards.len(), &mut random);
            dealt.sort_unstable();
            let hand = dealt.map(|card| cards[usize::from(card)]);
            self.add(hand, &hand[N - 1..])?;
        }
        Ok(())
    }

    /// Adds every hand that has this one's first `settled` cards, and the rest from `above`.
    fn add_all(&mut self, mut hand: [T; N], settled: usize, above: &[T]) -> Result<(), Flaw> {
        if settled == N - 1 {
            return self.add(hand, above);
        }
        above.iter().enumerate().try_for_each(|(index, &card)| {
            hand[settled] = card;
            self.add_all(hand, settled + 1, &above[index + 1..])
        })
    }
}

impl Dealer<'_> {
    /// `cards` is the pack in ascending order, in the form that `play` takes.
    pub fn play_every_hand<T: Copy + Sync, const N: usize>(
        self,
        cards: &[T],
        play: impl Fn([T; N]) -> bool + Sync,
    ) -> Result<Coverage, Flaw> {
        let possible = binomial(cards.len(), N);
        let is_sampled = self.effort == Effort::Quick && possible > QUICK_LIMIT;
        let shares = if is_sampled { SAMPLE_STREAMS as usize } else { cards.len() };
        let total = if is_sampled { SAMPLE } else { possible };
        let done = AtomicU64::new(0);
        parallel::try_each(shares, |share| -> Result<(), Flaw> {
            self.monitor.check()?;
            let columns = [[cards[0]; BATCH + STRIDE]; N];
            let mut batch = Batch { columns, length: 0, played: 0, play: &play };
            if is_sampled {
                batch.add_sample(cards, seeded(self.seed, share as u64))?;
            } else {
                batch.add_all([cards[share]; N], 1, &cards[share + 1..])?;
            }
            batch.flush()?;
            Ok(self.monitor.report(done.fetch_add(batch.played, Relaxed) + batch.played, total)?)
        })?;
        // The count is of the hands that were played, not of those that there should be.
        Ok(Coverage { played: done.into_inner(), possible })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_bad_hand_fails_the_proof() {
        let dealer = Dealer { effort: Effort::Full, seed: 1, monitor: Monitor::NONE };
        let cards: Vec<u8> = (0..30).collect();
        assert!(dealer.play_every_hand(&cards, |hand| hand != [2, 9, 17, 29]).is_err());
    }

    #[test]
    fn a_row_must_come_from_the_hand() {
        assert!(uses_the_hand([1, 2, 3], [3, 1, 0, 0], 2));
        assert!(!uses_the_hand([1, 2, 3], [3, 4, 1, 0], 2));
        assert!(!uses_the_hand([1, 2, 3], [3, 3, 0, 0], 2));
    }
}

//! Plays every hand of a pack, or a sample of them, on every core.

use super::ring_rule::PLACES;
use super::row::Pack;
use crate::core::card::binomial;
use crate::core::{Effort, Progress, Proof, seeded};
use crate::error::{Error, Result};
use crate::prose::join;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A quick proof plays every hand up to this many.
const QUICK_LIMIT: u64 = 5_000_000;
const SAMPLE: u64 = 500_000;
const SAMPLE_STREAMS: u64 = 50;
/// Hands are played this many at a time, from a column for each card, which lets the compiler
/// play several in one instruction.
const BATCH: usize = 1024;
/// Columns are filled in pieces of a fixed size, which is quicker even though the last overshoots.
const STRIDE: usize = 32;

pub struct Trial<'a> {
    pub pack: &'a Pack,
    pub effort: Effort,
    pub seed: u64,
    pub progress: Progress<'a>,
}

/// Different cards, in the order dealt.
pub fn deal(pack: usize, size: usize, random: &mut Pcg64Mcg) -> Vec<u8> {
    let mut hand = vec![0; size];
    deal_into(&mut hand, pack, random);
    hand
}

fn deal_into(hand: &mut [u8], pack: usize, random: &mut Pcg64Mcg) {
    for place in 0..hand.len() {
        let draws = std::iter::repeat_with(|| random.random_range(0..pack as u8));
        hand[place] =
            draws.into_iter().find(|card| !hand[..place].contains(card)).unwrap_or_default();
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
    /// Fails with the first hand for which the trick does not work.
    #[inline(never)]
    fn flush(&mut self) -> Result<(), [T; N]> {
        let length = std::mem::take(&mut self.length).min(BATCH);
        let hand = |index: usize| std::array::from_fn(|place| self.columns[place][index]);
        self.played += length as u64;
        let mut all_work = true;
        for index in 0..length {
            all_work &= (self.play)(hand(index));
        }
        if all_work {
            Ok(())
        } else {
            (0..length).map(hand).find(|&hand| !(self.play)(hand)).map_or(Ok(()), Err)
        }
    }

    /// Adds the hands that start as this one does, and end with each card in `last`.
    fn add(&mut self, hand: [T; N], last: &[T]) -> Result<(), [T; N]> {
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

    /// Adds every hand that has this one's first `settled` cards, and the rest from `above`.
    fn add_all(&mut self, mut hand: [T; N], settled: usize, above: &[T]) -> Result<(), [T; N]> {
        if settled == N - 1 {
            return self.add(hand, above);
        }
        above.iter().enumerate().try_for_each(|(index, &card)| {
            hand[settled] = card;
            self.add_all(hand, settled + 1, &above[index + 1..])
        })
    }
}

impl Trial<'_> {
    /// `cards` is the pack in ascending order, in the form that `play` takes.
    pub fn run<T: Copy + Ord + Send + Sync, const N: usize>(
        self,
        cards: &[T],
        play: impl Fn([T; N]) -> bool + Sync,
    ) -> Result<Proof> {
        let (pack, all) = (self.pack.len(), binomial(self.pack.len(), N));
        let sampled = self.effort == Effort::Quick && all > QUICK_LIMIT;
        let (shares, total) = if sampled { (SAMPLE_STREAMS as usize, SAMPLE) } else { (pack, all) };
        let done = AtomicU64::new(0);
        let play_share = |share: usize| {
            let mut batch = Batch {
                columns: [[cards[0]; BATCH + STRIDE]; N],
                length: 0,
                played: 0,
                play: &play,
            };
            let (mut hand, mut random) = ([0; N], seeded(self.seed, share as u64));
            if sampled {
                for _ in 0..SAMPLE / SAMPLE_STREAMS {
                    deal_into(&mut hand, pack, &mut random);
                    hand.sort_unstable();
                    let hand = hand.map(|card| cards[usize::from(card)]);
                    batch.add(hand, &hand[N - 1..])?;
                }
            } else {
                batch.add_all([cards[share]; N], 1, &cards[share + 1..])?;
            }
            batch.flush()?;
            (self.progress)(done.fetch_add(batch.played, Relaxed) + batch.played, total);
            Ok(())
        };
        (0..shares).into_par_iter().with_max_len(1).try_for_each(play_share).map_err(
            |hand: [T; N]| {
                Error::new(format!(
                    "this trick fails for the hand {}",
                    join(
                        hand.map(|card| self
                            .pack
                            .typed(cards.partition_point(|&other| other < card) as u8)),
                        " "
                    )
                ))
                .with_hint("this is a fault in Trickpress; please report it with the deck file")
            },
        )?;
        // The count is of the hands that were played, not of those that there should be.
        Ok(if sampled {
            Proof::of_sample(done.into_inner(), all, "hands")
        } else {
            Proof::of_all(done.into_inner(), "hands")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_bad_hand_fails_the_proof() {
        let trial = Trial {
            pack: &Pack::Numbered(30),
            effort: Effort::Full,
            seed: 1,
            progress: &|_, _| {},
        };
        assert!(
            trial
                .run(&(0..30).collect::<Vec<u8>>(), |hand| hand != [2, 9, 17, 29])
                .unwrap_err()
                .message()
                .ends_with("3 10 18 30")
        );
    }

    #[test]
    fn a_row_must_come_from_the_hand() {
        assert!(uses_the_hand([1, 2, 3], [3, 1, 0, 0], 2));
        assert!(!uses_the_hand([1, 2, 3], [3, 4, 1, 0], 2));
        assert!(!uses_the_hand([1, 2, 3], [3, 3, 0, 0], 2));
    }
}

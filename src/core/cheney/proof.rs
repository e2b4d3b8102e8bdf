//! Plays every hand with a kernel that is built from, or checked against, the printed tables.

use super::hands::{Dealer, uses_the_hand};
use super::kleber::Kleber;
use super::kleber_kernel;
use super::material::{Cheney, Method};
use super::methods::{cards_of, steps_by_sum};
use super::pack::Pack;
use super::ring_kernel::{RingKernel, codes};
use super::rings::{Meaning, RingKind, Rings};
use super::row::{Play, Row};
use crate::core::counting::are_same_items;
use crate::core::proof::{Coverage, Effort, Flaw, Misprint};
use crate::work::Monitor;
use itertools::Itertools;

impl Cheney {
    pub(in crate::core) fn prove(
        &self,
        effort: Effort,
        monitor: Monitor,
    ) -> Result<Coverage, Flaw> {
        let dealer = Dealer { effort, seed: self.seed, monitor };
        let coverage = match &self.method {
            Method::Rings(rings) => {
                self.check_rings(rings)?;
                match rings.kind {
                    RingKind::Hale => play_rings::<5, 6>(rings, dealer),
                    RingKind::FourCard => play_rings::<4, 9>(rings, dealer),
                    RingKind::ThreeCard => play_rings::<3, 14>(rings, dealer),
                }
            }
            Method::Kleber(kleber) => match kleber.hand_size {
                2 => self.play_kleber::<2>(kleber, dealer),
                3 => self.play_kleber::<3>(kleber, dealer),
                4 => self.play_kleber::<4>(kleber, dealer),
                _ => self.play_kleber::<5>(kleber, dealer),
            },
        }?;
        Misprint::Diagram.unless(self.is_well_played(&self.example.hand, &self.example.play))?;
        Ok(coverage)
    }

    fn is_well_played(&self, hand: &[u8], play: &Play) -> bool {
        play.uses(hand) && self.method.decode(&play.row) == Some(play.hidden)
    }

    /// What the kernel takes for granted, and what the sheet says besides its signals.
    fn check_rings(&self, method: &Rings) -> Result<(), Flaw> {
        Misprint::Cards.unless(self.pack == Pack::playing(method.comparison))?;
        let seated = method.rings.iter().flatten().copied().chain(method.loners());
        Misprint::Diagram.unless(are_same_items(seated, 0..self.pack.size() as u8))?;
        Misprint::Diagram.unless(method.rings.iter().map(Vec::len).all_equal())?;
        let from_runs = method.runs.iter().map(|runs| cards_of(&self.pack, runs));
        Misprint::Crib.unless(from_runs.eq(method.rings.iter().cloned()))?;
        let counted = &method.signals[method.loners().count()..];
        Misprint::Table.unless(counted.len() == method.most_steps())?;
        for (signal, steps) in counted.iter().zip(1..) {
            let by_sum = steps_by_sum(method.kind, &signal.pattern).unwrap_or(steps);
            Misprint::Table.unless(signal.meaning == Meaning::Steps(steps) && by_sum == steps)?;
        }
        Ok(())
    }

    fn play_kleber<const N: usize>(
        &self,
        method: &Kleber,
        dealer: Dealer,
    ) -> Result<Coverage, Flaw> {
        Misprint::Cards.unless(self.pack == Pack::numbered(self.pack.size()))?;
        // The kernel works an order out where the performers look it up, so the two must agree.
        let lowest: [u8; N] = std::array::from_fn(|place| place as u8);
        let worked_out = (0..(1..N as u16).product()).map(|order| {
            Row::face_up(kleber_kernel::arrange(lowest, order).into_iter().take(N - 1))
        });
        Misprint::Table.unless(worked_out.eq(method.orders.iter().cloned()))?;
        let counted = method.grid.iter().flat_map(|numbers| numbers.iter().rev().copied());
        let is_square = method.grid.iter().all(|numbers| numbers.len() == N);
        Misprint::Table.unless(is_square && counted.eq(1..=N * method.orders.len()))?;
        let cards = (0..self.pack.size() as u8).collect_vec();
        if !method.listed.is_empty() {
            let hands = method.listed.iter().map(|(hand, _)| hand.clone());
            Misprint::Crib.unless(hands.eq(cards.iter().copied().combinations(N)))?;
            Misprint::Crib
                .unless(method.listed.iter().all(|(hand, play)| self.is_well_played(hand, play)))?;
        }
        dealer.play_every_hand(&cards, kleber_kernel::play::<N>)
    }
}

fn play_rings<const N: usize, const S: usize>(
    method: &Rings,
    dealer: Dealer,
) -> Result<Coverage, Flaw> {
    let kernel = RingKernel::<N, S>::new(method);
    dealer.play_every_hand(
        &codes(method),
        #[inline(always)]
        move |hand| {
            let (row, hidden, is_named) = kernel.play(hand);
            is_named & uses_the_hand(hand, row, hidden)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::super::{CheneySettings, Comparison, MethodSettings};
    use super::*;
    use crate::core::card::Suit;

    const KLEBER: MethodSettings = MethodSettings::Kleber { hand_size: 3, pack_size: 8 };

    fn with_rings(kind: RingKind) -> MethodSettings {
        let comparison = Comparison { suits: Suit::ALL, is_suit_first: false, is_ace_high: false };
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        MethodSettings::Rings { kind, comparison, orders }
    }

    fn rings(cheney: &mut Cheney) -> &mut Rings {
        let Method::Rings(rings) = &mut cheney.method else { panic!("it has no rings") };
        rings
    }

    fn kleber(cheney: &mut Cheney) -> &mut Kleber {
        let Method::Kleber(kleber) = &mut cheney.method else { panic!("it has rings") };
        kleber
    }

    fn swap_patterns(cheney: &mut Cheney) {
        let [_, _, first, second, ..] = &mut rings(cheney).signals[..] else { unreachable!() };
        std::mem::swap(&mut first.pattern, &mut second.pattern);
    }

    #[test]
    fn the_proof_reads_everything_that_is_printed() {
        type Spoil = fn(&mut Cheney);
        let [hale, four, three] =
            [RingKind::Hale, RingKind::FourCard, RingKind::ThreeCard].map(with_rings);
        let cases: [(MethodSettings, Spoil, Misprint); 14] = [
            (hale, |it| it.pack.0.swap(0, 1), Misprint::Cards),
            (hale, |it| rings(it).comparison.is_ace_high = true, Misprint::Cards),
            (hale, |it| rings(it).signals[0].pattern = Row::face_up([0, 3, 2, 1]), Misprint::Table),
            (hale, |it| rings(it).signals.swap(0, 1), Misprint::Table),
            (four, swap_patterns, Misprint::Table),
            (three, swap_patterns, Misprint::Table),
            (four, |it| rings(it).runs[0][1].last = 6, Misprint::Crib),
            (four, |it| rings(it).rings[0][3] = 0, Misprint::Diagram),
            (three, |it| it.example.play.row.0[0].is_sideways ^= true, Misprint::Diagram),
            (KLEBER, |it| it.pack.0.swap(0, 1), Misprint::Cards),
            (KLEBER, |it| kleber(it).orders.swap(0, 1), Misprint::Table),
            (KLEBER, |it| kleber(it).grid[1].swap(0, 1), Misprint::Table),
            (KLEBER, |it| kleber(it).listed[9].1.row.0.swap(0, 1), Misprint::Crib),
            (KLEBER, |it| it.example.play.row.0.swap(0, 1), Misprint::Diagram),
        ];
        for (method, spoil, misprint) in cases {
            let mut cheney = Cheney::new(&CheneySettings { method, seed: 1 });
            assert!(cheney.prove(Effort::Full, Monitor::NONE).is_ok());
            spoil(&mut cheney);
            assert_eq!(cheney.prove(Effort::Full, Monitor::NONE), Err(Flaw::Misprint(misprint)));
        }
    }
}

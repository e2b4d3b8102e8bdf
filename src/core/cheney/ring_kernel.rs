//! The rule of rings and signals, for the proof.
//!
//! It has no branches and looks nothing up by a card, so that the proof, which every build runs,
//! can play eight hands in each instruction.

use super::hands::PLACES;
use super::rings::Rings;
use super::row::Row;

/// A card's number in its high byte, so that cards compare as the method compares them, and its
/// seat in the low byte.
pub type SeatedCard = i16;

/// A seat is a ring's number times this, plus the place in the ring. Rings are so far apart that
/// seats in different ones never seem near.
const RING_PITCH: i16 = 64;
/// The seats of cards in no ring start here, in the order of their signals.
const LONERS: i16 = 3 * RING_PITCH;
/// What decoding gives for a row that is no signal.
const NO_SEAT: i16 = -1;

/// Cards on the table. `lie` has a bit for each that is face down, and then for each that is sideways.
#[derive(Clone, Copy)]
struct PackedRow {
    cards: [SeatedCard; PLACES],
    lie: i16,
}

impl PackedRow {
    fn of(row: &Row, seated: impl Fn(u8) -> SeatedCard) -> Self {
        let mut packed = Self { cards: [0; PLACES], lie: 0 };
        for (place, placed) in row.0.iter().enumerate() {
            packed.cards[place] = seated(placed.card);
            packed.lie |= i16::from(!placed.is_up) << place;
            packed.lie |= i16::from(placed.is_sideways) << (PLACES + place);
        }
        packed
    }
}

/// The pack, in ascending order.
pub fn codes(method: &Rings) -> Vec<SeatedCard> {
    let rings = method.rings.iter().zip(0..);
    let in_rings = rings.flat_map(|(cards, ring)| cards.iter().copied().zip(ring * RING_PITCH..));
    let seats = itertools::sorted(in_rings.chain(method.loners().zip(LONERS..)));
    seats.map(|(card, seat)| SeatedCard::from(card) << 8 | seat).collect()
}

/// For hands of `N` and `S` signals: first one for each loner, and then one for each step.
#[derive(Clone, Copy)]
pub struct RingKernel<const N: usize, const S: usize> {
    ring_size: i16,
    loners: i16,
    /// Two bits a place: 0 for the anchor, and the others from the lowest.
    orders: [i16; S],
    lies: [i16; S],
    appearances: [i16; S],
}

#[inline(always)]
fn seat(card: SeatedCard) -> i16 {
    card & 0xff
}

#[inline(always)]
fn pick(condition: bool, yes: i16, no: i16) -> i16 {
    std::hint::select_unpredictable(condition, yes, no)
}

/// Ascending cards, with the gap closed where `card` was.
#[inline(always)]
fn without<const N: usize>(mut cards: [SeatedCard; N], card: SeatedCard) -> [SeatedCard; N] {
    for place in 0..N - 1 {
        cards[place] = pick(cards[place] < card, cards[place], cards[place + 1]);
    }
    cards
}

impl<const N: usize, const S: usize> RingKernel<N, S> {
    pub fn new(method: &Rings) -> Self {
        let ring_size = method.rings[0].len();
        let patterns: [PackedRow; S] =
            std::array::from_fn(|index| PackedRow::of(&method.signals[index].pattern, i16::from));
        Self {
            ring_size: ring_size as i16,
            loners: (S - ring_size / 2) as i16,
            orders: patterns
                .map(|pattern| pattern.cards.iter().rfold(0, |order, card| order << 2 | card)),
            lies: patterns.map(|pattern| pattern.lie),
            appearances: patterns.map(Self::appearance),
        }
    }

    /// All that a performer can see besides which cards are shown: how each lies and, where all
    /// are face up, the order of those after the anchor.
    #[inline(always)]
    fn appearance(PackedRow { cards, lie }: PackedRow) -> i16 {
        let descent = |earlier: usize, later: usize, bit: i16| {
            pick((later < N - 1) & (cards[earlier] > cards[later]), bit, 0)
        };
        lie | pick(
            lie & 15 == 0,
            descent(1, 2, 1 << 8) | descent(1, 3, 1 << 9) | descent(2, 3, 1 << 10),
            0,
        )
    }

    /// The seat that a signal means, counting from an anchor's.
    #[inline(always)]
    fn target(&self, anchor: SeatedCard, signal: i16) -> i16 {
        let onward = seat(anchor) + signal + 1 - self.loners;
        let wrapped =
            pick(onward & (RING_PITCH - 1) >= self.ring_size, onward - self.ring_size, onward);
        pick(
            signal < self.loners,
            LONERS + signal,
            pick(seat(anchor) < self.rings_end(), wrapped, NO_SEAT),
        )
    }

    #[inline(always)]
    fn rings_end(&self) -> i16 {
        (N as i16 - 1) * RING_PITCH
    }

    /// The row and the hidden card, for a hand in ascending order. It takes the first signal that
    /// will do, and then the lowest anchor.
    #[inline(always)]
    fn encode(&self, hand: [SeatedCard; N]) -> (PackedRow, SeatedCard) {
        let mut best = i16::MAX;
        for low in 0..N {
            let one = seat(hand[low]);
            let number = hand[low] >> 8;
            best = best.min(pick(one >= self.rings_end(), (one - LONERS) << 8 | number, i16::MAX));
            for &high in &hand[low + 1..] {
                let gap = seat(high) - one;
                let straight = gap.abs();
                let is_near = 2 * gap.abs() < self.ring_size;
                let steps = straight.min(self.ring_size - straight);
                let anchor = pick(is_near == (gap > 0), number, high >> 8);
                best = best.min(pick(
                    straight < self.ring_size,
                    (steps - 1 + self.loners) << 8 | anchor,
                    i16::MAX,
                ));
            }
        }
        let signal = best >> 8;
        let anchor =
            hand.iter().fold(0, |found, &card| pick(card >> 8 == best & 0xff, card, found));
        let target = self.target(anchor, signal);
        let hidden = hand.iter().fold(0, |found, &card| pick(seat(card) == target, card, found));
        let shown = without(hand, hidden);
        // A loner has no anchor, so the lowest card takes that number.
        let anchor = pick(signal < self.loners, shown[0], anchor);
        let others = without(shown, anchor);
        let (mut order, mut lie, mut cards) = (0, 0, [0; PLACES]);
        for index in 0..S {
            order = pick(signal == index as i16, self.orders[index], order);
            lie = pick(signal == index as i16, self.lies[index], lie);
        }
        for (place, card) in cards.iter_mut().enumerate().take(N - 1) {
            *card = (0..N - 2).fold(anchor, |card, other| {
                pick(order >> (2 * place) & 3 == other as i16 + 1, others[other], card)
            });
        }
        (PackedRow { cards, lie }, hidden)
    }

    /// Which signal a row is, or -1.
    #[inline(always)]
    fn signal(&self, row: PackedRow) -> i16 {
        let appearance = Self::appearance(row);
        (0..S).fold(-1, |found, index| {
            pick(self.appearances[index] == appearance, index as i16, found)
        })
    }

    /// The seat of the hidden card, or [`NO_SEAT`]. A card that is face down is never looked at.
    #[inline(always)]
    fn decode(&self, row: PackedRow) -> i16 {
        let anchor = (0..N - 1)
            .rfold(0, |found, place| pick(row.lie >> place & 1 == 0, row.cards[place], found));
        let signal = self.signal(row);
        pick(signal < 0, NO_SEAT, self.target(anchor, signal))
    }

    /// The row, the hidden card, and whether the performer names it.
    #[inline(always)]
    pub fn play(&self, hand: [SeatedCard; N]) -> ([SeatedCard; PLACES], SeatedCard, bool) {
        let (row, hidden) = self.encode(hand);
        let seen =
            std::array::from_fn(|place| pick(row.lie >> place & 1 == 0, row.cards[place], 0));
        (row.cards, hidden, self.decode(PackedRow { cards: seen, ..row }) == seat(hidden))
    }
}

#[cfg(test)]
mod tests {
    use super::super::methods::rings;
    use super::super::{Comparison, RingKind};
    use super::*;
    use crate::core::card::Suit;
    use crate::work::parallel;
    use itertools::Itertools;

    fn agrees_with_the_rule<const N: usize, const S: usize>(kind: RingKind, is_suit_first: bool) {
        let comparison = Comparison { suits: Suit::CHASED, is_suit_first, is_ace_high: true };
        let orders = [[2, 1, 0], [0, 2, 1], [1, 0, 2], [0, 1, 2], [2, 0, 1], [1, 2, 0]];
        let rule = rings(kind, comparison, orders);
        let kernel = RingKernel::<N, S>::new(&rule);
        let codes = codes(&rule);
        let seated = |card: u8| codes[usize::from(card)];
        parallel::map(codes.len(), |lowest| {
            for others in (lowest as u8 + 1..codes.len() as u8).combinations(N - 1) {
                let hand: [u8; N] = [&[lowest as u8], &others[..]].concat().try_into().unwrap();
                let play = rule.encode(&hand).unwrap();
                let expected = PackedRow::of(&play.row, seated);
                let (row, hidden) = kernel.encode(hand.map(seated));
                assert_eq!((row.cards, row.lie), (expected.cards, expected.lie), "{hand:?}");
                assert_eq!(hidden, seated(play.hidden));
                assert_eq!(kernel.decode(row), seat(seated(rule.decode(&play.row).unwrap())));
            }
        });
    }

    #[test]
    fn the_kernel_is_the_rule_on_every_hand() {
        agrees_with_the_rule::<5, 6>(RingKind::Hale, false);
        for is_suit_first in [false, true] {
            agrees_with_the_rule::<4, 9>(RingKind::FourCard, is_suit_first);
            agrees_with_the_rule::<3, 14>(RingKind::ThreeCard, is_suit_first);
        }
    }
}

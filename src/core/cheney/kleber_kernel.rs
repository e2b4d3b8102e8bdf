//! Kleber's rule with no branches and no tables, so that the proof can play many hands at once.

use super::hands::{PLACES, uses_the_hand};

const FACTORIAL: [u16; 5] = [1, 1, 2, 6, 24];

/// Takes the card at `place` out of the first `count`, and closes the gap.
#[inline(always)]
fn take<const N: usize>(cards: &mut [u8; N], count: usize, place: u8) -> u8 {
    let mut taken = cards[0];
    for index in 1..count {
        taken = if place == index as u8 { cards[index] } else { taken };
        cards[index - 1] = if place < index as u8 { cards[index] } else { cards[index - 1] };
    }
    taken
}

/// Lays the first `N - 1` of these ascending cards in the order of this number, counting orders as
/// a dictionary would.
#[inline(always)]
pub fn arrange<const N: usize>(mut cards: [u8; N], order: u16) -> [u8; PLACES] {
    let mut row = [0; PLACES];
    #[expect(clippy::needless_range_loop, reason = "with an iterator, the proof is not vectorised")]
    for place in 0..N - 1 {
        let left = N - 1 - place;
        row[place] = take(&mut cards, left, (order / FACTORIAL[left - 1] % left as u16) as u8);
    }
    row
}

/// The row and the hidden card.
#[inline(always)]
pub fn encode<const N: usize>(mut hand: [u8; N]) -> ([u8; PLACES], u8) {
    let sum: u16 = hand.iter().map(|&card| u16::from(card)).sum();
    let place = sum % N as u16;
    let hidden = take(&mut hand, N, place as u8);
    (arrange(hand, (u16::from(hidden) - place) / N as u16), hidden)
}

#[inline(always)]
pub fn decode<const N: usize>(row: [u8; PLACES]) -> u8 {
    let mut sorted = row;
    let mut sum: u16 = 0;
    let mut order: u16 = 0;
    for place in 0..N - 1 {
        sum += u16::from(row[place]);
        for later in place + 1..N - 1 {
            order += u16::from(row[later] < row[place]) * FACTORIAL[N - 2 - place];
            (sorted[place], sorted[later]) =
                (sorted[place].min(sorted[later]), sorted[place].max(sorted[later]));
        }
    }
    let shortfall = (N as u16 - sum % N as u16) % N as u16;
    let start = N as u16 * order + shortfall;
    sorted[..N - 1].iter().fold(start as u8, |hidden, &card| hidden + u8::from(card <= hidden))
}

/// Whether the trick works for this hand.
#[inline(always)]
pub fn play<const N: usize>(hand: [u8; N]) -> bool {
    let (row, hidden) = encode(hand);
    (decode::<N>(row) == hidden) & uses_the_hand(hand, row, hidden)
}

#[cfg(test)]
mod tests {
    use super::super::kleber::{Kleber, largest_deck};
    use super::*;
    use crate::work::parallel;
    use itertools::Itertools;

    fn agrees_with_the_rule<const N: usize>(pack: &[u8]) {
        let rule = Kleber::new(N, largest_deck(N));
        parallel::map(pack.len(), |lowest| {
            for others in pack[lowest + 1..].iter().copied().combinations(N - 1) {
                let hand: [u8; N] = [&[pack[lowest]], &others[..]].concat().try_into().unwrap();
                let expected = rule.encode(&hand).play;
                let (row, hidden) = encode(hand);
                assert!(expected.row.visible().eq(row.into_iter().take(N - 1)), "{hand:?}");
                assert_eq!(expected.hidden, hidden);
                assert_eq!(rule.decode(&expected.row).unwrap().hidden, decode::<N>(row));
            }
        });
    }

    fn whole_pack(hand_size: usize) -> Vec<u8> {
        (0..largest_deck(hand_size) as u8).collect()
    }

    #[test]
    fn the_kernel_is_the_rule() {
        agrees_with_the_rule::<2>(&whole_pack(2));
        agrees_with_the_rule::<3>(&whole_pack(3));
        agrees_with_the_rule::<4>(&whole_pack(4));
        agrees_with_the_rule::<5>(&whole_pack(5).into_iter().step_by(3).collect_vec());
    }

    #[test]
    #[ignore = "it takes minutes; .ci/run asks for it"]
    fn the_kernel_is_the_rule_on_every_hand_of_124_cards() {
        agrees_with_the_rule::<5>(&whole_pack(5));
    }
}

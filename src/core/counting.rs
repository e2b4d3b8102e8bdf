//! Small facts about collections.

use std::collections::HashMap;
use std::hash::Hash;

/// The number of ways to take `size` of `cards`.
pub fn binomial(cards: usize, size: usize) -> u64 {
    (0..size as u64)
        .fold(1, |ways, taken| ways * (cards as u64).saturating_sub(taken) / (taken + 1))
}

/// The places of the first item that comes a second time, and of that second time.
pub fn first_repeat<T: Hash + Eq>(items: impl IntoIterator<Item = T>) -> Option<(usize, usize)> {
    let mut seen = HashMap::new();
    items.into_iter().enumerate().find_map(|(place, item)| Some((seen.insert(item, place)?, place)))
}

/// Whether the two hold the same items, in any order.
pub fn are_same_items<T: Ord>(
    these: impl IntoIterator<Item = T>,
    those: impl IntoIterator<Item = T>,
) -> bool {
    itertools::sorted(these).eq(itertools::sorted(those))
}

/// So many items from `start` on, going round past the end.
pub fn round_from<T: Copy>(circle: &[T], start: usize, count: usize) -> Vec<T> {
    (start..start + count).map(|place| circle[place % circle.len()]).collect()
}

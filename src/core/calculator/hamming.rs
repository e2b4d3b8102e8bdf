//! The check cards that catch one lie.
//!
//! Each card bears a set of badges. A check card has one; a key card has two or more. Over the
//! cards that truly show a number every badge comes an even number of times, so the badges that
//! come out odd are those of the card that was lied about.

/// Five are enough for 26 keys.
pub const BADGES: [char; 5] = ['●', '■', '▲', '♥', '♣'];

/// How many check cards so many key cards need.
pub fn check_count(keys: usize) -> usize {
    (2..).find(|&checks| (1 << checks) > keys + checks).unwrap_or_default()
}

/// The badges of each key card, as bits. Small sets come first, since they are quick to count.
pub fn key_badges(keys: usize) -> Vec<u32> {
    let mut sets: Vec<u32> =
        (1u32..1 << check_count(keys)).filter(|set| set.count_ones() > 1).collect();
    sets.sort_by_key(|set| set.count_ones());
    sets.truncate(keys);
    sets
}

pub fn written(set: u32) -> String {
    BADGES
        .iter()
        .enumerate()
        .filter(|(bit, _)| set >> bit & 1 == 1)
        .map(|(_, badge)| badge)
        .collect()
}

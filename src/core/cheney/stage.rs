//! Hale's presentation, in which a computer is the assistant and deals all five cards face down.

use crate::core::card::Card;

/// Where the hidden card lies, from 0 at the left: fourth at first, and then by the rank of the
/// card that was hidden last.
pub fn hidden_place(last_hidden: Option<Card>) -> usize {
    last_hidden.map_or(3, |card| usize::from(card.rank - 1) % 5)
}

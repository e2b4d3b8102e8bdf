//! Hale's presentation, in which a computer is the assistant and deals all five cards face down.

use crate::core::card::Card;
use crate::core::{Clue, Trick};
use crate::error::Result;

/// What the performer must know, besides the cheat sheet.
pub const STAGE_RULE: &str = "In the first round the hidden card is fourth from the left. After that its place is the \
    rank of the last hidden card, less 5 until it is from 1 to 5: after a queen (12) it is second. Turn up the other \
    four in any order, and read them from the left as the cheat sheet says.";

/// The hand from left to right, and which of its cards is the hidden one.
pub fn deal(
    trick: &dyn Trick,
    hand: &Clue,
    last_hidden: Option<Card>,
) -> Result<(Vec<String>, String)> {
    let answer = trick.encode(hand)?;
    let mut row = Clue::new(&answer.text).words;
    let hidden = answer
        .note
        .iter()
        .flat_map(|note| note.split(' '))
        .next_back()
        .unwrap_or_default()
        .to_owned();
    let place = last_hidden.map_or(3, |card| usize::from(card.rank - 1) % 5);
    row.insert(place.min(row.len()), hidden.clone());
    Ok((row, hidden))
}

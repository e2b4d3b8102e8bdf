//! A pile of real cards, to follow a sheet's handling move by move.

use std::collections::VecDeque;

/// From the top.
pub struct Pile(VecDeque<String>);

impl Pile {
    /// Each on the one before.
    pub fn dropped_face_up(cards: impl IntoIterator<Item = String>) -> Self {
        let mut pile = VecDeque::new();
        cards.into_iter().for_each(|card| pile.push_front(card));
        Self(pile)
    }

    pub fn turned_over(self) -> Self {
        Self(self.0.into_iter().rev().collect())
    }

    /// Lifts so many off, and puts the rest on top of them.
    pub fn cut(&mut self, lifted: usize) {
        self.0.rotate_left(lifted);
    }

    pub fn take(&mut self, count: usize) -> Vec<String> {
        self.0.drain(..count).collect()
    }

    pub fn bottom(&self) -> &str {
        self.0.back().unwrap()
    }

    pub fn put_under(&mut self, card: String) {
        self.0.push_back(card);
    }
}

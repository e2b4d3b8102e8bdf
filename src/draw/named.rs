//! A line of text that holds the name of whoever a copy is for.

use super::{Align, Text};

/// It is laid out for the widest of several names, and closed up round each of the others.
#[derive(Clone)]
pub struct NamedLine {
    /// Each with where it starts.
    pub pieces: Vec<(f64, Text)>,
    pub align: Align,
}

impl NamedLine {
    /// The pieces as they are for the name at this place in [`Shaped::each_name`](super::Shaped::each_name).
    pub(super) fn for_name(&self, name: usize) -> impl Iterator<Item = (f64, Text)> {
        let own = move |text: &Text| match text.shaped.each_name.get(name) {
            Some(shaped) => Text { shaped: shaped.clone(), ..*text },
            None => text.clone(),
        };
        let slack: f64 =
            self.pieces.iter().map(|(_, text)| text.advance() - own(text).advance()).sum();
        let mut shift = slack * self.align.share();
        self.pieces.iter().map(move |(x, text)| {
            let piece = (x + shift, own(text));
            shift -= text.advance() - piece.1.advance();
            piece
        })
    }
}

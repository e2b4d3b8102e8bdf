//! Cards that each show a selection of numbers, words or pictures.

use crate::core::seeded;
use rand::seq::SliceRandom;

pub struct GridDeck {
    /// Everything that any card shows.
    pub labels: Vec<Label>,
    pub cards: Vec<GridCard>,
    /// Rows and columns; `None` leaves them to layout.
    pub grid: Option<(usize, usize)>,
    pub question: String,
    /// The seed, if the order differs from copy to copy.
    pub shuffle: Option<u64>,
    pub windows: Option<Windows>,
}

#[derive(Clone)]
pub struct Label {
    pub text: String,
    pub picture: Option<String>,
    pub mark: Mark,
    /// A word is set with its mark before it; a number is set inside its mark.
    pub is_word: bool,
}

/// What a label tells the performer besides being there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    Plain,
    Subtract,
    /// From 1 to 4.
    Digit(u8),
}

impl Mark {
    /// The mark as a character, for a line of text.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Subtract => "○",
            Self::Digit(digit) => ["●", "■", "◆", "▲"][usize::from(digit) - 1],
        }
    }
}

#[derive(Default)]
pub struct GridCard {
    pub name: String,
    /// Places in [`GridDeck::labels`], from the top left.
    pub labels: Vec<u32>,
    /// The key, where it is a discreet mark and not the first label.
    pub key_mark: Option<String>,
    pub letter: Option<String>,
    /// Small signs that pass for ornament.
    pub badges: String,
    /// The cells of the window field that are cut out.
    pub holes: Vec<usize>,
}

/// A field of cells, numbered row by row, that is the same when a card is turned round.
pub struct Windows {
    pub rows: usize,
    pub columns: usize,
    /// The label that the base card shows in each cell.
    pub base: Vec<Option<u32>>,
    pub yes: String,
    pub no: String,
}

impl Windows {
    /// Whether a card has a hole over this cell of the base, lying upright or turned round.
    pub fn is_open(&self, card: &GridCard, upright: bool, cell: usize) -> bool {
        card.holes.binary_search(&if upright { cell } else { self.base.len() - 1 - cell }).is_ok()
    }
}

impl GridDeck {
    /// A card's labels in the order in which this copy prints them.
    pub fn printed(&self, copy: usize, card: usize) -> Vec<u32> {
        let mut labels = self.cards[card].labels.clone();
        if let Some(seed) = self.shuffle {
            let pinned = usize::from(self.cards[card].key_mark.is_none());
            labels[pinned..].shuffle(&mut seeded(seed, (copy * self.cards.len() + card) as u64));
        }
        labels
    }
}

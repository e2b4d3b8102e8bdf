//! Cards that each show a selection of numbers, words or pictures.

use crate::core::card::Suit;
use crate::core::ornament::Ornament;
use crate::words::Rich;
use std::sync::Arc;

/// For a copy and a card, the places in [`GridCards::labels`] of what it shows, from the top left.
pub type Order = Arc<dyn Fn(usize, usize) -> Vec<u32> + Send + Sync>;

#[derive(Clone)]
pub struct GridCards {
    pub title: Rich,
    pub question: Rich,
    /// Everything that any card shows.
    pub labels: Vec<Label>,
    /// Whether the labels are names, and not numbers.
    pub are_names: bool,
    pub cards: Vec<GridCard>,
    pub order: Order,
    /// The most labels on one card.
    pub fullest: usize,
    /// How many copies there are, if they differ, and so each needs its own letters.
    pub lettered_copies: Option<usize>,
    pub windows: Option<Windows>,
}

#[derive(Clone)]
pub struct Label {
    pub text: Rich,
    pub picture: Option<String>,
    pub surround: Option<Surround>,
    /// Given if it is a playing card, whose index is `text`.
    pub suit: Option<Suit>,
}

/// What is drawn round a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Surround {
    Ring,
    Circle,
    Square,
    Diamond,
    Triangle,
}

#[derive(Clone)]
pub struct GridCard {
    /// In the build's report.
    pub name: String,
    /// A discreet number at the foot.
    pub key_mark: Option<Rich>,
    /// A key that passes for decoration, on the face or on the back.
    pub ornament: Option<Ornament>,
    pub back_ornament: Option<Ornament>,
    pub letter: Option<Rich>,
    /// For a liar, a place for each kind of badge, with its sign if this card has it.
    pub badges: Vec<Option<Rich>>,
    /// The cells of the window field that are cut out, in ascending order.
    pub holes: Vec<usize>,
}

/// A field of cells, numbered row by row, that is the same when a card is turned round.
#[derive(Clone)]
pub struct Windows {
    pub rows: usize,
    pub columns: usize,
    /// The label that the base card shows in each cell.
    pub base: Vec<Option<u32>>,
    pub yes: Rich,
    pub no: Rich,
    /// At the foot of the base card.
    pub base_label: Rich,
}

//! The kinds of thing that a part can be.

use super::block::Block;
use super::grid::GridCards;
use super::part::Part;
use crate::core::card::Face;
use crate::words::{Notation, Rich};

pub struct Document {
    pub part: Part,
    pub content: Content,
}

pub enum Content {
    Grids(GridCards),
    Faces(Vec<CardFace>),
    Panels(Vec<Panel>),
    Handouts(Vec<Handout>),
    /// A circle with places for this many cards.
    Mat(usize),
    Package(Package),
}

impl Content {
    /// How many cards it is, before any overflow.
    pub fn card_count(&self) -> usize {
        match self {
            Self::Grids(grids) => grids.cards.len() + usize::from(grids.windows.is_some()),
            Self::Faces(faces) => faces.len(),
            Self::Panels(panels) => panels.len(),
            Self::Handouts(_) | Self::Mat(_) | Self::Package(_) => 0,
        }
    }
}

pub struct CardFace {
    pub face: Face,
    /// What stands in its corners.
    pub index: Rich,
    /// In the build's report, where it is the same in any language.
    pub name: String,
}

impl CardFace {
    pub fn new(face: Face, notation: &Notation) -> Self {
        let index = match face {
            Face::Playing(card) => notation.rank(card.rank),
            Face::Numbered(number) => Rich::number(number),
        };
        Self { face, index, name: Notation::english().face(face).typed() }
    }
}

/// A card of words and tables. One that overflows goes on to further cards.
pub struct Panel {
    /// In the build's report.
    pub name: String,
    pub title: Rich,
    pub blocks: Vec<Block>,
    pub footer: Rich,
}

/// A page of words, tables and diagrams.
pub struct Handout {
    pub title: Rich,
    pub subtitle: Rich,
    pub blocks: Vec<Block>,
    /// What was proved.
    pub checked: Rich,
    pub credit: Rich,
    /// Whether it must not look like one of the deck's pages.
    pub is_disguised: bool,
}

/// A box or an envelope.
pub struct Package {
    pub title: Rich,
    /// Cards that it must hold, though this build does not print them.
    pub other_cards: usize,
}

/// The words of the printer test sheet.
pub struct TestSheet {
    pub front: Vec<Block>,
    pub back: Vec<Block>,
    /// Beside the two sets of bars.
    pub across: Rich,
    pub down: Rich,
    /// Beside the two scales of the grid.
    pub rightwards: Rich,
    pub downwards: Rich,
}

//! What a trick says, with no lengths, fonts or colours: the input of layout.

mod block;
mod grid;
pub mod markup;

pub use block::{Block, Circle, CircleLabel, Hand, Mini, MiniFace, Table};
pub use grid::{GridCard, GridDeck, Label, Mark, Windows};

use super::card::Card;
use std::sync::Arc;

pub enum Content {
    Grids(Arc<GridDeck>),
    Faces(Vec<Face>),
    Panels(Vec<Panel>),
    Sheets(Vec<Sheet>),
    /// A circle with places for this many cards.
    Mat(usize),
}

impl Content {
    /// How many cards it is, before any overflow.
    pub fn card_count(&self) -> usize {
        match self {
            Self::Grids(deck) => deck.cards.len() + usize::from(deck.windows.is_some()),
            Self::Faces(faces) => faces.len(),
            Self::Panels(panels) => panels.len(),
            Self::Sheets(_) | Self::Mat(_) => 0,
        }
    }
}

pub enum Face {
    Playing { card: Card, index: String },
    Numbered(i32),
}

/// A card of words and tables. One that overflows goes on to further cards.
pub struct Panel {
    pub name: String,
    pub title: String,
    pub blocks: Vec<Block>,
    pub footer: String,
}

/// A page of words, tables and diagrams.
pub struct Sheet {
    pub subtitle: String,
    pub blocks: Vec<Block>,
    pub credit: String,
    /// A heading of its own, for a sheet that must not bear the deck's title or its proof.
    pub disguise: Option<String>,
}

impl Sheet {
    pub fn new(subtitle: impl Into<String>, blocks: Vec<Block>, credit: impl Into<String>) -> Self {
        Self { subtitle: subtitle.into(), blocks, credit: credit.into(), disguise: None }
    }
}

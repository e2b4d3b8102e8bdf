//! What layout hands to imposition: finished drawings, with no word of what is on them.

use crate::document::{Part, Spot};
use crate::draw::{Cuts, Frame, Rect, Size, Symbol};
use std::sync::Arc;

pub struct Pieces {
    /// One copy's cards, in order.
    pub cards: Vec<CardPiece>,
    pub pages: Vec<PagePiece>,
    pub warnings: Vec<String>,
}

/// Draws what differs on a card in this copy, counted from 0.
pub type Variation = Box<dyn Fn(usize, &mut Frame) + Send + Sync>;

/// The places on a card's first copy that a picture may point to.
pub type Spots = Vec<(Spot, Rect)>;

/// The origin is the top left of the trim. Artwork may run past it, into the bleed.
pub struct CardPiece {
    pub part: Part,
    pub name: String,
    /// Its place within its part, from 1.
    pub index: usize,
    pub size: Size,
    pub front: Arc<Symbol>,
    pub variation: Option<Variation>,
    pub back: Option<Arc<Symbol>>,
    pub holes: Cuts,
    pub(super) spots: Spots,
}

impl CardPiece {
    /// The same card once more, as it is in every copy.
    pub fn again(&self, index: usize) -> Self {
        Self {
            index,
            name: self.name.clone(),
            front: self.front.clone(),
            variation: None,
            back: self.back.clone(),
            holes: self.holes.clone(),
            spots: Vec::new(),
            ..*self
        }
    }

    pub fn face(&self, copy: usize) -> Frame {
        let mut frame = Frame::from(&self.front);
        if let Some(vary) = &self.variation {
            vary(copy, &mut frame);
        }
        frame
    }
}

/// A page-size part.
pub struct PagePiece {
    pub part: Part,
    pub size: Size,
    pub frame: Frame,
    pub placing: Placing,
}

pub enum Placing {
    /// Already the size of the paper.
    Page,
    /// Printed at true size, over as many sheets as it needs.
    Poster,
    /// Not for paper, but a picture of its own.
    Screen,
    /// Cut out of one sheet, once for each copy.
    Net(Cuts),
}

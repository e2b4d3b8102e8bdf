//! What layout hands to imposition: finished drawings, with no word of what is on them.

use crate::document::{Part, Spot};
use crate::draw::{Cuts, Frame, Rect, Size, Symbol};
use std::sync::Arc;

pub struct Pieces {
    pub kits: Kits,
    pub pages: Vec<PagePiece>,
    pub booklet: Option<Leaves>,
    pub warnings: Vec<String>,
}

/// What each copy gets. Copies differ only in what is drawn on their pieces.
pub struct Kits {
    /// Never none.
    pub(super) kits: Vec<Kit>,
    /// For each copy, its kit and its name's place there. Empty if the copies have no names.
    pub(super) by_copy: Vec<(usize, usize)>,
    /// Whether any piece has its guest's name on it.
    pub are_named: bool,
}

#[derive(Default)]
pub struct Kit {
    /// In order.
    pub cards: Vec<CardPiece>,
    pub nets: Vec<NetPiece>,
}

/// All that a piece needs to know of the copy that it is drawn for.
#[derive(Clone, Copy, Default)]
pub struct Owner {
    /// From 0.
    pub copy: usize,
    name: usize,
}

impl Kits {
    pub fn of(&self, copy: usize) -> (&Kit, Owner) {
        let (kit, name) = self.by_copy.get(copy).copied().unwrap_or_default();
        (&self.kits[kit], Owner { copy, name })
    }

    pub fn first(&self) -> &Kit {
        self.of(0).0
    }
}

/// Draws what a shuffle changes on a piece in this copy, counted from 0.
pub type Variation = Arc<dyn Fn(usize, &mut Frame) + Send + Sync>;

fn drawn(art: &Arc<Symbol>, variation: Option<&Variation>, owner: Owner) -> Frame {
    let mut frame = art.for_name(owner.name);
    if let Some(vary) = variation {
        vary(owner.copy, &mut frame);
    }
    frame
}

/// The places on a card's first copy that a picture may point to.
pub type Spots = Vec<(Spot, Rect)>;

/// The origin is the top left of the trim. Artwork may run past it, into the bleed.
#[derive(Clone)]
pub struct CardPiece {
    pub part: Part,
    /// From 0; none if it belongs to the whole deck.
    pub act: Option<usize>,
    pub name: String,
    /// Its place within its part and its act, from 1.
    pub index: usize,
    pub size: Size,
    pub front: Arc<Symbol>,
    pub(super) variation: Option<Variation>,
    pub back: Option<Arc<Symbol>>,
    pub holes: Cuts,
    pub(super) spots: Spots,
}

impl CardPiece {
    /// The same card once more, at this place in its part.
    pub fn again(&self, index: usize) -> Self {
        Self { index, ..self.clone() }
    }

    pub fn face(&self, owner: Owner) -> Frame {
        drawn(&self.front, self.variation.as_ref(), owner)
    }

    pub fn reverse(&self, owner: Owner) -> Option<Frame> {
        Some(drawn(self.back.as_ref()?, None, owner))
    }
}

/// Something that is cut out of one sheet of paper, once for each copy.
pub struct NetPiece {
    pub part: Part,
    /// Its bounds are its size.
    pub art: Arc<Symbol>,
    pub(super) variation: Option<Variation>,
    pub cuts: Cuts,
}

impl NetPiece {
    pub fn draw(&self, owner: Owner) -> Frame {
        drawn(&self.art, self.variation.as_ref(), owner)
    }
}

/// A page-size part.
pub struct PagePiece {
    pub part: Part,
    pub size: Size,
    pub frame: Frame,
    pub placing: Placing,
}

#[derive(PartialEq)]
pub enum Placing {
    /// Already the size of the paper.
    Page,
    /// Printed at true size, over as many sheets as it needs.
    Poster,
    /// Not for paper, but a picture of its own.
    Screen,
}

/// A booklet's pages, in the order in which they are read. There is a multiple of four.
pub struct Leaves {
    pub size: Size,
    pub pages: Vec<Frame>,
    /// Each title, with its page from 0.
    pub bookmarks: Vec<(String, usize)>,
}

//! The kinds of thing that a part can be.

use super::block::Block;
use super::grid::GridCards;
use super::handout::Handout;
use super::part::Part;
use crate::core::card::Face;
use crate::words::{Notation, Rich};

pub struct Document {
    pub part: Part,
    /// From 0. What belongs to a whole show looks like its first act.
    pub act: usize,
    pub content: Content,
}

pub enum Content {
    Grids(GridCards),
    Faces(Vec<CardFace>),
    Flashcards(Flashcards),
    Instructions(Panel),
    /// One for each role.
    Cribs(Vec<Panel>),
    /// For each act, its cribs: as one piece to fold, or for a screen.
    Wallet(Vec<Vec<Panel>>),
    PhoneCrib(Vec<Vec<Panel>>),
    Contact(Contact),
    Slip(Slip),
    Booklet(Booklet),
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
            Self::Flashcards(own) => own.cards.len(),
            Self::Instructions(_) | Self::Contact(_) => 1,
            Self::Cribs(panels) => panels.len(),
            _ => 0,
        }
    }
}

#[derive(Clone)]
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
    /// If they cannot share a card, each starts a new one.
    pub sections: Vec<Vec<Block>>,
    pub footer: Rich,
}

impl Panel {
    /// The likeliest cause of an overflow.
    pub fn longest_text(&self) -> &Rich {
        let texts = self.sections.iter().flatten().flat_map(|block| match block {
            Block::Paragraph(text) => vec![text],
            Block::Steps(steps) => steps.iter().collect(),
            Block::Table(table) => table.rows.iter().flatten().collect(),
            _ => Vec::new(),
        });
        texts.max_by_key(|text| text.length()).unwrap_or(&self.title)
    }
}

pub struct Contact {
    /// The first is the largest.
    pub lines: Vec<Rich>,
    pub qr: Option<Rich>,
}

pub struct Slip {
    pub grids: GridCards,
    pub invitation: Rich,
    /// On the line along which the secret is folded back.
    pub fold_note: Rich,
    pub secret: Panel,
}

pub struct Booklet {
    pub title: Rich,
    pub tagline: Rich,
    /// For each act, its cheat sheets.
    pub chapters: Vec<Vec<Handout>>,
    /// None for one trick, which needs no running order.
    pub order_heading: Option<Rich>,
    /// Over the pages that make the number up.
    pub notes_heading: Rich,
    /// On the back.
    pub contact: Vec<Rich>,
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

pub struct Flashcards {
    /// Above each position, which also tells a 6 from a 9.
    pub caption: Rich,
    /// Each face, and the position for its back.
    pub cards: Vec<(CardFace, Rich)>,
}

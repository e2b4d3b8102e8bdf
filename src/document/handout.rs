//! Pages of words, tables and pictures.

use super::block::Block;
use super::figure::{Prop, Scene};
use super::grid::GridCards;
use crate::words::Rich;

pub struct Handout {
    pub title: Rich,
    pub subtitle: Rich,
    pub body: Body,
    /// What was proved.
    pub checked: Rich,
    pub credit: Rich,
    /// Whether it must not look like one of the deck's pages.
    pub is_disguised: bool,
}

impl Handout {
    pub fn trick_sheet(&self) -> Option<&TrickSheet> {
        match &self.body {
            Body::Trick(sheet) => Some(sheet),
            Body::Blocks(_) => None,
        }
    }
}

pub enum Body {
    Blocks(Vec<Block>),
    Trick(Box<TrickSheet>),
}

/// How to perform a trick, in the order in which a newcomer asks.
pub struct TrickSheet {
    /// How hard, how long, for how many and with what.
    pub facts: Rich,
    /// Fanned beside the title.
    pub emblem: Vec<Prop>,
    pub scenes: [Scene; 3],
    pub secret: Block,
    pub preparation: Vec<Block>,
    pub routine: Vec<Block>,
    /// What is looked up during the routine, if anything.
    pub lookup: Vec<Block>,
    /// Short sections, side by side.
    pub afterwards: Vec<Vec<Block>>,
    /// The cards that it pictures, if it is a calculator's.
    pub grids: Option<GridCards>,
}

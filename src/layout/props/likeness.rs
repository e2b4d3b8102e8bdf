//! One side of one card, and how it is drawn in a picture.

use crate::document::Spot;
use crate::draw::{Affine, BezPath, Color, Frame, Item, Rect, Size, Symbol, path};
use crate::layout::pieces::{CardPiece, Owner, Spots};
use std::sync::Arc;

/// In points: a card that is narrower than this in a picture is drawn as its sketch.
const LEAST_DETAILED: f64 = 36.0;
const EDGE_LINE: f64 = 0.45;
const EDGE: Color = Color::grey(110);
/// Of the card's shorter side.
const CORNER: f64 = 0.055;

#[derive(Clone)]
pub struct Likeness {
    pub size: Size,
    pub art: Arc<Symbol>,
    /// The same card with no fine detail.
    pub sketch: Option<Arc<Symbol>>,
    pub holes: Vec<BezPath>,
    pub spots: Spots,
}

impl Likeness {
    pub fn of(card: &CardPiece, owner: Owner) -> Self {
        let art = card.face(owner).into_symbol(card.front.bounds);
        let holes = card.holes.outlines.clone();
        Self { size: card.size, art, sketch: None, holes, spots: card.spots.clone() }
    }

    pub fn spot(&self, spot: Spot) -> Option<Rect> {
        self.spots.iter().find(|(known, _)| *known == spot).map(|&(_, area)| area)
    }

    /// `place` takes the card, at its true size, to where it lies in the picture. One that is partly
    /// covered shows its corner, which a sketch lacks.
    pub fn draw(&self, frame: &mut Frame, place: Affine, is_covered: bool) {
        let width = self.size.min_side() * place.determinant().abs().sqrt();
        let is_sketched = width < LEAST_DETAILED && !is_covered;
        let art = self.sketch.as_ref().filter(|_| is_sketched).unwrap_or(&self.art);
        let mut outline = path::rounded(self.size.to_rect(), CORNER * self.size.min_side());
        outline.extend(self.holes.iter().flat_map(BezPath::reverse_subpaths));
        let mut picture = Frame::default();
        picture.clipped(place, outline.clone(), art.into());
        frame.fill(place * &outline, Color::WHITE);
        frame.push(Item::Illustration(picture));
        frame.stroke(place * outline, EDGE, EDGE_LINE);
    }
}

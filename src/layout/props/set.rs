//! Every card that a sheet's pictures show, each drawn once.

use super::likeness::Likeness;
use crate::document::{GridCards, Prop, PropFace, Spot, TrickSheet};
use crate::draw::{Color, Frame, Size};
use crate::layout::cards::canvas::CardCanvas;
use crate::layout::cards::{back, playing, sketch};
use crate::layout::pieces::{CardPiece, Owner};
use crate::layout::stock::Stock;
use std::collections::HashMap;

pub struct Props {
    /// By their names.
    faces: HashMap<String, Likeness>,
    back: Likeness,
    grids: Vec<Likeness>,
    grid_backs: Vec<Likeness>,
    /// Of a ring round a spot.
    pub(super) highlight: Color,
}

impl Props {
    /// `grid_cards` are the sheet's calculator's, if it has one.
    pub fn new(
        sheet: &TrickSheet,
        (grid_cards, owner): (&[&CardPiece], Owner),
        canvas: CardCanvas,
        pale_canvas: CardCanvas,
        stock: &Stock,
    ) -> Self {
        let in_scenes = sheet.scenes.iter().flat_map(|scene| &scene.groups);
        let mut faces = HashMap::new();
        for prop in in_scenes.flat_map(|group| &group.props).chain(&sheet.emblem) {
            if let PropFace::Face(face) = &prop.face {
                faces.entry(face.name.clone()).or_insert_with(|| {
                    let canvas = pale_canvas.portrait();
                    let sketched = blank(canvas, sketch::face(canvas, face));
                    // On a card too small for its design, the sketch will do.
                    match playing::lay_out(canvas, std::slice::from_ref(face)) {
                        Ok(card) => {
                            Likeness { sketch: Some(sketched.art), ..Likeness::of(&card[0], owner) }
                        }
                        Err(_) => sketched,
                    }
                });
            }
        }
        let size: Size = grid_cards.first().map_or(canvas.portrait().size, |card| card.size);
        let canvas = CardCanvas { size, ..canvas };
        let back = back_of(canvas, stock);
        Self {
            faces,
            grids: grid_cards.iter().map(|card| Likeness::of(card, owner)).collect(),
            grid_backs: sheet.grids.iter().flat_map(|grids| keyed(canvas, &back, grids)).collect(),
            back,
            highlight: pale_canvas.designer.theme.red,
        }
    }

    /// A card that cannot be drawn is shown face down.
    pub(super) fn likeness(&self, prop: &Prop) -> &Likeness {
        let own = match &prop.face {
            PropFace::Face(face) => self.faces.get(&face.name),
            PropFace::Grid(card) => self.grids.get(*card),
            PropFace::GridBack(card) => self.grid_backs.get(*card),
            PropFace::Back => None,
        };
        own.unwrap_or(&self.back)
    }

    /// The scale at which a card's longer side is this long.
    pub fn scale_for(&self, length: f64) -> f64 {
        length / self.back.size.max_side()
    }
}

fn blank(canvas: CardCanvas, frame: Frame) -> Likeness {
    let art = frame.into_symbol(canvas.size.to_rect());
    Likeness { size: canvas.size, art, sketch: None, holes: Vec::new(), spots: Vec::new() }
}

/// The user's picture and words are shown only if they are printed.
fn back_of(canvas: CardCanvas, stock: &Stock) -> Likeness {
    let picture = stock.look.back.as_ref().filter(|_| stock.has_backs);
    let text = stock.back_text.filter(|_| stock.has_backs);
    let canvas = CardCanvas { logo: canvas.logo.filter(|_| stock.has_backs), ..canvas };
    let sketched = blank(canvas, sketch::back(canvas));
    match back::compose(canvas, picture, text, &mut Vec::new()) {
        Ok(frame) => {
            Likeness { sketch: picture.is_none().then_some(sketched.art), ..blank(canvas, frame) }
        }
        Err(_) => sketched,
    }
}

fn keyed(canvas: CardCanvas, plain: &Likeness, grids: &GridCards) -> Vec<Likeness> {
    let with_key = |key| {
        let mut frame = Frame::from(&plain.art);
        frame.place((0.0, 0.0), back::key_plaques(canvas, Some(key)));
        Likeness {
            spots: vec![(Spot::Key, back::key_rows(canvas).right_row())],
            ..blank(canvas, frame)
        }
    };
    grids.cards.iter().filter_map(|card| card.back_ornament).map(with_key).collect()
}

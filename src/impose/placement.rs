//! One side of one card on a page, and where its other side must be.

use crate::config::Sides;
use crate::draw::{Affine, Frame, Rect, Size};
use crate::input::choices;
use crate::layout::{CardPiece, Owner};

choices! {
    /// A side of a card, or of a sheet.
    Side {
        /// The face.
        Front = "front",
        /// The reverse.
        Back = "back",
    }
}

/// One side of one card, as it lies on a page.
pub struct Placement<'a> {
    pub card: &'a CardPiece,
    pub owner: Owner,
    /// Whether it repeats a card, only to fill out a sheet.
    pub is_spare: bool,
    pub side: Side,
    pub trim: Rect,
    /// Clockwise, in degrees.
    pub rotation: u16,
    /// How far its artwork may run.
    pub(super) reach: Rect,
}

/// The line about which paper is turned over or folded.
#[derive(Clone, Copy)]
pub enum Axis {
    Upright(f64),
    Level(f64),
}

impl Axis {
    /// How a duplex printer turns this page over.
    pub fn of_flip(page: Size, sides: Sides) -> Self {
        let is_portrait = page.width <= page.height;
        if is_portrait == (sides != Sides::ShortEdge) {
            Self::Upright(page.width / 2.0)
        } else {
            Self::Level(page.height / 2.0)
        }
    }

    fn mirror(self, rect: Rect) -> Rect {
        match self {
            Self::Upright(x) => Rect::new(2.0 * x - rect.x1, rect.y0, 2.0 * x - rect.x0, rect.y1),
            Self::Level(y) => Rect::new(rect.x0, 2.0 * y - rect.y1, rect.x1, 2.0 * y - rect.y0),
        }
    }
}

impl Placement<'_> {
    /// The back that lies behind this front, with its top at the same edge of the card.
    pub(super) fn behind(&self, axis: Axis) -> Self {
        let rotation = match axis {
            Axis::Upright(_) => (360 - self.rotation) % 360,
            Axis::Level(_) => (540 - self.rotation) % 360,
        };
        Self {
            side: Side::Back,
            trim: axis.mirror(self.trim),
            reach: axis.mirror(self.reach),
            rotation,
            ..*self
        }
    }

    pub(super) fn transform(&self) -> Affine {
        let Rect { x0, y0, x1, y1 } = self.trim;
        Affine::new(match self.rotation {
            0 => [1.0, 0.0, 0.0, 1.0, x0, y0],
            90 => [0.0, 1.0, -1.0, 0.0, x1, y0],
            180 => [-1.0, 0.0, 0.0, -1.0, x1, y1],
            _ => [0.0, -1.0, 1.0, 0.0, x0, y1],
        })
    }

    pub(super) fn draw(&self, page: &mut Frame) {
        let drawn = match self.side {
            Side::Front => Some(self.card.face(self.owner)),
            Side::Back => self.card.reverse(self.owner),
        };
        let Some(face) = drawn else { return };
        let allowed = self.transform().inverse().transform_rect_bbox(self.reach);
        if allowed.inset(1e-3).contains_rect(self.card.front.bounds) {
            page.transformed(self.transform(), face);
        } else {
            page.clipped(self.transform(), allowed, face);
        }
    }
}

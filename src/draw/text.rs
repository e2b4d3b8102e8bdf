//! Text that is already shaped, so that every format shows the same thing.

use super::{Color, Typeface};
use std::sync::Arc;

/// No text prints smaller than this, in points.
pub const MIN_TEXT: f64 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lettering {
    Plain,
    /// Spaced small capitals, where the font has them.
    SmallCaps,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// The share of a width that lies left of the anchor.
    pub fn share(self) -> f64 {
        f64::from(self as u8) / 2.0
    }
}

/// Measures are in ems, from the start of the text.
pub struct Glyph {
    pub id: u16,
    pub x: f64,
    pub y: f64,
    /// The characters that the glyph stands for.
    pub text: Box<str>,
}

pub struct Run {
    pub face: Arc<Typeface>,
    pub glyphs: Vec<Glyph>,
}

/// Measures are in ems.
pub struct Shaped {
    pub runs: Vec<Run>,
    /// Without any trailing space.
    pub width: f64,
    pub advance: f64,
    pub digit_height: f64,
    /// Empty, unless this has no runs, and only keeps room for whichever of these a copy has.
    pub each_name: Vec<Arc<Shaped>>,
}

#[derive(Clone)]
pub struct Text {
    pub shaped: Arc<Shaped>,
    pub size: f64,
    pub color: Color,
    /// Whether its glyphs are outlined, with a line [`Text::OUTLINE`] wide, and not filled.
    pub hollow: bool,
}

impl Text {
    /// In ems.
    pub const OUTLINE: f64 = 0.06;

    pub fn width(&self) -> f64 {
        self.shaped.width * self.size
    }

    pub fn advance(&self) -> f64 {
        self.shaped.advance * self.size
    }

    pub fn digit_height(&self) -> f64 {
        self.shaped.digit_height * self.size
    }

    /// The same text, made smaller if it must be to fit `width`; `None` if it would be too small.
    pub fn within(self, width: f64) -> Option<Self> {
        let size = self.size.min(width / self.shaped.width.max(1e-9));
        (size >= MIN_TEXT).then_some(Self { size, ..self })
    }
}

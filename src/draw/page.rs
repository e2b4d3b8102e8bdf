//! What imposition hands to the exporters.

use super::Frame;
use kurbo::{Affine, BezPath, Line, Rect, Size};

pub struct Page {
    pub size: Size,
    /// The finished card, on a page that holds one card and its bleed.
    pub trim: Option<Rect>,
    /// If given, all outside it is transparent. Holes are even-odd.
    pub shape: Option<BezPath>,
    pub frame: Frame,
}

impl Page {
    pub fn plain(size: Size, frame: Frame) -> Self {
        Self { size, trim: None, shape: None, frame }
    }
}

/// What a cutting machine does to one sheet.
#[derive(Clone, Default)]
pub struct Cuts {
    /// Closed paths, holes before the outline around them.
    pub outlines: Vec<BezPath>,
    pub folds: Vec<Line>,
}

impl Cuts {
    pub fn add(&mut self, transform: Affine, other: &Self) {
        self.outlines.extend(other.outlines.iter().map(|outline| transform * outline));
        self.folds.extend(other.folds.iter().map(|&fold| transform * fold));
    }
}

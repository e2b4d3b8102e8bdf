//! The small print whose words depend on how things fell on the paper.

use crate::words::Rich;

pub struct PackageFacts {
    pub is_envelope: bool,
    /// Whether a machine scores it, so that no lines are printed.
    pub is_scored: bool,
    pub layers: usize,
    pub layer_mm: f64,
}

/// Counted from 1.
#[derive(Clone, Copy)]
pub struct TilePlace {
    pub row: usize,
    pub rows: usize,
    pub column: usize,
    pub columns: usize,
}

pub trait Captions {
    fn how_to_fold(&self, package: PackageFacts) -> Rich;
    fn how_to_fold_the_crib(&self) -> Rich;
    fn on_page(&self, page: usize) -> Rich;
    fn tile_place(&self, place: TilePlace) -> Rich;
    fn how_to_join(&self, place: TilePlace) -> Rich;
    /// The length of the metric scale, that of the other, and what to do if they are wrong.
    fn ruler(&self) -> [Rich; 3];
}

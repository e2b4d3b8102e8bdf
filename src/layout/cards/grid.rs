//! Labels in rows and columns: the best fit, and what to say when there is none.

use super::canvas::CardCanvas;
use super::tile::{Fit, Tiles};
use crate::document::{GridCards, Spot};
use crate::draw::{Color, Frame, Point, Rect, Size, describe_size, path};
use crate::error::{Cramped, Error};
use crate::layout::pieces::Spots;
use crate::prose::grouped;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Cells {
    pub rows: usize,
    pub columns: usize,
    pub area: Rect,
    pub fit: Fit,
}

impl Cells {
    /// The given grid, or the one with the largest labels and the fewest gaps.
    pub fn fit(
        tiles: &Tiles,
        count: usize,
        given: Option<(usize, usize)>,
        area: Rect,
    ) -> Option<Self> {
        let attempt = |(rows, columns): (usize, usize)| {
            let cell = Size::new(area.width() / columns as f64, area.height() / rows as f64);
            Some(Self { rows, columns, area, fit: tiles.fit(cell, area.size().min_side() * 0.4)? })
        };
        let worth = |cells: &Self| {
            cells.fit.merit
                * (count as f64 / (cells.rows * cells.columns) as f64).powf(tiles.dislike_of_gaps())
        };
        match given {
            Some(shape) => attempt(shape),
            None => {
                shapes(count).rev().filter_map(attempt).max_by(|a, b| worth(a).total_cmp(&worth(b)))
            }
        }
    }

    /// The same labels, at the same size, spread over a card that has only `count` of them.
    pub fn for_count(&self, count: usize) -> Self {
        let spread = |(rows, columns): (usize, usize)| {
            let cell =
                Size::new(self.area.width() / columns as f64, self.area.height() / rows as f64);
            Self { rows, columns, fit: self.fit.in_cells(cell), ..*self }
        };
        // Gaps and stretched cells both look careless.
        let worth = |cells: &Self| {
            let stretch = cells.fit.cell.aspect_ratio_width() / self.fit.cell.aspect_ratio_width();
            (count as f64 / (cells.rows * cells.columns) as f64).powi(4)
                / stretch.max(1.0 / stretch)
        };
        let fitting =
            shapes(count).filter(|&(rows, columns)| rows <= self.rows && columns <= self.columns);
        fitting.map(spread).max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(*self)
    }

    /// As [`Self::centers`], but with a short last row in the middle.
    pub fn balanced_centers(&self, count: usize) -> Arc<[Point]> {
        let last_row = count - count % self.columns;
        let indent = (self.columns - count % self.columns) as f64 * self.fit.cell.width / 2.0;
        let moved = |(index, &center): (usize, &Point)| {
            if index < last_row { center } else { center + (indent, 0.0) }
        };
        self.centers(count).iter().enumerate().map(moved).collect()
    }

    /// The centres of the first `count` cells, row by row.
    pub fn centers(&self, count: usize) -> Arc<[Point]> {
        let cell = self.fit.cell;
        let center = |index: usize| {
            let (row, column) = ((index / self.columns) as f64, (index % self.columns) as f64);
            self.area.origin() + ((column + 0.5) * cell.width, (row + 0.5) * cell.height)
        };
        (0..count).map(center).collect()
    }

    /// Where each of these labels lies, when they are dealt to `centers`.
    pub fn spots(&self, labels: impl IntoIterator<Item = u32>, centers: &[Point]) -> Spots {
        let spot = |(label, &center)| {
            (Spot::Label(label), Rect::from_center_size(center, self.fit.cell * 0.9))
        };
        labels.into_iter().zip(centers).map(spot).collect()
    }

    /// A band behind every other row.
    pub fn draw_bands(&self, frame: &mut Frame, color: Color, radius: f64) {
        let height = self.fit.cell.height;
        let band = |row: usize| {
            let top = self.area.y0 + row as f64 * height;
            path::rounded(Rect::new(self.area.x0, top, self.area.x1, top + height), radius)
        };
        frame.fill((0..self.rows).step_by(2).flat_map(band).collect::<kurbo::BezPath>(), color);
    }
}

/// The rows and columns that hold so many, with no row or column to spare.
fn shapes(count: usize) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    let by_rows = (1..=count).map(move |rows| (rows, count.div_ceil(rows)));
    by_rows.filter(move |&(rows, columns)| count.div_ceil(columns) == rows)
}

/// `given` is the user's own rows and columns.
pub fn too_small(
    canvas: CardCanvas,
    grids: &GridCards,
    given: Option<(usize, usize)>,
    tiles: &Tiles,
) -> Error {
    let noun = if grids.are_names { "items" } else { "numbers" };
    let within =
        given.map_or_else(String::new, |(rows, columns)| format!("in a {rows}x{columns} grid, "));
    let message = format!(
        "{within}{} {noun} to a card, as wide as “{}”, would be too small (under 6 pt) on a card of {}",
        grouped(grids.fullest),
        tiles.widest().opening(),
        describe_size(canvas.size)
    );
    Error::new(message).with_hint(format!("use fewer or shorter {noun}")).cramped(Cramped::InGrid)
}

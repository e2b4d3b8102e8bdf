//! Labels in rows and columns: the best fit, and what to say when there is none.

use super::canvas::CardCanvas;
use super::tile::{Fit, Tiles};
use crate::document::GridCards;
use crate::draw::{Color, Frame, Point, Rect, Size, describe_size, path};
use crate::error::{Cramped, Error};
use crate::prose::grouped;
use std::sync::Arc;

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
        let shapes = (1..=count)
            .map(|rows| (rows, count.div_ceil(rows)))
            .filter(|&(rows, columns)| count.div_ceil(columns) == rows);
        match given {
            Some(shape) => attempt(shape),
            None => shapes.rev().filter_map(attempt).max_by(|a, b| worth(a).total_cmp(&worth(b))),
        }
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

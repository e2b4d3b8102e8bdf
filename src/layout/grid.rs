//! Labels in rows and columns: the best fit, and what to say when there is none.

use super::card::Blank;
use super::tile::{Fit, Tiles};
use crate::config::card_sizes;
use crate::core::content::GridDeck;
use crate::draw::{Color, Frame, MM, Point, Rect, Size, describe_size, path};
use crate::error::{Error, Result};
use crate::prose::grouped;
use std::sync::Arc;

pub struct Cells {
    pub rows: usize,
    pub columns: usize,
    pub area: Rect,
    pub fit: Fit,
}

pub fn fullest(deck: &GridDeck) -> usize {
    deck.cards.iter().map(|card| card.labels.len()).max().unwrap_or(1)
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

/// Names the grid or the card size that would hold the labels. `area` finds the room on a blank.
pub fn too_small(
    blank: Blank,
    deck: &GridDeck,
    tiles: &Tiles,
    area: impl Fn(Blank) -> Result<Rect>,
) -> Error {
    let count = fullest(deck);
    let best = |blank: Blank| Cells::fit(tiles, count, None, area(blank).ok()?);
    let (noun, widest) = (if deck.labels[0].is_word { "items" } else { "numbers" }, tiles.widest());
    let as_wide: String = widest.chars().take(40).collect();
    let cause = format!(
        "{} {noun} as wide as “{as_wide}” would be too small (under 6 pt) on a card of {}",
        grouped(count),
        describe_size(blank.size)
    );
    if let (Some((rows, columns)), Some(cells)) = (deck.grid, best(blank)) {
        let hint = format!("use grid = \"{}x{}\", or \"auto\"", cells.rows, cells.columns);
        return Error::new(format!("in a {rows}x{columns} grid, {cause}"))
            .with_hint(hint)
            .at("calculator.grid");
    }
    let also = if deck.grid.is_some() { " with grid = \"auto\"" } else { "" };
    let hint = match larger_size(blank, |blank| best(blank).is_some()) {
        Some(size) => format!("size = \"{size}\" in [card] holds them{also}; or use fewer {noun}"),
        None => format!("use fewer or shorter {noun}"),
    };
    Error::new(cause).with_hint(hint).at(if deck.labels[0].is_word {
        "calculator.items"
    } else {
        "calculator.range"
    })
}

/// The smallest preset that `holds`, or else a size of the same shape that does.
pub fn larger_size(blank: Blank, holds: impl Fn(Blank) -> bool) -> Option<String> {
    let mut presets: Vec<_> =
        card_sizes().filter(|preset| preset.size.area() > blank.size.area()).collect();
    presets.sort_by(|a, b| a.size.area().total_cmp(&b.size.area()));
    let resized = |size| {
        let other = Blank { size, ..blank };
        if blank.size.width > blank.size.height { other.landscape() } else { other.portrait() }
    };
    let preset = presets
        .into_iter()
        .find(|preset| holds(resized(preset.size)))
        .map(|preset| preset.name.clone());
    preset.or_else(|| {
        let sizes = (3..=20)
            .map(|step| (blank.size * (f64::from(step) * 50.0 / blank.size.max_side())).round());
        let size = sizes.into_iter().find(|&size| holds(resized(size * MM)))?;
        Some(format!("{}mm x {}mm", size.width, size.height))
    })
}

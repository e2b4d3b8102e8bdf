//! A show's cribs, joined into one piece that folds to the size of a card.

use super::guides::Blank;
use crate::document::Part;
use crate::draw::{Cuts, Frame, MM, Size, path};
use crate::error::Result;
use crate::layout::designer::Designer;
use crate::layout::pieces::{CardPiece, NetPiece};
use crate::layout::stock::Stock;
use crate::words::Rich;
use kurbo::Line;

/// A bank card's, so that it fits a wallet whatever the size of the deck.
pub const PANEL: Size = Size::new(54.0 * MM, 85.6 * MM);
const LEGEND_ROOM: f64 = 9.0 * MM;

/// More than one only if a sheet cannot hold them all. `panels` are each [`PANEL`] in size.
pub fn lay_out(
    designer: Designer,
    stock: &Stock,
    panels: &[CardPiece],
    legend: &Rich,
) -> Result<Vec<NetPiece>> {
    let most_columns = ((stock.net_room.max_side() / PANEL.width) as usize).max(1);
    let has_two_rows = stock.net_room.min_side() >= 2.0 * PANEL.height + LEGEND_ROOM;
    let join = |panels: &[CardPiece]| {
        let rows = panels.len().div_ceil(most_columns);
        let columns = panels.len().div_ceil(rows);
        let size = Size::new(columns as f64 * PANEL.width, rows as f64 * PANEL.height);
        let corner =
            |row: usize, column: usize| (column as f64 * PANEL.width, row as f64 * PANEL.height);
        let mut frame = Frame::default();
        for (index, panel) in panels.iter().enumerate() {
            frame.symbol(corner(index / columns, index % columns), &panel.front);
        }
        let long = (1..rows).map(|row| Line::new(corner(row, 0), corner(row, columns)));
        let short = (1..columns).map(|column| Line::new(corner(0, column), corner(rows, column)));
        let cuts =
            Cuts { outlines: vec![path::of(size.to_rect())], folds: long.chain(short).collect() };
        let legend = if cuts.folds.is_empty() { &Rich::default() } else { legend };
        Blank { part: Part::CheatCard, frame, size, bleed: 0.0, cuts }
            .with_guides(designer, stock, legend)
    };
    panels.chunks(most_columns * if has_two_rows { 2 } else { 1 }).map(join).collect()
}

//! A playing card as one label of a grid.

use crate::core::card::Suit;
use crate::draw::{Align, Color, Frame, Rect, Size, path};
use crate::layout::designer::{Designer, Style};
use crate::words::Rich;

/// Its height over its width.
const SHAPE: f64 = 1.3;
/// The size of its index, as a share of its width.
const INDEX: f64 = 0.62;

fn size_in(cell: Size) -> Size {
    let width = (0.9 * cell.width).min(0.92 * cell.height / SHAPE);
    Size::new(width, SHAPE * width)
}

pub fn index_size(cell: Size) -> f64 {
    INDEX * size_in(cell).width
}

/// About the origin. It is white in any theme, as a playing card is.
pub fn draw(designer: Designer, index: &Rich, suit: Suit, cell: Size) -> Frame {
    let theme = &designer.theme.pale();
    let designer = Designer { theme, ..designer };
    let size = size_in(cell);
    let outline = path::rounded(Rect::from_center_size((0.0, 0.0), size), 0.12 * size.width);
    let style = Style::new(&theme.fonts.index, index_size(cell), designer.suit_color(suit));
    let mut frame = Frame::default();
    frame.outlined(outline, Color::WHITE, theme.muted, 0.025 * size.width);
    let text = designer.set(index, style);
    let text = text.clone().within(0.9 * size.width).unwrap_or(text);
    frame.label((0.0, -0.22 * size.height), Align::Center, text);
    designer.draw_pip(&mut frame, suit, path::placed((0.0, 0.22 * size.height), 0.26 * size.width));
    // Shuffled copies then repeat only its name.
    Frame::from(&frame.into_symbol(Rect::from_center_size((0.0, 0.0), cell)))
}

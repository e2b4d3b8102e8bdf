//! A face and a back with no fine detail, to be known at the size of a fingernail.

use super::canvas::CardCanvas;
use crate::core::card::Face;
use crate::document::CardFace;
use crate::draw::{Align, Color, Frame, Text, path};
use crate::layout::art::ornament::sparkle;
use crate::layout::designer::Style;

pub fn face(canvas: CardCanvas, card: &CardFace) -> Frame {
    let designer = canvas.designer;
    let theme = designer.theme;
    let unit = canvas.unit();
    let center = canvas.size.to_rect().center();
    let mut frame = canvas.ground();
    let (color, middle) = match card.face {
        Face::Playing(playing) => {
            let place = path::placed(center + (0.0, 19.0 * unit), 16.0 * unit);
            designer.draw_pip(&mut frame, playing.suit, place);
            (designer.suit_color(playing.suit), center - (0.0, 20.0 * unit))
        }
        Face::Numbered(number) => (if number < 0 { theme.red } else { theme.ink }, center),
    };
    let index = designer.set(&card.index, Style::new(&theme.fonts.index, 42.0 * unit, color));
    let size = index.size * (54.0 * unit / index.width()).min(1.0);
    frame.label(middle, Align::Center, Text { size, ..index });
    frame
}

pub fn back(canvas: CardCanvas) -> Frame {
    let theme = canvas.designer.theme.pale();
    let unit = canvas.unit();
    let card = canvas.size.to_rect();
    let (ground, star) = match theme.is_black_only() {
        true => (Color::grey(150), Color::WHITE),
        false => (theme.accent(0), theme.ornament.over(Color::WHITE, 0.62)),
    };
    let mut frame = Frame::default();
    frame.fill(path::rounded(card.inset(-4.5 * unit), 2.0 * unit), ground);
    frame.fill(sparkle(card.center(), 15.0 * unit), star);
    frame
}

//! The back of a card: the user's picture or the theme's design, with any words of the user's.

use super::canvas::CardCanvas;
use super::{back_design, resolution};
use crate::config::{BackStyle, NamedPicture};
use crate::core::ornament::Ornament;
use crate::draw::{Affine, Color, Frame, Point, Rect, Size, path};
use crate::error::Result;
use crate::layout::art::{hidden_key, logo};
use crate::layout::designer::{Designer, Drawing, Style};
use crate::layout::scale::card;
use crate::layout::stock::Stock;
use crate::words::Rich;
use kurbo::Line;
use std::f64::consts::FRAC_PI_2;

/// Of the height within the border, for each of the two.
const LOGO_SHARE: f64 = 0.17;
/// A picture that loses more of a side than this is spoilt if it is a design.
const MOST_CROPPED: f64 = 0.15;

pub fn lay_out(canvas: CardCanvas, stock: &Stock, warnings: &mut Vec<String>) -> Result<Frame> {
    compose(canvas, stock.look.back.as_ref(), stock.back_text, warnings)
}

pub fn compose(
    canvas: CardCanvas,
    picture: Option<&NamedPicture>,
    text: Option<&Rich>,
    warnings: &mut Vec<String>,
) -> Result<Frame> {
    let theme = canvas.designer.theme;
    // A dark deck's back is dark to its edge. A lattice is drawn in that colour, so needs white.
    let is_dark = theme.is_dark() && (theme.back != BackStyle::Lattice || picture.is_some());
    let mut frame = if is_dark { canvas.ground() } else { Frame::default() };
    let pale = theme.pale();
    let canvas = CardCanvas { designer: Designer { theme: &pale, ..canvas.designer }, ..canvas };
    let unit = canvas.unit();
    let edge = canvas.safe();
    let has_plate = text.is_some() || canvas.logo.is_some();
    let text = text.cloned().unwrap_or_default();
    let plate = has_plate.then(|| plate(canvas, &text, edge.inset(-4.4 * unit))).transpose()?;
    let design = match picture {
        Some(picture) => pictured(canvas, picture, warnings),
        None => {
            back_design::draw(canvas, plate.as_ref().map_or(0.0, |plate| plate.height + 1.6 * unit))
        }
    };
    frame.place((0.0, 0.0), design);
    if let Some(plate) = plate {
        frame.both_ways(edge.center(), plate.frame);
    }
    Ok(frame)
}

/// Where a hidden key is, at the top.
pub fn key_rows(canvas: CardCanvas) -> hidden_key::Rows {
    let unit = canvas.unit();
    let edge = canvas.safe();
    let middle = Point::new(edge.center().x, edge.y0 + 2.1 * unit);
    hidden_key::Rows {
        middle,
        gap: 1.5 * unit,
        unit,
        color: canvas.designer.theme.pale().accent(0),
    }
}

/// A plaque for a hidden key, set into the border at both ends.
pub fn key_plaques(canvas: CardCanvas, ornament: Option<Ornament>) -> Frame {
    let theme = canvas.designer.theme.pale();
    let rows = key_rows(canvas);
    let hidden_key::Rows { middle, gap, unit, color } = rows;
    let size = Size::new(2.0 * (gap + (hidden_key::ROW + 0.8) * unit), 4.0 * unit);
    let mut plaque = Frame::default();
    let outline = path::rounded(Rect::from_center_size(middle, size), 2.0 * unit);
    plaque.outlined(
        outline,
        theme.ornament.over(Color::WHITE, if theme.is_black_only() { 0.0 } else { 0.3 }),
        theme.ornament,
        0.2 * unit,
    );
    plaque.stroke(Line::new(middle - (0.0, unit), middle + (0.0, unit)), color, 0.2 * unit);
    rows.draw(&mut plaque, ornament);
    let mut frame = Frame::default();
    frame.both_ways(canvas.safe().center(), plaque);
    frame
}

/// The logo and the words, on a label at the top of `room`.
fn plate(canvas: CardCanvas, text: &Rich, room: Rect) -> Result<Drawing> {
    let theme = canvas.designer.theme;
    let unit = canvas.unit();
    let style = Style::new(&theme.fonts.title, card::BACK_TEXT * unit, theme.accent(0));
    let padding = Size::new(5.0, 1.4) * unit;
    let width = room.width() - padding.width;
    let mut words = Drawing::default();
    let mut widest = canvas.designer.natural_width(text, style).min(width);
    if let Some(logo) = canvas.logo {
        let logo =
            logo::fitted(logo, Size::new(0.8 * width, LOGO_SHARE * room.height()), Color::WHITE);
        widest = widest.max(logo.size.width);
        let drawing = Drawing { height: logo.size.height + 0.7 * unit, frame: logo.frame };
        words.append((width - logo.size.width) / 2.0, 0.7 * unit, drawing);
    }
    words.append(0.0, 0.0, canvas.shrink_to_fit(text, style, width)?);
    let size = Size::new(widest, words.height) + padding;
    // It is printed at both ends.
    if 2.0 * size.height > room.height() {
        return Err(canvas.overflow(text));
    }
    let label = Rect::from_center_size((room.center().x, room.y0 + size.height / 2.0), size);
    let mut frame = Frame::default();
    frame.outlined(path::rounded(label, 1.6 * unit), Color::WHITE, theme.ornament, 0.25 * unit);
    frame.place((room.center().x - width / 2.0, room.y0 + padding.height / 2.0), words.frame);
    Ok(Drawing { frame, height: size.height })
}

/// Fills the card, turned if it is tall and the card wide. Without bleed it keeps a white border,
/// which hides drift.
fn pictured(canvas: CardCanvas, back: &NamedPicture, warnings: &mut Vec<String>) -> Frame {
    let (area, radius) = if canvas.bleed > 0.0 {
        (canvas.size.to_rect().inset(canvas.bleed), 0.0)
    } else {
        (canvas.safe(), 1.6 * canvas.unit())
    };
    let size = back.picture.size();
    let cover = |width: f64, height: f64| (area.width() / width).max(area.height() / height);
    let upright = cover(size.width, size.height);
    let turned = cover(size.height, size.width);
    let (scale, angle) = if turned < 0.9 * upright { (turned, FRAC_PI_2) } else { (upright, 0.0) };
    warnings.extend(resolution::warnings([(back, scale)]));
    let cropped = 1.0 - area.area() / (size * scale).area();
    if cropped > MOST_CROPPED {
        warnings.push(format!(
            "{} fills the back, so {:.0}% of it is cut off; as the logo, it would be printed whole",
            back.path,
            100.0 * cropped
        ));
    }
    let place = Affine::translate(area.center().to_vec2())
        * Affine::rotate(angle)
        * Affine::translate(size.to_vec2() * scale / -2.0);
    let mut placed = Frame::default();
    placed.transformed(place, back.picture.draw(scale));
    let mut frame = Frame::default();
    frame.clipped(Affine::IDENTITY, path::rounded(area, radius), placed);
    frame
}

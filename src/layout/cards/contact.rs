//! The card that a performer leaves behind: a logo, a few lines, and a code to scan.

use super::canvas::CardCanvas;
use crate::document::{Contact, Part};
use crate::draw::{Align, MIN_TEXT, MM, Rect, Size, describe_size};
use crate::error::{Cramped, Error, Result};
use crate::layout::art::qr::Code;
use crate::layout::art::{border, logo};
use crate::layout::designer::{Drawing, Style};
use crate::layout::pieces::CardPiece;
use crate::layout::scale::{LEADING, card};
use crate::words::Rich;
use kurbo::Insets;

/// The least square that phones and home printers manage between them.
const FINEST_MODULE: f64 = 0.4 * MM;
/// Of the longer side within the border: what a code takes, and then what it may if it is dense.
const CODE_SHARES: [f64; 2] = [0.4, 0.55];
/// In card units.
const GAP: f64 = 2.0;

pub fn lay_out(canvas: CardCanvas, contact: &Contact) -> Result<CardPiece> {
    let theme = canvas.designer.theme;
    let unit = canvas.unit();
    let mut frame = canvas.ground();
    let inner = border::draw(&mut frame, theme, theme.accent(0), canvas.safe(), unit);
    let mut room = inner.inset(-GAP * unit / 2.0);
    if let Some(text) = &contact.qr {
        let is_alone = contact.lines.is_empty() && canvas.logo.is_none();
        let (code, side) =
            fit_code(text, room.size(), is_alone).ok_or_else(|| too_dense(canvas, text))?;
        let (center, taken) = match room.width() >= room.height() {
            _ if is_alone => (room.center(), Insets::ZERO),
            true => (
                (room.x1 - side / 2.0, room.center().y).into(),
                Insets::new(0.0, 0.0, side + GAP * unit, 0.0),
            ),
            false => (
                (room.center().x, room.y1 - side / 2.0).into(),
                Insets::new(0.0, 0.0, 0.0, side + GAP * unit),
            ),
        };
        code.draw(&mut frame, Rect::from_center_size(center, (side, side)));
        room = room - taken;
    }
    let words = logo_and_lines(canvas, &contact.lines, room.size())?;
    frame.place((room.x0, room.center().y - words.height / 2.0), words.frame);
    Ok(canvas.finish(Part::Contact, "contact", frame))
}

fn fit_code(text: &Rich, room: Size, is_alone: bool) -> Option<(Code, f64)> {
    let shares = if is_alone { [1.0; 2] } else { CODE_SHARES };
    let sides = shares.map(|share| (share * room.max_side()).min(room.min_side()));
    Code::all_of(&text.to_string()).find_map(|code| {
        let side = sides.into_iter().find(|&side| code.module(side) >= FINEST_MODULE)?;
        Some((code, side))
    })
}

fn too_dense(canvas: CardCanvas, text: &Rich) -> Error {
    let message = format!(
        "a QR code of {} bytes is too dense to scan on a card of {}",
        text.length(),
        describe_size(canvas.size)
    );
    Error::new(message).cramped(Cramped::OnCard).in_text_from(text.origin())
}

/// Each line stays one line for as long as it can, since an address must not be broken.
fn logo_and_lines(canvas: CardCanvas, lines: &[Rich], room: Size) -> Result<Drawing> {
    let designer = canvas.designer;
    let theme = designer.theme;
    let unit = canvas.unit();
    let at = |scale: f64| {
        let mut drawing = Drawing::default();
        if let Some(logo) = canvas.logo {
            let share = if lines.is_empty() { 0.8 } else { 0.42 * scale };
            let logo =
                logo::fitted(logo, Size::new(0.9 * room.width, share * room.height), theme.paper);
            let gap = if lines.is_empty() { 0.0 } else { GAP * unit };
            let left = (room.width - logo.size.width) / 2.0;
            drawing.append(
                left,
                0.0,
                Drawing { frame: logo.frame, height: logo.size.height + gap },
            );
        }
        for (index, line) in lines.iter().enumerate() {
            let style = match index {
                0 => Style::new(
                    &theme.fonts.title,
                    scale * card::CONTACT_NAME * unit,
                    theme.accent(0),
                ),
                _ => Style::new(&theme.fonts.text, scale * card::CONTACT_LINE * unit, theme.ink),
            };
            let share = (0.999 * room.width / designer.natural_width(line, style)).clamp(0.7, 1.0);
            let style = Style { size: (style.size * share).max(MIN_TEXT), ..style };
            let gap = if index == 1 { (LEADING - 1.0) * style.size } else { 0.0 };
            drawing.append(
                0.0,
                gap,
                designer.paragraph(line, style, style.color, room.width, Align::Center)?,
            );
        }
        (drawing.height <= room.height).then_some(drawing)
    };
    let longest = || lines.iter().max_by_key(|line| line.length()).cloned().unwrap_or_default();
    [1.0, 0.85, 0.7, 0.55, 0.4].into_iter().find_map(at).ok_or_else(|| canvas.overflow(&longest()))
}

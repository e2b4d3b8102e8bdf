//! The front of a box, and of a booklet.

use super::canvas::{CardCanvas, CardHeadings};
use crate::draw::{Align, Frame, Point, Size};
use crate::error::Result;
use crate::layout::art::ornament::sparkle;
use crate::layout::art::{logo, rosette};
use crate::layout::designer::Style;
use crate::layout::scale::card;
use crate::words::Rich;

/// The title, large, above the logo or a medallion.
pub fn draw(canvas: CardCanvas, title: &Rich, footer: &Rich) -> Result<Frame> {
    let theme = canvas.designer.theme;
    let unit = canvas.unit();
    let nothing = &Rich::default();
    let headings = CardHeadings {
        title: nothing,
        footer,
        beside_title: 0.0,
        beside_footer: 0.0,
        has_sparkles: true,
    };
    let mut framed = CardCanvas { logo: None, ..canvas }.framed(theme.accent(0), &headings)?;
    let body = framed.body.inset(-2.0 * unit);
    let set = |size: u8| {
        let style = Style::new(&theme.fonts.title, f64::from(size) * unit, theme.accent(0));
        let words =
            canvas.designer.paragraph(title, style, style.color, body.width(), Align::Center)?;
        (words.height <= body.height() * 0.42).then_some(words)
    };
    let words = (0..=card::BOX_TITLE).rev().find_map(set).ok_or_else(|| canvas.overflow(title))?;
    let radius = (body.width() * 0.4).min(body.height() * 0.24);
    let gap = (body.height() - words.height - 2.0 * radius) / 3.0;
    let center = Point::new(body.center().x, body.y1 - gap - radius);
    framed.frame.place((body.x0, body.y0 + gap), words.frame);
    if let Some(logo) = canvas.logo {
        logo::fitted(logo, Size::new(0.85 * body.width(), 2.0 * radius), theme.paper)
            .draw_about(&mut framed.frame, center);
        return Ok(framed.frame);
    }
    framed.frame.stroke(
        rosette::band(center, 0.55 * radius, radius, 48),
        theme.ornament,
        0.12 * unit,
    );
    framed.frame.fill(sparkle(center, 0.46 * radius), theme.accent(0));
    Ok(framed.frame)
}

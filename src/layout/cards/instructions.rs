//! The audience's card of instructions, in the deck's own frame.

use super::canvas::{CardCanvas, CardHeadings};
use crate::document::{Panel, Part};
use crate::draw::Align;
use crate::error::Result;
use crate::layout::designer::{Drawing, Style};
use crate::layout::pieces::CardPiece;
use crate::layout::scale::{BodySizes, card};
use crate::layout::text::fill::Spaces;
use crate::layout::text::flow::Flow;
use crate::words::Rich;

pub fn lay_out(canvas: CardCanvas, panel: &Panel) -> Result<Vec<CardPiece>> {
    let designer = canvas.designer;
    let theme = designer.theme;
    let unit = canvas.unit();
    let accent = theme.accent(0);
    let numbering = Style::new(&theme.fonts.text, card::NUMBERING * unit, theme.muted);
    let beside_footer =
        designer.set(&Rich::plain("88/88"), numbering).width() + card::BESIDE_TEXT * unit;
    let headings = CardHeadings {
        title: &panel.title,
        footer: &panel.footer,
        beside_title: 0.0,
        beside_footer,
        has_sparkles: true,
    };
    let body = canvas.framed(accent, &headings)?.body.inflate(-0.8 * unit, -0.2 * unit);
    let sizes = if theme.large_print { card::LARGE_BODY } else { card::BODY };
    let sizes = BodySizes {
        comfortable: (sizes.comfortable * unit).min(card::ALWAYS_COMFORTABLE),
        largest: sizes.largest * unit,
    };
    let flow = Flow { on_card: true, ..Flow::on_page(designer, accent) };
    let spaces = Spaces::all(body.size());
    let on_one_card = flow.fit(vec![panel.sections.concat()], spaces, sizes);
    let fitted = on_one_card.or_else(|| flow.spill(&panel.sections, spaces, sizes));
    let bodies = fitted.and_then(|fitted| flow.draw(&fitted, fitted.em));
    let bodies = bodies.ok_or_else(|| canvas.overflow(panel.longest_text()))?;
    let count = bodies.len();
    let piece = |(drawing, number): (Drawing, usize)| {
        let mut framed = canvas.framed(accent, &headings)?;
        framed.frame.place((body.x0, body.center().y - drawing.height / 2.0), drawing.frame);
        if count > 1 {
            let place = place_among(number, count);
            let corner = (framed.foot.x1 - card::CORNER_INSET * unit, framed.foot.center().y);
            framed.frame.label(corner, Align::Right, designer.set(&place, numbering));
        }
        Ok(canvas.finish(Part::Instructions, &panel.name, framed.frame))
    };
    bodies.into_iter().zip(1..).map(piece).collect()
}

/// "1/2".
pub fn place_among(number: usize, count: usize) -> Rich {
    if count < 100 { Rich::plain(format!("{number}/{count}")) } else { Rich::plain(number) }
}

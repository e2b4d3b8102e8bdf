//! Cards of words and tables.

use super::canvas::{CardCanvas, CardHeadings};
use crate::document::{Block, Panel, Part};
use crate::draw::Align;
use crate::error::Result;
use crate::layout::designer::{Drawing, Style};
use crate::layout::pieces::CardPiece;
use crate::layout::scale::{BodySizes, card};
use crate::layout::text::flow::Flow;
use crate::words::Rich;

/// In points: on however large a card, text of this size is better than a second card.
const ALWAYS_COMFORTABLE: f64 = 10.0;

pub fn lay_out(canvas: CardCanvas, part: Part, panel: &Panel) -> Result<Vec<CardPiece>> {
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
        comfortable: (sizes.comfortable * unit).min(ALWAYS_COMFORTABLE),
        largest: sizes.largest * unit,
    };
    let flow = Flow { on_card: true, ..Flow::on_page(designer, accent) };
    let bodies = flow
        .fill(&panel.blocks, body.size(), sizes)
        .ok_or_else(|| canvas.overflow(longest_text(panel)))?;
    let count = bodies.len();
    let piece = |(drawing, number): (Drawing, usize)| {
        let mut framed = canvas.framed(accent, &headings)?;
        framed.frame.place((body.x0, body.center().y - drawing.height / 2.0), drawing.frame);
        if count > 1 {
            let place = if count < 100 {
                Rich::plain(format!("{number}/{count}"))
            } else {
                Rich::plain(number)
            };
            let corner = (framed.foot.x1 - card::CORNER_INSET * unit, framed.foot.center().y);
            framed.frame.label(corner, Align::Right, designer.set(&place, numbering));
        }
        Ok(canvas.finish(part, &panel.name, framed.frame))
    };
    bodies.into_iter().zip(1..).map(piece).collect()
}

/// The likeliest cause of an overflow.
fn longest_text(panel: &Panel) -> &Rich {
    let texts = panel.blocks.iter().flat_map(|block| match block {
        Block::Paragraph(text) => vec![text],
        Block::Steps(steps) => steps.iter().collect(),
        Block::Table(table) => table.rows.iter().flatten().collect(),
        _ => Vec::new(),
    });
    texts.max_by_key(|text| text.length()).unwrap_or(&panel.title)
}

//! Cards of words and tables.

use super::card::{Blank, Trimmings};
use super::fill::Sizes;
use super::flow::Flow;
use super::kit::{Laid, Style};
use super::pieces::Card;
use crate::core::Part;
use crate::core::content::{Block, Panel};
use crate::draw::{Align, MIN_TEXT};
use crate::error::Result;

pub fn lay_out(blank: Blank, part: Part, panel: &Panel) -> Result<Vec<Card>> {
    let (kit, unit) = (blank.kit, blank.unit());
    let accent = kit.theme.accent(0);
    let numbering = Style::new(&kit.theme.fonts.text, 2.1 * unit, kit.theme.muted);
    let beside_footer = kit.set("88/88", numbering).width() + 2.6 * unit;
    let trimmings =
        Trimmings { title: &panel.title, footer: &panel.footer, beside_title: 0.0, beside_footer };
    let body = blank.framed(accent, &trimmings)?.body.inflate(-0.8 * unit, -0.2 * unit);
    let larger = if kit.theme.large_print { 1.3 } else { 1.0 };
    let sizes =
        Sizes { comfortable: (2.4 * unit * larger).min(10.0), largest: 3.8 * unit * larger };
    let flow = Flow { kit, accent, em: MIN_TEXT, air: 0.0, on_card: true };
    let bodies = flow
        .fill(&panel.blocks, body.size(), &sizes)
        .ok_or_else(|| blank.overflow(longest_text(panel)))?;
    let count = bodies.len();
    let card = |(laid, number): (Laid, usize)| {
        let mut framed = blank.framed(accent, &trimmings)?;
        framed.frame.place((body.x0, body.center().y - laid.height / 2.0), laid.frame);
        if count > 1 {
            let place = if count < 100 { format!("{number}/{count}") } else { number.to_string() };
            framed.frame.label(
                (framed.foot.x1 - 1.6 * unit, framed.foot.center().y),
                Align::Right,
                kit.set(&place, numbering),
            );
        }
        Ok(blank.finish(part, &panel.name, framed.frame))
    };
    bodies.into_iter().zip(1..).map(card).collect()
}

/// The likeliest cause of an overflow.
fn longest_text(panel: &Panel) -> &str {
    let texts = panel.blocks.iter().flat_map(|block| match block {
        Block::Paragraph(text) => vec![text],
        Block::Steps(steps) => steps.iter().collect(),
        Block::Table(table) => table.rows.iter().flatten().collect(),
        _ => Vec::new(),
    });
    texts.max_by_key(|text| text.len()).unwrap_or(&panel.title)
}

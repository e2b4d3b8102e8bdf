//! Pages of words, tables and diagrams.

use super::fill::Sizes;
use super::flow::Flow;
use super::kit::{Kit, Laid, Style};
use super::pieces::{Leaf, LeafKind};
use crate::config::Job;
use crate::core::content::Sheet;
use crate::core::{Part, Proof};
use crate::draw::{Align, Color, Frame, MIN_TEXT, MM, Rect, describe_size};
use crate::error::{Error, Lack, Result};
use kurbo::Line;

pub fn lay_out(kit: Kit, job: &Job, part: Part, sheet: &Sheet, proof: &Proof) -> Result<Vec<Leaf>> {
    let paper = job.print.paper;
    let too_small = || {
        let size = describe_size(paper);
        Error::new(format!("the {part} does not fit on paper of {size}, even at 6 pt"))
            .lacking(Lack::RoomOnPaper)
            .at("print.paper")
    };
    // One point on A4; more on larger paper.
    let unit = (paper.area() / (210.0 * 297.0 * MM * MM)).sqrt();
    let margin = (job.print.margin + MM).max(15.0 * MM * unit);
    if paper.min_side() < 2.0 * margin + 20.0 * MM {
        return Err(too_small());
    }
    let page = paper.to_rect().inset(-margin);
    let accent = if sheet.disguise.is_some() { kit.theme.ink } else { kit.theme.accent(0) };
    let flow = Flow { kit, accent, em: MIN_TEXT, air: 0.0, on_card: false };
    let title = sheet.disguise.as_ref().unwrap_or(&job.title);
    let checked = if sheet.disguise.is_some() {
        String::new()
    } else {
        format!("Checked for {}.", proof.subject())
    };
    let header = || header(flow, title, &sheet.subtitle, page.width(), unit).ok_or_else(too_small);
    let footer = || footer(flow, &checked, &sheet.credit, page.width(), unit).ok_or_else(too_small);
    let body = Rect::new(
        page.x0,
        page.y0 + header()?.height + 13.0 * unit,
        page.x1,
        page.y1 - footer()?.height - 10.0 * unit,
    );
    let (comfortable, largest) = if kit.theme.large_print { (14.0, 18.0) } else { (7.0, 12.5) };
    let sizes = Sizes { comfortable: comfortable * unit.min(1.0), largest: largest * unit };
    let leaf = |laid: Laid| {
        let mut frame = Frame::default();
        frame.place(page.origin().to_vec2(), header()?.frame);
        frame.place(body.origin().to_vec2(), laid.frame);
        let footer = footer()?;
        frame.place((page.x0, page.y1 - footer.height), footer.frame);
        Ok(Leaf { part, size: paper, frame, kind: LeafKind::Page })
    };
    flow.fill(&sheet.blocks, body.size(), &sizes)
        .ok_or_else(too_small)?
        .into_iter()
        .map(leaf)
        .collect()
}

fn header(flow: Flow, title: &str, subtitle: &str, width: f64, unit: f64) -> Option<Laid> {
    let (kit, theme) = (flow.kit, flow.kit.theme);
    let full = Style::new(&theme.fonts.title, 27.0 * unit, flow.accent);
    let shrink = (width * 0.999 / kit.natural_width(title, full)).clamp(0.55, 1.0);
    let mut laid = kit.paragraph(
        title,
        Style::new(full.font, full.size * shrink, full.color),
        flow.accent,
        width,
        Align::Left,
    )?;
    let style = Style::new(&theme.fonts.caption, 12.5 * unit, theme.muted);
    laid.append(0.0, -2.0 * unit, kit.paragraph(subtitle, style, flow.accent, width, Align::Left)?);
    laid.height += 7.0 * unit;
    laid.frame.stroke(Line::new((0.0, laid.height), (width, laid.height)), flow.accent, 1.3 * unit);
    Some(laid)
}

fn footer(flow: Flow, left: &str, right: &str, width: f64, unit: f64) -> Option<Laid> {
    let (kit, theme) = (flow.kit, flow.kit.theme);
    let style = Style::new(&theme.fonts.text, 7.5 * unit, theme.muted);
    let (left_width, right_width) =
        (kit.natural_width(left, style) + 8.0, kit.natural_width(right, style) + 8.0);
    let split = width * left_width / (left_width + right_width);
    let left = kit.paragraph(left, style, flow.accent, split - 4.0, Align::Left)?;
    let right = kit.paragraph(right, style, flow.accent, width - split - 4.0, Align::Right)?;
    let mut frame = Frame::default();
    frame.stroke(Line::new((0.0, 0.0), (width, 0.0)), Color::grey(190), 0.4);
    let height = 4.0 * unit + left.height.max(right.height);
    frame.place((0.0, 4.0 * unit), left.frame);
    frame.place((split + 4.0, 4.0 * unit), right.frame);
    Some(Laid { frame, height })
}

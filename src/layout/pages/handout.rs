//! Pages of words, tables and diagrams.

use crate::document::{Handout, Part};
use crate::draw::{Align, Color, Frame, MM, Rect, describe_size};
use crate::error::{Cramped, Error, Result};
use crate::layout::designer::{Designer, Drawing, Style};
use crate::layout::pieces::{PagePiece, Placing};
use crate::layout::scale::{BodySizes, page};
use crate::layout::stock::Stock;
use crate::layout::text::flow::Flow;
use kurbo::Line;

const A4_AREA: f64 = 210.0 * 297.0 * MM * MM;
const NARROWEST: f64 = 20.0 * MM;
/// A long title shrinks to this share of its size before it takes a second line.
const LEAST_TITLE: f64 = 0.55;
/// In points, between the two halves of the footer.
const FOOTER_GAP: f64 = 8.0;

pub fn lay_out(
    designer: Designer,
    stock: &Stock,
    part: Part,
    handout: &Handout,
) -> Result<Vec<PagePiece>> {
    let unit = (stock.paper.area() / A4_AREA).sqrt();
    let margin = (stock.margin + MM).max(page::MARGIN * unit);
    let accent = if handout.is_disguised { designer.theme.ink } else { designer.theme.accent(0) };
    let design = PageDesign { designer, accent, area: stock.paper.to_rect().inset(-margin), unit };
    let has_room = stock.paper.min_side() >= 2.0 * margin + NARROWEST;
    let frames = has_room.then(|| design.pages(handout)).flatten().ok_or_else(|| {
        let size = describe_size(stock.paper);
        Error::new(format!("the {part} does not fit on paper of {size}, even at 6 pt"))
            .cramped(Cramped::OnPaper)
    })?;
    Ok(frames
        .into_iter()
        .map(|frame| PagePiece { part, size: stock.paper, frame, placing: Placing::Page })
        .collect())
}

struct PageDesign<'a> {
    designer: Designer<'a>,
    accent: Color,
    /// Within the margins.
    area: Rect,
    /// One point on A4; more on larger paper.
    unit: f64,
}

impl PageDesign<'_> {
    fn pages(&self, handout: &Handout) -> Option<Vec<Frame>> {
        let Self { area, unit, .. } = *self;
        let header = self.header(handout)?;
        let footer = self.footer(handout)?;
        let body = Rect {
            y0: area.y0 + header.height + page::UNDER_HEADER * unit,
            y1: area.y1 - footer.height - page::ABOVE_FOOTER * unit,
            ..area
        };
        let sizes = if self.designer.theme.large_print { page::LARGE_BODY } else { page::BODY };
        let sizes = BodySizes {
            comfortable: sizes.comfortable * unit.min(1.0),
            largest: sizes.largest * unit,
        };
        let bodies =
            Flow::on_page(self.designer, self.accent).fill(&handout.blocks, body.size(), sizes)?;
        let whole_page = |drawing: Drawing| {
            let mut frame = Frame::default();
            frame.place(area.origin().to_vec2(), header.frame.clone());
            frame.place(body.origin().to_vec2(), drawing.frame);
            frame.place((area.x0, area.y1 - footer.height), footer.frame.clone());
            frame
        };
        Some(bodies.into_iter().map(whole_page).collect())
    }

    fn header(&self, handout: &Handout) -> Option<Drawing> {
        let Self { designer, accent, unit, .. } = *self;
        let fonts = &designer.theme.fonts;
        let width = self.area.width();
        let full = Style::new(&fonts.title, page::TITLE * unit, accent);
        let share =
            (width * 0.999 / designer.natural_width(&handout.title, full)).clamp(LEAST_TITLE, 1.0);
        let title = Style::new(full.font, full.size * share, accent);
        let subtitle = Style::new(&fonts.caption, page::SUBTITLE * unit, designer.theme.muted);
        let mut header = designer.paragraph(&handout.title, title, accent, width, Align::Left)?;
        let subtitle =
            designer.paragraph(&handout.subtitle, subtitle, accent, width, Align::Left)?;
        header.append(0.0, page::UNDER_TITLE * unit, subtitle);
        header.height += page::UNDER_SUBTITLE * unit;
        header.frame.stroke(
            Line::new((0.0, header.height), (width, header.height)),
            accent,
            1.3 * unit,
        );
        Some(header)
    }

    /// The two halves share the width in proportion to their lengths.
    fn footer(&self, handout: &Handout) -> Option<Drawing> {
        let Self { designer, accent, unit, .. } = *self;
        let width = self.area.width();
        let style =
            Style::new(&designer.theme.fonts.text, page::FOOTER * unit, designer.theme.muted);
        let [left, right] = [&handout.checked, &handout.credit]
            .map(|text| designer.natural_width(text, style) + FOOTER_GAP);
        let split = width * left / (left + right);
        let right_start = split + FOOTER_GAP / 2.0;
        let left = designer.paragraph(
            &handout.checked,
            style,
            accent,
            split - FOOTER_GAP / 2.0,
            Align::Left,
        )?;
        let right = designer.paragraph(
            &handout.credit,
            style,
            accent,
            width - right_start,
            Align::Right,
        )?;
        let top = page::UNDER_FOOTER_RULE * unit;
        let height = top + left.height.max(right.height);
        let mut frame = Frame::default();
        frame.stroke(Line::new((0.0, 0.0), (width, 0.0)), Color::grey(190), 0.4);
        frame.place((0.0, top), left.frame);
        frame.place((right_start, top), right.frame);
        Some(Drawing { frame, height })
    }
}

//! What stands above and below a handout's body.

use crate::document::{Body, Group, Handout, Spread, TrickSheet};
use crate::draw::{Align, Color, Frame};
use crate::layout::designer::{Designer, Drawing, Style};
use crate::layout::props::Props;
use crate::layout::scale::page;
use crate::words::Rich;
use kurbo::Line;

/// A long title shrinks to this share of its size before it takes a second line.
const LEAST_TITLE: f64 = 0.55;
/// In points, between the two halves of the footer.
const FOOTER_GAP: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Masthead<'a> {
    pub designer: Designer<'a>,
    pub accent: Color,
    pub width: f64,
    /// One point on A4; more on larger paper.
    pub unit: f64,
}

impl Masthead<'_> {
    pub fn first_header(&self, handout: &Handout, props: Option<&Props>) -> Option<Drawing> {
        match (&handout.body, props) {
            (Body::Trick(sheet), Some(props)) => self.with_emblem(handout, sheet, props),
            _ => Some(self.ruled(self.titles(handout, self.width)?)),
        }
    }

    pub fn later_header(&self, handout: &Handout) -> Option<Drawing> {
        Some(self.ruled(self.title(&handout.title, page::LATER_TITLE, self.width)?))
    }

    /// In large print, no smaller than the body.
    fn sized(&self, size: f64) -> f64 {
        let least =
            if self.designer.theme.large_print { page::LARGE_BODY.comfortable } else { 0.0 };
        size.max(least) * self.unit
    }

    fn title(&self, text: &Rich, size: f64, width: f64) -> Option<Drawing> {
        let Self { designer, accent, unit, .. } = *self;
        let full = Style::new(&designer.theme.fonts.title, size * unit, accent);
        let share = (width * 0.999 / designer.natural_width(text, full)).clamp(LEAST_TITLE, 1.0);
        let style = Style::new(full.font, full.size * share, accent);
        designer.paragraph(text, style, accent, width, Align::Left)
    }

    fn titles(&self, handout: &Handout, width: f64) -> Option<Drawing> {
        let Self { designer, accent, unit, .. } = *self;
        let theme = designer.theme;
        let style = Style::new(&theme.fonts.caption, self.sized(page::SUBTITLE), theme.muted);
        let mut titles = self.title(&handout.title, page::TITLE, width)?;
        let subtitle = designer.paragraph(&handout.subtitle, style, accent, width, Align::Left)?;
        titles.append(0.0, page::UNDER_TITLE * unit, subtitle);
        Some(titles)
    }

    fn ruled(&self, mut header: Drawing) -> Drawing {
        header.height += page::UNDER_SUBTITLE * self.unit;
        let rule = Line::new((0.0, header.height), (self.width, header.height));
        header.frame.stroke(rule, self.accent, self.unit);
        header
    }

    fn with_emblem(&self, handout: &Handout, sheet: &TrickSheet, props: &Props) -> Option<Drawing> {
        let Self { designer, accent, unit, .. } = *self;
        let theme = designer.theme;
        let fan = Group::new(Spread::Fan, sheet.emblem.clone());
        let fan = props.arrange(&fan);
        let room = page::EMBLEM * unit;
        let scale = (room.width.min(self.width / 3.0) / fan.size().width)
            .min(room.height / fan.size().height);
        let fan_size = fan.size() * scale;
        let width = self.width - fan_size.width - page::UNDER_HEADER * unit;
        let mut header = self.titles(handout, width)?;

        let color = theme.ornament.legible(theme.ink, theme.paper);
        let style = Style::new(&theme.fonts.bold, self.sized(page::FACTS), color);
        let facts = designer.paragraph(&sheet.facts, style, accent, width, Align::Left)?;
        header.append(0.0, page::UNDER_SUBTITLE * unit, facts);
        header.height = header.height.max(fan_size.height);
        let corner = (self.width - fan_size.width, (header.height - fan_size.height) / 2.0);
        header.frame.place(corner, fan.draw(scale));
        Some(header)
    }

    /// The two halves share the width in proportion to their lengths.
    pub fn footer(&self, handout: &Handout) -> Option<Drawing> {
        let Self { designer, accent, unit, width } = *self;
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

//! What stands above and below a handout's body.

use crate::config::NamedPicture;
use crate::document::Handout;
use crate::draw::{Align, Color, Frame, Size};
use crate::layout::art::logo;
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
    pub logo: Option<&'a NamedPicture>,
    pub width: f64,
    /// One point on A4; more on larger paper.
    pub unit: f64,
}

impl Masthead<'_> {
    pub fn first_header(&self, handout: &Handout, props: Option<&Props>) -> Option<Drawing> {
        let Some(sheet) = handout.trick_sheet() else {
            let header = self.beside(self.logo(0.8), |width| self.titles(handout, width))?;
            return Some(self.ruled(header));
        };
        let fan = || Some(props?.fan_within(&sheet.emblem, self.corner(page::EMBLEM)));
        self.beside(self.logo(1.0).or_else(fan), |width| {
            let mut header = self.titles(handout, width)?;
            header.append(0.0, page::UNDER_SUBTITLE * self.unit, self.facts(&sheet.facts, width)?);
            Some(header)
        })
    }

    pub fn later_header(&self, title: &Rich) -> Option<Drawing> {
        Some(self.ruled(
            self.beside(self.logo(0.4), |width| self.title(title, page::LATER_TITLE, width))?,
        ))
    }

    fn corner(&self, most: Size) -> Size {
        Size::new((most.width * self.unit).min(self.width / 3.0), most.height * self.unit)
    }

    fn logo(&self, share: f64) -> Option<(Size, Frame)> {
        let logo = logo::fitted(self.logo?, self.corner(page::LOGO * share), Color::WHITE);
        Some((logo.size, logo.frame))
    }

    /// Words, in the width that a picture at the right leaves them.
    fn beside(
        &self,
        picture: Option<(Size, Frame)>,
        words: impl Fn(f64) -> Option<Drawing>,
    ) -> Option<Drawing> {
        let Some((size, picture)) = picture else { return words(self.width) };
        let mut header = words(self.width - size.width - page::UNDER_HEADER * self.unit)?;
        header.height = header.height.max(size.height);
        header.frame.place((self.width - size.width, (header.height - size.height) / 2.0), picture);
        Some(header)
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

    pub fn titles(&self, handout: &Handout, width: f64) -> Option<Drawing> {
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

    pub fn facts(&self, facts: &Rich, width: f64) -> Option<Drawing> {
        let theme = self.designer.theme;
        let color = theme.ornament.legible(theme.ink, theme.paper);
        let style = Style::new(&theme.fonts.bold, self.sized(page::FACTS), color);
        self.designer.paragraph(facts, style, self.accent, width, Align::Left)
    }

    /// The two halves share the width in proportion to their lengths.
    pub fn footer(&self, handout: &Handout) -> Option<Drawing> {
        let Self { designer, accent, unit, width, .. } = *self;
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

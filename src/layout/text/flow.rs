//! One text size, and the styles and spaces that follow from it.

use crate::draw::{Align, Color, Frame, MIN_TEXT, Rect, path};
use crate::layout::designer::{Designer, Drawing, Style};
use crate::layout::props::Props;
use crate::layout::scale::{Gap, block};
use crate::words::Rich;
use kurbo::Line;

#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub designer: Designer<'a>,
    pub accent: Color,
    /// The size of body text, which everything else follows.
    pub em: f64,
    /// From 0 to 1: how far gaps and rows are opened to fill the space.
    pub looseness: f64,
    /// On a card, everything sits closer.
    pub on_card: bool,
    /// The deck's cards, where there are pictures of them.
    pub props: Option<&'a Props>,
}

impl<'a> Flow<'a> {
    /// As small and as tight as can be.
    pub fn on_page(designer: Designer<'a>, accent: Color) -> Self {
        Self { designer, accent, em: MIN_TEXT, looseness: 0.0, on_card: false, props: None }
    }

    pub fn body(&self) -> Style<'a> {
        Style::new(&self.designer.theme.fonts.text, self.em, self.designer.theme.ink)
    }

    pub fn small(&self) -> Style<'a> {
        Style::new(
            &self.designer.theme.fonts.text,
            block::CAPTION * self.em,
            self.designer.theme.muted,
        )
    }

    pub fn strong(&self, ems: f64) -> Style<'a> {
        Style::new(&self.designer.theme.fonts.bold, ems * self.em, self.accent)
    }

    pub fn speech(&self) -> Style<'a> {
        Style::new(&self.designer.theme.fonts.caption, self.em, self.accent)
    }

    /// `None` if a word is wider than `width`.
    pub fn text(&self, text: &Rich, style: Style, width: f64, align: Align) -> Option<Drawing> {
        self.designer.paragraph(text, style, self.accent, width, align)
    }

    /// A pale panel of this colour or, in a theme that has no tints, its outline.
    pub fn panel(&self, frame: &mut Frame, area: Rect, color: Color) {
        let shape = path::rounded(area, block::PANEL_RADIUS * self.em);
        match self.designer.band(color) {
            Some(tint) => frame.fill(shape, tint),
            None => frame.stroke(shape, self.designer.theme.muted, 0.5),
        }
    }

    /// In points.
    pub fn gap(&self, gap: Gap) -> f64 {
        (gap.tight + gap.extra * self.looseness) * self.em
    }

    /// A line to write on.
    pub fn blank_line(&self, frame: &mut Frame, left: f64, right: f64, y: f64) {
        frame.stroke(Line::new((left, y), (right, y)), Color::grey(170), 0.4);
    }
}

//! One text size, and the styles and spaces that follow from it.

use crate::draw::{Color, Frame, MIN_TEXT};
use crate::layout::designer::{Designer, Style};
use crate::layout::scale::{Gap, block};
use kurbo::Line;

#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub designer: Designer<'a>,
    pub accent: Color,
    /// The size of body text, which everything else follows.
    pub em: f64,
    /// From 0 to 1: how far gaps and rows are opened to fill the space.
    pub looseness: f64,
    /// On a card, paragraphs are centred and everything sits closer.
    pub on_card: bool,
}

impl<'a> Flow<'a> {
    /// As small and as tight as can be.
    pub fn on_page(designer: Designer<'a>, accent: Color) -> Self {
        Self { designer, accent, em: MIN_TEXT, looseness: 0.0, on_card: false }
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

    /// In points.
    pub fn gap(&self, gap: Gap) -> f64 {
        (gap.tight + gap.extra * self.looseness) * self.em
    }

    /// A line to write on.
    pub fn blank_line(&self, frame: &mut Frame, left: f64, right: f64, y: f64) {
        frame.stroke(Line::new((left, y), (right, y)), Color::grey(170), 0.4);
    }
}

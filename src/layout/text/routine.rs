//! The steps of a performance: what to do, beside what to say.

use super::flow::Flow;
use crate::document::Beat;
use crate::draw::{Align, Color};
use crate::layout::designer::{Drawing, Style};
use crate::layout::scale::block;
use crate::words::Rich;
use kurbo::Line;

/// In ems: the room for a step's number, and between its two columns.
const NUMBER_WIDTH: f64 = 2.0;
const COLUMN_GAP: f64 = 1.2;
/// In less than so many ems, the speech goes beneath the action.
const NARROWEST: f64 = 26.0;

impl Flow<'_> {
    pub fn routine(&self, beats: &[Beat], width: f64) -> Option<Drawing> {
        let indent = NUMBER_WIDTH * self.em;
        let padding = self.gap(block::AROUND_BEAT);
        let mut drawing = Drawing::default();
        for (index, beat) in beats.iter().enumerate() {
            if index > 0 {
                drawing.height += padding;
                let rule = Line::new((indent, drawing.height), (width, drawing.height));
                drawing.frame.stroke(rule, Color::grey(205), 0.4);
                drawing.height += padding;
            }
            let number = self.designer.set(&Rich::plain(beat.number), self.beat_number());
            let middle = (0.55 * self.em, drawing.height + 0.85 * self.em);
            drawing.frame.label(middle, Align::Center, number);
            drawing.append(indent, 0.0, self.beat(beat, width - indent)?);
        }
        Some(drawing)
    }

    fn beat_number(&self) -> Style<'_> {
        let theme = self.designer.theme;
        let color = theme.ornament.legible(theme.ink, theme.paper);
        Style::new(&theme.fonts.title, block::BEAT_NUMBER * self.em, color)
    }

    fn beat(&self, beat: &Beat, width: f64) -> Option<Drawing> {
        let is_narrow = width < NARROWEST * self.em;
        let column = if is_narrow { width } else { (width - COLUMN_GAP * self.em) / 2.0 };
        let mut drawing = self.text(&beat.action, self.body(), column, Align::Left)?;
        let speech = self.text(&beat.speech, self.speech(), column, Align::Left)?;
        if is_narrow {
            drawing.append(0.0, 0.0, speech);
        } else {
            drawing.height = drawing.height.max(speech.height);
            drawing.frame.place((width - column, 0.0), speech.frame);
        }
        Some(drawing)
    }
}

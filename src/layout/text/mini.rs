//! The little cards in diagrams.

use super::flow::Flow;
use crate::core::card::Suit;
use crate::document::{Mini, MiniFace};
use crate::draw::{Align, BezPath, Color, Frame, MIN_TEXT, Point, Rect, Size, Text, Vec2, path};
use crate::layout::art::ornament::sparkle;
use crate::layout::designer::Style;
use crate::layout::scale::mini;
use crate::words::Rich;

fn letter_count(text: &Rich) -> f64 {
    text.spans().iter().map(|span| span.text.chars().count()).sum::<usize>() as f64
}

impl Mini {
    /// Below this em, its text would be under the least size.
    pub(super) fn smallest_em(&self) -> f64 {
        let text_size = match &self.face {
            MiniFace::Text(text) => {
                (mini::LETTERS_ACROSS / letter_count(text).max(1.0)).min(mini::INDEX)
            }
            MiniFace::Card { .. } | MiniFace::Back => mini::INDEX,
            MiniFace::Counter(_) => mini::LEAST_LABEL,
        };
        MIN_TEXT / text_size
    }

    /// In ems.
    pub(super) fn size(&self) -> Size {
        match &self.face {
            MiniFace::Counter(text) => {
                Size::new(mini::COUNTER.max(0.85 + 0.6 * letter_count(text)), mini::COUNTER)
            }
            _ if self.sideways => Size::new(mini::CARD.height, mini::CARD.width),
            _ => mini::CARD,
        }
    }
}

impl Flow<'_> {
    /// Draws about `center` with an em of `em`; `None` if its text would be too small.
    pub fn mini(&self, frame: &mut Frame, card: &Mini, center: Point, em: f64) -> Option<()> {
        if em < card.smallest_em() - 1e-9 {
            return None;
        }
        let area = Rect::from_center_size(center, card.size() * em);
        let mut painter = MiniPainter { flow: self, frame, area, em };
        match &card.face {
            MiniFace::Card { index, suit } => painter.playing_card(index, *suit, card.sideways),
            MiniFace::Text(text) => painter.lettered_card(text),
            MiniFace::Counter(text) => painter.counter(text),
            MiniFace::Back => {
                painter.back();
                Some(())
            }
        }
    }
}

struct MiniPainter<'a> {
    flow: &'a Flow<'a>,
    frame: &'a mut Frame,
    area: Rect,
    em: f64,
}

impl MiniPainter<'_> {
    fn line_width(&self) -> f64 {
        (0.05 * self.em).max(0.35)
    }

    fn text_width(&self) -> f64 {
        self.area.width() - 0.6 * self.em
    }

    fn outline(&self) -> BezPath {
        path::rounded(self.area, 0.32 * self.em)
    }

    fn ground(&mut self, color: Color) {
        self.frame.outlined(
            self.outline(),
            color,
            self.flow.designer.theme.muted,
            self.line_width(),
        );
    }

    fn set(&self, text: &Rich, style: Style, width: f64) -> Option<Text> {
        self.flow.designer.set(text, style).within(width.min(self.text_width()))
    }

    fn playing_card(&mut self, index: &Rich, suit: Suit, is_sideways: bool) -> Option<()> {
        let designer = self.flow.designer;
        let em = self.em;
        let center = self.area.center();
        let step = if is_sideways { Vec2::new(0.88 * em, 0.0) } else { Vec2::new(0.0, 0.86 * em) };
        let style =
            Style::new(&designer.theme.fonts.index, mini::INDEX * em, designer.suit_color(suit));
        self.ground(Color::WHITE);
        self.frame.label(center - step, Align::Center, self.set(index, style, 2.0 * em)?);
        designer.draw_pip(self.frame, suit, path::placed(center + step, 0.72 * em));
        Some(())
    }

    fn lettered_card(&mut self, text: &Rich) -> Option<()> {
        let theme = self.flow.designer.theme;
        self.ground(Color::WHITE);
        self.label(text, Style::new(&theme.fonts.bold, mini::INDEX * self.em, theme.ink))
    }

    fn counter(&mut self, text: &Rich) -> Option<()> {
        let Flow { designer, accent, .. } = *self.flow;
        let ground = designer.band(accent).unwrap_or(designer.theme.paper);
        let shape = path::rounded(self.area, mini::COUNTER / 2.0 * self.em);
        self.frame.outlined(shape, ground, accent, self.line_width());
        self.label(
            text,
            Style::new(&designer.theme.fonts.bold, mini::COUNTER_TEXT * self.em, accent),
        )
    }

    fn label(&mut self, text: &Rich, style: Style) -> Option<()> {
        let width = self.text_width();
        self.flow.designer.label_within(self.frame, self.area.center(), text, style, width)
    }

    fn back(&mut self) {
        let color = if self.flow.designer.theme.is_black_only() {
            Color::grey(150)
        } else {
            self.flow.accent
        };
        self.ground(Color::WHITE);
        self.frame.fill(path::rounded(self.area.inset(-0.24 * self.em), 0.16 * self.em), color);
        self.frame.fill(sparkle(self.area.center(), 0.7 * self.em), Color::WHITE);
    }
}

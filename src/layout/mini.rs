//! The little cards in diagrams.

use super::flow::Flow;
use super::kit::Style;
use super::ornament::sparkle;
use crate::core::content::{Mini, MiniFace};
use crate::draw::{Align, Color, Frame, MIN_TEXT, Point, Rect, Size, path};
use kurbo::Circle;

impl Mini {
    /// Below this em, its text would be under the least size.
    pub(super) fn smallest_em(&self) -> f64 {
        MIN_TEXT
            / match &self.face {
                MiniFace::Text(text) => (4.2 / text.chars().count().max(1) as f64).min(1.6),
                MiniFace::Card { .. } | MiniFace::Back | MiniFace::Field { .. } => 1.6,
                MiniFace::Counter(_) | MiniFace::Corner { .. } => 1.15,
            }
    }

    /// In ems.
    pub(super) fn size(&self) -> Size {
        match &self.face {
            MiniFace::Counter(text) => {
                Size::new(2.5_f64.max(0.7 + 0.6 * text.chars().count() as f64), 2.5)
            }
            MiniFace::Corner { .. } => Size::new(5.6, 3.7),
            MiniFace::Field { .. } => Size::new(4.6, 4.6),
            _ if self.sideways => Size::new(4.1, 2.9),
            _ => Size::new(2.9, 4.1),
        }
    }
}

impl Flow<'_> {
    /// Draws about `center` with an em of `em`; `None` if its text would be too small.
    pub fn mini(&self, frame: &mut Frame, mini: &Mini, center: Point, em: f64) -> Option<()> {
        let (theme, fonts) = (self.kit.theme, &self.kit.theme.fonts);
        let area = Rect::from_center_size(center, mini.size() * em);
        let outline = path::rounded(area, 0.32 * em);
        let (edge, weight) = (theme.muted, (0.05 * em).max(0.35));
        let set = |text: &str, font, ems: f64, color| {
            self.kit.set(text, Style::new(font, ems * em, color)).within(area.width() - 0.45 * em)
        };
        if em < mini.smallest_em() - 1e-9 {
            return None;
        }
        match &mini.face {
            MiniFace::Card { index, suit } => {
                let color = self.kit.suit_color(*suit);
                let step = if mini.sideways { (0.88 * em, 0.0) } else { (0.0, 0.86 * em) };
                frame.outlined(outline, Color::WHITE, edge, weight);
                frame.label(
                    center - step,
                    Align::Center,
                    set(index, &fonts.index, 1.6, color)?.within(2.0 * em)?,
                );
                self.kit.draw_pip(frame, *suit, path::placed(center + step, 0.72 * em));
            }
            MiniFace::Text(text) => {
                frame.outlined(outline, Color::WHITE, edge, weight);
                frame.label(center, Align::Center, set(text, &fonts.bold, 1.6, theme.ink)?);
            }
            MiniFace::Back => {
                frame.outlined(outline, Color::WHITE, edge, weight);
                let ground = if theme.is_black_only() { Color::grey(150) } else { self.accent };
                frame.fill(path::rounded(area.inset(-0.24 * em), 0.16 * em), ground);
                frame.fill(sparkle(center, 0.7 * em), Color::WHITE);
            }
            MiniFace::Field { columns, open } => {
                let field = area.inset(-0.4 * em);
                let cell = Size::new(
                    field.width() / *columns as f64,
                    field.height() / (open.len() / columns) as f64,
                );
                let hole = |index: usize| {
                    Rect::from_origin_size(
                        field.origin()
                            + (
                                (index % columns) as f64 * cell.width,
                                (index / columns) as f64 * cell.height,
                            ),
                        cell,
                    )
                };
                frame.outlined(outline, self.accent.over(Color::WHITE, 0.45), edge, weight);
                frame.fill(
                    (0..open.len())
                        .filter(|&index| open[index])
                        .map(hole)
                        .flat_map(path::of)
                        .collect::<kurbo::BezPath>(),
                    Color::WHITE,
                );
            }
            MiniFace::Counter(text) => {
                let ground = self.kit.band(self.accent).unwrap_or(theme.paper);
                frame.outlined(path::rounded(area, 1.25 * em), ground, self.accent, weight);
                let suit = text.chars().next_back().and_then(crate::core::card::Suit::from_symbol);
                let color = suit.map_or(self.accent, |suit| self.kit.suit_color(suit));
                frame.label(center, Align::Center, set(text, &fonts.bold, 1.2, color)?);
            }
            MiniFace::Corner { text, chosen, at_bottom } => {
                let down = if *at_bottom { -em } else { em };
                let color = if *chosen { self.accent } else { theme.muted };
                let ground = self.kit.band(self.accent).filter(|_| *chosen).unwrap_or(Color::WHITE);
                frame.outlined(outline, ground, color, if *chosen { 2.4 * weight } else { weight });
                let key = set(text, &fonts.bold, 1.3, color)?.within(area.width() - em)?;
                let (left, right) = (area.x0 + 0.5 * em, area.x1 - 0.5 * em);
                let rows = [(left + key.width() + 0.4 * em, -0.85), (left, 0.25), (left, 1.1)];
                let dots = rows.into_iter().flat_map(|(from, y)| {
                    let places =
                        (0..6).map(move |column| right - 0.2 * em - f64::from(column) * 0.84 * em);
                    places
                        .filter(move |&x| x > from)
                        .map(move |x| Circle::new((x, center.y + y * down), 0.13 * em))
                });
                frame.fill(
                    dots.flat_map(path::of).collect::<kurbo::BezPath>(),
                    color.over(Color::WHITE, 0.45),
                );
                frame.label((left, center.y - 0.85 * down), Align::Left, key);
            }
        }
        Some(())
    }
}

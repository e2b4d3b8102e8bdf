//! A theme and a typesetter: what every piece of layout draws with.

use super::art::ornament::pip;
use super::guests::Guests;
use crate::config::Theme;
use crate::core::card::Suit;
use crate::draw::{Affine, Color, Font, Frame, Lettering, MIN_TEXT, Text, Typesetter};
use crate::words::Rich;

#[derive(Clone, Copy)]
pub struct Designer<'a> {
    pub theme: &'a Theme,
    pub typesetter: &'a Typesetter,
    /// Whose names go into the text.
    pub guests: Option<&'a Guests<'a>>,
}

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub font: &'a Font,
    pub lettering: Lettering,
    pub size: f64,
    pub color: Color,
    pub hollow: bool,
}

impl<'a> Style<'a> {
    /// The size is raised to the least that may be printed.
    pub fn new(font: &'a Font, size: f64, color: Color) -> Self {
        Self { font, lettering: Lettering::Plain, size: size.max(MIN_TEXT), color, hollow: false }
    }
}

/// A drawing with its top left at the origin.
#[derive(Default)]
pub struct Drawing {
    pub frame: Frame,
    pub height: f64,
}

impl Drawing {
    /// Adds a drawing beneath.
    pub fn append(&mut self, left: f64, gap: f64, below: Drawing) {
        self.frame.place((left, self.height + gap), below.frame);
        self.height += gap + below.height;
    }
}

impl<'a> Designer<'a> {
    /// All in one style, and on one line.
    pub fn set(&self, text: &Rich, style: Style) -> Text {
        self.set_from(&text.to_string(), style, text.origin())
    }

    /// `origin` is blamed if the text cannot be set.
    pub fn set_from(&self, text: &str, style: Style, origin: Option<&str>) -> Text {
        let shaped = self.typesetter.shape(text, style.font, style.lettering, origin);
        Text { shaped, size: style.size, color: style.color, hollow: style.hollow }
    }

    /// The name on a named copy.
    pub fn set_guest(&self, style: Style) -> Option<Text> {
        let shaped = self.guests?.shape(self.typesetter, style.font, style.lettering);
        Some(Text { shaped, size: style.size, color: style.color, hollow: style.hollow })
    }

    /// A title or a heading, in small capitals if the theme likes them.
    pub fn titling(&self, font: &'a Font, size: f64, color: Color) -> Style<'a> {
        let lettering = if self.theme.small_caps { Lettering::SmallCaps } else { Lettering::Plain };
        Style { lettering, ..Style::new(font, size, color) }
    }

    pub fn suit_color(&self, suit: Suit) -> Color {
        if suit.is_red() { self.theme.red } else { self.theme.ink }
    }

    /// Where there is no red ink, the red suits are told by being hollow.
    pub fn is_hollow(&self, suit: Suit) -> bool {
        suit.is_red() && !self.theme.has_red()
    }

    /// A suit's pip, which `place` takes from two units high about the origin.
    pub fn draw_pip(&self, frame: &mut Frame, suit: Suit, place: Affine) {
        let color = self.suit_color(suit);
        if self.is_hollow(suit) {
            // Large pips take a finer line, and all keep within the solid pip's edge.
            let radius = place.determinant().abs().sqrt();
            let line = (0.16 * radius).min(0.5 + 0.06 * radius);
            frame.stroke(place * Affine::scale(1.0 - line / radius / 2.0) * pip(suit), color, line);
        } else {
            frame.fill(place * pip(suit), color);
        }
    }

    /// The pale band behind a row, if the theme has bands.
    pub fn band(&self, accent: Color) -> Option<Color> {
        (self.theme.tint > 0.0).then(|| accent.over(self.theme.paper, self.theme.tint))
    }
}

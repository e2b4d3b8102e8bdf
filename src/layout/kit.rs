//! A theme and a typesetter: what every piece of layout draws with.

use crate::config::Theme;
use crate::core::card::Suit;
use crate::draw::{Color, Font, Frame, Lettering, MIN_TEXT, Text, Typesetter};

#[derive(Clone, Copy)]
pub struct Kit<'a> {
    pub theme: &'a Theme,
    pub typesetter: &'a Typesetter,
}

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub font: &'a Font,
    pub lettering: Lettering,
    pub size: f64,
    pub color: Color,
}

impl<'a> Style<'a> {
    /// The size is raised to the least that may be printed.
    pub fn new(font: &'a Font, size: f64, color: Color) -> Self {
        Self { font, lettering: Lettering::Plain, size: size.max(MIN_TEXT), color }
    }
}

/// A drawing with its top left at the origin.
#[derive(Default)]
pub struct Laid {
    pub frame: Frame,
    pub height: f64,
}

impl Laid {
    /// Adds a drawing beneath.
    pub fn append(&mut self, left: f64, gap: f64, below: Laid) {
        self.frame.place((left, self.height + gap), below.frame);
        self.height += gap + below.height;
    }
}

impl<'a> Kit<'a> {
    pub fn set(&self, text: &str, style: Style) -> Text {
        self.typesetter.set(text, style.font, style.lettering, style.size, style.color)
    }

    /// A title or a heading, in small capitals if the theme likes them.
    pub fn titling(&self, font: &'a Font, size: f64, color: Color) -> Style<'a> {
        let lettering = if self.theme.small_caps { Lettering::SmallCaps } else { Lettering::Plain };
        Style { lettering, ..Style::new(font, size, color) }
    }

    pub fn suit_color(&self, suit: Suit) -> Color {
        if suit.is_red() { self.theme.red } else { self.theme.ink }
    }

    /// The pale band behind a row, if the theme has bands.
    pub fn band(&self, accent: Color) -> Option<Color> {
        (self.theme.tint > 0.0).then(|| accent.over(self.theme.paper, self.theme.tint))
    }
}

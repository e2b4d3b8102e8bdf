//! Opaque colours.

use crate::error::{Error, Result};
use std::{fmt, str::FromStr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl Color {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    pub const fn grey(level: u8) -> Self {
        Self([level; 3])
    }

    /// This colour laid over `paper` at a strength from 0 to 1.
    pub fn over(self, paper: Self, strength: f64) -> Self {
        let mix =
            |i: usize| f64::from(self.0[i]) * strength + f64::from(paper.0[i]) * (1.0 - strength);
        Self([0, 1, 2].map(|i| mix(i).round() as u8))
    }

    /// This colour, mixed with just enough `ink` to be read as small text on `paper`.
    pub fn legible(self, ink: Self, paper: Self) -> Self {
        let mut mixes = (0..10).map(|tenths| ink.over(self, f64::from(tenths) / 10.0));
        mixes.find(|mix| mix.contrast(paper) >= 4.5).unwrap_or(ink)
    }

    pub fn is_paler_than(self, other: Self) -> bool {
        self.contrast(Self::BLACK) > other.contrast(Self::BLACK)
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let luminance = |Self([r, g, b]): Self| {
            let [r, g, b, _] = csscolorparser::Color::from_rgba8(r, g, b, 255).to_linear_rgba();
            f64::from(0.2126 * r + 0.7152 * g + 0.0722 * b) + 0.05
        };
        let ratio = luminance(self) / luminance(other);
        ratio.max(1.0 / ratio)
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        match csscolorparser::parse(typed).map(|color| color.to_rgba8()) {
            Ok([r, g, b, 255]) => Ok(Self([r, g, b])),
            _ => Err(Error::new(format!("`{typed}` is not a solid colour"))
                .with_hint("write a colour as \"#1b2f5e\" or by its CSS name, such as \"navy\"")),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}

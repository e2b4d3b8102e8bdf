//! A theme: colours, fonts and ornament.

use super::fonts::Fonts;
use crate::draw::Color;
use crate::input::choices;

choices!(FrameStyle as "frame style" { Ornate = "ornate", Line = "line", Holly = "holly", Bunting = "bunting", None = "none" });
choices!(BackStyle as "back style" { Rosette = "rosette", Lattice = "lattice", Snowflake = "snowflake", Confetti = "confetti" });

#[derive(Clone)]
pub struct Theme {
    /// Never empty.
    pub accents: Vec<Color>,
    pub ink: Color,
    pub red: Color,
    pub ornament: Color,
    pub muted: Color,
    pub paper: Color,
    /// The strength of the bands behind rows, from 0 to 1.
    pub tint: f64,
    pub fonts: Fonts,
    pub frame: FrameStyle,
    pub back: BackStyle,
    pub small_caps: bool,
    pub large_print: bool,
}

impl Theme {
    pub fn accent(&self, index: usize) -> Color {
        self.accents[index % self.accents.len()]
    }

    /// Whether its text is pale, on a dark ground.
    pub fn is_dark(&self) -> bool {
        self.ink.is_paler_than(self.paper)
    }

    /// For what stays pale even in a dark deck: sheets, cribs, and the faces of playing cards.
    pub fn pale(&self) -> Self {
        const INK: Color = Color([0x17, 0x17, 0x1b]);
        const RED: Color = Color([0xb8, 0x1c, 0x2a]);
        const MUTED: Color = Color([0x5b, 0x5e, 0x66]);
        if !self.is_dark() {
            return self.clone();
        }
        Self {
            accents: vec![self.paper],
            ink: INK,
            red: if self.has_red() { RED } else { INK },
            muted: MUTED,
            paper: Color::WHITE,
            ..self.clone()
        }
    }

    /// Whether anyone would call its red suits red, and its black suits not.
    pub fn has_red(&self) -> bool {
        let is_red = |Color([r, g, b]): Color| r.saturating_sub(g.max(b)) >= 48;
        is_red(self.red) && !is_red(self.ink)
    }

    /// Whether the theme asks for no colour at all.
    pub fn is_black_only(&self) -> bool {
        self.accents.iter().chain([&self.red, &self.ornament]).all(|&color| color == Color::BLACK)
    }
}

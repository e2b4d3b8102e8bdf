//! The fonts of a theme, by their roles.

use crate::draw::{Font, Weight};
use std::sync::Arc;

#[derive(Clone)]
pub struct Fonts {
    pub title: Font,
    pub numbers: Font,
    pub index: Font,
    pub text: Font,
    pub bold: Font,
    pub caption: Font,
}

impl Fonts {
    pub fn map(&self, change: impl Fn(&Font) -> Font) -> Self {
        let [title, numbers, index, text, bold, caption] =
            [&self.title, &self.numbers, &self.index, &self.text, &self.bold, &self.caption]
                .map(change);
        Self { title, numbers, index, text, bold, caption }
    }

    /// Each variable font at the weight of its role. Roles that share a font and a weight share the result.
    pub fn at_their_weights(&self) -> Self {
        let mut made: Vec<(&Font, Weight, Font)> = Vec::new();
        let mut weighted = |font, weight| {
            let font: &Font = font;
            let is_same = |made: &&(&Font, Weight, Font)| {
                Arc::ptr_eq(&made.0.face, &font.face) && made.1 == weight
            };
            let result = made
                .iter()
                .find(is_same)
                .map_or_else(|| font.at_weight(weight), |made| made.2.clone());
            made.push((font, weight, result.clone()));
            result
        };
        Self {
            title: weighted(&self.title, Weight::Bold),
            numbers: weighted(&self.numbers, Weight::Bold),
            index: weighted(&self.index, Weight::Bold),
            text: weighted(&self.text, Weight::Regular),
            bold: weighted(&self.bold, Weight::Bold),
            caption: weighted(&self.caption, Weight::Regular),
        }
    }

    /// Each font with the other's of the same role as its last resort.
    pub fn backed_by(&self, other: &Self) -> Self {
        Self {
            title: self.title.backed_by(&other.title),
            numbers: self.numbers.backed_by(&other.numbers),
            index: self.index.backed_by(&other.index),
            text: self.text.backed_by(&other.text),
            bold: self.bold.backed_by(&other.bold),
            caption: self.caption.backed_by(&other.caption),
        }
    }
}

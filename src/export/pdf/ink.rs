//! The colour space of a file.

use crate::draw::Color;

/// The most ink, over all four plates, that a shop takes is 240%; this leaves room for rounding.
const INK_LIMIT: f64 = 2.36;

#[derive(Clone, Copy, PartialEq)]
pub enum Inks {
    Rgb,
    Cmyk,
}

/// Cyan, magenta, yellow and black, from 0 to 1. Grey goes wholly to the black plate, so that
/// small text needs no registration.
pub fn separate(Color(rgb): Color) -> [f64; 4] {
    let lightest = f64::from(rgb.into_iter().max().unwrap_or_default());
    let darkest = f64::from(rgb.into_iter().min().unwrap_or_default());
    let black = 1.0 - lightest / 255.0;
    if lightest - darkest <= 6.0 {
        return [0.0, 0.0, 0.0, black];
    }
    let [c, m, y] = rgb.map(|level| 1.0 - f64::from(level) / lightest);
    let share = ((INK_LIMIT - black) / (c + m + y)).min(1.0);
    [c * share, m * share, y * share, black]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_takes_more_than_240_percent() {
        let levels = || (0..=255).step_by(5);
        let all = levels()
            .flat_map(|r| levels().flat_map(move |g| levels().map(move |b| Color([r, g, b]))));
        assert!(all.map(|color| separate(color).iter().sum::<f64>()).all(|ink| ink < 2.4));
        assert_eq!(separate(Color::BLACK), [0.0, 0.0, 0.0, 1.0]);
    }
}

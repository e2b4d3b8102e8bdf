//! The colour space of a file, and how colours become press inks.

use crate::draw::Color;

/// A cube of sRGB colours as cyan, magenta, yellow and black for a SWOP press, and then a ramp of
/// greys as black alone. `make_table.py`, beside it, says how it is made.
static TABLE: &[u8] = include_bytes!("../../../templates/press/swop.bin");
/// Along each edge of the cube, and along the ramp.
const POINTS: usize = 17;

/// Out of 255: a colour whose channels differ by no more than this is a grey.
const GREY_SPREAD: u8 = 12;
/// A fine mark with no channel above the first, and no more spread than the second, passes for black.
const NEARLY_BLACK: u8 = 64;
const NEARLY_BLACK_SPREAD: u8 = 26;

#[derive(Clone, Copy, PartialEq)]
pub enum Inks {
    Rgb,
    Cmyk,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Coverage {
    /// Text, a line or a small shape, which blurs if the plates are out of register.
    Fine,
    Broad,
}

/// The point at or below a level, and how far the level is towards the next.
fn between(level: u8) -> (usize, f32) {
    let place = f32::from(level) / 255.0 * (POINTS - 1) as f32;
    let below = (place as usize).min(POINTS - 2);
    (below, place - below as f32)
}

/// Each ink from 0 to 255, changing smoothly with the colour.
pub fn of_pixel(Color(rgb): Color) -> [f32; 4] {
    let places = rgb.map(between);
    let mut inks = [0.0; 4];
    for corner in 0..8 {
        let mut point = 0;
        let mut weight = 1.0;
        for (channel, (below, share)) in places.into_iter().enumerate() {
            let is_above = corner >> channel & 1 == 1;
            point = point * POINTS + below + usize::from(is_above);
            weight *= if is_above { share } else { 1.0 - share };
        }
        for (ink, &level) in inks.iter_mut().zip(&TABLE[4 * point..]) {
            *ink += weight * f32::from(level);
        }
    }
    inks
}

/// Each ink from 0 to 1. Greys, and fine marks that are nearly black, use the black plate alone.
pub fn of_paint(color: Color, coverage: Coverage) -> [f64; 4] {
    let [r, g, b] = color.0;
    let lightest = r.max(g).max(b);
    let spread = lightest - r.min(g).min(b);
    let is_fine = coverage == Coverage::Fine;
    let inks = if is_fine && lightest <= NEARLY_BLACK && spread <= NEARLY_BLACK_SPREAD {
        [0.0, 0.0, 0.0, 255.0]
    } else if spread == 0 || is_fine && spread <= GREY_SPREAD {
        let ramp = &TABLE[4 * POINTS.pow(3)..];
        let (below, share) = between(g);
        [0.0, 0.0, 0.0, f32::from(ramp[below]) * (1.0 - share) + f32::from(ramp[below + 1]) * share]
    } else {
        of_pixel(color)
    };
    inks.map(|ink| f64::from(ink) / 255.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::iproduct;

    #[test]
    fn no_colour_takes_more_than_240_percent() {
        let levels = || (0..=255).step_by(5);
        let total = |(r, g, b)| of_pixel(Color([r, g, b])).iter().sum::<f32>() / 255.0;
        assert!(iproduct!(levels(), levels(), levels()).map(total).all(|ink| ink < 2.4));
        assert_eq!(of_pixel(Color::WHITE), [0.0; 4]);
    }

    #[test]
    fn dark_text_is_solid_black_but_a_dark_ground_keeps_its_colour() {
        for ink in [[0, 0, 0], [0x17, 0x17, 0x1b], [0x24, 0x24, 0x3c]] {
            assert_eq!(of_paint(Color(ink), Coverage::Fine), [0.0, 0.0, 0.0, 1.0]);
        }
        assert!(of_paint(Color([0x15, 0x1a, 0x2e]), Coverage::Broad)[0] > 0.5);
        assert!(of_paint(Color([0x1c, 0x2f, 0x5e]), Coverage::Fine)[0] > 0.5);
    }
}

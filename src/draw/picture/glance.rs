//! What a glance takes in of a picture: the mean colours of its patches, on white paper.

use crate::draw::Color;
use image::{Rgba, RgbaImage};
use itertools::Itertools;
use kurbo::Size;

/// Along each side.
const PATCHES: u32 = 48;
/// Out of 255: more than compression leaves, and less than a small mark makes.
const NOTICEABLE: u8 = 28;
/// What saving a picture again at another size can change a patch by.
const NEGLIGIBLE: u8 = 12;
/// Paler than this does not show in print.
const PALEST_MARK: u8 = 250;
/// Below this contrast, a colour is lost on its ground.
const LEAST_CONTRAST: f64 = 1.7;

pub struct Glance {
    patches: Vec<[u8; 3]>,
    /// One pixel of each patch; none where that is clear.
    samples: Vec<Option<Color>>,
}

impl Glance {
    pub const ENOUGH_PIXELS: Size = Size::new(2.0 * PATCHES as f64, 2.0 * PATCHES as f64);

    pub fn at(pixels: &RgbaImage) -> Self {
        // Rounded outwards, so that no patch is empty, and opposite patches are mirror images.
        let span = |patch: u32, length: u32| {
            patch * length / PATCHES..((patch + 1) * length).div_ceil(PATCHES)
        };
        let mean = |(row, column)| {
            let (across, down) = (span(column, pixels.width()), span(row, pixels.height()));
            let weight = 255 * (across.len() * down.len()) as u64;
            let mut ink = [0_u64; 3];
            for y in down {
                for x in across.clone() {
                    let Rgba([color @ .., alpha]) = *pixels.get_pixel(x, y);
                    for (sum, level) in ink.iter_mut().zip(color) {
                        *sum += u64::from(255 - level) * u64::from(alpha);
                    }
                }
            }
            ink.map(|sum| 255 - (sum / weight) as u8)
        };
        let sample = |(row, column)| {
            let Rgba([color @ .., alpha]) = *pixels
                .get_pixel(span(column, pixels.width()).start, span(row, pixels.height()).start);
            (alpha > 127).then_some(Color(color))
        };
        let all = || (0..PATCHES).cartesian_product(0..PATCHES);
        Self { patches: all().map(mean).collect(), samples: all().map(sample).collect() }
    }

    pub fn is_one_way(&self) -> bool {
        let opposites = self.patches.iter().zip(self.patches.iter().rev());
        opposites.into_iter().any(|(here, there)| difference(here, there) > NOTICEABLE)
    }

    pub fn is_blank(&self) -> bool {
        self.patches.as_flattened().iter().all(|&level| level > PALEST_MARK)
    }

    /// The share of its marks that would not show. A picture with no clear part brings its own ground.
    pub fn lost_on(&self, ground: Color) -> f64 {
        let marks = self.samples.iter().flatten();
        let count = marks.clone().count();
        let lost = marks.filter(|color| color.contrast(ground) < LEAST_CONTRAST).count();
        if count == self.samples.len() { 0.0 } else { lost as f64 / count.max(1) as f64 }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        // A row at a time is many times quicker than a patch at a time, and a deck has many pairs.
        let row_length = 3 * PATCHES as usize;
        let [own, others] =
            [self, other].map(|glance| glance.patches.as_flattened().chunks(row_length));
        own.zip(others).all(|(own, other)| difference(own, other) <= NEGLIGIBLE)
    }
}

fn difference(a: &[u8], b: &[u8]) -> u8 {
    a.iter().zip(b).fold(0, |greatest, (a, b)| greatest.max(a.abs_diff(*b)))
}

//! Decoded pixels. Nothing else of a picture's file, such as where a photograph was taken, is kept.

use super::Color;
use image::{Rgba, RgbaImage, imageops};
use itertools::Itertools;
use std::sync::OnceLock;

const MOST_HALVINGS: usize = 12;

pub struct Raster {
    pub pixels: RgbaImage,
    /// Every page that shows the picture small needs the same reduction.
    halved: [OnceLock<RgbaImage>; MOST_HALVINGS],
}

impl Raster {
    pub fn new(pixels: RgbaImage) -> Self {
        Self { pixels, halved: Default::default() }
    }

    /// The picture with its sides halved so many times.
    pub fn halved(&self, times: u32) -> &RgbaImage {
        let (times, (width, height)) = (times.min(MOST_HALVINGS as u32), self.pixels.dimensions());
        let Some(index) = times.checked_sub(1) else { return &self.pixels };
        self.halved[index as usize].get_or_init(|| {
            imageops::thumbnail(&self.pixels, (width >> times).max(1), (height >> times).max(1))
        })
    }

    /// Whether any patch differs plainly from the one opposite it.
    pub(super) fn is_one_way(&self) -> bool {
        const PATCHES: u32 = 48;
        /// Points along a patch's side.
        const SAMPLES: u32 = 6;
        /// Out of 255: more than compression leaves, and less than a small mark makes.
        const NOTICEABLE: u32 = 28;
        let (width, height) = self.pixels.dimensions();
        let on_white = |x, y| {
            let Rgba([r, g, b, alpha]) = *self.pixels.get_pixel(x, y);
            Color([r, g, b]).over(Color::WHITE, f64::from(alpha) / 255.0).0.map(i32::from)
        };
        let place = |sample: u32, length: u32| {
            (u64::from(2 * sample + 1) * u64::from(length) / u64::from(2 * PATCHES * SAMPLES))
                as u32
        };
        (0..PATCHES).cartesian_product(0..PATCHES / 2).any(|(column, row)| {
            let mut difference = [0; 3];
            for (across, down) in (0..SAMPLES).cartesian_product(0..SAMPLES) {
                let (x, y) =
                    (place(column * SAMPLES + across, width), place(row * SAMPLES + down, height));
                let (here, opposite) = (on_white(x, y), on_white(width - 1 - x, height - 1 - y));
                (0..3).for_each(|channel| difference[channel] += here[channel] - opposite[channel]);
            }
            difference.iter().any(|sum: &i32| sum.unsigned_abs() > NOTICEABLE * SAMPLES * SAMPLES)
        })
    }
}

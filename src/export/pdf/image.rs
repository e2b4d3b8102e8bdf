//! Pixels, stored without loss.

use super::file::{Deflater, File};
use super::ink::{Inks, separate};
use crate::draw::{Color, Raster};
use std::io;

pub fn write(
    file: &mut File,
    deflater: &mut Deflater,
    raster: &Raster,
    inks: Inks,
) -> io::Result<u32> {
    let (width, height) = raster.pixels.dimensions();
    let pixels = raster.pixels.as_raw().as_chunks::<4>().0;
    let mut plane = |space: &str, extra: &str, samples: Vec<u8>| {
        let entries = format!(
            "/Type/XObject/Subtype/Image/Width {width}/Height {height}/ColorSpace/{space}/BitsPerComponent 8{extra}"
        );
        file.stream(&entries, &deflater.pack(&samples))
    };
    if inks == Inks::Cmyk {
        // PDF/X-1a has no transparency, so the picture is laid on white first.
        let flat = |&[r, g, b, alpha]: &[u8; 4]| {
            Color([r, g, b]).over(Color::WHITE, f64::from(alpha) / 255.0)
        };
        return plane(
            "DeviceCMYK",
            "",
            pixels
                .iter()
                .flat_map(|pixel| separate(flat(pixel)).map(|ink| (ink * 255.0).round() as u8))
                .collect(),
        );
    }
    let mask = match pixels.iter().all(|pixel| pixel[3] == 255) {
        true => String::new(),
        false => format!(
            "/SMask {} 0 R",
            plane("DeviceGray", "", pixels.iter().map(|pixel| pixel[3]).collect())?
        ),
    };
    plane("DeviceRGB", &mask, pixels.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect())
}

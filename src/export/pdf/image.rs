//! Pixels, stored without loss.

use super::file::{File, Stream};
use super::ink::{Inks, separate};
use crate::draw::{Color, Raster};
use flate2::{Compression, write::ZlibEncoder};
use std::io::{self, Write};

pub fn write(file: &mut File, raster: &Raster, inks: Inks) -> io::Result<u32> {
    let (width, height) = raster.pixels.dimensions();
    let pixels = raster.pixels.as_raw().as_chunks::<4>().0;
    let mut plane = |space: &str, extra: &str, samples: Vec<u8>| {
        let colors = samples.len() / pixels.len();
        let entries = format!(
            "/Type/XObject/Subtype/Image/Width {width}/Height {height}/ColorSpace/{space}/BitsPerComponent 8{extra}\
             /DecodeParms<</Predictor 12/Colors {colors}/Columns {width}>>"
        );
        file.stream(&entries, &Stream::Deflated(pack_rows(&samples, colors * width as usize)?))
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

/// Each row is stored as its difference from the row above, as PNG does.
fn pack_rows(samples: &[u8], row_length: usize) -> io::Result<Vec<u8>> {
    const FROM_ABOVE: u8 = 2;
    let (mut packed, blank) =
        (ZlibEncoder::new(Vec::new(), Compression::new(2)), vec![0; row_length]);
    let rows = samples.chunks(row_length);
    for (row, above) in rows.clone().zip([&blank[..]].into_iter().chain(rows)) {
        packed.write_all(&[FROM_ABOVE])?;
        packed.write_all(
            &row.iter().zip(above).map(|(own, above)| own.wrapping_sub(*above)).collect::<Vec<_>>(),
        )?;
    }
    packed.finish()
}

//! Pixels as an image object: a photograph as JPEG, and anything else without loss.

use super::ink::{self, Inks};
use crate::draw::{Color, Raster};
use flate2::{Compression, write::ZlibEncoder};
use printpdf::{DictItem, ExternalStream, ExternalXObject};
use std::collections::BTreeMap;
use std::io::Write;

pub fn object(raster: &Raster, inks: Inks) -> ExternalXObject {
    let pixels = raster.pixels.as_raw().as_chunks::<4>().0.iter();
    let mut stream = match (inks, &raster.jpeg) {
        (Inks::Cmyk, _) => {
            lossless(raster, "DeviceCMYK", pixels.clone().flat_map(on_white).collect())
        }
        (Inks::Rgb, Some(jpeg)) => stream(raster, "DeviceRGB", "DCTDecode", jpeg.clone()),
        (Inks::Rgb, None) => lossless(
            raster,
            "DeviceRGB",
            pixels.clone().flat_map(|&[r, g, b, _]| [r, g, b]).collect(),
        ),
    };
    if inks == Inks::Rgb && !raster.is_opaque() {
        let mask = lossless(raster, "DeviceGray", pixels.map(|pixel| pixel[3]).collect());
        stream.dict.insert("SMask".into(), DictItem::Stream { stream: mask });
    }
    ExternalXObject { stream, width: None, height: None, dpi: None }
}

/// PDF/X-1a has no transparency, so a pixel is laid on white before it is separated.
fn on_white(&[r, g, b, alpha]: &[u8; 4]) -> [u8; 4] {
    let flat = Color([r, g, b]).over(Color::WHITE, f64::from(alpha) / 255.0);
    ink::of_pixel(flat).map(|ink| (ink + 0.5) as u8)
}

fn entries<const N: usize>(entries: [(&str, DictItem); N]) -> BTreeMap<String, DictItem> {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn stream(raster: &Raster, space: &str, filter: &str, content: Vec<u8>) -> ExternalStream {
    let name = |name: &str| DictItem::Name(name.into());
    let dict = entries([
        ("Type", name("XObject")),
        ("Subtype", name("Image")),
        ("Width", DictItem::Int(raster.pixels.width().into())),
        ("Height", DictItem::Int(raster.pixels.height().into())),
        ("ColorSpace", name(space)),
        ("BitsPerComponent", DictItem::Int(8)),
        ("Filter", name(filter)),
    ]);
    ExternalStream { dict, content, compress: false }
}

/// Each row is stored as its difference from the row above, as PNG does.
fn lossless(raster: &Raster, space: &str, samples: Vec<u8>) -> ExternalStream {
    const FROM_ABOVE: u8 = 2;
    const PNG_PREDICTOR: i64 = 12;
    let row_length = samples.len() / raster.pixels.height() as usize;
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(2));
    let mut above = &vec![0; row_length][..];
    for row in samples.chunks(row_length) {
        let differences = row.iter().zip(above).map(|(own, above)| own.wrapping_sub(*above));
        let filtered: Vec<u8> = [FROM_ABOVE].into_iter().chain(differences).collect();
        packer.write_all(&filtered).expect("compressing into memory cannot fail");
        above = row;
    }
    let packed = packer.finish().expect("compressing into memory cannot fail");
    let mut stream = stream(raster, space, "FlateDecode", packed);
    let width = i64::from(raster.pixels.width());
    let map = entries([
        ("Predictor", DictItem::Int(PNG_PREDICTOR)),
        ("Colors", DictItem::Int(row_length as i64 / width)),
        ("Columns", DictItem::Int(width)),
    ]);
    stream.dict.insert("DecodeParms".into(), DictItem::Dict { map });
    stream
}

//! Decodes a picture of pixels, upright, in sRGB and no larger than it is wanted.

use super::format::{Format, unreadable};
use super::profile;
use crate::error::{Error, Result};
use image::metadata::Orientation;
use image::{DynamicImage, ImageBuffer, ImageDecoder, ImageReader, Rgba, RgbaImage, imageops};
use kurbo::Size;
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

/// A JPEG is made smaller as it is decoded, so it may be as large as any phone's.
const MOST_JPEG_MEGAPIXELS: u32 = 200;
const MOST_MEGAPIXELS: u32 = 64;
/// A picture may be this much coarser or finer than it is wanted, where that saves resampling it.
const COARSER: f64 = 0.7;
const FINER: f64 = 1.4;

pub struct Bitmap {
    pub pixels: RgbaImage,
    /// The size in the file, the right way up.
    pub original_size: Size,
}

/// Pixels as the file stores them.
struct Stored {
    /// For a CMYK file, four channels of ink.
    image: DynamicImage,
    is_cmyk: bool,
    size: Size,
    orientation: Orientation,
    profile: Option<Vec<u8>>,
}

/// `wanted` gives the size to aim for, from that in the file.
pub fn decode(bytes: &[u8], format: Format, wanted: impl Fn(Size) -> Size) -> Result<Bitmap> {
    let stored = match format {
        Format::Jpeg => decode_jpeg(bytes, &wanted)?,
        _ => decode_other(bytes)?,
    };
    let small = shrink(stored.image, stored.is_cmyk, wanted(stored.size));
    let profile = stored.profile.as_deref();
    let mut image = DynamicImage::from(if stored.is_cmyk {
        profile::from_cmyk(small, profile)
    } else {
        profile::to_srgb(small, profile)
    });
    image.apply_orientation(stored.orientation);
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let original_size = match stored.orientation {
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => {
            Size::new(stored.size.height, stored.size.width)
        }
        _ => stored.size,
    };
    Ok(Bitmap { pixels: image.into_rgba8(), original_size })
}

fn checked_size(width: u32, height: u32, most_megapixels: u32) -> Result<Size> {
    let size = Size::new(width.into(), height.into());
    if size.area() > f64::from(most_megapixels) * 1e6 {
        let message =
            format!("it is {width} × {height}, over the limit of {most_megapixels} megapixels");
        return Err(Error::new(message).with_hint("scale it down; 2,000 pixels across is plenty"));
    }
    if size.is_zero_area() { Err(unreadable("it has no pixels")) } else { Ok(size) }
}

fn decode_other(bytes: &[u8]) -> Result<Stored> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(unreadable)?;
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    Ok(Stored {
        size: checked_size(width, height, MOST_MEGAPIXELS)?,
        is_cmyk: false,
        orientation: decoder.orientation().map_err(unreadable)?,
        profile: decoder.icc_profile().map_err(unreadable)?,
        image: DynamicImage::from_decoder(decoder).map_err(unreadable)?,
    })
}

fn decode_jpeg(bytes: &[u8], wanted: impl Fn(Size) -> Size) -> Result<Stored> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut header = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    header.decode_headers().map_err(unreadable)?;
    let (width, height) = header.dimensions().expect("the headers are decoded");
    let size = checked_size(width as u32, height as u32, MOST_JPEG_MEGAPIXELS)?;
    if is_cut_short(bytes) {
        return Err(unreadable("the file ends too soon"));
    }
    let is_cmyk = matches!(header.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let least_share = COARSER * wanted(size).width / size.width;
    let scale = [(0.125, JpegScale::Eighth), (0.25, JpegScale::Quarter), (0.5, JpegScale::Half)]
        .into_iter()
        .find_map(|(share, scale)| (share >= least_share).then_some(scale));
    let colors = if is_cmyk { ColorSpace::CMYK } else { ColorSpace::RGB };
    let options = options.jpeg_set_scale(scale).jpeg_set_out_colorspace(colors);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let samples = decoder.decode().map_err(unreadable)?;
    let (width, height) = decoder.output_dimensions().expect("it is decoded");
    let image = if is_cmyk {
        ImageBuffer::from_raw(width as u32, height as u32, samples).map(DynamicImage::ImageRgba8)
    } else {
        ImageBuffer::from_raw(width as u32, height as u32, samples).map(DynamicImage::ImageRgb8)
    };
    let orientation = header.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok(Stored {
        image: image.ok_or_else(|| unreadable("some of its pixels are missing"))?,
        is_cmyk,
        size,
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
        profile: header.icc_profile(),
    })
}

/// Whether a JPEG has no end. The decoder would fill the rest with grey, and say nothing.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = &jpeg[2..];
    // The segments before the scan are skipped, since a thumbnail in them has an end of its own.
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
        && marker != 0xff
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE)
}

fn shrink(image: DynamicImage, is_cmyk: bool, wanted: Size) -> RgbaImage {
    if f64::from(image.width()) <= FINER * wanted.width {
        return image.into_rgba8();
    }
    let [width, height] = [wanted.width, wanted.height].map(|side| side.ceil().max(1.0) as u32);
    if is_cmyk || !image.has_alpha() {
        return image.thumbnail_exact(width, height).into_rgba8();
    }
    // Colours are weighed by their opacity, or the black that hides under clear pixels would show.
    let mut pixels = image.into_rgba8();
    for Rgba([color @ .., alpha]) in pixels.pixels_mut() {
        *color = color.map(|level| ((u16::from(level) * u16::from(*alpha) + 127) / 255) as u8);
    }
    let mut small = imageops::thumbnail(&pixels, width, height);
    for Rgba([color @ .., alpha]) in small.pixels_mut() {
        let opacity = u16::from(*alpha).max(1);
        *color =
            color.map(|level| ((u16::from(level) * 255 + opacity / 2) / opacity).min(255) as u8);
    }
    small
}

//! Which kind of picture a file holds.

use crate::error::{Error, Result};
use imagesize::{Compression, ImageType};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Format {
    Jpeg,
    /// PNG, WebP or GIF.
    OtherBitmap,
    Svg,
}

const SAVE_AGAIN: &str = "open it in a picture editor, and save it as a JPEG or a PNG";

impl Format {
    pub fn of(bytes: &[u8]) -> Result<Self> {
        let (name, hint) = match imagesize::image_type(bytes) {
            Ok(ImageType::Jpeg) => return Ok(Self::Jpeg),
            Ok(ImageType::Png | ImageType::Webp | ImageType::Gif) => return Ok(Self::OtherBitmap),
            Ok(ImageType::Heif(Compression::Av1)) => ("AVIF", SAVE_AGAIN),
            Ok(ImageType::Heif(_)) => (
                "HEIC",
                "convert it to JPEG: in Preview on a Mac, choose File, Export; in Photos on Windows, Save as. \
                 An iPhone takes JPEGs if Settings, Camera, Formats is Most Compatible",
            ),
            Ok(ImageType::Tiff) => ("TIFF", SAVE_AGAIN),
            Ok(ImageType::Bmp) => ("BMP", SAVE_AGAIN),
            _ if bytes.starts_with(b"%PDF") => ("PDF", SAVE_AGAIN),
            _ if starts_with_a_tag(bytes) => return Ok(Self::Svg),
            _ => return Err(unreadable("it is no PNG, JPEG, WebP, GIF or SVG")),
        };
        Err(Error::new(format!("it is in the {name} format, which Trickpress cannot read"))
            .with_hint(hint))
    }
}

fn starts_with_a_tag(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1024)];
    encoding_rs::UTF_8.decode(start).0.trim_start().starts_with('<')
}

pub fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("it cannot be read: {cause}")).with_hint(SAVE_AGAIN)
}

/// How many pixels a picture has, if the start of its file tells.
pub fn pixel_count(start: &[u8]) -> Option<u64> {
    let size = imagesize::blob_size(start).ok()?;
    Some((size.width as u64).saturating_mul(size.height as u64))
}

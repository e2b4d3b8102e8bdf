//! The user's pictures: PNG, JPEG and SVG.

use super::{Frame, Item, Raster, vector};
use crate::error::{Error, Result};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage, metadata::Orientation};
use kurbo::{Affine, Size};
use resvg::usvg;
use std::{io::Cursor, sync::Arc};

const PIXEL_LIMIT: u64 = 50_000_000;
/// No printer shows more than this, so a finer picture would only swell the file.
const FINEST_DPI: f64 = 1200.0;

pub struct Drawn {
    pub frame: Frame,
    raster: Option<Arc<Raster>>,
}

enum Data {
    Encoded(Vec<u8>),
    Vector(Box<usvg::Tree>),
}

pub struct Picture {
    /// In pixels or SVG units, the right way up.
    size: Size,
    data: Data,
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("this picture cannot be read: {cause}"))
        .with_hint("save it again as a PNG, JPEG or SVG file")
}

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(unreadable)?;
    reader.into_decoder().map_err(unreadable)
}

/// The upright size of a PNG or JPEG, from its header alone.
pub(super) fn measure(bytes: &[u8]) -> Result<Size> {
    let mut decoder = decoder(bytes)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > PIXEL_LIMIT {
        let message =
            format!("this picture is {width} × {height}, over the limit of 50 megapixels");
        return Err(Error::new(message).with_hint("scale it down; 2,000 pixels across is plenty"));
    }
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    Ok(match decoder.orientation().map_err(unreadable)? {
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => {
            Size::new(height.into(), width.into())
        }
        _ => Size::new(width.into(), height.into()),
    })
}

/// Whether this is a JPEG with no end. The decoder would fill the rest with grey, and say nothing.
fn is_cut_short(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let Some(mut rest) = bytes.strip_prefix(&[0xff, 0xd8]) else { return false };
    // The segments before the scan are skipped, since a thumbnail in them has an end of its own.
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
        && marker != 0xff
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation().map_err(unreadable)?;
    if is_cut_short(bytes) {
        return Err(unreadable("the file ends too soon"));
    }
    let mut image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    image.apply_orientation(orientation);
    Ok(image)
}

impl Picture {
    pub fn from_pixels(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self { size: measure(&bytes)?, data: Data::Encoded(bytes) })
    }

    pub fn from_svg(bytes: &[u8]) -> Result<Self> {
        let tree = vector::parse(bytes)?;
        let size = Size::new(tree.size().width().into(), tree.size().height().into());
        Ok(Self { size, data: Data::Vector(Box::new(tree)) })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The resolution when printed this wide; a vector picture has none.
    pub fn dpi(&self, width: f64) -> Option<f64> {
        matches!(self.data, Data::Encoded(_)).then(|| self.size.width / width * 72.0)
    }

    /// The picture at `scale` points a unit, with its top left at the origin.
    pub fn draw(&self, scale: f64) -> Result<Drawn> {
        let (size, mut frame) = (self.size * scale, Frame::default());
        if let Data::Vector(tree) = &self.data
            && let Some(shapes) = vector::flat_shapes(tree)
        {
            let clip = vector::overflows(tree).then(|| super::path::of(self.size.to_rect()));
            frame.push(Item::Group { transform: Affine::scale(scale), clip, frame: shapes });
            return Ok(Drawn { frame, raster: None });
        }
        let raster = Arc::new(Raster::new(self.pixels(size * (FINEST_DPI / 72.0))?));
        let mut unit_square = Frame::default();
        unit_square.push(Item::Raster(raster.clone()));
        frame.transformed(Affine::scale_non_uniform(size.width, size.height), unit_square);
        Ok(Drawn { frame, raster: Some(raster) })
    }

    /// Whether a glance would tell the picture from itself upside down.
    pub fn is_one_way(&self, drawn: &Drawn) -> Result<bool> {
        Ok(match &drawn.raster {
            Some(raster) => raster.is_one_way(),
            None => Raster::new(self.pixels(Size::new(240.0, 240.0))?).is_one_way(),
        })
    }

    /// The picture as pixels, no more of them than `most`.
    fn pixels(&self, most: Size) -> Result<RgbaImage> {
        match &self.data {
            Data::Vector(tree) => Ok(vector::render(tree, most)),
            Data::Encoded(bytes) if self.size.width <= most.width => {
                Ok(decode(bytes)?.into_rgba8())
            }
            Data::Encoded(bytes) => {
                let [width, height] =
                    [most.width, most.height].map(|side| side.ceil().max(1.0) as u32);
                Ok(decode(bytes)?.thumbnail_exact(width, height).into_rgba8())
            }
        }
    }
}

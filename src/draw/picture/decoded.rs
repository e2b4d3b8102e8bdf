//! A picture that is ready to place.

use super::format::Format;
use super::glance::Glance;
use super::{bitmap, svg, vector};
use crate::draw::{Color, Frame, INCH, Item, Raster, path};
use crate::error::Result;
use kurbo::{Affine, Size};
use std::sync::Arc;

/// A drawing's units say nothing of its printed size, so each is made about as long as a card, in points.
/// A press can then tell its lettering from its grounds.
const DRAWING_SIDE: f64 = 200.0;

/// Twice what a printed photograph shows, so that line art stays crisp too.
const FINEST_DPI: f64 = 600.0;

/// The most space that a picture can be given, in points.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Room {
    /// It is fitted whole into a space of this area, of any shape.
    Area(f64),
    /// It is cropped to fill a space of this size, either way round.
    Cover(Size),
}

impl Room {
    /// The size in pixels at which a picture of this shape is as fine as it need be.
    fn pixels_for(self, size: Size) -> Size {
        let points_per_unit = match self {
            Self::Area(area) => (area / size.area()).sqrt(),
            Self::Cover(space) => {
                (space.max_side() / size.max_side()).max(space.min_side() / size.min_side())
            }
        };
        size * points_per_unit * FINEST_DPI / INCH
    }
}

pub struct Picture {
    /// In the file's pixels or SVG units, the right way up.
    size: Size,
    /// At that size.
    frame: Frame,
    /// How many of the file's pixels there are to a unit, where it is coarsest. Shapes have none.
    pixels_per_unit: Option<f64>,
    pixel_bytes: Option<usize>,
    glance: Glance,
    is_photograph: bool,
}

impl Picture {
    /// The kind of picture is told from its content, whatever its file is called.
    pub fn read(bytes: &[u8], room: Room) -> Result<Self> {
        let format = Format::of(bytes)?;
        if format == Format::Svg {
            return Self::from_svg(bytes, room);
        }
        let bitmap = bitmap::decode(bytes, format, |size| room.pixels_for(size))?;
        let raster = Raster::new(bitmap.pixels, format == Format::Jpeg);
        Ok(Self::of_raster(raster, bitmap.original_size, Some(1.0)))
    }

    fn from_svg(bytes: &[u8], room: Room) -> Result<Self> {
        let tree = svg::parse(bytes)?;
        let size = Size::new(tree.size().width().into(), tree.size().height().into());
        let scale = DRAWING_SIDE / size.max_side();
        let Some(shapes) = vector::flat_shapes(&tree, scale) else {
            let raster = Raster::new(vector::render(&tree, room.pixels_for(size)), false);
            let drawn = Self::of_raster(raster, size, vector::coarsest_picture(tree.root()));
            return Ok(Self { is_photograph: false, ..drawn });
        };
        let size = size * scale;
        let mut frame = Frame::default();
        let clip = vector::overflows(&tree).then(|| path::of(size.to_rect()));
        frame.push(Item::Group { transform: Affine::IDENTITY, clip, frame: shapes });
        let glance = Glance::at(&vector::render(&tree, Glance::ENOUGH_PIXELS));
        Ok(Self {
            size,
            frame,
            pixels_per_unit: None,
            pixel_bytes: None,
            glance,
            is_photograph: false,
        })
    }

    fn of_raster(raster: Raster, size: Size, pixels_per_unit: Option<f64>) -> Self {
        let glance = Glance::at(&raster.pixels);
        let pixel_bytes = Some(raster.pixels.len());
        let is_photograph = raster.is_photograph;
        let mut unit_square = Frame::default();
        unit_square.push(Item::Raster(Arc::new(raster)));
        let mut frame = Frame::default();
        frame.transformed(Affine::scale_non_uniform(size.width, size.height), unit_square);
        Self { size, frame, pixels_per_unit, pixel_bytes, glance, is_photograph }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_photograph(&self) -> bool {
        self.is_photograph
    }

    /// The memory that its pixels take; shapes have none.
    pub fn pixel_bytes(&self) -> Option<usize> {
        self.pixel_bytes
    }

    /// The file's resolution when it is printed at `scale` points a unit.
    pub fn dpi(&self, scale: f64) -> Option<f64> {
        self.pixels_per_unit.map(|pixels| pixels / scale * INCH)
    }

    /// The picture at `scale` points a unit, with its top left at the origin.
    pub fn draw(&self, scale: f64) -> Frame {
        let mut frame = Frame::default();
        frame.transformed(Affine::scale(scale), self.frame.clone());
        frame
    }

    /// Whether a glance would tell the picture from itself upside down.
    pub fn is_one_way(&self) -> bool {
        self.glance.is_one_way()
    }

    /// Whether it leaves no mark on white paper.
    pub fn is_blank(&self) -> bool {
        self.glance.is_blank()
    }

    /// The share of its marks that would not show on this colour.
    pub fn lost_on(&self, ground: Color) -> f64 {
        self.glance.lost_on(ground)
    }

    /// Whether the two would pass for one, though they may be saved at other sizes or in other formats.
    pub fn looks_like(&self, other: &Self) -> bool {
        let stretch = self.size.aspect_ratio_width() / other.size.aspect_ratio_width();
        (0.95..1.05).contains(&stretch) && self.glance.is_like(&other.glance)
    }
}

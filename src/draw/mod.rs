//! The drawing vocabulary that layout, imposition and export share.
//!
//! Geometry is kurbo's, in points, with y downwards.

mod color;
mod face;
mod font;
mod frame;
mod length;
mod named;
mod page;
pub mod path;
mod picture;
mod raster;
mod text;
mod typesetter;

pub use color::Color;
pub use face::Typeface;
pub use font::{Font, Weight};
pub use frame::{Frame, Grid, Item, Painter, Shape, Stroke, Symbol};
pub use kurbo::{Affine, BezPath, Point, Rect, Size, Vec2};
pub use length::{INCH, Length, MM, describe_size, parse_size};
pub use named::NamedLine;
pub use page::{Cuts, Page};
pub use picture::{Picture, Room, pixel_count};
pub use raster::Raster;
pub use text::{Align, Glyph, Lettering, MIN_TEXT, Shaped, Text};
pub use typesetter::Typesetter;

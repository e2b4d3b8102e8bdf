//! The drawing vocabulary that layout, imposition and export share.
//!
//! Geometry is kurbo's, in points, with y downwards.

mod color;
mod face;
mod frame;
mod length;
mod page;
pub mod path;
mod picture;
mod raster;
mod text;
mod typesetter;
mod vector;

pub use color::Color;
pub use face::{Face, Font};
pub use frame::{Frame, Grid, Item, Painter, Shape, Stroke, Symbol};
pub use kurbo::{Affine, BezPath, Point, Rect, Size, Vec2};
pub use length::{INCH, Length, MM, describe_size, parse_size};
pub use page::{Cuts, Page};
pub use picture::Picture;
pub use raster::Raster;
pub use text::{Align, Glyph, Lettering, MIN_TEXT, Shaped, Text};
pub use typesetter::Typesetter;

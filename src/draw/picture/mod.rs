//! The user's pictures. Each is cut down to what its place can show as soon as it is read, so
//! neither its file nor its full size is kept.

mod bitmap;
mod css;
mod decoded;
mod format;
mod glance;
mod live_text;
mod profile;
mod svg;
mod vector;
mod xml;

pub use decoded::{Picture, Room};
pub use format::pixel_count;

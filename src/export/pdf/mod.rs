//! PDF. We encode the content streams, printpdf makes the document round them, and lopdf writes it.

mod content;
mod deflate;
mod document;
mod fonts;
mod image;
mod ink;
mod options;
mod resources;
mod truetype;
mod write;

pub use ink::Inks;
pub use options::{Duplex, Options};

pub use write::write;

//! The stages joined together, as the library's users see them.

mod advice;
mod deck;
mod drill;
mod files;
pub mod front_end;
mod printout;
mod remedy;
mod report;

pub use deck::{Deck, PrintOptions};
pub use drill::Drill;
pub use files::OutputFile;
pub use printout::Printout;

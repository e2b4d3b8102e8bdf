//! Stacks: a whole deck in a circle, so that one glimpse, or a few colours, tell where it was cut.

mod material;
mod memorised;
mod orders;
mod proof;

pub use material::{ColorRow, MOST_COLORS, Position, Stack, StackSettings, colors_of};
pub use orders::NamedStack;

//! Drawings onto sheets: slots, backs, bleed, marks and tiling. Nothing here knows what is on a card.

mod booklet;
mod cards;
mod leaves;
mod marks;
mod placement;
mod ruler;
mod slots;
mod thrift;

pub use booklet::{Booklet, impose};
pub use placement::{Axis, Side};

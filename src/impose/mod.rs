//! Drawings onto sheets: slots, backs, bleed, marks and tiling. Nothing here knows what is on a card.

mod booklet;
mod cards;
mod edition;
mod marks;
mod page_pieces;
mod placement;
mod ruler;
mod saving;
mod slots;

pub use booklet::{Booklet, impose};
pub use edition::Edition;
pub use placement::{Axis, Side};
pub use ruler::SmallPrint;
pub use saving::SheetUse;

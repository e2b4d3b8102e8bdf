//! Drawings onto sheets: slots, backs, bleed, marks and tiling. Nothing here knows what is on a card.

mod batch;
mod booklet;
mod cards;
mod dealing;
mod edition;
mod marks;
mod nets;
mod page_pieces;
mod placement;
mod ruler;
mod saving;
mod slots;

pub use batch::{Batch, Purpose, impose};
pub use edition::Edition;
pub use placement::{Axis, Side};
pub use ruler::SmallPrint;
pub use saving::SheetUse;

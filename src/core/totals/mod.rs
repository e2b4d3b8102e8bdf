//! Bracelets and sets: a total names the cards. They differ only in which cards may be taken together.

mod choices;
mod lore;
mod material;
mod proof;
mod repair;
pub mod search;

pub use choices::Taking;
pub use lore::{KnownBracelet, Pattern};
pub use material::{LARGEST_VALUE, TotalRow, Totals, TotalsSettings, ValuedCard};

//! Finds every bracelet or set that works.

mod bits;
mod bracelets;
mod driver;
mod listing;
mod sets;
mod space;

pub use bracelets::MOST_CARDS;
pub use listing::Found;
pub use space::SearchSpace;

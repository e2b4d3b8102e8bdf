//! The mathematics, a folder a family.
//!
//! A family's settings give its *material*: the cards, tables and diagrams that will be printed,
//! as numbers. Its proof plays every choice against that material, as the performer would.

pub mod calculator;
pub mod card;
pub mod cheney;
pub mod counting;
pub mod ornament;
mod proof;
mod proved;
mod random;
pub mod stack;
pub mod totals;
mod trick;

pub use proof::{Effort, Flaw, Misprint};
pub use proved::Proved;
pub use random::seeded;
pub use trick::{Material, Settings};

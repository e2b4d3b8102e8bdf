//! The deck's own cards, drawn small in a sheet's pictures.

mod likeness;
mod set;
mod spread;

pub use set::Props;
pub use spread::Arranged;

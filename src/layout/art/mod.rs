//! Ornament and figures, as paths.

pub mod border;
pub mod court;
pub mod ornament;
pub mod rosette;

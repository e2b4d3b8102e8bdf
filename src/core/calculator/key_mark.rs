//! How a card tells the performer its key.

use crate::core::ornament::Ornament;

/// Where a deck keeps its keys.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum KeyPlace {
    Number,
    Ornament,
    Back,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum KeyMark {
    /// The key is the card's first number.
    #[default]
    Corner,
    /// The key is a small number at its foot.
    Foot(i64),
    Hidden(Ornament),
}

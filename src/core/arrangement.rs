//! Cards that a user may put in another order by hand.

use serde::Serialize;

/// Cards in a circle that may be put in another order, and the totals that they now give.
#[derive(Debug, Clone, Serialize)]
pub struct Arrangement {
    /// The setting that holds the order.
    pub key: &'static str,
    /// The cards, clockwise.
    pub seats: Vec<Seat>,
    /// Every way to take neighbours.
    pub windows: Vec<Window>,
}

/// One card of an [`Arrangement`].
#[derive(Debug, Clone, Serialize)]
pub struct Seat {
    /// As it is printed.
    pub label: String,
    /// Whether it is red.
    pub red: bool,
    /// The card as a TOML value.
    pub setting: String,
}

/// Neighbours that may be taken together.
#[derive(Debug, Clone, Serialize)]
pub struct Window {
    /// The place of the first, from 0.
    pub first: usize,
    /// How many they are.
    pub size: usize,
    /// What they add up to.
    pub total: i32,
    /// Whether others would give the same clue.
    pub clashes: bool,
}

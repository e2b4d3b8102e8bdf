//! The faces and backs of cards.

pub mod back;
mod back_design;
pub mod canvas;
mod dealer;
mod grid;
pub mod grid_cards;
mod little_card;
pub mod panel;
pub mod playing;
mod portrait;
mod resolution;
mod tile;
pub mod windows;

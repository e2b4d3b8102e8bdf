//! The faces and backs of cards.

pub mod back;
mod back_design;
mod badges;
pub mod canvas;
pub mod contact;
pub mod cover;
pub mod crib;
mod dealer;
pub mod flashcards;
mod grid;
pub mod grid_cards;
pub mod instructions;
mod little_card;
pub mod playing;
mod portrait;
pub mod resolution;
pub mod sketch;
mod tile;
pub mod windows;

//! Lines, paragraphs, tables and diagrams, and how they fill a space.

mod blocks;
pub mod breaks;
mod circle;
mod figure;
pub mod fill;
pub mod flow;
mod hands;
mod mini;
mod paragraph;
mod routine;
mod scenes;
mod table;

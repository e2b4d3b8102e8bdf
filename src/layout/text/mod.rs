//! Lines, paragraphs, tables and diagrams, and how they fill a space.

mod blocks;
pub mod breaks;
mod circle;
mod fill;
pub mod flow;
mod hands;
mod mini;
mod paragraph;
mod table;

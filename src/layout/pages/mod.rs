//! What is the size of a page, or larger.

pub mod booklet;
pub mod handout;
mod masthead;
pub mod mat;
pub mod phone;
pub mod test_sheet;

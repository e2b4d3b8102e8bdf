//! What is the size of a page, or larger.

pub mod handout;
pub mod mat;
pub mod test_sheet;

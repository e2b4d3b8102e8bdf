//! Documents and a theme become drawings. Nothing here knows the trick, a setting's name, the slot
//! or the format.

mod art;
mod backs;
mod cards;
mod designer;
mod documents;
mod drawer;
mod guests;
mod packaging;
mod pages;
mod pieces;
mod props;
mod scale;
mod stock;
mod text;

pub use documents::lay_out;
pub use pages::test_sheet::{TEST_SHEET_SIDE, lay_out_test_sheet};
pub use pieces::{CardPiece, Kits, Leaves, Owner, PagePiece, Pieces, Placing};
pub use stock::Stock;

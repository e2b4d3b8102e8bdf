//! What each part says, with no lengths, fonts or colours: what composing hands to layout.

mod block;
mod captions;
mod content;
mod grid;
mod mini;
mod part;

pub use block::{Block, Circle, CircleLabel, Hand, Table};
pub use captions::{Captions, PackageFacts, TilePlace};
pub use content::{CardFace, Content, Document, Handout, Package, Panel, TestSheet};
pub use grid::{GridCard, GridCards, Label, Order, Surround, Windows};
pub use mini::{Mini, MiniFace};
pub use part::Part;

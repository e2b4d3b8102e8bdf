//! What each part says, with no lengths, fonts or colours: what composing hands to layout.

mod block;
mod captions;
mod content;
mod figure;
mod grid;
mod handout;
mod mini;
mod part;

pub use block::{Beat, Block, Circle, Hand, Table};
pub use captions::{Captions, PackageFacts, TilePlace};
pub use content::{
    Booklet, CardFace, Contact, Content, Document, Flashcards, Package, Panel, Slip, TestSheet,
};
pub use figure::{Bubble, Group, Prop, PropFace, Scene, Spot, Spread, Turn};
pub use grid::{GridCard, GridCards, Label, Order, Surround, Windows};
pub use handout::{Body, Handout, TrickSheet};
pub use mini::{Mini, MiniFace};
pub use part::Part;

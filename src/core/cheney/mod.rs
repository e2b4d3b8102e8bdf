//! Fitch Cheney's trick: an assistant hides one card of a hand, and the rest name it.
//!
//! Cards are numbered from 0 in the order in which the method compares them, and a hand is in
//! ascending order. `rings` and `kleber` state the rules. Their kernels say the same in a form that
//! plays many hands at once, and are tested against them.

mod hands;
mod kleber;
mod kleber_kernel;
mod material;
mod methods;
mod pack;
mod proof;
mod ring_kernel;
mod rings;
mod row;
mod stage;

pub use hands::deal;
pub use kleber::{Decoding, Encoding, Kleber, largest_deck};
pub use material::{Cheney, CheneySettings, Method, MethodSettings};
pub use methods::StepOrders;
pub use pack::Comparison;
pub use rings::{Meaning, RingKind, Rings, Signal, SuitRun};
pub use row::{Placed, Play, Row};
pub use stage::hidden_place;

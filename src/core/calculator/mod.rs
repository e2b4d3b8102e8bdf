//! The Mystery Calculator: each card has a key, and the keys of the cards that show a number add
//! up to it. Named items are numbers under other names.

mod cards;
mod code;
mod deal;
mod hamming;
mod key_mark;
mod material;
mod proof;
mod rule;

pub use cards::{Entry, WindowBase};
pub use code::{Code, Mark};
pub use deal::{CalculatorSettings, Shuffle};
pub use hamming::Badges;
pub use key_mark::{KeyMark, KeyPlace};
pub use material::Calculator;
pub use rule::{Reading, Term, Yes};

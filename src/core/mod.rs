//! The mathematics: one folder a trick, each giving its content, its proof and its rule.

mod calculator;
pub mod card;
mod cheney;
pub mod content;
mod stack;
mod totals;
mod trick;
mod wording;
mod worksheet;

pub use cheney::stage;
pub use totals::search::{Found, Search};
pub use trick::{
    Answer, Arrangement, Clue, Effort, Family, Part, Progress, Proof, Question, Role, Seat, Setup,
    Template, Trick, Window, seeded,
};
pub use wording::{TEXT_KEYS, Wording};
pub use worksheet::worksheet;

/// Every kind of trick. A new one is registered here and nowhere else.
pub static FAMILIES: &[Family] =
    &[calculator::FAMILY, totals::BRACELET, totals::SET, cheney::FAMILY, stack::FAMILY];

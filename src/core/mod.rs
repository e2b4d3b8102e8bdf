//! The mathematics: one folder a trick, each giving its content, its proof and its rule.

mod arrangement;
mod calculator;
pub mod card;
mod cheney;
pub mod content;
mod exchange;
mod family;
mod proof;
mod random;
mod stack;
mod totals;
mod trick;
mod wording;
mod worksheet;

pub use arrangement::{Arrangement, Seat, Window};
pub use cheney::stage;
pub use exchange::{Answer, Clue, Question};
pub use family::{Family, Setup, Template};
pub use proof::{Effort, Progress, Proof};
pub use random::seeded;
pub use totals::search::{Found, Search};
pub use trick::{ItemPicture, Part, Role, Trick};
pub use wording::{TEXT_KEYS, Wording};
pub use worksheet::worksheet;

/// Every kind of trick. A new one is registered here and nowhere else.
pub static FAMILIES: &[Family] =
    &[calculator::FAMILY, totals::BRACELET, totals::SET, cheney::FAMILY, stack::FAMILY];

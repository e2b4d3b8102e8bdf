//! Proved material becomes what each part says, a file or a folder a family.

mod calculator;
mod calculator_pictures;
mod calculator_rule;
mod calculator_sheet;
mod captions;
mod cheney;
mod cheney_sheet;
mod family;
mod frames;
mod guide;
mod kleber_guide;
mod notes;
mod parts;
mod ring_guide;
mod sheet;
mod stack;
mod stack_sheet;
mod test_sheet;
mod totals;
mod totals_sheet;
mod worksheet;

pub use family::{CardWords, card_words, proof_subject, script, usual_title};
pub use parts::{Turn, compose, usual_show_title};
pub use test_sheet::test_sheet;

//! Proved material becomes what each part says, a file or a folder a family.

mod calculator;
mod calculator_sheet;
mod captions;
mod cheney;
mod family;
mod frames;
mod guide;
mod kleber_guide;
mod notes;
mod ring_guide;
mod stack;
mod test_sheet;
mod totals;
mod worksheet;

pub use family::{CardWords, card_words, compose, proof_subject, script, usual_title};

pub use test_sheet::test_sheet;

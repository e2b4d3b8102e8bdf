//! The stages joined together, as the library's users see them.

mod calibration;
mod deck;
mod drill;
mod files;
mod notes;
mod options;
mod printing_notes;
mod printout;
mod proof;
mod remedy;
mod report;
mod search;
mod stages;

pub use calibration::calibration_sheet;
pub use deck::Deck;
pub use drill::Drill;
pub use files::OutputFile;
pub use options::PrintOptions;
pub use printout::Printout;
pub use proof::Proof;
pub use search::Search;

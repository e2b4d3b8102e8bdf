//! One request-and-response API for interactive front ends. It knows nothing of HTTP or the DOM,
//! and a page that uses it needs no rule of its own.
//!
//! A [`Workbench`] remembers each stage of its latest work, so that a new title decodes no picture
//! and repeats no proof. A [`Monitor`] follows any request, and can cancel it.
//!
//! ```
//! use trickpress::workbench::{Draft, Edit, Inspect, Monitor, Workbench};
//!
//! let request = Inspect {
//!     deck: Draft { text: "[calculator]".into(), ..Draft::default() },
//!     edits: vec![Edit::typed("calculator.range", "1-15")],
//!     ..Inspect::default()
//! };
//! let seen = Workbench::default().ask(request, Monitor::NONE).unwrap();
//! assert_eq!(seen.printout.unwrap().proved, "all 15 numbers");
//! ```

mod bench;
mod bracelet;
mod calls;
mod cards;
mod catalog;
mod download;
mod inspect;
mod lists;
mod mends;
mod practice;
mod preview;
mod refusal;
mod saving;
mod stage;
mod table;
#[cfg(test)]
mod typescript;
mod usual_words;

pub use crate::config::editing::{Choice, Control, Edit, FormField, FormGroup, ItemRow, Sample};
pub use crate::work::Monitor;
pub use bench::{Draft, Request, Workbench};
pub use bracelet::{Arrangement, Seat, Taken};
pub use cards::{NamedCard, ShownCard};
pub use catalog::{
    BuiltInPicture, Catalog, CatalogEntry, FontFile, ListTemplates, Shelf, StartDeck,
};
pub use download::{Download, Offer};
pub use inspect::{Inspect, Inspection, PrintoutView, Tip};
pub use lists::{NameColumn, ReadList, ReadTable};
pub use practice::{DrillRound, Practise, ReplyPad, Verdict};
pub use preview::{Draw, Preview, View};
pub use refusal::{Fault, Mend, Refusal};
pub use saving::{ExtractFile, OpenDeck, OpenedDeck, SaveDeck};
pub use stage::{Act, AskedCard, Reply, Reveal, Revelation, Stage, Staging};
pub use table::{Cut, Deal, Dealt, LaidCard};

//! One request-and-response API for interactive front ends. It knows nothing of HTTP or the DOM,
//! and a page that uses it needs no rule of its own.
//!
//! A [`Workbench`] remembers each stage of its latest work, so that a new title decodes no picture
//! and repeats no proof. A [`Monitor`] follows any request, and can cancel it.
//!
//! ```
//! use trickpress::workbench::{Draft, Inspect, Monitor, Workbench};
//!
//! let request = Inspect {
//!     deck: Draft { text: "[calculator]".into(), ..Draft::default() },
//!     edits: vec![("calculator.range".into(), "1-15".into())],
//!     first: 0,
//!     count: 1,
//!     pixels: 400,
//! };
//! let seen = Workbench::default().ask(request, Monitor::NONE).unwrap();
//! assert_eq!(seen.printout.unwrap().proved, "all 15 numbers");
//! ```

mod bench;
mod bracelet;
mod catalog;
mod download;
mod inspect;
mod practice;
mod preview;
mod refusal;
#[cfg(test)]
mod typescript;

pub use crate::config::{Control, FormField};
pub use crate::press::Shown;
pub use crate::work::Monitor;
pub use bench::{Draft, Request, Workbench};
pub use bracelet::{Arrangement, Seat, Window, WorkingOrder};
pub use catalog::{Catalog, CatalogEntry, ListTemplates, ReadDeckFile, font_file};
pub use download::{Download, Downloaded};
pub use inspect::{Inspect, Inspection, PrintoutView};
pub use practice::{Deal, DealtRow, DrillRound, Practise, Reveal, Verdict};
pub use preview::{Pages, Preview};
pub use refusal::{Fault, Refusal};

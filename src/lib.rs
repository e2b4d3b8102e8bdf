//! Trickpress turns a short TOML file into a mathematical magic trick that is proved before it
//! is printed.
//!
//! The library takes bytes and gives bytes: it never touches the disk, the clock or the terminal.
//!
//! ```
//! use trickpress::{Clue, Deck, NoFiles, PrintOptions};
//!
//! let deck = Deck::open("deck.toml", b"[calculator]\nrange = [1, 31]", &[], &NoFiles)?;
//! assert_eq!(deck.reveal(&Clue::new("1 4 16"))?.text, "21");
//!
//! let printout = deck.print(&PrintOptions::default(), &|_, _| {})?;
//! assert_eq!(printout.proof().cases, 31);
//!
//! let mut pdf = Vec::new();
//! printout.write(&printout.files()[0], &mut pdf, &|_, _| {})?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]
#![deny(unsafe_code)]

#[cfg(all(feature = "browser", target_arch = "wasm32"))]
mod browser;
mod compose;
mod config;
mod core;
mod document;
mod draw;
mod error;
mod export;
mod impose;
mod input;
mod layout;
mod perform;
mod press;
mod prose;
mod words;
mod work;
pub mod workbench;

pub use crate::core::Effort;
pub use crate::core::totals::search::Found;
pub use config::{
    Bundle, Files, Format, Listing, NoFiles, Template, catalog, json_schema, starter, template,
    templates,
};
pub use error::{Change, Error, Place, Result};
pub use export::seal::{seal, sealed_job};
pub use input::SOURCE_LIMIT;
pub use perform::{Answer, Clue, Role, StackDrill};
pub use press::{
    Deck, Drill, OutputFile, PrintOptions, Printout, Proof, Search, calibration_sheet,
};
pub use work::Progress;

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
#![forbid(unsafe_code)]

mod config;
mod core;
mod draw;
mod error;
mod export;
mod impose;
mod input;
mod layout;
mod press;
mod prose;

pub use crate::core::{Answer, Clue, Effort, Found, Progress, Proof, Role, Search, Template};
pub use config::{
    Files, Format, Listing, NoFiles, catalog, json_schema, starter, template, templates,
};
pub use error::{Change, Error, Result};
pub use export::seal::{seal, sealed_job};
pub use input::SOURCE_LIMIT;
pub use press::{Deck, Drill, OutputFile, PrintOptions, Printout, front_end};

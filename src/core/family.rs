//! How a kind of trick is registered.

use super::{Trick, Wording};
use crate::error::Result;
use crate::input::{Key, Table};

/// The settings outside a trick's own table that its content depends on.
pub struct Setup {
    pub wording: Wording,
    pub seed: u64,
    pub copies: usize,
}

/// A ready-made deck file.
pub struct Template {
    /// The name that commands take.
    pub name: &'static str,
    /// The commented TOML.
    pub text: &'static str,
}

impl Template {
    /// The comment on its first line.
    pub fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}

macro_rules! templates {
    ($($name:literal),+) => {
        &[$($crate::core::Template {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $name, ".toml")),
        }),+]
    };
}
pub(super) use templates;

/// A trick table of the deck file.
pub struct Family {
    pub table: &'static str,
    pub keys: &'static [Key],
    pub templates: &'static [Template],
    pub read: fn(&Table, Setup) -> Result<Box<dyn Trick>>,
}

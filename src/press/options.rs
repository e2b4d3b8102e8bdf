//! What a build is asked for, besides its deck.

use crate::config::Format;
use crate::core::Effort;

/// How a deck is to be printed, beyond what its file says.
#[derive(Debug, Clone, Copy)]
pub struct PrintOptions {
    /// A shop's own format overrides this.
    pub format: Format,
    /// The resolution of PNG pages.
    pub dpi: u32,
    /// How much of a very large proof to run.
    pub effort: Effort,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self { format: Format::Pdf, dpi: 300, effort: Effort::Quick }
    }
}

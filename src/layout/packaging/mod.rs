//! Boxes and envelopes.

mod net;
pub mod package;

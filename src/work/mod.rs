//! Long work: how it is watched, stopped, remembered and shared between threads.

mod monitor;
pub mod parallel;
mod recent;

pub use monitor::{Cancelled, Monitor, Progress};
pub use recent::Recent;

//! What a proof is asked for, and what it gives.

use crate::prose::grouped;
use serde::Serialize;

/// Told how much is done, and of how much. It may be called from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// How much of a very large proof to run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Every case up to five million; above that, a seeded sample.
    Quick,
    /// Every case.
    Full,
}

/// Evidence that a trick works.
#[derive(Debug, Clone, Serialize)]
pub struct Proof {
    /// How many of the spectator's choices were played.
    pub cases: u64,
    /// Whether those were all that there are.
    pub exhaustive: bool,
    #[serde(skip)]
    subject: String,
}

impl Proof {
    /// `noun` is what a case is, in the plural.
    pub(crate) fn of_all(cases: u64, noun: &str) -> Self {
        Self { cases, exhaustive: true, subject: format!("all {} {noun}", grouped(cases)) }
    }

    pub(crate) fn of_sample(cases: u64, all: u64, noun: &str) -> Self {
        let subject =
            format!("a seeded sample of {} of the {} {noun}", grouped(cases), grouped(all));
        Self { cases, exhaustive: false, subject }
    }

    /// What was played, such as "all 63 numbers".
    pub fn subject(&self) -> &str {
        &self.subject
    }
}

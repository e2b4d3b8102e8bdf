//! A proof, as it is reported.

use crate::compose::proof_subject;
use crate::core::{Material, Proved};
use crate::prose::join;
use crate::words::Words;
use serde::Serialize;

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
    /// For pages that hold no trick.
    pub(super) const NOT_NEEDED: Self = Self { cases: 0, exhaustive: true, subject: String::new() };

    /// Of each act, with its words.
    pub(super) fn of(proved: &[Proved<Material>], words: &[Words]) -> Self {
        let subjects =
            proved.iter().zip(words).map(|(proved, words)| proof_subject(proved, words).typed());
        let subject = match proved {
            [_] => join(subjects, ""),
            _ => format!("every act: {}", join(subjects, "; ")),
        };
        Self {
            cases: proved.iter().map(|proved| proved.coverage().played).sum(),
            exhaustive: proved.iter().all(|proved| proved.coverage().is_whole()),
            subject,
        }
    }

    /// What was played, such as "all 63 numbers".
    pub fn subject(&self) -> &str {
        &self.subject
    }
}

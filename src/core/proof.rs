//! What every family's proof is asked for, and what it finds.

use super::card::{Card, Face};
use crate::work::Cancelled;

/// How much of a very large proof to run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Every case up to five million; above that, a seeded sample.
    Quick,
    /// Every case.
    Full,
}

/// How many of the spectator's choices a proof played, and how many there are.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Coverage {
    pub played: u64,
    pub possible: u64,
}

impl Coverage {
    pub fn whole(cases: usize) -> Self {
        Self { played: cases as u64, possible: cases as u64 }
    }

    pub fn is_whole(self) -> bool {
        self.played == self.possible
    }
}

/// Why there is no proof.
#[derive(Debug, PartialEq)]
pub enum Flaw {
    /// Two choices from a bracelet or a set give one clue.
    SameTotal {
        total: i32,
        ways: [Vec<Face>; 2],
    },
    /// Two cuts of a stack show the same colours.
    SameColors {
        runs: [Vec<Card>; 2],
    },
    Misprint(Misprint),
    Cancelled,
}

impl From<Cancelled> for Flaw {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// The piece of the material that would mislead a performer. No setting should cause one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Misprint {
    Cards,
    Table,
    Crib,
    Diagram,
}

impl Misprint {
    pub fn unless(self, is_sound: bool) -> Result<(), Flaw> {
        if is_sound { Ok(()) } else { Err(Flaw::Misprint(self)) }
    }
}

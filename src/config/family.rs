//! The trick tables of a deck file.

use super::template::{Template, bundled};
use super::trick::{PrintRun, Trick};
use super::{calculator, cheney, stack, totals};
use crate::core::totals::Taking;
use crate::core::{Flaw, Material, Misprint};
use crate::error::{Error, Result};
use crate::input::{KeyInfo, Section};
use crate::prose::series;
use crate::work::Cancelled;

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Calculator,
    Bracelet,
    Set,
    Cheney,
    Stack,
}

impl Family {
    pub const ALL: [Self; 5] =
        [Self::Calculator, Self::Bracelet, Self::Set, Self::Cheney, Self::Stack];

    pub fn table(self) -> &'static str {
        match self {
            Self::Calculator => "calculator",
            Self::Bracelet => "bracelet",
            Self::Set => "set",
            Self::Cheney => "cheney",
            Self::Stack => "stack",
        }
    }

    pub fn keys(self) -> &'static [KeyInfo] {
        match self {
            Self::Calculator => calculator::KEYS,
            Self::Bracelet => totals::BRACELET_KEYS,
            Self::Set => totals::SET_KEYS,
            Self::Cheney => cheney::KEYS,
            Self::Stack => stack::KEYS,
        }
    }

    /// The names of those of its keys that the others leave with nothing to do.
    pub fn idle_keys(self, table: &Section) -> Vec<&'static str> {
        match self {
            Self::Calculator => calculator::idle_keys(table),
            Self::Cheney => cheney::idle_keys(table),
            Self::Bracelet | Self::Set | Self::Stack => Vec::new(),
        }
    }

    pub fn templates(self) -> &'static [Template] {
        match self {
            Self::Calculator => bundled!("":
                "calculator", "birthday", "hundred", "ternary", "classroom", "fibonacci", "liar",
                "animals", "zodiac", "think-of-a-card", "windows"
            ),
            Self::Bracelet => bundled!("": "bracelet", "butler"),
            Self::Set => bundled!("": "set", "little-fibs"),
            Self::Cheney => bundled!("":
                "five-card", "five-card-124", "two-of-three", "three-of-eight", "four-card",
                "three-card"
            ),
            Self::Stack => {
                bundled!("": "si-stebbins", "eight-kings", "de-bruijn", "mnemonica", "aronson")
            }
        }
    }

    /// The one whose table a deck file has.
    pub(super) fn of(root: &Section) -> Result<Self> {
        let mut present = Self::ALL.into_iter().filter(|family| root.has_section(family.table()));
        match (present.next(), present.next()) {
            (Some(family), None) => Ok(family),
            (Some(first), Some(second)) => {
                let message = format!(
                    "this deck has two tricks, [{}] and [{}]",
                    first.table(),
                    second.table()
                );
                Err(Error::new(message)
                    .with_hint("keep one, and give the other a file of its own")
                    .at(second.table()))
            }
            (None, _) => {
                let tables = series(Self::ALL.map(|family| format!("[{}]", family.table())), "or");
                Err(Error::new("this deck has no trick table")
                    .with_hint(format!("add one of {tables} on a line of its own")))
            }
        }
    }

    pub(super) fn read(self, root: &Section, run: PrintRun) -> Result<Trick> {
        let table = &root.section(self.table())?;
        match self {
            Self::Calculator => calculator::read(table, run),
            Self::Bracelet => totals::read(table, Taking::Neighbours),
            Self::Set => totals::read(table, Taking::Any),
            Self::Cheney => cheney::read(table, run),
            Self::Stack => stack::read(table),
        }
    }
}

/// Why a trick has no proof, in terms of its settings.
pub fn explain(flaw: Flaw, trick: &Trick, material: &Material) -> Error {
    match (flaw, material) {
        (Flaw::Cancelled, _) => Cancelled.into(),
        (Flaw::SameTotal { total, ways }, Material::Totals(cards)) => {
            totals::explain_clash(cards, trick.has_own_suits, total, &ways)
        }
        (Flaw::SameColors { runs }, Material::Stack(cards)) => stack::explain_clash(cards, &runs),
        (Flaw::Misprint(Misprint::Cards), _) => our_fault("cards"),
        (Flaw::Misprint(Misprint::Crib), _) => our_fault("cheat card"),
        (Flaw::Misprint(Misprint::Diagram), _) => our_fault("diagrams"),
        (Flaw::Misprint(Misprint::Table) | Flaw::SameTotal { .. } | Flaw::SameColors { .. }, _) => {
            our_fault("tables")
        }
    }
}

fn our_fault(piece: &str) -> Error {
    Error::new(format!("this deck fails its proof: its {piece} would mislead the performer"))
        .with_hint("this is a fault in Trickpress; please report it with the deck file")
}

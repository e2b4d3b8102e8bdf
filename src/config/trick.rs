//! What a trick's table is read with, and what it gives.

use super::parts::PartsOnOffer;
use super::remark::Remark;
use crate::core::Settings;
use crate::document::Part;
use crate::words::{NamedItem, Rich};

/// The settings outside a trick's own table that its mathematics depends on.
#[derive(Clone, Copy)]
pub struct PrintRun {
    pub seed: u64,
    pub copies: usize,
}

pub struct Trick {
    pub settings: Settings,
    /// What is printed unless `parts` says otherwise.
    pub usual_parts: Vec<Part>,
    /// Those that only some tricks have.
    pub special_parts: Vec<Part>,
    /// The name of a preset.
    pub card_size: &'static str,
    pub items: Vec<NamedItem>,
    pub noun: Option<Rich>,
    /// What `{min}` and the like stand for in the user's text.
    pub blanks: Vec<(&'static str, String)>,
    /// Rows and columns; `None` leaves them to layout.
    pub grid: Option<(usize, usize)>,
    /// Whether the user named any suit, so that bare values would not give the same cards.
    pub has_own_suits: bool,
    /// Settings that decided others, for the user to be told.
    pub notes: Vec<Remark>,
    pub warnings: Vec<Remark>,
}

impl Trick {
    /// One that is done with the user's own deck, so that only its crib and its sheet are printed.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            usual_parts: vec![Part::CheatCard, Part::CheatSheet],
            special_parts: Vec::new(),
            card_size: "poker",
            items: Vec::new(),
            noun: None,
            blanks: Vec::new(),
            grid: None,
            has_own_suits: false,
            notes: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn parts(&self) -> PartsOnOffer {
        let first = [Part::Cards, Part::Instructions, Part::CheatCard, Part::CheatSheet];
        let last = [Part::Booklet, Part::PhoneCrib, Part::Worksheet, Part::Contact, Part::Box];
        PartsOnOffer {
            usual: self.usual_parts.clone(),
            offered: [&first, &self.special_parts[..], &last].concat(),
        }
    }
}

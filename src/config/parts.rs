//! What is to be printed.

use super::card::{CONTACT, QR};
use super::remark::Remark;
use super::sections::PARTS;
use crate::document::Part;
use crate::error::{Change, Error, Result};
use crate::input::Section;
use crate::prose::series;
use itertools::Itertools;

/// What a deck prints unless it says otherwise, and what it could.
pub struct PartsOnOffer {
    pub usual: Vec<Part>,
    pub offered: Vec<Part>,
}

fn has_contact_details(root: &Section) -> bool {
    root.section("card").is_ok_and(|card| card.has(&CONTACT) || card.has(&QR))
}

impl PartsOnOffer {
    /// Contact details add their card to the usual parts, even where a template spells those out.
    pub fn completed(&self, root: &Section, mut parts: Vec<Part>) -> Vec<Part> {
        if parts == self.usual && has_contact_details(root) {
            parts.push(Part::Contact);
        }
        parts
    }

    pub fn read(&self, root: &Section, notes: &mut Vec<Remark>) -> Result<Vec<Part>> {
        let Some(named) = root.optional(&PARTS)? else {
            return Ok(self.completed(root, self.usual.clone()));
        };
        let hint = format!("choose from {}", series(&self.offered, "and"));
        if let Some((part, path)) = named.iter().find(|(part, _)| !self.offered.contains(part)) {
            let error = Error::new(format!("this trick has no `{part}`")).with_hint(hint);
            return Err(error.in_a_form("tick the things that you want").at(path));
        }
        if named.is_empty() {
            return Err(root
                .field(&PARTS)
                .error("there is nothing to print", hint)
                .in_a_form("tick at least one"));
        }
        let parts =
            self.completed(root, named.into_iter().map(|(part, _)| part).unique().collect());
        match (parts.contains(&Part::Contact), has_contact_details(root)) {
            (true, false) => Err(root
                .field(&PARTS)
                .error("the contact card would be empty", "give it `contact` or `qr` under [card]")
                .in_a_form("fill in the contact card, or its QR code")),
            (false, true) => {
                let mend = vec![Change::texts("parts", parts.iter().chain([&Part::Contact]))];
                let remark = Remark::in_two_wordings(
                    "The contact card is not printed; add \"contact\" to `parts` for that.",
                    "The contact card is not among the things to print.",
                );
                notes.push(Remark { key: Some("card.contact"), mend, ..remark });
                Ok(parts)
            }
            _ => Ok(parts),
        }
    }
}

//! One trick's deck file.

use super::card::{BACK_TEXT, CONTACT, CardSpec, QR};
use super::family::{self, Family};
use super::look::{CardTables, Look};
use super::names::{self, Blanks};
use super::print::Print;
use super::print_keys::{CUT_FILE, Sides};
use super::remark::Remark;
use super::sections::{CREDIT, SEED, TITLE};
use super::trick::{PrintRun, Trick};
use super::{calculator, text};
use crate::core::{Flaw, Material};
use crate::document::Part;
use crate::draw::Size;
use crate::error::{Change, Error, Result};
use crate::input::Source;

use crate::words::{Rich, Wording};

use std::sync::Arc;

/// A deck with every default and unit resolved.
pub struct Job {
    pub trick: Trick,
    /// As yet unproved.
    pub material: Material,
    pub wording: Arc<Wording>,
    pub parts: Vec<Part>,
    pub copies: usize,
    /// One for each copy, or none.
    pub names: Vec<Rich>,
    pub seed: u64,
    pub card: CardSpec,
    pub look: Look,
    pub print: Print,
    /// What the user should be told of the settings.
    pub notes: Vec<Remark>,
}

impl Job {
    /// `show_parts` are given for an act, which prints those of them that it has.
    pub(super) fn read(
        source: &Source,
        tables: &CardTables,
        show_parts: Option<&[Part]>,
    ) -> Result<Self> {
        let mut job = Self::with_look(source, Look::without_pictures(tables)?, show_parts)?;
        let with_bleed = job.card.size + Size::new(2.0, 2.0) * job.print.bleed;
        job.look.load_back_and_logo(tables, with_bleed)?;
        if let Material::Calculator(calculator) = &job.material {
            job.look.load_items(
                &job.wording.items,
                job.card.size,
                calculator.deck.fullest(),
                tables.own.assets,
            )?;
        }
        Ok(job)
    }

    /// Reads all but the other files, whose contents are given.
    pub(super) fn with_look(
        source: &Source,
        look: Look,
        show_parts: Option<&[Part]>,
    ) -> Result<Self> {
        let root = source.root();
        let family = Family::of(&root)?;
        let mut notes = Vec::new();
        let (copies, names) = names::read(&root, &mut notes)?;
        let run = PrintRun { copies, seed: root.get(&SEED)? };
        let trick = family.read(&root, run)?;
        let material = Material::new(&trick.settings);
        if let (Material::Calculator(calculator), Some(grid)) = (&material, trick.grid) {
            calculator::check_grid(calculator, grid)?;
        }
        let card_table = root.section("card")?;
        let blanks = Blanks { fixed: &trick.blanks, has_names: !names.is_empty() };
        let fill = |text| blanks.fill(text);
        let contact = card_table.optional(&CONTACT)?.unwrap_or_default();
        let wording = Wording {
            title: root.optional(&TITLE)?.map(fill).transpose()?,
            credit: root.optional(&CREDIT)?,
            back_text: card_table
                .optional(&BACK_TEXT)?
                .filter(|text| !text.is_empty())
                .map(fill)
                .transpose()?,
            contact: contact.into_iter().map(fill).collect::<Result<_>>()?,
            qr: card_table.optional(&QR)?.filter(|text| !text.is_empty()),
            items: trick.items.clone(),
            noun: trick.noun.clone(),
            ..text::read(&root.section("text")?, &fill)?
        };
        let print_table = root.section("print")?;
        let mut print = Print::read(&print_table)?;
        let on_offer = trick.parts();
        let parts = match show_parts {
            Some(parts) => {
                parts.iter().copied().filter(|part| on_offer.offered.contains(part)).collect()
            }
            None => on_offer.read(&root, &mut notes)?,
        };
        if let Material::Calculator(calculator) = &material {
            calculator::check_backs(calculator, &parts, &print)?;
        }
        if parts.contains(&Part::Flashcards) && print.sides == Sides::Single {
            let error = Error::new(
                "flashcards have their positions on their backs, but no backs are printed",
            );
            return Err(error
                .at("print.sides")
                .mended_by([Change::text("print.sides", print.sides_for_backs())]));
        }
        let card_parts =
            [Part::Cards, Part::Flashcards, Part::Instructions, Part::CheatCard, Part::Contact];
        if !show_parts.unwrap_or(&parts).iter().any(|part| card_parts.contains(part)) {
            print = print.without_cards(&print_table);
        }
        // Cribs and the faces of playing cards are pale in any theme.
        let shows_the_ground = family == Family::Calculator
            || print.sides != Sides::Single
            || parts.contains(&Part::Instructions)
            || parts.contains(&Part::Contact);
        if look.card_theme.is_dark() && shows_the_ground {
            print = print.for_dark_cards(&print_table);
        }
        notes.extend(trick.notes.clone());
        if print.shop.is_some() && print_table.has(&CUT_FILE) {
            notes.push("The shop cuts the cards, so no cut file is written.".to_owned().into());
        }
        let card = CardSpec::read(&card_table, trick.card_size, &print, &mut notes)?;
        notes.extend(text::unproved_note(&wording, &parts, family == Family::Cheney));

        Ok(Self {
            trick,
            material,
            wording: wording.into(),
            parts,
            copies,
            names,
            seed: run.seed,
            card,
            look,
            print,
            notes,
        })
    }

    pub fn explain(&self, flaw: Flaw) -> Error {
        family::explain(flaw, &self.trick, &self.material)
    }

    /// The setting that decides how crowded a grid is.
    pub fn crowding_key(&self) -> &'static str {
        calculator::crowding_key(&self.trick)
    }

    /// The change that leaves the grid to layout, if the user has chosen one.
    pub fn freeing_the_grid(&self) -> Option<Change> {
        self.trick.grid.map(|_| Change::text(self.crowding_key(), "auto"))
    }
}

//! The whole deck file.

use super::assets::Assets;
use super::card::{BACK_TEXT, CardSpec};
use super::family::{self, Family};
use super::look::Look;
use super::print::{CUT_FILE, Print, Sides};
use super::remark::Remark;
use super::sections::{COPIES, PARTS, SEED, TITLE, check_names};
use super::trick::{PrintRun, Trick};
use super::{calculator, text};
use crate::core::{Flaw, Material};
use crate::document::Part;
use crate::draw::Size;
use crate::error::{Change, Error, Result};
use crate::input::{Section, Source};
use crate::prose::series;
use crate::words::Wording;
use itertools::Itertools;
use std::sync::Arc;

/// A deck with every default and unit resolved.
pub struct Job {
    pub trick: Trick,
    /// As yet unproved.
    pub material: Material,
    pub wording: Arc<Wording>,
    pub parts: Vec<Part>,
    pub copies: usize,
    pub seed: u64,
    pub card: CardSpec,
    pub look: Look,
    pub print: Print,
    /// What the user should be told of the settings.
    pub notes: Vec<Remark>,
}

impl Job {
    pub fn read(source: &Source, assets: Assets) -> Result<Self> {
        let root = source.root();
        check_names(&root)?;
        let card = root.section("card")?;
        let mut job = Self::with_look(source, Look::without_pictures(&card, assets.files)?)?;
        let with_bleed = job.card.size + Size::new(2.0, 2.0) * job.print.bleed;
        job.look.load_back(&card, with_bleed, assets)?;
        if let Material::Calculator(calculator) = &job.material {
            job.look.load_items(
                &job.wording.items,
                job.card.size,
                calculator.deck.fullest(),
                assets,
            )?;
        }
        Ok(job)
    }

    /// Reads all but the other files, whose contents are given.
    pub fn with_look(source: &Source, look: Look) -> Result<Self> {
        let root = source.root();
        let family = Family::of(&root)?;
        let run = PrintRun { copies: root.get(&COPIES)?, seed: root.get(&SEED)? };
        let trick = family.read(&root, run)?;
        let material = Material::new(&trick.settings);
        if let (Material::Calculator(calculator), Some(grid)) = (&material, trick.grid) {
            calculator::check_grid(calculator, grid)?;
        }
        let card_table = root.section("card")?;
        let wording = Wording {
            title: root.optional(&TITLE)?,
            back_text: card_table.optional(&BACK_TEXT)?.filter(|text| !text.is_empty()),
            items: trick.items.clone(),
            noun: trick.noun.clone(),
            ..text::read(&root.section("text")?, &trick.blanks)?
        };
        let print_table = root.section("print")?;
        let mut print = Print::read(&print_table)?;
        let parts = read_parts(&root, &trick)?;
        if let Material::Calculator(calculator) = &material
            && parts.contains(&Part::Cards)
        {
            calculator::check_backs(calculator, print.sides != Sides::Single)?;
        }
        // Cribs and the faces of playing cards are pale in any theme.
        let shows_the_ground = family == Family::Calculator
            || print.sides != Sides::Single
            || parts.contains(&Part::Instructions);
        if look.card_theme.is_dark() && shows_the_ground {
            print = print.for_dark_cards(&print_table);
        }
        let mut notes = trick.notes.clone();
        if print.shop.is_some() && print_table.has(&CUT_FILE) {
            notes.push("The shop cuts the cards, so no cut file is written.".to_owned().into());
        }
        let card = CardSpec::read(&card_table, trick.card_size, &print, &mut notes)?;
        notes.extend(text::unproved_note(&wording, &parts, family == Family::Cheney));
        let PrintRun { copies, seed } = run;
        Ok(Self {
            trick,
            material,
            wording: wording.into(),
            parts,
            copies,
            seed,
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

fn read_parts(root: &Section, trick: &Trick) -> Result<Vec<Part>> {
    let Some(named) = root.optional(&PARTS)? else { return Ok(trick.usual_parts.clone()) };
    let offered = trick.offered_parts();
    let hint = format!("choose from {}", series(&offered, "and"));
    if let Some((part, path)) = named.iter().find(|(part, _)| !offered.contains(part)) {
        let error = Error::new(format!("this trick has no `{part}`")).with_hint(hint);
        return Err(error.in_a_form("tick the things that you want").at(path));
    }
    if named.is_empty() {
        return Err(root
            .field(&PARTS)
            .error("there is nothing to print", hint)
            .in_a_form("tick at least one"));
    }
    Ok(named.into_iter().map(|(part, _)| part).unique().collect())
}

//! The whole deck file.

use super::look::Look;
use super::{CardSpec, Files, Print, card, print, theme};
use crate::core::content::Content;
use crate::core::{FAMILIES, Family, Part, Setup, TEXT_KEYS, Trick, Wording};
use crate::draw::Size;
use crate::error::{Error, Result};
use crate::input::{Key, Kind, Source, Table};
use crate::prose::series;

pub const KEYS: &[Key] = &[
    Key::new("title", Kind::Text, "").about("Title", "The name on the cards and sheets.").basic(),
    Key::new("copies", Kind::Whole(1, 50_000), "1")
        .about("Copies", "Of the cards and the box; other pages come once.")
        .basic(),
    Key::new("parts", Kind::List, "").about("Parts", "What to print."),
    Key::new("seed", Kind::Whole(0, i64::MAX), "1")
        .about("Seed", "Another seed gives other shuffles and worksheets."),
];

/// Every table of a deck file, with its keys.
pub fn tables() -> impl Iterator<Item = (&'static str, &'static [Key])> {
    let tricks = FAMILIES.iter().map(|family| (family.table, family.keys));
    tricks.chain([("card", card::KEYS), ("print", print::KEYS), ("text", TEXT_KEYS)])
}

/// A deck with every default and unit resolved.
pub struct Job {
    pub trick: Box<dyn Trick>,
    pub title: String,
    pub parts: Vec<Part>,
    pub copies: usize,
    pub seed: u64,
    pub card: CardSpec,
    pub look: Look,
    pub print: Print,
    /// Settings that decided others, for the user to be told.
    pub notes: Vec<String>,
}

impl Job {
    pub fn read(source: &Source, files: &dyn Files) -> Result<Self> {
        let root = source.root(KEYS);
        check_names(&root)?;
        let card_table = root.table("card", card::KEYS)?;
        let mut job = Self::with_look(source, Look::without_pictures(&card_table, files)?)?;
        let with_bleed = job.card.size + Size::new(2.0, 2.0) * job.print.bleed;
        job.look.load_back(&card_table, with_bleed, files)?;
        let items = job.trick.pictures();
        if let (false, Content::Grids(deck)) = (items.is_empty(), job.trick.content(Part::Cards)) {
            let fullest = deck.cards.iter().map(|card| card.labels.len()).max().unwrap_or(1);
            job.look.load_items(&items, job.card.size, fullest, files)?;
        }
        Ok(job)
    }

    /// Reads all but the other files, whose contents are given.
    pub fn with_look(source: &Source, look: Look) -> Result<Self> {
        let root = source.root(KEYS);
        let family = family(&root)?;
        let (copies, seed) =
            (root.get("copies").whole()? as usize, root.get("seed").whole()? as u64);
        let wording = Wording::read(&root.table("text", TEXT_KEYS)?)?;
        let trick = (family.read)(
            &root.table(family.table, family.keys)?,
            Setup { wording: wording.with_red(look.card_theme.has_red()), seed, copies },
        )?;
        let print = Print::read(&root.table("print", print::KEYS)?)?;
        let mut notes = trick.notes();
        if print.shop.is_some() && root.table("print", print::KEYS)?.has("cut_file") {
            notes.push("The shop cuts the cards, so no cut file is written.".into());
        }
        let card_table = root.table("card", card::KEYS)?;
        let card = CardSpec::read(&card_table, trick.card_size(), &print, &mut notes)?;
        let title =
            root.optional("title", |title| title.passage())?.unwrap_or_else(|| trick.title());
        let parts = read_parts(&root, &*trick)?;
        Ok(Self { trick, title, parts, copies, seed, card, look, print, notes })
    }

    /// Every part that this deck could print.
    pub fn offered_parts(trick: &dyn Trick) -> Vec<Part> {
        trick
            .parts()
            .into_iter()
            .map(|(part, _)| part)
            .chain([Part::Worksheet, Part::Box])
            .collect()
    }
}

fn check_names(root: &Table) -> Result<()> {
    let has_trick = FAMILIES.iter().any(|family| root.has(family.table));
    if !has_trick && theme::looks_like_one(root) {
        return Err(Error::new("this is a theme file, not a deck file")
            .with_hint("build a deck, and name this file with `theme` under its [card]"));
    }
    let is_other_trick = |table: &str| {
        has_trick && !root.has(table) && FAMILIES.iter().any(|family| family.table == table)
    };
    let home = |name: &str| {
        let holds = |keys: &[Key]| keys.iter().any(|key| key.name == name);
        if holds(KEYS) {
            return Some(
                "at the top of the file, above every [table]; with --set, name it alone".to_owned(),
            );
        }
        let homes: Vec<&str> = tables()
            .filter(|(table, keys)| holds(keys) && !is_other_trick(table))
            .map(|(table, _)| table)
            .collect();
        let table = homes.iter().find(|table| root.has(table)).or(homes.first())?;
        Some(format!("under [{table}]; with --set, write {table}.{name}"))
    };
    root.check(&tables().map(|(name, _)| name).collect::<Vec<_>>(), home)?;
    tables().try_for_each(|(name, keys)| root.table(name, keys)?.check(&[], home))
}

pub fn family(root: &Table) -> Result<&'static Family> {
    let mut present = FAMILIES.iter().filter(|family| root.has(family.table));
    match (present.next(), present.next()) {
        (Some(family), None) => Ok(family),
        (Some(first), Some(second)) => {
            let message =
                format!("this deck has two tricks, [{}] and [{}]", first.table, second.table);
            Err(Error::new(message)
                .with_hint("keep one, and give the other a file of its own")
                .at(second.table))
        }
        (None, _) => {
            let tables = series(FAMILIES.iter().map(|family| format!("[{}]", family.table)), "or");
            Err(Error::new("this deck has no trick table")
                .with_hint(format!("add one of {tables} on a line of its own")))
        }
    }
}

fn read_parts(root: &Table, trick: &dyn Trick) -> Result<Vec<Part>> {
    let Some(field) = root.given("parts") else {
        return Ok(trick
            .parts()
            .into_iter()
            .filter_map(|(part, usual)| usual.then_some(part))
            .collect());
    };
    let offered = Job::offered_parts(trick);
    let hint = format!("choose from {}", series(&offered, "and"));
    let mut parts = Vec::new();
    for member in field.phrases()?.0 {
        let part = member.parse()?;
        if !offered.contains(&part) {
            return Err(member.error(format!("this trick has no `{part}`"), hint));
        }
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    if parts.is_empty() {
        Err(field.error("`parts` is empty, so there is nothing to print", hint))
    } else {
        Ok(parts)
    }
}

//! The `[show]` table, and what a show decides for its acts.

use super::card;
use super::family::Family;
use super::names::Blanks;
use super::parts::PartsOnOffer;
use super::remark::Remark;
use super::sections::{ACTS, SHOW, TITLE};
use super::trick::{PrintRun, Trick};
use crate::document::Part;
use crate::error::{Error, Result};
use crate::input::{Section, Source, Value};
use crate::words::Rich;
use itertools::Itertools;

const MOST_ACTS: usize = 12;
/// The acts share their sheets and their box, so these are the show's even where it leaves them out.
const ALWAYS_THE_SHOWS: [&str; 8] = [
    "print",
    "copies",
    "names",
    "parts",
    "card.corner_radius",
    "card.thickness",
    "card.contact",
    "card.qr",
];
const THE_SHOWS_IF_GIVEN: [&str; 3] = ["seed", "credit", "card.back_text"];

pub struct Show {
    pub title: Option<Rich>,
    pub parts: Vec<Part>,
    pub notes: Vec<Remark>,
    /// That of the act which needs the largest cards, unless the show gives one.
    card_size: Option<Value>,
}

/// Each act as it is typed, with where it was written.
pub fn acts(root: &Section) -> Result<Vec<(String, String)>> {
    let mut others = Family::ALL.map(Family::table).into_iter().chain(["text"]);
    if let Some(table) = others.find(|table| root.has_section(table)) {
        let error = Error::new(format!("a show has no [{table}] of its own")).at(table);
        return Err(error
            .with_hint("put that in a deck file, and name the file in `acts`")
            .in_the_file_itself());
    }
    let table = root.section(SHOW)?;
    let acts = table.optional(&ACTS)?.unwrap_or_default();
    if (1..=MOST_ACTS).contains(&acts.len()) {
        return Ok(acts);
    }
    let message = format!("a show has from 1 to {MOST_ACTS} acts, and this has {}", acts.len());
    let hint = "name templates or deck files, as in acts = [\"zodiac\", \"my-deck.toml\"]";
    Err(table.field(&ACTS).error(message, hint).in_a_form("add a trick, or remove one"))
}

/// An act's trick, before the show has any say in it.
pub fn trick_of(act: &Source) -> Result<Trick> {
    let root = act.root();
    if root.has_section(SHOW) {
        return Err(Error::new("a show cannot be an act of another")
            .with_hint("name its acts instead")
            .at(SHOW));
    }
    let trick = Family::of(&root)?.read(&root, PrintRun { seed: 1, copies: 1 })?;
    card::size(&root.section("card")?, trick.card_size).map(|_| trick)
}

pub fn parts_on_offer<'a>(tricks: impl IntoIterator<Item = &'a Trick>) -> PartsOnOffer {
    let usual = vec![Part::Cards, Part::CheatCard, Part::Booklet];
    let offered = tricks.into_iter().flat_map(|trick| trick.parts().offered);
    PartsOnOffer { offered: usual.iter().copied().chain(offered).unique().collect(), usual }
}

impl Show {
    pub fn read(source: &Source, acts: &[(&Source, &Trick)]) -> Result<Self> {
        let root = source.root();
        let mut notes = Vec::new();
        let parts = parts_on_offer(acts.iter().map(|&(_, trick)| trick)).read(&root, &mut notes)?;
        let size_of = |(act, trick): &(&Source, &Trick)| {
            let size = card::size(&act.root().section("card").ok()?, trick.card_size).ok()?.size;
            Some((
                size.area(),
                act.value("card.size").cloned().unwrap_or(Value::Text(trick.card_size.into())),
            ))
        };
        let largest = acts.iter().filter_map(size_of).max_by(|a, b| a.0.total_cmp(&b.0));
        let blanks = Blanks { fixed: &[], has_names: source.value("names").is_some() };
        Ok(Self {
            title: root.optional(&TITLE)?.map(|title| blanks.fill(title)).transpose()?,
            parts,
            notes,
            card_size: source.value("card.size").cloned().or(largest.map(|(_, size)| size)),
        })
    }

    /// An act's deck file, with the show's settings in place of its own. Those that name files are not
    /// moved, since their paths start from another folder.
    pub fn apply(&self, show: &Source, act: &Source) -> Source {
        let mut act = act.clone();
        let given = THE_SHOWS_IF_GIVEN.into_iter().filter(|path| show.value(path).is_some());
        for path in ALWAYS_THE_SHOWS.into_iter().chain(given) {
            act.replace(path, show.value(path).cloned());
        }
        act.replace("card.size", self.card_size.clone());
        act
    }
}

/// Whether a setting of an act's, such as `print.paper`, is really the show's.
pub fn decides(show: &Source, key: &str) -> bool {
    let setting = key.split('.').take(if key.starts_with("card.") { 2 } else { 1 }).join(".");
    let may_be_either = setting.starts_with("card.") || THE_SHOWS_IF_GIVEN.contains(&&*setting);
    ALWAYS_THE_SHOWS.contains(&&*setting)
        || setting == "card.size"
        || may_be_either && show.value(&setting).is_some()
}

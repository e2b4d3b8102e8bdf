//! The keys at the top of a deck file, its tables, and what belongs in which.

use super::family::Family;
use super::items::{self, NameList};
use super::{card, print_keys, text, theme_file};
use crate::document::Part;
use crate::error::{Error, Result};
use crate::input::{Field, Group, Holds, Key, KeyInfo, Section};
use crate::words::Rich;

pub const TITLE: Key<Rich> =
    text::passage("title").about(Group::Trick, "Title", "The name on the cards and sheets.");
pub const CREDIT: Key<Rich> = text::passage("credit").about(
    Group::Wording,
    "Credit",
    "Whose trick or stack it is, for the foot of the sheet.",
);
pub const MOST_COPIES: usize = 50_000;
pub const COPIES: Key<usize> = Key::count("copies", 1, MOST_COPIES as i64, "1").about(
    Group::Printing,
    "Copies",
    "How many decks. The sheets to learn from come once.",
);
pub const NAMES: Key<NameList> = Key::new("names", Holds::Names, "", items::read_names).about(
    Group::Personal,
    "A copy for each of these people",
    "Then write {name} in the title or on the back, as in {name}’s Magic Cards.",
);
/// Each part, with where it was written.
pub const PARTS: Key<Vec<(Part, String)>> = Key::new("parts", Holds::List, "", read_parts).about(
    Group::Printing,
    "What to print",
    "Each comes ready to print and cut.",
);
pub const SEED: Key<u64> =
    Key::new("seed", Holds::Whole(0, i64::MAX), "1", |field| Ok(field.whole()? as u64)).about(
        Group::MoreTrick,
        "Shuffle number",
        "Another number gives other shuffles and other worksheet questions.",
    );

pub const SHOW: &str = "show";
/// Each as it is typed, with where it was written.
pub const ACTS: Key<Vec<(String, String)>> = Key::new("acts", Holds::Acts, "", read_acts).about(
    Group::Trick,
    "The tricks",
    "In the order in which you will perform them.",
);

pub const TOP_KEYS: &[KeyInfo] =
    &[TITLE.info, COPIES.info, NAMES.info, PARTS.info, SEED.info, CREDIT.info];

fn read_parts(field: &Field) -> Result<Vec<(Part, String)>> {
    field.phrases()?.0.iter().map(|member| Ok((member.parse()?, member.path().into()))).collect()
}

fn read_acts(field: &Field) -> Result<Vec<(String, String)>> {
    let act =
        |member: &Field| member.with_file_name(|typed| Ok((typed.into(), member.path().into())));
    field.phrases()?.0.iter().map(act).collect()
}

/// Every table of a deck file, with its keys.
pub fn tables() -> impl Iterator<Item = (&'static str, &'static [KeyInfo])> {
    let tricks = Family::ALL.into_iter().map(|family| (family.table(), family.keys()));
    tricks.chain([
        (SHOW, &[ACTS.info][..]),
        ("card", card::KEYS),
        ("print", print_keys::KEYS),
        ("text", text::KEYS),
    ])
}

/// The key at a path such as `print.paper`.
pub fn key_at(path: &str) -> Option<&'static KeyInfo> {
    let (table, name) = path.split_once('.').unwrap_or(("", path));
    let (_, keys) = tables().chain([("", TOP_KEYS)]).find(|(known, _)| *known == table)?;
    keys.iter().find(|key| key.name == name)
}

/// Refuses a key or a table that is unknown, or in the wrong place.
pub fn check_names(root: &Section) -> Result<()> {
    check_places(root).map_err(Error::in_the_file_itself)
}

fn check_places(root: &Section) -> Result<()> {
    let is_trick = |table: &str| Family::ALL.iter().any(|family| family.table() == table);
    let has_trick = Family::ALL.iter().any(|family| root.has_section(family.table()));
    if !has_trick && theme_file::looks_like_one(root) {
        return Err(Error::new("this is a theme file, not a deck file")
            .with_hint("build a deck, and name this file with `theme` under its [card]"));
    }
    let is_other_trick = |table: &str| has_trick && is_trick(table) && !root.has_section(table);
    let home = |name: &str| {
        let holds = |keys: &[KeyInfo]| keys.iter().any(|key| key.name == name);
        if holds(TOP_KEYS) {
            return Some(
                "at the top of the file, above every [table]; with --set, name it alone".to_owned(),
            );
        }
        let homes: Vec<&str> = tables()
            .filter(|(table, keys)| holds(keys) && !is_other_trick(table))
            .map(|(table, _)| table)
            .collect();
        let table = homes.iter().find(|table| root.has_section(table)).or(homes.first())?;
        Some(format!("under [{table}]; with --set, write {table}.{name}"))
    };
    root.check(TOP_KEYS, &tables().map(|(name, _)| name).collect::<Vec<_>>(), home)?;
    tables().try_for_each(|(name, keys)| root.section(name)?.check(keys, &[], home))
}

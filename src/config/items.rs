//! Lists of names: a calculator's, with their pictures, and those of the people whom copies are for.

use super::pictures::built_in_name;
use crate::error::Result;
use crate::input::likeness::{Likeness, first_alike, is_blank};
use crate::input::{Field, Holds, Key, Section};
use crate::prose::grouped;
use crate::words::{NamedItem, Notation, Rich};

/// Of numbers or of items, in one deck.
pub const MOST_CHOICES: usize = 4096;

const NAME: Key<String> = Key::new("name", Holds::Text, "", |field| field.passage());
const IMAGE: Key<String> =
    Key::new("image", Holds::Text, "", |field| field.with_file_name(|path| Ok(path.into())));

#[derive(Default)]
pub struct ItemList {
    pub items: Vec<NamedItem>,
    /// Of lines that might have been meant as two items.
    pub warning: Option<String>,
}

pub struct NameList {
    pub names: Vec<Rich>,
    pub warning: Option<String>,
}

/// Those of people, who may share one.
pub fn read_names(field: &Field) -> Result<NameList> {
    let read_name = |member: &Field| {
        let name = match Section::within(member) {
            Some(table) => {
                table.check(&[NAME.info], &[], |_| None).and_then(|()| table.field(&NAME).text())?
            }
            None => member.lines()?.join(" "),
        };
        match is_blank(&name) {
            true => {
                Err(member.error("this name has nothing that shows", "fill it in, or remove it"))
            }
            false => Ok(Rich::authored(name, member.path())),
        }
    };
    let (members, doubtful) = field.phrases()?;
    Ok(NameList {
        names: members.iter().map(read_name).collect::<Result<_>>()?,
        warning: doubt(&doubtful),
    })
}

pub fn read(field: &Field) -> Result<ItemList> {
    let (members, doubtful) = field.phrases()?;
    if members.len() > MOST_CHOICES {
        let message = format!(
            "{} items are over the limit of {}",
            grouped(members.len()),
            grouped(MOST_CHOICES)
        );
        return Err(field.error(message, "split them between two decks"));
    }
    if members.len() < 2 {
        let hint = "give each its own quotes, as in items = [\"cat\", \"dog\", \"owl\"]";
        return Err(field.error("a deck needs at least two items", hint).in_a_form("add another"));
    }
    let items: Vec<NamedItem> = members.iter().map(read_item).collect::<Result<_>>()?;
    check_distinct(&items, &members)?;
    if let Some(other) =
        items.iter().position(|item| item.card.is_some() != items[0].card.is_some())
    {
        let hint = "write every item as a card, such as card:8D, or none";
        return Err(members[other].error("playing cards cannot be mixed with other items", hint));
    }
    Ok(ItemList { items, warning: doubt(&doubtful) })
}

fn doubt(doubtful: &[String]) -> Option<String> {
    doubtful.first().map(|first| {
        let others = if doubtful.len() > 1 { ", as are the other lines with a comma" } else { "" };
        format!("`{first}` is read as one item{others}; for two, give each a line, and for one, put it in quotes")
    })
}

fn check_distinct(items: &[NamedItem], members: &[Field]) -> Result<()> {
    let names: Vec<String> = items.iter().map(|item| item.name.to_string()).collect();
    let Some((first, second, likeness)) = first_alike(names.iter().map(String::as_str)) else {
        return Ok(());
    };
    let name = &names[second];
    let places = format!("items {} and {}", first + 1, second + 1);
    let message = match likeness {
        Likeness::Same if *name == names[first] => {
            format!("`{name}` is in the list twice, as {places}")
        }
        Likeness::Same => format!(
            "`{name}` is in the list twice, as {places}: they differ only in case, or in marks that do not show"
        ),
        Likeness::OtherAlphabet => format!(
            "`{name}` looks as if it is in the list twice, as {places}: one has letters from another alphabet"
        ),
    };
    Err(members[second]
        .error(message, "tell them apart, as in \"Sam B.\" and \"Sam T.\", or remove one"))
}

fn read_item(field: &Field) -> Result<NamedItem> {
    let (typed, own_picture) = match Section::within(field) {
        Some(table) => {
            table.check(&[NAME.info, IMAGE.info], &[], |_| None)?;
            let picture =
                table.optional(&IMAGE)?.map(|path| (path, table.field(&IMAGE).path().into()));
            (table.get(&NAME)?, picture)
        }
        None => (field.passage()?, None),
    };
    if let Some(typed) = typed.strip_prefix("card:").filter(|_| own_picture.is_none()) {
        let notation = Notation::english();
        let card = notation.parse_card(typed).map_err(|error| error.at(field.path()))?;
        return Ok(NamedItem { name: notation.card(card), card: Some(card), picture: None });
    }
    let built_in = built_in_name(&typed);
    let name = built_in.unwrap_or(&typed);
    if is_blank(name) {
        return Err(field
            .error("this item has no name that shows", "name it, so that you can say it aloud"));
    }
    let picture = own_picture.or_else(|| built_in.map(|_| (typed.clone(), field.path().into())));
    Ok(NamedItem { name: Rich::authored(name, field.path()), card: None, picture })
}

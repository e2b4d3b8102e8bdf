//! The `[calculator]` table.

use super::code::Code;
use crate::core::ItemPicture;
use crate::error::{Error, Result};
use crate::input::likeness::{Likeness, first_alike, is_blank};
use crate::input::{Field, Key, Kind, Table, choices, find, whole_number};
use crate::prose::grouped;
use std::ops::RangeInclusive;

const MOST_CHOICES: usize = 4096;
const LARGEST_NUMBER: i64 = 999_999;
const MOST_WINDOW_CELLS: i64 = 256;

choices!(Order { Ascending = "ascending", Shuffled = "shuffled" });
choices!(Digits { Cards = "cards", Colors = "colors" });

const BASES: &[&str] =
    &["2", "3", "4", "5", "6", "7", "8", "9", "10", "fibonacci", "balanced-ternary"];

pub const KEYS: &[Key] = &[
    Key::new("range", Kind::Written, "1-63")
        .about("Numbers", "The lowest and highest number, such as 1-63.")
        .basic(),
    Key::new("base", Kind::Choice(BASES), "2")
        .about("Code", "The number system that the cards are built on.")
        .basic(),
    Key::new("order", Kind::Choice(Order::NAMES), "ascending")
        .about("Order", "Shuffled hides the pattern, and makes every copy different.")
        .basic(),
    Key::new("items", Kind::Items, "")
        .about("Words or pictures", "Names or words in place of numbers; they decide the range.")
        .basic(),
    Key::new("noun", Kind::Text, "")
        .about("What to call one", "What the spectator thinks of, such as classmate or animal."),
    Key::new("grid", Kind::Written, "auto")
        .about("Grid", "Rows x columns, such as 4x8, or auto for the best fit."),
    Key::new("digits", Kind::Choice(Digits::NAMES), "cards").about(
        "Digits",
        "In bases 3 to 5, colors shows each digit as a coloured shape, on fewer cards.",
    ),
    Key::new("lies", Kind::Whole(0, 1), "0")
        .about("Lies allowed", "With 1, the spectator may lie about one card."),
    Key::new("windows", Kind::Flag, "false")
        .about("Windows", "Cards with holes: stacked, they show the number."),
];

const ITEM_KEYS: &[Key] = &[Key::new("name", Kind::Text, ""), Key::new("image", Kind::Text, "")];

pub struct Item {
    pub name: String,
    pub picture: Option<ItemPicture>,
}

pub struct Settings {
    pub code: Code,
    /// With items, their numbers.
    pub range: RangeInclusive<i64>,
    pub range_is_unused: bool,
    pub items: Vec<Item>,
    /// Those that might have been meant as two.
    pub doubtful_items: Vec<String>,
    noun: Option<String>,
    pub grid: Option<(usize, usize)>,
    pub shuffled: bool,
    pub lies: bool,
    pub windows: bool,
}

impl Settings {
    pub fn read(table: &Table) -> Result<Self> {
        let (items, doubtful_items) = table.optional("items", read_items)?.unwrap_or_default();
        let written_range = read_range(&table.get("range"))?;
        let range = if items.is_empty() { written_range.clone() } else { 1..=items.len() as i64 };
        let range_is_unused = table.has("range") && range != written_range;
        let settings = Self {
            code: read_code(table)?,
            range,
            range_is_unused,
            items,
            doubtful_items,
            noun: table.optional("noun", Field::text)?.filter(|noun| !is_blank(noun)),
            grid: table.get("grid").parse_with(parse_grid)?,
            shuffled: table.get("order").parse::<Order>()? == Order::Shuffled,
            lies: table.get("lies").whole()? == 1,
            windows: table.get("windows").flag()?,
        };
        settings.check_together(table)?;
        Ok(settings)
    }

    fn check_together(&self, table: &Table) -> Result<()> {
        for (key, wanted) in [("lies", self.lies), ("windows", self.windows)] {
            if wanted && self.code != Code::Base(2) {
                let hint = format!("set base = 2, or remove `{key}`");
                return Err(table.get(key).error(format!("`{key}` works only in base 2"), hint));
            }
        }
        let windows = table.get("windows");
        if self.windows && (self.lies || !self.items.is_empty()) {
            let other = if self.lies { "lies" } else { "items" };
            Err(windows
                .error(format!("window cards cannot have `{other}`"), "remove one of the two"))
        } else if self.windows && *self.range.end() >= MOST_WINDOW_CELLS {
            Err(table
                .get("range")
                .error("window cards have a limit of 255", "end the range at 255 or below"))
        } else {
            Ok(())
        }
    }

    /// What the spectator thinks of.
    pub fn noun(&self) -> &str {
        self.noun.as_deref().unwrap_or_else(|| match self.items.first() {
            None => "number",
            Some(_) if self.items.iter().all(|item| item.picture.is_some()) => "picture",
            Some(_) if self.items.iter().all(|item| item.name.chars().count() == 1) => "letter",
            Some(_) => "word",
        })
    }

    /// "a number", "an animal".
    pub fn a_noun(&self) -> String {
        format!(
            "{} {}",
            if self.noun().starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" },
            self.noun()
        )
    }

    /// How a choice is printed and spoken.
    pub fn name(&self, number: i64) -> String {
        let item = usize::try_from(number - 1).ok().and_then(|index| self.items.get(index));
        item.map_or_else(|| number.to_string(), |item| item.name.clone())
    }
}

fn read_code(table: &Table) -> Result<Code> {
    let base = table.get("base").parse_with(|typed| find("base", typed, BASES))?;
    let digits = table.get("digits");
    match (BASES[base], digits.parse()?) {
        ("fibonacci", Digits::Cards) => Ok(Code::Fibonacci),
        ("balanced-ternary", Digits::Cards) => Ok(Code::BalancedTernary),
        (_, Digits::Cards) => Ok(Code::Base(base as i64 + 2)),
        ("3" | "4" | "5", Digits::Colors) => Ok(Code::Colors(base as i64 + 2)),
        _ => Err(digits.error(
            "coloured digits work in bases 3 to 5",
            "set base to 3, 4 or 5, or digits = \"cards\"",
        )),
    }
}

fn read_range(field: &Field) -> Result<RangeInclusive<i64>> {
    let ends: Vec<String> = if field.is_list() {
        field.words().iter().map(Field::text).collect::<Result<_>>()?
    } else {
        let text =
            field.text()?.to_lowercase().replace("..=", "-").replace("..", "-").replace("to", "-");
        let between = ['-', '–', '—', '−', '…', ',', ';'];
        let text = text.trim_matches(['[', ']', '(', ')']);
        let ends = text.split_once(between).or_else(|| text.split_once(' '));
        ends.map_or_else(Vec::new, |(low, high)| vec![low.into(), high.into()])
    };
    let ends: Option<Vec<i64>> =
        ends.iter().map(|end| whole_number(end.trim_end_matches(".0"))).collect();
    let Some(&[low, high]) = ends.as_deref().filter(|ends| ends.iter().all(|&end| end >= 0)) else {
        return Err(field.error(
            "a range is two whole numbers, from 0 up",
            "write range = [1, 63] or \"1-63\"",
        ));
    };
    if high <= low {
        Err(field.error(
            "a range needs at least two numbers, the lower first",
            "write it as in range = [1, 63]",
        ))
    } else if high - low >= MOST_CHOICES as i64 {
        let message = format!(
            "{low} to {high} is over the limit of {} numbers in a deck",
            grouped(MOST_CHOICES)
        );
        Err(field
            .error(message, format!("end the range at {} or below", low + MOST_CHOICES as i64 - 1)))
    } else if high > LARGEST_NUMBER {
        Err(field.error(
            format!("{high} is over the limit of {}", grouped(LARGEST_NUMBER)),
            "use smaller numbers",
        ))
    } else {
        Ok(low..=high)
    }
}

fn parse_grid(typed: &str) -> Result<Option<(usize, usize)>> {
    let typed = typed.to_lowercase();
    let side =
        |text: &str| text.trim().parse().ok().filter(|count| (1..=MOST_CHOICES).contains(count));
    let sides = typed.replace("by", "x");
    match sides.split_once(['x', '×', '*']).map(|(rows, columns)| (side(rows), side(columns))) {
        Some((Some(rows), Some(columns))) => Ok(Some((rows, columns))),
        _ if typed == "auto" => Ok(None),
        _ => Err(Error::new(format!("`{typed}` is not a grid"))
            .with_hint("write rows x columns, as in \"4x8\", or \"auto\"")),
    }
}

fn read_items(field: &Field) -> Result<(Vec<Item>, Vec<String>)> {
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
        return Err(field.error(
            "a deck needs at least two items",
            "give each its own quotes, as in items = [\"cat\", \"dog\", \"owl\"]",
        ));
    }
    let items: Vec<Item> = members.iter().map(read_item).collect::<Result<_>>()?;
    if let Some((first, second, likeness)) = first_alike(items.iter().map(|item| &*item.name)) {
        let (name, places) =
            (&items[second].name, format!("items {} and {}", first + 1, second + 1));
        let message = match likeness {
            Likeness::Same if *name == items[first].name => {
                format!("`{name}` is in the list twice, as {places}")
            }
            Likeness::Same => format!(
                "`{name}` is in the list twice, as {places}: they differ only in case, or in marks that do not show"
            ),
            Likeness::OtherAlphabet => format!(
                "`{name}` looks as if it is in the list twice, as {places}: one has letters from another alphabet"
            ),
        };
        return Err(members[second]
            .error(message, "tell them apart, as in \"Sam B.\" and \"Sam T.\", or remove one"));
    }
    Ok((items, doubtful))
}

fn read_item(field: &Field) -> Result<Item> {
    let table = field.table(ITEM_KEYS);
    table.iter().try_for_each(|table| table.check(&[], |_| None))?;
    let typed =
        table.as_ref().map_or_else(|| field.passage(), |table| table.get("name").passage())?;
    let built_in = typed.strip_prefix("builtin:");
    let name = built_in.unwrap_or(&typed).to_owned();
    if is_blank(&name) {
        return Err(field
            .error("this item has no name that shows", "name it, so that you can say it aloud"));
    }
    let picture = |field: &Field, path: &str| ItemPicture {
        name: name.clone(),
        key: field.path().into(),
        path: path.into(),
    };
    let picture = match table.and_then(|table| table.given("image")) {
        Some(image) => Some(image.with_file_name(|path| Ok(picture(&image, path)))?),
        None => built_in.map(|_| picture(field, &typed)),
    };
    Ok(Item { name, picture })
}

//! The `[calculator]` table.

use super::items::{self, ItemList, MOST_CHOICES};
use super::trick::{Run, Trick};
use crate::core::Settings;
use crate::core::calculator::{Calculator, CalculatorSettings, Code, Shuffle};
use crate::document::Part;
use crate::error::{Change, Error, Result};
use crate::input::likeness::is_blank;
use crate::input::{Field, Holds, Key, KeyInfo, Section, choices, find, whole_number};
use crate::prose::grouped;
use crate::words::Rich;
use std::ops::RangeInclusive;

const LARGEST_NUMBER: i64 = 999_999;
const MOST_WINDOW_CELLS: i64 = 256;
const BASES: &[&str] =
    &["2", "3", "4", "5", "6", "7", "8", "9", "10", "fibonacci", "balanced-ternary"];

choices!(Sequence as "order" { Ascending = "ascending", Shuffled = "shuffled" });
choices!(Digits { Cards = "cards", Colors = "colors" });

const RANGE: Key<RangeInclusive<i64>> = Key::new("range", Holds::Written, "1-63", read_range)
    .about("Numbers", "The lowest and highest number, such as 1-63.")
    .basic();
const BASE: Key<Code> =
    Key::new("base", Holds::Choice(BASES), "2", |field| field.parse_with(parse_base))
        .about("Code", "The number system that the cards are built on.")
        .basic();
const ORDER: Key<Sequence> =
    Key::new("order", Holds::Choice(Sequence::NAMES), "ascending", |field| field.parse())
        .about("Order", "Shuffled hides the pattern, and makes every copy different.")
        .basic();
const ITEMS: Key<ItemList> = Key::new("items", Holds::Items, "", items::read)
    .about("Words or pictures", "Names or words in place of numbers; they decide the range.")
    .basic();
const NOUN: Key<Rich> =
    Key::new("noun", Holds::Text, "", |field| Ok(Rich::authored(field.text()?, field.path())))
        .about("What to call one", "What the spectator thinks of, such as classmate or animal.");
const GRID: Key<Option<(usize, usize)>> =
    Key::new("grid", Holds::Written, "auto", |field| field.parse_with(parse_grid))
        .about("Grid", "Rows x columns, such as 4x8, or auto for the best fit.");
const DIGITS: Key<Digits> =
    Key::new("digits", Holds::Choice(Digits::NAMES), "cards", |field| field.parse()).about(
        "Digits",
        "In bases 3 to 5, colors shows each digit as a coloured shape, on fewer cards.",
    );
const LIES: Key<usize> = Key::count("lies", 0, 1, "0")
    .about("Lies allowed", "With 1, the spectator may lie about one card.");
const WINDOWS: Key<bool> =
    Key::flag("windows").about("Windows", "Cards with holes: stacked, they show the number.");

pub const KEYS: &[KeyInfo] = &[
    RANGE.info,
    BASE.info,
    ORDER.info,
    ITEMS.info,
    NOUN.info,
    GRID.info,
    DIGITS.info,
    LIES.info,
    WINDOWS.info,
];

pub fn read(table: &Section, run: Run) -> Result<Trick> {
    let ItemList { items, warning } = table.optional(&ITEMS)?.unwrap_or_default();
    let written_range = table.get(&RANGE)?;
    let range = if items.is_empty() { written_range.clone() } else { 1..=items.len() as i64 };
    let is_shuffled = table.get(&ORDER)? == Sequence::Shuffled;
    let settings = CalculatorSettings {
        code: read_code(table)?,
        range: range.clone(),
        is_named: !items.is_empty(),
        allows_a_lie: table.get(&LIES)? == 1,
        has_windows: table.get(&WINDOWS)?,
        shuffle: is_shuffled.then_some(Shuffle { seed: run.seed, copies: run.copies }),
    };
    check_together(&settings, table)?;
    let mut notes = Vec::new();
    if table.has(&RANGE) && range != written_range {
        notes.push(format!(
            "Read {} items; they decide the range, so `range` is not used.",
            items.len()
        ));
    } else if settings.is_named {
        notes.push(format!("Read {} items.", items.len()));
    }
    Ok(Trick {
        usual_parts: vec![Part::Cards, Part::Instructions, Part::CheatCard, Part::CheatSheet],
        card_size: if settings.has_windows { "jumbo" } else { "poker" },
        items,
        noun: table.optional(&NOUN)?.filter(|noun| !is_blank(&noun.to_string())),
        blanks: vec![("{min}", range.start().to_string()), ("{max}", range.end().to_string())],
        grid: table.get(&GRID)?,
        notes,
        warnings: warning.into_iter().collect(),
        ..Trick::new(Settings::Calculator(settings))
    })
}

fn check_together(settings: &CalculatorSettings, table: &Section) -> Result<()> {
    let binary_only = [
        (table.field(&LIES), settings.allows_a_lie),
        (table.field(&WINDOWS), settings.has_windows),
    ];
    for (field, is_wanted) in binary_only {
        if is_wanted && settings.code != Code::Base(2) {
            let name = field.name();
            return Err(field.error(
                format!("`{name}` works only in base 2"),
                format!("set base = 2, or remove `{name}`"),
            ));
        }
    }
    if settings.has_windows && (settings.allows_a_lie || settings.is_named) {
        let other = if settings.allows_a_lie { "lies" } else { "items" };
        return Err(table
            .field(&WINDOWS)
            .error(format!("window cards cannot have `{other}`"), "remove one of the two"));
    }
    if settings.has_windows && *settings.range.end() >= MOST_WINDOW_CELLS {
        return Err(table
            .field(&RANGE)
            .error("window cards have a limit of 255", "end the range at 255 or below"));
    }
    Ok(())
}

fn parse_base(typed: &str) -> Result<Code> {
    let place = find("base", typed, BASES)?;
    Ok(match BASES[place] {
        "fibonacci" => Code::Fibonacci,
        "balanced-ternary" => Code::BalancedTernary,
        _ => Code::Base(place as i64 + 2),
    })
}

fn read_code(table: &Section) -> Result<Code> {
    match (table.get(&BASE)?, table.get(&DIGITS)?) {
        (code, Digits::Cards) => Ok(code),
        (Code::Base(base @ 3..=5), Digits::Colors) => Ok(Code::Colors(base)),
        (_, Digits::Colors) => {
            let hint = "set base to 3, 4 or 5, or digits = \"cards\"";
            Err(table.field(&DIGITS).error("coloured digits work in bases 3 to 5", hint))
        }
    }
}

/// The ends of a range, unread.
fn range_ends(field: &Field) -> Result<Vec<String>> {
    if field.is_list() {
        return field.words().iter().map(Field::text).collect();
    }
    let text =
        field.text()?.to_lowercase().replace("..=", "-").replace("..", "-").replace("to", "-");
    let text = text.trim_matches(['[', ']', '(', ')']);
    let ends =
        text.split_once(['-', '–', '—', '−', '…', ',', ';']).or_else(|| text.split_once(' '));
    Ok(ends.map_or_else(Vec::new, |(low, high)| vec![low.into(), high.into()]))
}

fn read_range(field: &Field) -> Result<RangeInclusive<i64>> {
    let ends: Option<Vec<i64>> =
        range_ends(field)?.iter().map(|end| whole_number(end.trim_end_matches(".0"))).collect();
    let Some(&[low @ (0..), high @ (0..)]) = ends.as_deref() else {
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

pub fn check_grid(calculator: &Calculator, (rows, columns): (usize, usize)) -> Result<()> {
    let fullest = calculator.deck.fullest();
    if rows * columns >= fullest {
        return Ok(());
    }
    let noun = if calculator.settings.is_named { "items" } else { "numbers" };
    let message = format!(
        "a {rows}x{columns} grid holds {} {noun}, but a card needs {fullest}",
        rows * columns
    );
    let grid = Change::text("calculator.grid", format!("{}x{columns}", fullest.div_ceil(columns)));
    let hint = format!("use grid = {}, or \"auto\"", grid.value);
    Err(Error::new(message).with_hint(hint).with_mend(vec![grid]).at("calculator.grid"))
}

pub fn crowding_key(trick: &Trick) -> &'static str {
    if trick.grid.is_some() {
        "calculator.grid"
    } else if trick.items.is_empty() {
        "calculator.range"
    } else {
        "calculator.items"
    }
}

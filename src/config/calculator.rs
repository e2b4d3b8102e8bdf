//! The `[calculator]` table.

use super::items::{self, ItemList, MOST_CHOICES};
use super::print::Print;
use super::print_keys::Sides;
use super::remark::Remark;
use super::trick::{PrintRun, Trick};
use crate::core::Settings;
use crate::core::calculator::{Calculator, CalculatorSettings, Code, KeyPlace, Shuffle};
use crate::core::ornament::Ornament;
use crate::document::Part;
use crate::error::{Change, Error, Result};
use crate::input::likeness::is_blank;
use crate::input::{Field, Group, Holds, Key, KeyInfo, Section, choices, find, whole_number};
use crate::prose::grouped;
use crate::words::Rich;
use std::ops::RangeInclusive;

const LARGEST_NUMBER: i64 = 999_999;
const MOST_WINDOW_CELLS: i64 = 256;
const BASES: &[&str] =
    &["2", "3", "4", "5", "6", "7", "8", "9", "10", "fibonacci", "balanced-ternary"];

choices!(Sequence as "order" { Ascending = "ascending", Shuffled = "shuffled" });
choices!(Digits { Cards = "cards", Colors = "colors" });

choices!(Hiding as "key" { Number = "number", Ornament = "ornament", Back = "back" });
choices!(Fill { InOrder = "in-order", Even = "even" });

const RANGE: Key<RangeInclusive<i64>> = Key::new("range", Holds::Written, "1-63", read_range)
    .about(Group::Trick, "Numbers", "The lowest and the highest, such as 1 to 63.");
const BASE: Key<Code> =
    Key::new("base", Holds::Choice(BASES), "2", |field| field.parse_with(parse_base))
        .about(
            Group::MoreTrick,
            "Number system",
            "What the cards are built on. Binary is the easiest to add up.",
        )
        .naming(&[
            ("2", "Binary (base 2)"),
            ("3", "Base 3"),
            ("4", "Base 4"),
            ("5", "Base 5"),
            ("6", "Base 6"),
            ("7", "Base 7"),
            ("8", "Base 8"),
            ("9", "Base 9"),
            ("10", "Base 10"),
            ("fibonacci", "Fibonacci numbers"),
        ]);
const ORDER: Key<Sequence> =
    Key::new("order", Holds::Choice(Sequence::NAMES), "ascending", |field| field.parse())
        .about(
            Group::Trick,
            "Order on each card",
            "Mixing hides the pattern, and makes every copy different.",
        )
        .naming(&[("ascending", "In order"), ("shuffled", "Mixed up")]);
pub const ITEMS: Key<ItemList> = Key::new("items", Holds::Items, "", items::read).about(
    Group::Trick,
    "Names or pictures",
    "Use these in place of numbers: a class, a family, some pets.",
);
const NOUN: Key<Rich> =
    Key::new("noun", Holds::Text, "", |field| Ok(Rich::authored(field.text()?, field.path())))
        .about(Group::Trick, "What they think of", "One word, such as classmate or animal.");
const GRID: Key<Option<(usize, usize)>> =
    Key::new("grid", Holds::Written, "auto", |field| field.parse_with(parse_grid)).about(
        Group::MoreTrick,
        "Rows and columns",
        "Such as 4 x 8. Leave it empty for the best fit.",
    );
const DIGITS: Key<Digits> =
    Key::new("digits", Holds::Choice(Digits::NAMES), "cards", |field| field.parse())
        .about(Group::MoreTrick, "Digits", "In bases 3 to 5, coloured shapes need fewer cards.")
        .naming(&[("cards", "A card for each digit"), ("colors", "Coloured shapes")]);
const LIES: Key<usize> = Key::count("lies", 0, 1, "0").about(
    Group::MoreTrick,
    "Allow a lie",
    "They may lie about one card, and you still know.",
);
const WINDOWS: Key<bool> = Key::flag("windows").about(
    Group::MoreTrick,
    "Windows",
    "Cards with holes: stacked, they show the number.",
);

const KEY: Key<Hiding> =
    Key::new("key", Holds::Choice(Hiding::NAMES), "number", |field| field.parse())
        .about(Group::Trick, "The secret mark", "What tells you how much each card adds.")
        .naming(&[
            ("number", "A number on the card"),
            ("ornament", "Hidden in the decoration"),
            ("back", "Hidden on the back"),
        ]);
const FILL: Key<Fill> =
    Key::new("fill", Holds::Choice(Fill::NAMES), "in-order", |field| field.parse())
        .about(Group::MoreTrick, "Names on each card", "Cards that are equally full look fairer.")
        .naming(&[("in-order", "As they fall"), ("even", "The same number on each")]);

pub const KEYS: &[KeyInfo] = &[
    RANGE.info,
    ITEMS.info,
    NOUN.info,
    ORDER.info,
    KEY.info,
    FILL.info,
    BASE.info,
    DIGITS.info,
    LIES.info,
    WINDOWS.info,
    GRID.info,
];

pub fn idle_keys(table: &Section) -> Vec<&'static str> {
    let code = table.get(&BASE).ok();
    let is_binary = code == Some(Code::Base(2));
    let idle = [
        (RANGE.info.name, table.has(&ITEMS)),
        (NOUN.info.name, !table.has(&ITEMS) && !table.has(&NOUN)),
        (DIGITS.info.name, !matches!(code, Some(Code::Base(3..=5)))),
        (FILL.info.name, !table.has(&ITEMS) || !is_binary),
        (LIES.info.name, !is_binary),
        (WINDOWS.info.name, !is_binary),
    ];
    idle.into_iter().filter_map(|(name, is_idle)| is_idle.then_some(name)).collect()
}

pub fn read(table: &Section, run: PrintRun) -> Result<Trick> {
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
        key_place: match table.get(&KEY)? {
            Hiding::Number => KeyPlace::Number,
            Hiding::Ornament => KeyPlace::Ornament,
            Hiding::Back => KeyPlace::Back,
        },
        is_filled_evenly: table.get(&FILL)? == Fill::Even && !items.is_empty(),
        shuffle: is_shuffled.then_some(Shuffle { seed: run.seed, copies: run.copies }),
    };
    check_together(&settings, table)?;
    check_key_and_fill(&settings, table)?;
    let mut notes = Vec::new();
    let count = format!("Read {} items", items.len());
    let for_a_form = format!("The list has {} names.", grouped(items.len()));
    if table.has(&RANGE) && range != written_range {
        let note = format!("{count}; they decide the range, so `range` is not used.");
        notes.push(Remark::in_two_wordings(note, for_a_form));
    } else if settings.is_named {
        notes.push(Remark::in_two_wordings(format!("{count}."), for_a_form));
    }
    Ok(Trick {
        usual_parts: vec![Part::Cards, Part::Instructions, Part::CheatCard, Part::CheatSheet],
        card_size: if settings.has_windows { "jumbo" } else { "poker" },
        items,
        noun: table.optional(&NOUN)?.filter(|noun| !is_blank(&noun.to_string())),
        blanks: vec![("min", range.start().to_string()), ("max", range.end().to_string())],
        grid: table.get(&GRID)?,
        special_parts: if settings.has_windows { Vec::new() } else { vec![Part::Slip] },
        notes,
        warnings: warning.into_iter().map(Remark::from).collect(),
        ..Trick::new(Settings::Calculator(settings))
    })
}

fn check_together(settings: &CalculatorSettings, table: &Section) -> Result<()> {
    let binary_only = [
        (table.field(&LIES), settings.allows_a_lie, "a lie", "0"),
        (table.field(&WINDOWS), settings.has_windows, "windows", "false"),
    ];
    for (field, is_wanted, what, off) in binary_only {
        if is_wanted && settings.code != Code::Base(2) {
            let hint = format!("set base = 2, or remove `{}`", field.name());
            let error = field.error(format!("only cards in base 2 can have {what}"), hint);
            return Err(error.with_mend(vec![Change::new(field.path(), off)]));
        }
    }
    if settings.has_windows && (settings.allows_a_lie || settings.is_named) {
        let other = if settings.allows_a_lie { "a lie" } else { "names or pictures" };
        let field = table.field(&WINDOWS);
        let error =
            field.error(format!("window cards cannot have {other}"), "remove one of the two");
        return Err(error.with_mend(vec![Change::new(field.path(), false)]));
    }
    if settings.has_windows && *settings.range.end() >= MOST_WINDOW_CELLS {
        return Err(table
            .field(&RANGE)
            .error("window cards have a limit of 255", "end the range at 255 or below"));
    }
    Ok(())
}

fn check_key_and_fill(settings: &CalculatorSettings, table: &Section) -> Result<()> {
    let refuse = |field: Field, message: String, usual: &str| {
        Err(Error::new(message).at(field.path()).mended_by([Change::text(field.path(), usual)]))
    };
    if settings.is_filled_evenly && (settings.code != Code::Base(2) || settings.allows_a_lie) {
        let message = "cards can be filled evenly only in base 2, and with no lie";
        return refuse(table.field(&FILL), message.into(), FILL.info.default);
    }
    let count = settings.card_count();
    let message = match settings.key_place {
        KeyPlace::Number => return Ok(()),
        _ if settings.has_windows => "window cards need no key, so have none to hide".into(),
        _ if count > Ornament::MOST_CARDS => format!(
            "this deck has {count} cards, and hidden keys can tell only {} apart",
            Ornament::MOST_CARDS
        ),
        KeyPlace::Ornament | KeyPlace::Back => return Ok(()),
    };
    refuse(table.field(&KEY), message, KEY.info.default)
}

/// A key in the back is of no use on a card that has none.
pub fn check_backs(calculator: &Calculator, parts: &[Part], print: &Print) -> Result<()> {
    if calculator.settings.key_place != KeyPlace::Back {
        return Ok(());
    }
    if parts.contains(&Part::Slip) {
        let error =
            Error::new("the keys are in the backs, but a slip has none").at("calculator.key");
        return Err(error.mended_by([Change::text("calculator.key", Hiding::Ornament)]));
    }
    if print.sides != Sides::Single || !parts.contains(&Part::Cards) {
        return Ok(());
    }
    let error =
        Error::new("the keys are in the backs, but no backs are printed").at("calculator.key");
    Err(error.mended_by([Change::text("print.sides", print.sides_for_backs())]))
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
            let field = table.field(&DIGITS);
            let mend = vec![Change::text(field.path(), Digits::Cards)];
            Err(field.error("coloured digits work in bases 3 to 5", hint).with_mend(mend))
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
        return Err(field
            .error("a range is two whole numbers, from 0 up", "write range = [1, 63] or \"1-63\"")
            .in_a_form("write it as in 1 to 63"));
    };
    if high <= low {
        Err(field
            .error(
                "a range needs at least two numbers, the lower first",
                "write it as in range = [1, 63]",
            )
            .in_a_form("write it as in 1 to 63"))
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

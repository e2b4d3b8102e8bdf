//! The `[stack]` table.

use super::trick::Trick;
use crate::core::Settings;
use crate::core::card::Card;
use crate::core::counting::first_repeat;
use crate::core::stack::{MOST_COLORS, NamedStack, Stack, StackSettings, colors_of};
use crate::document::Part;
use crate::error::{Change, Error, Result};
use crate::input::{Field, Group, Holds, Key, KeyInfo, Section, find};
use crate::words::Notation;

const NAMES: [&str; 5] = ["si-stebbins", "eight-kings", "de-bruijn", "mnemonica", "aronson"];
const NAMED: [NamedStack; 5] = [
    NamedStack::SiStebbins,
    NamedStack::EightKings,
    NamedStack::DeBruijn,
    NamedStack::Mnemonica,
    NamedStack::Aronson,
];

const ORDER: Key<(Option<NamedStack>, Vec<Card>)> =
    Key::new("order", Holds::Suggested(|| NAMES.to_vec()), "si-stebbins", read_order)
        .about(Group::Trick, "Order of the deck", "A famous stack, or one of your own.")
        .naming(&[
            ("si-stebbins", "Si Stebbins"),
            ("eight-kings", "Eight Kings"),
            ("de-bruijn", "De Bruijn"),
        ])
        .or_own("My own cards from the top, such as AC, 4H, 7S");
const TAKE: Key<usize> = Key::count("take", 1, MOST_COLORS as i64, "").about(
    Group::Trick,
    "People who take a card",
    "Their colours alone name their cards. Leave it empty for the stack's usual way.",
);

pub const KEYS: &[KeyInfo] = &[ORDER.info, TAKE.info];

pub fn read(table: &Section) -> Result<Trick> {
    let (named, cards) = table.get(&ORDER)?;
    let most = MOST_COLORS.min(cards.len()) as i64;
    let take = match table.given(&TAKE) {
        Some(field) => Some(field.whole_in(1, most)? as usize),
        None => named.and_then(NamedStack::usual_take),
    };
    let settings = Settings::Stack(StackSettings { named, cards, take });
    Ok(Trick { special_parts: vec![Part::Flashcards], ..Trick::new(settings) })
}

fn read_order(field: &Field) -> Result<(Option<NamedStack>, Vec<Card>)> {
    let notation = Notation::english();
    let read_card = |word: &Field| word.parse_with(|typed| notation.parse_card(typed));
    let words = field.words();
    let starts_with_card = words.first().is_some_and(|word| read_card(word).is_ok());
    if !field.is_list() && !starts_with_card {
        let named = NAMED[field.parse_with(|typed| find("stack", typed, &NAMES))?];
        return Ok((Some(named), named.cards()));
    }
    let cards: Vec<Card> = words.iter().map(read_card).collect::<Result<_>>()?;
    if let Some((first, second)) = first_repeat(&cards) {
        let card = notation.card(cards[second]).typed();
        let message = format!("{card} is there twice, in places {} and {}", first + 1, second + 1);
        return Err(words[second].error(message, "a deck has each card once; change one"));
    }
    if cards.len() < 2 {
        let hint = "list them from the top, as in \"AC, 4H, 7S\"";
        return Err(field.error("a stack needs at least two cards", hint));
    }
    Ok((None, cards))
}

pub fn explain_clash(stack: &Stack, runs: &[Vec<Card>; 2]) -> Error {
    let notation = Notation::english();
    let colors = notation.colors(&colors_of(&runs[0]));
    let [first, second] = runs.each_ref().map(|run| notation.cards(run).replaced("  ", " "));
    let error = Error::new(format!(
        "this stack cannot work: the colours {colors} are {first}, and also {second}"
    ))
    .at("stack.take");
    match stack.least_take() {
        Some(take) => error
            .with_hint(format!("take = {take} works with this order"))
            .with_mend(vec![Change::new("stack.take", take)]),
        None => error
            .with_hint(
                "remove `take` to work from a glimpse, or use order = \"de-bruijn\" with take = 5",
            )
            .with_mend(vec![
                Change::text("stack.order", "de-bruijn"),
                Change::new("stack.take", 5),
            ]),
    }
}

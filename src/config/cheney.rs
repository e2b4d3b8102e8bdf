//! The `[cheney]` table.

use super::trick::{PrintRun, Trick};
use crate::core::Settings;
use crate::core::card::Suit;
use crate::core::cheney::{
    CheneySettings, Comparison, MethodSettings, RingKind, StepOrders, largest_deck,
};
use crate::core::counting::first_repeat;
use crate::document::Part;
use crate::error::{Change, Result};
use crate::input::{Field, Group, Holds, Key, KeyInfo, Section, choices};
use crate::prose::counted;
use crate::words::{parse_suit, suit_of_letter};

choices!(MethodName as "method" { Hale = "hale", Kleber = "kleber", FourCard = "four-card", ThreeCard = "three-card" });
choices!(Sort { Rank = "rank", Suit = "suit" });
choices!(Ace { Low = "low", High = "high" });

const METHOD: Key<MethodName> =
    Key::new("method", Holds::Choice(MethodName::NAMES), "hale", |field| field.parse())
        .about(Group::Trick, "Method", "All but the numbered cards work with any ordinary deck.")
        .naming(&[
            ("hale", "Five cards, by William Hale"),
            ("kleber", "Numbered cards, by Michael Kleber"),
            ("four-card", "Four cards"),
            ("three-card", "Three cards"),
        ]);
const HAND: Key<usize> =
    Key::count("hand", 2, 5, "5").about(Group::Trick, "Cards in a hand", "From 2 to 5.");
const DECK: Key<usize> = Key::count("deck", 2, i64::MAX, "").about(
    Group::Trick,
    "Cards in the deck",
    "Leave it empty for the most that the hand allows.",
);
const SUIT_ORDER: Key<[Suit; 4]> = Key::new("suit_order", Holds::Written, "CDHS", read_suit_order)
    .about(
        Group::MoreTrick,
        "Suit order",
        "The first letters of the suits, from lowest to highest.",
    );
const SORT: Key<Sort> = Key::new("sort", Holds::Choice(Sort::NAMES), "rank", |field| field.parse())
    .about(
        Group::MoreTrick,
        "Compare first by",
        "Whether rank or suit decides first which card is smaller.",
    );
const ACE: Key<Ace> = Key::new("ace", Holds::Choice(Ace::NAMES), "low", |field| field.parse())
    .about(Group::MoreTrick, "Ace", "Whether the ace is the smallest rank or the largest.");
const STEPS: Key<StepOrders> =
    Key::new("steps", Holds::List, "SML, SLM, MSL, MLS, LSM, LMS", read_steps).about(
        Group::MoreTrick,
        "Orders",
        "The orders of small, middle and large that mean 1 to 6.",
    );

pub const KEYS: &[KeyInfo] =
    &[METHOD.info, HAND.info, DECK.info, SUIT_ORDER.info, SORT.info, ACE.info, STEPS.info];

pub fn idle_keys(table: &Section) -> Vec<&'static str> {
    let idle = match table.get(&METHOD).unwrap_or(MethodName::Hale) {
        MethodName::Hale => &[HAND.info, DECK.info][..],
        MethodName::Kleber => &[SUIT_ORDER.info, SORT.info, ACE.info, STEPS.info],
        MethodName::FourCard | MethodName::ThreeCard => &[HAND.info, DECK.info, STEPS.info],
    };
    idle.iter().map(|key| key.name).collect()
}

pub fn read(table: &Section, run: PrintRun) -> Result<Trick> {
    let name = table.get(&METHOD)?;
    let comparison = Comparison {
        suits: table.get(&SUIT_ORDER)?,
        is_suit_first: table.get(&SORT)? == Sort::Suit,
        is_ace_high: table.get(&ACE)? == Ace::High,
    };
    let orders = table.get(&STEPS)?;
    let with_rings = |kind, hand_size| {
        check_fixed(table, &HAND, hand_size, name)?;
        check_fixed(table, &DECK, 52, name)?;
        Ok(MethodSettings::Rings { kind, comparison, orders })
    };
    let method = match name {
        MethodName::Kleber => read_kleber(table),
        MethodName::Hale => with_rings(RingKind::Hale, 5),
        MethodName::FourCard => with_rings(RingKind::FourCard, 4),
        MethodName::ThreeCard => with_rings(RingKind::ThreeCard, 3),
    }?;
    let mut trick = Trick::new(Settings::Cheney(CheneySettings { method, seed: run.seed }));
    match name {
        MethodName::Kleber => trick.usual_parts.insert(0, Part::Cards),
        MethodName::Hale => trick.special_parts.push(Part::Notes),
        MethodName::FourCard | MethodName::ThreeCard => {}
    }
    Ok(trick)
}

fn check_fixed(table: &Section, key: &Key<usize>, fixed: usize, method: MethodName) -> Result<()> {
    if table.optional(key)?.is_none_or(|given| given == fixed) {
        return Ok(());
    }
    let name = key.info.name;
    let hint = format!("remove `{name}`, or set method = \"kleber\"");
    let field = table.field(key);
    let error = field.error(format!("the {method} method always has a {name} of {fixed}"), hint);
    Err(error.with_mend(vec![Change::new(field.path(), fixed)]))
}

fn read_kleber(table: &Section) -> Result<MethodSettings> {
    let hand = table.get(&HAND)?;
    let bound = largest_deck(hand) as i64;
    let deck = table.given(&DECK).map_or(Ok(bound), |deck| deck.whole_in(hand as i64, i64::MAX))?;
    if deck > bound {
        let message = format!(
            "a hand of {hand} allows a deck of at most {hand}! + {hand} − 1 = {bound}, not {deck}: \
             a larger deck has more hands than there are rows of {} to show, so two hands would have to share a row",
            counted(hand - 1, "card")
        );
        let otherwise = if hand < 5 { ", or use a larger hand" } else { "" };
        let field = table.field(&DECK);
        let error = field.error(message, format!("set deck = {bound} or less{otherwise}"));
        return Err(error.with_mend(vec![Change::new(field.path(), bound)]));
    }
    Ok(MethodSettings::Kleber { hand_size: hand, pack_size: deck as usize })
}

fn read_suit_order(field: &Field) -> Result<[Suit; 4]> {
    let suits: Option<Vec<Suit>> = match &field.words()[..] {
        [_] if field.is("chased") => Some(Suit::CHASED.into()),
        [letters] => letters.text()?.chars().map(suit_of_letter).collect(),
        words => Some(words.iter().map(|word| word.parse_with(parse_suit)).collect::<Result<_>>()?),
    };
    let order =
        suits.filter(|suits| first_repeat(suits).is_none()).and_then(|suits| suits.try_into().ok());
    order.ok_or_else(|| {
        field.error(
            "the order needs each of the four suits once",
            "write it as in \"CDHS\", lowest first",
        )
    })
}

fn read_steps(field: &Field) -> Result<StepOrders> {
    let hint = "list the six orders of S, M and L, as in \"SML, SLM, MSL, MLS, LSM, LMS\"";
    let order = |word: &Field| {
        let text = word.text()?;
        let size = |letter| "SML".find(letter).map(|size| size as u8);
        let sizes: Option<Vec<u8>> = text.to_uppercase().chars().map(size).collect();
        let sizes = sizes
            .filter(|sizes| first_repeat(sizes).is_none())
            .and_then(|sizes| sizes.try_into().ok());
        sizes.ok_or_else(|| word.error(format!("`{text}` is not an order of S, M and L"), hint))
    };
    let words = field.words();
    let orders: Vec<[u8; 3]> = words.iter().map(order).collect::<Result<_>>()?;
    if let Some((first, second)) = first_repeat(&orders) {
        let message = format!("steps {} and {} have the same order", first + 1, second + 1);
        return Err(words[second].error(message, hint));
    }
    let count = orders.len();
    orders.try_into().map_err(|_| field.error(format!("there must be 6 orders, not {count}"), hint))
}

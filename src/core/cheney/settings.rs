//! The `[cheney]` table.

use super::kleber::{FACTORIAL, Kleber};
use super::row::Pack;
use super::{Method, methods};
use crate::core::Wording;
use crate::core::card::{Suit, first_repeat};
use crate::error::Result;
use crate::input::{Field, Key, Kind, Table, choices};

choices!(MethodName as "method" { Hale = "hale", Kleber = "kleber", FourCard = "four-card", ThreeCard = "three-card" });
choices!(Sort { Rank = "rank", Suit = "suit" });
choices!(Ace { Low = "low", High = "high" });

pub const KEYS: &[Key] = &[
    Key::new("method", Kind::Choice(MethodName::NAMES), "hale")
        .about(
            "Method",
            "Hale and the four- and three-card tricks use 52 cards; Kleber uses numbered ones.",
        )
        .basic(),
    Key::new("hand", Kind::Whole(2, 5), "5").about("Cards in a hand", "Kleber only: from 2 to 5."),
    Key::new("deck", Kind::Whole(2, i64::MAX), "")
        .about("Cards in the deck", "Kleber only: the default is the most that the hand allows."),
    Key::new("suit_order", Kind::Written, "CDHS")
        .about("Suit order", "The suits from lowest to highest."),
    Key::new("sort", Kind::Choice(Sort::NAMES), "rank")
        .about("Compare first by", "Whether rank or suit decides first which card is smaller."),
    Key::new("ace", Kind::Choice(Ace::NAMES), "low")
        .about("Ace", "Whether the ace is the smallest rank or the largest."),
    Key::new("steps", Kind::List, "SML, SLM, MSL, MLS, LSM, LMS")
        .about("Orders", "Hale only: the orders of small, middle and large that mean 1 to 6."),
];

/// How playing cards are compared, and what their orders mean.
pub struct Conventions {
    pub suit_order: [Suit; 4],
    pub by_suit: bool,
    pub ace_high: bool,
    /// For each step, the size of each card: 0 is small.
    pub steps: [[u8; 3]; 6],
}

pub fn read(table: &Table, wording: &Wording) -> Result<Box<dyn Method>> {
    let name = table.get("method").parse()?;
    let conventions = Conventions {
        suit_order: read_suit_order(&table.get("suit_order"))?,
        by_suit: table.get("sort").parse::<Sort>()? == Sort::Suit,
        ace_high: table.get("ace").parse::<Ace>()? == Ace::High,
        steps: read_steps(&table.get("steps"))?,
    };
    let rings = match name {
        MethodName::Kleber => return read_kleber(table),
        MethodName::Hale => methods::hale(&conventions, wording),
        MethodName::FourCard => methods::four_card(&conventions, wording),
        MethodName::ThreeCard => methods::three_card(&conventions, wording),
    };
    for (key, fixed) in [("hand", rings.hand_size()), ("deck", 52)] {
        if table.optional(key, Field::whole)?.is_some_and(|given| given != fixed as i64) {
            let hint = format!("remove `{key}`, or set method = \"kleber\"");
            return Err(table
                .get(key)
                .error(format!("the {name} method always has a {key} of {fixed}"), hint));
        }
    }
    Ok(Box::new(rings))
}

fn read_kleber(table: &Table) -> Result<Box<dyn Method>> {
    let hand = table.get("hand").whole()?;
    let orders = i64::from(FACTORIAL[hand as usize]);
    let bound = orders + hand - 1;
    let deck = table.optional("deck", |deck| deck.whole_in(hand, i64::MAX))?.unwrap_or(bound);
    if deck > bound {
        let message = format!(
            "a hand of {hand} allows a deck of at most {hand}! + {hand} − 1 = {bound}, not {deck}: \
             a larger deck has more hands than there are rows of {} to show, so two hands would have to share a row",
            crate::prose::counted(hand as usize - 1, "card")
        );
        return Err(table.get("deck").error(
            message,
            format!(
                "set deck = {bound} or less{}",
                if hand < 5 { ", or use a larger hand" } else { "" }
            ),
        ));
    }
    let pack = Pack::Numbered(deck as usize);
    Ok(match hand {
        2 => Box::new(Kleber::<2>(pack)),
        3 => Box::new(Kleber::<3>(pack)),
        4 => Box::new(Kleber::<4>(pack)),
        _ => Box::new(Kleber::<5>(pack)),
    })
}

fn read_suit_order(field: &Field) -> Result<[Suit; 4]> {
    let suits: Vec<Suit> = match &field.words()[..] {
        [_] if field.is("chased") => Suit::CHASED.into(),
        [letters] => {
            letters.text()?.chars().map(Suit::from_char).collect::<Option<_>>().unwrap_or_default()
        }
        words => words.iter().map(Field::parse).collect::<Result<_>>()?,
    };
    let order = Some(suits)
        .filter(|suits| first_repeat(suits).is_none())
        .and_then(|suits| suits.try_into().ok());
    order.ok_or_else(|| {
        field.error(
            "`suit_order` needs each of the four suits once",
            "write it as in \"CDHS\", lowest first",
        )
    })
}

fn read_steps(field: &Field) -> Result<[[u8; 3]; 6]> {
    let hint = "list the six orders of S, M and L, as in [\"SML\", \"SLM\", \"MSL\", \"MLS\", \"LSM\", \"LMS\"]";
    let order = |word: &Field| {
        let text = word.text()?;
        let sizes: Option<Vec<u8>> = text
            .to_uppercase()
            .chars()
            .map(|letter| "SML".find(letter).map(|size| size as u8))
            .collect();
        let sizes = sizes
            .filter(|sizes| first_repeat(sizes).is_none())
            .and_then(|sizes| <[u8; 3]>::try_from(sizes).ok());
        sizes.ok_or_else(|| word.error(format!("`{text}` is not an order of S, M and L"), hint))
    };
    let words = field.words();
    let orders: Vec<[u8; 3]> = words.iter().map(order).collect::<Result<_>>()?;
    if let Some((first, second)) = first_repeat(&orders) {
        return Err(words[second]
            .error(format!("steps {} and {} have the same order", first + 1, second + 1), hint));
    }
    orders.try_into().map_err(|orders: Vec<_>| {
        field.error(format!("`steps` needs 6 orders, not {}", orders.len()), hint)
    })
}

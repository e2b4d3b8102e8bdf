//! The `[bracelet]` and `[set]` tables.

use super::take::parse_take;
use super::trick::Trick;
use crate::core::Settings;
use crate::core::card::{Card, Face, KING, Suit};
use crate::core::counting::first_repeat;
use crate::core::totals::{LARGEST_VALUE, Taking, Totals, TotalsSettings, ValuedCard};
use crate::document::Part;
use crate::error::{Change, Error, Result};
use crate::input::{Field, Group, Holds, Key, KeyInfo, Section, unknown};
use crate::prose::{counted, grouped, join, signed};
use crate::words::{Notation, parse_suit, suit_name, suit_of_letter};

const MOST_CARDS: usize = 52;
const MOST_CHOICES: u64 = 4096;
const SUIT_RULES: [&str; 2] = ["chased", "chased-by-position"];

pub const BRACELET_ORDER: &str = "bracelet.order";

const ORDER: Key<Vec<Member>> =
    Key::new("order", Holds::List, "[8, 5, 4, 1, 7, 6, 3, 2]", read_members).about(
        Group::Trick,
        "Cards",
        "Values, ranks or whole cards, clockwise. Negative values are red.",
    );
const VALUES: Key<Vec<Member>> =
    Key::new("values", Holds::List, "[3, 6, 11, 12, 13]", read_members).about(
        Group::Trick,
        "Cards",
        "Values, ranks or whole cards. Negative values are red.",
    );
const BRACELET_TAKE: Key<String> = Key::new("take", Holds::Written, "3", read_list).about(
    Group::Trick,
    "Cards taken",
    "How many neighbours are taken: 3, or 2, 3, or any.",
);
const SET_TAKE: Key<String> = Key::new("take", Holds::Written, "any", read_list).about(
    Group::Trick,
    "Cards taken",
    "How many cards are taken: any, or 2, or 2, 3.",
);
const ASK_COUNT: Key<bool> = Key::flag("ask_count").about(
    Group::Trick,
    "Ask how many",
    "The performer is told how many cards were taken.",
);
const BRACELET_SUITS: Key<SuitRule> = suits("chased");
const SET_SUITS: Key<SuitRule> = suits("chased-by-position");

pub const BRACELET_KEYS: &[KeyInfo] =
    &[ORDER.info, BRACELET_TAKE.info, ASK_COUNT.info, BRACELET_SUITS.info];
pub const SET_KEYS: &[KeyInfo] = &[VALUES.info, SET_TAKE.info, ASK_COUNT.info, SET_SUITS.info];

const fn suits(default: &'static str) -> Key<SuitRule> {
    Key::new("suits", Holds::Suggested(|| SUIT_RULES.to_vec()), default, SuitRule::read)
        .about(
            Group::MoreTrick,
            "Suits",
            "They run clubs, hearts, spades, diamonds, unless you list them.",
        )
        .naming(&[("chased", "In turn, by value"), ("chased-by-position", "In turn, by place")])
        .or_own("My own, such as C, H, S, D")
}

/// A card as it is listed.
struct Member {
    value: i32,
    suit: Option<Suit>,
    path: String,
}

impl Member {
    fn error(&self, message: impl Into<String>, hint: &str) -> Error {
        Error::new(message).with_hint(hint).at(&self.path)
    }
}

pub fn read(table: &Section, taking: Taking) -> Result<Trick> {
    let (list, take, suits) = match taking {
        Taking::Neighbours => (ORDER, BRACELET_TAKE, BRACELET_SUITS),
        Taking::Any => (VALUES, SET_TAKE, SET_SUITS),
    };
    let members = table.get(&list)?;
    let rule = table.get(&suits)?;
    let cards = cards_of(&members, &rule, &table.field(&suits))?;
    if let Some((first, second)) = first_repeat(&cards) {
        let card = Notation::english().face(cards[second].face).typed();
        let message = format!("{card} is there twice, in places {} and {}", first + 1, second + 1);
        let hint = "change one, or give the two different suits, as in \"8D\" and \"8C\"";
        return Err(members[second].error(message, hint));
    }
    let take = checked_take(&table.get(&take)?, taking, cards.len())
        .map_err(|error| error.at(table.field(&take).path()))?;
    let settings = TotalsSettings { taking, cards, take, ask_count: table.get(&ASK_COUNT)? };
    Ok(Trick {
        usual_parts: vec![Part::Cards, Part::CheatCard, Part::CheatSheet],
        special_parts: vec![Part::Mat],
        has_own_suits: matches!(rule, SuitRule::Listed(_))
            || members.iter().any(|member| member.suit.is_some()),
        ..Trick::new(Settings::Totals(settings))
    })
}

fn read_list(field: &Field) -> Result<String> {
    Ok(field.words().iter().map(Field::text).collect::<Result<Vec<_>>>()?.join(","))
}

fn read_members(field: &Field) -> Result<Vec<Member>> {
    let words = field.words();
    if !(2..=MOST_CARDS).contains(&words.len()) {
        let message = format!(
            "this has {}, but the limit is from 2 to {MOST_CARDS}",
            counted(words.len(), "card")
        );
        return Err(field.error(message, "list the cards, as in \"3, 6, 11, 12, 13\""));
    }
    let member = |word: &Field| {
        let (value, suit) = word.parse_with(parse_member)?;
        Ok(Member { value, suit, path: word.path().into() })
    };
    words.iter().map(member).collect()
}

/// `8`, `-3`, `"Q"`, `"8D"` or `"-3H"`.
fn parse_member(typed: &str) -> Result<(i32, Option<Suit>)> {
    let notation = Notation::english();
    let unsigned = typed.trim_start_matches(['-', '−', '–']);
    let sign = if unsigned.len() < typed.len() { -1 } else { 1 };
    match (unsigned.parse::<u64>(), notation.parse_rank(unsigned)) {
        (Ok(value), _) if (1..=LARGEST_VALUE as u64).contains(&value) => {
            Ok((sign * value as i32, None))
        }
        (Ok(_), _) => {
            let hint = format!(
                "use a value from 1 to the limit of {}, or its negative",
                grouped(LARGEST_VALUE)
            );
            Err(Error::new(format!("no card has the value {typed}")).with_hint(hint))
        }
        (_, Some(rank)) => Ok((sign * i32::from(rank), None)),
        _ => {
            notation.parse_card(unsigned).map(|card| (sign * i32::from(card.rank), Some(card.suit)))
        }
    }
}

/// Where any value is above 13, all are numbered cards. `suits` is blamed for the rule's faults.
fn cards_of(members: &[Member], rule: &SuitRule, suits: &Field) -> Result<Vec<ValuedCard>> {
    if let SuitRule::Listed(listed) = rule
        && listed.len() != members.len()
    {
        let message =
            format!("there are {} for {} cards", counted(listed.len(), "suit"), members.len());
        return Err(suits.error(message, "list one suit for each card"));
    }
    if members.iter().any(|member| member.value.abs() > KING.into()) {
        return members.iter().map(numbered).collect();
    }
    let has_minus = members.iter().any(|member| member.value < 0);
    let playing = |(place, member): (usize, &Member)| {
        let value = member.value;
        let suit = member.suit.unwrap_or_else(|| rule.suit(members, place, has_minus));
        if has_minus && suit.is_red() != (value < 0) {
            let name = suit_name(suit);
            let message = format!(
                "{value} cannot be a card in {name}: red cards count minus, and black cards plus"
            );
            let hint = "give plus values clubs or spades, and minus values hearts or diamonds";
            return Err(if member.suit.is_some() {
                member.error(message, hint)
            } else {
                suits.error(message, hint)
            });
        }
        Ok(ValuedCard {
            value,
            face: Face::Playing(Card { rank: value.unsigned_abs() as u8, suit }),
        })
    };
    members.iter().enumerate().map(playing).collect()
}

fn numbered(member: &Member) -> Result<ValuedCard> {
    match member.suit {
        Some(_) => Err(member.error(
            "with a value above 13 the cards are numbered, and have no suits",
            "write plain numbers",
        )),
        None => Ok(ValuedCard { value: member.value, face: Face::Numbered(member.value) }),
    }
}

fn checked_take(typed: &str, taking: Taking, cards: usize) -> Result<Vec<usize>> {
    let take = parse_take(typed, cards)?;
    let count: u64 = take.iter().map(|&size| taking.count(cards, size)).sum();
    if count > MOST_CHOICES {
        let message = format!(
            "there are {} ways to take these cards, over the limit of {}",
            grouped(count),
            grouped(MOST_CHOICES)
        );
        return Err(Error::new(message).with_hint("use fewer cards, or take fewer"));
    }
    Ok(take)
}

enum SuitRule {
    ByValue,
    ByPosition,
    Listed(Vec<Suit>),
}

impl SuitRule {
    fn read(field: &Field) -> Result<Self> {
        let words = field.words();
        if field.is("chased") {
            Ok(Self::ByValue)
        } else if field.is("chased-by-position") {
            Ok(Self::ByPosition)
        } else if field.is_list() || words.len() > 1 {
            words
                .iter()
                .map(|word| word.parse_with(parse_suit))
                .collect::<Result<_>>()
                .map(Self::Listed)
        } else {
            field.parse_with(|typed| {
                let letters: Option<_> = typed.chars().map(suit_of_letter).collect();
                letters.map(Self::Listed).ok_or_else(|| unknown("suit rule", typed, &SUIT_RULES))
            })
        }
    }

    /// Where signs matter, each sign takes its turns through the two suits of its colour.
    fn suit(&self, members: &[Member], place: usize, has_minus: bool) -> Suit {
        let value = members[place].value;
        let is_same_sign = |other: &&Member| other.value.signum() == value.signum();
        let turn = match self {
            Self::Listed(suits) => return suits[place],
            Self::ByValue => value.unsigned_abs() as usize - 1,
            Self::ByPosition => members[..place].iter().filter(is_same_sign).count(),
        };
        // In CHaSeD order, black and red alternate.
        Suit::CHASED[if has_minus { turn % 2 * 2 + usize::from(value < 0) } else { turn % 4 }]
    }
}

/// A card as a deck file must name it to get the same card in any place.
pub fn written_card(settings: &TotalsSettings, has_own_suits: bool, card: ValuedCard) -> String {
    let needs_suits = has_own_suits || first_repeat(settings.values()).is_some();
    match card.face {
        Face::Playing(playing) if needs_suits => {
            let sign = if card.value < 0 { "-" } else { "" };
            format!("\"{sign}{}\"", Notation::english().card(playing).typed())
        }
        Face::Playing(_) | Face::Numbered(_) => card.value.to_string(),
    }
}

/// As a TOML list.
fn written_cards(settings: &TotalsSettings, has_own_suits: bool) -> String {
    format!(
        "[{}]",
        join(settings.cards.iter().map(|&card| written_card(settings, has_own_suits, card)), ", ")
    )
}

pub fn explain_clash(
    totals: &Totals,
    has_own_suits: bool,
    total: i32,
    ways: &[Vec<Face>; 2],
) -> Error {
    let settings = &totals.settings;
    let (table, list) = match settings.taking {
        Taking::Neighbours => ("bracelet", ORDER.info.name),
        Taking::Any => ("set", VALUES.info.name),
    };
    let path = |name: &str| format!("{table}.{name}");
    let repaired = settings.repaired();
    let mut mend = Vec::new();
    if repaired.cards != settings.cards {
        mend.push(Change::new(&path(list), written_cards(&repaired, has_own_suits)));
    }
    if repaired.ask_count != settings.ask_count {
        mend.push(Change::new(&path(ASK_COUNT.info.name), true));
    }
    if repaired.take != settings.take {
        mend.push(Change::new(&path(SET_TAKE.info.name), repaired.take[0]));
    }
    let [first, second] =
        ways.each_ref().map(|way| Notation::english().addition(way, |face| totals.worth(face)));
    Error::new(format!("this {table} cannot work: {} is {first}, and also {second}", signed(total)))
        .mended_by(mend)
        .at(path(list))
}

//! The `[bracelet]` and `[set]` tables.

use super::choices::{Choice, Kind, parse_take};
use crate::core::card::{Card, Suit, first_repeat, parse_rank};
use crate::error::{Error, Result};
use crate::input::{Field, Key, Kind as Holds, Table, whole_number};
use crate::prose::{counted, grouped, join};

const MOST_CARDS: usize = 52;
const MOST_CHOICES: u64 = 4096;
pub const LARGEST_VALUE: i32 = 9999;

const SUIT_RULES: fn() -> Vec<&'static str> = || vec!["chased", "chased-by-position"];
const SUITS_HELP: &str =
    "Clubs, hearts, spades, diamonds in turn by value or by position; or a list of suits.";
const ASK_COUNT: Key = Key::new("ask_count", Holds::Flag, "false")
    .about("Ask how many", "The performer is told how many cards were taken.")
    .basic();

pub const BRACELET_KEYS: &[Key] = &[
    Key::new("order", Holds::List, "[8, 5, 4, 1, 7, 6, 3, 2]")
        .about("Cards", "Values, ranks or whole cards, clockwise. Negative values are red.")
        .basic(),
    Key::new("take", Holds::Written, "3")
        .about("Cards taken", "How many neighbours are taken: 3, or 2, 3, or any.")
        .basic(),
    ASK_COUNT,
    Key::new("suits", Holds::Suggested(SUIT_RULES), "chased").about("Suits", SUITS_HELP),
];

pub const SET_KEYS: &[Key] = &[
    Key::new("values", Holds::List, "[3, 6, 11, 12, 13]")
        .about("Cards", "Values, ranks or whole cards. Negative values are red.")
        .basic(),
    Key::new("take", Holds::Written, "any")
        .about("Cards taken", "How many cards are taken: any, or 2, or 2, 3.")
        .basic(),
    ASK_COUNT,
    Key::new("suits", Holds::Suggested(SUIT_RULES), "chased-by-position")
        .about("Suits", SUITS_HELP),
];

/// One card of the trick. Where any value is above 13, all are numbered cards and have no `card`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    pub value: i32,
    pub card: Option<Card>,
}

impl Piece {
    /// As it is typed: `8D`, or `21`.
    pub fn name(&self) -> String {
        self.card.map_or_else(|| self.value.to_string(), |card| card.to_string())
    }
}

pub struct Settings {
    pub kind: Kind,
    pub pieces: Vec<Piece>,
    pub take: Vec<usize>,
    pub ask_count: bool,
    /// Whether the user named any suit, so that bare values would not give the same cards.
    pub has_own_suits: bool,
}

impl Settings {
    pub fn read(kind: Kind, table: &Table) -> Result<Self> {
        let list = table.get(kind.list_key());
        let members = list.words();
        if !(2..=MOST_CARDS).contains(&members.len()) {
            let message = format!(
                "this has {}, but the limit is from 2 to {MOST_CARDS}",
                counted(members.len(), "card")
            );
            return Err(list.error(message, "list the cards, as in [3, 6, 11, 12, 13]"));
        }
        let typed: Vec<(i32, Option<Suit>)> =
            members.iter().map(|member| member.parse_with(parse_member)).collect::<Result<_>>()?;
        let suits = table.get("suits");
        let rule = SuitRule::read(&suits, members.len())?;
        let (numbered, has_minus) = (
            typed.iter().any(|(value, _)| value.abs() > 13),
            typed.iter().any(|(value, _)| *value < 0),
        );
        let piece = |place: usize| {
            let (value, own) = typed[place];
            let earlier_of_sign =
                typed[..place].iter().filter(|(other, _)| other.signum() == value.signum()).count();
            let suit = own
                .unwrap_or_else(|| rule.suit(place, value, has_minus.then_some(earlier_of_sign)));
            let blamed = if own.is_some() { &members[place] } else { &suits };
            if numbered && own.is_some() {
                return Err(blamed.error(
                    "with a value above 13 the cards are numbered, and have no suits",
                    "write plain numbers",
                ));
            }
            if !numbered && has_minus && suit.is_red() != (value < 0) {
                let message = format!(
                    "{value} cannot be a card in {}: red cards count minus, and black cards plus",
                    suit.name()
                );
                return Err(blamed.error(
                    message,
                    "give plus values clubs or spades, and minus values hearts or diamonds",
                ));
            }
            Ok(Piece {
                value,
                card: (!numbered).then_some(Card { rank: value.unsigned_abs() as u8, suit }),
            })
        };
        let pieces: Vec<Piece> = (0..typed.len()).map(piece).collect::<Result<_>>()?;
        if let Some((first, second)) = first_repeat(&pieces) {
            let message = format!(
                "{} is there twice, in places {} and {}",
                pieces[second].name(),
                first + 1,
                second + 1
            );
            return Err(members[second].error(
                message,
                "change one, or give the two different suits, as in \"8D\" and \"8C\"",
            ));
        }
        let has_own_suits =
            matches!(rule, SuitRule::Listed(_)) || typed.iter().any(|(_, suit)| suit.is_some());
        let take = read_take(kind, &table.get("take"), pieces.len())?;
        Ok(Self { kind, pieces, take, ask_count: table.get("ask_count").flag()?, has_own_suits })
    }

    pub fn values(&self) -> Vec<i32> {
        self.pieces.iter().map(|piece| piece.value).collect()
    }

    pub fn choices(&self) -> Vec<Choice> {
        self.take.iter().flat_map(|&size| self.kind.choices(self.pieces.len(), size)).collect()
    }

    pub fn is_numbered(&self) -> bool {
        self.pieces[0].card.is_none()
    }

    pub fn has_minus(&self) -> bool {
        self.pieces.iter().any(|piece| piece.value < 0)
    }

    /// The [`Piece::name`] that a typed word stands for.
    pub fn typed_name(&self, word: &str) -> Result<String> {
        if !self.is_numbered() {
            return Ok(word.parse::<Card>()?.to_string());
        }
        let number = whole_number(word).ok_or_else(|| {
            Error::new(format!("`{word}` is not a number")).with_hint("type the cards' numbers")
        });
        Ok(number?.to_string())
    }
}

impl Kind {
    pub fn table(self) -> &'static str {
        if self == Self::Bracelet { "bracelet" } else { "set" }
    }

    pub fn list_key(self) -> &'static str {
        if self == Self::Bracelet { "order" } else { "values" }
    }
}

/// `8`, `-3`, `"Q"`, `"8D"` or `"-3H"`.
fn parse_member(typed: &str) -> Result<(i32, Option<Suit>)> {
    let unsigned = typed.trim_start_matches(['-', '−', '–']);
    let sign = if unsigned.len() < typed.len() { -1 } else { 1 };
    match (unsigned.parse::<u64>(), parse_rank(unsigned)) {
        (Ok(value), _) if (1..=LARGEST_VALUE as u64).contains(&value) => {
            Ok((sign * value as i32, None))
        }
        (Ok(_), _) => Err(Error::new(format!("no card has the value {typed}")).with_hint(format!(
            "use a value from 1 to the limit of {}, or its negative",
            grouped(LARGEST_VALUE)
        ))),
        (_, Some(rank)) => Ok((sign * i32::from(rank), None)),
        _ => unsigned.parse().map(|card: Card| (sign * i32::from(card.rank), Some(card.suit))),
    }
}

fn read_take(kind: Kind, field: &Field, cards: usize) -> Result<Vec<usize>> {
    let typed = join(field.words().iter().map(Field::text).collect::<Result<Vec<_>>>()?, ",");
    let take = parse_take(&typed, cards).map_err(|error| error.at(field.path()))?;
    let count: u64 = take.iter().map(|&size| kind.count(cards, size)).sum();
    if count > MOST_CHOICES {
        let message = format!(
            "there are {} ways to take these cards, over the limit of {}",
            grouped(count),
            grouped(MOST_CHOICES)
        );
        return Err(field.error(message, "use fewer cards, or take fewer"));
    }
    Ok(take)
}

enum SuitRule {
    ByValue,
    ByPosition,
    Listed(Vec<Suit>),
}

impl SuitRule {
    fn read(field: &Field, cards: usize) -> Result<Self> {
        let suits: Vec<Suit> = match () {
            () if field.is("chased") => return Ok(Self::ByValue),
            () if field.is("chased-by-position") => return Ok(Self::ByPosition),
            () if field.is_list() || field.words().len() > 1 => {
                field.words().iter().map(Field::parse).collect::<Result<_>>()?
            }
            () => field.parse_with(|typed| {
                let letters: Option<_> = typed.chars().map(Suit::from_char).collect();
                letters.ok_or_else(|| crate::input::unknown("suit rule", typed, &SUIT_RULES()))
            })?,
        };
        if suits.len() != cards {
            return Err(field.error(
                format!("there are {} for {cards} cards", counted(suits.len(), "suit")),
                "list one suit for each card",
            ));
        }
        Ok(Self::Listed(suits))
    }

    /// Where signs matter, `earlier_of_sign` counts the cards of the same sign before this one.
    fn suit(&self, place: usize, value: i32, earlier_of_sign: Option<usize>) -> Suit {
        let turn = match self {
            Self::Listed(suits) => return suits[place],
            Self::ByValue => value.unsigned_abs() as usize - 1,
            Self::ByPosition => earlier_of_sign.unwrap_or(place),
        };
        // In CHaSeD order, black and red alternate.
        Suit::CHASED[if earlier_of_sign.is_some() {
            turn % 2 * 2 + usize::from(value < 0)
        } else {
            turn % 4
        }]
    }
}

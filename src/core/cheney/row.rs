//! The pack, and a row of its cards on the table: how they are typed and printed.

use super::ring_rule::PLACES;
use crate::core::card::{Card, first_repeat};
use crate::core::content::{Face, Mini, MiniFace};
use crate::core::{Clue, Wording};
use crate::error::{Error, Result};
use crate::input::whole_number;
use crate::prose::{counted, join};

/// Cards from left to right. The masks have a bit for each place.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub cards: [u8; PLACES],
    pub length: u8,
    pub face_down: u8,
    pub sideways: u8,
}

impl Row {
    pub fn places(self) -> std::ops::Range<usize> {
        0..self.length.into()
    }

    pub fn is_up(self, place: usize) -> bool {
        self.face_down >> place & 1 == 0
    }

    pub fn is_sideways(self, place: usize) -> bool {
        self.sideways >> place & 1 == 1
    }

    pub fn visible(self) -> impl Iterator<Item = u8> {
        self.places().filter(move |&place| self.is_up(place)).map(move |place| self.cards[place])
    }

    /// Little cards for a diagram, with `face` drawing those that are face up.
    pub fn minis(self, face: impl Fn(u8) -> Mini) -> Vec<Mini> {
        let mini = |place| {
            if self.is_up(place) { face(self.cards[place]) } else { Mini::new(MiniFace::Back) }
        };
        self.places()
            .map(|place| Mini { sideways: self.is_sideways(place), ..mini(place) })
            .collect()
    }

    fn written(self, gap: &str, name: impl Fn(u8) -> String) -> String {
        let word = |place| if self.is_up(place) { name(self.cards[place]) } else { "X".into() } + if self.is_sideways(place) { "-" } else { "" };
        join(self.places().map(word), gap)
    }
}

pub enum Pack {
    /// The 52, from the lowest.
    Playing(Vec<Card>, Wording),
    /// So many cards, printed from 1.
    Numbered(usize),
}

impl Pack {
    pub fn len(&self) -> usize {
        match self {
            Self::Playing(cards, _) => cards.len(),
            Self::Numbered(count) => *count,
        }
    }

    pub fn is_numbered(&self) -> bool {
        matches!(self, Self::Numbered(_))
    }

    pub fn faces(&self) -> Vec<Face> {
        match self {
            Self::Playing(_, wording) => Card::pack().map(|card| wording.face(card)).collect(),
            Self::Numbered(count) => (1..=*count as i32).map(Face::Numbered).collect(),
        }
    }

    pub fn typed(&self, card: u8) -> String {
        match self {
            Self::Playing(cards, _) => cards[usize::from(card)].to_string(),
            Self::Numbered(_) => (card + 1).to_string(),
        }
    }

    pub fn printed(&self, card: u8) -> String {
        match self {
            Self::Playing(cards, wording) => wording.card(cards[usize::from(card)]),
            Self::Numbered(_) => self.typed(card),
        }
    }

    pub fn mini(&self, card: u8) -> Mini {
        match self {
            Self::Playing(cards, wording) => wording.mini(cards[usize::from(card)]),
            Self::Numbered(_) => Mini::text(self.typed(card)),
        }
    }

    pub fn minis(&self, row: Row) -> Vec<Mini> {
        row.minis(|card| self.mini(card))
    }

    pub fn typed_row(&self, row: Row) -> String {
        row.written(" ", |card| self.typed(card))
    }

    /// Numbers need more space between them than within them.
    fn gap(&self) -> &'static str {
        if self.is_numbered() { "  " } else { " " }
    }

    pub fn printed_hand(&self, hand: &[u8]) -> String {
        join(hand.iter().map(|&card| self.printed(card)), self.gap())
    }

    pub fn printed_row(&self, row: Row) -> String {
        row.written(self.gap(), |card| self.printed(card))
    }

    pub fn parse_card(&self, word: &str) -> Result<u8> {
        let place = match self {
            Self::Playing(cards, _) => {
                word.parse().map(|card: Card| cards.iter().position(|&other| other == card))?
            }
            Self::Numbered(count) => whole_number(word)
                .filter(|number| (1..=*count as i64).contains(number))
                .map(|number| number as usize - 1),
        };
        place.map(|place| place as u8).ok_or_else(|| {
            Error::new(format!("`{word}` is not a card of this deck"))
                .with_hint(format!("the cards are numbered from 1 to {}", self.len()))
        })
    }

    fn check_distinct(&self, cards: &[u8]) -> Result<()> {
        first_repeat(cards).map_or(Ok(()), |(_, again)| {
            Err(Error::new(format!("{} is given twice", self.typed(cards[again])))
                .with_hint("a deck has each card once; check the cards"))
        })
    }

    /// In ascending order.
    pub fn parse_hand(&self, clue: &Clue, size: usize) -> Result<Vec<u8>> {
        check_count(clue, size, "a hand has", "give the whole hand, in any order")?;
        let mut hand: Vec<u8> =
            clue.words.iter().map(|word| self.parse_card(word)).collect::<Result<_>>()?;
        hand.sort_unstable();
        self.check_distinct(&hand).map(|()| hand)
    }

    pub fn parse_row(&self, clue: &Clue, length: usize) -> Result<Row> {
        check_count(
            clue,
            length,
            "the row has",
            "give the cards on the table, from left to right",
        )?;
        let mut row = Row { length: length as u8, ..Row::default() };
        for (place, word) in clue.words.iter().enumerate() {
            let card = word.strip_suffix(['-', '–', '−']);
            row.sideways |= u8::from(card.is_some()) << place;
            match card.unwrap_or(word) {
                "X" | "x" => row.face_down |= 1 << place,
                card => row.cards[place] = self.parse_card(card)?,
            }
        }
        self.check_distinct(&row.visible().collect::<Vec<_>>()).map(|()| row)
    }
}

fn check_count(clue: &Clue, wanted: usize, subject: &str, hint: &str) -> Result<()> {
    let wrong = || {
        Error::new(format!(
            "{subject} {} in this trick, not {}",
            counted(wanted, "card"),
            clue.words.len()
        ))
        .with_hint(hint)
    };
    if clue.words.len() == wanted { Ok(()) } else { Err(wrong()) }
}

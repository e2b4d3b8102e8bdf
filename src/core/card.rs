//! Playing cards, and how they are written.

use crate::error::{Error, Result};
use std::{fmt, str::FromStr};

/// In bridge order, lowest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
    /// The order that magicians remember by the word CHaSeD.
    pub const CHASED: [Self; 4] = [Self::Clubs, Self::Hearts, Self::Spades, Self::Diamonds];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    pub fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    pub fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.symbol() == symbol)
    }

    pub fn from_char(typed: char) -> Option<Self> {
        let hollow = |suit: Self| ['♧', '♢', '♡', '♤'][suit as usize];
        let fits = |suit: &Self| {
            [suit.letter(), suit.symbol(), hollow(*suit)].contains(&typed.to_ascii_uppercase())
        };
        Self::ALL.into_iter().find(fits)
    }
}

/// Phones add a variation selector to make a suit an emoji.
fn without_emoji_style(typed: &str) -> String {
    typed.replace(['\u{fe0e}', '\u{fe0f}', ' '], "")
}

impl FromStr for Suit {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let word = without_emoji_style(typed).to_lowercase();
        let by_name = Self::ALL
            .into_iter()
            .find(|suit| suit.name().trim_end_matches('s') == word.trim_end_matches('s'));
        by_name.or_else(|| Self::from_char(word.parse().ok()?)).ok_or_else(|| {
            Error::new(format!("`{typed}` is not a suit")).with_hint("write C, D, H or S")
        })
    }
}

pub const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/// A rank from 1 (ace) to 13 (king).
pub fn parse_rank(typed: &str) -> Option<u8> {
    match typed.to_ascii_uppercase().as_str() {
        "1" | "ACE" => Some(1),
        "T" => Some(10),
        "JACK" => Some(11),
        "QUEEN" => Some(12),
        "KING" => Some(13),
        rank => RANKS.iter().zip(1..).find(|(name, _)| **name == rank).map(|(_, rank)| rank),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// From 1 (ace) to 13 (king).
    pub rank: u8,
    pub suit: Suit,
}

impl Card {
    /// The 52, suit by suit.
    pub fn pack() -> impl Iterator<Item = Self> {
        Suit::ALL.into_iter().flat_map(|suit| (1..=13).map(move |rank| Self { rank, suit }))
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let mut rank = without_emoji_style(typed);
        let suit = rank.pop().and_then(Suit::from_char);
        match (parse_rank(&rank), suit) {
            (Some(rank), Some(suit)) => Ok(Self { rank, suit }),
            _ => Err(Error::new(format!("`{typed}` is not a card")).with_hint(
                "write the rank (A, 2 to 10, J, Q, K) and then the suit (C, D, H, S), as in 8D or 10H",
            )),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", RANKS[usize::from(self.rank) - 1], self.suit.letter())
    }
}

/// The number of ways to take `size` of `cards`.
pub fn binomial(cards: usize, size: usize) -> u64 {
    (0..size as u64)
        .fold(1, |ways, taken| ways * (cards as u64).saturating_sub(taken) / (taken + 1))
}

/// The places of the first item that comes a second time, and of that second time.
pub fn first_repeat<T: std::hash::Hash + Eq>(
    items: impl IntoIterator<Item = T>,
) -> Option<(usize, usize)> {
    let mut seen = std::collections::HashMap::new();
    items.into_iter().enumerate().find_map(|(place, item)| Some((seen.insert(item, place)?, place)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_read_as_people_type_them() {
        for (typed, card) in
            [("8d", "8D"), ("8♦", "8D"), ("8♦\u{fe0f}", "8D"), ("TH", "10H"), ("1C", "AC")]
        {
            assert_eq!(typed.parse::<Card>().unwrap().to_string(), card);
        }
        for typed in ["", "8", "D", "11H", "0S", "8X"] {
            assert!(typed.parse::<Card>().is_err(), "{typed}");
        }
        assert_eq!(
            ["s", "Spades", "♠"].map(|suit| suit.parse::<Suit>().unwrap()),
            [Suit::Spades; 3]
        );
    }
}

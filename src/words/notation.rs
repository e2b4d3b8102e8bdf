//! How cards, colours and sizes are written: the one notation that both prints and reads them.

use super::rich::{Rich, SpanKind, suit_letter};
use crate::core::card::{ACE, Card, Face, JACK, KING, QUEEN, Suit, SuitColor};
use crate::error::{Error, Result};
use itertools::Itertools;
use std::cmp::Reverse;
use std::sync::LazyLock;

const COURT_RANKS: [u8; 4] = [ACE, JACK, QUEEN, KING];
const RANK_WORDS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const COLORS: [SuitColor; 2] = [SuitColor::Black, SuitColor::Red];
/// A suit fills its width, so one space between two cards would look like none.
const CARD_GAP: &str = "  ";

/// A few letters that a deck may replace.
#[derive(Clone, Copy)]
pub enum LetterSet {
    Courts,
    Sizes,
    Colors,
}

impl LetterSet {
    pub const ALL: [Self; 3] = [Self::Courts, Self::Sizes, Self::Colors];

    /// Those of the manual, in which deck files are written.
    pub fn english(self) -> &'static [&'static str] {
        match self {
            Self::Courts => &["A", "J", "Q", "K"],
            Self::Sizes => &["S", "M", "L"],
            Self::Colors => &["B", "R"],
        }
    }

    fn english_words(self) -> &'static [&'static str] {
        match self {
            Self::Courts => &["ace", "jack", "queen", "king"],
            Self::Sizes => &[],
            Self::Colors => &["black", "red"],
        }
    }
}

#[derive(Clone)]
pub struct Notation {
    /// For each [`LetterSet`], as the deck shows them.
    letters: [Vec<Rich>; 3],
}

static ENGLISH: LazyLock<Notation> =
    LazyLock::new(|| Notation::new(|set| set.english().iter().map(Rich::plain).collect()));

impl Notation {
    /// `letters` must give as many as there are in English.
    pub fn new(letters: impl FnMut(LetterSet) -> Vec<Rich>) -> Self {
        Self { letters: LetterSet::ALL.map(letters) }
    }

    pub fn english() -> &'static Self {
        &ENGLISH
    }

    pub fn letter(&self, set: LetterSet, index: usize) -> Rich {
        self.letters[set as usize][index].clone()
    }

    /// Run together, unless a letter is really two, which could then be parted wrongly.
    pub fn spell(&self, set: LetterSet, indexes: impl Iterator<Item = usize>) -> Rich {
        let is_single = |letter: &Rich| letter.to_string().chars().count() == 1;
        let gap = if self.letters[set as usize].iter().all(is_single) { "" } else { "\u{a0}" };
        Rich::join(indexes.map(|index| self.letter(set, index)), gap)
    }

    pub fn colors(&self, colors: &[SuitColor]) -> Rich {
        self.spell(LetterSet::Colors, colors.iter().map(|&color| color as usize))
    }

    pub fn rank(&self, rank: u8) -> Rich {
        match COURT_RANKS.iter().position(|&court| court == rank) {
            Some(index) => self.letter(LetterSet::Courts, index),
            None => Rich::plain(rank),
        }
    }

    pub fn suit(&self, suit: Suit) -> Rich {
        Rich::plain(suit_symbol(suit)).of_kind(SpanKind::Suit(suit))
    }

    pub fn card(&self, card: Card) -> Rich {
        self.rank(card.rank).of_kind(SpanKind::Rank(card.suit))
            + self.suit(card.suit).of_kind(SpanKind::CardSuit(card.suit))
    }

    pub fn face(&self, face: Face) -> Rich {
        match face {
            Face::Playing(card) => self.card(card),
            Face::Numbered(number) => Rich::number(number),
        }
    }

    /// Cards, or marks that stand for them, side by side.
    pub fn in_a_row(cards: impl IntoIterator<Item = Rich>) -> Rich {
        Rich::join(cards, CARD_GAP)
    }

    pub fn cards(&self, cards: &[Card]) -> Rich {
        Self::in_a_row(cards.iter().map(|&card| self.card(card)))
    }

    pub fn faces(&self, faces: impl IntoIterator<Item = Face>) -> Rich {
        Self::in_a_row(faces.into_iter().map(|face| self.face(face)))
    }

    /// "A♣ + 7♠ − 3♥", where `worth` says what each card counts for.
    pub fn addition(&self, faces: &[Face], worth: impl Fn(Face) -> i32) -> Rich {
        let term = |&face: &Face| {
            let unsigned = match face {
                Face::Numbered(number) => Face::Numbered(number.abs()),
                Face::Playing(_) => face,
            };
            (worth(face) < 0, self.face(unsigned))
        };
        Rich::sum(faces.iter().map(term), " ")
    }

    /// What may be typed for each letter, in lower case. The English letters serve as well as the
    /// deck's, unless the deck gives one of them another meaning.
    fn spellings(&self, set: LetterSet) -> Vec<(String, usize)> {
        let lower = |text: &dyn ToString| text.to_string().to_lowercase();
        let own =
            self.letters[set as usize].iter().map(|letter| lower(letter)).zip(0..).collect_vec();
        let mut english = set.english().iter().map(|letter| lower(letter)).zip(0..).collect_vec();
        if own.iter().cartesian_product(&english).any(|(a, b)| a.0 == b.0 && a.1 != b.1) {
            english.clear();
        }
        let words = set.english_words().iter().map(|word| lower(word)).zip(0..);
        own.into_iter().chain(english).chain(words).collect()
    }

    pub fn parse_rank(&self, typed: &str) -> Option<u8> {
        let typed = typed.to_lowercase();
        let court =
            self.spellings(LetterSet::Courts).into_iter().find(|(known, _)| *known == typed);
        match court {
            Some((_, index)) => Some(COURT_RANKS[index]),
            None if typed == "t" => Some(10),
            None => (ACE..=10).find(|&rank| {
                rank.to_string() == typed || RANK_WORDS[usize::from(rank) - 1] == typed
            }),
        }
    }

    pub fn parse_card(&self, typed: &str) -> Result<Card> {
        let mut rank = without_emoji_style(typed);
        let suit = rank.pop().and_then(suit_of_letter);
        let card = self.parse_rank(&rank).zip(suit).map(|(rank, suit)| Card { rank, suit });
        card.ok_or_else(|| {
            let [ace, jack, queen, king] = COURT_RANKS.map(|rank| self.rank(rank));
            Error::new(format!("`{typed}` is not a card")).with_hint(format!(
                "write the rank ({ace}, 2 to 10, {jack}, {queen}, {king}) and then the suit (C, D, H, S), as in 8D or 10H"
            ))
        })
    }

    /// The words of a reply, with each card that is spelt out, as "the 2 of clubs" is, made one word.
    pub fn card_words(&self, words: &[String]) -> Vec<String> {
        let is_filler = |word: &&String| ["the", "of", "and"].contains(&&*word.to_lowercase());
        let mut words = words.iter().filter(|word| !is_filler(word)).peekable();
        let mut cards = Vec::new();
        while let Some(word) = words.next() {
            let suit = words.peek().and_then(|next| parse_suit(next).ok());
            match suit.filter(|_| self.parse_rank(word).is_some()) {
                Some(suit) => {
                    cards.push(format!("{word}{}", suit_letter(suit)));
                    words.next();
                }
                None => cards.push(word.clone()),
            }
        }
        cards
    }

    /// "BBR", "b b r" or "black black red".
    pub fn parse_colors(&self, words: &[String]) -> Option<Vec<SuitColor>> {
        let mut spellings = self.spellings(LetterSet::Colors);
        spellings.sort_by_key(|(spelling, _)| Reverse(spelling.len()));
        let mut colors = Vec::new();
        for word in words {
            let word = word.to_lowercase();
            let mut rest = &*word;
            while !rest.is_empty() {
                let (spelling, index) =
                    spellings.iter().find(|(known, _)| rest.starts_with(known))?;
                colors.push(COLORS[*index]);
                rest = &rest[spelling.len()..];
            }
        }
        Some(colors)
    }
}

pub fn suit_symbol(suit: Suit) -> char {
    ['♣', '♦', '♥', '♠'][suit as usize]
}

/// In English, as a deck file has it.
pub fn suit_name(suit: Suit) -> &'static str {
    ["clubs", "diamonds", "hearts", "spades"][suit as usize]
}

/// From a letter or a symbol.
pub fn suit_of_letter(typed: char) -> Option<Suit> {
    let hollow = |suit: Suit| ['♧', '♢', '♡', '♤'][suit as usize];
    let typed = typed.to_ascii_uppercase();
    Suit::ALL
        .into_iter()
        .find(|&suit| [suit_letter(suit), suit_symbol(suit), hollow(suit)].contains(&typed))
}

pub fn parse_suit(typed: &str) -> Result<Suit> {
    let word = without_emoji_style(typed).to_lowercase();
    let is_named =
        |&suit: &Suit| suit_name(suit).trim_end_matches('s') == word.trim_end_matches('s');
    let by_name = Suit::ALL.into_iter().find(is_named);
    by_name.or_else(|| suit_of_letter(word.parse().ok()?)).ok_or_else(|| {
        Error::new(format!("`{typed}` is not a suit")).with_hint("write C, D, H or S")
    })
}

/// Phones add a variation selector to make a suit an emoji.
fn without_emoji_style(typed: &str) -> String {
    typed.replace(['\u{fe0e}', '\u{fe0f}', ' '], "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_read_as_people_type_them() {
        let english = Notation::english();
        for (typed, card) in
            [("8d", "8D"), ("8♦", "8D"), ("8♦\u{fe0f}", "8D"), ("TH", "10H"), ("1C", "AC")]
        {
            assert_eq!(english.card(english.parse_card(typed).unwrap()).typed(), card);
        }
        for typed in ["", "8", "D", "11H", "0S", "8X"] {
            assert!(english.parse_card(typed).is_err(), "{typed}");
        }
        assert_eq!(["s", "Spades", "♠"].map(|suit| parse_suit(suit).unwrap()), [Suit::Spades; 3]);
    }

    #[test]
    fn whatever_is_printed_is_read_back() {
        for courts in ["A J Q K", "1 V D R", "Т В Д К", "K Q J A", "As Ca C Re", "T S H D"] {
            let notation = Notation::new(|_| courts.split(' ').map(Rich::plain).collect());
            for (suit, rank) in Suit::ALL.into_iter().cartesian_product(ACE..=KING) {
                let card = Card { rank, suit };
                let printed = notation.card(card);
                assert_eq!(notation.parse_card(&printed.to_string()).unwrap(), card);
                assert_eq!(notation.parse_card(&printed.typed()).unwrap(), card);
            }
        }
    }
}

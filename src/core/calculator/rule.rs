//! The performer's rule. It reads only what is printed on the cards.

use super::code::Code;
use super::{Calculator, hamming};
use crate::core::card::first_repeat;
use crate::core::content::{GridCard, Mark};
use crate::core::{Answer, Clue};
use crate::error::{Error, Result};
use crate::input::whole_number;
use crate::prose::{join, series, sum};

/// A card that the spectator says yes to, and the mark that their choice has on it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Yes {
    pub card: usize,
    pub mark: Mark,
}

pub struct Reading {
    /// The badges that came an odd number of times.
    pub odd: String,
    pub lie: Option<usize>,
    /// The answers with any lie put right.
    pub truth: Vec<Yes>,
    pub total: i64,
}

impl Calculator {
    /// What a card adds: its discreet mark or its corner. A check card, with one badge, adds nothing.
    pub fn key(&self, card: &GridCard) -> i64 {
        let corner = &self.deck.labels[card.labels[0] as usize].text;
        let printed = card.key_mark.as_ref().unwrap_or(corner).parse().unwrap_or_default();
        if card.badges.chars().count() == 1 { 0 } else { printed }
    }

    /// `None` if no single lie explains the answers.
    pub fn apply_rule(&self, yes: &[Yes]) -> Option<Reading> {
        let cards = &self.deck.cards;
        let is_odd = |badge: &char| {
            yes.iter().filter(|yes| cards[yes.card].badges.contains(*badge)).count() % 2 == 1
        };
        let odd: String = hamming::BADGES.into_iter().filter(is_odd).collect();
        let lie = if odd.is_empty() {
            None
        } else {
            Some(cards.iter().position(|card| card.badges == odd)?)
        };
        let truth = self.with_lie(yes.to_vec(), lie.unwrap_or(cards.len()));
        let worth = |yes: &Yes| match (self.key(&cards[yes.card]), yes.mark) {
            (key, Mark::Plain) => key,
            (key, Mark::Subtract) => -key,
            (key, Mark::Digit(digit)) => key * i64::from(digit),
        };
        Some(Reading { odd, lie, total: self.offset + truth.iter().map(worth).sum::<i64>(), truth })
    }

    /// What an honest spectator who thinks of this number says.
    pub fn truthful(&self, number: i64) -> Vec<Yes> {
        let name = self.settings.name(number);
        let look = |(card, face): (usize, &GridCard)| {
            let mut labels = face.labels.iter().map(|&label| &self.deck.labels[label as usize]);
            labels.find(|label| label.text == name).map(|label| Yes { card, mark: label.mark })
        };
        self.deck.cards.iter().enumerate().filter_map(look).collect()
    }

    /// The answers with that for one card reversed; unchanged if there is no such card.
    pub fn with_lie(&self, mut yes: Vec<Yes>, card: usize) -> Vec<Yes> {
        match yes.binary_search_by_key(&card, |yes| yes.card) {
            Ok(place) => drop(yes.remove(place)),
            Err(place) if card < self.deck.cards.len() => {
                yes.insert(place, Yes { card, mark: Mark::Plain })
            }
            Err(_) => {}
        }
        yes
    }

    /// "1 + 4 + 32 = 37".
    pub fn sum(&self, reading: &Reading) -> String {
        let term = |yes: &Yes| match (self.key(&self.deck.cards[yes.card]), yes.mark) {
            (0, _) => None,
            (key, Mark::Digit(digit @ 2..)) => Some((false, format!("{digit}×{key}"))),
            (key, mark) => Some((mark == Mark::Subtract, key.to_string())),
        };
        let start = (self.offset != 0).then(|| (false, self.offset.to_string()));
        let mut terms: Vec<_> =
            start.into_iter().chain(reading.truth.iter().filter_map(term)).collect();
        if self.settings.code == Code::BalancedTernary {
            // From the largest down, the running total is never negative.
            terms.reverse();
        }
        if terms.is_empty() { "0".into() } else { format!("{} = {}", sum(terms), reading.total) }
    }

    /// The cards as the performer sees them: "1, 4, 32".
    pub fn describe(&self, yes: &[Yes]) -> String {
        let seen = |yes: &Yes| {
            let card = &self.deck.cards[yes.card];
            [&card.name, &card.badges, yes.mark.sign()]
                .join("\u{a0}")
                .replace("\u{a0}\u{a0}", "\u{a0}")
                .trim_end()
                .to_owned()
        };
        if yes.is_empty() { "none".into() } else { join(yes.iter().map(seen), ", ") }
    }

    pub fn answer(&self, yes: &[Yes]) -> Result<Answer> {
        let noun = self.settings.noun();
        let possible = |reading: &Reading| {
            let on_a_card =
                self.settings.range.contains(&reading.total) || !reading.truth.is_empty();
            on_a_card && self.truthful(reading.total) == reading.truth
        };
        let Some(reading) = self.apply_rule(yes).filter(possible) else {
            let cause = if self.settings.lies {
                "they lied more than once, or misread a card"
            } else {
                "a card was misread"
            };
            let cards = if yes.is_empty() {
                "none of the cards".into()
            } else {
                format!("just the cards {}", self.describe(yes))
            };
            return Err(Error::new(format!("no {noun} in this deck is on {cards}"))
                .with_hint(format!("{cause}; go through the cards again")));
        };
        let lie = reading.lie.map(|card| &self.deck.cards[card].name);
        let text = self.settings.name(reading.total).replace('\n', " ");
        let mut working = Vec::new();
        if self.settings.lies {
            working.push(match lie {
                Some(card) => format!(
                    "Odd badges: {}. Those are the badges of card {card}, so reverse that answer.",
                    reading.odd
                ),
                None => "Every badge comes an even number of times, so there was no lie.".into(),
            });
        }
        working.push(self.sum(&reading));
        if !self.settings.items.is_empty() {
            working.push(format!("Number {} in the list is {text}.", reading.total));
        }
        let note = self.settings.lies.then(|| format!("lie: {}", lie.map_or("none", |card| card)));
        Ok(Answer { text, note, working })
    }

    pub fn parse_clue(&self, clue: &Clue) -> Result<Vec<Yes>> {
        let words = clue
            .words
            .iter()
            .flat_map(|word| word.split('+'))
            .filter(|word| !["none", ""].contains(&&*word.to_lowercase()));
        let run_together = |word: &str| match self.settings.lies {
            true => word.chars().map(String::from).collect(),
            false => vec![word.to_owned()],
        };
        let mut yes: Vec<Yes> = words
            .flat_map(run_together)
            .map(|word| self.parse_yes(&word))
            .collect::<Result<_>>()?;
        if let Some((_, again)) = first_repeat(yes.iter().map(|yes| yes.card)) {
            let name = &self.deck.cards[yes[again].card].name;
            return Err(Error::new(format!("card {name} is given twice"))
                .with_hint("give each chosen card once"));
        }
        yes.sort_by_key(|yes| yes.card);
        Ok(yes)
    }

    fn parse_yes(&self, word: &str) -> Result<Yes> {
        let cards = &self.deck.cards;
        let (name, mark, form) = match self.settings.code {
            Code::Colors(base) => {
                let (key, digit) = word.split_once(['x', 'X', '×', '*']).unwrap_or((word, "1"));
                let digit =
                    digit.parse().ok().filter(|&digit| (1..base).contains(&i64::from(digit)));
                (
                    key,
                    digit.map(Mark::Digit),
                    format!(", each with its digit from 1 to {}, as in 1x2", base - 1),
                )
            }
            Code::BalancedTernary => {
                let subtract = whole_number(word).is_some_and(|key| key < 0);
                let mark = if subtract { Mark::Subtract } else { Mark::Plain };
                (
                    word.trim_start_matches(['-', '−', '–', '+']),
                    Some(mark),
                    ", with - before a key to subtract".into(),
                )
            }
            _ => (word, Some(Mark::Plain), String::new()),
        };
        match (cards.iter().position(|card| card.name.eq_ignore_ascii_case(name)), mark) {
            (Some(card), Some(mark)) => Ok(Yes { card, mark }),
            _ => {
                Err(Error::new(format!("`{word}` is not a card of this deck")).with_hint(format!(
                    "the cards are {}{form}",
                    series(cards.iter().map(|card| &card.name), "and")
                )))
            }
        }
    }
}

//! The words on cards, which `[text]` replaces.

use super::card::{Card, RANKS};
use super::content::{Block, Face, Mini, Panel};
use crate::error::Result;
use crate::input::likeness::{first_alike, is_blank};
use crate::input::{Key, Kind, Table};
use std::collections::HashMap;

const fn words(name: &'static str, label: &'static str, help: &'static str) -> Key {
    Key::new(name, Kind::Text, "").about(label, help)
}

const fn lines(name: &'static str, label: &'static str, help: &'static str) -> Key {
    Key { kind: Kind::Lines, ..words(name, label, help) }
}

pub static TEXT_KEYS: &[Key] = &[
    words("question", "Question", "The line at the foot of each calculator card."),
    words("instructions_title", "Instructions: title", "The heading of the instructions card."),
    lines("instructions", "Instructions", "The steps on the instructions card, one to a line."),
    words(
        "instructions_footer",
        "Instructions: foot",
        "The line at the foot of the instructions card.",
    ),
    words("cheat_title", "Cheat card: title", "The heading of the performer's cheat card."),
    lines(
        "cheat_rule",
        "Cheat card: rule",
        "The rule on the performer's cheat card, one step to a line.",
    ),
    words(
        "cheat_footer",
        "Cheat card: foot",
        "The line at the foot of the performer's cheat card.",
    ),
    words(
        "assistant_title",
        "Assistant's card: title",
        "The heading of the assistant's cheat card.",
    ),
    lines(
        "assistant_rule",
        "Assistant's card: rule",
        "The rule on the assistant's card, one step to a line.",
    ),
    words("yes", "Yes", "The word that is upright when a window card says yes."),
    words("no", "No", "The word that is upright when a window card says no."),
    words(
        "courts",
        "Card letters",
        "The letters of the ace, jack, queen and king, such as \"A V D R\".",
    ),
    words("sizes", "Size letters", "The letters for small, middle and large, such as \"P M G\"."),
    words("colors", "Colour letters", "The letters for black and red, such as \"N R\"."),
];

/// Keys that hold a set of letters, with the English ones.
const LETTERS: [(&str, &str); 3] = [("courts", "A J Q K"), ("sizes", "S M L"), ("colors", "B R")];

#[derive(Clone, Default)]
pub struct Wording {
    given: HashMap<&'static str, Vec<String>>,
    /// What `{min}` and the like stand for.
    blanks: Vec<(&'static str, String)>,
    /// Whether hearts and diamonds are printed hollow, for want of red ink.
    pub is_one_ink: bool,
}

impl Wording {
    pub fn read(table: &Table) -> Result<Self> {
        let mut given = HashMap::new();
        for (name, field) in
            TEXT_KEYS.iter().filter_map(|key| Some((key.name, table.given(key.name)?)))
        {
            let lines: Vec<String> = match LETTERS.iter().find(|(key, _)| *key == name) {
                Some((_, english)) => {
                    let letters: Vec<_> =
                        field.words().iter().map(|word| word.text()).collect::<Result<_>>()?;
                    let count = english.split(' ').count();
                    let fits = |word: &String| {
                        (1..=2).contains(&word.chars().count())
                            && !is_blank(word)
                            && word.parse::<u8>().ok().is_none_or(|n| n < 2)
                    };
                    if letters.len() != count
                        || !letters.iter().all(fits)
                        || first_alike(letters.iter().map(String::as_str)).is_some()
                    {
                        let message = format!(
                            "`{name}` needs {count} different letters, or pairs of letters"
                        );
                        return Err(
                            field.error(message, format!("in English they are \"{english}\""))
                        );
                    }
                    letters
                }
                None if field.is_list() => {
                    field.members().iter().map(|line| line.passage()).collect::<Result<_>>()?
                }
                None if field.holds_lines() => field.lines()?,
                None => vec![field.passage()?],
            };
            given.insert(name, lines);
        }
        let wording = Self { given, ..Self::default() };
        let answers = [wording.line("yes", "Yes"), wording.line("no", "No")];
        if first_alike(answers.iter().map(String::as_str)).is_some() {
            let blamed = table.get(if table.has("no") { "no" } else { "yes" });
            let message = format!("`yes` and `no` both read `{}`", answers[1]);
            return Err(blamed.error(message, "give two words that can be told apart"));
        }
        Ok(wording)
    }

    pub fn with_red(self, has_red: bool) -> Self {
        Self { is_one_ink: !has_red, ..self }
    }

    pub fn fill_in(&mut self, blank: &'static str, value: impl ToString) {
        self.blanks.push((blank, value.to_string()));
    }

    /// The user's lines for this key, or else the English ones.
    pub fn lines(&self, key: &str, english: &[impl AsRef<str>]) -> Vec<String> {
        let fill = |line: &String| {
            self.blanks.iter().fold(line.clone(), |line, (blank, value)| line.replace(blank, value))
        };
        match self.given.get(key) {
            Some(lines) => lines.iter().map(fill).collect(),
            None => english.iter().map(|line| line.as_ref().to_owned()).collect(),
        }
    }

    pub fn line(&self, key: &str, english: &str) -> String {
        self.lines(key, &[english]).join("\n")
    }

    /// One of the letters of `courts`, `sizes` or `colors`.
    pub fn letter(&self, key: &str, index: usize) -> &str {
        let english = || LETTERS.iter().find(|(name, _)| *name == key)?.1.split(' ').nth(index);
        self.given.get(key).map(|letters| &*letters[index]).or_else(english).unwrap_or_default()
    }

    pub fn rank(&self, rank: u8) -> &str {
        match rank {
            1 => self.letter("courts", 0),
            11.. => self.letter("courts", usize::from(rank) - 10),
            _ => RANKS[usize::from(rank) - 1],
        }
    }

    /// A card as it is printed in a line of text: "8♦".
    pub fn card(&self, card: Card) -> String {
        format!("{}{}", self.rank(card.rank), card.suit.symbol())
    }

    pub fn mini(&self, card: Card) -> Mini {
        Mini::card(self.rank(card.rank), card.suit)
    }

    pub fn face(&self, card: Card) -> Face {
        Face::Playing { card, index: self.rank(card.rank).into() }
    }

    /// The audience's card.
    pub fn instructions(&self, steps: &[impl AsRef<str>], footer: &str) -> Panel {
        Panel {
            name: "instructions".into(),
            title: self.line("instructions_title", "How to Play"),
            blocks: vec![Block::Steps(self.lines("instructions", steps))],
            footer: self.line("instructions_footer", footer),
        }
    }

    /// The performer's card: a rule in words, and then what needs no words.
    pub fn cheat_card(&self, rule: &[impl AsRef<str>], figures: Vec<Block>, footer: &str) -> Panel {
        Panel {
            name: "cheat-card".into(),
            title: self.line("cheat_title", "For Your Eyes Only"),
            blocks: Block::rule(self.lines("cheat_rule", rule))
                .into_iter()
                .chain(figures)
                .collect(),
            footer: self.line("cheat_footer", footer),
        }
    }
}

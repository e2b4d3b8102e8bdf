//! Practice, for any trick.

use super::deck::Deck;
use crate::core::seeded;
use crate::document::{Mini, MiniFace};
use crate::error::{Error, Result};
use crate::perform::{self, Answer, Question, Role};
use crate::words::suit_symbol;
use serde::Serialize;

/// One round of practice.
pub struct Drill<'a> {
    question: Question<'a>,
    task: String,
}

/// A card on the table.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    /// Its rank or number; empty if it is face down.
    pub index: String,
    /// Its suit's symbol, if it has one.
    pub suit: Option<char>,
    /// Whether it lies on its side.
    pub sideways: bool,
}

impl Deck {
    /// The parts that can be practised.
    pub fn roles(&self) -> &'static [Role] {
        perform::roles(&self.job.material)
    }

    /// The question for this round. The same seed gives the same questions.
    pub fn drill(&self, role: Role, seed: u64, round: u64) -> Result<Drill<'_>> {
        if !self.roles().contains(&role) {
            return Err(Error::new(format!("this trick has no {role}"))
                .with_hint("practise as the performer"));
        }
        let question =
            perform::question(&self.job.material, &self.words, role, &mut seeded(seed, round))?;
        Ok(Drill { task: question.task.typed(), question })
    }
}

impl Drill<'_> {
    /// What to do; the same in every round.
    pub fn task(&self) -> &str {
        &self.task
    }

    /// What is told or shown, as it would be typed.
    pub fn given(&self) -> String {
        self.question.given.typed()
    }

    /// The same as cards, where it is cards.
    pub fn shown(&self) -> Vec<Shown> {
        let shown = |mini: &Mini| {
            let (index, suit) = match &mini.face {
                MiniFace::Card { index, suit } => (index.to_string(), Some(suit_symbol(*suit))),
                MiniFace::Text(text) | MiniFace::Counter(text) | MiniFace::Corner { text, .. } => {
                    (text.to_string(), None)
                }
                MiniFace::Back | MiniFace::Field { .. } => (String::new(), None),
            };
            Shown { index, suit, sideways: mini.sideways }
        };
        self.question.shown.iter().map(shown).collect()
    }

    /// A right answer, with its working.
    pub fn answer(&self) -> Answer {
        self.question.answer.clone()
    }

    /// Whether a reply is right; an error says why it is no answer at all.
    pub fn accepts(&self, reply: &str) -> Result<bool> {
        (self.question.judge)(reply.trim())
    }
}

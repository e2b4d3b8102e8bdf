//! Practice, for any trick.

use super::Deck;
use super::deck::for_reading;
use crate::core::content::markup::plain;
use crate::core::content::{Mini, MiniFace};
use crate::core::{Answer, Question, Role, seeded};
use crate::error::{Error, Result};
use serde::Serialize;

/// One round of practice.
pub struct Drill<'a> {
    deck: &'a Deck,
    role: Role,
    question: Question,
}

/// A card on the table.
#[derive(Debug, Clone, Serialize)]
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
        self.job.trick.roles()
    }

    /// The question for this round. The same seed gives the same questions.
    pub fn drill(&self, role: Role, seed: u64, round: u64) -> Result<Drill<'_>> {
        if !self.roles().contains(&role) {
            return Err(Error::new(format!("this trick has no {role}"))
                .with_hint("practise as the performer"));
        }
        let question = self.located(self.job.trick.question(role, &mut seeded(seed, round)))?;
        Ok(Drill { deck: self, role, question })
    }
}

impl Drill<'_> {
    /// What to do; the same in every round.
    pub fn task(&self) -> &str {
        &self.question.task
    }

    /// What is told or shown, as it would be typed.
    pub fn given(&self) -> String {
        plain(&self.question.given)
    }

    /// The same as cards, where it is cards.
    pub fn shown(&self) -> Vec<Shown> {
        let shown = |mini: &Mini| {
            let (index, suit) = match &mini.face {
                MiniFace::Card { index, suit } => (index.clone(), Some(suit.symbol())),
                MiniFace::Text(text) | MiniFace::Counter(text) | MiniFace::Corner { text, .. } => {
                    (text.clone(), None)
                }
                MiniFace::Back | MiniFace::Field { .. } => (String::new(), None),
            };
            Shown { index, suit, sideways: mini.sideways }
        };
        self.question.shown.iter().map(shown).collect()
    }

    /// A right answer, with its working.
    pub fn answer(&self) -> Answer {
        for_reading(self.question.answer.clone())
    }

    /// Whether a reply is right; an error says why it is no answer at all.
    pub fn accepts(&self, reply: &str) -> Result<bool> {
        self.deck.job.trick.accepts(self.role, &self.question, reply.trim())
    }
}

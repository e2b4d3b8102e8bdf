//! Practising and performing.

use super::bench::{Draft, Request, Workbench};
use super::refusal::{Fault, Refusal};
use crate::core::Material;
use crate::core::cheney::hidden_place;
use crate::error::Error;
use crate::perform::{self, Answer, Clue, Role};
use crate::press::Shown;
use crate::work::Monitor;
use serde::{Deserialize, Serialize};

/// Asks for a round of practice.
#[derive(Debug, Clone, Deserialize)]
pub struct Practise {
    /// The trick.
    pub deck: Draft,
    /// Whose part.
    pub role: Role,
    /// The same seed gives the same questions.
    pub seed: u64,
    /// From 0.
    pub round: u64,
    /// An answer to judge.
    pub reply: Option<String>,
}

/// A question.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrillRound {
    /// The parts that can be practised.
    pub roles: Vec<Role>,
    /// What to do.
    pub task: String,
    /// What is told or shown, as it would be typed.
    pub given: String,
    /// The same as cards, where it is cards.
    pub shown: Vec<Shown>,
    /// If there was a reply.
    pub verdict: Option<Verdict>,
}

/// How a reply fared.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    /// Whether it is right.
    pub right: bool,
    /// Why it is no answer at all.
    pub fault: Option<Fault>,
    /// A right answer, with its working.
    pub answer: Answer,
}

impl Request for Practise {
    type Response = DrillRound;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<DrillRound, Refusal> {
        let deck = bench.open(&self.deck, monitor)?;
        bench.prove(&deck, monitor)?;
        let drill = deck.drill(self.role, self.seed, self.round)?;
        let verdict = self.reply.map(|reply| drill.accepts(&reply)).map(|judged| Verdict {
            right: matches!(judged, Ok(true)),
            fault: judged.err().map(Fault::from),
            answer: drill.answer(),
        });
        Ok(DrillRound {
            roles: deck.roles().into(),
            task: drill.task().into(),
            given: drill.given(),
            shown: drill.shown(),
            verdict,
        })
    }
}

/// Asks for the performer's part.
#[derive(Debug, Clone, Deserialize)]
pub struct Reveal {
    /// The trick.
    pub deck: Draft,
    /// The clue, a card to a word.
    pub cards: Vec<String>,
}

impl Request for Reveal {
    type Response = Answer;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Answer, Refusal> {
        Ok(bench.open(&self.deck, monitor)?.reveal(&Clue { words: self.cards, cards: None })?)
    }
}

/// Asks for a hand as the computer deals it in Hale's presentation.
#[derive(Debug, Clone, Deserialize)]
pub struct Deal {
    /// One of Cheney's tricks.
    pub deck: Draft,
    /// The hand.
    pub cards: Vec<String>,
    /// The hidden card of the round before.
    pub previous: Option<String>,
}

/// A whole hand, to be laid face down.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DealtRow {
    /// From left to right.
    pub row: Vec<String>,
    /// The card that the performer is to name.
    pub hidden: String,
}

impl Request for Deal {
    type Response = DealtRow;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<DealtRow, Refusal> {
        let deck = bench.open(&self.deck, monitor)?;
        let words = &deck.words;
        let Material::Cheney(cheney) = &deck.job.material else {
            let error = Error::new("this trick has no hand to deal");
            return Err(error.with_hint("use a [cheney] deck, such as five-card").into());
        };
        let play = perform::cheney::play(cheney, words, &Clue { words: self.cards, cards: None })?;
        let previous = self.previous.map(|card| words.notation.parse_card(&card)).transpose()?;
        let mut row: Vec<u8> = play.row.0.iter().map(|placed| placed.card).collect();
        row.insert(hidden_place(previous).min(row.len()), play.hidden);
        let typed = |card| perform::cheney::card(cheney, words, card).typed();
        Ok(DealtRow { row: row.into_iter().map(typed).collect(), hidden: typed(play.hidden) })
    }
}

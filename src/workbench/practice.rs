//! Practising.

use super::bench::{Draft, Request, Workbench};
use super::cards::{NamedCard, ShownCard};
use super::refusal::{Fault, Refusal};
use crate::config::editing::ItemRow;
use crate::document::{Mini, MiniFace};
use crate::perform::{Replies, Role, Turns};
use crate::press::Drill;
use crate::words::{NamedItem, Rich, Words, say};
use crate::work::Monitor;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Asks for a round of practice.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Practise {
    /// The trick.
    pub deck: Draft,
    /// Whose part; the first of the trick's if none is given.
    pub role: Option<Role>,
    /// The same seed gives the same questions.
    pub seed: u32,
    /// From 0.
    pub round: u32,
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
    /// What is told or shown.
    pub given: String,
    /// The same as cards, where it is cards.
    pub shown: Vec<ShownCard>,
    /// How to answer without a keyboard.
    pub pad: ReplyPad,
    /// If there was a reply.
    pub verdict: Option<Verdict>,
}

/// What can be tapped to make a reply.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ReplyPad {
    /// The digits of a number.
    Digits,
    /// One name.
    Names {
        /// In an order that gives nothing away.
        names: Vec<ItemRow>,
    },
    /// Some cards, typed with spaces between them.
    Cards {
        /// Those to choose from.
        cards: Vec<NamedCard>,
        /// How many a reply may have.
        most: usize,
        /// A card face down, which may come more than once.
        face_down: Option<Box<NamedCard>>,
        /// What follows a card that is laid sideways, if one can be.
        sideways: Option<&'static str>,
    },
}

/// How a reply fared.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    /// It is right.
    Right,
    /// It is an answer, but not the right one.
    Wrong {
        /// One that is right.
        answer: String,
        /// The steps that lead to that.
        working: Vec<String>,
    },
    /// It is no answer at all, and should be asked for again.
    Unread {
        /// Why.
        fault: Fault,
    },
}

impl Request for Practise {
    type Response = DrillRound;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<DrillRound, Refusal> {
        let draft = bench.load(&self.deck, monitor)?;
        let deck = draft.open()?;
        draft.prove(&deck)?;
        let role = self.role.unwrap_or(deck.roles()[0]);
        let drill = deck.drill(role, self.seed.into(), self.round.into())?;
        let question = &drill.question;
        Ok(DrillRound {
            roles: deck.roles().into(),
            task: question.task_on_screen.as_ref().unwrap_or(&question.task).to_string(),
            given: question.given_in_words.as_ref().unwrap_or(&question.given).to_string(),
            shown: question.shown.iter().map(ShownCard::from).collect(),
            pad: ReplyPad::of(&question.replies, deck.trick()?.1),
            verdict: self.reply.map(|reply| Verdict::on(&reply, &drill)),
        })
    }
}

impl Verdict {
    fn on(reply: &str, drill: &Drill) -> Self {
        let telling = &drill.question.answer.telling;
        match drill.accepts(reply) {
            Ok(true) => Self::Right,
            Ok(false) => Self::Wrong {
                answer: telling.text.to_string(),
                working: telling.working.iter().map(Rich::to_string).collect(),
            },
            Err(error) => Self::Unread { fault: (&error).into() },
        }
    }
}

impl ReplyPad {
    fn of(replies: &Replies, words: &Words) -> Self {
        match replies {
            Replies::Number => Self::Digits,
            Replies::Item => {
                let row = |item: &NamedItem| ItemRow {
                    name: item.name.clone().on_one_line().to_string(),
                    picture: item.picture.as_ref().map(|(path, _)| path.clone()),
                };
                let rows = words.given.items.iter().map(row);
                Self::Names { names: rows.sorted_by_key(|row| row.name.to_lowercase()).collect() }
            }
            Replies::Cards { from, most, turns } => {
                let face_down = NamedCard {
                    shown: (&Mini::new(MiniFace::Back)).into(),
                    typed: say!(words, "face-down-letter").to_string(),
                    prop: String::new(),
                };
                Self::Cards {
                    cards: NamedCard::all(from.iter().copied(), &words.notation),
                    most: *most,
                    face_down: (*turns != Turns::None).then(|| face_down.into()),
                    sideways: (*turns == Turns::DownAndSideways).then_some("-"),
                }
            }
        }
    }
}

//! Fitch Cheney's trick: an assistant hides one card of a hand, and the rest name it.

mod hands;
mod kleber;
mod kleber_pages;
mod methods;
mod notes;
mod pages;
mod ring_pages;
mod ring_rule;
mod rings;
mod row;
mod settings;
pub mod stage;

use super::content::Content;
use super::family::templates;
use super::{
    Answer, Clue, Effort, Family, Part, Progress, Proof, Question, Role, Setup, Trick, Wording,
};
use crate::error::{Error, Result};
use crate::input::Table;
use crate::prose::{capitalised, spelled};
use pages::Guide;
use rand_pcg::Pcg64Mcg;
use row::{Pack, Row};

pub const FAMILY: Family = Family {
    table: "cheney",
    keys: settings::KEYS,
    templates: templates!(
        "five-card",
        "five-card-124",
        "two-of-three",
        "three-of-eight",
        "four-card",
        "three-card"
    ),
    read: |table: &Table, setup: Setup| {
        Ok(Box::new(Cheney {
            method: settings::read(table, &setup.wording)?,
            wording: setup.wording,
            seed: setup.seed,
        }))
    },
};

/// A way to hide a card. Cards are numbered from 0 in the order in which the method compares
/// them, and a hand is in ascending order.
trait Method: Send + Sync {
    fn pack(&self) -> &Pack;
    fn hand_size(&self) -> usize;
    /// The row to lay, and the card to hide.
    fn encode(&self, hand: &[u8]) -> (Row, u8);
    /// The hidden card, which may be outside the pack; `None` if the row is no signal.
    fn decode(&self, row: Row) -> Option<u8>;
    /// Runs [`Method::encode`] and [`Method::decode`] on every hand.
    fn prove(&self, trial: hands::Trial) -> Result<Proof>;
    fn explain_encoding(&self, hand: &[u8]) -> Vec<String>;
    fn explain_decoding(&self, row: Row) -> Vec<String>;
    fn guide(&self, role: Role) -> Guide;

    /// The disguised page, for a method that has one.
    fn notes(&self, _seed: u64) -> Option<super::content::Sheet> {
        None
    }
}

struct Cheney {
    method: Box<dyn Method>,
    wording: Wording,
    seed: u64,
}

impl Cheney {
    fn read_row(&self, row: Row) -> Result<u8> {
        let pack = self.method.pack();
        let again =
            "the cards are out of order, or the assistant slipped; read them again from the left";
        let refuse = |what: String| {
            Err(Error::new(format!("{} {what}", pack.typed_row(row))).with_hint(again))
        };
        match self.method.decode(row) {
            None => refuse("is not a signal in this trick".into()),
            Some(card) if usize::from(card) >= pack.len() => refuse(format!(
                "stands for {}, which is outside the deck of {}",
                card + 1,
                pack.len()
            )),
            Some(card) if row.visible().any(|shown| shown == card) => {
                refuse(format!("stands for {}, which is already shown", pack.typed(card)))
            }
            Some(card) => Ok(card),
        }
    }

    fn performer_answer(&self, row: Row) -> Result<Answer> {
        let text = self.method.pack().typed(self.read_row(row)?);
        Ok(Answer { text, note: None, working: self.method.explain_decoding(row) })
    }

    fn assistant_answer(&self, hand: &[u8]) -> Answer {
        let (pack, (row, hidden)) = (self.method.pack(), self.method.encode(hand));
        Answer {
            text: pack.typed_row(row),
            note: Some(format!("hidden: {}", pack.typed(hidden))),
            working: self.method.explain_encoding(hand),
        }
    }
}

impl Trick for Cheney {
    fn title(&self) -> String {
        let (hand, pack) = (capitalised(&spelled(self.method.hand_size())), self.method.pack());
        if pack.is_numbered() {
            format!("{hand} Cards from {}", capitalised(&spelled(pack.len())))
        } else {
            format!("The {hand}-Card Trick")
        }
    }

    fn parts(&self) -> Vec<(Part, bool)> {
        let usual = [
            (Part::Cards, self.method.pack().is_numbered()),
            (Part::Instructions, false),
            (Part::CheatCard, true),
            (Part::CheatSheet, true),
        ];
        usual
            .into_iter()
            .chain(self.method.notes(self.seed).map(|_| (Part::Notes, false)))
            .collect()
    }

    fn content(&self, part: Part) -> Content {
        match part {
            Part::Cards => Content::Faces(self.method.pack().faces()),
            Part::Instructions => Content::Panels(vec![self.instructions()]),
            Part::CheatCard => {
                Content::Panels(self.roles().iter().map(|&role| self.cheat_card(role)).collect())
            }
            Part::Notes => Content::Sheets(self.method.notes(self.seed).into_iter().collect()),
            _ => Content::Sheets(self.roles().iter().map(|&role| self.cheat_sheet(role)).collect()),
        }
    }

    fn prove(&self, effort: Effort, progress: Progress) -> Result<Proof> {
        self.method.prove(hands::Trial {
            pack: self.method.pack(),
            effort,
            seed: self.seed,
            progress,
        })
    }

    fn reveal(&self, clue: &Clue) -> Result<Answer> {
        self.performer_answer(self.method.pack().parse_row(clue, self.method.hand_size() - 1)?)
    }

    fn encode(&self, hand: &Clue) -> Result<Answer> {
        Ok(self.assistant_answer(&self.method.pack().parse_hand(hand, self.method.hand_size())?))
    }

    fn roles(&self) -> &'static [Role] {
        &[Role::Performer, Role::Assistant]
    }

    fn question(&self, role: Role, random: &mut Pcg64Mcg) -> Result<Question> {
        let pack = self.method.pack();
        let dealt = hands::deal(pack.len(), self.method.hand_size(), random);
        let hand: Vec<u8> = itertools::sorted(dealt.iter().copied()).collect();
        let (row, hidden) = self.method.encode(&hand);
        Ok(match role {
            Role::Performer => Question {
                task: format!(
                    "These cards are shown, from left to right.{} Name the hidden card.",
                    self.notation()
                ),
                given: pack.printed_row(row),
                shown: pack.minis(row),
                clue: Clue::default(),
                solution: pack.printed(hidden),
                answer: self.performer_answer(row)?,
            },
            Role::Assistant => Question {
                task: format!(
                    "You are dealt this hand. Hide one card, and give the others in order.{}",
                    self.notation()
                ),
                given: pack.printed_hand(&dealt),
                shown: dealt.iter().map(|&card| pack.mini(card)).collect(),
                clue: Clue {
                    words: dealt.iter().map(|&card| pack.typed(card)).collect(),
                    cards: None,
                },
                solution: pack.printed_row(row),
                answer: self.assistant_answer(&hand),
            },
        })
    }

    fn accepts(&self, role: Role, question: &Question, reply: &str) -> Result<bool> {
        let pack = self.method.pack();
        if role == Role::Performer {
            return Ok(pack.typed(pack.parse_card(reply)?) == question.answer.text);
        }
        // Any row will do from which the performer names a card of the hand.
        let hand = pack.parse_hand(&question.clue, self.method.hand_size())?;
        let row = pack.parse_row(&Clue::new(reply), hand.len() - 1)?;
        Ok(row.visible().chain([self.read_row(row)?]).all(|card| hand.contains(&card)))
    }
}

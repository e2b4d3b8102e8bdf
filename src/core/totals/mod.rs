//! Bracelets and sets: a total names the cards. They differ only in which cards may be taken together.

mod choices;
mod mend;
mod rule;
pub mod search;
mod settings;
mod sheet;

use super::content::{Content, Face};
use super::family::templates;
use super::{
    Answer, Arrangement, Clue, Effort, Family, Part, Progress, Proof, Question, Role, Setup, Trick,
    Wording,
};
use crate::error::Result;
use crate::input::Table;
use crate::prose::{counted, signed};
use choices::{Choice, Kind};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use settings::{Piece, Settings};

pub const BRACELET: Family = Family {
    table: "bracelet",
    keys: settings::BRACELET_KEYS,
    templates: templates!("bracelet", "butler"),
    read: |table, setup| Totals::read(Kind::Bracelet, table, setup),
};

pub const SET: Family = Family {
    table: "set",
    keys: settings::SET_KEYS,
    templates: templates!("set", "little-fibs"),
    read: |table, setup| Totals::read(Kind::Set, table, setup),
};

struct Totals {
    settings: Settings,
    wording: Wording,
    /// The performer's table, by total and then by number of cards.
    table: Vec<(i32, Choice)>,
}

impl Totals {
    fn read(kind: Kind, table: &Table, setup: Setup) -> Result<Box<dyn Trick>> {
        let settings = Settings::read(kind, table)?;
        let values = settings.values();
        let mut table: Vec<_> = settings
            .choices()
            .into_iter()
            .map(|choice| (choices::total(&values, &choice), choice))
            .collect();
        table.sort_by_key(|(total, choice)| (*total, choice.len()));
        Ok(Box::new(Self { settings, wording: setup.wording, table }))
    }

    /// A card as it is printed in a line of text.
    fn printed(&self, place: usize) -> String {
        let piece = self.settings.pieces[place];
        piece.card.map_or_else(|| signed(piece.value), |card| self.wording.card(card))
    }

    fn face(&self, piece: &Piece) -> Face {
        piece.card.map_or(Face::Numbered(piece.value), |card| self.wording.face(card))
    }
}

impl Trick for Totals {
    fn title(&self) -> String {
        if self.settings.kind == Kind::Bracelet {
            "The Magic Bracelet"
        } else {
            "The Telltale Total"
        }
        .into()
    }

    fn parts(&self) -> Vec<(Part, bool)> {
        vec![
            (Part::Cards, true),
            (Part::Instructions, false),
            (Part::CheatCard, true),
            (Part::CheatSheet, true),
            (Part::Mat, false),
        ]
    }

    fn content(&self, part: Part) -> Content {
        match part {
            Part::Cards => {
                Content::Faces(self.settings.pieces.iter().map(|piece| self.face(piece)).collect())
            }
            Part::Instructions => Content::Panels(vec![self.instructions()]),
            Part::CheatCard => Content::Panels(vec![self.cheat_card()]),
            Part::Mat => Content::Mat(self.settings.pieces.len()),
            _ => Content::Sheets(vec![self.cheat_sheet()]),
        }
    }

    fn prove(&self, _: Effort, _: Progress) -> Result<Proof> {
        Ok(Proof::of_all(self.play_every_choice()? as u64, "choices"))
    }

    fn reveal(&self, clue: &Clue) -> Result<Answer> {
        self.play_every_choice()?;
        self.read_clue(clue)
    }

    fn question(&self, _: Role, random: &mut Pcg64Mcg) -> Result<Question> {
        let (total, choice) = self.table.choose(random).expect("there is always a choice");
        let cards = self.settings.ask_count.then_some(choice.len());
        let clue = Clue { words: vec![total.to_string()], cards };
        Ok(Question {
            task: "They tell you this total. Name the cards.".into(),
            given: signed(total)
                + &cards
                    .map_or(String::new(), |count| format!(", from {}", counted(count, "card"))),
            shown: Vec::new(),
            solution: crate::prose::join(choice.iter().map(|&place| self.printed(place)), " "),
            answer: self.read_clue(&clue)?,
            clue,
        })
    }

    fn accepts(&self, _: Role, question: &Question, reply: &str) -> Result<bool> {
        let mut named: Vec<String> = Clue::new(reply)
            .words
            .iter()
            .map(|word| self.settings.typed_name(word))
            .collect::<Result<_>>()?;
        let mut taken = Clue::new(&question.answer.text).words;
        named.sort();
        taken.sort();
        Ok(named == taken)
    }

    fn arrangement(&self) -> Option<Arrangement> {
        (self.settings.kind == Kind::Bracelet).then(|| self.arranged())
    }

    fn working_order(&self) -> Option<String> {
        mend::working_list(&self.settings, self.settings.ask_count)
    }
}

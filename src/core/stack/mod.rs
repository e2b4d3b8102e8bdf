//! Stacks: a whole deck in a circle, so that one glimpse, or a few colours, tell where it was cut.

mod orders;
mod rule;
mod sheet;

use super::card::Card;
use super::content::Content;
use super::family::templates;
use super::{
    Answer, Clue, Effort, Family, Part, Progress, Proof, Question, Role, Setup, Trick, Wording,
};
use crate::error::{Error, Result};
use crate::input::{Key, Kind, Table, whole_number};
use crate::prose::join;
use orders::Named;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use rule::parse_colors;

const KEYS: &[Key] = &[
    Key::new("order", Kind::Suggested(|| Named::NAMES.to_vec()), "si-stebbins")
        .about("Order", "A named stack, or your own cards from the top.")
        .basic(),
    Key::new("take", Kind::Whole(1, 12), "")
        .about("Colours read", "So many spectators' colours name their cards; de-bruijn takes 5.")
        .basic(),
];

pub const FAMILY: Family = Family {
    table: "stack",
    keys: KEYS,
    templates: templates!("si-stebbins", "eight-kings", "de-bruijn"),
    read: |table, setup| Ok(Box::new(Stack::read(table, setup)?)),
};

struct Stack {
    named: Option<Named>,
    /// From the top.
    cards: Vec<Card>,
    take: Option<usize>,
    wording: Wording,
}

impl Stack {
    fn read(table: &Table, setup: Setup) -> Result<Self> {
        let (named, cards) = orders::read(&table.get("order"))?;
        let usual = (named == Some(Named::DeBruijn)).then_some(5);
        let take = table
            .optional("take", |take| take.whole_in(1, 12.min(cards.len() as i64)))?
            .map(|take| take as usize)
            .or(usual);
        Ok(Self { named, cards, take, wording: setup.wording })
    }
}

impl Trick for Stack {
    fn title(&self) -> String {
        self.named.map_or("The Stacked Deck", Named::title).into()
    }

    fn parts(&self) -> Vec<(Part, bool)> {
        vec![
            (Part::Cards, false),
            (Part::Instructions, false),
            (Part::CheatCard, true),
            (Part::CheatSheet, true),
        ]
    }

    fn content(&self, part: Part) -> Content {
        match part {
            Part::Cards => {
                Content::Faces(self.cards.iter().map(|&card| self.wording.face(card)).collect())
            }
            Part::Instructions => Content::Panels(vec![self.instructions()]),
            Part::CheatCard => Content::Panels(vec![self.cheat_card()]),
            _ => Content::Sheets(vec![self.cheat_sheet()]),
        }
    }

    fn prove(&self, _: Effort, _: Progress) -> Result<Proof> {
        self.play_every_cut()
    }

    fn reveal(&self, clue: &Clue) -> Result<Answer> {
        self.play_every_cut()?;
        if let Some(colors) = parse_colors(clue) {
            return self.after_colors(&colors);
        }
        let (typed, count) = (clue.words.join(" "), self.cards.len());
        let missing =
            |hint: String| Error::new(format!("{typed} is not in this stack")).with_hint(hint);
        if let Some(position) = whole_number(&typed) {
            let place =
                usize::try_from(position).ok().filter(|position| (1..=count).contains(position));
            let place =
                place.ok_or_else(|| missing(format!("its positions run from 1 to {count}")))? - 1;
            return Ok(self.answer_run(
                place,
                1,
                format!("Number {position} is {}.", self.cards[place]),
            ));
        }
        let glimpsed: Card = typed.parse()?;
        let place = self.cards.iter().position(|&card| card == glimpsed);
        Ok(self.after_glimpse(place.ok_or_else(|| {
            missing(format!("it has only {count} cards; look at the card again"))
        })?))
    }

    fn question(&self, _: Role, random: &mut Pcg64Mcg) -> Result<Question> {
        let cut = random.random_range(0..self.cards.len());
        let (task, given, shown, solution, answer) = match self.take {
            Some(take) => {
                let colors = self.colors(cut, take);
                let task =
                    "The spectators hold these colours, black or red. Name their cards in order.";
                (
                    task,
                    self.printed_colors(&colors),
                    Vec::new(),
                    self.printed_run(cut, take),
                    self.after_colors(&colors)?,
                )
            }
            None => {
                let (card, task) =
                    (self.cards[cut], "You glimpse this card on the bottom. Name the top card.");
                (
                    task,
                    self.wording.card(card),
                    vec![self.wording.mini(card)],
                    self.printed_run(cut + 1, 1),
                    self.after_glimpse(cut),
                )
            }
        };
        Ok(Question {
            task: task.into(),
            given,
            shown,
            clue: Clue::default(),
            solution: solution.join(" "),
            answer,
        })
    }

    fn accepts(&self, _: Role, question: &Question, reply: &str) -> Result<bool> {
        let named: Vec<Card> =
            Clue::new(reply).words.iter().map(|word| word.parse()).collect::<Result<_>>()?;
        Ok(join(named, " ") == question.answer.text)
    }
}

//! The Mystery Calculator: one trick, with several codes.

mod code;
mod deck;
mod hamming;
mod panels;
mod proof;
mod rule;
mod settings;
mod sheet;

use super::content::{Content, GridDeck};
use super::family::templates;
use super::{
    Answer, Clue, Effort, Family, ItemPicture, Part, Progress, Proof, Question, Role, Setup, Trick,
};
use crate::error::{Error, Result};
use crate::input::likeness::folded;
use crate::input::{Table, whole_number};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use settings::Settings;
use std::sync::Arc;

pub const FAMILY: Family = Family {
    table: "calculator",
    keys: settings::KEYS,
    templates: templates!(
        "calculator",
        "birthday",
        "hundred",
        "ternary",
        "classroom",
        "fibonacci",
        "liar",
        "animals",
        "windows"
    ),
    read: |table, setup| Ok(Box::new(Calculator::read(table, setup)?)),
};

struct Calculator {
    settings: Settings,
    setup: Setup,
    /// What is added to the total of the keys. It is 0 unless that saves a card.
    offset: i64,
    deck: Arc<GridDeck>,
}

impl Calculator {
    fn read(table: &Table, mut setup: Setup) -> Result<Self> {
        let settings = Settings::read(table)?;
        setup.wording.fill_in("{min}", settings.range.start());
        setup.wording.fill_in("{max}", settings.range.end());
        let offset = deck::offset(&settings);
        let deck = Arc::new(deck::deal(&settings, offset, &setup)?);
        Ok(Self { settings, setup, offset, deck })
    }
}

impl Trick for Calculator {
    fn title(&self) -> String {
        "The Mystery Calculator".into()
    }

    fn parts(&self) -> Vec<(Part, bool)> {
        [Part::Cards, Part::Instructions, Part::CheatCard, Part::CheatSheet]
            .map(|part| (part, true))
            .into()
    }

    fn content(&self, part: Part) -> Content {
        match part {
            Part::Cards => Content::Grids(self.deck.clone()),
            Part::Instructions => Content::Panels(vec![self.instructions()]),
            Part::CheatCard => Content::Panels(vec![self.cheat_card()]),
            _ => Content::Sheets(vec![self.cheat_sheet()]),
        }
    }

    fn prove(&self, _: Effort, progress: Progress) -> Result<Proof> {
        proof::prove(self, progress)
    }

    fn reveal(&self, clue: &Clue) -> Result<Answer> {
        self.answer(&self.parse_clue(clue)?)
    }

    fn question(&self, _: Role, random: &mut Pcg64Mcg) -> Result<Question> {
        let mut yes = self.truthful(random.random_range(self.settings.range.clone()));
        if self.settings.lies {
            // One more than there are cards, for the spectator who tells the truth.
            yes = self.with_lie(yes, random.random_range(0..=self.deck.cards.len()));
        }
        let answer = self.answer(&yes)?;
        Ok(Question {
            task: format!("They say yes to these cards. Name their {}.", self.settings.noun()),
            given: self.describe(&yes),
            shown: Vec::new(),
            clue: Clue::default(),
            solution: answer.text.clone(),
            answer,
        })
    }

    fn accepts(&self, _: Role, question: &Question, reply: &str) -> Result<bool> {
        if !self.settings.items.is_empty() {
            return Ok(folded(reply) == folded(&question.answer.text));
        }
        let number = whole_number(reply).ok_or_else(|| {
            Error::new(format!("`{reply}` is not a number")).with_hint("type it in digits")
        })?;
        Ok(number.to_string() == question.answer.text)
    }

    fn notes(&self) -> Vec<String> {
        let count = self.settings.items.len();
        let unused = if self.settings.range_is_unused {
            "; they decide the range, so `range` is not used"
        } else {
            ""
        };
        (count > 0).then(|| format!("Read {count} items{unused}.")).into_iter().collect()
    }

    fn warnings(&self) -> Vec<String> {
        let doubtful = &self.settings.doubtful_items;
        let warning = |first| {
            let others =
                if doubtful.len() > 1 { ", as are the other lines with a comma" } else { "" };
            format!(
                "`{first}` is read as one item{others}; for two, give each a line, and for one, put it in quotes"
            )
        };
        doubtful.first().map(warning).into_iter().collect()
    }

    fn has_own_grid(&self) -> bool {
        self.settings.grid.is_some()
    }

    fn card_size(&self) -> &'static str {
        if self.settings.windows { "jumbo" } else { "poker" }
    }

    fn pictures(&self) -> Vec<ItemPicture> {
        self.settings.items.iter().filter_map(|item| item.picture.clone()).collect()
    }
}

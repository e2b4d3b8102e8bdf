//! The audience's card and the performer's, and the wording that the cheat sheet shares with them.

use super::Calculator;
use super::code::Code;
use super::rule::{Reading, Yes};
use super::settings::Settings;
use crate::core::content::markup::{bold, name};
use crate::core::content::{Block, Mark, Mini, Panel, Table};
use crate::prose::series;

/// A round played with this very deck.
pub struct Example {
    pub choice: String,
    pub said: Vec<Yes>,
    pub reading: Reading,
}

impl Calculator {
    /// The first choice from a little past the middle that shows the whole rule at work.
    pub fn example(&self) -> Example {
        let range = &self.settings.range;
        let start = range.start() + (range.end() - range.start() + 1) * 58 / 100;
        let interest = |&number: &i64| {
            let spelt = self.settings.code.spell(number - self.offset);
            let marked =
                spelt.iter().any(|(_, mark)| matches!(mark, Mark::Subtract | Mark::Digit(2..)));
            std::cmp::Reverse((marked, spelt.len().min(3)))
        };
        let number = (start..=*range.end())
            .chain(*range.start()..start)
            .take(40)
            .min_by_key(interest)
            .unwrap_or(start);
        let lie = if self.settings.lies { 1 } else { self.deck.cards.len() };
        let said = self.with_lie(self.truthful(number), lie);
        let reading = self.apply_rule(&said).expect("content is made only for a proved deck");
        Example { choice: name(self.settings.name(number)), said, reading }
    }

    /// "a number from 1 to 63".
    pub fn invitation(&self) -> String {
        let Settings { range, items, .. } = &self.settings;
        if items.is_empty() {
            format!("{} from {} to {}", self.settings.a_noun(), range.start(), range.end())
        } else {
            format!("any {} on these cards", self.settings.noun())
        }
    }

    pub fn has_marks(&self) -> bool {
        matches!(self.settings.code, Code::Colors(_) | Code::BalancedTernary)
    }

    /// Where the performer finds a card's key.
    pub fn key_place(&self) -> &'static str {
        if self.deck.cards[0].key_mark.is_some() {
            "tiny bottom-left number"
        } else {
            "top-left number"
        }
    }

    /// What the spectator must tell besides yes or no.
    pub fn mark_question(&self) -> &'static str {
        match self.settings.code {
            Code::Colors(_) => "which shape it has",
            _ => "whether it has a ring",
        }
    }

    pub fn rule_in_words(&self) -> Vec<String> {
        let place = bold(self.key_place());
        let start = if self.offset == 0 {
            "Add".into()
        } else {
            format!("Start from {}, and add", bold(self.offset))
        };
        let mut rule = match self.settings.code {
            _ if self.settings.windows => vec![
                format!(
                    "Lay each card on the base card: {} at the top for yes, turned round for no.",
                    bold(self.setup.wording.line("yes", "Yes"))
                ),
                format!("One number shows. It is the sum of each yes card's {place}."),
            ],
            _ if self.settings.lies => vec![
                format!(
                    "Pair off the {} on the yes cards. Any left over are the badges of the lie.",
                    bold("badges")
                ),
                "Move that card, if any, to the other pile.".into(),
                format!("{start} the {place} of each yes card with two or more badges."),
            ],
            Code::Colors(base) => {
                let times = (1..base as u8)
                    .map(|digit| format!("{}\u{a0}×{digit}", Mark::Digit(digit).sign()));
                vec![format!(
                    "Multiply the {place} of each yes card by the shape round their choice: {}. Add them up.",
                    series(times, "or")
                )]
            }
            Code::BalancedTernary => vec![format!(
                "Add the {place} of each yes card, but {} it where they see a ring.",
                bold("subtract")
            )],
            _ => vec![format!(
                "Add the {place} of every card that shows their {}.",
                self.settings.noun()
            )],
        };
        if *self.settings.range.start() == 0 {
            rule.last_mut().expect("every code has a rule").push_str(" No card means 0.");
        }
        rule
    }

    pub fn instructions(&self) -> Panel {
        let noun = self.settings.noun();
        let answer = match () {
            () if self.settings.lies => {
                format!("Say which cards show your {noun}. You may lie about one of them.")
            }
            () if self.has_marks() => {
                format!("Say which cards show your {noun}, and on each {}.", self.mark_question())
            }
            () => format!("Look at each card, and say whether your {noun} is on it."),
        };
        let steps = [
            format!("Think of {}. Keep it secret.", self.invitation()),
            answer,
            "Concentrate. Your mind is about to be read.".into(),
        ];
        self.setup.wording.instructions(&steps, "Take your time, and look carefully")
    }

    /// Each item by its number.
    pub fn item_table(&self) -> Block {
        let items = self.settings.items.iter().zip(1..);
        let rows = items.map(|(item, number): (_, u32)| vec![number.to_string(), name(&item.name)]);
        Block::Table(Table {
            head: Vec::new(),
            rows: rows.collect(),
            to_fill_in: false,
            has_names: true,
        })
    }

    /// Each card's letter, badges and key.
    pub fn badge_rows(&self) -> impl Iterator<Item = Vec<String>> {
        self.deck.cards.iter().map(|card| {
            vec![card.name.clone(), card.badges.clone(), format!("+{}", self.key(card))]
        })
    }

    pub fn cheat_card(&self) -> Panel {
        let mut figures = Vec::new();
        if self.settings.lies {
            figures.push(Block::table(&[], self.badge_rows()));
        }
        if !self.settings.items.is_empty() {
            figures.push(self.item_table());
        }
        if figures.is_empty() && !self.settings.windows {
            let keys =
                self.deck.cards.iter().map(|card| (Mini::counter(&card.name), String::new()));
            figures.extend((self.deck.cards.len() <= 10).then(|| Block::row(keys)));
            figures.push(Block::Display(self.sum(&self.example().reading)));
        }
        let footer = format!(
            "The {} gives their {}",
            if self.settings.windows { "window" } else { "total" },
            self.settings.noun()
        );
        self.setup.wording.cheat_card(&self.rule_in_words(), figures, &footer)
    }
}

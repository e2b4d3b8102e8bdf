//! A calculator's cards, and the cards that go with them.

use super::calculator_rule::Teacher;
use super::calculator_sheet;
use super::frames::{Composer, Crib, Frames, Script};
use crate::core::calculator::{Calculator, Entry, KeyMark, KeyPlace, Mark, WindowBase};
use crate::document::{
    Block, Content, GridCard, GridCards, Handout, Label, Panel, Slip, Surround, Windows,
};
use crate::perform::calculator::{
    badge_places, card_name, equation, item, mark_sign, question_on_cards, words_for,
};
use crate::words::{Rich, Words, say};
use std::sync::Arc;

/// The crib shows the keys of so many cards at most.
const MOST_KEYS_SHOWN: usize = 10;

pub struct CalculatorComposer<'a> {
    calculator: &'a Arc<Calculator>,
    frames: &'a Frames<'a>,
    words: Words,
}

impl Composer for CalculatorComposer<'_> {
    fn cards(&self) -> Content {
        Content::Grids(self.grids())
    }

    fn instructions(&self) -> Panel {
        let words = &self.words;
        let steps = vec![
            say!(words, "calculator-think"),
            say!(words, "calculator-answer"),
            say!(words, "calculator-concentrate"),
        ];
        self.frames.instructions(steps, say!(words, "calculator-instructions-footer"))
    }

    fn cribs(&self) -> Vec<Panel> {
        let teacher = self.teacher();
        let mut crib = Crib {
            rule: teacher.rule(),
            figures: teacher.legend().into_iter().chain(teacher.badge_table()).collect(),
            tables: teacher.index_table().into_iter().collect(),
            ..self.frames.sole_crib(Rich::default())
        };
        let Calculator { crib: rows, example, settings, .. } = &**self.calculator;
        if crib.figures.is_empty() && crib.tables.is_empty() && !settings.has_windows {
            crib.figures.extend((rows.len() <= MOST_KEYS_SHOWN).then(|| teacher.keys()));
            crib.figures.push(Block::Display(equation(self.calculator, &example.reading)));
        }
        vec![self.frames.performers_crib(crib)]
    }

    fn slip(&self) -> Option<Slip> {
        let teacher = self.teacher();
        let tables = [teacher.legend(), teacher.badge_table(), teacher.index_table()];
        let secret = Crib {
            rule: teacher.rule(),
            figures: tables.into_iter().flatten().collect(),
            ..self.frames.sole_crib(Rich::default())
        };
        Some(Slip {
            grids: self.grids(),
            invitation: Rich::join(self.script().invitation, "\n"),
            fold_note: say!(self.words, "slip-fold"),
            secret: self.frames.performers_crib(secret),
        })
    }

    fn script(&self) -> Script {
        let words = &self.words;
        let usual = || vec![say!(words, "calculator-think"), say!(words, "calculator-answer")];
        Script {
            briefing: Vec::new(),
            invitation: words.given.instructions.clone().unwrap_or_else(usual),
        }
    }

    fn cheat_sheets(&self) -> Vec<Handout> {
        vec![
            calculator_sheet::teaching(self.calculator, &self.words, self.grids())
                .into_handout(self.frames),
        ]
    }
}

impl<'a> CalculatorComposer<'a> {
    pub fn new(calculator: &'a Arc<Calculator>, frames: &'a Frames<'a>) -> Self {
        Self { calculator, frames, words: words_for(calculator, frames.words) }
    }

    fn grids(&self) -> GridCards {
        let Calculator { deck, settings, .. } = &**self.calculator;
        let proved = self.calculator.clone();
        GridCards {
            title: self.frames.title.clone(),
            question: question_on_cards(self.calculator, &self.words),
            labels: deck.entries.iter().map(|&entry| self.label(entry)).collect(),
            are_names: settings.is_named,
            cards: (0..deck.cards.len()).map(|card| self.card(card)).collect(),
            order: Arc::new(move |copy, card| proved.deck.printed(copy, card)),
            fullest: deck.fullest(),
            lettered_copies: settings
                .shuffle
                .map(|shuffle| shuffle.copies)
                .filter(|&copies| copies > 1),
            windows: deck.base.as_ref().map(|base| self.windows(base)),
        }
    }

    fn teacher(&self) -> Teacher<'_> {
        Teacher { calculator: self.calculator, words: &self.words }
    }

    /// A name has its mark before it; a number is set inside its mark.
    fn label(&self, Entry { number, mark }: Entry) -> Label {
        let Some(item) = item(self.calculator, &self.words, number) else {
            let shapes =
                [Surround::Circle, Surround::Square, Surround::Diamond, Surround::Triangle];
            let surround = match mark {
                Mark::Plain => None,
                Mark::Subtract => Some(Surround::Ring),
                Mark::Digit(digit) => Some(shapes[usize::from(digit) - 1]),
            };
            return Label { text: Rich::number(number), picture: None, surround, suit: None };
        };
        let name = item.card.map_or(item.name.clone(), |card| self.words.notation.rank(card.rank));
        Label {
            suit: item.card.map(|card| card.suit),
            text: Rich::join(mark_sign(mark).into_iter().chain([name]), "\u{a0}"),
            picture: item.picture.as_ref().map(|(path, _)| path.clone()),
            surround: None,
        }
    }

    fn card(&self, place: usize) -> GridCard {
        let card = &self.calculator.deck.cards[place];
        let name = card_name(self.calculator, place);
        let (key_mark, ornament) = match card.key_mark {
            KeyMark::Corner => (None, None),
            KeyMark::Foot(key) => (Some(Rich::number(key)), None),
            KeyMark::Hidden(ornament) => (None, Some(ornament)),
        };
        let is_in_back = self.calculator.settings.key_place == KeyPlace::Back;
        GridCard {
            key_mark,
            ornament: ornament.filter(|_| !is_in_back),
            back_ornament: ornament.filter(|_| is_in_back),
            letter: self.calculator.settings.allows_a_lie.then(|| Rich::plain(&name)),
            badges: badge_places(self.calculator, card.badges),
            holes: card.holes.clone(),
            name,
        }
    }

    fn windows(&self, base: &WindowBase) -> Windows {
        let given = &self.words.given;
        Windows {
            rows: base.rows,
            columns: base.columns,
            base: base.cells.clone(),
            yes: self.teacher().yes(),
            no: self.teacher().no(),
            base_label: match (&given.base_card, &given.yes) {
                (Some(own), _) => own.clone(),
                // A deck in other words gets none of ours.
                (None, Some(_)) => Rich::default(),
                (None, None) => say!(self.words, "window-base"),
            },
        }
    }
}

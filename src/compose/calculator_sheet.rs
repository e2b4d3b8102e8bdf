//! The page to learn a calculator from, and the rule and the tables that its crib shares.

use super::frames::Frames;
use crate::core::calculator::{Calculator, Code, KeyMark, Mark, WindowBase};
use crate::core::ornament::Ornament;
use crate::document::{Block, Handout, Mini, MiniFace, Table};
use crate::perform::calculator::{
    addition, badges, card_name, choice, equation, mark_sign, ornament,
};
use crate::words::{Rich, Words, say};
use itertools::Itertools;

/// Of more cards than this, the example shows only those that are said yes to.
const MOST_EXAMPLE_CARDS: usize = 12;
/// Of more keys than this, the reason names only the first few.
const MOST_KEYS_NAMED: usize = 10;
const FIRST_KEYS: usize = 6;

pub struct Teacher<'a> {
    pub calculator: &'a Calculator,
    pub words: &'a Words,
}

impl Teacher<'_> {
    pub fn yes(&self) -> Rich {
        self.words.given.yes.clone().unwrap_or_else(|| say!(self.words, "window-yes"))
    }

    pub fn rule(&self) -> Vec<Rich> {
        let words = self.words;
        let settings = &self.calculator.settings;
        let (mut steps, mut adding) = match settings.code {
            _ if settings.has_windows => (
                vec![say!(words, "windows-rule-lay", yes = self.yes())],
                say!(words, "windows-rule-sum"),
            ),
            _ if settings.allows_a_lie => (
                vec![say!(words, "liar-rule-pair"), say!(words, "liar-rule-move")],
                say!(words, "liar-rule-add"),
            ),
            Code::Colors(base) => {
                (Vec::new(), say!(words, "shapes-rule", shapes = self.shapes(base)))
            }
            Code::BalancedTernary => (Vec::new(), say!(words, "rings-rule")),
            Code::Base(_) | Code::Fibonacci => (Vec::new(), say!(words, "calculator-rule")),
        };
        if *settings.range.start() == 0 {
            adding = adding + " " + say!(words, "calculator-rule-zero");
        }
        steps.push(adding);
        self.how_to_read_the_key().into_iter().chain(steps).collect()
    }

    fn how_to_read_the_key(&self) -> Option<Rich> {
        let legend = &self.calculator.deck.legend;
        match legend.len() {
            0 => None,
            1..=Ornament::PLACES => {
                let keys = self.words.one_of(legend.iter().map(|&(_, key)| Rich::number(key)));
                Some(say!(self.words, "hidden-key-star", keys = keys))
            }
            _ => Some(say!(self.words, "hidden-key-table")),
        }
    }

    /// Each ornament, with what it adds. The rule itself says so of a few, and a liar's badges have their own table.
    pub fn legend(&self) -> Option<Block> {
        let Calculator { deck, settings, .. } = self.calculator;
        let rows = deck
            .legend
            .iter()
            .map(|&(mark, key)| vec![ornament(mark), Rich::plain("+") + Rich::number(key)]);
        (deck.legend.len() > Ornament::PLACES && !settings.allows_a_lie).then(|| Block::table(rows))
    }

    fn hidden_key(&self, card: usize) -> Option<Rich> {
        match self.calculator.deck.cards[card].key_mark {
            KeyMark::Hidden(mark) => Some(ornament(mark)),
            KeyMark::Corner | KeyMark::Foot(_) => None,
        }
    }

    /// "● ×1 or ■ ×2".
    fn shapes(&self, base: i64) -> Rich {
        let shape = |mark: Mark| Some(mark_sign(mark)? + "\u{a0}×" + Rich::number(mark.factor()));
        self.words.one_of((1..base as u8).map(Mark::Digit).filter_map(shape))
    }

    pub fn keys(&self) -> Block {
        let keys = self.calculator.crib.iter().map(|row| Mini::counter(Rich::number(row.adds)));
        Block::row(keys.map(|key| (key, Rich::default())))
    }

    /// For a liar: each card's letter, badges and key.
    pub fn badge_table(&self) -> Option<Block> {
        let rows = self.calculator.crib.iter().enumerate().map(|(card, row)| {
            let name = Rich::plain(card_name(self.calculator, card));
            let adds = Rich::plain("+") + Rich::number(row.adds);
            [name, badges(row.badges)]
                .into_iter()
                .chain(self.hidden_key(card))
                .chain([adds])
                .collect()
        });
        self.calculator.settings.allows_a_lie.then(|| Block::table(rows))
    }

    /// For names: each by its total.
    pub fn index_table(&self) -> Option<Block> {
        let index = &self.calculator.index;
        let rows = index.iter().map(|row| {
            vec![Rich::number(row.total), choice(self.calculator, self.words, row.total)]
        });
        (!index.is_empty()).then(|| Block::Table(Table { has_names: true, ..Table::of(rows) }))
    }

    pub fn cheat_sheet(&self, frames: &Frames) -> Handout {
        let words = self.words;
        let Calculator { deck, example, .. } = self.calculator;
        let set_up = say!(words, "calculator-set-up", count = deck.cards.len());
        let secret = [Block::Heading(say!(words, "heading-secret"))]
            .into_iter()
            .chain(Block::rule(self.rule()))
            .chain(self.legend());
        let mut blocks = vec![
            frames.effect_and_set_up(say!(words, "calculator-effect"), set_up),
            Block::group(secret.collect()),
            Block::Columns(vec![self.think_of_one(), self.pick_one()]),
            Block::Heading(say!(
                words,
                "calculator-example",
                choice = choice(self.calculator, words, example.number)
            )),
        ];
        blocks.extend(match &deck.base {
            Some(base) => self.worked_stack(base),
            None => self.worked_sum(),
        });
        blocks.extend(self.lookup());
        blocks.extend(Block::section(say!(words, "heading-why"), self.reason()));
        frames.handout(say!(words, "calculator-subtitle"), blocks, self.credit())
    }

    fn think_of_one(&self) -> Vec<Block> {
        let words = self.words;
        let steps = vec![
            say!(words, "calculator-ask-think"),
            say!(words, "calculator-show"),
            say!(
                words,
                "calculator-finale",
                choice = choice(self.calculator, words, self.calculator.example.number)
            ),
        ];
        vec![Block::Heading(say!(words, "calculator-perform")), Block::Steps(steps)]
    }

    fn pick_one(&self) -> Vec<Block> {
        let words = self.words;
        let steps = vec![
            say!(words, "calculator-pick"),
            say!(words, "calculator-pick-others"),
            say!(words, "calculator-pick-end"),
        ];
        vec![Block::Heading(say!(words, "calculator-or-pick")), Block::Steps(steps)]
    }

    /// A card's corner, and what was said of it.
    fn worked_card(&self, card: usize) -> Option<(Mini, Rich)> {
        let Calculator { deck, example, settings, .. } = self.calculator;
        let yes = example.said.iter().find(|yes| yes.card == card);
        let mut label = match yes {
            Some(yes) => {
                let parts =
                    [say!(self.words, "example-yes")].into_iter().chain(mark_sign(yes.mark));
                Rich::join(parts, " ").strong()
            }
            None if deck.cards.len() > MOST_EXAMPLE_CARDS => return None,
            None => say!(self.words, "example-no"),
        };
        let mut text = Rich::plain(card_name(self.calculator, card));
        if settings.allows_a_lie {
            text = text + " " + badges(deck.cards[card].badges);
        } else if let Some(mark) = self.hidden_key(card) {
            label = label + " (" + text + ")";
            text = mark;
        }
        let at_bottom =
            matches!(deck.cards[card].key_mark, KeyMark::Foot(_)) && !settings.allows_a_lie;
        Some((Mini::new(MiniFace::Corner { text, chosen: yes.is_some(), at_bottom }), label))
    }

    fn worked_sum(&self) -> Vec<Block> {
        let Calculator { deck, example, settings, .. } = self.calculator;
        let reading = &example.reading;
        let mut blocks =
            vec![Block::row((0..deck.cards.len()).filter_map(|card| self.worked_card(card)))];
        if let Some(lie) = reading.lie {
            blocks.push(Block::Caption(say!(
                self.words,
                "liar-example",
                badges = badges(reading.left_over),
                card = Rich::plain(card_name(self.calculator, lie)),
                joins = reading.truth.iter().any(|yes| yes.card == lie),
            )));
        }
        let mut result = equation(self.calculator, reading);
        if settings.is_named {
            result = result + "  →  " + choice(self.calculator, self.words, example.number);
        }
        blocks.push(Block::Display(result));
        blocks
    }

    /// Each card's windows as it is laid, and what they leave open together.
    fn worked_stack(&self, base: &WindowBase) -> Vec<Block> {
        let Calculator { deck, example, .. } = self.calculator;
        let field = |open| Mini::new(MiniFace::Field { columns: base.columns, open });
        let mut cards = Vec::new();
        let mut through_all = vec![true; base.cells.len()];
        for card in 0..deck.cards.len() {
            let is_upright = example.said.iter().any(|yes| yes.card == card);
            let open = deck.openings(base, card, is_upright);
            through_all.iter_mut().zip(&open).for_each(|(all, open)| *all &= open);
            cards.push((
                field(open),
                say!(self.words, "windows-example-card", upright = is_upright),
            ));
        }
        let result = say!(
            self.words,
            "windows-example-all",
            choice = choice(self.calculator, self.words, example.number)
        );
        cards.push((field(through_all), result));
        vec![Block::row(cards), Block::Caption(say!(self.words, "windows-example"))]
    }

    fn lookup(&self) -> Vec<Block> {
        let words = self.words;
        let sums = &self.calculator.sums;
        let mut blocks = Vec::new();
        if let Some(table) = self.badge_table() {
            blocks.extend([Block::Heading(say!(words, "liar-table")), table]);
        }
        if let Some(table) = self.index_table() {
            blocks.extend([Block::Heading(say!(words, "calculator-index")), table]);
        }
        if !sums.is_empty() {
            let rows = sums.iter().map(|row| {
                vec![Rich::number(row.number), addition(self.calculator, &row.terms, "")]
            });
            blocks.extend([Block::Heading(say!(words, "calculator-sums")), Block::table(rows)]);
        }
        if blocks.is_empty() {
            blocks.extend([Block::Heading(say!(words, "calculator-keys")), self.keys()]);
        }
        blocks
    }

    fn reason(&self) -> Rich {
        let words = self.words;
        let keys = self.calculator.crib.iter().filter(|row| row.adds > 0);
        let mut keys = keys.map(|row| Rich::number(row.adds)).collect_vec();
        let keys = match keys.len() > MOST_KEYS_NAMED {
            true => {
                say!(words, "list-and-so-on", first = Rich::join(keys.drain(..FIRST_KEYS), ", "))
            }
            false => words.all_of(keys),
        };
        let code = match self.calculator.settings.code {
            Code::Base(2) => say!(words, "binary-why", keys = keys),
            Code::Base(base) => say!(words, "base-why", keys = keys, base = base),
            Code::Colors(base) => {
                say!(words, "shapes-why", keys = keys, base = base, count = base - 1)
            }
            Code::Fibonacci => say!(words, "fibonacci-why", keys = keys),
            Code::BalancedTernary => say!(words, "rings-why", keys = keys),
        };
        code + " " + say!(words, "calculator-why")
    }

    fn credit(&self) -> Rich {
        let settings = &self.calculator.settings;
        match settings.code {
            _ if settings.allows_a_lie => say!(self.words, "liar-credit"),
            Code::Fibonacci => say!(self.words, "fibonacci-credit"),
            Code::Base(_) | Code::Colors(_) | Code::BalancedTernary => {
                say!(self.words, "calculator-credit")
            }
        }
    }
}

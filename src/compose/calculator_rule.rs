//! A calculator's rule and tables, which its crib and its sheet share.

use crate::core::calculator::{Calculator, Code, KeyMark, Mark};

use crate::document::{Block, Mini, Table};
use crate::perform::calculator::{badges, card_name, choice, mark_sign, ornament};
use crate::words::{Rich, Words, say};

#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    pub calculator: &'a Calculator,
    pub words: &'a Words,
}

impl Teacher<'_> {
    pub fn yes(&self) -> Rich {
        self.words.given.yes.clone().unwrap_or_else(|| say!(self.words, "window-yes"))
    }

    pub fn no(&self) -> Rich {
        self.words.given.no.clone().unwrap_or_else(|| say!(self.words, "window-no"))
    }

    pub fn rule(&self) -> Vec<Rich> {
        let words = self.words;
        let settings = &self.calculator.settings;
        let (mut steps, mut adding) = match settings.code {
            _ if settings.has_windows => (
                vec![say!(words, "windows-rule-lay", yes = self.yes(), no = self.no())],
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
        steps.extend(self.how_to_read_the_key());
        steps.push(adding);
        steps
    }

    fn how_to_read_the_key(&self) -> Option<Rich> {
        let legend = &self.calculator.deck.legend;
        (!legend.is_empty()).then(|| say!(self.words, "hidden-key-rule"))
    }

    /// Each ornament, with what it adds. A liar's badges have their own table.
    pub fn legend(&self) -> Option<Block> {
        let Calculator { deck, settings, .. } = self.calculator;
        let rows = deck
            .legend
            .iter()
            .map(|&(mark, key)| vec![ornament(mark), Rich::plain("+") + Rich::number(key)]);
        (!deck.legend.is_empty() && !settings.allows_a_lie).then(|| Block::table(rows))
    }

    pub fn hidden_key(&self, card: usize) -> Option<Rich> {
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
}

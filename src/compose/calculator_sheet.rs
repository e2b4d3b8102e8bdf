//! The pages to learn a calculator from.

use super::calculator_pictures::Illustrator;
use super::calculator_rule::Teacher;
use super::sheet::{Teaching, named_slowly, number_named_slowly};
use crate::core::calculator::{Calculator, Code};
use crate::core::card::Face;
use crate::document::{Block, GridCards};
use crate::perform::calculator::{choice, item, question_on_cards};
use crate::words::{Rich, Words, say};
use itertools::Itertools;

/// Of more keys than this, the reason names only the first few.
const MOST_KEYS_NAMED: usize = 10;
const FIRST_KEYS: usize = 6;

/// `words` must know the calculator, and `grids` are its cards.
pub fn teaching(calculator: &Calculator, words: &Words, grids: GridCards) -> Teaching {
    let words = &words.knowing([("premise", premise(calculator, words).into())]);
    let writer = SheetWriter { calculator, words };
    let pictures = Illustrator { calculator, words };
    let index = Teacher { calculator, words }.index_table();
    Teaching {
        promise: say!(words, "calculator-promise"),
        facts: say!(words, "calculator-facts"),
        emblem: pictures.emblem(),
        scenes: pictures.scenes(),
        secret: say!(words, "calculator-secret"),
        preparation: writer.preparation(pictures.worked_example()),
        beats: writer.beats(),
        lookup: index.map_or(Vec::new(), |table| {
            vec![Block::Heading(say!(words, "calculator-index")), table]
        }),
        if_wrong: say!(words, "calculator-wrong"),
        again: say!(words, "calculator-again"),
        reason: writer.reason(),
        credit: writer.credit(),
        grids: Some(grids),
    }
}

/// The story that the performer tells.
fn premise(calculator: &Calculator, words: &Words) -> &'static str {
    let settings = &calculator.settings;
    match settings.code {
        _ if settings.has_windows => "machine",
        _ if settings.allows_a_lie => "detective",
        _ if words.given.items.first().is_some_and(|item| item.card.is_some()) => "invisible",
        _ if settings.is_named => "eyes",
        Code::Base(2) => "voice",
        Code::Base(_) | Code::Colors(_) => "warmth",
        Code::Fibonacci => "garden",
        Code::BalancedTernary => "scales",
    }
}

struct SheetWriter<'a> {
    calculator: &'a Calculator,
    words: &'a Words,
}

impl SheetWriter<'_> {
    fn preparation(&self, example: Vec<Block>) -> Vec<Block> {
        let Self { calculator, words } = *self;
        let teacher = Teacher { calculator, words };
        let set_up =
            Block::section(say!(words, "heading-set-up"), say!(words, "calculator-set-up"));
        let mut reading = vec![Block::Heading(say!(words, "calculator-reading"))];
        reading.extend(Block::rule(teacher.rule()));
        reading.extend(teacher.legend());
        reading.extend(teacher.badge_table());
        if calculator.settings.has_windows {
            [vec![Block::Columns(vec![set_up, reading])], example].concat()
        } else {
            vec![Block::Columns(vec![[set_up, reading].concat(), example])]
        }
    }

    fn beats(&self) -> Vec<(Rich, Rich)> {
        let Self { calculator, words } = *self;
        // The user's own instructions know best what is to be thought of.
        let own_invitation = words.given.instructions.as_ref().and_then(|steps| steps.first());
        let invitation = own_invitation.cloned().unwrap_or_else(|| say!(words, "calculator-think"));
        let question = question_on_cards(calculator, words).on_one_line();
        vec![
            (
                say!(words, "calculator-do-open"),
                say!(words, "calculator-say-open", invitation = invitation),
            ),
            (
                say!(words, "calculator-do-show"),
                say!(words, "calculator-say-show", question = question),
            ),
            (say!(words, "calculator-do-sort"), say!(words, "calculator-say-sort")),
            (say!(words, "calculator-do-pause"), say!(words, "calculator-say-pause")),
            (
                say!(words, "calculator-do-name"),
                say!(words, "calculator-say-name", slowly = self.named_slowly()),
            ),
        ]
    }

    fn named_slowly(&self) -> Rich {
        let Self { calculator, words } = *self;
        let number = calculator.example.number;
        match item(calculator, words, number).map(|item| item.card) {
            Some(Some(card)) => named_slowly(words, Face::Playing(card)),
            Some(None) => {
                say!(words, "item-named-slowly", choice = choice(calculator, words, number))
            }
            None => number_named_slowly(words, number),
        }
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

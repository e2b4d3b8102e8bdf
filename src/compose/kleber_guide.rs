//! The words and tables of Kleber's method.

use super::guide::Guide;
use crate::core::cheney::{Cheney, Kleber, Row};
use crate::document::{Block, Table};
use crate::perform::cheney::card;
use crate::perform::{Role, order_letters};
use crate::words::{Rich, Words, say};
use itertools::Itertools;

pub struct KleberTeacher<'a> {
    pub cheney: &'a Cheney,
    pub kleber: &'a Kleber,
    pub words: &'a Words,
}

impl KleberTeacher<'_> {
    pub fn guide(&self, role: Role) -> Guide {
        let words = self.words;
        let unseen = self.cheney.pack.size() + 1 - self.kleber.hand_size;
        let empty = Guide {
            terms: Vec::new(),
            steps: Vec::new(),
            tables: Vec::new(),
            has_working: false,
            crib_rule: Vec::new(),
            crib_figures: Vec::new(),
            crib_tables: Vec::new(),
            reason: say!(words, "kleber-why", unseen = unseen, orders = self.kleber.orders.len()),
            credit: say!(words, "kleber-credit"),
        };
        if self.kleber.listed.is_empty() {
            self.by_rule(role, empty)
        } else {
            self.by_list(role, empty)
        }
    }

    /// A small pack needs no rule.
    fn by_list(&self, role: Role, empty: Guide) -> Guide {
        let words = self.words;
        let (heading, steps, crib_rule) = match role {
            Role::Performer => (
                say!(words, "kleber-rows"),
                vec![say!(words, "kleber-read-row"), say!(words, "kleber-name-listed")],
                say!(words, "kleber-find-row"),
            ),
            Role::Assistant => (
                say!(words, "kleber-hands"),
                vec![say!(words, "kleber-read-hand"), say!(words, "kleber-lay-listed")],
                say!(words, "kleber-find-hand"),
            ),
        };
        Guide {
            steps,
            tables: vec![Block::Heading(heading), self.every_hand(role)],
            crib_rule: vec![crib_rule],
            crib_figures: vec![self.every_hand(role)],
            ..empty
        }
    }

    fn by_rule(&self, role: Role, empty: Guide) -> Guide {
        let words = self.words;
        let (steps, crib_rule) = match role {
            Role::Performer => (
                vec![
                    say!(words, "kleber-find-remainder", count = self.kleber.hand_size - 1),
                    say!(words, "kleber-find-start"),
                    say!(words, "kleber-step-over"),
                ],
                vec![say!(words, "kleber-crib-start"), say!(words, "kleber-crib-step-over")],
            ),
            Role::Assistant => (
                vec![
                    say!(words, "kleber-find-remainder", count = self.kleber.hand_size),
                    say!(words, "kleber-pass-over"),
                    say!(words, "kleber-find-order"),
                    say!(words, "kleber-lay-order"),
                ],
                vec![say!(words, "kleber-crib-hide"), say!(words, "kleber-crib-lay")],
            ),
        };
        Guide {
            terms: Block::section(say!(words, "kleber-letters"), say!(words, "kleber-letters-are")),
            steps,
            tables: vec![
                Block::Heading(say!(words, "kleber-grid")),
                self.grid(role),
                Block::Caption(say!(words, "kleber-grid-caption")),
            ],
            has_working: true,
            crib_rule,
            crib_figures: vec![self.brief_grid(role)],
            ..empty
        }
    }

    /// Those that a pack of this size can need.
    fn grid_rows(&self) -> impl Iterator<Item = (&Row, &Vec<usize>)> {
        let unseen = self.cheney.pack.size() + 1 - self.kleber.hand_size;
        let rows = self.kleber.orders.iter().zip(&self.kleber.grid);
        rows.take(unseen.div_ceil(self.kleber.hand_size))
    }

    /// The remainders fall from left to right, so that the numbers rise. Only the performer has a use for them.
    fn grid(&self, role: Role) -> Block {
        let cells = |(order, numbers): (&Row, &Vec<usize>)| {
            [order_letters(order)]
                .into_iter()
                .chain(numbers.iter().rev().map(Rich::plain))
                .collect()
        };
        let remainders = (0..self.kleber.hand_size).rev().map(Rich::plain);
        let head = [say!(self.words, "kleber-grid-head")].into_iter().chain(remainders);
        let head = head.filter(|_| role == Role::Performer).collect();
        Block::Table(Table { head, ..Table::of(self.grid_rows().map(cells)) })
    }

    fn brief_grid(&self, role: Role) -> Block {
        let cells = |(order, numbers): (&Row, &Vec<usize>)| {
            let (highest, lowest) = (numbers[0], numbers[numbers.len() - 1]);
            match role {
                Role::Performer => vec![order_letters(order), Rich::plain(highest)],
                Role::Assistant => {
                    vec![Rich::plain(format!("{lowest}–{highest}")), order_letters(order)]
                }
            }
        };
        Block::table(self.grid_rows().map(cells))
    }

    /// From a row to the hidden card, or from a hand to its row. Commas keep 1 and 2 from reading as twelve.
    fn every_hand(&self, role: Role) -> Block {
        let Self { cheney, words, kleber } = *self;
        let list = |cards: &[u8]| Rich::join(cards.iter().map(|&it| card(cheney, words, it)), ", ");
        let entries = kleber.listed.iter().map(|(hand, play)| {
            let row = play.row.visible().collect_vec();
            match role {
                Role::Performer => (row, vec![play.hidden]),
                Role::Assistant => (hand.clone(), row),
            }
        });
        Block::table(
            entries.sorted().map(|(from, to)| vec![list(&from), Rich::plain("→ ") + list(&to)]),
        )
    }
}

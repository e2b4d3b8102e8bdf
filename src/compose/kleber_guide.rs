//! The words and tables of Kleber's method.

use super::guide::Guide;
use crate::core::cheney::{Cheney, Kleber};
use crate::document::{Block, Hand, Mini};
use crate::perform::cheney::{card, hand, minis, row};
use crate::perform::{Role, order_letters};
use crate::prose::letters;
use crate::words::{Rich, Words, say};
use itertools::Itertools;

/// Up to this size of hand, the orders are few enough to picture.
const MOST_PICTURED: usize = 4;
/// Up to this size of hand, the crib lists every hand in place of the rule.
const MOST_LISTED_ON_CRIB: usize = 3;

pub struct KleberTeacher<'a> {
    pub cheney: &'a Cheney,
    pub kleber: &'a Kleber,
    pub words: &'a Words,
}

impl KleberTeacher<'_> {
    pub fn guide(&self, role: Role) -> Guide {
        let words = self.words;
        let size = self.kleber.hand_size;
        let orders = if size <= MOST_PICTURED { self.order_pictures() } else { self.order_table() };
        let mut figures = vec![Block::Heading(say!(words, "kleber-orders")), orders];
        let mut crib_rule = self.crib_rule(role);
        let mut crib_figure = self.order_table();
        if !self.kleber.listed.is_empty() {
            let (heading, rule) = match role {
                Role::Performer => (say!(words, "kleber-rows"), say!(words, "kleber-find-row")),
                Role::Assistant => (say!(words, "kleber-hands"), say!(words, "kleber-find-hand")),
            };
            figures.extend([Block::Heading(heading), self.every_hand(role)]);
            if size <= MOST_LISTED_ON_CRIB {
                crib_rule = vec![rule];
                crib_figure = self.every_hand(role);
            }
        }
        let unseen = self.cheney.pack.size() + 1 - size;
        Guide {
            steps: self.steps(role),
            figures,
            crib_rule,
            crib_figures: vec![crib_figure],
            reason: say!(words, "kleber-why", unseen = unseen, orders = self.kleber.orders.len()),
            credit: say!(words, "kleber-credit"),
        }
    }

    fn steps(&self, role: Role) -> Vec<Rich> {
        let words = self.words;
        match role {
            Role::Performer => vec![
                say!(words, "kleber-find-order"),
                say!(words, "kleber-find-shortfall", most = self.kleber.hand_size - 1),
                say!(words, "kleber-step-over"),
                say!(words, "kleber-name"),
            ],
            Role::Assistant => vec![
                say!(words, "kleber-find-remainder"),
                say!(words, "kleber-pass-over"),
                say!(words, "kleber-work-out-order"),
                say!(words, "kleber-lay-order"),
            ],
        }
    }

    fn crib_rule(&self, role: Role) -> Vec<Rich> {
        let words = self.words;
        match role {
            Role::Performer => {
                vec![say!(words, "kleber-crib-start"), say!(words, "kleber-crib-step-over")]
            }
            Role::Assistant => {
                vec![say!(words, "kleber-crib-hide"), say!(words, "kleber-crib-lay")]
            }
        }
    }

    fn order_table(&self) -> Block {
        let orders = self.kleber.orders.iter().enumerate();
        Block::table(orders.map(|(number, order)| vec![Rich::plain(number), order_letters(order)]))
    }

    fn order_pictures(&self) -> Block {
        let picture = |(number, order)| Hand {
            cards: minis(order, |rank| Mini::text(Rich::plain(letters(rank.into())))),
            label: Rich::plain(number).strong(),
        };
        Block::Hands(self.kleber.orders.iter().enumerate().map(picture).collect())
    }

    /// From a row to the hidden card, or from a hand to its row.
    fn every_hand(&self, role: Role) -> Block {
        let Self { cheney, words, kleber } = *self;
        let arrow = || Rich::plain("→ ");
        match role {
            Role::Performer => {
                let plays =
                    kleber.listed.iter().map(|(_, play)| play).sorted_by_key(|play| &play.row);
                Block::table(plays.map(|play| {
                    vec![row(cheney, words, &play.row), arrow() + card(cheney, words, play.hidden)]
                }))
            }
            Role::Assistant => Block::table(kleber.listed.iter().map(|(dealt, play)| {
                vec![hand(cheney, words, dealt), arrow() + row(cheney, words, &play.row)]
            })),
        }
    }
}

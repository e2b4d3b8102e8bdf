//! The words and tables of Kleber's method.

use super::Method;
use super::kleber::{FACTORIAL, Kleber};
use super::pages::Guide;
use super::row::Row;
use crate::core::Role;
use crate::core::content::markup::bold;
use crate::core::content::{Block, Hand, Mini};
use crate::prose::letters;
use itertools::Itertools;

/// Up to this many hands, every one is listed.
const LISTED_HANDS: u64 = 56;

fn lettered<const N: usize>(order: u16) -> Row {
    Kleber::<N>::arrange(std::array::from_fn(|place| place as u8), order)
}

/// An order in letters, with A for the lowest card: "BAC".
pub fn pattern<const N: usize>(order: u16) -> String {
    lettered::<N>(order).visible().map(|card| letters(card.into())).collect()
}

fn orders<const N: usize>(as_pictures: bool) -> Block {
    let orders = 0..FACTORIAL[N - 1];
    if !as_pictures {
        return Block::table(&[], orders.map(|order| vec![order.to_string(), pattern::<N>(order)]));
    }
    let picture = |order| Hand {
        cards: lettered::<N>(order).minis(|card| Mini::text(letters(card.into()))),
        label: bold(order),
    };
    Block::Hands(orders.map(picture).collect())
}

/// From a hand to its row, or from a row to the hidden card.
fn every_hand<const N: usize>(method: &Kleber<N>, role: Role) -> Option<Block> {
    let pack = method.pack();
    let hands = (crate::core::card::binomial(pack.len(), N) <= LISTED_HANDS)
        .then(|| (0..pack.len() as u8).combinations(N))?;
    let line = |hand: Vec<u8>| {
        let (row, hidden) = method.encode(&hand);
        match role {
            Role::Performer => vec![pack.printed_row(row), format!("→ {}", pack.typed(hidden))],
            Role::Assistant => {
                vec![pack.printed_hand(&hand), format!("→ {}", pack.printed_row(row))]
            }
        }
    };
    Some(Block::table(&[], hands.map(line).sorted()))
}

pub fn guide<const N: usize>(method: &Kleber<N>, role: Role) -> Guide {
    let less_one = format!("Work with each printed number {}.", bold("less 1"));
    let (steps, card_rule, lookup_rule, lookup_heading) = match role {
        Role::Performer => (
            vec![
                format!("Call the lowest card A, the next B, and so on. Find the row’s {} below.", bold("order number")),
                format!("{less_one} Add them up, and see how far short that is of a multiple of {N} (from 0 to {}).", N - 1),
                format!("Start from {N} times the order number, plus that shortfall. Go through the cards from the lowest, still less 1 each: whenever one is no more than your number so far, add 1."),
                "Add 1 more, to get back to a printed number. Name it.".into(),
            ],
            vec![
                format!("Take 1 from each card. Start from {N} × order, plus what their sum lacks of a multiple of {N}."),
                "From the lowest up, add 1 for each card (less 1) that is no more than your number. Then add 1.".into(),
            ],
            "Find the row. Name the card.",
            "Or look it up: from the row to the hidden card",
        ),
        Role::Assistant => (
            vec![
                format!("{less_one} Add them up, divide by {N}, and keep the {}.", bold("remainder")),
                "Pass over that many cards, from the lowest, and hide the next.".into(),
                format!("Subtract the remainder from the hidden card (less 1). Divide by {N}, and drop any fraction. That is the {}.", bold("order number")),
                "Call the lowest card that is left A, the next B, and so on. Find the order number below, and lay the cards from the left as its letters say.".into(),
            ],
            vec![
                format!("Take 1 from each card. Their sum ÷ {N} leaves r. Pass the r lowest, and hide the next."),
                format!("The order is (hidden − r) ÷ {N}, rounded down. Lay its letters; A is the lowest card."),
            ],
            "Find the hand. Show these.",
            "Or look it up: from the hand to the row",
        ),
    };
    let mut figures = vec![Block::heading("The orders"), orders::<N>(N < 5)];
    let lookup = every_hand(method, role);
    figures.extend(lookup.iter().flat_map(|table| [Block::heading(lookup_heading), table.clone()]));
    let (card_rule, card_figure) = match lookup.filter(|_| N <= 3) {
        Some(table) => (vec![lookup_rule.into()], table),
        None => (card_rule, orders::<N>(false)),
    };
    let (left, orders) = (method.pack().len() + 1 - N, FACTORIAL[N - 1]);
    Guide {
        steps,
        figures,
        card_rule,
        card_figures: vec![card_figure],
        reason: format!(
            "Of the {left} cards not shown, the choice of what to hide leaves the performer only every {} one. The row has {} to tell those apart.",
            ["second", "third", "fourth", "fifth"][N - 2],
            crate::prose::counted(orders.into(), "order")
        ),
        credit: if N <= 3 {
            "Puzzle: Eric Osman. Method: Elwyn Berlekamp, by way of Michael Kleber"
        } else {
            "After Fitch Cheney. Method: Elwyn Berlekamp, by way of Michael Kleber"
        },
    }
}

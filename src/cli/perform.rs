//! `reveal` and `encode`.

use super::args::TrickArgs;
use super::failure::Outcome;
use super::open::open_trick;
use std::io::{self, Write};
use trickpress::{Answer, Clue};

pub fn reveal(deck: &TrickArgs, words: &[String], cards: Option<usize>, explain: bool) -> Outcome {
    let clue = Clue { cards, ..Clue::new(&words.join(" ")) };
    print(&open_trick(deck)?.reveal(&clue)?, explain)
}

pub fn encode(deck: &TrickArgs, cards: &[String], explain: bool) -> Outcome {
    print(&open_trick(deck)?.encode(&Clue::new(&cards.join(" ")))?, explain)
}

fn print(answer: &Answer, explain: bool) -> Outcome {
    let working = answer.working.iter().filter(|_| explain);
    let mut out = io::stdout();
    Ok([&answer.text]
        .into_iter()
        .chain(&answer.note)
        .chain(working)
        .try_for_each(|line| writeln!(out, "{line}"))?)
}

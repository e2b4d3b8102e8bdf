//! A bracelet or a set at the table.

use super::exchange::{Answer, Clue, Question, Replies, Turns};
use crate::core::card::{Face, in_pack_order};
use crate::core::counting::are_same_items;
use crate::core::totals::{TotalRow, Totals};
use crate::error::{Error, Result};
use crate::input::whole_number;
use crate::prose::{counted, series};
use crate::words::{Notation, Rich, Words, say};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

pub fn addition(totals: &Totals, notation: &Notation, cards: &[Face]) -> Rich {
    notation.addition(cards, |face| totals.worth(face))
}

fn cards_of(row: &TotalRow, words: &Words) -> Rich {
    words.notation.faces(row.cards.iter().copied())
}

fn answer(totals: &Totals, words: &Words, row: &TotalRow) -> Answer {
    let working = addition(totals, &words.notation, &row.cards).making(row.total);
    let mut answer = Answer::new(&cards_of(row, words), &[working]);
    answer.telling.cards = row.cards.clone();
    answer
}

pub fn reveal(totals: &Totals, words: &Words, clue: &Clue) -> Result<Answer> {
    let typed = clue.words.join(" ");
    let total = whole_number(&typed).ok_or_else(|| {
        Error::new(format!("`{typed}` is not a total"))
            .with_hint("give the one number that the spectators tell you")
    })?;
    let take = &totals.settings.take;
    if let Some(count) = clue.cards.filter(|count| !take.contains(count)) {
        return Err(Error::new(format!("nobody takes {} in this trick", counted(count, "card")))
            .with_hint(format!("they take {}", series(take, "or"))));
    }
    match totals.look_up(total, clue.cards)[..] {
        [row] => Ok(answer(totals, words, row)),
        [] => Err(impossible(totals, words, total, clue.cards)),
        ref several => {
            let way = |row: &&TotalRow| {
                format!("--cards {} for {}", row.cards.len(), cards_of(row, words).typed())
            };
            Err(Error::new(format!("{total} depends on how many cards were taken"))
                .with_hint(format!("ask, and add {}", series(several.iter().map(way), "or"))))
        }
    }
}

fn impossible(totals: &Totals, words: &Words, total: i64, count: Option<usize>) -> Error {
    let rows =
        || totals.table.iter().filter(|row| count.is_none_or(|count| row.cards.len() == count));
    let below = rows().rfind(|row| i64::from(row.total) < total);
    let above = rows().find(|row| i64::from(row.total) > total);
    let describe = |row: &TotalRow| format!("{} ({})", row.total, cards_of(row, words).typed());
    let nearest = series(below.into_iter().chain(above).map(describe), "and");
    Error::new(format!("a total of {total} is impossible with these cards"))
        .with_hint(format!("ask them to add again; the nearest possible: {nearest}"))
        .in_a_form("add them up again")
}

fn parse_face(totals: &Totals, words: &Words, typed: &str) -> Result<Face> {
    if !totals.settings.is_numbered() {
        return words.notation.parse_card(typed).map(Face::Playing);
    }
    let number = whole_number(typed).and_then(|number| number.try_into().ok());
    number.map(Face::Numbered).ok_or_else(|| {
        Error::new(format!("`{typed}` is not a number")).with_hint("type the cards' numbers")
    })
}

pub fn question<'a>(totals: &'a Totals, words: &'a Words, random: &mut Pcg64Mcg) -> Question<'a> {
    let row = totals.table.choose(random).expect("there is always a choice");
    let total = Rich::number(row.total);
    let judge = Box::new(move |reply: &str| {
        let typed = words.notation.card_words(&Clue::new(reply).words);
        let named = typed.iter().map(|word| parse_face(totals, words, word));
        Ok(are_same_items(&named.collect::<Result<Vec<Face>>>()?, &row.cards))
    });
    Question {
        task: say!(words, "totals-task"),
        given: match totals.told_count(row.cards.len()) {
            Some(count) => say!(words, "totals-given", total = total, count = count),
            None => total,
        },
        shown: Vec::new(),
        task_on_screen: None,
        given_in_words: None,
        solution: cards_of(row, words),
        answer: answer(totals, words, row),
        replies: Replies::Cards {
            from: in_pack_order(totals.cards.clone()),
            most: totals.settings.take.iter().copied().max().unwrap_or(1),
            turns: Turns::None,
        },
        judge,
    }
}

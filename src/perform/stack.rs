//! A stack at the table.

use super::exchange::{Answer, Clue, Question, Replies, StackDrill, Turns};
use crate::core::card::{Card, Face, SuitColor, in_pack_order};
use crate::core::counting::round_from;
use crate::core::stack::{NamedStack, Position, Stack, colors_of};
use crate::document::Mini;
use crate::error::{Error, Result};
use crate::input::whole_number;
use crate::words::{LetterSet, Rich, Words, say};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

/// How to find the next card without the table, where that is what is wanted and there is a way.
pub fn mnemonic(stack: &Stack, words: &Words) -> Option<Rich> {
    match stack.named.filter(|_| stack.take.is_none())? {
        NamedStack::SiStebbins => Some(say!(words, "si-stebbins-rule")),
        NamedStack::EightKings => Some(say!(words, "eight-kings-rule")),
        NamedStack::DeBruijn | NamedStack::Mnemonica | NamedStack::Aronson => None,
    }
}

/// The clue is colours, a position, or the card that was glimpsed.
pub fn reveal(stack: &Stack, words: &Words, clue: &Clue) -> Result<Answer> {
    let colors = words.notation.parse_colors(&clue.words);
    let typed = clue.words.join(" ");
    // A deck's letters for the colours may look like a number or a card.
    let is_all_colors = colors.as_ref().is_some_and(|colors| Some(colors.len()) == stack.take);
    match (whole_number(&typed), words.notation.parse_card(&typed), colors) {
        (Some(number), ..) if !is_all_colors => at_position(stack, words, number),
        (_, Ok(card), _) if !is_all_colors => after_glimpse(stack, words, card),
        (_, _, Some(colors)) => after_colors(stack, words, &colors),
        (_, card, None) => after_glimpse(stack, words, card?),
    }
}

fn at_position(stack: &Stack, words: &Words, number: i64) -> Result<Answer> {
    let card = usize::try_from(number).ok().and_then(|number| stack.at_position(number));
    let card = words.notation.card(card.ok_or_else(|| {
        Error::new(format!("{number} is not in this stack"))
            .with_hint(format!("its positions run from 1 to {}", stack.cards.len()))
    })?);
    let working = say!(words, "stack-position-is", number = number, card = card.clone());
    Ok(Answer::new(&card, &[working]))
}

fn after_glimpse(stack: &Stack, words: &Words, glimpsed: Card) -> Result<Answer> {
    let notation = &words.notation;
    let count = stack.cards.len();
    let row = stack.row_of(glimpsed).ok_or_else(|| {
        Error::new(format!("{} is not in this stack", notation.card(glimpsed).typed()))
            .with_hint(format!("it has only {count} cards; look at the card again"))
    })?;
    let mut working = vec![say!(
        words,
        "stack-next-is",
        card = notation.card(glimpsed),
        number = row.position.number,
        next_number = row.position.number % count + 1,
        next = notation.card(row.next),
    )];
    working.extend(mnemonic(stack, words));
    Ok(Answer::new(&notation.card(row.next), &working))
}

fn after_colors(stack: &Stack, words: &Words, colors: &[SuitColor]) -> Result<Answer> {
    let Some(take) = stack.take else {
        return Err(Error::new("this stack is not read from colours")
            .with_hint("give the card that you glimpsed, such as 8D"));
    };
    if colors.len() != take {
        let [black, red] = [0, 1].map(|color| words.notation.letter(LetterSet::Colors, color));
        let message = format!("this stack is read from {take} colours, not {}", colors.len());
        let hint = format!("give {black} for black or {red} for red, for each spectator in order");
        return Err(Error::new(message).with_hint(hint));
    }
    let row = stack.rows_with(colors).next().ok_or_else(|| {
        Error::new("no cut of this stack has those colours")
            .with_hint("ask again, in the order in which the cards were taken")
    })?;
    let first = stack.row_of(row.cards[0]).expect("each card has its row").position.number;
    let working = say!(words, "stack-colors-are", number = first);
    Ok(Answer::new(&words.notation.cards(&row.cards), &[working]))
}

/// The question that a performance would put.
pub fn question<'a>(
    stack: &Stack,
    words: &'a Words,
    random: &mut Pcg64Mcg,
) -> Result<Question<'a>> {
    after_a_cut(stack, stack.take, words, random)
}

pub fn drill<'a>(
    stack: &Stack,
    drill: StackDrill,
    words: &'a Words,
    random: &mut Pcg64Mcg,
) -> Result<Question<'a>> {
    if drill == StackDrill::Next {
        return after_a_cut(stack, None, words, random);
    }
    let notation = &words.notation;
    let Position { number, card } = stack.set_up[random.random_range(0..stack.set_up.len())];
    let (place, name) = (Rich::plain(number), notation.card(card));
    let working = [say!(words, "stack-position-is", number = number, card = name.clone())];
    let naming = Question {
        task: say!(words, "stack-task-card"),
        given: place.clone(),
        shown: Vec::new(),
        task_on_screen: None,
        given_in_words: None,
        answer: Answer::new(&name, &working),
        solution: name.clone(),
        replies: any_of(stack, 1),
        judge: Box::new(move |reply| Ok(notation.parse_card(reply)? == card)),
    };
    let no_number = || Error::new("that is not a position").with_hint("give a number, such as 17");
    Ok(match drill {
        StackDrill::Position => Question {
            task: say!(words, "stack-task-position"),
            given: name,
            shown: vec![Mini::of(Face::Playing(card), notation)],
            answer: Answer::new(&place, &working),
            solution: place,
            replies: Replies::Number,
            judge: Box::new(move |reply| {
                Ok(whole_number(reply).ok_or_else(no_number)? == number as i64)
            }),
            ..naming
        },
        StackDrill::Card | StackDrill::Next => naming,
    })
}

fn any_of(stack: &Stack, most: usize) -> Replies {
    let from = in_pack_order(stack.cards.iter().copied().map(Face::Playing).collect());
    Replies::Cards { from, most, turns: Turns::None }
}

/// With no `take`, the bottom card is glimpsed.
fn after_a_cut<'a>(
    stack: &Stack,
    take: Option<usize>,
    words: &'a Words,
    random: &mut Pcg64Mcg,
) -> Result<Question<'a>> {
    let notation = &words.notation;
    let cut = random.random_range(0..stack.cards.len());
    let taken = match take {
        Some(take) => round_from(&stack.cards, cut, take),
        None => round_from(&stack.cards, cut + 1, 1),
    };
    let colors = colors_of(&taken);
    let solution = notation.cards(&taken);
    let replies = any_of(stack, taken.len());
    let judge = Box::new(move |reply: &str| {
        let typed = notation.card_words(&Clue::new(reply).words);
        let named = typed.iter().map(|word| notation.parse_card(word));
        Ok(named.collect::<Result<Vec<Card>>>()? == taken)
    });
    let glimpsed = stack.cards[cut];
    Ok(match take {
        Some(_) => Question {
            task: say!(words, "stack-task-colors"),
            given: notation.colors(&colors),
            shown: Vec::new(),
            task_on_screen: None,
            given_in_words: Some(Rich::join(
                colors
                    .iter()
                    .map(|&color| say!(words, "stage-color", red = color == SuitColor::Red)),
                ", ",
            )),
            answer: after_colors(stack, words, &colors)?,
            solution,
            replies,
            judge,
        },
        None => Question {
            task: say!(words, "stack-task-glimpse"),
            given: notation.card(glimpsed),
            shown: vec![Mini::of(Face::Playing(glimpsed), notation)],
            task_on_screen: None,
            given_in_words: None,
            answer: after_glimpse(stack, words, glimpsed)?,
            solution,
            replies,
            judge,
        },
    })
}

//! A calculator at the table, and the names of its cards, marks and choices.

use super::exchange::{Answer, Clue, Question, Replies, Turns};
use crate::core::calculator::{
    Badges, Calculator, Code, KeyMark, KeyPlace, Mark, Reading, Term, Yes,
};
use crate::core::card::{Face, in_pack_order};
use crate::core::counting::first_repeat;
use crate::core::ornament::{Ornament, OrnamentShape};
use crate::error::{Error, Result};
use crate::input::likeness::{folded, without_accents};
use crate::input::whole_number;
use crate::prose::{letters, series};
use crate::words::{NamedItem, Rich, SpanKind, Words, say};
use itertools::Itertools;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

const PACK: usize = 52;
const BADGES: [char; 5] = ['★', '✿', '♥', '❖', '☘'];

/// Words that know what every message about this calculator may ask.
pub fn words_for(calculator: &Calculator, words: &Words) -> Words {
    let settings = &calculator.settings;
    let items = &words.given.items;
    let is_one_letter = |item: &NamedItem| item.name.to_string().chars().count() == 1;
    let kind = if words.given.noun.is_some() {
        "own"
    } else if items.is_empty() {
        "number"
    } else if items[0].card.is_some() {
        "card"
    } else if items.iter().all(|item| item.picture.is_some()) {
        "picture"
    } else if items.iter().all(is_one_letter) {
        "letter"
    } else {
        "word"
    };
    let variant = match settings.code {
        _ if settings.has_windows => "windows",
        _ if settings.allows_a_lie => "liar",
        Code::Colors(_) => "shapes",
        Code::BalancedTernary => "rings",
        Code::Base(_) | Code::Fibonacci => "plain",
    };
    let key_mark = match calculator.deck.cards[0].key_mark {
        KeyMark::Corner => "corner",
        KeyMark::Foot(_) => "foot",
        KeyMark::Hidden(_) => "hidden",
    };
    words.knowing([
        ("kind", kind.into()),
        ("own", words.given.noun.clone().unwrap_or_default().into()),
        ("variant", variant.into()),
        ("named", settings.is_named.into()),
        ("whole_pack", (items.iter().filter(|item| item.card.is_some()).count() == PACK).into()),
        ("low", (*settings.range.start()).into()),
        ("high", (*settings.range.end()).into()),
        ("offset", calculator.deck.offset.into()),
        ("key_mark", key_mark.into()),
        ("in_back", (settings.key_place == KeyPlace::Back).into()),
    ])
}

pub fn item<'a>(calculator: &Calculator, words: &'a Words, total: i64) -> Option<&'a NamedItem> {
    words.given.items.get(usize::try_from(calculator.item_at(total)? - 1).ok()?)
}

fn name_of(item: &NamedItem, words: &Words) -> Rich {
    match item.card {
        Some(card) => words.notation.card(card),
        None => item.name.clone().on_one_line().of_kind(SpanKind::Name),
    }
}

/// How a choice is named in a line of text.
pub fn choice(calculator: &Calculator, words: &Words, total: i64) -> Rich {
    item(calculator, words, total).map_or(Rich::number(total), |item| name_of(item, words))
}

/// One row of dots with its shape, as it runs outwards to the right.
pub fn ornament(Ornament { shape, place }: Ornament) -> Rich {
    let sign = match shape {
        OrnamentShape::Star => '✦',
        OrnamentShape::Ring => '○',
        OrnamentShape::Flower => '✿',
        OrnamentShape::Cross => '✚',
    };
    Rich::plain((0..Ornament::PLACES).map(|at| if at == place { sign } else { '·' }).join("\u{a0}"))
}

/// A card is called by its key or, since check cards have none, by a letter.
pub fn card_name(calculator: &Calculator, card: usize) -> String {
    if calculator.settings.allows_a_lie {
        letters(card)
    } else {
        calculator.crib[card].adds.to_string()
    }
}

pub fn badges(badges: Badges) -> Rich {
    let signs = BADGES.iter().enumerate().filter(|&(badge, _)| badges.has(badge));
    Rich::plain(signs.map(|(_, sign)| sign).collect::<String>())
}

/// A place for each kind of badge in the deck, with the signs of these.
pub fn badge_places(calculator: &Calculator, badges: Badges) -> Vec<Option<Rich>> {
    let is_used = |&kind: &usize| calculator.crib.iter().any(|row| row.badges.has(kind));
    let kinds = (0..BADGES.len()).filter(is_used);
    kinds.map(|kind| badges.has(kind).then(|| Rich::plain(BADGES[kind]))).collect()
}

/// A mark as a character; none for a plain one.
pub fn mark_sign(mark: Mark) -> Option<Rich> {
    match mark {
        Mark::Plain => None,
        Mark::Subtract => Some(Rich::plain('○')),
        Mark::Digit(digit) => Some(Rich::plain(['●', '■', '◆', '▲'][usize::from(digit) - 1])),
    }
}

/// "1 + 4 + 32", with `space` round each sign.
pub fn addition(calculator: &Calculator, terms: &[Term], space: &str) -> Rich {
    let mut terms = terms.to_vec();
    if calculator.settings.code == Code::BalancedTernary {
        // From the largest down, the running total is never negative.
        terms.reverse();
    }
    let write = |term: &Term| match term.mark {
        Mark::Digit(digit @ 2..) => (false, Rich::plain(format!("{digit}×{}", term.key))),
        mark => (mark == Mark::Subtract, Rich::number(term.key)),
    };
    if terms.is_empty() { Rich::number(0) } else { Rich::sum(terms.iter().map(write), space) }
}

/// "1 + 4 + 32 = 37".
pub fn equation(calculator: &Calculator, reading: &Reading) -> Rich {
    let addition = addition(calculator, &reading.terms, " ");
    addition.making(reading.total)
}

/// The line at the foot of each card.
pub fn question_on_cards(calculator: &Calculator, words: &Words) -> Rich {
    let usual = || say!(words_for(calculator, words), "calculator-question");
    words.given.question.clone().unwrap_or_else(usual)
}

/// How a clue says yes to a card; the reverse of [`split_mark`].
pub fn clue_word(calculator: &Calculator, card: usize, mark: Mark) -> String {
    let name = card_name(calculator, card);
    match mark {
        Mark::Plain => name,
        Mark::Subtract => format!("-{name}"),
        Mark::Digit(digit) => format!("{name}x{digit}"),
    }
}

/// The cards as the performer sees them: "1, 4, 32".
fn describe(calculator: &Calculator, words: &Words, said: &[Yes]) -> Rich {
    let seen = |yes: &Yes| {
        let name = Rich::plain(card_name(calculator, yes.card));
        let parts =
            [name, badges(calculator.crib[yes.card].badges)].into_iter().chain(mark_sign(yes.mark));
        Rich::join(parts.filter(|part| !part.is_empty()), "\u{a0}")
    };
    if said.is_empty() {
        say!(words, "calculator-no-cards")
    } else {
        Rich::join(said.iter().map(seen), ", ")
    }
}

pub fn reveal(calculator: &Calculator, words: &Words, clue: &Clue) -> Result<Answer> {
    let words = &words_for(calculator, words);
    answer(calculator, words, &parse_clue(calculator, words, clue)?)
}

fn answer(calculator: &Calculator, words: &Words, said: &[Yes]) -> Result<Answer> {
    let reading =
        calculator.read_possible(said).ok_or_else(|| impossible(calculator, words, said))?;
    let chosen = choice(calculator, words, reading.total);
    let mut working = vec![equation(calculator, &reading)];
    if calculator.settings.is_named {
        working.push(say!(
            words,
            "calculator-item-is",
            total = reading.total,
            choice = chosen.clone()
        ));
    }
    let told = |working: &[Rich]| {
        let mut answer = Answer::new(&chosen, working);
        let picture = item(calculator, words, reading.total).and_then(|item| item.picture.as_ref());
        answer.telling.picture = picture.map(|(path, _)| path.clone());
        answer
    };
    if !calculator.settings.allows_a_lie {
        return Ok(told(&working));
    }
    let (finding, note) = match reading.lie.map(|card| Rich::plain(card_name(calculator, card))) {
        Some(card) => (
            say!(
                words,
                "calculator-lie-is",
                badges = badges(reading.left_over),
                card = card.clone()
            ),
            say!(words, "calculator-note-lie", card = card),
        ),
        None => (say!(words, "calculator-no-lie"), say!(words, "calculator-note-no-lie")),
    };
    working.insert(0, finding);
    let mut answer = told(&working).with_note(&note);
    answer.telling.aside = Some(match reading.lie {
        Some(card) => say!(words, "stage-lie", card = Rich::plain(card_name(calculator, card))),
        None => say!(words, "stage-no-lie"),
    });
    Ok(answer)
}

fn impossible(calculator: &Calculator, words: &Words, said: &[Yes]) -> Error {
    let cause = match calculator.settings.allows_a_lie {
        true => "they lied more than once, or misread a card",
        false => "a card was misread",
    };
    let cards = match said {
        [] => "none of the cards".into(),
        _ => format!("just the cards {}", describe(calculator, words, said)),
    };
    Error::new(format!("no {} in this deck is on {cards}", say!(words, "noun")))
        .with_hint(format!("{cause}; go through the cards again"))
}

fn parse_clue(calculator: &Calculator, words: &Words, clue: &Clue) -> Result<Vec<Yes>> {
    let no_cards = say!(words, "calculator-no-cards").to_string().to_lowercase();
    let mut said = Vec::new();
    for word in clue.words.iter().flat_map(|word| word.split('+')) {
        if ["", "none", &no_cards].contains(&&*word.to_lowercase()) {
            continue;
        }
        if calculator.settings.allows_a_lie {
            // Letters may be run together.
            for letter in word.chars() {
                said.push(parse_yes(calculator, &letter.to_string())?);
            }
        } else {
            said.push(parse_yes(calculator, word)?);
        }
    }
    if let Some((_, again)) = first_repeat(said.iter().map(|yes| yes.card)) {
        let name = card_name(calculator, said[again].card);
        return Err(Error::new(format!("card {name} is given twice"))
            .with_hint("give each chosen card once"));
    }
    said.sort_by_key(|yes| yes.card);
    Ok(said)
}

fn parse_yes(calculator: &Calculator, word: &str) -> Result<Yes> {
    let code = calculator.settings.code;
    let names = || (0..calculator.crib.len()).map(|card| card_name(calculator, card));
    let yes = split_mark(code, word).and_then(|(name, mark)| {
        Some(Yes { card: names().position(|known| known.eq_ignore_ascii_case(name))?, mark })
    });
    yes.ok_or_else(|| {
        let form = match code {
            Code::Colors(base) => {
                format!(", each with its digit from 1 to {}, as in 1x2", base - 1)
            }
            Code::BalancedTernary => ", with - before a key to subtract".into(),
            Code::Base(_) | Code::Fibonacci => String::new(),
        };
        Error::new(format!("`{word}` is not a card of this deck"))
            .with_hint(format!("the cards are {}{form}", series(names(), "and")))
    })
}

/// A card's name, and the mark that is typed with it.
fn split_mark(code: Code, word: &str) -> Option<(&str, Mark)> {
    match code {
        Code::Colors(base) => {
            let (name, digit) = word.split_once(['x', 'X', '×', '*']).unwrap_or((word, "1"));
            let digit =
                digit.parse().ok().filter(|&digit| (1..base).contains(&i64::from(digit)))?;
            Some((name, Mark::Digit(digit)))
        }
        Code::BalancedTernary => Some(match word.strip_prefix(['-', '−', '–']) {
            Some(name) => (name, Mark::Subtract),
            None => (word, Mark::Plain),
        }),
        Code::Base(_) | Code::Fibonacci => Some((word, Mark::Plain)),
    }
}

/// The item, from 1, that is typed. Accents may be left off, if only one item is then meant.
fn parse_item(words: &Words, typed: &str) -> Result<i64> {
    let notation = &words.notation;
    let as_card = notation.parse_card(&notation.card_words(&Clue::new(typed).words).join(" "));
    let only_match = |spelling: fn(&str) -> String| {
        let wanted = spelling(typed);
        let is_meant = |item: &NamedItem| match item.card {
            Some(card) => as_card.as_ref().is_ok_and(|&meant| meant == card),
            None => spelling(&item.name.to_string()) == wanted,
        };
        words.given.items.iter().positions(is_meant).exactly_one().ok()
    };
    let place = only_match(folded).or_else(|| only_match(without_accents)).ok_or_else(|| {
        Error::new(format!("`{typed}` is not on these cards")).with_hint("spell it as they do")
    })?;
    Ok(place as i64 + 1)
}

fn replies(words: &Words) -> Replies {
    let items = &words.given.items;
    let cards = items.iter().filter_map(|item| item.card.map(Face::Playing)).collect_vec();
    if items.is_empty() {
        Replies::Number
    } else if cards.is_empty() {
        Replies::Item
    } else {
        Replies::Cards { from: in_pack_order(cards), most: 1, turns: Turns::None }
    }
}

pub fn question(
    calculator: &Calculator,
    words: &Words,
    random: &mut Pcg64Mcg,
) -> Result<Question<'static>> {
    let words = &words_for(calculator, words);
    let cards = calculator.deck.cards.len();
    let range = &calculator.settings.range;
    let number = calculator.settings.choices()
        [(random.random_range(range.clone()) - range.start()) as usize];
    // One more than there are cards, for the spectator who tells the truth.
    let lie = calculator.settings.allows_a_lie.then(|| random.random_range(0..=cards));
    let said = calculator.deck.answers(number, lie.filter(|&card| card < cards));
    let is_named = calculator.settings.is_named;
    let wanted_item = calculator.item_at(number);
    let judges_words = words.clone();
    let judge = Box::new(move |reply: &str| match whole_number(reply) {
        _ if is_named => Ok(Some(parse_item(&judges_words, reply)?) == wanted_item),
        Some(typed) => Ok(typed == number),
        None => {
            Err(Error::new(format!("`{reply}` is not a number")).with_hint("type it in digits"))
        }
    });
    Ok(Question {
        task: say!(words, "calculator-task"),
        given: describe(calculator, words, &said),
        shown: Vec::new(),
        task_on_screen: None,
        given_in_words: None,
        solution: choice(calculator, words, number),
        answer: answer(calculator, words, &said)?,
        replies: replies(words),
        judge,
    })
}

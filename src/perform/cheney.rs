//! Cheney's trick at the table.

pub use super::cheney_working::{card, row};

use super::cheney_working::{explain_decoding, explain_encoding};
use super::exchange::{Answer, Clue, Question, Replies, Role, Turns};
use crate::core::card::{Face, in_pack_order};
use crate::core::cheney::{self, Cheney, Placed, Play, Row};
use crate::core::counting::first_repeat;
use crate::document::{Mini, MiniFace};
use crate::error::{Error, Result};
use crate::input::whole_number;
use crate::prose::counted;
use crate::words::{Rich, Words, say};
use itertools::Itertools;
use rand_pcg::Pcg64Mcg;

pub fn hand(cheney: &Cheney, words: &Words, hand: &[u8]) -> Rich {
    words.notation.faces(hand.iter().map(|&number| cheney.pack.face(number)))
}

pub fn mini(cheney: &Cheney, words: &Words, card: u8) -> Mini {
    Mini::of(cheney.pack.face(card), &words.notation)
}

/// A row's picture, with `face` drawing the cards that are face up.
pub fn minis(row: &Row, face: impl Fn(u8) -> Mini) -> Vec<Mini> {
    let mini = |placed: &Placed| {
        let mini = if placed.is_up { face(placed.card) } else { Mini::new(MiniFace::Back) };
        Mini { sideways: placed.is_sideways, ..mini }
    };
    row.0.iter().map(mini).collect()
}

pub fn reveal(cheney: &Cheney, words: &Words, clue: &Clue) -> Result<Answer> {
    let table = CardTable { cheney, words };
    table.performers_answer(&table.parse_row(clue)?)
}

pub fn encode(cheney: &Cheney, words: &Words, hand: &Clue) -> Result<Answer> {
    let table = CardTable { cheney, words };
    Ok(table.assistants_answer(&table.parse_hand(hand)?))
}

/// What the assistant does with a hand that is typed.
pub fn play(cheney: &Cheney, words: &Words, hand: &Clue) -> Result<Play> {
    Ok(cheney.method.encode(&CardTable { cheney, words }.parse_hand(hand)?))
}

pub fn question<'a>(
    cheney: &'a Cheney,
    words: &'a Words,
    role: Role,
    random: &mut Pcg64Mcg,
) -> Result<Question<'a>> {
    let table = CardTable { cheney, words };
    let dealt = cheney::deal(cheney.pack.size(), cheney.method.hand_size(), random);
    let sorted = dealt.iter().copied().sorted().collect_vec();
    let Play { row: laid, hidden } = cheney.method.encode(&sorted);
    let (turns, turning) = match &cheney.method {
        cheney::Method::Rings(rings) if rings.kind == cheney::RingKind::ThreeCard => {
            (Turns::DownAndSideways, "sideways")
        }
        cheney::Method::Rings(rings) if rings.kind == cheney::RingKind::FourCard => {
            (Turns::Down, "down")
        }
        _ => (Turns::None, "none"),
    };
    Ok(match role {
        Role::Performer => Question {
            task: say!(words, "cheney-task-performer", turns = turning),
            task_on_screen: Some(say!(words, "cheney-task-performer", turns = "none")),
            given_in_words: None,
            given: row(cheney, words, &laid),
            shown: minis(&laid, |number| mini(cheney, words, number)),
            solution: card(cheney, words, hidden),
            answer: table.performers_answer(&laid)?,
            replies: Replies::Cards {
                from: in_pack_order(cheney.pack.0.clone()),
                most: 1,
                turns: Turns::None,
            },
            judge: Box::new(move |reply| {
                Ok(table.parse_card(&table.reply(reply).words.join(" "))? == hidden)
            }),
        },
        Role::Assistant => Question {
            task: say!(words, "cheney-task-assistant", turns = turning),
            task_on_screen: Some(say!(words, "cheney-task-assistant", turns = "none")),
            given_in_words: None,
            given: hand(cheney, words, &dealt),
            shown: dealt.iter().map(|&number| mini(cheney, words, number)).collect(),
            solution: row(cheney, words, &laid),
            answer: table.assistants_answer(&sorted),
            replies: Replies::Cards {
                from: dealt.iter().map(|&number| cheney.pack.face(number)).collect(),
                most: laid.0.len(),
                turns,
            },
            // Any row will do from which the performer names a card of the hand.
            judge: Box::new(move |reply| {
                let laid = table.parse_row(&table.reply(reply))?;
                let Ok(named) = table.read_row(&laid) else { return Ok(false) };
                Ok(laid.visible().chain([named]).all(|number| sorted.contains(&number)))
            }),
        },
    })
}

#[derive(Clone, Copy)]
struct CardTable<'a> {
    cheney: &'a Cheney,
    words: &'a Words,
}

impl CardTable<'_> {
    fn typed(self, number: u8) -> String {
        card(self.cheney, self.words, number).typed()
    }

    fn reply(self, typed: &str) -> Clue {
        Clue { words: self.words.notation.card_words(&Clue::new(typed).words), cards: None }
    }

    fn read_row(self, laid: &Row) -> Result<u8> {
        let size = self.cheney.pack.size();
        let fault = match self.cheney.method.decode(laid) {
            None => "is not a signal in this trick".into(),
            Some(named) if usize::from(named) >= size => {
                format!("stands for {}, which is outside the deck of {size}", named + 1)
            }
            Some(named) if laid.visible().contains(&named) => {
                format!("stands for {}, which is already shown", self.typed(named))
            }
            Some(named) => return Ok(named),
        };
        Err(Error::new(format!("{} {fault}", row(self.cheney, self.words, laid).typed()))
            .with_hint("the cards are out of order, or the assistant slipped; read them again from the left"))
    }

    fn performers_answer(self, laid: &Row) -> Result<Answer> {
        let Self { cheney, words } = self;
        let named = card(cheney, words, self.read_row(laid)?);
        Ok(Answer::new(&named, &explain_decoding(cheney, words, laid)))
    }

    fn assistants_answer(self, hand: &[u8]) -> Answer {
        let Self { cheney, words } = self;
        let play = cheney.method.encode(hand);
        Answer::new(&row(cheney, words, &play.row), &explain_encoding(cheney, words, hand))
            .with_note(&say!(words, "cheney-note-hidden", card = card(cheney, words, play.hidden)))
    }

    fn parse_card(self, word: &str) -> Result<u8> {
        let pack = &self.cheney.pack;
        let face = match pack.is_numbered() {
            true => {
                whole_number(word).and_then(|number| number.try_into().ok()).map(Face::Numbered)
            }
            false => Some(Face::Playing(self.words.notation.parse_card(word)?)),
        };
        face.and_then(|face| pack.number_of(face)).ok_or_else(|| {
            Error::new(format!("`{word}` is not a card of this deck"))
                .with_hint(format!("the cards are numbered from 1 to {}", pack.size()))
        })
    }

    fn check_distinct(self, cards: &[u8]) -> Result<()> {
        match first_repeat(cards) {
            Some((_, again)) => {
                Err(Error::new(format!("{} is given twice", self.typed(cards[again])))
                    .with_hint("a deck has each card once; check the cards"))
            }
            None => Ok(()),
        }
    }

    /// In ascending order.
    fn parse_hand(self, clue: &Clue) -> Result<Vec<u8>> {
        let size = self.cheney.method.hand_size();
        check_count(clue, size, "a hand has", "give the whole hand, in any order")?;
        let mut hand: Vec<u8> =
            clue.words.iter().map(|word| self.parse_card(word)).collect::<Result<_>>()?;
        hand.sort_unstable();
        self.check_distinct(&hand)?;
        Ok(hand)
    }

    fn parse_row(self, clue: &Clue) -> Result<Row> {
        let length = self.cheney.method.hand_size() - 1;
        check_count(
            clue,
            length,
            "the row has",
            "give the cards on the table, from left to right",
        )?;
        let face_down = say!(self.words, "face-down-letter").to_string().to_lowercase();
        let place = |word: &String| {
            let turned = word.strip_suffix(['-', '–', '−']);
            let face = turned.unwrap_or(word);
            let is_up = !["x", &face_down].contains(&&*face.to_lowercase());
            let card = if is_up { self.parse_card(face)? } else { 0 };
            Ok(Placed { card, is_up, is_sideways: turned.is_some() })
        };
        let laid = Row(clue.words.iter().map(place).collect::<Result<_>>()?);
        self.check_distinct(&laid.visible().collect_vec())?;
        Ok(laid)
    }
}

fn check_count(clue: &Clue, wanted: usize, subject: &str, hint: &str) -> Result<()> {
    let given = clue.words.len();
    if given == wanted {
        return Ok(());
    }
    let message = format!("{subject} {} in this trick, not {given}", counted(wanted, "card"));
    Err(Error::new(message).with_hint(hint))
}

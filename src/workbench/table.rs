//! Performing: the cards that the computer lays out, for a performer to read.

use super::bench::{Draft, Request, Workbench};
use super::cards::NamedCard;
use super::refusal::Refusal;
use crate::core::Material;
use crate::core::card::Face;
use crate::core::cheney::{Placed, hidden_place};
use crate::core::counting::round_from;
use crate::error::Error;
use crate::perform::{self, Clue};
use crate::words::{Rich, Words, say};
use crate::work::Monitor;
use serde::{Deserialize, Serialize};

/// Cards on the table.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dealt {
    /// From left to right.
    pub row: Vec<LaidCard>,
    /// Any that lie apart from the row.
    pub apart: Vec<LaidCard>,
    /// What the next [`Deal`] is to be told of this one.
    pub sequel: Option<String>,
}

/// One card of those that are [`Dealt`].
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LaidCard {
    /// Which it is.
    pub card: NamedCard,
    /// Whether its face shows from the start.
    pub is_up: bool,
    /// Whether it lies on its side.
    pub is_sideways: bool,
    /// What is said of it.
    pub caption: Option<String>,
}

impl LaidCard {
    fn down(face: Face, words: &Words) -> Self {
        let card = NamedCard::new(face, &words.notation);
        Self { card, is_up: false, is_sideways: false, caption: None }
    }

    fn captioned(self, caption: Rich) -> Self {
        Self { caption: Some(caption.to_string()), ..self }
    }
}

fn wrong_trick() -> Refusal {
    Error::new("this deck is not performed that way").with_hint("start the show again").into()
}

/// Asks for a hand as the assistant lays it.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Deal {
    /// One of Cheney's tricks.
    pub deck: Draft,
    /// The hand.
    pub cards: Vec<String>,
    /// [`Dealt::sequel`] of the round before.
    pub previous: Option<String>,
}

impl Request for Deal {
    type Response = Dealt;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Dealt, Refusal> {
        let deck = bench.load(&self.deck, monitor)?.open()?;
        let (job, words) = deck.trick()?;
        let Material::Cheney(cheney) = &job.material else { return Err(wrong_trick()) };
        let play = perform::cheney::play(cheney, words, &Clue { words: self.cards, cards: None })?;
        let down = |card| LaidCard::down(cheney.pack.face(card), words);
        let hidden = down(play.hidden);
        if !cheney.method.is_hales() {
            let as_placed = |&Placed { card, is_up, is_sideways }: &Placed| LaidCard {
                is_up,
                is_sideways,
                ..down(card)
            };
            let row = play.row.0.iter().map(as_placed).collect();
            let apart = vec![hidden.captioned(say!(words, "stage-hidden-card"))];
            return Ok(Dealt { row, apart, sequel: None });
        }
        // In Hale's presentation all five lie alike, and the performer knows which to leave.
        let previous = self.previous.map(|card| words.notation.parse_card(&card)).transpose()?;
        let mut row: Vec<LaidCard> = play.row.0.iter().map(|placed| down(placed.card)).collect();
        let sequel = Some(hidden.card.typed.clone());
        row.insert(hidden_place(previous), hidden);
        Ok(Dealt { row, apart: Vec::new(), sequel })
    }
}

/// Asks what a stack shows after a cut.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cut {
    /// The stack.
    pub deck: Draft,
    /// How many cards have gone from the top to the bottom.
    pub depth: usize,
}

impl Request for Cut {
    type Response = Dealt;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Dealt, Refusal> {
        let deck = bench.load(&self.deck, monitor)?.open()?;
        let (job, words) = deck.trick()?;
        let Material::Stack(stack) = &job.material else { return Err(wrong_trick()) };
        let cards = round_from(&stack.cards, self.depth % stack.cards.len(), stack.cards.len());
        let down = |place: usize| LaidCard::down(Face::Playing(cards[place]), words);
        let row = match stack.take {
            Some(take) => {
                let color =
                    |place: usize| say!(words, "stage-color", red = cards[place].suit.is_red());
                (0..take).map(|place| down(place).captioned(color(place))).collect()
            }
            None => vec![
                LaidCard { is_up: true, ..down(cards.len() - 1) }
                    .captioned(say!(words, "stage-bottom-card")),
                down(0).captioned(say!(words, "stage-top-card")),
            ],
        };
        Ok(Dealt { row, apart: Vec::new(), sequel: None })
    }
}

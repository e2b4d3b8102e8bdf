//! Performing: what the computer asks of an audience, and how it reads a mind.

use super::bench::{Draft, Request, Workbench};
use super::cards::NamedCard;
use super::refusal::Refusal;
use crate::compose::script;
use crate::config::Job;
use crate::core::Material;
use crate::core::calculator::{Calculator, Code, Mark};
use crate::core::card::in_pack_order;
use crate::core::totals::Taking;
use crate::perform::calculator::{card_name, choice, clue_word, mark_sign, question_on_cards};
use crate::perform::{self, Clue};
use crate::prose::join;
use crate::words::{Rich, Words, say};
use crate::work::Monitor;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Asks how a deck is performed on a screen.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stage {
    /// The trick.
    pub deck: Draft,
}

/// A performance.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Staging {
    /// The name on the deck's cards.
    pub title: String,
    /// For the performer, before the audience looks.
    pub briefing: Vec<String>,
    /// What the audience is asked to do.
    pub invitation: Vec<String>,
    /// What happens then.
    pub act: Act,
}

/// The part that the computer plays.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Act {
    /// It asks about each card, and [`Reveal`]s what was thought of.
    Questions {
        /// The same for each.
        question: String,
        /// In turn.
        cards: Vec<AskedCard>,
    },
    /// It is told a total, and [`Reveal`]s the cards.
    Total {
        /// Those to choose from.
        cards: Vec<NamedCard>,
        /// Whether they lie in a circle.
        is_circle: bool,
        /// Whether a total may be less than 0.
        has_minus: bool,
        /// How many may have been taken, if it must be told that too.
        counts: Vec<usize>,
    },
    /// It is the assistant, and will [`Deal`](super::Deal) the hand that is chosen.
    Hand {
        /// Those to choose from.
        pack: Vec<NamedCard>,
        /// How many are chosen.
        size: usize,
        /// Whether each round depends on the one before.
        is_a_sequence: bool,
    },
    /// It is the deck, which is [`Cut`](super::Cut).
    Cut {
        /// How many cards there are.
        size: usize,
    },
}

/// One card of a calculator.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskedCard {
    /// The name by which it is drawn.
    pub prop: String,
    /// All that is on it, for a screen reader.
    pub shows: String,
    /// What can be said of it.
    pub replies: Vec<Reply>,
}

/// One thing that can be said of a card.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reply {
    /// What its button says.
    pub label: String,
    /// What it adds to the clue.
    pub clue: Option<String>,
}

impl Request for Stage {
    type Response = Staging;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Staging, Refusal> {
        let draft = bench.load(&self.deck, monitor)?;
        let deck = draft.open()?;
        let (job, words) = deck.trick()?;
        let script = script(&draft.prove(&deck)?[0], words);
        let lines = |lines: &[Rich]| {
            lines.iter().map(|line| on_the_first_copy(line.clone(), job)).collect()
        };
        Ok(Staging {
            title: deck.title().into(),
            briefing: lines(&script.briefing),
            invitation: lines(&script.invitation),
            act: Act::of(job, words),
        })
    }
}

/// The screen shows the first copy's cards, so it speaks to the same guest.
fn on_the_first_copy(text: Rich, job: &Job) -> String {
    job.names.first().into_iter().fold(text, Rich::for_guest).to_string()
}

impl Act {
    fn of(job: &Job, words: &Words) -> Self {
        match &job.material {
            Material::Calculator(calculator) => Self::Questions {
                question: on_the_first_copy(question_on_cards(calculator, words), job),
                cards: (0..calculator.crib.len())
                    .map(|card| AskedCard::of(calculator, words, card))
                    .collect(),
            },
            Material::Totals(totals) => {
                let settings = &totals.settings;
                let is_told = settings.ask_count && settings.take.len() > 1;
                Self::Total {
                    cards: NamedCard::all(totals.cards.iter().copied(), &words.notation),
                    is_circle: settings.taking == Taking::Neighbours,
                    has_minus: settings.cards.iter().any(|card| card.value < 0),
                    counts: if is_told { settings.take.clone() } else { Vec::new() },
                }
            }
            Material::Cheney(cheney) => Self::Hand {
                pack: NamedCard::all(in_pack_order(cheney.pack.0.clone()), &words.notation),
                size: cheney.method.hand_size(),
                is_a_sequence: cheney.method.is_hales(),
            },
            Material::Stack(stack) => Self::Cut { size: stack.cards.len() },
        }
    }
}

impl AskedCard {
    fn of(calculator: &Calculator, words: &Words, card: usize) -> Self {
        let entries = calculator.deck.entries_on(card).collect_vec();
        let shown = entries.iter().map(|entry| {
            Rich::join(
                mark_sign(entry.mark).into_iter().chain([choice(calculator, words, entry.number)]),
                " ",
            )
        });
        let marks = match calculator.settings.code {
            Code::Colors(base) => (1..base).map(|digit| Mark::Digit(digit as u8)).collect(),
            Code::BalancedTernary => vec![Mark::Plain, Mark::Subtract],
            Code::Base(_) | Code::Fibonacci => vec![Mark::Plain],
        };
        let yes = |&mark: &Mark| {
            let sign = mark_sign(mark).unwrap_or_default();
            let label = match mark {
                Mark::Plain if marks.len() > 1 => say!(words, "stage-yes-plain"),
                Mark::Plain => say!(words, "stage-yes"),
                Mark::Subtract | Mark::Digit(_) => say!(words, "stage-yes-marked", sign = sign),
            };
            Reply { label: label.to_string(), clue: Some(clue_word(calculator, card, mark)) }
        };
        let no = Reply { label: say!(words, "stage-no").to_string(), clue: None };
        Self {
            prop: card_name(calculator, card),
            shows: join(shown, ", "),
            replies: marks.iter().map(yes).chain([no]).collect(),
        }
    }
}

/// Asks for the performer's part.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reveal {
    /// The trick.
    pub deck: Draft,
    /// What the replies gave, or a total.
    pub clue: Vec<String>,
    /// How many cards were taken, if that is told.
    pub count: Option<usize>,
}

/// What was thought of.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revelation {
    /// Its name.
    pub text: String,
    /// The path of its picture.
    pub picture: Option<String>,
    /// The same as cards, where it is cards.
    pub cards: Vec<NamedCard>,
    /// A last word, such as where they lied.
    pub aside: Option<String>,
}

impl Request for Reveal {
    type Response = Revelation;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Revelation, Refusal> {
        let deck = bench.load(&self.deck, monitor)?.open()?;
        let answer = deck.reveal(&Clue { words: self.clue, cards: self.count })?;
        let perform::Telling { text, aside, picture, cards, .. } = answer.telling;
        Ok(Revelation {
            text: text.to_string(),
            picture,
            cards: NamedCard::all(cards, &deck.trick()?.1.notation),
            aside: aside.as_ref().map(Rich::to_string),
        })
    }
}

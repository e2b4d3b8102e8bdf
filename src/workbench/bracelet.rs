//! A bracelet that a user may put in another order by hand.

use super::bench::{Draft, Request, Workbench};
use super::refusal::Refusal;
use crate::config::{BRACELET_ORDER, written_card, written_cards};
use crate::core::Material;
use crate::core::card::Face;
use crate::core::totals::{Taking, Totals, ValuedCard};
use crate::error::Error;
use crate::press::Deck;
use crate::work::Monitor;
use serde::{Deserialize, Serialize};

/// Cards in a circle that may be put in another order, and the totals that they now give.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arrangement {
    /// The setting that holds the order.
    pub key: &'static str,
    /// The cards, clockwise.
    pub seats: Vec<Seat>,
    /// Every way to take neighbours.
    pub windows: Vec<Window>,
}

/// One card of an [`Arrangement`].
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seat {
    /// As it is printed.
    pub label: String,
    /// Whether it is red.
    pub red: bool,
    /// The card as a TOML value.
    pub setting: String,
}

/// Neighbours that may be taken together.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Window {
    /// The place of the first, from 0.
    pub first: usize,
    /// How many they are.
    pub size: usize,
    /// What they add up to.
    pub total: i32,
    /// Whether others would give the same clue.
    pub clashes: bool,
}

fn bracelet_of(deck: &Deck) -> Option<&Totals> {
    match &deck.job.material {
        Material::Totals(totals) if totals.settings.taking == Taking::Neighbours => Some(totals),
        _ => None,
    }
}

impl Arrangement {
    pub(super) fn of(deck: &Deck) -> Option<Self> {
        let totals = bracelet_of(deck)?;
        let settings = &totals.settings;
        let seat = |&card: &ValuedCard| Seat {
            label: deck.words.notation.face(card.face).to_string(),
            red: match card.face {
                Face::Playing(card) => card.suit.is_red(),
                Face::Numbered(number) => number < 0,
            },
            setting: written_card(settings, deck.job.trick.has_own_suits, card),
        };
        let window = |places: Vec<usize>| {
            let total: i32 = places.iter().map(|&place| settings.cards[place].value).sum();
            let clashes = totals.look_up(total.into(), totals.told_count(places.len())).len() > 1;
            Window { first: places[0], size: places.len(), total, clashes }
        };
        Some(Self {
            key: BRACELET_ORDER,
            seats: settings.cards.iter().map(seat).collect(),
            windows: settings.choices().into_iter().map(window).collect(),
        })
    }
}

/// Asks for another order, close to a bracelet's own, that works: a TOML list.
#[derive(Debug, Clone, Deserialize)]
pub struct WorkingOrder {
    /// The bracelet.
    pub deck: Draft,
}

impl Request for WorkingOrder {
    type Response = String;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<String, Refusal> {
        let deck = bench.open(&self.deck, monitor)?;
        let found = bracelet_of(&deck).and_then(|totals| totals.settings.with_working_cards());
        let found = found.ok_or_else(|| {
            Error::new("no other working order of these cards was found")
                .with_hint("change the cards, or how many are taken")
        })?;
        Ok(written_cards(&found, deck.job.trick.has_own_suits))
    }
}

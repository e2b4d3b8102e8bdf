//! A bracelet that a user may put in another order by hand.

use super::cards::ShownCard;
use crate::config::{BRACELET_ORDER, written_card};
use crate::core::Material;
use crate::core::totals::{Taking, ValuedCard};
use crate::document::Mini;
use crate::press::Deck;
use serde::Serialize;

/// Cards in a circle that may be put in another order, and the totals that they now give.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arrangement {
    /// The setting that holds the order.
    pub key: &'static str,
    /// The cards, clockwise.
    pub seats: Vec<Seat>,
    /// Every way to take neighbours.
    pub ways: Vec<Taken>,
}

/// One card of an [`Arrangement`].
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seat {
    /// How it looks.
    pub shown: ShownCard,
    /// As it is typed in the setting, with commas between it and the others.
    pub typed: String,
}

/// Neighbours that may be taken together.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Taken {
    /// The place of the first, from 0.
    pub first: usize,
    /// How many they are.
    pub size: usize,
    /// What they add up to.
    pub total: i32,
    /// Whether others would give the same clue.
    pub clashes: bool,
}

impl Arrangement {
    pub(super) fn of(deck: &Deck) -> Option<Self> {
        let (job, words) = deck.trick().ok().filter(|_| deck.plan.show.is_none())?;
        let Material::Totals(totals) = &job.material else { return None };
        let settings = &totals.settings;
        let seat = |&card: &ValuedCard| Seat {
            shown: (&Mini::of(card.face, &words.notation)).into(),
            typed: written_card(settings, job.trick.has_own_suits, card),
        };
        let way = |places: Vec<usize>| {
            let total: i32 = places.iter().map(|&place| settings.cards[place].value).sum();
            let clashes = totals.look_up(total.into(), totals.told_count(places.len())).len() > 1;
            Taken { first: places[0], size: places.len(), total, clashes }
        };
        (settings.taking == Taking::Neighbours).then(|| Self {
            key: BRACELET_ORDER,
            seats: settings.cards.iter().map(seat).collect(),
            ways: settings.choices().into_iter().map(way).collect(),
        })
    }
}

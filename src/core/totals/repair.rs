//! Finds a way out for a bracelet or a set that cannot work.

use super::choices::{self, Places, Taking};
use super::material::{LARGEST_VALUE, TotalsSettings, ValuedCard};
use super::search::SearchSpace;
use crate::core::card::{Card, Face, KING};
use crate::core::random::seeded;
use rand::RngExt;

/// How many cards a walk may add up in all: small enough that an error comes at once.
const WALK_BUDGET: usize = 1_500_000;
/// The chance that the walk takes a step that adds one clash.
const UPHILL_CHANCE: f64 = 0.08;
/// A set's card is changed by no more than this.
const FURTHEST_CHANGE: i32 = 60;
/// Up to this many cards, a short search has a fair chance as well.
const SEARCHABLE: usize = 14;

impl TotalsSettings {
    /// Settings with which the trick works, as near to these as can be found.
    pub fn repaired(&self) -> Self {
        let asking = Self { ask_count: true, ..self.clone() };
        if asking.works() {
            return asking;
        }
        let could_ask = !self.ask_count && self.take.len() > 1;
        self.with_working_cards()
            .or_else(|| could_ask.then(|| asking.with_working_cards())?)
            .unwrap_or_else(|| self.with_one_working_size())
    }

    /// The same trick with a working order or set close by.
    fn with_working_cards(&self) -> Option<Self> {
        let walk = Walk { settings: self, choices: self.choices() };
        let values = walk.one_change().or_else(|| walk.wander()).or_else(|| self.searched())?;
        let cards = match self.taking {
            Taking::Neighbours => reordered(&self.cards, &values),
            Taking::Any => self.cards.iter().zip(values).map(revalued).collect(),
        };
        Some(Self { cards, ..self.clone() })
    }

    fn works(&self) -> bool {
        Walk { settings: self, choices: self.choices() }.clashes(&self.values()) == 0
    }

    fn with_one_working_size(&self) -> Self {
        let taking = |size| Self { take: vec![size], ..self.clone() };
        let largest = *self.take.last().expect("some cards are taken");
        let sizes = self.take.iter().rev().copied().chain((1..largest.min(3)).rev());
        // There is only one way to take them all, so that cannot clash.
        sizes.map(taking).find(Self::works).unwrap_or_else(|| taking(self.cards.len()))
    }

    /// A run of values from 1 can be searched in order, for a while.
    fn searched(&self) -> Option<Vec<i32>> {
        let count = self.cards.len();
        let is_searchable = self.taking == Taking::Neighbours
            && !self.ask_count
            && (3..=SEARCHABLE).contains(&count)
            && itertools::sorted(self.values()).eq(1..=count as i32);
        is_searchable
            .then(|| SearchSpace::bracelets(count, self.take.clone(), false).first_if_soon())?
    }
}

fn reordered(cards: &[ValuedCard], values: &[i32]) -> Vec<ValuedCard> {
    let mut unplaced = cards.to_vec();
    let take = |&value: &i32| {
        let place = unplaced.iter().position(|card| card.value == value);
        unplaced.remove(place.expect("a bracelet's values are only swapped"))
    };
    values.iter().map(take).collect()
}

fn revalued((card, value): (&ValuedCard, i32)) -> ValuedCard {
    let face = match card.face {
        Face::Playing(card) => Face::Playing(Card { rank: value.unsigned_abs() as u8, ..card }),
        Face::Numbered(_) => Face::Numbered(value),
    };
    ValuedCard { value, face }
}

/// A small change to the card in one place.
#[derive(Clone, Copy)]
enum Step {
    SwapWith(usize),
    ChangeTo(i32),
}

fn stepped(values: &[i32], place: usize, step: Step) -> Vec<i32> {
    let mut values = values.to_vec();
    match step {
        Step::SwapWith(other) => values.swap(place, other),
        Step::ChangeTo(value) => values[place] = value,
    }
    values
}

struct Walk<'a> {
    settings: &'a TotalsSettings,
    choices: Vec<Places>,
}

impl Walk<'_> {
    fn clashes(&self, values: &[i32]) -> usize {
        let clue = |choice: &Places| {
            let count = if self.settings.ask_count { choice.len() as u8 } else { 0 };
            (choices::total(values, choice), count)
        };
        let mut clues: Vec<_> = self.choices.iter().map(clue).collect();
        clues.sort_unstable();
        clues.windows(2).filter(|pair| pair[0] == pair[1]).count()
    }

    fn most_steps(&self) -> usize {
        WALK_BUDGET / self.choices.iter().map(Vec::len).sum::<usize>()
    }

    fn steps_from(&self, values: &[i32], place: usize) -> Vec<Step> {
        match self.settings.taking {
            Taking::Neighbours => {
                (0..values.len()).filter(|&other| other != place).map(Step::SwapWith).collect()
            }
            Taking::Any => {
                let others = self.values_near(values[place]);
                others.filter(|value| !values.contains(value)).map(Step::ChangeTo).collect()
            }
        }
    }

    /// Those of the same sign that a card can have, nearest first.
    fn values_near(&self, value: i32) -> impl Iterator<Item = i32> {
        let largest = self.settings.cards.iter().map(|card| card.value.abs()).fold(0, i32::max);
        let limit = if self.settings.is_numbered() {
            (2 * largest).min(LARGEST_VALUE)
        } else {
            KING.into()
        };
        (1..=limit.min(FURTHEST_CHANGE))
            .flat_map(move |change| [value.abs() + change, value.abs() - change])
            .filter(move |size| (1..=limit).contains(size))
            .map(move |size| size * value.signum())
    }

    fn one_change(&self) -> Option<Vec<i32>> {
        let values = &self.settings.values();
        let from = |place| {
            self.steps_from(values, place).into_iter().map(move |step| stepped(values, place, step))
        };
        let candidates = (0..values.len()).rev().flat_map(from);
        candidates.take(self.most_steps()).find(|values| self.clashes(values) == 0)
    }

    /// A short random walk that favours fewer clashes.
    fn wander(&self) -> Option<Vec<i32>> {
        let mut random = seeded(0, 0);
        let mut values = self.settings.values();
        let mut clashes = self.clashes(&values);
        for _ in 0..self.most_steps() {
            let place = random.random_range(0..values.len());
            let steps = self.steps_from(&values, place);
            let Some(&step) = steps.get(random.random_range(0..steps.len().max(1))) else {
                continue;
            };
            let next = stepped(&values, place, step);
            let next_clashes = self.clashes(&next);
            if next_clashes == 0 {
                return Some(next);
            }
            if random.random_bool(UPHILL_CHANCE.powi(next_clashes.saturating_sub(clashes) as i32)) {
                values = next;
                clashes = next_clashes;
            }
        }
        None
    }
}

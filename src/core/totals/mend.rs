//! Finds a way out for a bracelet or a set that cannot work.

use super::choices::{self, Choice, Kind};
use super::search::Search;
use super::settings::{LARGEST_VALUE, Piece, Settings};
use crate::core::card::first_repeat;
use crate::core::seeded;
use crate::error::Change;
use crate::prose::join;
use rand::RngExt;

/// How many cards a walk may add up in all: small enough that an error comes at once.
const WALK_BUDGET: usize = 1_500_000;
/// Up to this many cards, a short search has a fair chance as well.
const SEARCHABLE: usize = 14;

struct Trial<'a> {
    settings: &'a Settings,
    choices: Vec<Choice>,
    ask_count: bool,
}

impl Trial<'_> {
    fn clashes(&self, values: &[i32]) -> usize {
        let clue = |choice: &Choice| {
            (choices::total(values, choice), if self.ask_count { choice.len() as u8 } else { 0 })
        };
        let mut clues: Vec<_> = self.choices.iter().map(clue).collect();
        clues.sort_unstable();
        clues.windows(2).filter(|pair| pair[0] == pair[1]).count()
    }

    /// The values that a set's card may be changed to, nearest first.
    fn other_values(&self, value: i32) -> Vec<i32> {
        let largest =
            self.settings.pieces.iter().map(|piece| piece.value.abs()).max().unwrap_or_default();
        let limit = if self.settings.is_numbered() { (2 * largest).min(LARGEST_VALUE) } else { 13 };
        let near = (1..=limit.min(60)).flat_map(|step| [value.abs() + step, value.abs() - step]);
        near.filter(|size| (1..=limit).contains(size)).map(|size| size * value.signum()).collect()
    }

    /// Every small change to one card: a swap in a bracelet, another value in a set.
    fn changes(&self, values: &[i32], place: usize) -> Vec<(usize, i32)> {
        match self.settings.kind {
            Kind::Bracelet => (0..values.len())
                .filter(|&other| other != place)
                .map(|other| (other, values[other]))
                .collect(),
            Kind::Set => self
                .other_values(values[place])
                .into_iter()
                .filter(|value| !values.contains(value))
                .map(|value| (place, value))
                .collect(),
        }
    }

    /// Working values: one change away if there are such, else at the end of a short random walk
    /// that favours fewer clashes.
    fn nearby(&self) -> Option<Vec<i32>> {
        let changed = |values: &[i32], place: usize, (other, value): (usize, i32)| {
            let mut changed = values.to_vec();
            changed[other] = values[place];
            changed[place] = value;
            changed
        };
        let steps = WALK_BUDGET / self.choices.iter().map(Vec::len).sum::<usize>();
        let mut values = self.settings.values();
        let single = (0..values.len()).rev().flat_map(|place| {
            self.changes(&values, place).into_iter().map(move |change| (place, change))
        });
        if let Some(found) = single
            .take(steps)
            .map(|(place, change)| changed(&values, place, change))
            .find(|values| self.clashes(values) == 0)
        {
            return Some(found);
        }
        let (mut random, mut clashes) = (seeded(0, 0), self.clashes(&values));
        for _ in 0..steps {
            let place = random.random_range(0..values.len());
            let changes = self.changes(&values, place);
            let Some(&change) = changes.get(random.random_range(0..changes.len().max(1))) else {
                continue;
            };
            let next = changed(&values, place, change);
            match self.clashes(&next) {
                0 => return Some(next),
                count
                    if random.random_bool(0.08_f64.powi(count.saturating_sub(clashes) as i32)) =>
                {
                    (values, clashes) = (next, count)
                }
                _ => {}
            }
        }
        self.searched()
    }

    /// A run of values from 1 can be searched in order, for a while.
    fn searched(&self) -> Option<Vec<i32>> {
        let mut values = self.settings.values();
        values.sort_unstable();
        if self.settings.kind == Kind::Bracelet
            && !self.ask_count
            && values.len() <= SEARCHABLE
            && values.iter().copied().eq(1..=values.len() as i32)
        {
            let search =
                Search::bracelets(values.len(), &join(&self.settings.take, ","), false).ok()?;
            return search.first_if_soon();
        }
        None
    }
}

/// A card as a deck file must name it to get the same card in any place.
pub fn written(settings: &Settings, piece: &Piece) -> String {
    let repeats_a_value = first_repeat(settings.values()).is_some();
    match piece.card.filter(|_| settings.has_own_suits || repeats_a_value) {
        Some(card) => format!("\"{}{card}\"", if piece.value < 0 { "-" } else { "" }),
        None => piece.value.to_string(),
    }
}

/// A working order or set close by, as a TOML list.
pub fn working_list(settings: &Settings, ask_count: bool) -> Option<String> {
    let values = Trial { settings, choices: settings.choices(), ask_count }.nearby()?;
    let mut unplaced = settings.pieces.clone();
    let write = |(place, &value): (usize, &i32)| {
        let own = settings.pieces[place];
        let piece = match settings.kind {
            Kind::Bracelet => unplaced
                .remove(unplaced.iter().position(|piece| piece.value == value).unwrap_or_default()),
            Kind::Set => Piece {
                value,
                card: own.card.map(|card| crate::core::card::Card {
                    rank: value.unsigned_abs() as u8,
                    ..card
                }),
            },
        };
        written(settings, &piece)
    };
    Some(format!("[{}]", join(values.iter().enumerate().map(write), ", ")))
}

/// Settings with which the trick works, as near to these as can be found.
pub fn advice(settings: &Settings) -> Vec<Change> {
    let values = settings.values();
    let change = |name: &str, value: String| {
        Change::new(&format!("{}.{name}", settings.kind.table()), value)
    };
    let ask_count = change("ask_count", "true".into());
    let list = |list| change(settings.kind.list_key(), list);
    let works = |choices, ask_count| Trial { settings, choices, ask_count }.clashes(&values) == 0;
    if works(settings.choices(), true) {
        return vec![ask_count];
    }
    if let Some(found) = working_list(settings, settings.ask_count) {
        return vec![list(found)];
    }
    let could_ask = !settings.ask_count && settings.take.len() > 1;
    if let Some(found) = could_ask.then(|| working_list(settings, true)).flatten() {
        return vec![list(found), ask_count];
    }
    let largest_taken = settings.take.last().copied().unwrap_or_default();
    let alone = |&size: &usize| works(settings.kind.choices(values.len(), size), false);
    let mut sizes = settings.take.iter().rev().copied().chain((1..largest_taken.min(3)).rev());
    // There is only one way to take them all, so that cannot clash.
    vec![change("take", sizes.find(alone).unwrap_or(values.len()).to_string())]
}

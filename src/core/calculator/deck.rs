//! Deals the numbers onto cards.

use super::{hamming, settings::Settings};
use crate::core::Setup;
use crate::core::content::{GridCard, GridDeck, Label, Mark, Windows};
use crate::error::{Change, Error, Result};
use crate::prose::letters;
use std::collections::{BTreeMap, BTreeSet, HashMap};

type Entry = (i64, Mark);

fn keys(settings: &Settings, offset: i64) -> BTreeSet<i64> {
    settings
        .range
        .clone()
        .flat_map(|number| settings.code.spell(number - offset))
        .map(|(key, _)| key)
        .collect()
}

/// A deck for liars promises the fewest cards, so it counts from the start of its range where that saves one.
pub fn offset(settings: &Settings) -> i64 {
    let before_first = settings.range.start() - 1;
    let saves_a_card = || keys(settings, before_first).len() < keys(settings, 0).len();
    if settings.lies && before_first > 0 && saves_a_card() { before_first } else { 0 }
}

pub fn deal(settings: &Settings, offset: i64, setup: &Setup) -> Result<GridDeck> {
    let keys_in_corners = settings.items.is_empty() && offset == 0;
    let mut numbers: BTreeSet<i64> = settings.range.clone().collect();
    if keys_in_corners {
        // A spectator may pick a key from its corner, so it must work even outside the range.
        numbers.extend(keys(settings, 0));
    }
    let mut by_key: BTreeMap<i64, Vec<Entry>> = BTreeMap::new();
    for &number in &numbers {
        for (key, mark) in settings.code.spell(number - offset) {
            by_key.entry(key).or_default().push((number, mark));
        }
    }
    let mut labels = Labels { settings, places: HashMap::new(), all: Vec::new() };
    let mut cards = Vec::new();
    for (&key, entries) in &mut by_key {
        entries.sort_by_key(|&(number, _)| keys_in_corners && number != key);
        let key_mark = (!keys_in_corners).then(|| key.to_string());
        cards.push(GridCard {
            name: key.to_string(),
            labels: labels.of(entries),
            key_mark,
            ..GridCard::default()
        });
    }
    if settings.lies {
        add_check_cards(&mut cards, &by_key, &mut labels);
    }
    let windows =
        settings.windows.then(|| cut_windows(&mut cards, &by_key, &numbers, &mut labels, setup));
    check_grid(settings, &cards)?;
    Ok(GridDeck {
        labels: labels.all,
        cards,
        grid: settings.grid,
        question: setup
            .wording
            .line("question", &format!("Is your {} on this card?", settings.noun())),
        shuffle: settings.shuffled.then_some(setup.seed),
        windows,
    })
}

struct Labels<'a> {
    settings: &'a Settings,
    places: HashMap<Entry, u32>,
    all: Vec<Label>,
}

impl Labels<'_> {
    fn place(&mut self, (number, mark): Entry) -> u32 {
        *self.places.entry((number, mark)).or_insert_with(|| {
            let item =
                usize::try_from(number - 1).ok().and_then(|index| self.settings.items.get(index));
            let picture = item.and_then(|item| item.picture.clone()).map(|picture| picture.path);
            self.all.push(Label {
                text: self.settings.name(number),
                picture,
                mark,
                is_word: item.is_some(),
            });
            self.all.len() as u32 - 1
        })
    }

    fn of(&mut self, entries: &[Entry]) -> Vec<u32> {
        entries.iter().map(|&entry| self.place(entry)).collect()
    }
}

fn add_check_cards(
    cards: &mut Vec<GridCard>,
    by_key: &BTreeMap<i64, Vec<Entry>>,
    labels: &mut Labels,
) {
    let mut odd_badges: BTreeMap<i64, u32> = BTreeMap::new();
    for ((card, entries), badges) in
        cards.iter_mut().zip(by_key.values()).zip(hamming::key_badges(by_key.len()))
    {
        card.badges = hamming::written(badges);
        for &(number, _) in entries {
            *odd_badges.entry(number).or_default() ^= badges;
        }
    }
    // A check card's key is 0, which is only worth printing where the others show theirs.
    let key_mark = cards[0].key_mark.as_ref().map(|_| "0".to_owned());
    for badge in (0..hamming::check_count(by_key.len())).map(|bit| 1 << bit) {
        let odd = odd_badges.iter().filter(|&(_, odd)| odd & badge != 0);
        let labels = odd.map(|(&number, _)| labels.place((number, Mark::Plain))).collect();
        cards.push(GridCard {
            labels,
            badges: hamming::written(badge),
            key_mark: key_mark.clone(),
            ..GridCard::default()
        });
    }
    for (index, card) in cards.iter_mut().enumerate() {
        card.name = letters(index);
        card.letter = Some(letters(index));
    }
}

fn cut_windows(
    cards: &mut [GridCard],
    by_key: &BTreeMap<i64, Vec<Entry>>,
    numbers: &BTreeSet<i64>,
    labels: &mut Labels,
    setup: &Setup,
) -> Windows {
    let bits = labels.settings.range.end().ilog2() + 1;
    let (rows, columns) = (1 << (bits / 2), 1 << bits.div_ceil(2));
    for (card, &key) in cards.iter_mut().zip(by_key.keys()) {
        card.holes = (0..rows * columns).filter(|cell| cell & key as usize != 0).collect();
    }
    let shown = |cell| numbers.contains(&cell).then(|| labels.place((cell, Mark::Plain)));
    let base = (0..1 << bits).map(shown).collect();
    Windows {
        rows,
        columns,
        base,
        yes: setup.wording.line("yes", "Yes"),
        no: setup.wording.line("no", "No"),
    }
}

fn check_grid(settings: &Settings, cards: &[GridCard]) -> Result<()> {
    let fullest = cards.iter().map(|card| card.labels.len()).max().unwrap_or_default();
    match settings.grid {
        Some((rows, columns)) if rows * columns < fullest => {
            let noun = if settings.items.is_empty() { "number" } else { "item" };
            let message = format!(
                "a {rows}x{columns} grid holds {} {noun}s, but a card needs {fullest}",
                rows * columns
            );
            let grid =
                Change::text("calculator.grid", format!("{}x{columns}", fullest.div_ceil(columns)));
            let hint = format!("use grid = {}, or \"auto\"", grid.value);
            Err(Error::new(message).with_hint(hint).with_mend(vec![grid]).at("calculator.grid"))
        }
        _ => Ok(()),
    }
}

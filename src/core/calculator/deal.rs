//! Deals the numbers onto cards.

use super::cards::{Entry, KeyCard, KeyCards, WindowBase};
use super::code::{Code, Mark};
use super::hamming::{self, Badges};
use super::key_mark::{KeyMark, KeyPlace};
use crate::core::ornament::Ornament;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq)]
pub struct Shuffle {
    pub seed: u64,
    pub copies: usize,
}

#[derive(Clone, PartialEq)]
pub struct CalculatorSettings {
    pub code: Code,
    pub range: RangeInclusive<i64>,
    /// Whether names are printed in place of the numbers, so that no corner can hold a key.
    pub is_named: bool,
    /// Only in base 2.
    pub allows_a_lie: bool,
    /// Only in base 2, with neither names nor lies.
    pub has_windows: bool,
    /// Anything but a number only with no windows, and for up to [`Ornament::MOST_CARDS`].
    pub key_place: KeyPlace,
    /// Only for names, in base 2, with no lies.
    pub is_filled_evenly: bool,
    pub shuffle: Option<Shuffle>,
}

impl CalculatorSettings {
    /// The numbers that can be chosen, in ascending order. With names, they are the items' totals.
    pub fn choices(&self) -> Vec<i64> {
        if !self.is_filled_evenly {
            return self.range.clone().collect();
        }
        // A number and its complement are on every card once between them, as is the last alone.
        let count = *self.range.end();
        let on_every_card = (2 << count.ilog2()) - 1;
        let lower = 1..=count / 2;
        let complements = lower.clone().rev().map(|number| on_every_card - number);
        lower.chain(complements).chain((count % 2 == 1).then_some(on_every_card)).collect()
    }

    pub fn card_count(&self) -> usize {
        let keys = self.keys(self.offset()).len();
        keys + if self.allows_a_lie { hamming::check_count(keys) } else { 0 }
    }

    fn keys(&self, offset: i64) -> BTreeSet<i64> {
        let spellings = self.range.clone().flat_map(|number| self.code.spell(number - offset));
        spellings.map(|(key, _)| key).collect()
    }

    /// A deck for liars promises the fewest cards, so it counts from the start of its range where
    /// that saves one.
    fn offset(&self) -> i64 {
        let before_first = self.range.start() - 1;
        let saves_a_card = || self.keys(before_first).len() < self.keys(0).len();
        if self.allows_a_lie && before_first > 0 && saves_a_card() { before_first } else { 0 }
    }
}

pub fn deal(settings: &CalculatorSettings) -> KeyCards {
    let offset = settings.offset();
    let is_hidden = settings.key_place != KeyPlace::Number;
    let has_keys_in_corners = !settings.is_named && offset == 0 && !is_hidden;
    let mut numbers: BTreeSet<i64> = settings.choices().into_iter().collect();
    if has_keys_in_corners {
        // A spectator may pick a key from its corner, so it must work even outside the range.
        numbers.extend(settings.keys(0));
    }
    let mut by_key: BTreeMap<i64, Vec<Entry>> = BTreeMap::new();
    for &number in &numbers {
        for (key, mark) in settings.code.spell(number - offset) {
            by_key.entry(key).or_default().push(Entry { number, mark });
        }
    }
    let mut dealt = DealtSoFar::default();
    for (&key, entries) in &mut by_key {
        if has_keys_in_corners {
            entries.sort_by_key(|entry| entry.number != key);
        }
        let key_mark = if has_keys_in_corners { KeyMark::Corner } else { KeyMark::Foot(key) };
        dealt.add_card(entries, key_mark, Badges::default());
    }
    if settings.allows_a_lie {
        dealt.add_check_cards();
    }
    let base = settings.has_windows.then(|| dealt.cut_windows(by_key.keys().copied(), &numbers));
    let legend = if is_hidden { dealt.hide_keys() } else { Vec::new() };
    let shuffle_seed = settings.shuffle.map(|shuffle| shuffle.seed);
    KeyCards { entries: dealt.entries, cards: dealt.cards, legend, base, offset, shuffle_seed }
}

#[derive(Default)]
struct DealtSoFar {
    cards: Vec<KeyCard>,
    entries: Vec<Entry>,
    places: HashMap<Entry, u32>,
}

impl DealtSoFar {
    fn place_of(&mut self, entry: Entry) -> u32 {
        *self.places.entry(entry).or_insert_with(|| {
            self.entries.push(entry);
            self.entries.len() as u32 - 1
        })
    }

    fn add_card(&mut self, entries: &[Entry], key_mark: KeyMark, badges: Badges) {
        let shown = entries.iter().map(|&entry| self.place_of(entry)).collect();
        self.cards.push(KeyCard { shown, key_mark, badges, holes: Vec::new() });
    }

    /// Puts an ornament in place of each number at a card's foot, and returns what each stands for.
    fn hide_keys(&mut self) -> Vec<(Ornament, i64)> {
        let mut legend = Vec::new();
        for (place, card) in self.cards.iter_mut().enumerate() {
            if let KeyMark::Foot(key) = card.key_mark {
                let ornament = Ornament::of_card(place);
                card.key_mark = KeyMark::Hidden(ornament);
                legend.push((ornament, key));
            }
        }
        legend
    }

    /// A check card shows the numbers that would otherwise leave its badge over.
    fn add_check_cards(&mut self) {
        let key_count = self.cards.len();
        let mut left_over: BTreeMap<i64, Badges> = BTreeMap::new();
        for (card, badges) in self.cards.iter_mut().zip(hamming::key_badges(key_count)) {
            card.badges = badges;
            for &place in &card.shown {
                let so_far = left_over.entry(self.entries[place as usize].number).or_default();
                *so_far = so_far.paired_off(badges);
            }
        }
        // A check card's key is 0, which is only worth printing where the others show theirs.
        let key_mark = if self.cards[0].key_mark == KeyMark::Corner {
            KeyMark::Corner
        } else {
            KeyMark::Foot(0)
        };
        for badge in 0..hamming::check_count(key_count) {
            let entries: Vec<Entry> = left_over
                .iter()
                .filter(|(_, badges)| badges.has(badge))
                .map(|(&number, _)| Entry { number, mark: Mark::Plain })
                .collect();
            self.add_card(&entries, key_mark, Badges::only(badge));
        }
    }

    /// Cell `n` holds the number `n`. Turning a card round flips every bit of a cell's number, so
    /// its holes then lie over just the numbers that it does not show.
    fn cut_windows(
        &mut self,
        keys: impl Iterator<Item = i64>,
        numbers: &BTreeSet<i64>,
    ) -> WindowBase {
        let bits = numbers.last().expect("a range is never empty").ilog2() + 1;
        let rows = 1 << (bits / 2);
        let columns = 1 << bits.div_ceil(2);
        for (card, key) in self.cards.iter_mut().zip(keys) {
            card.holes = (0..rows * columns).filter(|cell| cell & key as usize != 0).collect();
        }
        let cell = |number| {
            numbers.contains(&number).then(|| self.place_of(Entry { number, mark: Mark::Plain }))
        };
        WindowBase { rows, columns, cells: (0..1 << bits).map(cell).collect() }
    }
}

//! The cards, with the tables and the example that teach them.

use super::cards::KeyCards;
use super::code::Mark;
use super::deal::{CalculatorSettings, deal};
use super::hamming::Badges;
use super::rule::{Reading, Yes};
use std::cmp::Reverse;

/// The example is the best of so many numbers, from a little past the middle of the range.
const EXAMPLE_CANDIDATES: usize = 40;
const EXAMPLE_START_PERCENT: usize = 58;

/// What the crib says of one card.
#[derive(Clone, Copy)]
pub struct CribRow {
    pub badges: Badges,
    pub adds: i64,
}

/// From a total to the item that is named.
#[derive(Clone, Copy)]
pub struct IndexRow {
    pub total: i64,
    pub item: i64,
}

/// A round played with this very deck.
#[derive(Clone)]
pub struct Example {
    pub number: i64,
    pub said: Vec<Yes>,
    pub reading: Reading,
}

#[derive(Clone)]
pub struct Calculator {
    pub settings: CalculatorSettings,
    pub deck: KeyCards,
    /// A row for each card.
    pub crib: Vec<CribRow>,
    /// Empty unless the numbers have names.
    pub index: Vec<IndexRow>,
    pub example: Example,
}

impl Calculator {
    pub fn new(settings: &CalculatorSettings) -> Self {
        let deck = deal(settings);
        let crib_row =
            |card: usize| CribRow { badges: deck.cards[card].badges, adds: deck.key(card) };

        let mut index = Vec::new();

        if settings.is_named {
            index.extend(
                settings
                    .choices()
                    .into_iter()
                    .zip(1..)
                    .map(|(total, item)| IndexRow { total, item }),
            );
        }
        Self {
            settings: settings.clone(),
            crib: (0..deck.cards.len()).map(crib_row).collect(),
            index,
            example: example(settings, &deck),
            deck,
        }
    }

    /// The item, from 1, that the printed index gives for a total.
    pub fn item_at(&self, total: i64) -> Option<i64> {
        let place = self.index.binary_search_by_key(&total, |row| row.total).ok()?;
        Some(self.index[place].item)
    }

    /// The rule's result, if a spectator who keeps to the rules could have said this.
    pub fn read_possible(&self, said: &[Yes]) -> Option<Reading> {
        let reading = self.deck.read(said)?;
        let can_be_chosen =
            self.settings.range.contains(&reading.total) || !reading.truth.is_empty();
        (can_be_chosen && self.deck.answers(reading.total, None) == reading.truth)
            .then_some(reading)
    }
}

/// The first candidate that shows the whole rule at work.
fn example(settings: &CalculatorSettings, deck: &KeyCards) -> Example {
    let mut choices = settings.choices();
    let start = choices.len() * EXAMPLE_START_PERCENT / 100;
    choices.rotate_left(start);
    let interest = |&number: &i64| {
        let spelt = settings.code.spell(number - deck.offset);
        let has_mark =
            spelt.iter().any(|(_, mark)| matches!(mark, Mark::Subtract | Mark::Digit(2..)));
        Reverse((has_mark, spelt.len().min(3)))
    };
    let candidates = choices.into_iter().take(EXAMPLE_CANDIDATES);
    let number = candidates.min_by_key(interest).expect("a range is never empty");
    let said = deck.answers(number, settings.allows_a_lie.then_some(1));
    let reading = deck.read(&said).expect("one lie is always found");
    Example { number, said, reading }
}

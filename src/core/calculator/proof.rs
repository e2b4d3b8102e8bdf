//! Plays every choice against the cards, the crib and the tables.

use super::cards::{KeyCards, WindowBase};
use super::key_mark::KeyMark;
use super::material::Calculator;
use super::rule::{Yes, with_lie};
use crate::core::proof::{Coverage, Flaw, Misprint};
use crate::work::{Monitor, parallel};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Shuffled copies are checked so many at a time.
const BATCH: usize = 256;

impl Calculator {
    pub(in crate::core) fn prove(&self, monitor: Monitor) -> Result<Coverage, Flaw> {
        let deck = &self.deck;
        let mut lies = vec![None];
        if self.settings.allows_a_lie {
            lies.extend((0..deck.cards.len()).map(Some));
        }
        let choices = self.truthful_answers();
        for (&number, truth) in &choices {
            for &lie in &lies {
                let reading = deck.read(&with_lie(truth, lie));
                let is_found = reading.is_some_and(|read| read.total == number && read.lie == lie);
                Misprint::Cards.unless(is_found)?;
            }
            if let Some(base) = &deck.base {
                Misprint::Cards.unless(seen_through(deck, base, truth) == [number])?;
            }
        }
        Misprint::Crib.unless(self.crib_matches_cards())?;
        Misprint::Table.unless(self.index_is_sound())?;
        Misprint::Diagram.unless(self.example_is_sound())?;
        if let Some(shuffle) = self.settings.shuffle {
            check_copies(deck, shuffle.copies, monitor)?;
        }
        Ok(Coverage::whole(self.settings.range.clone().count() * lies.len()))
    }

    /// What can be chosen is the range, and anything else that a card shows.
    fn truthful_answers(&self) -> BTreeMap<i64, Vec<Yes>> {
        let mut choices: BTreeMap<i64, Vec<Yes>> =
            self.settings.choices().into_iter().map(|number| (number, Vec::new())).collect();
        for card in 0..self.deck.cards.len() {
            for entry in self.deck.entries_on(card) {
                choices.entry(entry.number).or_default().push(Yes { card, mark: entry.mark });
            }
        }
        choices
    }

    fn crib_matches_cards(&self) -> bool {
        let cards = self.deck.cards.iter().enumerate();
        let on_cards = cards.map(|(place, card)| (card.badges, self.deck.key(place)));
        self.crib.iter().map(|row| (row.badges, row.adds)).eq(on_cards)
    }

    /// The `n`th item is printed for the `n`th choice, so each must be found at its own total.
    fn index_is_sound(&self) -> bool {
        let items = self.settings.choices().into_iter().zip(1..).filter(|_| self.settings.is_named);
        self.index.iter().map(|row| (row.total, row.item)).eq(items)
    }

    fn example_is_sound(&self) -> bool {
        let example = &self.example;
        example.said == self.deck.answers(example.number, example.reading.lie)
            && self.deck.read(&example.said).as_ref() == Some(&example.reading)
    }
}

/// The numbers that show through the stack, with the yes cards upright and the rest turned round.
fn seen_through(deck: &KeyCards, base: &WindowBase, said: &[Yes]) -> Vec<i64> {
    let mut cells = base.cells.clone();
    for card in 0..deck.cards.len() {
        let is_upright = said.iter().any(|yes| yes.card == card);
        for (cell, is_open) in cells.iter_mut().zip(deck.openings(base, card, is_upright)) {
            *cell = cell.filter(|_| is_open);
        }
    }
    cells.into_iter().flatten().map(|place| deck.entries[place as usize].number).collect()
}

fn check_copies(deck: &KeyCards, copies: usize, monitor: Monitor) -> Result<(), Flaw> {
    let done = AtomicU64::new(0);
    parallel::try_each(copies.div_ceil(BATCH), |batch| {
        monitor.check()?;
        let batch = batch * BATCH..copies.min((batch + 1) * BATCH);
        let mut unseen = vec![false; deck.entries.len()];
        for copy in batch.clone() {
            for card in 0..deck.cards.len() {
                Misprint::Cards.unless(is_same_card(deck, copy, card, &mut unseen))?;
            }
        }
        let count = batch.len() as u64;
        Ok(monitor.report(done.fetch_add(count, Relaxed) + count, copies as u64)?)
    })
}

/// Whether a shuffled card has the corner and the entries of the card that was played.
fn is_same_card(deck: &KeyCards, copy: usize, card: usize, unseen: &mut [bool]) -> bool {
    let played = &deck.cards[card];
    let printed = deck.printed(copy, card);
    for &place in &played.shown {
        unseen[place as usize] = true;
    }
    printed.len() == played.shown.len()
        && printed.iter().all(|&place| std::mem::take(&mut unseen[place as usize]))
        && (played.key_mark != KeyMark::Corner || printed[0] == played.shown[0])
}

#[cfg(test)]
mod tests {
    use super::super::{Badges, CalculatorSettings, Code, KeyPlace};
    use super::*;

    const PLAIN: CalculatorSettings = CalculatorSettings {
        code: Code::Base(2),
        range: 1..=63,
        is_named: false,
        allows_a_lie: false,
        has_windows: false,
        key_place: KeyPlace::Number,
        is_filled_evenly: false,
        shuffle: None,
    };
    const NAMED: CalculatorSettings = CalculatorSettings { is_named: true, ..PLAIN };
    const HIDDEN: CalculatorSettings = CalculatorSettings { key_place: KeyPlace::Back, ..PLAIN };
    const LIAR: CalculatorSettings = CalculatorSettings { allows_a_lie: true, ..PLAIN };
    const WINDOWS: CalculatorSettings = CalculatorSettings { has_windows: true, ..PLAIN };

    #[test]
    fn the_proof_reads_everything_that_is_printed() {
        type Spoil = fn(&mut Calculator);
        let cases: [(CalculatorSettings, Spoil, Misprint); 14] = [
            (HIDDEN, |it| it.deck.cards[2].key_mark = it.deck.cards[3].key_mark, Misprint::Cards),
            (HIDDEN, |it| it.deck.legend[5].1 = 31, Misprint::Cards),
            (PLAIN, |it| it.deck.cards[2].shown.truncate(31), Misprint::Cards),
            (PLAIN, |it| it.deck.cards[2].shown.swap(0, 1), Misprint::Cards),
            (NAMED, |it| it.deck.cards[2].key_mark = KeyMark::Foot(3), Misprint::Cards),
            (LIAR, |it| it.deck.cards[9].shown.truncate(31), Misprint::Cards),
            (LIAR, |it| it.deck.offset = 1, Misprint::Cards),
            (WINDOWS, |it| it.deck.cards[0].holes.truncate(31), Misprint::Cards),
            (WINDOWS, |it| it.deck.base.as_mut().unwrap().cells.swap(5, 6), Misprint::Cards),
            (NAMED, |it| it.index[4].item = 6, Misprint::Table),
            (PLAIN, |it| it.crib[3].adds = 9, Misprint::Crib),
            (LIAR, |it| it.crib[3].badges = Badges::only(0), Misprint::Crib),
            (PLAIN, |it| it.example.said[0].card = 1, Misprint::Diagram),
            (LIAR, |it| it.example.reading.total += 1, Misprint::Diagram),
        ];
        for (settings, spoil, misprint) in cases {
            let mut calculator = Calculator::new(&settings);
            assert!(calculator.prove(Monitor::NONE).is_ok());
            spoil(&mut calculator);
            assert_eq!(calculator.prove(Monitor::NONE), Err(Flaw::Misprint(misprint)));
        }
    }
}

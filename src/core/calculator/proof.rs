//! Plays every choice against the cards as they will be printed.

use super::Calculator;
use super::rule::Yes;
use crate::core::content::{GridDeck, Windows};
use crate::core::{Progress, Proof};
use crate::error::{Error, Result};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub fn prove(calculator: &Calculator, progress: Progress) -> Result<Proof> {
    let (deck, settings) = (&*calculator.deck, &calculator.settings);
    // What can be chosen is the range, and anything else that a card shows.
    let mut choices: BTreeMap<String, Vec<Yes>> =
        settings.range.clone().map(|n| (settings.name(n), Vec::new())).collect();
    for (card, face) in deck.cards.iter().enumerate() {
        for label in face.labels.iter().map(|&label| &deck.labels[label as usize]) {
            choices.entry(label.text.clone()).or_default().push(Yes { card, mark: label.mark });
        }
    }
    let lies: Vec<Option<usize>> =
        (0..deck.cards.len()).filter(|_| settings.lies).map(Some).chain([None]).collect();
    for (choice, truth) in &choices {
        for &lie in &lies {
            let said = calculator.with_lie(truth.clone(), lie.unwrap_or(deck.cards.len()));
            let named = calculator
                .apply_rule(&said)
                .map(|reading| (settings.name(reading.total), reading.lie));
            if named != Some((choice.clone(), lie)) {
                return Err(failure(format!("the rule does not find {choice}")));
            }
        }
        if deck.windows.as_ref().is_some_and(|windows| visible(deck, windows, truth) != [choice]) {
            return Err(failure(format!("the windows do not show {choice} alone")));
        }
    }
    if deck.shuffle.is_some() {
        check_copies(deck, calculator.setup.copies, progress)?;
    }
    let noun = if settings.lies {
        "choices, with each lie and with none"
    } else if settings.items.is_empty() {
        "numbers"
    } else {
        "items"
    };
    Ok(Proof::of_all((settings.range.clone().count() * lies.len()) as u64, noun))
}

fn failure(cause: String) -> Error {
    Error::new(format!("this deck fails its proof: {cause}"))
        .with_hint("this is a fault in Trickpress; please report it with the deck file")
}

/// What shows through the stack, with the yes cards upright and the rest turned round.
fn visible<'a>(deck: &'a GridDeck, windows: &Windows, yes: &[Yes]) -> Vec<&'a String> {
    let is_open = |cell: usize| {
        deck.cards.iter().enumerate().all(|(card, face)| {
            let upright = yes.iter().any(|yes| yes.card == card);
            windows.is_open(face, upright, cell)
        })
    };
    let open = windows.base.iter().enumerate().filter(|&(cell, _)| is_open(cell));
    open.filter_map(|(_, &label)| Some(&deck.labels[label? as usize].text)).collect()
}

/// Every shuffled card must have the corner and the labels of the card that was played.
fn check_copies(deck: &GridDeck, copies: usize, progress: Progress) -> Result<()> {
    const BATCH: usize = 256;
    let done = AtomicU64::new(0);
    let check_batch = |batch: usize| {
        let mut unseen = vec![false; deck.labels.len()];
        let mut is_sound = |copy, card: usize| {
            let (played, printed) = (&deck.cards[card], deck.printed(copy, card));
            played.labels.iter().for_each(|&label| unseen[label as usize] = true);
            printed.len() == played.labels.len()
                && printed.iter().all(|&label| std::mem::take(&mut unseen[label as usize]))
                && (played.key_mark.is_some() || printed[0] == played.labels[0])
        };
        let mut batch = batch * BATCH..copies.min((batch + 1) * BATCH);
        progress(done.fetch_add(batch.len() as u64, Relaxed), copies as u64);
        batch.find(|&copy| !(0..deck.cards.len()).all(|card| is_sound(copy, card)))
    };
    let spoilt = match copies.div_ceil(BATCH) {
        1 => check_batch(0),
        batches => (0..batches).into_par_iter().find_map_first(check_batch),
    };
    spoilt.map_or(Ok(()), |copy| Err(failure(format!("shuffling spoils copy {}", copy + 1))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Setup, Wording};
    use crate::input::Source;
    use std::sync::Arc;

    fn proof_after(settings: &str, spoil: impl Fn(&mut GridDeck)) -> Result<Proof> {
        let source = Source::parse("deck", settings.as_bytes()).unwrap();
        let setup = Setup { wording: Wording::default(), seed: 1, copies: 1 };
        let mut calculator =
            Calculator::read(&source.root(super::super::settings::KEYS), setup).unwrap();
        spoil(Arc::get_mut(&mut calculator.deck).unwrap());
        prove(&calculator, &|_, _| {})
    }

    #[test]
    fn the_proof_catches_a_misprinted_card() {
        assert_eq!(proof_after("", |_| {}).unwrap().cases, 63);
        assert!(proof_after("", |deck| deck.cards[2].labels.truncate(31)).is_err());
        assert!(proof_after("", |deck| deck.cards[2].labels.swap(0, 1)).is_err());
        assert!(proof_after("lies = 1", |deck| deck.cards[9].labels.truncate(31)).is_err());
        assert!(proof_after("windows = true", |deck| deck.cards[0].holes.truncate(31)).is_err());
    }
}

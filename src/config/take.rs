//! How many cards may be taken, as it is written for a deck or for a search.

use crate::error::{Error, Result};
use crate::input::whole_number;
use std::collections::BTreeSet;

/// "3", "2,3", "2-4" or "any", as sizes in ascending order.
pub fn parse_take(typed: &str, cards: usize) -> Result<Vec<usize>> {
    let size = |text| {
        let size = usize::try_from(whole_number(text)?).ok()?;
        (1..=cards).contains(&size).then_some(size)
    };
    let typed = typed.to_lowercase();
    let mut sizes = BTreeSet::new();
    for word in typed.split([',', ';', ' ']).filter(|word| !["", "or", "and"].contains(word)) {
        let (low, high) = word.split_once(['-', '–']).unwrap_or((word, word));
        match (size(low), size(high)) {
            _ if word == "any" => sizes.extend(1..=cards),
            (Some(low), Some(high)) if low <= high => sizes.extend(low..=high),
            _ => {
                let hint =
                    format!("take from 1 to {cards}: one number, several such as 2,3, or any");
                return Err(
                    Error::new(format!("cannot take `{word}` of {cards} cards")).with_hint(hint)
                );
            }
        }
    }
    if sizes.is_empty() {
        return Err(
            Error::new("no cards are taken").with_hint("say how many cards are taken, such as 3")
        );
    }
    Ok(sizes.into_iter().collect())
}

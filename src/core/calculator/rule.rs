//! The performer's rule: put right any lie, and add the keys to the offset. It reads only the cards.

use super::cards::KeyCards;
use super::code::Mark;
use super::hamming::Badges;
use super::key_mark::KeyMark;

/// A card that the spectator says yes to, and the mark that their choice has on it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Yes {
    pub card: usize,
    pub mark: Mark,
}

/// One part of a sum.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Term {
    pub key: i64,
    pub mark: Mark,
}

impl Term {
    pub fn worth(self) -> i64 {
        self.key * self.mark.factor()
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    /// The badges that came an odd number of times.
    pub left_over: Badges,
    pub lie: Option<usize>,
    /// The answers with any lie put right.
    pub truth: Vec<Yes>,
    /// The offset, if there is one, and then each key that counts.
    pub terms: Vec<Term>,
    pub total: i64,
}

impl KeyCards {
    /// What a card adds: what its mark says. A check card, with one badge, adds nothing.
    pub fn key(&self, card: usize) -> i64 {
        let face = &self.cards[card];
        match face.key_mark {
            _ if face.badges.count() == 1 => 0,
            KeyMark::Corner => self.entries[face.shown[0] as usize].number,
            KeyMark::Foot(key) => key,
            // One that the legend lacks adds nothing, and so fails the proof.
            KeyMark::Hidden(ornament) => {
                self.legend.iter().find(|(known, _)| *known == ornament).map_or(0, |&(_, key)| key)
            }
        }
    }

    /// `said` is in the order of the cards. `None` if no single lie explains it.
    pub fn read(&self, said: &[Yes]) -> Option<Reading> {
        let badges = said.iter().map(|yes| self.cards[yes.card].badges);
        let left_over = badges.fold(Badges::default(), Badges::paired_off);
        let lie = match left_over.count() {
            0 => None,
            _ => Some(self.cards.iter().position(|card| card.badges == left_over)?),
        };
        let truth = with_lie(said, lie);
        let start = Term { key: self.offset, mark: Mark::Plain };
        let keys = truth.iter().map(|yes| Term { key: self.key(yes.card), mark: yes.mark });
        let terms: Vec<Term> =
            [start].into_iter().chain(keys).filter(|term| term.key != 0).collect();
        let total = terms.iter().map(|term| term.worth()).sum();
        Some(Reading { left_over, lie, truth, terms, total })
    }

    /// What a spectator says who thinks of this number, and lies about the card `lie`.
    pub fn answers(&self, number: i64, lie: Option<usize>) -> Vec<Yes> {
        let look_at = |card| {
            let entry = self.entries_on(card).find(|entry| entry.number == number)?;
            Some(Yes { card, mark: entry.mark })
        };
        with_lie(&(0..self.cards.len()).filter_map(look_at).collect::<Vec<_>>(), lie)
    }
}

/// The answers with that for one card reversed.
pub fn with_lie(said: &[Yes], lie: Option<usize>) -> Vec<Yes> {
    let mut said = said.to_vec();
    if let Some(card) = lie {
        match said.binary_search_by_key(&card, |yes| yes.card) {
            Ok(place) => drop(said.remove(place)),
            Err(place) => said.insert(place, Yes { card, mark: Mark::Plain }),
        }
    }
    said
}

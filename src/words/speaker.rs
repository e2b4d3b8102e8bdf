//! All that one deck is worded with.

use super::language::{Argument, Language};
use super::notation::{LetterSet, Notation};
use super::rich::Rich;
use super::wording::Wording;
use itertools::Itertools;
use std::sync::Arc;

/// A message by its id, with any arguments: `say!(words, "stack-title", count = 5_usize)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message($id, &[$((stringify!($name), $crate::words::Argument::from($value))),*])
    };
}
pub(crate) use say;

#[derive(Clone)]
pub struct Words {
    language: Language,
    pub given: Arc<Wording>,
    pub notation: Notation,
    /// What every message is told, besides its own arguments.
    shared: Vec<(&'static str, Argument)>,
}

impl Words {
    /// `has_red_ink` decides whether hearts and diamonds are called red, or hollow.
    pub fn new(language: Language, given: Arc<Wording>, has_red_ink: bool) -> Self {
        let shared = vec![("has_red", has_red_ink.into())];
        let mut words = Self { language, given, notation: Notation::english().clone(), shared };
        words.notation = Notation::new(|set| {
            words.given.letters[set as usize].clone().unwrap_or_else(|| words.letters(set))
        });
        words
    }

    fn letters(&self, set: LetterSet) -> Vec<Rich> {
        let letter = |&english: &&'static str| match set {
            LetterSet::Courts => say!(self, "court-letter", letter = english),
            LetterSet::Sizes => say!(self, "size-letter", letter = english),
            LetterSet::Colors => say!(self, "color-letter", letter = english),
        };
        set.english().iter().map(letter).collect()
    }

    /// The same words, with these facts known to every message.
    pub fn knowing(&self, facts: impl IntoIterator<Item = (&'static str, Argument)>) -> Self {
        let mut words = self.clone();
        words.shared.extend(facts);
        words
    }

    pub fn message(&self, id: &str, arguments: &[(&'static str, Argument)]) -> Rich {
        self.language.message(id, self.shared.iter().chain(arguments))
    }

    /// A small number as a word.
    pub fn spelled(&self, count: usize) -> Rich {
        say!(self, "count-word", count = count)
    }

    /// 2598960 as "2,598,960".
    pub fn grouped(&self, number: u64) -> Rich {
        Rich::plain(crate::prose::grouped(number))
            .replaced(",", &say!(self, "thousands").to_string())
    }

    /// "a, b and c".
    pub fn all_of(&self, items: impl IntoIterator<Item = Rich>) -> Rich {
        series(items, |most, last| say!(self, "list-and", most = most, last = last))
    }

    /// "a, b or c".
    pub fn one_of(&self, items: impl IntoIterator<Item = Rich>) -> Rich {
        series(items, |most, last| say!(self, "list-or", most = most, last = last))
    }
}

fn series(items: impl IntoIterator<Item = Rich>, link: impl Fn(Rich, Rich) -> Rich) -> Rich {
    let mut items = items.into_iter().collect_vec();
    match items.pop() {
        Some(last) if !items.is_empty() => link(Rich::join(items, ", "), last),
        Some(only) => only,
        None => Rich::default(),
    }
}

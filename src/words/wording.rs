//! The words that a deck file gives. Each that is absent comes from the language.

use super::rich::Rich;
use crate::core::card::Card;

#[derive(Clone)]
pub struct NamedItem {
    pub name: Rich,
    /// Given if it is a playing card, which is drawn, and named in the deck's letters.
    pub card: Option<Card>,
    /// The path of its picture, and where that was written.
    pub picture: Option<(String, super::rich::Origin)>,
}

#[derive(Clone, Default)]
pub struct Wording {
    pub title: Option<Rich>,
    pub credit: Option<Rich>,
    pub back_text: Option<Rich>,
    /// The lines of the contact card.
    pub contact: Vec<Rich>,
    pub qr: Option<Rich>,
    /// The names of a calculator's numbers, from 1.
    pub items: Vec<NamedItem>,
    pub noun: Option<Rich>,
    pub question: Option<Rich>,
    pub instructions_title: Option<Rich>,
    pub instructions: Option<Vec<Rich>>,
    pub instructions_footer: Option<Rich>,
    pub cheat_title: Option<Rich>,
    pub cheat_rule: Option<Vec<Rich>>,
    pub cheat_footer: Option<Rich>,
    pub assistant_title: Option<Rich>,
    pub assistant_rule: Option<Vec<Rich>>,
    pub yes: Option<Rich>,
    pub no: Option<Rich>,
    pub base_card: Option<Rich>,
    /// For each [`LetterSet`](super::LetterSet).
    pub letters: [Option<Vec<Rich>>; 3],
}

impl Wording {
    /// Whether any of it has a place for the name on a named copy.
    pub fn has_guest(&self) -> bool {
        let passages = [
            &self.title,
            &self.back_text,
            &self.question,
            &self.instructions_title,
            &self.instructions_footer,
            &self.cheat_title,
            &self.cheat_footer,
            &self.assistant_title,
            &self.yes,
            &self.no,
            &self.base_card,
        ];
        let steps = [&self.instructions, &self.cheat_rule, &self.assistant_rule]
            .into_iter()
            .flatten()
            .flatten();
        passages.into_iter().flatten().chain(steps).chain(&self.contact).any(Rich::has_guest)
    }
}

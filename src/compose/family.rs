//! Finds the family that words a trick.

use super::frames::{Composer, Frames, Script};
use super::{calculator, cheney, stack, totals};
use crate::core::{Material, Proved};
use crate::document::Panel;

use crate::perform::calculator::question_on_cards;
use crate::words::{Rich, Words, say};

/// What a trick is called, unless its deck names it.
pub fn usual_title(material: &Material, words: &Words) -> Rich {
    match material {
        Material::Calculator(_) => say!(words, "calculator-title"),
        Material::Totals(trick) => totals::title(trick, words),
        Material::Cheney(trick) => cheney::title(trick, words),
        Material::Stack(trick) => stack::title(trick, words),
    }
}

/// What was played: "all 63 numbers".
pub fn proof_subject(proved: &Proved<Material>, words: &Words) -> Rich {
    let cases = match proved.material() {
        Material::Calculator(trick) if trick.settings.allows_a_lie => "lies",
        Material::Calculator(trick) if trick.settings.is_named => "items",
        Material::Calculator(_) => "numbers",
        Material::Totals(_) => "choices",
        Material::Cheney(_) => "hands",
        Material::Stack(_) => "cuts",
    };
    let coverage = proved.coverage();
    let played = words.grouped(coverage.played);
    match coverage.is_whole() {
        true => say!(words, "proved-all", cases = cases, count = coverage.played, played = played),
        false => say!(
            words,
            "proved-sample",
            played = played,
            possible = words.grouped(coverage.possible)
        ),
    }
}

pub(super) fn frames<'a>(proved: &Proved<Material>, words: &'a Words) -> Frames<'a> {
    let usual = || usual_title(proved.material(), words);
    Frames {
        words,
        title: words.given.title.clone().unwrap_or_else(usual),
        page_title: words
            .given
            .title
            .clone()
            .filter(|title| !title.has_guest())
            .unwrap_or_else(usual),
        checked: say!(
            words,
            "checked",
            subject = proof_subject(proved, words),
            whole = proved.coverage().is_whole()
        ),
    }
}

pub(super) fn composer<'a>(material: &'a Material, frames: &'a Frames) -> Box<dyn Composer + 'a> {
    match material {
        Material::Calculator(trick) => Box::new(calculator::CalculatorComposer::new(trick, frames)),
        Material::Totals(trick) => Box::new(totals::TotalsComposer::new(trick, frames)),
        Material::Cheney(trick) => Box::new(cheney::CheneyComposer::new(trick, frames)),
        Material::Stack(trick) => Box::new(stack::StackComposer { stack: trick, frames }),
    }
}

pub fn script(proved: &Proved<Material>, words: &Words) -> Script {
    composer(proved.material(), &frames(proved, words)).script()
}

/// What is on the cards that a deck's `[text]` can word.
pub struct CardWords {
    pub question: Option<Rich>,
    pub instructions: Panel,
    pub cribs: Vec<Panel>,
}

pub fn card_words(proved: &Proved<Material>, words: &Words) -> CardWords {
    let frames = frames(proved, words);
    let composer = composer(proved.material(), &frames);
    let question = match proved.material() {
        Material::Calculator(trick) => Some(question_on_cards(trick, words)),
        Material::Totals(_) | Material::Cheney(_) | Material::Stack(_) => None,
    };
    CardWords { question, instructions: composer.instructions(), cribs: composer.cribs() }
}

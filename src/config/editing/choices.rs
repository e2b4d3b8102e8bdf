//! A key's choices, as people would name and picture them.

use crate::config::presets::{CARDS, PAPERS, Preset, SHOPS};
use crate::config::print_keys::Sides;
use crate::document::Part;
use crate::draw::{MM, describe_size};
use crate::input::{Holds, KeyInfo};
use crate::prose::capitalised;
use serde::Serialize;

/// One value that a setting may have.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    /// As it is typed. An empty one leaves the setting out.
    pub value: String,
    /// Its name in plain words.
    pub label: String,
    /// A few words more; often none.
    pub about: String,
    /// How to show it, if it is a thing to be seen.
    pub sample: Option<Sample>,
}

/// A picture of a choice.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Sample {
    /// A card's front and back in the theme of this name.
    Theme,
    /// A card's outline.
    Outline {
        /// In millimetres.
        width: f64,
        /// In millimetres.
        height: f64,
    },
    /// A sheet with only fronts on it.
    OneSided,
    /// A sheet that is turned like the page of a book.
    TurnedSideways,
    /// A sheet that is turned like the page of a calendar.
    TurnedUpwards,
    /// A card with its back beside it.
    Folded,
}

pub fn choice_names(key: &KeyInfo) -> Vec<&'static str> {
    match key.holds {
        Holds::Choice(names) => names.to_vec(),
        Holds::Suggested(names) => names(),
        _ => Vec::new(),
    }
}

pub fn choice(path: &str, key: &KeyInfo, name: &str) -> Choice {
    let labelled = key.choice_labels.iter().find(|(known, _)| *known == name);
    let label = labelled.map_or_else(|| capitalised(&name.replace('-', " ")), |own| own.1.into());
    let plain = Choice { value: name.into(), label, about: String::new(), sample: None };
    let is_named = |preset: &&Preset| preset.name == name;
    let pictured = match path {
        "card.theme" => Some(Choice { sample: Some(Sample::Theme), ..plain.clone() }),
        "card.size" => CARDS.iter().find(is_named).map(|preset| card_size(preset, &plain)),
        "print.paper" | "print.sheet_paper" => {
            PAPERS.iter().find(is_named).map(|preset| paper(preset, &plain))
        }
        "print.sides" => name.parse().ok().map(|chosen| sides(chosen, &plain)),
        "print.shop" => SHOPS
            .iter()
            .find(|shop| shop.name == name)
            .map(|shop| Choice { label: shop.title.clone(), ..plain.clone() }),
        "parts" => name.parse().ok().map(|chosen| part(chosen, &plain)),
        _ => None,
    };
    pictured.unwrap_or(plain)
}

fn card_size(preset: &Preset, plain: &Choice) -> Choice {
    let size = preset.size / MM;
    Choice {
        about: format!("{:.0} × {:.0} mm", size.width, size.height),
        sample: Some(Sample::Outline { width: size.width, height: size.height }),
        ..plain.clone()
    }
}

fn paper(preset: &Preset, plain: &Choice) -> Choice {
    let about =
        if preset.slots.is_some() { preset.about.clone() } else { describe_size(preset.size) };
    Choice { about, ..plain.clone() }
}

fn sides(chosen: Sides, plain: &Choice) -> Choice {
    let (label, about, sample) = match chosen {
        Sides::Single => ("Fronts only", "any printer", Sample::OneSided),
        Sides::LongEdge => ("Two sides", "flip on the long edge", Sample::TurnedSideways),
        Sides::ShortEdge => ("Two sides, upwards", "flip on the short edge", Sample::TurnedUpwards),
        Sides::Fold => ("Fold and glue", "backs on any printer", Sample::Folded),
    };
    Choice { label: label.into(), about: about.into(), sample: Some(sample), ..plain.clone() }
}

fn part(chosen: Part, plain: &Choice) -> Choice {
    let about = match chosen {
        Part::Cards => "the trick itself",
        Part::Instructions => "a card for the audience",
        Part::CheatCard => "the secret, pocket size",
        Part::PhoneCrib => "the secret, as a picture for your phone",
        Part::CheatSheet => "how to perform it",
        Part::Booklet => "how to perform it, to fold",
        Part::Contact => "a card to leave behind",
        Part::Slip => "all on one piece, for a cracker",
        Part::Flashcards => "each card, with its position on the back",
        Part::Notes => "the secret, disguised as homework",
        Part::Mat => "a circle to deal onto",
        Part::Worksheet => "questions, with answers",
        Part::Box => "to cut out and fold",
    };
    Choice { about: about.into(), ..plain.clone() }
}

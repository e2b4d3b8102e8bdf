//! What a front end starts from: the templates, a deck file of the user's, and the fonts.

use super::bench::{Draft, Request, Workbench};
use super::refusal::Refusal;
use crate::config::{self, Family};
use crate::draw::Font;
use crate::input::{Source, decode};
use crate::words::{Language, Words, say};
use crate::work::Monitor;
use serde::Serialize;

/// Asks for the [`Catalog`].
pub struct ListTemplates;

/// What is built in.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    /// The ready-made decks.
    pub templates: Vec<CatalogEntry>,
    /// What the performer must know when the computer deals, besides the cheat sheet.
    pub stage_rule: String,
}

/// A ready-made deck.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CatalogEntry {
    /// The name that commands take.
    pub name: &'static str,
    /// Its trick table.
    pub table: &'static str,
    /// A line about it.
    pub summary: &'static str,
    /// The deck file.
    pub text: &'static str,
    /// The name on its cards.
    pub title: String,
}

impl Request for ListTemplates {
    type Response = Catalog;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Catalog, Refusal> {
        let mut templates = Vec::new();
        for family in Family::ALL {
            for template in family.templates() {
                let deck = bench
                    .open(&Draft { text: template.text.into(), ..Draft::default() }, monitor)?;
                templates.push(CatalogEntry {
                    name: template.name,
                    table: family.table(),
                    summary: template.summary(),
                    text: template.text,
                    title: deck.title().into(),
                });
            }
        }
        let words = Words::new(Language::english(), Default::default(), true);
        Ok(Catalog { templates, stage_rule: say!(words, "stage-rule").to_string() })
    }
}

/// Asks for the text of a saved deck file. It need not be valid, but it must have a form.
pub struct ReadDeckFile(pub Vec<u8>);

impl Request for ReadDeckFile {
    type Response = String;

    fn answer(self, _: &Workbench, _: Monitor) -> Result<String, Refusal> {
        let text = decode("this file", &self.0)?;
        config::form(&Source::parse("this file", text.as_bytes())?, None)?;
        Ok(text)
    }
}

/// The TrueType file of a bundled font, by its name in a theme.
pub fn font_file(name: &str) -> Option<&'static [u8]> {
    Font::bundled_file(name)
}

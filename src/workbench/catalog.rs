//! What a front end starts from: the templates, the built-in pictures, and the fonts.

use super::bench::{Request, Workbench};
use super::refusal::{Refusal, sentence};
use crate::config::Bundle;
use crate::config::editing::Edit;
use crate::config::{self, built_in_pictures};
use crate::draw::Font;
use crate::error::Error;
use crate::work::Monitor;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

/// Where the usual paper is Letter, according to the Unicode CLDR.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/// Asks for the [`Catalog`].
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListTemplates {}

/// What is built in.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    /// The ready-made decks.
    pub shelves: Vec<Shelf>,
    /// Those that a list's rows may have with no upload.
    pub pictures: Vec<BuiltInPicture>,
    /// What the name of a saved deck ends in.
    pub saved_extension: &'static str,
    /// What the names of files of names end in, with commas between.
    pub list_extensions: &'static str,
}

/// Templates of one kind.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shelf {
    /// The kind.
    pub heading: String,
    /// What the audience sees.
    pub about: String,
    /// The easiest first.
    pub templates: Vec<CatalogEntry>,
}

/// A ready-made deck.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CatalogEntry {
    /// The name that commands take.
    pub name: String,
    /// The name for people.
    pub title: String,
    /// Who it is for.
    pub suits: String,
    /// A sentence about it.
    #[serde(default)]
    pub summary: String,
    /// Whether it joins other tricks, and so cannot be an act itself.
    #[serde(default)]
    pub is_a_show: bool,
}

/// One of our own drawings.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BuiltInPicture {
    /// What it shows.
    pub name: &'static str,
    /// How a deck names it.
    pub path: String,
    /// An SVG, as a `data:` address.
    pub image: String,
}

impl Request for ListTemplates {
    type Response = Catalog;

    fn answer(self, _: &Workbench, _: Monitor) -> Result<Catalog, Refusal> {
        #[derive(Deserialize)]
        struct Gallery {
            shelf: Vec<Shelf>,
        }
        let gallery = toml::from_str(include_str!("../../templates/presets/gallery.toml"));
        let Gallery { shelf: mut shelves } = gallery.expect("the gallery is valid");
        for entry in shelves.iter_mut().flat_map(|shelf| &mut shelf.templates) {
            let template = config::template(&entry.name)?;
            entry.summary = sentence(template.summary());
            entry.is_a_show = template.is_a_show();
        }
        let picture = |&(name, file): &(&'static str, &[u8])| BuiltInPicture {
            name,
            path: format!("builtin:{name}"),
            image: format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(file)),
        };
        Ok(Catalog {
            shelves,
            pictures: built_in_pictures().iter().map(picture).collect(),
            saved_extension: Bundle::EXTENSION,
            list_extensions: config::LIST_EXTENSIONS,
        })
    }
}

/// Asks for a template's deck file.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StartDeck {
    /// Its name.
    pub template: String,
    /// Where the user is, such as `US`. It decides the paper.
    pub region: Option<String>,
}

impl Request for StartDeck {
    type Response = String;

    fn answer(self, _: &Workbench, _: Monitor) -> Result<String, Refusal> {
        let text = config::template(&self.template)?.text;
        match self.region.is_some_and(|region| LETTER_REGIONS.contains(&&*region)) {
            true => {
                let text = Edit::typed("print.paper", "letter").apply(text)?;
                Ok(Edit::typed("print.sheet_paper", "letter").apply(&text)?)
            }
            false => Ok(text.into()),
        }
    }
}

/// Asks for the TrueType file of a bundled font.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FontFile {
    /// Its name in a theme.
    pub name: String,
}

impl Request for FontFile {
    type Response = Vec<u8>;

    fn answer(self, _: &Workbench, _: Monitor) -> Result<Vec<u8>, Refusal> {
        let unknown = || Error::new(format!("no font is called {}", self.name));
        Ok(Font::bundled_file(&self.name).ok_or_else(unknown)?.into())
    }
}

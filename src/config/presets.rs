//! Card sizes, papers and shops, read from the data in `templates/presets`.

use super::format::Format;
use crate::draw::{Length, Size, parse_size};
use crate::error::Result;
use crate::input::{find, value_name};
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use std::{collections::HashMap, sync::LazyLock};

#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub struct Measure(#[serde(deserialize_with = "size")] pub Size);

fn size<'de, D: Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
    parse_size(&String::deserialize(from)?).map_err(serde::de::Error::custom)
}

fn length<'de, D: Deserializer<'de>>(from: D) -> Result<Length, D::Error> {
    String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
}

#[derive(Deserialize)]
pub struct Preset {
    pub name: String,
    pub about: String,
    #[serde(deserialize_with = "size")]
    pub size: Size,
    pub slots: Option<Perforation>,
}

/// Where the cards are on a perforated sheet.
#[derive(Clone, Copy, Deserialize)]
pub struct Perforation {
    #[serde(deserialize_with = "size")]
    pub card: Size,
    pub columns: usize,
    pub rows: usize,
    #[serde(deserialize_with = "size")]
    pub origin: Size,
    #[serde(deserialize_with = "size")]
    pub pitch: Size,
}

#[derive(Deserialize)]
pub struct Shop {
    pub name: String,
    /// As the shop writes it.
    pub title: String,
    pub about: String,
    pub format: Format,
    pub dpi: u32,
    #[serde(deserialize_with = "length")]
    pub bleed: Length,
    pub sizes: Vec<String>,
    #[serde(default)]
    pub pages: HashMap<String, Measure>,
    #[serde(default)]
    pub back_first: bool,
    #[serde(default)]
    pub cmyk: bool,
}

fn load<T: DeserializeOwned>(text: &str) -> Vec<T> {
    #[derive(Deserialize)]
    struct File<T> {
        preset: Vec<T>,
    }
    toml::from_str::<File<T>>(text).expect("the presets are valid").preset
}

pub static CARDS: LazyLock<Vec<Preset>> =
    LazyLock::new(|| load(include_str!("../../templates/presets/cards.toml")));
pub static PAPERS: LazyLock<Vec<Preset>> =
    LazyLock::new(|| load(include_str!("../../templates/presets/papers.toml")));
pub static SHOPS: LazyLock<Vec<Shop>> =
    LazyLock::new(|| load(include_str!("../../templates/presets/shops.toml")));

pub fn card_sizes() -> impl Iterator<Item = &'static Preset> + Clone {
    CARDS.iter().chain(plain_papers())
}

/// Those that are not perforated.
pub fn plain_papers() -> impl Iterator<Item = &'static Preset> + Clone {
    PAPERS.iter().filter(|paper| paper.slots.is_none())
}

pub fn names(presets: impl Iterator<Item = &'static Preset>) -> Vec<&'static str> {
    presets.map(|preset| &*preset.name).collect()
}

pub fn shop_names() -> Vec<&'static str> {
    SHOPS.iter().map(|shop| &*shop.name).collect()
}

/// A size as typed: a preset, perhaps with an orientation, or a width and a height.
#[derive(Clone, Copy)]
pub struct Sized {
    pub size: Size,
    pub preset: Option<&'static Preset>,
    /// Whether the user said which way round it lies.
    pub oriented: bool,
}

pub fn resolve(
    what: &str,
    typed: &str,
    presets: impl Iterator<Item = &'static Preset> + Clone,
) -> Result<Sized> {
    let name = value_name(typed);
    let turned = name.strip_suffix("-landscape");
    let stem = turned.or(name.strip_suffix("-portrait"));
    let wanted = &stem.unwrap_or(typed).replace('×', "x");
    // One paper is named after its size in inches.
    let is_named = find(what, wanted, &names(presets.clone())).is_ok();
    if !is_named && typed.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '-') {
        return Ok(Sized { size: parse_size(typed)?, preset: None, oriented: true });
    }
    let wanted = if value_name(wanted) == "us-letter" { "letter" } else { wanted };
    let index = find(what, wanted, &names(presets.clone()))?;
    let preset = presets.into_iter().nth(index).expect("found in the same list");
    let lies_turned = turned.is_some() && preset.slots.is_none();
    let size =
        if lies_turned { Size::new(preset.size.height, preset.size.width) } else { preset.size };
    Ok(Sized { size, preset: Some(preset), oriented: stem.is_some() })
}

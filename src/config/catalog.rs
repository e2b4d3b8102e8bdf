//! Everything that is built in, by name.

use super::family::Family;
use super::presets::{CARDS, PAPERS, Preset, SHOPS};
use super::template::{Template, bundled};
use super::{pictures, theme_file};
use crate::draw::describe_size;
use crate::error::Result;
use crate::input::find;

/// The ready-made decks.
pub fn templates() -> impl Iterator<Item = &'static Template> + Clone {
    const SHOWS: &[Template] = bundled!("": "show");
    Family::ALL.into_iter().flat_map(Family::templates).chain(SHOWS)
}

fn named(what: &str, name: &str, among: Vec<&'static Template>) -> Result<&'static Template> {
    Ok(among[find(what, name, &among.iter().map(|template| template.name).collect::<Vec<_>>())?])
}

/// The ready-made deck of this name.
pub fn template(name: &str) -> Result<&'static Template> {
    named("template", name, templates().collect())
}

/// A deck or a theme to start from, and whether it is a theme. `theme` is the classic one.
pub fn starter(name: &str) -> Result<(&'static Template, bool)> {
    let name = if name == "theme" { theme_file::BUILT_IN[0].name } else { name };
    let found = named("template", name, templates().chain(theme_file::BUILT_IN).collect())?;
    Ok((found, theme_file::names().contains(&found.name)))
}

/// One kind of built-in thing.
pub struct Listing {
    /// What they are.
    pub heading: &'static str,
    /// Each name, with a few words about it.
    pub entries: Vec<(&'static str, String)>,
}

/// The templates, themes, card sizes, papers, shops and pictures.
pub fn catalog() -> Vec<Listing> {
    let file = |template: &Template| (template.name, template.summary().to_owned());
    let sized = |preset: &'static Preset| {
        (&*preset.name, format!("{}, {}", describe_size(preset.size), preset.about))
    };
    let one_to_a_page = ("card", "one card a page, with no margin or marks".to_owned());
    let pictures = ("builtin:NAME", pictures::built_in_names().join(", "));
    [
        ("Templates", templates().map(file).collect()),
        ("Themes", theme_file::BUILT_IN.iter().map(file).collect()),
        ("Card sizes (plain paper sizes serve too)", CARDS.iter().map(sized).collect()),
        ("Papers", PAPERS.iter().map(sized).chain([one_to_a_page]).collect()),
        ("Shops", SHOPS.iter().map(|shop| (&*shop.name, shop.about.clone())).collect()),
        ("Pictures", vec![pictures]),
    ]
    .map(|(heading, entries)| Listing { heading, entries })
    .into()
}

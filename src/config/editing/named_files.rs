//! Which other files a deck names, whether or not it is valid.

use super::shown;
use crate::config::assets::Files;
use crate::config::calculator::ITEMS;
use crate::config::card::{BACK, FONT, THEME};
use crate::config::pictures::built_in_name;
use crate::config::theme_file;
use crate::input::Source;
use itertools::Itertools;

/// The paths of its pictures, fonts and theme. `files` is asked only for the theme.
pub fn named_files(source: &Source, files: &dyn Files) -> Vec<String> {
    let card = source.root().section("card").ok();
    let named = |key| card.as_ref()?.optional(key).ok()?;
    let theme = named(&THEME).map(|theme| theme_file::named_files(&theme, files));
    let font = named(&FONT).filter(|font| crate::config::assets::is_a_path(font));
    let items = source.value("calculator.items").map(|items| shown::rows(items, &ITEMS.info));
    let pictures = items.into_iter().flatten().filter_map(|row| row.picture).chain(named(&BACK));
    let own_pictures = pictures.filter(|path| built_in_name(path).is_none());
    own_pictures.chain(font).chain(theme.into_iter().flatten()).unique().collect()
}

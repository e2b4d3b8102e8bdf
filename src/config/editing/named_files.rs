//! Which other files a deck names, whether or not it is valid.

use super::shown;
use crate::config::act::ActFile;
use crate::config::assets::{Assets, Files, is_a_path};
use crate::config::calculator::ITEMS;
use crate::config::card::{BACK, FONT, LOGO, THEME};
use crate::config::pictures::built_in_name;
use crate::config::sections::{ACTS, SHOW};
use crate::config::{list_file, theme_file};
use crate::input::Source;
use itertools::Itertools;

/// The paths of its pictures, fonts, theme, lists and acts. `files` is asked only for the theme and the acts.
pub fn named_files(source: &Source, files: &dyn Files) -> Vec<String> {
    let acts = source.root().section(SHOW).and_then(|show| show.optional(&ACTS)).ok().flatten();
    let of_acts = acts.into_iter().flatten().flat_map(|(act, _)| of_an_act(act, files));
    its_own(source, files).into_iter().chain(of_acts).unique().collect()
}

fn of_an_act(name: String, files: &dyn Files) -> Vec<String> {
    let Ok(act) = ActFile::find(&name, Assets::of(files)) else {
        return is_a_path(&name).then_some(name).into_iter().collect();
    };
    let named = its_own(&act.source, &act).into_iter().filter_map(|path| act.outside(&path));
    act.path.iter().cloned().chain(named).collect()
}

fn its_own(source: &Source, files: &dyn Files) -> Vec<String> {
    let card = source.root().section("card").ok();
    let named = |key| card.as_ref()?.optional(key).ok()?;
    let theme = named(&THEME).map(|theme| theme_file::named_files(&theme, files));
    let font = named(&FONT).filter(|font| is_a_path(font));
    let items = source.value("calculator.items").map(|items| shown::rows(items, &ITEMS.info));
    let of_items = items.into_iter().flatten().filter_map(|row| row.picture);
    let pictures = of_items.chain(named(&BACK)).chain(named(&LOGO));
    let own_pictures = pictures.filter(|path| built_in_name(path).is_none());
    own_pictures
        .chain(font)
        .chain(theme.into_iter().flatten())
        .chain(list_file::paths(source))
        .collect()
}

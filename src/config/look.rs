//! The themes, fonts and pictures of a deck: all that is read from other files.

use super::assets::{self, Assets, Files};
use super::card::{BACK, FONT, THEME};
use super::pictures::{self, Wanted};
use super::theme::Theme;
use super::theme_file;
use crate::draw::{Picture, Room, Size};
use crate::error::{Error, Result};
use crate::input::Section;
use crate::words::NamedItem;
use itertools::Itertools;
use std::{collections::HashMap, sync::Arc};

/// The items' pictures never cover more of a card than this.
const PICTURES_SHARE: f64 = 0.5;

#[derive(Clone)]
pub struct NamedPicture {
    pub path: String,
    pub picture: Arc<Picture>,
}

impl NamedPicture {
    /// Whether it is one of ours that shows on a dark card as well as on a pale one.
    pub fn suits_any_ground(&self) -> bool {
        pictures::is_a_sign(&self.path)
    }
}

#[derive(Clone)]
pub struct Look {
    pub card_theme: Theme,
    pub sheet_theme: Theme,
    pub back: Option<NamedPicture>,
    /// The items', by the path that names each.
    pub pictures: HashMap<String, NamedPicture>,
}

impl Look {
    /// The user's font sets the cards; sheets borrow only letters that they lack.
    pub(super) fn without_pictures(card: &Section, files: &dyn Files) -> Result<Self> {
        let mut card_theme = theme_file::load(&card.get(&THEME)?, files).map_err(|error| {
            let hint = "choose one of our styles, or a theme file that was written for Trickpress";
            error.within_the_file_at(card.field(&THEME).path()).in_a_form(hint)
        })?;
        let mut sheet_theme = card_theme.pale();
        if let Some(name) = card.optional(&FONT)? {
            let own = assets::font(files, &name, "deck")
                .map_err(|error| error.at(card.field(&FONT).path()))?;
            card_theme.fonts = card_theme.fonts.map(|_| own.clone()).at_their_weights();
            sheet_theme.fonts = sheet_theme.fonts.backed_by(&card_theme.fonts);
        }
        Ok(Self { card_theme, sheet_theme, back: None, pictures: HashMap::new() })
    }

    /// `space` is the card with its bleed.
    pub(super) fn load_back(&mut self, card: &Section, space: Size, assets: Assets) -> Result<()> {
        let key = card.field(&BACK).path().into();
        let wanted =
            card.optional(&BACK)?.map(|path| Wanted { key, path, room: Room::Cover(space) });
        self.back = load(wanted.as_slice(), assets)?.pop();
        Ok(())
    }

    /// `fullest` is how many items share a card.
    pub(super) fn load_items(
        &mut self,
        items: &[NamedItem],
        card: Size,
        fullest: usize,
        assets: Assets,
    ) -> Result<()> {
        let room = Room::Area(PICTURES_SHARE * card.area() / fullest as f64);
        let pictured = items.iter().filter_map(|item| Some((&item.name, item.picture.as_ref()?)));
        let (names, wanted): (Vec<_>, Vec<_>) = pictured
            .map(|(name, (path, key))| {
                (name, Wanted { key: key.to_string(), path: path.clone(), room })
            })
            .unzip();
        let loaded = load(&wanted, assets)?;
        let mut pairs = (0..loaded.len()).array_combinations();
        if let Some([a, b]) = pairs.find(|&[a, b]| loaded[a].picture.looks_like(&loaded[b].picture))
        {
            let files = [&wanted[a].path, &wanted[b].path].iter().dedup().join(" and ");
            let message =
                format!("`{}` and `{}` have the same picture: {files}", names[a], names[b]);
            return Err(Error::new(message)
                .with_hint("give each a picture of its own")
                .at(&wanted[b].key));
        }
        self.pictures = loaded.into_iter().map(|named| (named.path.clone(), named)).collect();
        Ok(())
    }
}

/// Only those that are not remembered are decoded.
fn load(wanted: &[Wanted], assets: Assets) -> Result<Vec<NamedPicture>> {
    let recall = |wanted: &Wanted| assets.memory?.recall(&wanted.path, wanted.room);
    let recalled = wanted.iter().map(recall).collect_vec();
    let unknown = wanted.iter().zip(&recalled).filter(|(_, known)| known.is_none());
    let unknown = unknown.map(|(wanted, _)| wanted).collect_vec();
    let mut decoded = pictures::load(&unknown, assets.files, assets.monitor)?.into_iter();
    let named = |(wanted, known): (&Wanted, Option<Arc<Picture>>)| {
        let picture =
            known.unwrap_or_else(|| Arc::new(decoded.next().expect("the rest were decoded")));
        if let Some(memory) = assets.memory {
            memory.remember(&wanted.path, wanted.room, &picture);
        }
        NamedPicture { path: wanted.path.clone(), picture }
    };
    Ok(wanted.iter().zip(recalled).map(named).collect())
}

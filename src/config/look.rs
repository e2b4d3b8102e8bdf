//! The themes, fonts and pictures of a deck: all that is read from other files.

use super::assets::{self, Assets, PictureName};
use super::card::{BACK, FONT, LOGO, THEME};
use super::pictures::{self, Wanted};
use super::theme::Theme;
use super::theme_file;
use crate::draw::{MM, Picture, Room, Size};
use crate::error::{Error, Result};
use crate::input::{Key, Section};
use crate::words::NamedItem;
use itertools::Itertools;
use std::{collections::HashMap, sync::Arc};

/// The items' pictures never cover more of a card than this.
const PICTURES_SHARE: f64 = 0.5;
/// On a booklet's cover, a logo covers about this.
const LOGO_AREA: f64 = 70.0 * 70.0 * MM * MM;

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
    pub logo: Option<NamedPicture>,
    /// The items', by the path that names each.
    pub pictures: HashMap<String, NamedPicture>,
}

/// A `[card]` table, with the files that lie beside it.
pub struct CardTable<'a> {
    pub table: Section<'a>,
    pub assets: Assets<'a>,
}

/// A trick's own, and that of the show that it is in, whose keys come first.
pub struct CardTables<'a> {
    pub own: CardTable<'a>,
    pub show: Option<&'a CardTable<'a>>,
    /// That of an earlier act, which has the show's pictures already.
    pub earlier: Option<&'a Look>,
}

impl CardTables<'_> {
    fn shows(&self, key: &Key<String>) -> Option<&CardTable<'_>> {
        self.show.filter(|show| show.table.has(key))
    }

    fn deciding(&self, key: &Key<String>) -> &CardTable<'_> {
        self.shows(key).unwrap_or(&self.own)
    }

    fn picture(
        &self,
        key: &Key<String>,
        room: Room,
        earlier: fn(&Look) -> &Option<NamedPicture>,
    ) -> Result<Option<NamedPicture>> {
        if let Some(look) = self.shows(key).and(self.earlier) {
            return Ok(earlier(look).clone());
        }
        let CardTable { table, assets } = self.deciding(key);
        let wanted = table.optional(key)?.map(|path| Wanted {
            key: table.field(key).path().into(),
            path,
            room,
        });
        Ok(load(wanted.as_slice(), *assets)?.pop())
    }
}

impl Look {
    /// The user's font sets the cards; sheets borrow only letters that they lack.
    pub(super) fn without_pictures(tables: &CardTables) -> Result<Self> {
        let CardTable { table: card, assets } = tables.deciding(&THEME);
        let mut card_theme =
            theme_file::load(&card.get(&THEME)?, assets.files).map_err(|error| {
                let hint =
                    "choose one of our styles, or a theme file that was written for Trickpress";
                error.within_the_file_at(card.field(&THEME).path()).in_a_form(hint)
            })?;
        let mut sheet_theme = card_theme.pale();
        let CardTable { table: card, assets } = tables.deciding(&FONT);
        if let Some(name) = card.optional(&FONT)? {
            let own = assets::font(assets.files, &name, "deck")
                .map_err(|error| error.at(card.field(&FONT).path()))?;
            card_theme.fonts = card_theme.fonts.map(|_| own.clone()).at_their_weights();
            sheet_theme.fonts = sheet_theme.fonts.backed_by(&card_theme.fonts);
        }
        Ok(Self { card_theme, sheet_theme, back: None, logo: None, pictures: HashMap::new() })
    }

    /// `space` is the card with its bleed.
    pub(super) fn load_back_and_logo(&mut self, tables: &CardTables, space: Size) -> Result<()> {
        self.back = tables.picture(&BACK, Room::Cover(space), |look| &look.back)?;
        self.logo = tables.picture(&LOGO, Room::Area(LOGO_AREA), |look| &look.logo)?;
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

fn name_of(wanted: &Wanted) -> PictureName<'_> {
    PictureName { file: &wanted.path, within: None }
}

/// Only those that are not remembered are decoded.
fn load(wanted: &[Wanted], assets: Assets) -> Result<Vec<NamedPicture>> {
    let recall = |wanted: &Wanted| assets.memory?.recall(name_of(wanted), wanted.room);
    let recalled = wanted.iter().map(recall).collect_vec();
    let unknown = wanted.iter().zip(&recalled).filter(|(_, known)| known.is_none());
    let unknown = unknown.map(|(wanted, _)| wanted).collect_vec();
    let mut decoded = pictures::load(&unknown, assets.files, assets.monitor)?.into_iter();
    let named = |(wanted, known): (&Wanted, Option<Arc<Picture>>)| {
        let picture =
            known.unwrap_or_else(|| Arc::new(decoded.next().expect("the rest were decoded")));
        if let Some(memory) = assets.memory {
            memory.remember(name_of(wanted), wanted.room, &picture);
        }
        NamedPicture { path: wanted.path.clone(), picture }
    };
    Ok(wanted.iter().zip(recalled).map(named).collect())
}

//! The themes, fonts and pictures of a deck: all that is read from other files.

use super::assets::{self, Files};
use super::pictures::{self, Wanted};
use super::theme::Theme;
use crate::core::ItemPicture;
use crate::draw::{Picture, Room, Size};
use crate::error::{Error, Result};
use crate::input::Table;
use itertools::Itertools;
use std::{collections::HashMap, sync::Arc};

/// The items' pictures never cover more of a card than this.
const PICTURES_SHARE: f64 = 0.5;

#[derive(Clone)]
pub struct NamedPicture {
    pub path: String,
    pub picture: Arc<Picture>,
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
    pub(super) fn without_pictures(card: &Table, files: &dyn Files) -> Result<Self> {
        let mut card_theme = Theme::load(&card.get("theme"), files)?;
        let mut sheet_theme = card_theme.clone();
        if let Some(own) = card.optional("font", |font| assets::font(files, font, "deck"))? {
            card_theme.fonts = card_theme.fonts.map(|_| own.clone()).at_their_weights();
            sheet_theme.fonts = sheet_theme.fonts.backed_by(&card_theme.fonts);
        }
        Ok(Self { card_theme, sheet_theme, back: None, pictures: HashMap::new() })
    }

    /// `space` is the card with its bleed.
    pub(super) fn load_back(&mut self, card: &Table, space: Size, files: &dyn Files) -> Result<()> {
        let path = card.optional("back", |back| back.with_file_name(|path| Ok(path.to_owned())))?;
        let wanted =
            path.map(|path| Wanted { key: "card.back".into(), path, room: Room::Cover(space) });
        self.back = load(wanted.as_slice(), files)?.pop();
        Ok(())
    }

    /// `fullest` is how many items share a card.
    pub(super) fn load_items(
        &mut self,
        items: &[ItemPicture],
        card: Size,
        fullest: usize,
        files: &dyn Files,
    ) -> Result<()> {
        let room = Room::Area(PICTURES_SHARE * card.area() / fullest as f64);
        let wanted =
            |item: &ItemPicture| Wanted { key: item.key.clone(), path: item.path.clone(), room };
        let loaded = load(&items.iter().map(wanted).collect_vec(), files)?;
        let mut pairs = items.iter().zip(&loaded).array_combinations();
        if let Some([(first, _), (second, _)]) =
            pairs.find(|[a, b]| a.1.picture.looks_like(&b.1.picture))
        {
            let files = [&first.path, &second.path].iter().dedup().join(" and ");
            let message =
                format!("`{}` and `{}` have the same picture: {files}", first.name, second.name);
            return Err(Error::new(message)
                .with_hint("give each a picture of its own")
                .at(&second.key));
        }
        self.pictures = loaded.into_iter().map(|named| (named.path.clone(), named)).collect();
        Ok(())
    }
}

fn load(wanted: &[Wanted], files: &dyn Files) -> Result<Vec<NamedPicture>> {
    let named = |(wanted, picture): (&Wanted, Picture)| NamedPicture {
        path: wanted.path.clone(),
        picture: Arc::new(picture),
    };
    Ok(wanted.iter().zip(pictures::load(wanted, files)?).map(named).collect())
}

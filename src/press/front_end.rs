//! What an interactive front end needs beyond building: forms, edits and previews. The studio's
//! page holds no rule of its own, and gets them all from here.

pub use super::drill::Shown;
pub use crate::config::{Control, FormField, edit};
pub use crate::core::stage::STAGE_RULE;
pub use crate::core::{Arrangement, Seat, Window};
pub use crate::input::decode;

use super::{Deck, Printout};
use crate::core::{Clue, FAMILIES, Template, stage};
use crate::draw::INCH;
use crate::error::Result;
use crate::export::png;
use crate::input::Source;
use base64::Engine;
use serde::Serialize;

/// The form for a deck file. It has one even while the deck has a fault; pass `deck` if it has none.
pub fn form(name: &str, text: &str, deck: Option<&Deck>) -> Result<Vec<FormField>> {
    crate::config::form(&Source::parse(name, text.as_bytes())?, deck.map(|deck| &deck.job))
}

/// The templates, each with the name of its trick table.
pub fn templates_by_table() -> impl Iterator<Item = (&'static str, &'static Template)> {
    FAMILIES
        .iter()
        .flat_map(|family| family.templates.iter().map(|template| (family.table, template)))
}

/// The TrueType file of a bundled font, by its name in a theme.
pub fn font_file(name: &str) -> Option<&'static [u8]> {
    crate::draw::Font::bundled_file(name)
}

/// One page, drawn alone.
#[derive(Debug, Clone, Serialize)]
pub struct Preview {
    /// Its place among all the pages, from 0.
    pub page: usize,
    /// A PNG, as a `data:` address. A browser shows that several times sooner than an SVG of many glyphs.
    pub image: String,
    /// The names of the cards on it.
    pub cards: Vec<String>,
}

/// How many pages there are to preview.
pub fn page_count(printout: &Printout) -> usize {
    printout.booklets.iter().map(|booklet| booklet.pages()).sum()
}

/// The page at this place, if there is one, about `pixels` long. It costs the same however many
/// pages there are.
pub fn preview(printout: &Printout, page: usize, pixels: u16) -> Option<Preview> {
    let mut within = page;
    let booklet = printout.booklets.iter().find(|booklet| {
        within.checked_sub(booklet.pages()).map(|later| within = later).is_none()
    })?;
    let mut bytes = Vec::new();
    let drawn = booklet.page(within);
    let dpi = (f64::from(pixels) * INCH / drawn.size.max_side()).ceil() as u32;
    png::write(&drawn, dpi, &mut bytes).ok()?;
    let cards =
        booklet.placements(within).iter().map(|(placed, _)| placed.card.name.clone()).collect();
    Some(Preview {
        page,
        image: format!("data:image/png;base64,{}", base64::prelude::BASE64_STANDARD.encode(bytes)),
        cards,
    })
}

/// The cards and totals of a trick whose cards can be put in another order.
pub fn arrangement(deck: &Deck) -> Option<Arrangement> {
    deck.job.trick.arrangement()
}

/// Another order, close to the [`arrangement`], that works: a TOML list.
pub fn working_order(deck: &Deck) -> Option<String> {
    deck.job.trick.working_order()
}

/// A hand as the computer deals it in Hale's presentation.
#[derive(Debug, Clone, Serialize)]
pub struct Deal {
    /// From left to right.
    pub row: Vec<String>,
    /// The card that the performer is to name.
    pub hidden: String,
}

/// Deals a hand by [`STAGE_RULE`]. `last_hidden` is the hidden card of the round before.
pub fn deal(deck: &Deck, hand: &Clue, last_hidden: Option<&str>) -> Result<Deal> {
    let (row, hidden) =
        stage::deal(&*deck.job.trick, hand, last_hidden.map(str::parse).transpose()?)?;
    Ok(Deal { row, hidden })
}

//! Pages and cards as pictures.

use super::bench::{Draft, Request, Workbench};
use super::refusal::Refusal;
use crate::draw::{INCH, Page};
use crate::error::{Error, Result};
use crate::export::png;
use crate::layout::CardPiece;
use crate::press::Printout;
use crate::work::{Monitor, parallel};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Enough for a whole pack and its back.
const MOST_VIEWS: usize = 64;
const FEWEST_PIXELS: u16 = 16;
const MOST_PIXELS: u16 = 3600;
/// One copy of a deck's own cards with their backs, whatever it is set to print.
const CARDS_ALONE: [&str; 7] = [
    "parts=cards",
    "copies=1",
    "print.cutter=none",
    "print.order=in-turn",
    "print.paper=card",
    "print.shop=none",
    "print.sides=long-edge",
];
const THEME_SAMPLE: &str = "title = 'Magic'\ncalculator.range = [1, 15]";

/// Something to draw. Each costs the same however many copies there are.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum View {
    /// A page as it is printed.
    Page {
        /// From 0. Any past the last is the last.
        index: usize,
    },
    /// One side of a printed card.
    Card {
        /// From 0, within a copy. Any past the last is the last.
        index: usize,
        /// Which side.
        is_back: bool,
    },
    /// One of the trick's own cards, even if it is not printed.
    Prop {
        /// Its name; or none for the back that they share.
        name: Option<String>,
    },
    /// One of a few cards that show what a trick is like.
    Cover {
        /// From 0.
        index: usize,
    },
    /// A sample of a built-in theme. It does not depend on the deck.
    Theme {
        /// The theme's.
        name: String,
        /// Which side.
        is_back: bool,
    },
}

/// Asks for some pictures.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draw {
    /// Whose.
    pub deck: Draft,
    /// Of what.
    pub views: Vec<View>,
    /// About how long the longer side of each is to be.
    pub pixels: u16,
}

/// One picture.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    /// A PNG, as a `data:` address. A browser shows that several times sooner than an SVG of many glyphs.
    pub image: String,
    /// Of the thing drawn, in points.
    pub width: f64,
    /// Of the thing drawn, in points.
    pub height: f64,
}

impl Request for Draw {
    /// None for a view of what is not there, such as the back of a card that has none.
    type Response = Vec<Option<Preview>>;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Self::Response, Refusal> {
        let mut pages = Vec::new();
        for view in self.views.iter().take(MOST_VIEWS) {
            pages.push(find(&*printout_for(view, &self.deck, bench, monitor)?, view));
        }
        let drawn = parallel::map(pages.len(), |index| {
            monitor.check()?;
            pages[index].as_ref().map(|page| preview(page, self.pixels)).transpose()
        });
        Ok(drawn.into_iter().collect::<Result<_>>()?)
    }
}

fn printout_for(
    view: &View,
    deck: &Draft,
    bench: &Workbench,
    monitor: Monitor,
) -> Result<Arc<Printout>, Refusal> {
    let print = |deck, overrides: &[&[&str]]| {
        let overrides = overrides.concat().into_iter().map(String::from).collect();
        Ok(bench.load(deck, monitor)?.print_with(overrides)?)
    };
    match view {
        View::Page { .. } | View::Card { .. } => print(deck, &[]),
        View::Prop { .. } => print(deck, &[&CARDS_ALONE]),
        View::Cover { .. } => print(deck, &[&CARDS_ALONE, &["parts=cards, cheat-card"]]),
        View::Theme { name, .. } => {
            let sample = Draft { text: THEME_SAMPLE.into(), ..Draft::default() };
            print(&sample, &[&CARDS_ALONE, &[&format!("card.theme={name}")]])
        }
    }
}

fn find(printout: &Printout, view: &View) -> Option<Page> {
    let (cards, owner) = printout.card_pieces();
    let side = |card: &CardPiece, is_back| {
        let frame = if is_back { card.reverse(owner)? } else { card.face(owner) };
        Some(Page::plain(card.size, frame))
    };
    match view {
        View::Page { index } => Some(printout.page(*index)),
        View::Card { index, is_back } => side(cards.get(*index).or(cards.last())?, *is_back),
        View::Prop { name: Some(name) } => {
            side(cards.iter().find(|card| card.name == *name)?, false)
        }
        View::Prop { name: None } => side(cards.first()?, true),
        View::Cover { index } => side(cover(cards).get(*index)?, false),
        View::Theme { is_back, .. } => side(cards.first()?, *is_back),
    }
}

/// Any pack looks like any other, so it is told by its cheat card.
fn cover(cards: &[CardPiece]) -> Vec<&CardPiece> {
    let (own, cribs): (Vec<_>, Vec<_>) = cards.iter().partition(|card| card.part == cards[0].part);
    let is_a_pack = own.len() > 20 || cribs.len() > 1;
    cribs.into_iter().take(is_a_pack.into()).chain(own).collect()
}

fn preview(page: &Page, pixels: u16) -> Result<Preview> {
    let pixels = pixels.clamp(FEWEST_PIXELS, MOST_PIXELS);
    let dpi = (f64::from(pixels) * INCH / page.size.max_side()).ceil() as u32;
    let mut bytes = Vec::new();
    png::write(page, dpi, &mut bytes)
        .map_err(|cause| Error::new(format!("this page cannot be drawn: {cause}")))?;
    let mut image = "data:image/png;base64,".to_owned();
    BASE64_STANDARD.encode_string(bytes, &mut image);
    Ok(Preview { image, width: page.size.width, height: page.size.height })
}

//! Pages as pictures.

use super::bench::{Draft, Request, Workbench};
use super::refusal::Refusal;
use crate::draw::INCH;
use crate::error::{Error, Result};
use crate::export::png;
use crate::press::Printout;
use crate::work::{Monitor, parallel};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

/// Enough for a whole pack and its back.
pub const MOST_PAGES: usize = 64;
const FEWEST_PIXELS: u16 = 16;
const MOST_PIXELS: u16 = 2400;

/// Asks for some pages. Each costs the same however many there are.
#[derive(Debug, Clone, Deserialize)]
pub struct Pages {
    /// Whose.
    pub deck: Draft,
    /// Counted from 0; any past the last are left out.
    pub pages: Vec<usize>,
    /// About how long the longer side is to be.
    pub pixels: u16,
}

/// One page, drawn alone.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    /// Its place among all the pages, from 0.
    pub page: usize,
    /// A PNG, as a `data:` address. A browser shows that several times sooner than an SVG of many glyphs.
    pub image: String,
    /// The names of the cards on it.
    pub cards: Vec<String>,
}

impl Request for Pages {
    type Response = Vec<Preview>;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Vec<Preview>, Refusal> {
        let printout = bench.print(&self.deck, None, monitor)?;
        Ok(previews(&printout, self.pages, self.pixels, monitor)?)
    }
}

pub fn previews(
    printout: &Printout,
    mut pages: Vec<usize>,
    pixels: u16,
    monitor: Monitor,
) -> Result<Vec<Preview>> {
    pages.truncate(MOST_PAGES);
    let drawn = parallel::map(pages.len(), |index| {
        monitor.check()?;
        preview(printout, pages[index], pixels.clamp(FEWEST_PIXELS, MOST_PIXELS))
    });
    drawn.into_iter().filter_map(Result::transpose).collect()
}

fn preview(printout: &Printout, page: usize, pixels: u16) -> Result<Option<Preview>> {
    let Some((booklet, within)) = printout.find_page(page) else { return Ok(None) };
    let drawn = booklet.page(within);
    let dpi = (f64::from(pixels) * INCH / drawn.size.max_side()).ceil() as u32;
    let mut bytes = Vec::new();
    png::write(&drawn, dpi, &mut bytes)
        .map_err(|cause| Error::new(format!("this page cannot be drawn: {cause}")))?;
    Ok(Some(Preview {
        page,
        image: format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes)),
        cards: booklet
            .placements(within)
            .iter()
            .map(|(placed, _)| placed.card.name.clone())
            .collect(),
    }))
}

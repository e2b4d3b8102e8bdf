//! PDF. We encode the content streams, printpdf makes the document round them, and lopdf writes it.

mod content;
mod deflate;
mod document;
mod fonts;
mod image;
mod ink;
mod options;
mod resources;
mod truetype;

pub use ink::Inks;
pub use options::{Duplex, Options};

use crate::draw::Page;
use deflate::Deflater;
use document::{Contents, EncodedPage};
use rayon::prelude::*;
use resources::Resources;
use std::io;

/// Pages whose drawings are held in memory at once.
const BATCH: usize = 256;
/// Fewer pages than this are not worth starting threads for.
const PARALLEL_FROM: usize = 16;

/// In a file of few pages, streams below this are not worth compressing: that would be a sixth of
/// the time that one deck takes, to save some tens of kilobytes.
const SMALL_STREAM: usize = 16 << 10;

pub fn write(
    count: usize,
    page: &(dyn Fn(usize) -> Page + Sync),
    options: &Options,
    progress: &dyn Fn(usize),
) -> io::Result<Vec<u8>> {
    let is_long = count >= PARALLEL_FROM;
    let new_deflater = || Deflater::new(if is_long { 0 } else { SMALL_STREAM });
    let mut deflater = new_deflater();
    let mut resources = Resources::default();
    let mut pages = Vec::new();
    for start in (0..count).step_by(BATCH) {
        let numbers = start..count.min(start + BATCH);
        let drawn: Vec<Page> = match is_long {
            true => numbers.into_par_iter().map(page).collect(),
            false => numbers.map(page).collect(),
        };
        drawn.iter().for_each(|page| resources.register(&page.frame));
        let encode = |deflater: &mut Deflater, page: Page| EncodedPage {
            size: page.size,
            trim: page.trim,
            content: deflater.pack(content::of_page(&page, &resources, options.inks)),
        };
        if is_long {
            let drawn = drawn.into_par_iter().with_min_len(PARALLEL_FROM);
            pages.par_extend(drawn.map_init(new_deflater, encode));
        } else {
            pages.extend(drawn.into_iter().map(|page| encode(&mut deflater, page)));
        }
        progress(pages.len());
    }
    let contents = Contents { pages, resources: &resources, deflater };
    let mut file = Vec::new();
    document::build(contents, options)
        .map_err(io::Error::other)?
        .save_to(&mut file)
        .map_err(io::Error::other)?;
    Ok(file)
}

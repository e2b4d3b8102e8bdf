//! PDF. Pages are encoded in parallel and written as they are made, so memory stays flat;
//! printpdf then supplies the fonts, the catalogue and the metadata.

mod content;
mod document;
mod file;
mod fonts;
mod image;
mod ink;
mod resources;

pub use ink::Inks;

use crate::draw::{Frame, Page, Rect, Size};
use file::{Deflater, File, Stream};
use rayon::prelude::*;
use resources::Resources;
use std::io::{self, Write};

/// Pages held in memory at once.
const BATCH: usize = 256;
/// Fewer pages or forms than this are not worth starting threads for.
const PARALLEL_FROM: usize = 16;

/// In a file of few pages, streams below this are not worth compressing: that would be a sixth of
/// the time that one deck takes, to save some tens of kilobytes.
const SMALL_STREAM: usize = 16 << 10;

/// The edge on which the viewer should offer to flip the sheet.
#[derive(Clone, Copy)]
pub enum Duplex {
    Simplex,
    LongEdge,
    ShortEdge,
}

pub struct Options<'a> {
    pub title: &'a str,
    pub stamp: &'a str,
    pub duplex: Duplex,
    /// With `Inks::Cmyk`, the file follows PDF/X-1a:2003.
    pub inks: Inks,
}

pub fn write(
    count: usize,
    page: &(dyn Fn(usize) -> Page + Sync),
    options: &Options,
    out: &mut dyn Write,
    progress: &dyn Fn(usize),
) -> io::Result<()> {
    // PDF/X-1a:2003 is PDF 1.4; the viewer's print settings came with 1.7.
    let mut file =
        File::start(out, if options.inks == Inks::Cmyk { "1.4" } else { "1.7" }, options.stamp)?;
    let plain_below = if count < PARALLEL_FROM { SMALL_STREAM } else { 0 };
    let (tree, shared) = (file.reserve(), file.reserve());
    let (mut resources, mut kids, mut deflater) =
        (Resources::default(), Vec::new(), Deflater::new(plain_below));
    let parallel = count >= PARALLEL_FROM;
    for start in (0..count).step_by(BATCH) {
        let numbers = start..count.min(start + BATCH);
        let pages: Vec<Page> = if parallel {
            numbers.into_par_iter().map(page).collect()
        } else {
            numbers.map(page).collect()
        };
        pages.iter().for_each(|page| resources.register(&page.frame));
        let (forms, images) = resources.take_new();
        for (name, raster) in images {
            resources.objects.push((name, image::write(&mut file, &raster, options.inks)?));
        }
        let drawings = forms
            .iter()
            .map(|(_, symbol)| (&symbol.frame, None))
            .chain(pages.iter().map(|page| (&page.frame, Some(page.size.height))));
        let mut streams =
            pack_all(drawings.collect(), &resources, options.inks, &mut deflater, plain_below)
                .into_iter();
        for ((name, symbol), stream) in forms.iter().zip(&mut streams) {
            let entries = format!(
                "/Type/XObject/Subtype/Form/BBox[{}]/Resources {shared} 0 R",
                corners(symbol.bounds, 0.0)
            );
            resources.objects.push((*name, file.stream(&entries, &stream)?));
        }
        for (page, stream) in pages.iter().zip(streams) {
            let boxes = boxes(page.size, page.trim);
            let (contents, id) = (file.stream("", &stream)?, file.reserve());
            file.dictionary(id, &format!("/Type/Page/Parent {tree} 0 R{boxes}/Resources {shared} 0 R/Contents {contents} 0 R"))?;
            kids.push(id);
        }
        progress(kids.len());
    }
    let kids: String = kids.iter().map(|id| format!("{id} 0 R\n")).collect();
    file.dictionary(tree, &format!("/Type/Pages/Count {count}/Kids[{kids}]"))?;
    let document = document::build(&resources.fonts, options, tree, file.next_id())
        .map_err(io::Error::other)?;
    let objects: String =
        resources.objects.iter().map(|(name, id)| format!("/X{name} {id} 0 R")).collect();
    file.dictionary(shared, &format!("/Font {} 0 R/XObject<<{objects}>>", document.fonts))?;
    for (id, mut object) in document.objects {
        if let Ok(stream) = object.as_stream_mut()
            && let Stream::Deflated(packed) = deflater.pack(stream.content.clone())
        {
            stream.set_content(packed);
            stream.dict.set("Filter", "FlateDecode");
        }
        file.object(id.0, &object)?;
    }
    file.finish(document.catalog, document.info)
}

/// The content of each frame; a page's comes with its height.
fn pack_all(
    drawings: Vec<(&Frame, Option<f64>)>,
    resources: &Resources,
    inks: Inks,
    deflater: &mut Deflater,
    plain_below: usize,
) -> Vec<Stream> {
    let pack = |deflater: &mut Deflater, (frame, height)| {
        deflater.pack(content::encode(frame, height, resources, inks))
    };
    if drawings.len() < PARALLEL_FROM {
        return drawings.into_iter().map(|drawing| pack(deflater, drawing)).collect();
    }
    drawings
        .into_par_iter()
        .with_min_len(PARALLEL_FROM)
        .map_init(|| Deflater::new(plain_below), pack)
        .collect()
}

/// A rectangle as PDF writes it, with y upwards from `height` below the top.
fn corners(rect: Rect, height: f64) -> String {
    super::decimal::list([rect.x0, height - rect.y1, rect.x1, height - rect.y0], 3)
}

fn boxes(size: Size, trim: Option<Rect>) -> String {
    let media = corners(size.to_rect(), size.height);
    match trim {
        Some(trim) => {
            format!("/MediaBox[{media}]/BleedBox[{media}]/TrimBox[{}]", corners(trim, size.height))
        }
        None => format!("/MediaBox[{media}]"),
    }
}

//! Reads an SVG so that it prints as a browser shows it, or refuses it.

use super::format::{self, Format};
use super::{bitmap, css, live_text, vector, xml};
use crate::error::{Error, Result};
use image::ImageFormat;
use kurbo::Size;
use resvg::usvg::{self, ImageHrefResolver, ImageKind, roxmltree::Document};
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

/// Of SVGs embedded in each other.
const MOST_EMBEDDINGS: usize = 3;
/// Enough to show whether small text would have left a mark.
const TRIAL_SIZE: Size = Size::new(200.0, 200.0);

pub fn parse(bytes: &[u8]) -> Result<usvg::Tree> {
    parse_embedded(bytes, 0)
}

fn parse_embedded(bytes: &[u8], embeddings: usize) -> Result<usvg::Tree> {
    let typed = encoding_rs::UTF_8.decode(bytes).0;
    let as_typed = xml::parse(&typed)?;
    xml::check_nesting(&as_typed)?;
    let text = xml::edited(&typed, css::simplify(&as_typed)?);
    let document = xml::parse(&text)?;
    let uses = document.descendants().filter(|node| node.tag_name().name() == "use");
    if let Some(link) = uses.filter_map(xml::href).find(|link| !link.starts_with('#')) {
        return Err(links_out(link));
    }
    let tree = convert(&document, embeddings)?;
    let blocks = live_text::as_blocks(&document);
    if !blocks.is_empty() {
        let with_blocks = convert(&xml::parse(&xml::edited(&text, blocks))?, embeddings)?;
        if vector::render(&with_blocks, TRIAL_SIZE) != vector::render(&tree, TRIAL_SIZE) {
            return Err(Error::new("it holds live text or HTML, whose fonts are not in the file")
                .with_hint("convert its text to paths, or export it as a PNG"));
        }
    }
    Ok(tree)
}

fn links_out(link: &str) -> Error {
    Error::new(format!("it links to another picture, {link}"))
        .with_hint("embed that picture in the SVG, or export the whole as a PNG")
}

/// Left to itself, the renderer would drop a picture that it cannot load without a word.
fn convert(document: &Document, embeddings: usize) -> Result<usvg::Tree> {
    let first_fault = OnceLock::new();
    let noted = |picture: Result<ImageKind>| picture.map_err(|error| first_fault.set(error)).ok();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, bytes, _, _| {
            noted(embedded(&bytes, embeddings).map_err(|error| error.concerning("a picture in it")))
        }),
        resolve_string: Box::new(|link, _, _| noted(Err(links_out(link)))),
    };
    let options = usvg::Options::default();
    let tree = usvg::Tree::from_xmltree(document, &options, &usvg::Resolvers { image_href });
    first_fault.into_inner().map_or_else(|| tree.map_err(xml::unreadable), Err)
}

/// It is read as any other picture is, by its content, since editors mislabel what they embed.
fn embedded(bytes: &[u8], embeddings: usize) -> Result<ImageKind> {
    match Format::of(bytes)? {
        Format::Svg if embeddings == MOST_EMBEDDINGS => {
            Err(xml::unreadable("too many pictures lie one inside another"))
        }
        Format::Svg => parse_embedded(bytes, embeddings + 1).map(ImageKind::SVG),
        format => {
            let mut png = Cursor::new(Vec::new());
            let pixels = bitmap::decode(bytes, format, |size| size)?.pixels;
            pixels.write_to(&mut png, ImageFormat::Png).map_err(format::unreadable)?;
            Ok(ImageKind::PNG(Arc::new(png.into_inner())))
        }
    }
}

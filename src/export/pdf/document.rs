//! The document: printpdf makes its pages, fonts, forms, images and metadata, and lopdf then puts
//! in our content streams, and what printpdf has no setting for.

use super::content::{self, Encoded};
use super::deflate::{Deflater, Packed};
use super::image;
use super::ink::Inks;
use super::options::{Duplex, Options};
use super::resources::{Resources, Shared, font_name, object_name};
use crate::draw::{Rect, Size};
use crate::export::seal;
use lopdf::{Bookmark, Dictionary, Document, Object, ObjectId, dictionary};
use printpdf::{
    FontId, FormXObject, Op, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt,
    TextItem, XObject, XObjectId,
};

pub struct EncodedPage {
    pub size: Size,
    pub trim: Option<Rect>,
    pub content: Packed,
}

pub struct Contents<'a> {
    pub pages: Vec<EncodedPage>,
    pub resources: &'a Resources,
    pub deflater: Deflater,
}

pub fn build(contents: Contents, options: &Options) -> Result<Document, String> {
    let as_given =
        PdfSaveOptions { optimize: false, subset_fonts: false, ..PdfSaveOptions::default() };
    let mut document = outline(&contents, options)?.to_lopdf_document(&as_given, &mut Vec::new());
    fill_in(&mut document, contents, options.inks)
        .and_then(|()| add_bookmarks(&mut document, options.bookmarks))
        .and_then(|()| declare(&mut document, options))
        .map_err(|cause| cause.to_string())?;
    Ok(document)
}

/// The whole document, with its pages and forms still empty.
fn outline(contents: &Contents, options: &Options) -> Result<PdfDocument, String> {
    let mut document = PdfDocument::new(options.title);
    document.metadata.info.creator = "Trickpress".into();
    document.metadata.info.producer = "Trickpress with printpdf".into();
    for page in &contents.pages {
        let [width, height] = [page.size.width, page.size.height].map(|side| Pt(side as f32));
        document.pages.push(PdfPage::new(width.into(), height.into(), Vec::new()));
    }
    // printpdf embeds only what its own operations use, so for now the first page shows every glyph.
    let specimen = &mut document.pages[0].ops;
    specimen.push(Op::StartTextSection);
    for (index, subset) in contents.resources.fonts.iter().enumerate() {
        let id = FontId(font_name(index));
        document.resources.fonts.map.insert(id.clone(), PdfFont::new(subset.embeddable()?));
        specimen.push(Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) });
        specimen.push(Op::ShowText { items: vec![TextItem::GlyphIds(subset.meanings.clone())] });
    }
    specimen.push(Op::EndTextSection);
    for (index, shared) in contents.resources.shared.iter().enumerate() {
        let object = match shared {
            Shared::Form(_) => XObject::Form(FormXObject::new(
                printpdf::Rect::from_wh(Pt(1.0), Pt(1.0)),
                Vec::new(),
            )),
            Shared::Image(raster) => XObject::External(image::object(raster, options.inks)),
        };
        document.resources.xobjects.map.insert(XObjectId(object_name(index)), object);
    }
    Ok(document)
}

fn fill_in(document: &mut Document, contents: Contents, inks: Inks) -> lopdf::Result<()> {
    let Contents { pages, resources, mut deflater } = contents;
    // So far the streams that are not empty or an image's are the fonts'.
    for stream in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if !stream.content.is_empty() && !stream.dict.has(b"Filter") {
            deflater.pack(std::mem::take(&mut stream.content)).put_into(stream);
        }
    }
    let page_ids = page_ids(document)?;
    let common = document.get_dictionary(page_ids[0])?.get(b"Resources")?.as_reference()?;
    // These are always empty, and a shop's preflight may take them for transparency.
    for unused in ["ExtGState", "Shading"] {
        if let Some(Object::Reference(id)) =
            document.get_dictionary_mut(common)?.remove(unused.as_bytes())
        {
            document.objects.remove(&id);
        }
    }
    let listed = |kind: &[u8]| -> lopdf::Result<Dictionary> {
        document.get_dictionary(common)?.get_deref(kind, document)?.as_dict().cloned()
    };
    let fonts = listed(b"Font")?;
    let objects = listed(b"XObject")?;
    for (index, shared) in resources.shared.iter().enumerate() {
        let Shared::Form(symbol) = shared else { continue };
        let Encoded { bytes, used_fonts, used_objects } = content::of_form(symbol, resources, inks);
        let own_resources = dictionary! {
            "Font" => only(&fonts, used_fonts.into_iter().map(font_name))?,
            "XObject" => only(&objects, used_objects.into_iter().map(object_name))?,
        };
        let id = objects.get(object_name(index).as_bytes())?.as_reference()?;
        let form = document.get_object_mut(id)?.as_stream_mut()?;
        form.dict.set("BBox", corners(symbol.bounds, 0.0));
        form.dict.set("Resources", own_resources);
        deflater.pack(bytes).put_into(form);
    }
    page_ids.into_iter().zip(pages).try_for_each(|(id, mut page)| {
        // PDF/X asks every page for its finished size.
        page.trim = page.trim.or((inks == Inks::Cmyk).then(|| page.size.to_rect()));
        fill_page(document, id, page, common)
    })
}

/// printpdf would sort them by page, and a booklet's pages are not in the order in which it is read.
fn add_bookmarks(document: &mut Document, bookmarks: &[(String, usize)]) -> lopdf::Result<()> {
    let pages = page_ids(document)?;
    for (title, page) in bookmarks {
        document.add_bookmark(Bookmark::new(title.clone(), [0.0; 3], 0, pages[*page]), None);
    }
    if let Some(outline) = document.build_outline() {
        document.catalog_mut()?.set("Outlines", outline);
    }
    Ok(())
}

fn page_ids(document: &Document) -> lopdf::Result<Vec<ObjectId>> {
    let tree = document.catalog()?.get_deref(b"Pages", document)?.as_dict()?;
    tree.get(b"Kids")?.as_array()?.iter().map(Object::as_reference).collect()
}

fn only(all: &Dictionary, names: impl Iterator<Item = String>) -> lopdf::Result<Dictionary> {
    names.map(|name| Ok((name.clone(), all.get(name.as_bytes())?.clone()))).collect()
}

/// printpdf gives each page a list of resources, but they are all the same, so one serves.
fn fill_page(
    document: &mut Document,
    id: ObjectId,
    page: EncodedPage,
    resources: ObjectId,
) -> lopdf::Result<()> {
    let entries = document.get_dictionary_mut(id)?;
    let contents = entries.get(b"Contents")?.as_reference()?;
    let own_resources = entries.get(b"Resources")?.as_reference()?;
    entries.set("Resources", resources);
    for needless in ["Annots", "CropBox", "TrimBox"] {
        entries.remove(needless.as_bytes());
    }
    let media = corners(page.size.to_rect(), page.size.height);
    if let Some(trim) = page.trim {
        entries.set("BleedBox", media.clone());
        entries.set("TrimBox", corners(trim, page.size.height));
    }
    entries.set("MediaBox", media);
    if own_resources != resources {
        document.objects.remove(&own_resources);
    }
    page.content.put_into(document.get_object_mut(contents)?.as_stream_mut()?);
    Ok(())
}

/// A rectangle as PDF writes it, with y upwards from `height` below the top.
fn corners(rect: Rect, height: f64) -> Vec<Object> {
    let rounded = |edge: f64| Object::Real((edge * 1000.0).round() / 1000.0);
    [rect.x0, height - rect.y1, rect.x1, height - rect.y0].map(rounded).into()
}

fn declare(document: &mut Document, options: &Options) -> lopdf::Result<()> {
    // printpdf's identifiers come from a counter that the whole process shares.
    document.trailer.set("ID", vec![Object::string_literal(seal::BLANK); 2]);
    let info = document.trailer.get(b"Info")?.as_reference()?;
    if options.inks == Inks::Cmyk {
        return declare_pdf_x(document, info);
    }
    // The viewer's print settings came with this version.
    document.version = "1.7".into();
    document.catalog_mut()?.set("ViewerPreferences", viewer_preferences(options.duplex));
    let info = document.get_dictionary_mut(info)?;
    for untrue in ["GTS_PDFXVersion", "Trapped", "CreationDate", "ModDate", "Identifier"] {
        info.remove(untrue.as_bytes());
    }
    Ok(())
}

fn viewer_preferences(duplex: Duplex) -> Dictionary {
    let duplex = match duplex {
        Duplex::Simplex => "Simplex",
        Duplex::LongEdge => "DuplexFlipLongEdge",
        Duplex::ShortEdge => "DuplexFlipShortEdge",
    };
    dictionary! { "PrintScaling" => "None", "PickTrayByPDFSize" => true, "Duplex" => duplex }
}

/// A registered printing condition needs no embedded profile. The dates that the standard asks
/// for are printpdf's fixed ones.
fn declare_pdf_x(document: &mut Document, info: ObjectId) -> lopdf::Result<()> {
    document.version = "1.4".into();
    let text = Object::string_literal;
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => text("CGATS TR 001"),
        "OutputCondition" => text("SWOP"),
        "RegistryName" => text("http://www.color.org"),
        "Info" => text("U.S. Web Coated (SWOP)"),
    };
    document.catalog_mut()?.set("OutputIntents", vec![intent.into()]);
    document.get_dictionary_mut(info)?.set("GTS_PDFXVersion", text("PDF/X-1a:2003"));
    Ok(())
}

//! The document round the pages, built by printpdf: fonts, catalogue and information.

use super::fonts::Subset;
use super::{Duplex, Inks, Options};
use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use printpdf::{
    FontId, Mm, Op, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, TextItem,
};
use std::collections::BTreeMap;

pub struct Parts {
    /// Their streams are not yet compressed.
    pub objects: BTreeMap<ObjectId, Object>,
    pub catalog: u32,
    pub info: u32,
    pub fonts: u32,
}

/// `tree` is the object number of the page tree, and `first_id` the first that is free.
pub fn build(
    subsets: &[Subset],
    options: &Options,
    tree: u32,
    first_id: u32,
) -> Result<Parts, String> {
    let mut source = PdfDocument::new(options.title);
    source.metadata.info.creator = "Trickpress".into();
    source.metadata.info.producer = "Trickpress with printpdf".into();
    // printpdf embeds only what its own operations use, so a specimen page shows every glyph.
    let mut specimen = vec![Op::StartTextSection];
    for (index, subset) in subsets.iter().enumerate() {
        let id = FontId(format!("F{index}"));
        source.resources.fonts.map.insert(id.clone(), PdfFont::new(subset.embeddable()?));
        specimen.push(Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) });
        specimen.push(Op::ShowText { items: vec![TextItem::GlyphIds(subset.meanings.clone())] });
    }
    specimen.push(Op::EndTextSection);
    source.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), specimen));
    let as_given =
        PdfSaveOptions { optimize: false, subset_fonts: false, ..PdfSaveOptions::default() };
    adapt(source.to_lopdf_document(&as_given, &mut Vec::new()), options, tree, first_id)
        .map_err(|cause| cause.to_string())
}

/// Swaps the specimen page for the real page tree, and adds what printpdf has no setting for.
fn adapt(
    mut document: Document,
    options: &Options,
    tree: u32,
    first_id: u32,
) -> lopdf::Result<Parts> {
    let specimen = document.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let resources = document.get_dictionary(specimen)?.get_deref(b"Resources", &document)?;
    let fonts = resources.as_dict()?.get(b"Font")?.clone();
    document.trailer.set("Fonts", fonts);
    document.catalog_mut()?.remove(b"Pages");
    document.prune_objects();
    document.renumber_objects_with(first_id);
    let id = |key: &[u8]| document.trailer.get(key)?.as_reference();
    let (catalog, info, fonts) = (id(b"Root")?, id(b"Info")?, id(b"Fonts")?);
    document.catalog_mut()?.set("Pages", (tree, 0));
    if options.inks == Inks::Cmyk {
        declare_pdf_x(&mut document, info)?;
    } else {
        document.catalog_mut()?.set("ViewerPreferences", viewer_preferences(options.duplex));
        let info = document.get_dictionary_mut(info)?;
        for untrue in ["GTS_PDFXVersion", "Trapped", "CreationDate", "ModDate", "Identifier"] {
            info.remove(untrue.as_bytes());
        }
    }
    Ok(Parts { objects: document.objects, catalog: catalog.0, info: info.0, fonts: fonts.0 })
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

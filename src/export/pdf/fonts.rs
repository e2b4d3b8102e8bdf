//! Font subsets, in the form that printpdf embeds.

use super::truetype;
use crate::draw::Typeface;
use printpdf::{Codepoint, FontMetrics, ParsedFont};
use skrifa::{MetadataProvider, raw::TableProvider, string::StringId};
use std::{collections::BTreeMap, sync::Arc};
use subsetter::GlyphRemapper;

pub struct Subset {
    pub face: Arc<Typeface>,
    remapper: GlyphRemapper,
    widths: BTreeMap<u16, u16>,
    /// What each code stands for.
    pub meanings: Vec<Codepoint>,
}

impl Subset {
    pub fn new(face: Arc<Typeface>) -> Self {
        Self { face, remapper: GlyphRemapper::new(), widths: BTreeMap::new(), meanings: Vec::new() }
    }

    /// Gives the glyph a code, and returns that and its width in thousandths of an em; `None` if
    /// the glyph is here already.
    pub fn add(&mut self, glyph: u16, text: &str) -> Option<(u16, u16)> {
        // The remapper always holds glyph 0, which layout never lets through.
        let code = (glyph == 0 || self.remapper.get(glyph).is_none())
            .then(|| self.remapper.remap(glyph))?;
        let width = (self.face.advance(glyph) * 1000.0).round() as u16;
        self.meanings.push(Codepoint::with_cid(code, 0.0, text.into()));
        self.widths.insert(code, width);
        Some((code, width))
    }

    /// Every measure is given in thousandths, so that printpdf has nothing to round.
    pub fn embeddable(&self) -> Result<ParsedFont, String> {
        let program = if self.face.is_variable() {
            truetype::write(&self.face, &self.remapper.remapped_gids().collect::<Vec<_>>())
        } else {
            subsetter::subset(self.face.data(), 0, &self.remapper).map_err(|cause| {
                format!("a font is too damaged to embed ({cause}); use another font")
            })?
        };
        let tables = self.face.tables();
        let scaled =
            |units: i16| (f64::from(units) * 1000.0 / self.face.units_per_em).round() as i16;
        let (head, hhea) = tables
            .head()
            .and_then(|head| Ok((head, tables.hhea()?)))
            .map_err(|cause| cause.to_string())?;
        let widths = self.widths.clone();
        let metrics = FontMetrics {
            ascent: scaled(hhea.ascender().to_i16()),
            descent: scaled(hhea.descender().to_i16()),
        };
        let name = format!("{}+{}", tag(&program), self.postscript_name());
        let mut font = ParsedFont::with_glyph_data(
            program,
            0,
            Some(name),
            BTreeMap::new(),
            widths,
            1000,
            metrics,
        );
        let described = &mut font.pdf_font_metrics;
        [described.x_min, described.y_min, described.x_max, described.y_max] =
            [head.x_min(), head.y_min(), head.x_max(), head.y_max()].map(scaled);
        (described.caret_slope_rise, described.caret_slope_run) =
            (hhea.caret_slope_rise(), hhea.caret_slope_run());
        Ok(font)
    }

    fn postscript_name(&self) -> String {
        let names =
            self.face.tables().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let letters = names.iter().flat_map(|name| name.chars());
        let name: String = letters
            .filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-')
            .take(63)
            .collect();
        if name.is_empty() { "Font".into() } else { name }
    }
}

/// Six capitals that differ between subsets, so that merged files do not mix their fonts up.
fn tag(program: &[u8]) -> String {
    let sum = crate::export::seal::checksum(program);
    (0..6).map(|place| char::from(b'A' + (sum / 26_u32.pow(place) % 26) as u8)).collect()
}

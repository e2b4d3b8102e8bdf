//! Font files: the bundled ones, and the user's.

use crate::error::{Error, Result};
use harfrust::font::Blob;
use kurbo::BezPath;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider, raw::TableProvider};
use std::sync::{Arc, OnceLock};

static BUNDLED: [(&str, &[u8]); 5] = [
    ("sans", include_bytes!("../../fonts/SourceSans3-Regular.ttf")),
    ("sans-bold", include_bytes!("../../fonts/SourceSans3-Semibold.ttf")),
    ("sans-black", include_bytes!("../../fonts/SourceSans3-Black.ttf")),
    ("serif-bold", include_bytes!("../../fonts/SourceSerif4-Semibold.ttf")),
    ("serif-italic", include_bytes!("../../fonts/SourceSerif4-It.ttf")),
];

pub struct Face {
    data: Blob,
    pub(super) shaper: harfrust::Font,
    pub units_per_em: f64,
    /// The height of digits and capitals, in ems.
    pub digit_height: f64,
}

/// A face, and those that supply whatever it lacks.
#[derive(Clone)]
pub struct Font {
    pub face: Arc<Face>,
    pub fallbacks: Vec<Arc<Face>>,
}

impl Font {
    pub fn bundled_names() -> Vec<&'static str> {
        BUNDLED.iter().map(|(name, _)| *name).collect()
    }

    pub fn bundled_file(name: &str) -> Option<&'static [u8]> {
        BUNDLED.iter().find(|(known, _)| *known == name).map(|(_, file)| *file)
    }

    /// The font at this place in [`Font::bundled_names`].
    pub fn bundled(index: usize) -> Self {
        let sans = usize::from(BUNDLED[index].0.contains("bold"));
        Self { face: Face::bundled(index), fallbacks: vec![Face::bundled(sans)] }
    }

    /// The face for rulers and other print that is not part of a theme. Most decks embed it anyway.
    pub fn plain() -> Self {
        Self::bundled(1)
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let face = Face::parse(bytes.into()).filter(Face::is_sound).ok_or_else(|| {
            Error::new("this is not a usable font: it is damaged, or has no outlines").with_hint(
                "use a .ttf or .otf file; web fonts (.woff) and bitmap fonts do not work",
            )
        })?;
        // OS/2 fsType: of the permission bits, "restricted" alone forbids embedding.
        if face.tables().os2().is_ok_and(|os2| os2.fs_type() & 0xf == 2) {
            return Err(Error::new("this font's licence flags forbid embedding it in a document")
                .with_hint("use another font"));
        }
        Ok(Self { face: Arc::new(face), fallbacks: vec![Face::bundled(1)] })
    }
}

impl Face {
    fn bundled(index: usize) -> Arc<Self> {
        static FACES: [OnceLock<Arc<Face>>; 5] = [const { OnceLock::new() }; 5];
        let parse = || Arc::new(Self::parse(BUNDLED[index].1.into()).expect("bundled fonts parse"));
        FACES[index].get_or_init(parse).clone()
    }

    fn parse(data: Blob) -> Option<Self> {
        let tables = FontRef::from_index(&data, 0).ok()?;
        let units_per_em = f64::from(tables.head().ok()?.units_per_em());
        let metrics = tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        let zero = tables.charmap().map('0').and_then(|zero| metrics.bounds(zero));
        // A zero overshoots the baseline as much as the top, so the sum is the flat height.
        let height = zero.map(|zero| f64::from(zero.y_max + zero.y_min) / units_per_em);
        let digit_height = height.filter(|height| (0.3..1.2).contains(height)).unwrap_or(0.68);
        let shaper = harfrust::Font::new(data.clone(), 0)?;
        (units_per_em >= 16.0).then_some(Self { data, shaper, units_per_em, digit_height })
    }

    /// Whether every table lies within the file, and there are outlines to draw.
    fn is_sound(&self) -> bool {
        let tables = self.tables();
        let mut records = tables.table_directory().table_records().iter();
        records.all(|record| record.length() == 0 || tables.table_data(record.tag()).is_some())
            && (tables.glyf().is_ok() || tables.cff().is_ok())
            && tables.charmap().has_map()
            && tables.hmtx().is_ok()
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.shaper.charmap().map_unicode(letter).is_some()
    }

    pub fn data(&self) -> &[u8] {
        &self.data
    }

    pub fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(&self.data, 0).expect("parsed once already")
    }

    pub(super) fn is_bundled(&self) -> bool {
        matches!(self.data, Blob::Static(_))
    }

    /// A glyph's own advance, before kerning, in font units.
    pub fn advance(&self, glyph: u16) -> u16 {
        self.tables().hmtx().ok().and_then(|table| table.advance(glyph.into())).unwrap_or(0)
    }

    /// A glyph's outline in ems, with y downwards; `None` if the font's data for it is damaged.
    pub fn outline(&self, glyph: u16) -> Option<BezPath> {
        let mut pen = Pen { path: BezPath::new(), scale: 1.0 / self.units_per_em };
        let outline = self.tables().outline_glyphs().get(GlyphId::from(glyph))?;
        outline.draw((Size::unscaled(), LocationRef::default()), &mut pen).ok()?;
        Some(pen.path)
    }
}

struct Pen {
    path: BezPath,
    scale: f64,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> (f64, f64) {
        (f64::from(x) * self.scale, f64::from(-y) * self.scale)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(x1, y1), self.point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.curve_to(self.point(x1, y1), self.point(x2, y2), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}

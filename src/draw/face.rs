//! One font file, at one weight.

use crate::error::{Error, Result};
use harfrust::font::Blob;
use kurbo::BezPath;
use skrifa::instance::{Location, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag, raw::TableProvider};

/// Bits of the OS/2 table's fsType.
const PERMISSIONS: u16 = 0x000f;
const RESTRICTED: u16 = 0x0002;
const NO_SUBSETTING: u16 = 0x0100;
const BITMAPS_ONLY: u16 = 0x0200;

/// Tables of pictures that stand in for outlines.
const PICTURE_TABLES: [&[u8; 4]; 2] = [b"CBDT", b"sbix"];

pub const PLAIN_EMOJI: &str = "a font of plain outlines, such as Noto Emoji (not Noto Color Emoji)";

pub struct Typeface {
    data: Blob,
    /// Where it lies on the axes of a variable font.
    location: Location,
    pub(super) shaper: harfrust::Font,
    pub units_per_em: f64,
    /// The height of digits and capitals, in ems.
    pub digit_height: f64,
}

impl Typeface {
    pub(super) fn bundled(file: &'static [u8]) -> Self {
        Self::parse(file.into(), None).expect("bundled fonts parse")
    }

    /// A user's font, if it can be drawn and may be embedded.
    pub(super) fn from_file(bytes: Vec<u8>) -> Result<Self> {
        let refuse = |cause: &str, hint: &str| Err(Error::new(cause).with_hint(hint));
        for (signature, name) in [(b"wOFF", "WOFF"), (b"wOF2", "WOFF2")] {
            if bytes.starts_with(signature) {
                let cause =
                    format!("it is not a usable font: it is a web font, in the {name} format");
                return refuse(&cause, "use the .ttf or .otf file of the same font");
            }
        }
        let face = Self::parse(bytes.into(), None);
        if face.as_ref().is_some_and(Self::is_made_of_pictures) {
            let cause = "it is a colour font, which cannot be printed";
            return refuse(cause, &format!("use {PLAIN_EMOJI}, or give the items pictures"));
        }
        let Some(face) = face.filter(Self::is_sound) else {
            let cause = "it is not a usable font: it is damaged, or has no outlines";
            return refuse(cause, "use a .ttf or .otf file");
        };
        let flags = face.tables().os2().map_or(0, |os2| os2.fs_type());
        // Where an old font sets several permissions, the freest holds.
        if flags & PERMISSIONS == RESTRICTED || flags & BITMAPS_ONLY != 0 {
            return refuse(
                "its licence flags forbid embedding it in a document",
                "use another font",
            );
        }
        if flags & NO_SUBSETTING != 0 {
            let cause = "its licence flags forbid embedding just the letters that are used";
            return refuse(cause, "use another font");
        }
        Ok(face)
    }

    /// `None` unless it is a variable font. A weight that it lacks gives the nearest that it has.
    pub(super) fn at_weight(&self, weight: f32) -> Option<Self> {
        self.is_variable().then(|| Self::parse(self.data.clone(), Some(weight)))?
    }

    fn parse(data: Blob, weight: Option<f32>) -> Option<Self> {
        let tables = FontRef::from_index(&data, 0).ok()?;
        let units_per_em = f64::from(tables.head().ok()?.units_per_em());
        let location = tables.axes().location(weight.map(|weight| ("wght", weight)));
        let metrics = tables.glyph_metrics(Size::unscaled(), &location);
        let zero = tables.charmap().map('0').and_then(|zero| metrics.bounds(zero));
        // A zero overshoots the baseline as much as the top, so the sum is the flat height.
        let height = zero.map(|zero| f64::from(zero.y_max + zero.y_min) / units_per_em);
        let digit_height = height.filter(|height| (0.3..1.2).contains(height)).unwrap_or(0.68);
        let mut shaper = harfrust::Font::new(data.clone(), 0)?;
        if weight.is_some() {
            let coordinates = location.coords().iter().copied();
            shaper = shaper.instance_builder().normalized_coords(coordinates).build();
        }
        (units_per_em >= 16.0).then_some(Self {
            data,
            location,
            shaper,
            units_per_em,
            digit_height,
        })
    }

    fn is_made_of_pictures(&self) -> bool {
        PICTURE_TABLES.iter().any(|name| self.tables().table_data(Tag::new(name)).is_some())
    }

    /// Whether every table lies within the file, and there are outlines to draw.
    fn is_sound(&self) -> bool {
        let tables = self.tables();
        let mut records = tables.table_directory().table_records().iter();
        records.all(|record| record.length() == 0 || tables.table_data(record.tag()).is_some())
            && (tables.glyf().is_ok() || tables.cff().is_ok() || tables.cff2().is_ok())
            && tables.charmap().has_map()
            && tables.hmtx().is_ok()
    }

    /// Whether its outlines are worked out for a weight, and not stored as they are drawn.
    pub fn is_variable(&self) -> bool {
        self.tables().fvar().is_ok() || self.tables().cff2().is_ok()
    }

    /// Many free fonts list letters that they leave blank. Those count as missing.
    pub(super) fn has(&self, letter: char) -> bool {
        self.shaper.charmap().map_unicode(letter).is_some_and(|glyph| {
            let glyph = glyph.to_u32() as u16;
            self.is_bundled()
                || letter.is_whitespace()
                || self.is_in_color(glyph)
                || self.outline(glyph).is_none_or(|outline| !outline.is_empty())
        })
    }

    /// Whether the glyph is meant to be drawn in colours, and not from its outline.
    pub(super) fn is_in_color(&self, glyph: u16) -> bool {
        let tables = self.tables();
        let glyph = GlyphId::from(glyph);
        tables.color_glyphs().get(glyph).is_some()
            || tables.svg().is_ok_and(|svg| svg.glyph_data(glyph).is_some())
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

    /// A glyph's own advance, before kerning, in ems.
    pub fn advance(&self, glyph: u16) -> f64 {
        let metrics = self.tables().glyph_metrics(Size::unscaled(), &self.location);
        f64::from(metrics.advance_width(glyph.into()).unwrap_or(0.0)) / self.units_per_em
    }

    /// A glyph's outline in ems, with y downwards; `None` if the font's data for it is damaged.
    pub fn outline(&self, glyph: u16) -> Option<BezPath> {
        let mut pen = Pen { path: BezPath::new(), scale: 1.0 / self.units_per_em };
        let outline = self.tables().outline_glyphs().get(GlyphId::from(glyph))?;
        outline.draw((Size::unscaled(), &self.location), &mut pen).ok()?;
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

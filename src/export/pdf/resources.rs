//! Names the fonts, glyphs, forms and images that pages use, in the order of first use.

use super::fonts::Subset;
use crate::draw::{
    Affine, BezPath, Frame, Glyph, Grid, Painter, Raster, Shape, Symbol, Text, Typeface, Vec2,
};
use rustc_hash::FxHashMap;
use std::sync::Arc;

pub const FONT_PREFIX: &str = "F";
pub const OBJECT_PREFIX: &str = "X";

pub fn font_name(index: usize) -> String {
    format!("{FONT_PREFIX}{index}")
}

pub fn object_name(index: usize) -> String {
    format!("{OBJECT_PREFIX}{index}")
}

pub enum Shared {
    Form(Arc<Symbol>),
    Image(Arc<Raster>),
}

/// A glyph as a page names it.
#[derive(Clone, Copy)]
pub struct Coded {
    pub font: usize,
    pub code: u16,
    /// In thousandths of an em, as the PDF states it.
    pub width: u16,
}

/// It is copied out as an ordinary space.
const NO_BREAK_SPACE: char = '\u{a0}';

fn glyph_key(face: &Arc<Typeface>, glyph: &Glyph) -> (usize, u16, char) {
    (
        address(face),
        glyph.id,
        glyph.text.chars().next().filter(|&first| first != NO_BREAK_SPACE).unwrap_or(' '),
    )
}

#[derive(Default)]
pub struct Resources {
    pub fonts: Vec<Subset>,
    pub shared: Vec<Shared>,
    /// Everything is known by its address, and held so that no address is used again.
    names: FxHashMap<usize, usize>,
    glyphs: FxHashMap<(usize, u16, char), Coded>,
    tiles: Vec<Arc<[Frame]>>,
}

fn address<T>(shared: &Arc<T>) -> usize {
    Arc::as_ptr(shared).addr()
}

impl Resources {
    pub fn register(&mut self, frame: &Frame) {
        frame.paint(Vec2::ZERO, self);
    }

    pub fn name<T>(&self, shared: &Arc<T>) -> usize {
        self.names[&address(shared)]
    }

    pub fn coded(&self, face: &Arc<Typeface>, glyph: &Glyph) -> Coded {
        self.glyphs[&glyph_key(face, glyph)]
    }

    /// A code has one meaning, so a glyph that stands for two letters, as the small capital of
    /// both ι and ί does, goes into two subsets.
    fn encode(&mut self, face: &Arc<Typeface>, glyph: &Glyph) -> Coded {
        let text = glyph.text.replace(NO_BREAK_SPACE, " ");
        let subsets =
            self.fonts.iter_mut().enumerate().filter(|(_, subset)| Arc::ptr_eq(&subset.face, face));
        match subsets
            .into_iter()
            .find_map(|(font, subset)| Some((font, subset.add(glyph.id, &text)?)))
        {
            Some((font, (code, width))) => Coded { font, code, width },
            None => {
                self.fonts.push(Subset::new(face.clone()));
                self.encode(face, glyph)
            }
        }
    }

    /// Whether it is new.
    fn add(&mut self, address: usize, shared: impl FnOnce() -> Shared) -> bool {
        let is_new = *self.names.entry(address).or_insert(self.shared.len()) == self.shared.len();
        self.shared.extend(is_new.then(shared));
        is_new
    }
}

impl Painter for Resources {
    fn shape(&mut self, _: Vec2, _: &Shape) {}

    fn text(&mut self, _: Vec2, text: &Text) {
        for run in &text.shaped.runs {
            for glyph in &run.glyphs {
                let key = glyph_key(&run.face, glyph);
                if !self.glyphs.contains_key(&key) {
                    let coded = self.encode(&run.face, glyph);
                    self.glyphs.insert(key, coded);
                }
            }
        }
    }

    fn raster(&mut self, _: Vec2, raster: &Arc<Raster>) {
        self.add(address(raster), || Shared::Image(raster.clone()));
    }

    fn symbol(&mut self, _: Vec2, symbol: &Arc<Symbol>) {
        if self.add(address(symbol), || Shared::Form(symbol.clone())) {
            self.register(&symbol.frame);
        }
    }

    fn group(&mut self, _: Affine, _: Option<&BezPath>, frame: &Frame) {
        self.register(frame);
    }

    fn grid(&mut self, _: Vec2, grid: &Grid) {
        if !self.tiles.iter().any(|known| Arc::ptr_eq(known, &grid.tiles)) {
            self.tiles.push(grid.tiles.clone());
            grid.tiles.iter().for_each(|tile| self.register(tile));
        }
    }
}

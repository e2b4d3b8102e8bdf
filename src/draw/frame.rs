//! The finished drawing that layout makes and every exporter reads.

use super::path::{self, TOLERANCE};
use super::{Align, Color, NamedLine, Raster, Text};
use kurbo::{Affine, BezPath, Point, Rect, Vec2};
use std::sync::Arc;

/// A line with round joins and flat ends.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub color: Color,
    pub width: f64,
    /// The lengths of a dash and of the gap after it.
    pub dash: Option<[f64; 2]>,
}

#[derive(Clone)]
pub struct Shape {
    pub path: BezPath,
    pub fill: Option<Color>,
    pub even_odd: bool,
    pub stroke: Option<Stroke>,
}

/// A drawing that is stored once, however often it is placed.
pub struct Symbol {
    /// Holds all its ink.
    pub bounds: Rect,
    pub frame: Frame,
    /// The lines that differ from name to name, which go on top.
    named: Frame,
}

impl Symbol {
    /// With this name in each [`NamedLine`].
    pub fn for_name(self: &Arc<Self>, name: usize) -> Frame {
        let mut frame = Frame::from(self);
        frame.place(Vec2::ZERO, self.named.for_name(name));
        frame
    }
}

/// Ready-made tiles dealt into fixed cells: all that differs between shuffled copies.
#[derive(Clone)]
pub struct Grid {
    pub tiles: Arc<[Frame]>,
    pub cells: Arc<[Point]>,
    /// The tile in each cell.
    pub order: Vec<u32>,
}

#[derive(Clone)]
pub enum Item {
    Shape(Shape),
    /// Starts on its baseline.
    Text(Text),
    /// Fills the unit square.
    Raster(Arc<Raster>),
    Symbol(Arc<Symbol>),
    Grid(Grid),
    /// A picture of something printed, whose words are not there to be read or searched.
    Illustration(Frame),
    /// It is drawn only through [`Symbol::for_name`].
    Named(NamedLine),
    /// The clip is in the group's own coordinates.
    Group {
        transform: Affine,
        clip: Option<BezPath>,
        frame: Frame,
    },
}

#[derive(Clone, Default)]
pub struct Frame {
    items: Vec<(Vec2, Item)>,
}

/// What an exporter does with each kind of item. `at` is an offset within the current group.
pub trait Painter {
    fn shape(&mut self, at: Vec2, shape: &Shape);
    fn text(&mut self, at: Vec2, text: &Text);
    fn raster(&mut self, at: Vec2, raster: &Arc<Raster>);
    fn symbol(&mut self, at: Vec2, symbol: &Arc<Symbol>);
    fn group(&mut self, transform: Affine, clip: Option<&BezPath>, frame: &Frame);

    fn illustration(&mut self, at: Vec2, frame: &Frame)
    where
        Self: Sized,
    {
        frame.paint(at, self);
    }

    fn grid(&mut self, at: Vec2, grid: &Grid)
    where
        Self: Sized,
    {
        for (cell, &tile) in grid.cells.iter().zip(&grid.order) {
            grid.tiles[tile as usize].paint(at + cell.to_vec2(), self);
        }
    }
}

impl Frame {
    pub fn paint(&self, origin: Vec2, painter: &mut impl Painter) {
        for (offset, item) in &self.items {
            let at = origin + *offset;
            match item {
                Item::Shape(shape) => painter.shape(at, shape),
                Item::Text(text) => painter.text(at, text),
                Item::Raster(raster) => painter.raster(at, raster),
                Item::Symbol(symbol) => painter.symbol(at, symbol),
                Item::Grid(grid) => painter.grid(at, grid),
                Item::Named(_) => {}
                Item::Illustration(frame) => painter.illustration(at, frame),
                Item::Group { transform, clip, frame } => {
                    painter.group(Affine::translate(at) * *transform, clip.as_ref(), frame);
                }
            }
        }
    }

    pub fn push_at(&mut self, at: impl Into<Vec2>, item: Item) {
        self.items.push((at.into(), item));
    }

    pub fn push(&mut self, item: Item) {
        self.items.push((Vec2::ZERO, item));
    }

    fn shape(&mut self, shape: impl kurbo::Shape, fill: Option<Color>, stroke: Option<Stroke>) {
        let path = shape.into_path(TOLERANCE);
        if !path.is_empty() {
            self.push(Item::Shape(Shape { path, fill, even_odd: false, stroke }));
        }
    }

    pub fn fill(&mut self, shape: impl kurbo::Shape, color: Color) {
        self.shape(shape, Some(color), None);
    }

    pub fn stroke(&mut self, shape: impl kurbo::Shape, color: Color, width: f64) {
        self.shape(shape, None, Some(Stroke { color, width, dash: None }));
    }

    pub fn dashed(&mut self, shape: impl kurbo::Shape, color: Color, width: f64, dash: [f64; 2]) {
        self.shape(shape, None, Some(Stroke { color, width, dash: Some(dash) }));
    }

    pub fn outlined(&mut self, shape: impl kurbo::Shape, fill: Color, color: Color, width: f64) {
        self.shape(shape, Some(fill), Some(Stroke { color, width, dash: None }));
    }

    /// Sets text with its baseline through `anchor`.
    pub fn text(&mut self, anchor: impl Into<Point>, align: Align, text: Text) {
        let start = anchor.into() - Vec2::new(text.width() * align.share(), 0.0);
        self.items.push((start.to_vec2(), Item::Text(text)));
    }

    /// Sets text with the middle of its digits' height on `anchor`.
    pub fn label(&mut self, anchor: impl Into<Point>, align: Align, text: Text) {
        self.text(anchor.into() + Vec2::new(0.0, text.digit_height() / 2.0), align, text);
    }

    pub fn symbol(&mut self, at: impl Into<Vec2>, symbol: &Arc<Symbol>) {
        self.items.push((at.into(), Item::Symbol(symbol.clone())));
    }

    pub fn place(&mut self, at: impl Into<Vec2>, frame: Frame) {
        let at = at.into();
        self.items.extend(frame.items.into_iter().map(|(offset, item)| (at + offset, item)));
    }

    /// Adds a drawing, and the same again turned upside down about `center`.
    pub fn both_ways(&mut self, center: Point, half: Frame) {
        self.place(Vec2::ZERO, half.clone());
        self.transformed(path::half_turn(center), half);
    }

    pub fn transformed(&mut self, transform: Affine, frame: Frame) {
        self.push(Item::Group { transform, clip: None, frame });
    }

    pub fn clipped(&mut self, transform: Affine, clip: impl kurbo::Shape, frame: Frame) {
        self.push(Item::Group { transform, clip: Some(clip.into_path(TOLERANCE)), frame });
    }

    pub fn into_symbol(self, bounds: Rect) -> Arc<Symbol> {
        Arc::new(Symbol { bounds, named: self.named_lines(), frame: self })
    }

    /// Those of its symbols too, each still in its place.
    fn named_lines(&self) -> Self {
        let mut named = Self::default();
        for (at, item) in &self.items {
            match item {
                Item::Named(_) => named.items.push((*at, item.clone())),
                Item::Symbol(symbol) => named.place(*at, symbol.named.clone()),
                Item::Group { transform, frame, .. } => {
                    let frame = frame.named_lines();
                    if !frame.items.is_empty() {
                        named
                            .items
                            .push((*at, Item::Group { transform: *transform, clip: None, frame }));
                    }
                }
                Item::Shape(_)
                | Item::Text(_)
                | Item::Raster(_)
                | Item::Grid(_)
                | Item::Illustration(_) => {}
            }
        }
        named
    }

    /// Sets what [`Self::named_lines`] gave.
    fn for_name(&self, name: usize) -> Self {
        let mut set = Self::default();
        for (at, item) in &self.items {
            if let Item::Named(line) = item {
                let place = |(x, text)| (*at + Vec2::new(x, 0.0), Item::Text(text));
                set.items.extend(line.for_name(name).map(place));
            } else if let Item::Group { transform, frame, .. } = item {
                set.transformed(Affine::translate(*at) * *transform, frame.for_name(name));
            }
        }
        set
    }
}

impl From<&Arc<Symbol>> for Frame {
    fn from(symbol: &Arc<Symbol>) -> Self {
        Self { items: vec![(Vec2::ZERO, Item::Symbol(symbol.clone()))] }
    }
}

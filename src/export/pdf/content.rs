//! A frame as a content stream. PDF's y runs upwards, so every y is negated on the way out.
//!
//! Text that shares a baseline becomes one `TJ` array, which is what keeps a sheet of numbers small.

use super::ink::{self, Coverage, Inks};
use super::resources::{FONT_PREFIX, OBJECT_PREFIX, Resources};
use crate::draw::{
    Affine, BezPath, Color, Frame, Page, Painter, Point, Raster, Shape, Stroke, Symbol, Text, Vec2,
};
use crate::export::decimal;
use kurbo::{PathEl, QuadBez};
use std::{collections::BTreeSet, sync::Arc};

/// A hundredth of a point is a sixth of a dot at 1,200 dpi.
const PATH_PLACES: u32 = 2;
/// In points.
const WIDEST_FINE_LINE: f64 = 3.0;
const LARGEST_FINE_SHAPE: f64 = 72.0;

pub struct Encoded {
    pub bytes: Vec<u8>,
    pub used_fonts: BTreeSet<usize>,
    pub used_objects: BTreeSet<usize>,
}

pub fn of_page(page: &Page, resources: &Resources, inks: Inks) -> Vec<u8> {
    let mut content = StreamWriter::new(resources, inks);
    content.operator(&[1.0, 0.0, 0.0, 1.0, 0.0, page.size.height], 3, "cm");
    content.finish(&page.frame).bytes
}

pub fn of_form(symbol: &Symbol, resources: &Resources, inks: Inks) -> Encoded {
    StreamWriter::new(resources, inks).finish(&symbol.frame)
}

/// What is known to be set. A form starts knowing nothing, since it inherits from its caller.
#[derive(Clone, Default)]
struct State {
    fill: Option<(Color, Coverage)>,
    stroke: Option<Stroke>,
    font: Option<(usize, f64)>,
}

/// An open `TJ` array, inside one of its strings.
struct OpenString {
    baseline: f64,
    /// Where the reader will put the next glyph.
    pen: f64,
}

struct StreamWriter<'a> {
    out: Vec<u8>,
    used_fonts: BTreeSet<usize>,
    used_objects: BTreeSet<usize>,
    resources: &'a Resources,
    inks: Inks,
    state: State,
    /// Inside a text object, the start of its current line.
    line: Option<Point>,
    row: Option<OpenString>,
}

impl<'a> StreamWriter<'a> {
    fn new(resources: &'a Resources, inks: Inks) -> Self {
        Self {
            out: Vec::with_capacity(4096),
            used_fonts: BTreeSet::new(),
            used_objects: BTreeSet::new(),
            resources,
            inks,
            state: State::default(),
            line: None,
            row: None,
        }
    }

    fn finish(mut self, frame: &Frame) -> Encoded {
        frame.paint(Vec2::ZERO, &mut self);
        self.end_text();
        Encoded { bytes: self.out, used_fonts: self.used_fonts, used_objects: self.used_objects }
    }

    fn operator(&mut self, operands: &[f64], places: u32, name: &str) {
        for &operand in operands {
            decimal::push(&mut self.out, operand, places);
            self.out.push(b' ');
        }
        self.word(name);
    }

    fn word(&mut self, word: &str) {
        self.out.extend_from_slice(word.as_bytes());
        self.out.push(b'\n');
    }

    fn resource(&mut self, prefix: &str, name: usize) {
        self.out.push(b'/');
        self.out.extend_from_slice(prefix.as_bytes());
        self.out.extend_from_slice(itoa::Buffer::new().format(name).as_bytes());
        self.out.push(b' ');
    }

    fn transform(&mut self, transform: Affine) {
        if transform != Affine::IDENTITY {
            let [a, b, c, d, e, f] = transform.as_coeffs();
            self.operator(&[a, -b, -c, d, e, -f], 6, "cm");
        }
    }

    /// `operators` are those for grey, RGB and CMYK.
    fn color(&mut self, color: Color, coverage: Coverage, operators: [&str; 3]) {
        let [r, g, b] = color.0.map(|level| f64::from(level) / 255.0);
        match self.inks {
            Inks::Cmyk => self.operator(&ink::of_paint(color, coverage), 3, operators[2]),
            Inks::Rgb if r == g && g == b => self.operator(&[r], 3, operators[0]),
            Inks::Rgb => self.operator(&[r, g, b], 3, operators[1]),
        }
    }

    fn set_fill(&mut self, color: Color, coverage: Coverage) {
        if self.state.fill.replace((color, coverage)) != Some((color, coverage)) {
            self.end_row();
            self.color(color, coverage, ["g", "rg", "k"]);
        }
    }

    fn set_stroke(&mut self, stroke: Stroke) {
        if self.state.stroke.replace(stroke) != Some(stroke) {
            let coverage =
                if stroke.width > WIDEST_FINE_LINE { Coverage::Broad } else { Coverage::Fine };
            self.color(stroke.color, coverage, ["G", "RG", "K"]);
            self.operator(&[stroke.width], 3, "w 1 j");
            self.word(&format!("[{}]0 d", decimal::list(stroke.dash.into_iter().flatten(), 3)));
        }
    }

    fn path(&mut self, at: Vec2, path: &BezPath) {
        let mut last = Point::ZERO;
        for element in path.elements() {
            let mut segment = |points: &[Point], name| {
                let mut operands = [[0.0; 2]; 3];
                operands
                    .iter_mut()
                    .zip(points)
                    .for_each(|(slot, point)| *slot = [point.x + at.x, -point.y - at.y]);
                self.operator(operands[..points.len()].as_flattened(), PATH_PLACES, name);
            };
            match *element {
                PathEl::MoveTo(to) => segment(&[to], "m"),
                PathEl::LineTo(to) => segment(&[to], "l"),
                PathEl::QuadTo(control, to) => {
                    let cubic = QuadBez::new(last, control, to).raise();
                    segment(&[cubic.p1, cubic.p2, to], "c");
                }
                PathEl::CurveTo(first, second, to) => segment(&[first, second, to], "c"),
                PathEl::ClosePath => segment(&[], "h"),
            }
            last = element.end_point().unwrap_or(last);
        }
    }

    fn end_row(&mut self) {
        if self.row.take().is_some() {
            self.word(")]TJ");
        }
    }

    fn end_text(&mut self) {
        self.end_row();
        if self.line.take().is_some() {
            self.word("ET");
        }
    }

    /// Leaves a string open with the pen at `to`, and returns where the pen really is.
    fn move_pen(&mut self, to: Point, size: f64) -> f64 {
        if let Some(OpenString { pen, .. }) = self.row.as_ref().filter(|row| row.baseline == to.y) {
            let exact = (pen - to.x) / size * 1000.0;
            // Less than a thousandth of an em is left to the next gap, so that equal gaps stay equal.
            let shift =
                if exact.abs() < 1.0 { 0 } else { (exact + 0.5_f64.copysign(exact)) as i64 };
            let pen = pen - shift as f64 * size / 1000.0;
            if shift != 0 {
                self.out.push(b')');
                self.out.extend_from_slice(itoa::Buffer::new().format(shift).as_bytes());
                self.out.push(b'(');
            }
            return pen;
        }
        self.end_row();
        let start = ((to.to_vec2() * 100.0).round() / 100.0).to_point();
        let step = start - self.line.replace(start).unwrap_or_default();
        self.operator(&[step.x, -step.y], 2, "Td");
        self.out.extend_from_slice(b"[(");
        start.x
    }

    fn place(&mut self, transform: Affine, name: usize) {
        self.end_text();
        let moves = transform != Affine::IDENTITY;
        if moves {
            self.word("q");
            self.transform(transform);
        }
        self.used_objects.insert(name);
        self.resource(OBJECT_PREFIX, name);
        self.word(if moves { "Do Q" } else { "Do" });
    }
}

impl Painter for StreamWriter<'_> {
    fn shape(&mut self, at: Vec2, shape: &Shape) {
        self.end_text();
        if let Some(color) = shape.fill {
            let is_broad = self.inks == Inks::Cmyk
                && shape.path.control_box().size().max_side() > LARGEST_FINE_SHAPE;
            self.set_fill(color, if is_broad { Coverage::Broad } else { Coverage::Fine });
        }
        shape.stroke.into_iter().for_each(|stroke| self.set_stroke(stroke));
        self.path(at, &shape.path);
        self.word(match (shape.fill.is_some(), shape.stroke.is_some(), shape.even_odd) {
            (false, ..) => "S",
            (true, false, false) => "f",
            (true, false, true) => "f*",
            (true, true, false) => "B",
            (true, true, true) => "B*",
        });
    }

    fn text(&mut self, at: Vec2, text: &Text) {
        let resources = self.resources;
        let size = ((text.size * 1000.0 + 0.5) as u64) as f64 / 1000.0;
        if self.line.is_none() {
            self.word("BT");
            self.line = Some(Point::ZERO);
        }
        self.set_fill(text.color, Coverage::Fine);
        if text.hollow {
            self.end_row();
            self.set_stroke(Stroke { color: text.color, width: Text::OUTLINE * size, dash: None });
            self.word("1 Tr");
        }
        for run in &text.shaped.runs {
            for glyph in &run.glyphs {
                let coded = resources.coded(&run.face, glyph);
                if self.state.font.replace((coded.font, size)) != Some((coded.font, size)) {
                    self.end_row();
                    self.used_fonts.insert(coded.font);
                    self.resource(FONT_PREFIX, coded.font);
                    self.operator(&[size], 3, "Tf");
                }
                let to = Point::new(at.x + glyph.x * size, at.y + glyph.y * size);
                let pen = self.move_pen(to, size);
                for byte in coded.code.to_be_bytes() {
                    match byte {
                        b'(' | b')' | b'\\' => self.out.extend_from_slice(&[b'\\', byte]),
                        // A reader would turn a bare carriage return into a line feed.
                        b'\r' => self.out.extend_from_slice(b"\\r"),
                        _ => self.out.push(byte),
                    }
                }
                self.row = Some(OpenString {
                    baseline: to.y,
                    pen: pen + f64::from(coded.width) * size / 1000.0,
                });
            }
        }
        if text.hollow {
            self.end_row();
            self.word("0 Tr");
        }
    }

    fn raster(&mut self, at: Vec2, raster: &Arc<Raster>) {
        self.place(Affine::translate(at + Vec2::new(0.0, 1.0)), self.resources.name(raster));
    }

    fn symbol(&mut self, at: Vec2, symbol: &Arc<Symbol>) {
        self.place(Affine::translate(at), self.resources.name(symbol));
    }

    fn illustration(&mut self, at: Vec2, frame: &Frame) {
        self.end_text();
        self.word("/Span<</ActualText()>>BDC");
        frame.paint(at, self);
        self.end_text();
        self.word("EMC");
    }

    fn group(&mut self, transform: Affine, clip: Option<&BezPath>, frame: &Frame) {
        self.end_text();
        let outer = self.state.clone();
        self.word("q");
        self.transform(transform);
        if let Some(clip) = clip {
            self.path(Vec2::ZERO, clip);
            self.word("W n");
        }
        frame.paint(Vec2::ZERO, self);
        self.end_text();
        self.word("Q");
        self.state = outer;
    }
}

//! SVG in physical units, with text as outlines so that no font is needed to open it.

use super::{decimal, seal};
use crate::draw::{
    Affine, BezPath, Frame, MM, Page, Painter, Raster, Shape, Size, Symbol, Text, Vec2,
};
use base64::Engine;
use kurbo::PathEl;
use rustc_hash::FxHashMap;
use std::io::{self, Write};
use std::sync::Arc;
use svg::Node;
use svg::node::element::{ClipPath, Definitions, Group, Image, Path, Rectangle, Title, Use};

/// Glyphs are defined at this many units to the em, so that whole numbers are exact enough.
const GLYPH_UNITS: f64 = 1000.0;

/// A document of this size in millimetres, whose own units are points.
pub(super) fn document(size: Size) -> svg::Document {
    let mm = |points: f64| decimal::list([points / MM], 3) + "mm";
    let view = decimal::list([0.0, 0.0, size.width, size.height], 3);
    svg::Document::new()
        .set("width", mm(size.width))
        .set("height", mm(size.height))
        .set("viewBox", view)
}

pub(super) fn finish(document: &svg::Document, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- {} -->\n{document}",
        seal::BLANK
    )
}

pub fn write(page: &Page, title: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut drawing = SvgWriter {
        definitions: Definitions::new(),
        ids: FxHashMap::default(),
        count: 0,
        group: Group::new(),
    };
    let content = drawing.nested(&page.frame).set("stroke-linejoin", "round");
    let paper = Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "#ffffff");
    // XML forbids these two, though they are characters.
    let title = Title::new(title.replace(['\u{fffe}', '\u{ffff}'], ""));
    let document = document(page.size).set("xmlns:xlink", "http://www.w3.org/1999/xlink");
    finish(&document.add(title).add(drawing.definitions).add(paper).add(content), out)
}

pub(super) fn path_data(path: &BezPath, transform: Affine, places: u32) -> String {
    let mut data = Vec::new();
    for &element in path.elements() {
        let (command, points) = match transform * element {
            PathEl::MoveTo(to) => (b'M', vec![to]),
            PathEl::LineTo(to) => (b'L', vec![to]),
            PathEl::QuadTo(control, to) => (b'Q', vec![control, to]),
            PathEl::CurveTo(first, second, to) => (b'C', vec![first, second, to]),
            PathEl::ClosePath => (b'Z', Vec::new()),
        };
        data.push(command);
        for value in points.iter().flat_map(|point| [point.x, point.y]) {
            decimal::push(&mut data, value, places);
            data.push(b' ');
        }
        data.pop_if(|last| *last == b' ');
    }
    data.into_iter().map(char::from).collect()
}

fn matrix(transform: Affine) -> String {
    format!("matrix({})", decimal::list(transform.as_coeffs(), 6))
}

struct SvgWriter {
    definitions: Definitions,
    /// By the address of what is defined and, for a glyph, its number.
    ids: FxHashMap<(usize, u16), usize>,
    count: usize,
    group: Group,
}

impl SvgWriter {
    fn nested(&mut self, frame: &Frame) -> Group {
        let outer = std::mem::take(&mut self.group);
        frame.paint(Vec2::ZERO, self);
        std::mem::replace(&mut self.group, outer)
    }

    fn define(&mut self, mut node: impl Node) -> usize {
        self.count += 1;
        node.assign("id", format!("d{}", self.count));
        self.definitions.append(node);
        self.count
    }

    /// A use of something that is defined the first time that it is met.
    fn reuse<N: Node>(
        &mut self,
        key: (usize, u16),
        at: Vec2,
        draw: impl FnOnce(&mut Self) -> N,
    ) -> Use {
        let id = self.ids.get(&key).copied().unwrap_or_else(|| {
            let node = draw(self);
            let id = self.define(node);
            self.ids.insert(key, id);
            id
        });
        let offsets = [("x", at.x), ("y", at.y)].into_iter().filter(|(_, offset)| *offset != 0.0);
        offsets.fold(Use::new().set("xlink:href", format!("#d{id}")), |node, (name, offset)| {
            node.set(name, decimal::list([offset], 3))
        })
    }
}

impl Painter for SvgWriter {
    fn shape(&mut self, at: Vec2, shape: &Shape) {
        let fill = shape.fill.map_or("none".into(), |color| color.to_string());
        let mut path = Path::new()
            .set("d", path_data(&shape.path, Affine::translate(at), 3))
            .set("fill", fill);
        if shape.even_odd {
            path.assign("fill-rule", "evenodd");
        }
        if let Some(stroke) = shape.stroke {
            path.assign("stroke", stroke.color.to_string());
            path.assign("stroke-width", decimal::list([stroke.width], 3));
            stroke
                .dash
                .into_iter()
                .for_each(|dash| path.assign("stroke-dasharray", decimal::list(dash, 3)));
        }
        self.group.append(path);
    }

    fn text(&mut self, at: Vec2, text: &Text) {
        let place = matrix(Affine::translate(at) * Affine::scale(text.size / GLYPH_UNITS));
        let mut group = Group::new().set("transform", place).set("fill", text.color.to_string());
        if text.hollow {
            group.assign("fill", "none");
            group.assign("stroke", text.color.to_string());
            group.assign("stroke-width", decimal::list([Text::OUTLINE * GLYPH_UNITS], 1));
        }
        for run in &text.shaped.runs {
            for glyph in run.glyphs.iter().filter(|glyph| &*glyph.text != " ") {
                let outline = |_: &mut Self| {
                    Path::new().set(
                        "d",
                        path_data(
                            &run.face.outline(glyph.id).unwrap_or_default(),
                            Affine::scale(GLYPH_UNITS),
                            1,
                        ),
                    )
                };
                group.append(self.reuse(
                    (Arc::as_ptr(&run.face).addr(), glyph.id),
                    Vec2::new(glyph.x, glyph.y) * GLYPH_UNITS,
                    outline,
                ));
            }
        }
        self.group.append(group);
    }

    fn raster(&mut self, at: Vec2, raster: &Arc<Raster>) {
        let image = |_: &mut Self| {
            let (format, file) = match &raster.jpeg {
                Some(jpeg) if raster.is_opaque() => ("jpeg", &jpeg[..]),
                _ => ("png", raster.png()),
            };
            let encoded = base64::prelude::BASE64_STANDARD.encode(file);
            let link = format!("data:image/{format};base64,{encoded}");
            Image::new()
                .set("width", 1)
                .set("height", 1)
                .set("preserveAspectRatio", "none")
                .set("xlink:href", link)
        };
        let node = self.reuse((Arc::as_ptr(raster).addr(), 0), at, image);
        self.group.append(node);
    }

    fn symbol(&mut self, at: Vec2, symbol: &Arc<Symbol>) {
        let node = self
            .reuse((Arc::as_ptr(symbol).addr(), 0), at, |drawing| drawing.nested(&symbol.frame));
        self.group.append(node);
    }

    fn group(&mut self, transform: Affine, clip: Option<&BezPath>, frame: &Frame) {
        let mut group = self.nested(frame).set("transform", matrix(transform));
        if let Some(clip) = clip {
            let id = self.define(
                ClipPath::new().add(Path::new().set("d", path_data(clip, Affine::IDENTITY, 3))),
            );
            group.assign("clip-path", format!("url(#d{id})"));
        }
        self.group.append(group);
    }
}

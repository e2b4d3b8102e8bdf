//! SVG pictures: as our own shapes where they are flat colour, else as pixels.

use super::{Color, Frame, Item, Shape, picture};
use crate::error::{Error, Result};
use image::RgbaImage;
use kurbo::{Affine, BezPath, Size};
use resvg::tiny_skia::{self, PathSegment, Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, Node, Paint, roxmltree};
use std::sync::Mutex;

/// The longest side, in pixels, at which an SVG with effects is drawn.
const LONGEST_SIDE: f64 = 2400.0;

pub fn parse(bytes: &[u8]) -> Result<usvg::Tree> {
    let unreadable = |cause: String| {
        Error::new(format!("this SVG cannot be read: {cause}"))
            .with_hint("save it again as plain SVG")
    };
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let with_dtd = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml = roxmltree::Document::parse_with_options(&text, with_dtd)
        .map_err(|e| unreadable(e.to_string()))?;
    // usvg would drop live text, and any picture that it cannot load, without a word.
    if xml.descendants().any(|node| node.tag_name().name() == "text" && node.has_children()) {
        return Err(Error::new("this SVG holds live text, whose font is not in the file")
            .with_hint("convert its text to paths, or export it as a PNG"));
    }
    let fault = Mutex::new(None);
    let refuse = |error| {
        *fault.lock().expect("nothing panics with the lock") = Some(error);
        None
    };
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|mime, data, options, resolvers| match picture::measure(&data) {
            Ok(_) => embedded(mime, data, options, resolvers),
            Err(error) => refuse(error),
        }),
        resolve_string: Box::new(|link, _, _| {
            let error = Error::new(format!("this SVG links to another picture, {link}"));
            refuse(error.with_hint("embed that picture in the SVG, or export the whole as a PNG"))
        }),
    };
    let tree =
        usvg::Tree::from_xmltree(&xml, &usvg::Options::default(), &usvg::Resolvers { image_href });
    let fault = fault.into_inner().expect("nothing panics with the lock");
    fault.map_or_else(|| tree.map_err(|cause| unreadable(cause.to_string())), Err)
}

/// Whether any of the drawing lies outside its canvas.
pub fn overflows(tree: &usvg::Tree) -> bool {
    let (ink, size) = (tree.root().abs_stroke_bounding_box(), tree.size());
    ink.is_some_and(|ink| {
        ink.left() < 0.0
            || ink.top() < 0.0
            || ink.right() > size.width()
            || ink.bottom() > size.height()
    })
}

/// `None` if the picture has anything but solid fills and strokes.
pub fn flat_shapes(tree: &usvg::Tree) -> Option<Frame> {
    let mut frame = Frame::default();
    add_group(&mut frame, tree.root())?;
    Some(frame)
}

fn add_group(frame: &mut Frame, group: &usvg::Group) -> Option<()> {
    if group.should_isolate() {
        return None;
    }
    group.children().iter().try_for_each(|node| match node {
        Node::Group(group) => add_group(frame, group),
        Node::Path(path) if !path.is_visible() => Some(()),
        Node::Path(path) if path.paint_order() == usvg::PaintOrder::FillAndStroke => {
            add_path(frame, path)
        }
        _ => None,
    })
}

fn add_path(frame: &mut Frame, path: &usvg::Path) -> Option<()> {
    let mut add = |outline: &tiny_skia::Path, paint: &Paint, opacity: usvg::Opacity, even_odd| {
        let Paint::Color(color) = paint else { return None };
        let fill = Some(Color([color.red, color.green, color.blue]));
        let path = convert(outline, path.abs_transform());
        (opacity.get() == 1.0)
            .then(|| frame.push(Item::Shape(Shape { path, fill, even_odd, stroke: None })))
    };
    if let Some(fill) = path.fill() {
        add(path.data(), fill.paint(), fill.opacity(), fill.rule() == usvg::FillRule::EvenOdd)?;
    }
    if let Some(stroke) = path.stroke() {
        let outline = path
            .data()
            .stroke(&stroke.to_tiny_skia(), 8.0)
            .filter(|_| stroke.dasharray().is_none())?;
        add(&outline, stroke.paint(), stroke.opacity(), false)?;
    }
    Some(())
}

fn convert(outline: &tiny_skia::Path, t: Transform) -> BezPath {
    let point = |p: tiny_skia::Point| (f64::from(p.x), f64::from(p.y));
    let mut path = BezPath::new();
    for segment in outline.segments() {
        match segment {
            PathSegment::MoveTo(p) => path.move_to(point(p)),
            PathSegment::LineTo(p) => path.line_to(point(p)),
            PathSegment::QuadTo(a, p) => path.quad_to(point(a), point(p)),
            PathSegment::CubicTo(a, b, p) => path.curve_to(point(a), point(b), point(p)),
            PathSegment::Close => path.close_path(),
        }
    }
    Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from)) * path
}

pub fn render(tree: &usvg::Tree, most: Size) -> RgbaImage {
    let size = most * (LONGEST_SIDE / most.max_side()).min(1.0);
    let [width, height] = [size.width, size.height].map(|side| side.ceil().max(1.0) as u32);
    let mut pixmap = Pixmap::new(width, height).expect("the size is small and not zero");
    let scale = Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    resvg::render(tree, scale, &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).expect("the sizes agree")
}

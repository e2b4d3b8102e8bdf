//! SVG pictures: as our own shapes where they are flat colour, else as pixels.

use crate::draw::{Color, Frame, Item, Shape};
use image::RgbaImage;
use kurbo::{Affine, BezPath, Size};
use resvg::tiny_skia::{self, PathSegment, Pixmap, Transform};
use resvg::usvg::{self, ImageKind, Node, Paint};

/// The longest side, in pixels, at which an SVG with effects is drawn.
const LONGEST_SIDE: f64 = 2400.0;

/// The fewest pixels to a unit of any picture that is placed in the drawing.
pub fn coarsest_picture(group: &usvg::Group) -> Option<f64> {
    let pixels_per_unit = |node: &Node| match node {
        Node::Group(group) => coarsest_picture(group),
        Node::Image(image) if image.is_visible() && !matches!(image.kind(), ImageKind::SVG(_)) => {
            let (across, down) = image.abs_transform().get_scale();
            Some(1.0 / f64::from(across.max(down)))
        }
        _ => None,
    };
    group.children().iter().filter_map(pixels_per_unit).reduce(f64::min)
}

/// Whether any of the drawing lies outside its canvas.
pub fn overflows(tree: &usvg::Tree) -> bool {
    let ink = tree.root().abs_stroke_bounding_box();
    let size = tree.size();
    ink.is_some_and(|ink| {
        ink.left() < 0.0
            || ink.top() < 0.0
            || ink.right() > size.width()
            || ink.bottom() > size.height()
    })
}

/// `None` if the picture has anything but solid fills and strokes.
pub fn flat_shapes(tree: &usvg::Tree, scale: f64) -> Option<Frame> {
    let mut frame = Frame::default();
    add_group(&mut frame, tree.root(), scale)?;
    Some(frame)
}

fn add_group(frame: &mut Frame, group: &usvg::Group, scale: f64) -> Option<()> {
    if group.should_isolate() {
        return None;
    }
    group.children().iter().try_for_each(|node| match node {
        Node::Group(group) => add_group(frame, group, scale),
        Node::Path(path) if !path.is_visible() => Some(()),
        Node::Path(path) if path.paint_order() == usvg::PaintOrder::FillAndStroke => {
            add_path(frame, path, scale)
        }
        _ => None,
    })
}

fn add_path(frame: &mut Frame, path: &usvg::Path, scale: f64) -> Option<()> {
    let mut add = |outline: &tiny_skia::Path, paint: &Paint, opacity: usvg::Opacity, even_odd| {
        let Paint::Color(color) = paint else { return None };
        let fill = Some(Color([color.red, color.green, color.blue]));
        let path = Affine::scale(scale) * convert(outline, path.abs_transform());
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

//! Ways to make paths.

use kurbo::{Affine, BezPath, Line, Point, Rect, Shape, Vec2};
use std::f64::consts::TAU;

/// How closely curves follow true circles, in points.
pub(super) const TOLERANCE: f64 = 0.02;

/// A path from SVG path data written in this crate.
pub fn parse(data: &str) -> BezPath {
    BezPath::from_svg(data).expect("our own path data is valid")
}

pub fn of(shape: impl Shape) -> BezPath {
    shape.into_path(TOLERANCE)
}

pub fn rounded(rect: Rect, radius: f64) -> BezPath {
    if radius > 0.0 { of(rect.to_rounded_rect(radius)) } else { of(rect) }
}

pub fn polyline(corners: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = BezPath::new();
    for corner in corners {
        if path.elements().is_empty() { path.move_to(corner) } else { path.line_to(corner) }
    }
    path
}

pub fn polygon(corners: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = polyline(corners);
    path.close_path();
    path
}

pub fn lines(lines: impl IntoIterator<Item = Line>) -> BezPath {
    lines.into_iter().flat_map(|line| line.path_elements(TOLERANCE)).collect()
}

/// The shape that a stroke of this width covers.
pub fn thickened(line: BezPath, width: f64) -> BezPath {
    kurbo::stroke(line, &kurbo::Stroke::new(width), &kurbo::StrokeOpts::default(), TOLERANCE)
}

/// The point at `turns` of a full circle, clockwise from the top.
pub fn around(center: Point, radius: f64, turns: f64) -> Point {
    center + Vec2::from_angle((turns - 0.25) * TAU) * radius
}

/// Moves a drawing made about the origin to `center`, at `scale`.
pub fn placed(center: impl Into<Point>, scale: f64) -> Affine {
    Affine::translate(center.into().to_vec2()) * Affine::scale(scale)
}

/// Turns a drawing a quarter clockwise and puts its origin at (`x`, `y`), with no rounding error.
pub fn quarter_turn(x: f64, y: f64) -> Affine {
    Affine::new([0.0, 1.0, -1.0, 0.0, x, y])
}

/// Turns a drawing upside down about `center`, with no rounding error.
pub fn half_turn(center: Point) -> Affine {
    Affine::new([-1.0, 0.0, 0.0, -1.0, 2.0 * center.x, 2.0 * center.y])
}

/// The corners of a rectangle, clockwise from the top left.
pub fn corners(rect: Rect) -> [Point; 4] {
    [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)]
        .map(Point::from)
}

//! Engine-turned rings, as on a banknote.

use crate::draw::{BezPath, Point, path};
use kurbo::{Ellipse, Shape};
use std::f64::consts::TAU;

/// Overlapping loops that fill the ring between two radii. An even `count` looks the same upside down.
pub fn band(center: Point, inner: f64, outer: f64, count: u32) -> BezPath {
    let middle = inner.midpoint(outer);
    let half = (outer - inner) / 2.0;
    let girth = (1.7 * TAU * middle / f64::from(count)).min(1.3 * half);
    let loop_at = |index: u32| {
        let turns = f64::from(index) / f64::from(count);
        let mut outline =
            Ellipse::new(path::around(center, middle, turns), (girth, half), turns * TAU)
                .to_path(0.05);
        outline.close_path();
        outline
    };
    (0..count).flat_map(loop_at).collect()
}

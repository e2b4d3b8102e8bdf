//! A cut file as SVG, in the plainest form, since cutters' importers mishandle anything more:
//! physical units, a view box in points, no transforms, and colours as attributes.

use super::svg::{document, finish, path_data};
use crate::draw::{Affine, BezPath, Cuts, Size, path};
use std::io::{self, Write};
use svg::node::element::Path;

/// Lasers usually cut pure red and score pure blue, in strokes of 0.1 pt.
const CUT: &str = "#ff0000";
const SCORE: &str = "#0000ff";

pub fn write(size: Size, cuts: &Cuts, out: &mut dyn Write) -> io::Result<()> {
    let line = |outline: &BezPath, color: &str| {
        Path::new()
            .set("d", path_data(outline, Affine::IDENTITY, 3))
            .set("fill", "none")
            .set("stroke", color)
            .set("stroke-width", "0.1")
    };
    // Scoring comes first, while the pieces are still held by the sheet.
    let folds = cuts.folds.iter().map(|&fold| line(&path::lines([fold]), SCORE));
    let paths = folds.chain(cuts.outlines.iter().map(|outline| line(outline, CUT)));
    finish(&paths.fold(document(size), svg::Document::add), out)
}

//! A small TrueType file of given outlines. A PDF cannot hold a variable font, so the glyphs that
//! are used are written out anew, just as the other formats draw them.
//!
//! It has the tables that ISO 32000-1, 9.9, asks of an embedded font that has no hints.

use crate::draw::{Affine, BezPath, Point, Typeface};
use kurbo::{CubicBez, PathEl, Shape};

const UNITS_PER_EM: f64 = 2048.0;
/// How closely quadratic curves follow cubic ones, in font units.
const TOLERANCE: f64 = 0.5;

#[derive(Clone, Copy)]
struct ControlPoint {
    at: Point,
    is_on_curve: bool,
}

/// Glyph `n` of the result is `glyphs[n]` of the face.
pub fn write(face: &Typeface, glyphs: &[u16]) -> Vec<u8> {
    let mut glyf = Vec::new();
    let mut hmtx = Vec::new();
    let mut loca = vec![0; 4];
    let mut most_points = 0;
    let mut most_contours = 0;
    for &glyph in glyphs {
        let to_units = Affine::scale_non_uniform(UNITS_PER_EM, -UNITS_PER_EM);
        let outline = to_units * face.outline(glyph).unwrap_or_default();
        let contours = contours(&outline);
        let bounds = outline.bounding_box().round();
        if !contours.is_empty() {
            let corners = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|edge| edge as i16);
            glyf.extend(simple_glyph(&contours, corners));
        }
        loca.extend((glyf.len() as u32).to_be_bytes());
        hmtx.extend(shorts(&[
            (face.advance(glyph) * UNITS_PER_EM).round() as i16,
            bounds.x0 as i16,
        ]));
        most_points = most_points.max(contours.iter().map(Vec::len).sum::<usize>() as i16);
        most_contours = most_contours.max(contours.len() as i16);
    }
    let em = UNITS_PER_EM as i16;
    let count = glyphs.len() as i16;
    let head = [
        shorts(&[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, em]), // versions, checksum, magic, flags
        vec![0; 16],                                        // no dates
        shorts(&[-em, -em, 2 * em, 2 * em, 0, 8, 2, 1, 0]), // bounds, style, long offsets
    ];
    let hhea = shorts(&[1, 0, em, -em / 4, 0, 2 * em, 0, 0, 2 * em, 1, 0, 0, 0, 0, 0, 0, 0, count]);
    let maxp = shorts(&[1, 0, count, most_points, most_contours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    file(&[
        (b"glyf", glyf),
        (b"head", head.concat()),
        (b"hhea", hhea),
        (b"hmtx", hmtx),
        (b"loca", loca),
        (b"maxp", maxp),
    ])
}

fn shorts(values: &[i16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}

fn contours(outline: &BezPath) -> Vec<Vec<ControlPoint>> {
    let on = |at| ControlPoint { at, is_on_curve: true };
    let off = |at| ControlPoint { at, is_on_curve: false };
    let mut contours: Vec<Vec<ControlPoint>> = Vec::new();
    for &element in outline.elements() {
        match (element, contours.last_mut()) {
            (PathEl::MoveTo(to), _) => contours.push(vec![on(to)]),
            (PathEl::LineTo(to), Some(contour)) => contour.push(on(to)),
            (PathEl::QuadTo(control, to), Some(contour)) => contour.extend([off(control), on(to)]),
            (PathEl::CurveTo(first, second, to), Some(contour)) => {
                let cubic = CubicBez::new(contour[contour.len() - 1].at, first, second, to);
                let quads = cubic.to_quads(TOLERANCE);
                contour.extend(quads.flat_map(|(_, _, quad)| [off(quad.p1), on(quad.p2)]));
            }
            _ => {}
        }
    }
    contours
}

fn simple_glyph(contours: &[Vec<ControlPoint>], corners: [i16; 4]) -> Vec<u8> {
    let mut header = vec![contours.len() as i16];
    header.extend(corners);
    header.extend(contours.iter().scan(-1_i16, |last_point, contour| {
        *last_point = last_point.wrapping_add(contour.len() as i16);
        Some(*last_point)
    }));
    header.push(0); // no instructions
    let points = contours.concat();
    let mut glyph = shorts(&header);
    glyph.extend(points.iter().map(|point| u8::from(point.is_on_curve)));
    for coordinate in [|at: Point| at.x, |at: Point| at.y] {
        let mut previous = 0_i16;
        for point in &points {
            let value = coordinate(point.at).round() as i16;
            glyph.extend(value.wrapping_sub(previous).to_be_bytes());
            previous = value;
        }
    }
    glyph.resize(glyph.len().next_multiple_of(4), 0);
    glyph
}

/// The tables are in the order of their names.
fn file(tables: &[(&[u8; 4], Vec<u8>); 6]) -> Vec<u8> {
    // The version, and then the count of tables with its figures for a binary search.
    let mut directory = shorts(&[1, 0, 6, 64, 2, 32]);
    let mut body = Vec::new();
    let body_start = directory.len() + 16 * tables.len();
    for (name, table) in tables {
        let start = body.len();
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
        let words = body[start..].as_chunks().0.iter().map(|word| u32::from_be_bytes(*word));
        let checksum = words.fold(0, u32::wrapping_add);
        directory.extend(*name);
        for field in [checksum, (body_start + start) as u32, table.len() as u32] {
            directory.extend(field.to_be_bytes());
        }
    }
    [directory, body].concat()
}

//! The marks that show where to cut and fold.

use crate::config::cutter::{Cutter, MARK_INSET, MARK_LENGTH, MARK_SQUARE, MARK_THICKNESS};
use crate::config::{Marks, Print};
use crate::draw::{BezPath, Color, Frame, MM, Rect, path};
use kurbo::Line;

const HAIRLINE: f64 = 0.25;
const CROSS_ARM: f64 = 1.5 * MM;
const TICK: f64 = 4.0 * MM;
const SCISSOR_GREY: Color = Color::grey(175);
const SCISSOR_LINE: f64 = 0.4;
const FOLD_DASH: [f64; 2] = [2.0, 1.5];

pub struct Cutting<'a> {
    pub cells: &'a [Rect],
    pub folds: &'a [Line],
    pub bleed: f64,
    pub corner_radius: f64,
    pub is_on_dark: bool,
}

/// The distinct values, in order.
fn distinct(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.dedup_by(|a, b| (*a - *b).abs() < 1e-6);
    values
}

impl Cutting<'_> {
    /// Returns the area that the cards and their marks take.
    pub fn draw(&self, frame: &mut Frame, marks: Marks, printable: Rect) -> Rect {
        let block = self.cells.iter().fold(self.cells[0], |block, &cell| block.union(cell));
        let xs = distinct(self.cells.iter().flat_map(|cell| [cell.x0, cell.x1]));
        let ys = distinct(self.cells.iter().flat_map(|cell| [cell.y0, cell.y1]));
        let clear = block.inset(self.bleed.max(MM));
        // All are as short as the shortest, which looks meant, and leaves room for the ruler.
        let room = (clear.x0 - printable.x0).min(clear.y0 - printable.y0);
        let length = if marks == Marks::Crop { TICK.min(room) } else { TICK };
        let outer = clear.inset(length).intersect(printable);
        match marks {
            Marks::None => {}
            Marks::Crop => {
                let fold_xs = distinct(
                    self.folds.iter().filter(|fold| fold.p0.x == fold.p1.x).map(|fold| fold.p0.x),
                );
                let fold_ys = distinct(
                    self.folds.iter().filter(|fold| fold.p0.y == fold.p1.y).map(|fold| fold.p0.y),
                );
                frame.stroke(ticks(&xs, &ys, clear, outer), Color::BLACK, HAIRLINE);
                frame.dashed(
                    ticks(&fold_xs, &fold_ys, clear, outer),
                    Color::BLACK,
                    HAIRLINE,
                    FOLD_DASH,
                );
                let color = if self.is_on_dark { SCISSOR_GREY } else { Color::grey(90) };
                frame.stroke(self.crosses(), color, HAIRLINE);
                return outer;
            }
            Marks::Lines => {
                let down = xs.iter().map(|&x| Line::new((x, outer.y0), (x, outer.y1)));
                let across = ys.iter().map(|&y| Line::new((outer.x0, y), (outer.x1, y)));
                frame.stroke(path::lines(down.chain(across)), SCISSOR_GREY, SCISSOR_LINE);
            }
            Marks::Outline => {
                let outlines: BezPath = self
                    .cells
                    .iter()
                    .flat_map(|&cell| path::rounded(cell, self.corner_radius))
                    .collect();
                frame.stroke(outlines, SCISSOR_GREY, SCISSOR_LINE);
            }
        }
        if marks != Marks::None {
            frame.dashed(
                path::lines(self.folds.iter().copied()),
                SCISSOR_GREY,
                SCISSOR_LINE,
                FOLD_DASH,
            );
        }
        if marks == Marks::Lines { outer } else { block.inset(self.bleed) }
    }

    /// These outlast the first cut, which takes the ticks away.
    fn crosses(&self) -> BezPath {
        let mut corners: Vec<_> = self.cells.iter().flat_map(|&cell| path::corners(cell)).collect();
        let place = |corner: &kurbo::Point| {
            ((corner.x * 100.0).round() as i64, (corner.y * 100.0).round() as i64)
        };
        corners.sort_by_key(place);
        corners.dedup_by_key(|corner| place(corner));
        let arms = [(CROSS_ARM, 0.0), (0.0, CROSS_ARM)];
        path::lines(
            corners
                .into_iter()
                .flat_map(|corner| arms.map(|arm| Line::new(corner - arm, corner + arm))),
        )
    }
}

/// Ticks between two rectangles, in line with the given cuts.
fn ticks(xs: &[f64], ys: &[f64], inner: Rect, outer: Rect) -> BezPath {
    let down = xs.iter().flat_map(|&x| {
        [Line::new((x, outer.y0), (x, inner.y0)), Line::new((x, inner.y1), (x, outer.y1))]
    });
    let across = ys.iter().flat_map(|&y| {
        [Line::new((outer.x0, y), (inner.x0, y)), Line::new((inner.x1, y), (outer.x1, y))]
    });
    path::lines(down.chain(across))
}

/// The marks by which a Silhouette finds the print: a square at the top left, and an L at the top right
/// and at the bottom left.
pub fn draw_registration(frame: &mut Frame, print: &Print) {
    if print.cutter != Some(Cutter::Silhouette) {
        return;
    }
    let [top_left, top_right, _, bottom_left] =
        path::corners(print.paper.to_rect().inset(-MARK_INSET));
    frame.fill(Rect::from_origin_size(top_left, (MARK_SQUARE, MARK_SQUARE)), Color::BLACK);
    for (corner, across, down) in [(top_right, -1.0, 1.0), (bottom_left, 1.0, -1.0)] {
        for (width, height) in [(MARK_LENGTH, MARK_THICKNESS), (MARK_THICKNESS, MARK_LENGTH)] {
            frame.fill(
                Rect::from_points(corner, corner + (across * width, down * height)),
                Color::BLACK,
            );
        }
    }
}

//! A key as decoration: a row of dots on each side of the middle, with one shape in each.

use super::ornament::sparkle;
use crate::core::ornament::{Ornament, OrnamentShape};
use crate::draw::{Color, Frame, Point, Rect, path};
use kurbo::Circle;

/// In card units, as are the others.
const PITCH: f64 = 3.0;
const DOT: f64 = 0.36;
const SHAPE: f64 = 1.4;
/// The length of one row.
pub const ROW: f64 = PITCH * Ornament::PLACES as f64;

#[derive(Clone, Copy)]
pub struct Rows {
    pub middle: Point,
    /// From the middle to where each row starts.
    pub gap: f64,
    pub unit: f64,
    pub color: Color,
}

impl Rows {
    pub fn right_row(&self) -> Rect {
        let start = self.middle + (self.gap, 0.0);
        Rect::from_points(start, start + (ROW * self.unit, 0.0))
            .inflate(0.0, 1.4 * SHAPE * self.unit)
    }

    /// A card that has no key has dots alone.
    pub fn draw(&self, frame: &mut Frame, ornament: Option<Ornament>) {
        for place in 0..Ornament::PLACES {
            let reach = self.gap + (place as f64 + 0.5) * PITCH * self.unit;
            for at in [self.middle - (reach, 0.0), self.middle + (reach, 0.0)] {
                match ornament.filter(|ornament| ornament.place == place) {
                    Some(ornament) => self.draw_shape(frame, ornament.shape, at),
                    None => frame.fill(Circle::new(at, DOT * self.unit), self.color),
                }
            }
        }
    }

    fn draw_shape(&self, frame: &mut Frame, shape: OrnamentShape, at: Point) {
        let radius = SHAPE * self.unit;
        match shape {
            OrnamentShape::Star => frame.fill(sparkle(at, 1.2 * radius), self.color),
            OrnamentShape::Ring => {
                frame.stroke(Circle::new(at, 0.78 * radius), self.color, 0.24 * radius);
            }
            OrnamentShape::Flower => {
                for petal in 0..5 {
                    let center = path::around(at, 0.62 * radius, f64::from(petal) / 5.0);
                    frame.fill(Circle::new(center, 0.39 * radius), self.color);
                }
            }
            OrnamentShape::Cross => {
                for size in [(1.9 * radius, 0.55 * radius), (0.55 * radius, 1.9 * radius)] {
                    frame.fill(
                        path::rounded(Rect::from_center_size(at, size), 0.2 * radius),
                        self.color,
                    );
                }
            }
        }
    }
}

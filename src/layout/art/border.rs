//! The decorative line round a card's face.

use super::ornament::{holly, sparkle};
use crate::config::{FrameStyle, Theme};
use crate::draw::{Affine, BezPath, Color, Frame, Rect, path};
use kurbo::Circle;

/// Draws the theme's border just inside `edge`, and returns the space within it.
/// `unit` is a millimetre on a poker card, and grows with the card.
pub fn draw(frame: &mut Frame, theme: &Theme, accent: Color, edge: Rect, unit: f64) -> Rect {
    match theme.frame {
        FrameStyle::None => edge,
        FrameStyle::Line => {
            frame.stroke(path::rounded(edge.inset(-0.1 * unit), 1.6 * unit), accent, 0.18 * unit);
            edge.inflate(-2.2 * unit, -1.5 * unit)
        }
        FrameStyle::Ornate => {
            frame.stroke(path::rounded(edge.inset(-0.22 * unit), 1.6 * unit), accent, 0.44 * unit);
            filigree(frame, edge.inset(-1.25 * unit), unit, theme.ornament, accent);
            edge.inflate(-2.9 * unit, -2.0 * unit)
        }
        FrameStyle::Holly => {
            let line = edge.inset(-1.1 * unit);
            frame.stroke(path::rounded(line, unit), accent, 0.14 * unit);
            frame.dashed(path::rounded(line, unit), accent, 0.9 * unit, [1.5 * unit, 1.1 * unit]);
            for (corner, turns) in path::corners(line.inset(-0.3 * unit)).into_iter().zip(0..) {
                let place = path::placed(corner, 5.2 * unit)
                    * Affine::rotate(f64::from(turns * 90).to_radians());
                holly(frame, place, theme.accent(1), theme.red, theme.paper);
            }
            edge.inflate(-3.2 * unit, -2.4 * unit)
        }
        FrameStyle::Bunting => bunting(frame, theme, accent, edge, unit),
    }
}

/// A fine line with a bite out of each corner, and a star in each bite.
pub fn filigree(frame: &mut Frame, line: Rect, unit: f64, color: Color, stars: Color) {
    let bite = 2.5 * unit;
    let corners = path::corners(line);
    let mut outline = BezPath::new();
    for (index, &corner) in corners.iter().enumerate() {
        let toward = |other: usize| (corners[other % 4] - corner).normalize() * bite;
        let back = toward(index + 3);
        let on = toward(index + 1);
        if index == 0 {
            outline.move_to(corner + back)
        } else {
            outline.line_to(corner + back)
        }
        outline.curve_to(corner + back + on * 0.552, corner + on + back * 0.552, corner + on);
        frame.fill(sparkle(corner + (back + on) * 0.28, 1.05 * unit), stars);
    }
    outline.close_path();
    frame.stroke(outline, color, 0.16 * unit);
}

fn bunting(frame: &mut Frame, theme: &Theme, accent: Color, edge: Rect, unit: f64) -> Rect {
    let count = (edge.width() / (4.6 * unit)).round().max(1.0);
    let pitch = edge.width() / count;
    let colors: Vec<Color> = theme.accents.iter().copied().chain([theme.ornament]).collect();
    for (index, &color) in colors.iter().cycle().take(count as usize).enumerate() {
        let left = edge.x0 + index as f64 * pitch;
        let top = edge.y0 + 0.3 * unit;
        let flag = [
            (left + 0.08 * pitch, top),
            (left + 0.92 * pitch, top),
            (left + pitch / 2.0, top + 2.9 * unit),
        ];
        frame.fill(path::polygon(flag), color);
        frame.fill(Circle::new((left + pitch / 2.0, edge.y1 - 0.6 * unit), 0.6 * unit), color);
    }
    frame.fill(
        path::rounded(Rect::new(edge.x0, edge.y0, edge.x1, edge.y0 + 0.4 * unit), 0.2 * unit),
        accent,
    );
    Rect::new(
        edge.x0 + 0.6 * unit,
        edge.y0 + 3.0 * unit,
        edge.x1 - 0.6 * unit,
        edge.y1 - 1.4 * unit,
    )
}

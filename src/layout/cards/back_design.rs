//! The themes' patterns for the back of a card. Each looks the same upside down, so that no card is marked.

use super::canvas::CardCanvas;
use crate::config::BackStyle;
use crate::core::seeded;
use crate::draw::{Affine, BezPath, Color, Frame, Point, Rect, path};
use crate::layout::art::border::filigree;
use crate::layout::art::ornament::{hatch, sparkle, star};
use crate::layout::art::rosette;
use kurbo::{Circle, Line};
use rand::RngExt;
use std::f64::consts::TAU;

/// `reserved` is the height to leave plain at the top and at the bottom.
pub fn draw(canvas: CardCanvas, reserved: f64) -> Frame {
    let theme = canvas.designer.theme;
    let unit = canvas.unit();
    let edge = canvas.safe();
    let accent = theme.accent(0);
    let center = edge.center();
    let light = if theme.ornament.contrast(accent) > 1.5 {
        theme.ornament.over(Color::WHITE, 0.62)
    } else {
        Color::WHITE
    };
    let field = edge.inflate(-3.6 * unit, -3.6 * unit - reserved);
    let radius = (field.size().min_side() / 2.0).max(unit);
    let mut frame = Frame::default();
    if theme.back != BackStyle::Lattice {
        frame.fill(path::rounded(edge, 1.6 * unit), accent);
    }
    // Beyond the medallion, along the longer way: how far out from it, and how far aside.
    let beyond = |out: f64, aside: f64| {
        let along = radius + out * (field.size().max_side() / 2.0 - radius);
        if field.width() > field.height() {
            (along, aside * radius)
        } else {
            (aside * radius, along)
        }
    };
    let has_ends = field.size().max_side() / 2.0 - radius > 6.0 * unit;
    let scatter = |frame: &mut Frame, large: &dyn Fn(Point) -> BezPath| {
        for side in [-1.0, 1.0].into_iter().filter(|_| has_ends) {
            let at = |(x, y): (f64, f64)| center + (side * x, side * y);
            frame.fill(large(at(beyond(0.52, 0.0))), Color::WHITE);
            for aside in [-0.66, 0.66] {
                frame.fill(sparkle(at(beyond(0.3, aside)), 1.7 * unit), light);
            }
        }
    };
    match theme.back {
        BackStyle::Rosette => {
            filigree(&mut frame, edge.inset(-1.5 * unit), unit, light, light);
            frame.stroke(rosette::band(center, 0.6 * radius, radius, 60), light, 0.11 * unit);
            frame.stroke(
                rosette::band(center, 0.28 * radius, 0.56 * radius, 36),
                Color::WHITE,
                0.11 * unit,
            );
            frame.fill(sparkle(center, 0.23 * radius), light);
            scatter(&mut frame, &|at| sparkle(at, 3.4 * unit));
        }
        BackStyle::Snowflake => {
            frame.stroke(
                path::lines(sides(edge.inset(-1.9 * unit), 2.4 * unit)),
                Color::WHITE,
                0.4 * unit,
            );
            frame.stroke(Circle::new(center, 0.98 * radius), light, 0.3 * unit);
            frame.stroke(snowflake(center, 0.86 * radius), Color::WHITE, 0.035 * radius);
            frame.fill(
                path::corners(edge.inset(-1.9 * unit))
                    .into_iter()
                    .flat_map(|at| sparkle(at, 1.3 * unit))
                    .collect::<BezPath>(),
                light,
            );
            scatter(&mut frame, &|at| path::thickened(snowflake(at, 4.2 * unit), 0.32 * unit));
        }
        BackStyle::Lattice => lattice(&mut frame, edge, radius, unit, accent),
        BackStyle::Confetti => confetti(&mut frame, canvas, radius),
    }
    frame
}

/// The four sides of a rectangle, each stopping `short` of the corners.
fn sides(rect: Rect, short: f64) -> [Line; 4] {
    let corners = path::corners(rect);
    std::array::from_fn(|side| {
        let from = corners[side];
        let to = corners[(side + 1) % 4];
        let step = (to - from).normalize() * short;
        Line::new(from + step, to - step)
    })
}

fn snowflake(center: Point, radius: f64) -> BezPath {
    let arm = path::parse(
        "M0 0V-1M-.13-.92L0-.8L.13-.92M-.22-.78L0-.58L.22-.78M-.2-.52L0-.36L.2-.52M0-.2L.173-.1",
    );
    (0..6)
        .flat_map(|sixth| {
            path::placed(center, radius) * Affine::rotate(f64::from(sixth) * TAU / 6.0) * &arm
        })
        .collect()
}

/// Lines alone, to save ink.
fn lattice(frame: &mut Frame, edge: Rect, radius: f64, unit: f64, color: Color) {
    let center = edge.center();
    let inner = edge.inset(-1.3 * unit);
    let mut lines = hatch(inner, 3.2 * unit);
    lines.extend(Affine::reflect(center, (0.0, 1.0)) * &lines);
    frame.stroke(lines, color, 0.13 * unit);
    frame.stroke(path::rounded(edge.inset(-0.2 * unit), 1.4 * unit), color, 0.4 * unit);
    frame.stroke(inner, color, 0.16 * unit);
    frame.outlined(Circle::new(center, 0.56 * radius), Color::WHITE, color, 0.4 * unit);
    frame.stroke(rosette::band(center, 0.28 * radius, 0.5 * radius, 32), color, 0.11 * unit);
    frame.fill(sparkle(center, 0.23 * radius), color);
}

fn confetti(frame: &mut Frame, canvas: CardCanvas, radius: f64) {
    let theme = canvas.designer.theme;
    let unit = canvas.unit();
    let center = canvas.safe().center();
    let colors = [
        Color::WHITE,
        theme.ornament,
        theme.accent(1).over(Color::WHITE, 0.55),
        theme.accent(2).over(Color::WHITE, 0.45),
    ];
    let field = canvas.safe().inset(-1.2 * unit);
    let (columns, rows) = (
        (field.width() / (7.0 * unit)).round().max(1.0),
        2.0 * (field.height() / (14.0 * unit)).round().max(1.0),
    );
    let mut half = Frame::default();
    let random = &mut seeded(7, 0);
    for (row, column) in (0..rows as usize / 2)
        .flat_map(|row| (0..columns as usize).map(move |column| (row, column)))
    {
        let mut jitter = |cell: usize| cell as f64 + random.random_range(0.3..0.7);
        let at = field.origin()
            + (jitter(column) * field.width() / columns, jitter(row) * field.height() / rows);
        let piece = match random.random_range(0..3) {
            0 => path::of(Circle::new(Point::ZERO, 0.6)),
            1 => star(Point::ZERO, 1.05),
            _ => path::rounded(Rect::new(-0.95, -0.32, 0.95, 0.32), 0.3),
        };
        let place = path::placed(at, 1.8 * unit) * Affine::rotate(random.random_range(0.0..TAU));
        if at.distance(center) > 0.52 * radius + 2.0 * unit {
            half.fill(place * piece, colors[(row * 3 + column) % colors.len()]);
        }
    }
    frame.both_ways(center, half);
    frame.outlined(Circle::new(center, 0.48 * radius), Color::WHITE, theme.ornament, 0.05 * radius);
    frame.fill(
        path::placed(center, 1.0) * Affine::rotate(TAU / 8.0) * sparkle(Point::ZERO, 0.3 * radius),
        theme.ornament,
    );
    frame.fill(sparkle(center, 0.4 * radius), theme.accent(1));
}

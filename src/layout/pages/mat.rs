//! A circle to deal onto, at true size. Every place looks the same, so it gives nothing away.

use crate::config::{CardSpec, Theme};
use crate::document::Part;
use crate::draw::{Affine, Frame, MM, Rect, Size, path};
use crate::layout::art::ornament::sparkle;
use crate::layout::art::rosette;
use crate::layout::pieces::{PagePiece, Placing};
use kurbo::Circle;
use std::f64::consts::{PI, TAU};

/// The outline lies this far outside a card, so that it shows round it.
const CLEARANCE: f64 = 1.0 * MM;
const GAP: f64 = 4.0 * MM;

pub fn lay_out(theme: &Theme, spec: &CardSpec, count: usize) -> PagePiece {
    let place =
        Size::new(spec.size.min_side(), spec.size.max_side()) + Size::new(2.0, 2.0) * CLEARANCE;
    // The cards point at the centre, so their inner corners are the first to meet.
    let inner =
        ((place.width + GAP) / 2.0 / (PI / count.max(3) as f64).tan()).max(place.width * 0.45);
    let rim = (inner + place.height).hypot(place.width / 2.0) + 3.0 * MM;
    let size = Size::new(2.0, 2.0) * (rim + 2.0 * MM);
    let center = size.to_rect().center();
    let accent = theme.accent(0);
    let mut frame = Frame::default();
    frame.stroke(Circle::new(center, rim + 1.4 * MM), accent, 0.6 * MM);
    frame.stroke(Circle::new(center, rim), theme.ornament, 0.2 * MM);
    frame.stroke(rosette::band(center, inner * 0.5, inner * 0.86, 72), theme.ornament, 0.15 * MM);
    frame.stroke(rosette::band(center, inner * 0.24, inner * 0.48, 48), accent, 0.15 * MM);
    frame.fill(sparkle(center, inner * 0.2), theme.ornament);
    for index in 0..count {
        let turn =
            Affine::translate(center.to_vec2()) * Affine::rotate(index as f64 * TAU / count as f64);
        let outline = Rect::from_center_size((0.0, -inner - place.height / 2.0), place);
        frame.stroke(
            turn * path::rounded(outline, spec.corner_radius + CLEARANCE),
            accent,
            0.4 * MM,
        );
        frame.fill(turn * sparkle(outline.center(), place.width * 0.08), theme.ornament);
    }
    PagePiece { part: Part::Mat, size, frame, placing: Placing::Poster }
}

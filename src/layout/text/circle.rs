//! Little cards round a ring, with labels or an arrow inside.

use super::flow::Flow;
use super::mini::letter_count;
use crate::document::{Circle, CircleLabel, MiniFace};
use crate::draw::{Align, Frame, Point, Size, Vec2, path};
use crate::layout::designer::{Drawing, Style};
use std::f64::consts::{PI, TAU};

/// In ems, for a ring of counters and for one of cards.
const LEAST_RADIUS_OF_COUNTERS: f64 = 5.0;
const LEAST_RADIUS_OF_CARDS: f64 = 7.0;
const WIDEST_OF_COUNTERS: f64 = 17.0;
const WIDEST_OF_CARDS: f64 = 23.0;
/// The share of the hollow's width that words in the centre may take.
const CENTER_SHARE: f64 = 0.85;

/// In the cards' ems.
struct MeasuredCircle {
    /// The largest.
    card: Size,
    /// The least distance between two cards' centres.
    reach: f64,
    radius: f64,
    are_counters: bool,
}

/// In points.
struct CirclePlan {
    /// The cards' em.
    em: f64,
    center: Point,
    radius: f64,
    /// The radius of what the cards leave free.
    inner: f64,
}

/// How far apart two neighbouring places are, on a ring of radius 1.
fn chord(circle: &Circle) -> f64 {
    2.0 * (PI / circle.cards.len().max(3) as f64).sin()
}

fn measure(circle: &Circle) -> MeasuredCircle {
    let card = circle.cards.iter().map(|card| card.size()).fold(Size::ZERO, Size::max);
    let are_counters = circle.cards.iter().all(|card| matches!(card.face, MiniFace::Counter(_)));
    // Upright cards on a slant need their whole diagonal between centres.
    let reach = if are_counters { card.max_side() + 0.15 } else { card.to_vec2().hypot() };
    // The innermost labels need room as well: about as much as they are long.
    let radius_for = |label: &CircleLabel| {
        let length = 0.62 * letter_count(&label.text).max(2.0) + 0.6;
        reach / 2.0 + length * (label.ring as f64 + 0.6) + length / chord(circle)
    };
    let least = if are_counters { LEAST_RADIUS_OF_COUNTERS } else { LEAST_RADIUS_OF_CARDS };
    let radius =
        circle.labels.iter().map(radius_for).fold(least.max(reach / chord(circle)), f64::max);
    MeasuredCircle { card, reach, radius, are_counters }
}

impl Flow<'_> {
    pub fn circle(&self, circle: &Circle, width: f64) -> Option<Drawing> {
        let plan = self.plan_circle(circle, &measure(circle), width);
        let count = circle.cards.len() as f64;
        let mut frame = Frame::default();
        frame.stroke(
            kurbo::Circle::new(plan.center, plan.radius),
            self.designer.theme.ornament,
            0.07 * self.em,
        );
        for (index, mini) in circle.cards.iter().enumerate() {
            self.mini(
                &mut frame,
                mini,
                path::around(plan.center, plan.radius, index as f64 / count),
                plan.em,
            )?;
        }
        let hollow = self.draw_labels(&mut frame, circle, &plan)?;
        if let Some((from, to)) = circle.arrow {
            let steps = (to + circle.cards.len() - from) % circle.cards.len();
            self.draw_arrow(&mut frame, &plan, from as f64 / count, steps as f64 / count);
        }
        // The words in the centre only repeat what the arrow shows, so a small ring does without.
        let room = 2.0 * hollow * CENTER_SHARE;
        if let Some(words) =
            self.designer.paragraph(&circle.center, self.small(), self.accent, room, Align::Center)
        {
            frame.place(plan.center.to_vec2() - Vec2::new(room, words.height) / 2.0, words.frame);
        }
        Some(Drawing { frame, height: 2.0 * plan.center.y })
    }

    fn plan_circle(&self, circle: &Circle, measured: &MeasuredCircle, width: f64) -> CirclePlan {
        let largest_em = self.em * (1.0 + 0.25 * self.looseness);
        let widest = if measured.are_counters { WIDEST_OF_COUNTERS } else { WIDEST_OF_CARDS };
        let across = 2.0 * measured.radius + measured.card.width;
        let em = (widest * largest_em / across)
            .max(self.least_em(&circle.cards))
            .min(largest_em)
            .min(width / across);
        let radius = measured.radius * em;
        let center = Point::new(width / 2.0, radius + measured.card.height * em / 2.0);
        CirclePlan { em, center, radius, inner: radius - measured.reach * em / 2.0 }
    }

    /// Returns the radius of what is still free; `None` if labels would touch.
    fn draw_labels(&self, frame: &mut Frame, circle: &Circle, plan: &CirclePlan) -> Option<f64> {
        let style = self.strong((plan.em / self.em * 1.15).min(1.05));
        let widths =
            circle.labels.iter().map(|label| self.designer.set(&label.text, style).width());
        let widest = widths.fold(0.0, f64::max);
        let ring_pitch = widest.max(style.size) + 0.5 * plan.em;
        let mut hollow = plan.inner - 1.5 * plan.em;
        for label in &circle.labels {
            let radius = plan.inner - 0.2 * plan.em - ring_pitch * (label.ring as f64 + 0.4);
            if radius * chord(circle) < widest.hypot(style.size * 0.7) {
                return None;
            }
            let color = if label.ring == 0 { style.color } else { self.designer.theme.muted };
            let middle = path::around(plan.center, radius, label.place / circle.cards.len() as f64);
            frame.label(
                middle,
                Align::Center,
                self.designer.set(&label.text, Style { color, ..style }),
            );
            hollow = hollow.min(radius - widest);
        }
        Some(hollow)
    }

    /// An arc clockwise from `start`, both in turns, with a head at its end.
    fn draw_arrow(&self, frame: &mut Frame, plan: &CirclePlan, start: f64, sweep: f64) {
        let center = plan.center;
        let radius = plan.inner - 0.7 * plan.em;
        let head = (0.8 * self.em / (radius * TAU)).min(sweep * 0.8);
        let arc = kurbo::Arc::new(
            center,
            (radius, radius),
            (start - 0.25) * TAU,
            (sweep - head) * TAU,
            0.0,
        );
        frame.stroke(arc, self.accent, 0.13 * self.em);
        let base =
            |aside: f64| path::around(center, radius + aside * self.em, start + sweep - head);
        let tip = path::around(center, radius, start + sweep);
        frame.fill(path::polygon([tip, base(0.32), base(-0.32)]), self.accent);
    }
}

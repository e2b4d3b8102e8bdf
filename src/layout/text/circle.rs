//! Counters round a ring, with an arrow inside.

use super::flow::Flow;

use crate::document::Circle;
use crate::draw::{Align, Frame, Point, Size, Vec2, path};
use crate::layout::designer::Drawing;
use std::f64::consts::{PI, TAU};

/// In ems.
const LEAST_RADIUS: f64 = 5.0;
const WIDEST: f64 = 19.0;
const BETWEEN_COUNTERS: f64 = 0.3;
/// The share of the hollow's width that words in the centre may take.
const CENTER_SHARE: f64 = 0.85;

/// In the cards' ems.
struct MeasuredCircle {
    /// The largest.
    card: Size,
    /// The least distance between two cards' centres.
    reach: f64,
    radius: f64,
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
    let reach = card.max_side() + BETWEEN_COUNTERS;
    MeasuredCircle { card, reach, radius: LEAST_RADIUS.max(reach / chord(circle)) }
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
        let hollow = plan.inner - plan.em;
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
        let across = 2.0 * measured.radius + measured.card.width;
        let em = (WIDEST * largest_em / across)
            .max(self.least_em(&circle.cards))
            .min(largest_em)
            .min(width / across);
        let radius = measured.radius * em;
        let center = Point::new(width / 2.0, radius + measured.card.height * em / 2.0);
        CirclePlan { em, center, radius, inner: radius - measured.reach * em / 2.0 }
    }

    /// An arc clockwise from `start`, both in turns, with a head at its end.
    fn draw_arrow(&self, frame: &mut Frame, plan: &CirclePlan, start: f64, sweep: f64) {
        let center = plan.center;
        let radius = plan.inner - 0.7 * plan.em;
        let head = (0.9 * plan.em / (radius * TAU)).min(sweep * 0.8);
        let arc = kurbo::Arc::new(
            center,
            (radius, radius),
            (start - 0.25) * TAU,
            (sweep - head) * TAU,
            0.0,
        );
        frame.stroke(arc, self.accent, 0.15 * plan.em);
        let base =
            |aside: f64| path::around(center, radius + aside * plan.em, start + sweep - head);
        let tip = path::around(center, radius, start + sweep);
        frame.fill(path::polygon([tip, base(0.36), base(-0.36)]), self.accent);
    }
}

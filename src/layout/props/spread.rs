//! Where each card of a group lies.

use super::likeness::Likeness;
use super::set::Props;
use crate::document::{Group, Prop, PropFace, Spread, Turn};
use crate::draw::{Affine, Color, Frame, Rect, Size, path};
use std::f64::consts::{FRAC_PI_2, PI, TAU};

/// In widths of a card.
const ROW_GAP: f64 = 0.1;
/// In radians: between two cards of a fan, and across the widest.
const FAN_STEP: f64 = 0.24;
const WIDEST_FAN: f64 = 0.8;
/// How far below a fan its cards turn, in widths of a card.
const FAN_PIVOT: f64 = 1.7;
/// The cards of a pile lean by these angles, from the top one down.
const PILE_LEANS: [f64; 4] = [-0.02, 0.1, -0.13, 0.19];
/// A card that is turned up in a circle is drawn so much larger and further out, to be read.
const PEEKED: f64 = 1.2;
/// In points.
const RING_LINE: f64 = 0.9;
const RING_CLEARANCE: f64 = 0.8;

/// A group at the size of real cards.
pub struct Arranged<'a> {
    cards: Vec<(&'a Prop, &'a Likeness, Affine)>,
    spread: Spread,
    bounds: Rect,
    highlight: Color,
}

impl Props {
    /// As large as fits, with its size.
    pub fn fan_within(&self, props: &[Prop], room: Size) -> (Size, Frame) {
        let fan = Group::new(Spread::Fan, props.to_vec());
        let fan = self.arrange(&fan);
        let scale = (room.width / fan.size().width).min(room.height / fan.size().height);
        (fan.size() * scale, fan.draw(scale))
    }

    pub fn arrange<'a>(&'a self, group: &'a Group) -> Arranged<'a> {
        let hidden = match group.spread {
            Spread::Pile => group.props.len().saturating_sub(PILE_LEANS.len()),
            Spread::Row | Spread::Fan | Spread::Circle | Spread::Squared => 0,
        };
        let props = &group.props[hidden..];
        let mut cards = Vec::new();
        let mut row_end = 0.0;
        for (index, prop) in props.iter().enumerate() {
            let likeness = self.likeness(prop);
            let size = likeness.size;
            let turned = about_its_middle(prop.turn, size);
            let place = match group.spread {
                Spread::Row => {
                    let width = turned.transform_rect_bbox(size.to_rect()).width();
                    let middle = row_end + width / 2.0;
                    row_end += width + ROW_GAP * size.width;
                    Affine::translate((middle, 0.0))
                }
                Spread::Fan => in_a_fan(index, props.len(), size),
                Spread::Circle => in_a_circle(prop, index, props.len(), size),
                Spread::Pile => Affine::rotate(PILE_LEANS[props.len() - 1 - index]),
                Spread::Squared => Affine::IDENTITY,
            };
            cards.push((prop, likeness, place * turned));
        }
        if group.spread == Spread::Circle {
            cards.sort_by_key(|(prop, ..)| is_face_up(prop));
        }
        let each =
            cards.iter().map(|(_, card, place)| place.transform_rect_bbox(card.size.to_rect()));
        let bounds = each.reduce(|all, card| all.union(card)).unwrap_or_default();
        Arranged { cards, spread: group.spread, bounds, highlight: self.highlight }
    }
}

fn is_face_up(prop: &Prop) -> bool {
    !matches!(prop.face, PropFace::Back)
}

fn about_its_middle(turn: Turn, size: Size) -> Affine {
    let angle = match turn {
        Turn::Upright => 0.0,
        Turn::Sideways => FRAC_PI_2,
        Turn::Half => PI,
    };
    Affine::rotate(angle) * Affine::translate(size.to_vec2() / -2.0)
}

fn in_a_fan(index: usize, count: usize, size: Size) -> Affine {
    // Wide cards are fanned less, or their corners would fly out.
    let narrowness = size.aspect_ratio_width().recip().min(1.0);
    let step = FAN_STEP.min(WIDEST_FAN / count as f64) * narrowness;
    let angle = (index as f64 - (count - 1) as f64 / 2.0) * step;
    Affine::rotate_about(angle, (0.0, FAN_PIVOT * size.width))
}

fn in_a_circle(prop: &Prop, index: usize, count: usize, size: Size) -> Affine {
    let turns = index as f64 / count as f64;
    let radius = size.height / 2.0 + (1.1 * size.width * count as f64 / TAU).max(0.5 * size.width);
    match is_face_up(prop) {
        true => path::placed(path::around(kurbo::Point::ZERO, PEEKED * radius, turns), PEEKED),
        false => Affine::rotate(turns * TAU) * Affine::translate((0.0, -radius)),
    }
}

impl Arranged<'_> {
    pub fn size(&self) -> Size {
        self.bounds.size()
    }

    /// With its top left at the origin.
    pub fn draw(&self, scale: f64) -> Frame {
        let whole = Affine::scale(scale) * Affine::translate(-self.bounds.origin().to_vec2());
        let mut frame = Frame::default();
        for &(prop, likeness, place) in &self.cards {
            likeness.draw(
                &mut frame,
                whole * place,
                self.spread == Spread::Fan && is_face_up(prop),
            );
        }
        for &(prop, likeness, place) in &self.cards {
            if let Some(spot) = prop.ringed.and_then(|spot| likeness.spot(spot)) {
                let spot = spot.inflate(0.0, RING_CLEARANCE / scale);
                let ring = whole * place * path::rounded(spot, spot.size().min_side() * 0.4);
                // A white edge lets it show on a dark card.
                frame.stroke(ring.clone(), Color::WHITE, 1.6 * RING_LINE);
                frame.stroke(ring, self.highlight, RING_LINE);
            }
        }
        frame
    }
}

//! The geometry of a tuck box and of an envelope, laid flat.

use crate::draw::{Affine, BezPath, Cuts, MM, Rect, Size, path};
use kurbo::{Line, Shape};

/// Room for the cards to slide, and for the thickness of the walls.
const CLEARANCE: f64 = 1.5 * MM;
/// A wall narrower than this cannot be folded by hand, so a thinner deck gets an envelope.
const THINNEST_BOXED: f64 = 4.0 * MM;
const GLUE_TAB: f64 = 10.0 * MM;

pub struct Net {
    pub size: Size,
    pub cuts: Cuts,
    pub front: Rect,
    pub rear: Rect,
    /// The two narrow sides of a box.
    pub spines: Vec<Rect>,
    pub glue: Vec<Rect>,
}

impl Net {
    /// `card` is upright, and `deck` is the thickness of all the cards.
    pub fn around(card: Size, deck: f64) -> Self {
        if deck < THINNEST_BOXED { Self::envelope(card, deck) } else { Self::tuck_box(card, deck) }
    }

    /// From the left: a glue tab, the rear with both lids, a side, the front, a side.
    fn tuck_box(card: Size, deck: f64) -> Self {
        let panel = card + Size::new(CLEARANCE, CLEARANCE);
        let depth = deck + CLEARANCE;
        let tab = (depth - MM).min(GLUE_TAB);
        let tuck = (panel.width * 0.24).min(20.0 * MM);
        let rear = Rect::from_origin_size((tab, tuck + depth), panel);
        let front = rear + kurbo::Vec2::new(panel.width + depth, 0.0);
        let spines =
            [rear.x1, front.x1].map(|left| Rect::new(left, rear.y0, left + depth, rear.y1));
        let edge = |notch: f64| {
            let mut edge = BezPath::new();
            edge.move_to((0.0, rear.y0 + 3.0 * MM));
            edge.line_to((rear.x0, rear.y0));
            edge.line_to((rear.x0, tuck));
            tongue(&mut edge, rear.x0, rear.x1, tuck, tuck);
            edge.line_to((rear.x1, rear.y0));
            dust_flap(&mut edge, spines[0], tuck);
            thumb_notch(&mut edge, front, notch);
            dust_flap(&mut edge, spines[1], tuck);
            edge
        };
        let size = Size::new(spines[1].x1, rear.y1 + rear.y0);
        let flip = Affine::translate((0.0, size.height)) * Affine::FLIP_Y;
        let mut outline = edge(panel.width * 0.13);
        let bottom = flip * edge(0.0).reverse_subpaths();
        outline.line_to((size.width, rear.y1));
        outline.extend(bottom.into_iter().skip(1));
        outline.close_path();
        let level = |left, right, y| Line::new((left, y), (right, y));
        let ends = [
            level(rear.x0, rear.x1, tuck),
            level(rear.x0, rear.x1, rear.y0),
            level(rear.x1, front.x0, rear.y0),
            level(front.x1, size.width, rear.y0),
        ];
        let corners =
            [rear.x0, rear.x1, front.x0, front.x1].map(|x| Line::new((x, rear.y0), (x, rear.y1)));
        let folds = corners.into_iter().chain(ends).chain(ends.map(|fold| flip * fold)).collect();
        let glue = vec![Rect::new(0.0, rear.y0 + 3.0 * MM, tab, rear.y1 - 3.0 * MM)];
        Self {
            size,
            cuts: Cuts { outlines: vec![outline], folds },
            front,
            rear,
            spines: spines.into(),
            glue,
        }
    }

    /// The front, with a flap above and glue tabs to the left and below; the rear folds behind it.
    fn envelope(card: Size, deck: f64) -> Self {
        // Flat paper has to go round the deck's edges as well.
        let panel = card + Size::new(1.0, 1.0) * (deck + CLEARANCE);
        let tab = GLUE_TAB.min(panel.width / 3.0);
        let flap = panel.width * 0.36;
        let front = Rect::from_origin_size((tab, flap), panel);
        let rear = front + kurbo::Vec2::new(panel.width, 0.0);
        let mut outline = BezPath::new();
        outline.move_to((0.0, front.y0 + tab));
        outline.line_to((front.x0, front.y0));
        tongue(&mut outline, front.x0, front.x1, flap, flap);
        thumb_notch(&mut outline, rear, panel.width * 0.13);
        // The tabs are mitred, so that they do not overlap when folded in.
        let below = [
            (rear.x1, rear.y1),
            (front.x1, front.y1),
            (front.x1 - tab, front.y1 + tab),
            (front.x0 + tab, front.y1 + tab),
            (front.x0, front.y1),
            (0.0, front.y1 - tab),
        ];
        below.into_iter().for_each(|corner| outline.line_to(corner));
        outline.close_path();
        let corners = path::corners(front);
        let folds = (0..4).map(|side| Line::new(corners[side], corners[(side + 1) % 4])).collect();
        let glue = vec![
            Rect::new(0.0, front.y0 + tab, tab, front.y1 - tab),
            Rect::new(front.x0 + tab, front.y1, front.x1 - tab, front.y1 + tab),
        ];
        Self {
            size: outline.bounding_box().size(),
            cuts: Cuts { outlines: vec![outline], folds },
            front,
            rear,
            spines: Vec::new(),
            glue,
        }
    }
}

/// A rounded flap above the line from `left` to `right`, a little narrower so that it tucks in.
fn tongue(edge: &mut BezPath, left: f64, right: f64, base: f64, height: f64) {
    let ease = 0.6 * MM;
    let round = height * 0.7;
    let top = base - height;
    edge.line_to((left + ease, top + round));
    edge.quad_to((left + ease, top), (left + ease + round, top));
    edge.line_to((right - ease - round, top));
    edge.quad_to((right - ease, top), (right - ease, top + round));
    edge.line_to((right, base));
}

/// A tapering flap above a side, which folds under the lid.
fn dust_flap(edge: &mut BezPath, side: Rect, height: f64) {
    let taper = (side.width() / 4.0).min(2.5 * MM);
    edge.line_to((side.x0 + taper, side.y0 - height * 0.8));
    edge.line_to((side.x1 - taper, side.y0 - height * 0.8));
    edge.line_to((side.x1, side.y0));
}

/// Along the top of a panel, with a shallow bite in the middle unless `reach` is 0.
fn thumb_notch(edge: &mut BezPath, panel: Rect, reach: f64) {
    let middle = panel.center().x;
    let dip = panel.y0 + 3.4 * MM;
    if reach > 0.0 {
        edge.line_to((middle - reach, panel.y0));
        edge.curve_to(
            (middle - reach * 0.6, dip),
            (middle + reach * 0.6, dip),
            (middle + reach, panel.y0),
        );
    }
    edge.line_to((panel.x1, panel.y0));
}

//! An item's picture in its room: a photograph fills it, and a drawing is fitted whole.

use crate::config::{NamedPicture, Theme};
use crate::draw::{Affine, Frame, Picture, Rect, Symbol, Vec2, path};
use std::sync::Arc;

/// The share of what is cropped that comes off the top. A face is usually above the middle.
const OFF_THE_TOP: f64 = 0.3;
/// A picture that would keep less than this of its length, such as a banner, is shown whole.
const LEAST_KEPT: f64 = 0.44;
const ROUNDING: f64 = 0.08;

/// In points a unit.
pub fn scale(picture: &Picture, room: Rect) -> f64 {
    let across = room.width() / picture.size().width;
    let down = room.height() / picture.size().height;
    let whole = across.min(down);
    let filling = across.max(down);
    if picture.is_photograph() && whole / filling >= LEAST_KEPT { filling } else { whole }
}

pub fn draw(named: &NamedPicture, room: Rect, theme: &Theme) -> Arc<Symbol> {
    let picture = &named.picture;
    let outline = path::rounded(room, ROUNDING * room.size().min_side());
    let mut frame = Frame::default();
    let mut within = room;
    if theme.is_dark() && !picture.is_photograph() && !named.suits_any_ground() {
        // A drawing's dark lines would be lost on the card itself.
        frame.fill(outline.clone(), theme.ink);
        within = room.inset(-ROUNDING * room.size().min_side());
    }
    let scale = scale(picture, within);
    let spare = within.size() - picture.size() * scale;
    let above = if spare.height < 0.0 { OFF_THE_TOP } else { 0.5 };
    let corner = within.origin().to_vec2() + Vec2::new(spare.width / 2.0, spare.height * above);
    let mut placed = Frame::default();
    placed.place(corner, picture.draw(scale));
    if picture.is_photograph() {
        frame.clipped(Affine::IDENTITY, outline, placed);
    } else {
        frame.place(Vec2::ZERO, placed);
    }
    frame.into_symbol(room)
}

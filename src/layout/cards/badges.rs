//! A liar's badges as decoration: a garland on each side of the title, with a place for every kind.

use super::canvas::CardCanvas;
use crate::draw::{Align, Color, Frame, Point, Rect};
use crate::layout::designer::Style;
use crate::layout::scale::card;
use crate::words::Rich;
use kurbo::Circle;

/// In card units.
const PITCH: f64 = 3.5;
const DOT: f64 = 0.36;

/// The length of one garland.
pub fn length(canvas: CardCanvas, badges: &[Option<Rich>]) -> f64 {
    badges.len() as f64 * pitch(canvas)
}

fn style<'a>(canvas: CardCanvas<'a>, color: Color) -> Style<'a> {
    Style::new(&canvas.designer.theme.fonts.text, card::BADGE * canvas.unit(), color)
}

fn pitch(canvas: CardCanvas) -> f64 {
    style(canvas, Color::BLACK).size * PITCH / card::BADGE
}

/// Each garland starts `gap` from the middle. Returns where the right one is.
pub fn draw(
    canvas: CardCanvas,
    frame: &mut Frame,
    badges: &[Option<Rich>],
    (middle, gap): (Point, f64),
    color: Color,
) -> Rect {
    let pitch = pitch(canvas);
    for (place, badge) in badges.iter().enumerate() {
        let reach = gap + (place as f64 + 0.5) * pitch;
        for at in [middle - (reach, 0.0), middle + (reach, 0.0)] {
            match badge {
                Some(sign) => {
                    frame.label(at, Align::Center, canvas.designer.set(sign, style(canvas, color)))
                }
                None => frame.fill(Circle::new(at, DOT * canvas.unit()), color),
            }
        }
    }
    let start = middle + (gap, 0.0);
    Rect::from_points(start, start + (length(canvas, badges), 0.0)).inflate(0.0, 0.6 * pitch)
}

//! The user's logo: always whole, and on a ground that shows it.

use crate::config::NamedPicture;
use crate::draw::{Color, Frame, Size, path};

const DARK_PLATE: Color = Color([0x24, 0x26, 0x2e]);
/// Of a plate's shorter side.
const PADDING: f64 = 0.1;
/// Shares of a logo's marks. On a pale ground, white is often meant as a gap.
const MOST_LOST_ON_DARK: f64 = 0.1;
const MOST_LOST_ON_PALE: f64 = 0.9;

/// With its top left at the origin.
pub struct Logo {
    pub frame: Frame,
    pub size: Size,
    /// In points to one of the picture's units.
    pub scale: f64,
}

/// As large as fits `room`.
pub fn fitted(logo: &NamedPicture, room: Size, ground: Color) -> Logo {
    let picture = &logo.picture;
    let (other, most_lost) = match ground.is_paler_than(Color::grey(128)) {
        true => (DARK_PLATE, MOST_LOST_ON_PALE),
        false => (Color::WHITE, MOST_LOST_ON_DARK),
    };
    let has_plate = picture.lost_on(ground) > most_lost.max(picture.lost_on(other));
    let own = picture.size();
    let padding = if has_plate { PADDING * own.min_side() } else { 0.0 };
    let padded = own + Size::new(2.0, 2.0) * padding;
    let scale = (room.width / padded.width).min(room.height / padded.height).max(0.0);
    let size = padded * scale;
    let mut frame = Frame::default();
    if has_plate {
        frame.fill(path::rounded(size.to_rect(), padding * scale), other);
    }
    frame.place((padding * scale, padding * scale), picture.draw(scale));
    Logo { frame, size, scale }
}

impl Logo {
    pub fn draw_about(self, frame: &mut Frame, center: impl Into<kurbo::Point>) {
        frame.place(center.into().to_vec2() - self.size.to_vec2() / 2.0, self.frame);
    }
}

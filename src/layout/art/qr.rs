//! A QR code, as one shape.

use crate::draw::{BezPath, Color, Frame, Rect, path};
use itertools::Itertools;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// In modules, on each side. The standard asks for so many.
const QUIET_ZONE: i32 = 4;
/// Tells a reader that the bytes are UTF-8.
const UTF_8: u32 = 26;

pub struct Code(QrCode);

impl Code {
    /// The sturdiest first. There are none of a text that is too long for any code.
    pub fn all_of(text: &str) -> impl Iterator<Item = Self> {
        let mut segments = QrSegment::make_segments(text);
        if !text.is_ascii() {
            segments.insert(0, QrSegment::make_eci(UTF_8));
        }
        let encode = move |level| QrCode::encode_segments(&segments, level).ok().map(Self);
        [QrCodeEcc::Medium, QrCodeEcc::Low].into_iter().filter_map(encode)
    }

    /// The side of one of its squares, when it and its quiet zone are `side` across.
    pub fn module(&self, side: f64) -> f64 {
        side / f64::from(self.0.size() + 2 * QUIET_ZONE)
    }

    /// Black on white in any theme, which is what readers expect. `area` is square.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let module = self.module(area.width());
        let edge = |origin: f64, index: i32| origin + f64::from(index + QUIET_ZONE) * module;
        let mut dark = BezPath::new();
        for y in 0..self.0.size() {
            let mut x = 0;
            for (length, is_dark) in
                (0..self.0.size()).map(|x| self.0.get_module(x, y)).dedup_with_count()
            {
                let end = x + length as i32;
                if is_dark {
                    let run = Rect::new(
                        edge(area.x0, x),
                        edge(area.y0, y),
                        edge(area.x0, end),
                        edge(area.y0, y + 1),
                    );
                    dark.extend(path::of(run));
                }
                x = end;
            }
        }
        frame.fill(path::rounded(area, 2.0 * module), Color::WHITE);
        frame.fill(dark, Color::BLACK);
    }
}

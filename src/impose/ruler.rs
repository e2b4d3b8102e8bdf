//! The ruler that shows whether a sheet came out at its true size.

use crate::document::Captions;
use crate::draw::{
    Affine, Align, Color, Font, Frame, INCH, Lettering, MIN_TEXT, MM, Rect, Text, Typesetter, path,
};
use crate::words::Rich;
use kurbo::Line;

const LENGTH: f64 = 108.0 * MM;
const DEPTH: f64 = 5.39 * MM;

/// Sets the words at the edge of a sheet.
#[derive(Clone, Copy)]
pub struct SmallPrint<'a> {
    pub typesetter: &'a Typesetter,
    pub captions: &'a dyn Captions,
}

impl SmallPrint<'_> {
    pub fn set(&self, words: &Rich) -> Text {
        let shaped =
            self.typesetter.shape(&words.to_string(), &Font::plain(), Lettering::Plain, None);
        Text { shaped, size: MIN_TEXT, color: Color::BLACK, hollow: false }
    }

    /// Draws it below the cards, or else beside them, if there is room.
    pub fn draw_ruler(&self, frame: &mut Frame, taken: Rect, printable: Rect) {
        let below = printable.y1 - taken.y1;
        let beside = printable.x1 - taken.x1;
        let middle = printable.center();
        let place = if below >= DEPTH && printable.width() >= LENGTH {
            Affine::translate((middle.x - LENGTH / 2.0, taken.y1 + (below / 2.0).min(DEPTH * 1.5)))
        } else if beside >= DEPTH && printable.height() >= LENGTH {
            Affine::new([
                0.0,
                -1.0,
                1.0,
                0.0,
                taken.x1 + (beside / 2.0).min(DEPTH * 1.5),
                middle.y + LENGTH / 2.0,
            ])
        } else {
            return;
        };
        let tick = |x: f64, length: f64| Line::new((x, 0.0), (x, length * MM));
        let metric = (0..=10)
            .map(|step| tick(f64::from(step) * 5.0 * MM, if step % 2 == 0 { -2.0 } else { -1.1 }));
        let inches = (0..=8)
            .map(|step| tick(f64::from(step) * INCH / 4.0, if step % 4 == 0 { 2.0 } else { 1.1 }));
        let mut ruler = Frame::default();
        ruler.stroke(
            path::lines(metric.chain(inches).chain([Line::new((0.0, 0.0), (2.0 * INCH, 0.0))])),
            Color::BLACK,
            0.3,
        );
        let [metric, inches, advice] = self.captions.ruler().map(|words| self.set(&words));
        ruler.label((52.0 * MM, -1.2 * MM), Align::Left, metric);
        ruler.label((52.0 * MM, 1.2 * MM), Align::Left, inches);
        ruler.label((LENGTH, 0.0), Align::Right, advice);
        frame.transformed(place, ruler);
    }
}

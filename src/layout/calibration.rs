//! The printer test sheet. Every gauge is labelled with the correction itself, so nothing is
//! worked out: the front shows through on the back just where the back ought to be.
//!
//! Both sides are drawn about the centre of the page, which is where corrections pivot.

use super::flow::Flow;
use super::kit::{Kit, Style};
use crate::config::Theme;
use crate::core::content::Block;
use crate::core::content::markup::bold;
use crate::draw::{Align, BezPath, Color, Frame, MM, Point, Text, Typesetter, Vec2, path};
use crate::prose::{short, signed};
use kurbo::Line;

/// The drawing is a square of this side.
pub const SIDE: f64 = 187.0 * MM;
/// Five inches, which is a whole number of millimetres too.
const BAR: f64 = 127.0;
const OFFSET_REACH: i32 = 6;
const FAN_MIDDLE: f64 = 66.0;

fn mm(x: f64, y: f64) -> Point {
    Point::new(x * MM, y * MM)
}

fn with_sign(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, signed(short(value)))
}

struct Gauges<'a>(Kit<'a>);

/// The front and the back. `top_stays` says whether the top edge is still the top when the sheet is turned over.
pub fn lay_out(theme: &Theme, typesetter: &Typesetter, flip: &str, top_stays: bool) -> [Frame; 2] {
    let gauges = Gauges(Kit { theme, typesetter });
    [gauges.front(flip), gauges.back(if top_stays { 1.0 } else { -1.0 })]
}

impl Gauges<'_> {
    fn label(&self, text: &str) -> Text {
        self.0.set(text, Style::new(&self.0.theme.fonts.bold, 6.5, Color::BLACK))
    }

    fn write(&self, frame: &mut Frame, corner: Point, width: f64, blocks: &[Block]) {
        let flow = Flow { kit: self.0, accent: Color::BLACK, em: 8.6, air: 0.0, on_card: false };
        frame.place(corner.to_vec2(), flow.stack(blocks, width * MM).unwrap_or_default().frame);
    }

    fn front(&self, flip: &str) -> Frame {
        let mut frame = Frame::default();
        frame.stroke(
            path::lines([
                Line::new(mm(-12.0, 0.0), mm(12.0, 0.0)),
                Line::new(mm(0.0, -12.0), mm(0.0, 12.0)),
            ]),
            Color::BLACK,
            0.7,
        );
        let rule = |step: i32| {
            Line::new(
                mm(-75.0, FAN_MIDDLE + f64::from(step) * 1.5),
                mm(75.0, FAN_MIDDLE + f64::from(step) * 1.5),
            )
        };
        frame.stroke(path::lines((-18..=18).map(rule)), Color::BLACK, 0.35);
        frame.place(mm(-42.0, -89.0).to_vec2(), self.bars());
        frame.transformed(path::quarter_turn(-52.0 * MM, -93.0 * MM), self.bars());
        frame.label(mm(-42.0, -91.8), Align::Left, self.label("ACROSS"));
        frame.label(mm(-85.0, 40.5), Align::Center, self.label("DOWN"));
        let blocks = [
            Block::heading("Printer test sheet"),
            Block::text(format!(
                "Print on both sides, flipped on the {}, at actual size, on the paper that you will use.",
                bold(flip)
            )),
            Block::heading("1. Scale"),
            Block::text(format!(
                "With a ruler, find the bar in each set that is {} long. Type their two labels, across first, under [print]:",
                bold("127\u{a0}mm (5\u{a0}in)")
            )),
            Block::text(bold("scale = [\"100%\", \"100.5%\"]")),
            Block::text("Then turn the sheet over."),
        ];
        self.write(&mut frame, mm(36.0, -40.0), 57.0, &blocks);
        frame
    }

    /// A bar labelled 101% is 1% too long, so it comes out right on a printer that needs 101%.
    fn bars(&self) -> Frame {
        let mut frame = Frame::default();
        for step in 0..=16 {
            let (percent, y) = (98.0 + f64::from(step) * 0.25, f64::from(step) * 2.5);
            let (end, label) = (BAR * percent / 100.0, self.label(&format!("{}%", short(percent))));
            let pieces = [
                (mm(0.0, y), mm(104.0, y)),
                (mm(116.0, y), mm(end, y)),
                (mm(0.0, y - 0.9), mm(0.0, y + 0.9)),
                (mm(end, y - 0.9), mm(end, y + 0.9)),
            ];
            frame.stroke(
                path::lines(pieces.map(|(from, to)| Line::new(from, to))),
                Color::BLACK,
                0.3,
            );
            frame.label(mm(110.0, y), Align::Center, label);
        }
        frame
    }

    /// `down` is 1 if the fan lies below the centre, and -1 if above.
    fn back(&self, down: f64) -> Frame {
        let mut frame = Frame::default();
        self.grid(&mut frame);
        for step in -10..=10 {
            let (degrees, middle) =
                (f64::from(step) / 10.0, mm(0.0, down * FAN_MIDDLE + f64::from(step) * 2.4));
            let half = Vec2::from_angle(degrees.to_radians()) * 75.0 * MM;
            frame.stroke(Line::new(middle - half, middle + half), Color::BLACK, 0.3);
            frame.label(
                middle + half + (MM, 0.0),
                Align::Left,
                self.label(&format!("{}°", with_sign(degrees))),
            );
        }
        let offset = vec![
            Block::heading("2. Back offset"),
            Block::text(
                "Hold the sheet up to a light, with this side towards you. The cross on the front shows through the grid in the middle.",
            ),
            Block::text(
                "Follow its upright line to a number marked “right”, and its level line to a number marked “down”. Between two, take the half. Type them with their signs:",
            ),
            Block::text(bold("back_offset = [\"+1mm\", \"-0.5mm\"]")),
        ];
        let rotation = vec![
            Block::heading("3. Back rotation"),
            Block::text(
                "Still against the light, look at the long lines. The ruled lines of the front show through them.",
            ),
            Block::text(
                "Find the line that stays the same distance from the ruling all the way across. Type its label:",
            ),
            Block::text(bold("back_rotation = +0.2")),
        ];
        self.write(
            &mut frame,
            mm(-88.0, if down > 0.0 { -88.0 } else { 40.0 }),
            176.0,
            &[Block::halves(offset, rotation)],
        );
        frame
    }

    /// Millimetre squares, with each line led out to a label that is large enough to read.
    fn grid(&self, frame: &mut Frame) {
        let reach = f64::from(OFFSET_REACH) + 1.0;
        for (name, place) in [
            ("right", (|along, out| mm(along, -out)) as fn(f64, f64) -> Point),
            ("down", |along, out| mm(out, along)),
        ] {
            for value in (-OFFSET_REACH..=OFFSET_REACH).map(f64::from) {
                let mut line = BezPath::new();
                line.move_to(place(value, -reach));
                [place(value, reach), place(value * 3.6, 24.0)]
                    .into_iter()
                    .for_each(|point| line.line_to(point));
                frame.stroke(line, Color::grey(60), if value % 2.0 == 0.0 { 0.35 } else { 0.15 });
                frame.label(place(value * 3.6, 26.2), Align::Center, self.label(&with_sign(value)));
            }
            frame.label(place(0.0, 31.5), Align::Center, self.label(name));
        }
    }
}

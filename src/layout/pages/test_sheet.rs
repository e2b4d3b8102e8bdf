//! The printer test sheet. Every gauge is labelled with the correction itself, so nothing is
//! worked out: the front shows through on the back just where the back ought to be.
//!
//! Both sides are drawn about the centre of the page, which is where corrections pivot.

use crate::config::Theme;
use crate::document::{Block, TestSheet};
use crate::draw::{Align, BezPath, Color, Frame, MM, Point, Text, Typesetter, Vec2, path};
use crate::error::{Error, Result};
use crate::layout::designer::{Designer, Style};
use crate::layout::scale::small_print;
use crate::layout::text::flow::Flow;
use crate::prose::{short, signed};
use crate::words::Rich;
use kurbo::Line;

/// The drawing is a square of this side.
pub const TEST_SHEET_SIDE: f64 = 187.0 * MM;
/// Five inches, which is a whole number of millimetres too.
const BAR: f64 = 127.0;
const OFFSET_REACH: i32 = 6;
const FAN_MIDDLE: f64 = 66.0;

fn mm(x: f64, y: f64) -> Point {
    Point::new(x * MM, y * MM)
}

fn with_sign(value: f64) -> Rich {
    Rich::plain(if value > 0.0 { "+" } else { "" }) + Rich::plain(signed(short(value)))
}

struct Gauges<'a> {
    designer: Designer<'a>,
    words: &'a TestSheet,
}

/// The front and the back. `top_stays` says whether the top edge is still the top when the sheet is turned over.
pub fn lay_out_test_sheet(
    words: &TestSheet,
    theme: &Theme,
    typesetter: &Typesetter,
    top_stays: bool,
) -> Result<[Frame; 2]> {
    let gauges = Gauges { designer: Designer { theme, typesetter, guests: None }, words };
    let sides = [gauges.front()?, gauges.back(if top_stays { 1.0 } else { -1.0 })?];
    typesetter.verdict().map(|()| sides)
}

impl Gauges<'_> {
    fn label(&self, text: &Rich) -> Text {
        self.designer.set(
            text,
            Style::new(&self.designer.theme.fonts.bold, small_print::GAUGE_LABEL, Color::BLACK),
        )
    }

    fn write(&self, frame: &mut Frame, corner: Point, width: f64, blocks: &[Block]) -> Result<()> {
        let flow =
            Flow { em: small_print::TEST_SHEET, ..Flow::on_page(self.designer, Color::BLACK) };
        let written = flow.stack(blocks, width * MM).ok_or_else(|| {
            Error::new("a word on the test sheet is too long for its column")
                .with_hint("use a shorter word")
        })?;
        frame.place(corner.to_vec2(), written.frame);
        Ok(())
    }

    fn front(&self) -> Result<Frame> {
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
        frame.label(mm(-42.0, -91.8), Align::Left, self.label(&self.words.across));
        frame.label(mm(-85.0, 40.5), Align::Center, self.label(&self.words.down));
        self.write(&mut frame, mm(36.0, -40.0), 57.0, &self.words.front)?;
        Ok(frame)
    }

    /// A bar labelled 101% is 1% too long, so it comes out right on a printer that needs 101%.
    fn bars(&self) -> Frame {
        let mut frame = Frame::default();
        for step in 0..=16 {
            let percent = 98.0 + f64::from(step) * 0.25;
            let y = f64::from(step) * 2.5;
            let end = BAR * percent / 100.0;
            let label = self.label(&(Rich::plain(short(percent)) + "%"));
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
    fn back(&self, down: f64) -> Result<Frame> {
        let mut frame = Frame::default();
        self.grid(&mut frame);
        for step in -10..=10 {
            let degrees = f64::from(step) / 10.0;
            let middle = mm(0.0, down * FAN_MIDDLE + f64::from(step) * 2.4);
            let half = Vec2::from_angle(degrees.to_radians()) * 75.0 * MM;
            frame.stroke(Line::new(middle - half, middle + half), Color::BLACK, 0.3);
            frame.label(
                middle + half + (MM, 0.0),
                Align::Left,
                self.label(&(with_sign(degrees) + "°")),
            );
        }
        let top = if down > 0.0 { -88.0 } else { 40.0 };
        self.write(&mut frame, mm(-88.0, top), 176.0, &self.words.back)?;
        Ok(frame)
    }

    /// Millimetre squares, with each line led out to a label that is large enough to read.
    fn grid(&self, frame: &mut Frame) {
        let reach = f64::from(OFFSET_REACH) + 1.0;
        for (name, place) in [
            (&self.words.rightwards, (|along, out| mm(along, -out)) as fn(f64, f64) -> Point),
            (&self.words.downwards, |along, out| mm(out, along)),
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

//! A cut file as DXF: release 12, in millimetres, with curves as short straight lines, which is
//! what the most programs read. The origin is the bottom left of the sheet.

use super::{decimal, seal};
use crate::draw::{Cuts, MM, Point, Size};
use std::fmt::Display;
use std::io::{self, Write};

const FLATNESS: f64 = 0.01 * MM;
/// Layers, with AutoCAD's numbers for red and for blue.
const CUT: (&str, u8) = ("CUT", 1);
const FOLD: (&str, u8) = ("FOLD", 5);

struct Dxf {
    text: String,
    height: f64,
}

impl Dxf {
    fn tag(&mut self, code: u16, value: impl Display) -> &mut Self {
        self.text += &format!("{code:>3}\n{value}\n");
        self
    }

    fn point(&mut self, code: u16, point: Point) -> &mut Self {
        let [x, y] = [point.x, self.height - point.y].map(|points| decimal::list([points / MM], 4));
        self.tag(code, x).tag(code + 10, y)
    }

    fn entity(&mut self, kind: &str, (layer, color): (&str, u8)) -> &mut Self {
        self.tag(0, kind).tag(8, layer).tag(62, color)
    }
}

pub fn write(size: Size, cuts: &Cuts, out: &mut dyn Write) -> io::Result<()> {
    const MILLIMETRES: u8 = 4;
    const CLOSED: u8 = 1;
    let mut dxf = Dxf { text: String::new(), height: size.height };
    let bottom_left = Point::new(0.0, size.height);
    dxf.tag(999, seal::BLANK)
        .tag(0, "SECTION")
        .tag(2, "HEADER")
        .tag(9, "$ACADVER")
        .tag(1, "AC1009")
        .tag(9, "$INSUNITS")
        .tag(70, MILLIMETRES);
    dxf.tag(9, "$LIMMIN")
        .point(10, bottom_left)
        .tag(9, "$LIMMAX")
        .point(10, Point::new(size.width, 0.0))
        .tag(0, "ENDSEC");
    dxf.tag(0, "SECTION").tag(2, "TABLES").tag(0, "TABLE").tag(2, "LAYER").tag(70, 2);
    for (layer, color) in [CUT, FOLD] {
        dxf.tag(0, "LAYER").tag(2, layer).tag(70, 0).tag(62, color).tag(6, "CONTINUOUS");
    }
    dxf.tag(0, "ENDTAB").tag(0, "ENDSEC").tag(0, "SECTION").tag(2, "ENTITIES");
    for fold in &cuts.folds {
        dxf.entity("LINE", FOLD).point(10, fold.p0).point(11, fold.p1);
    }
    for outline in &cuts.outlines {
        dxf.entity("POLYLINE", CUT).tag(66, 1).point(10, bottom_left).tag(70, CLOSED);
        kurbo::flatten(outline, FLATNESS, |element| {
            if let Some(corner) = element.end_point() {
                dxf.entity("VERTEX", CUT).point(10, corner);
            }
        });
        dxf.entity("SEQEND", CUT);
    }
    dxf.tag(0, "ENDSEC").tag(0, "EOF");
    out.write_all(dxf.text.as_bytes())
}

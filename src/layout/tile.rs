//! One label of a grid: a number, a number in a shape, a word, or a picture with its caption.

use super::kit::{Kit, Style};
use crate::core::content::{Label, Mark};
use crate::draw::{
    Align, BezPath, Color, Frame, MIN_TEXT, MM, Picture, Point, Rect, Size, Symbol, Text, path,
};
use crate::error::Result;
use itertools::Itertools;
use kurbo::Circle;
use rayon::prelude::*;
use std::{collections::HashMap, sync::Arc};

/// The least gap between two numbers in a row, in ems.
const NUMBER_GAP: f64 = 0.52;
const WORD_LEADING: f64 = 1.12;
const SMALLEST_PICTURE: f64 = 6.0 * MM;
/// Colours that differ to the colour-blind too, from Okabe and Ito's palette.
const DIGIT_COLORS: [[u8; 3]; 4] = [[0, 114, 178], [213, 94, 0], [0, 158, 115], [204, 121, 167]];

/// One way to break a label into lines.
struct Wrapping {
    lines: Vec<Text>,
    /// In ems.
    width: f64,
}

pub struct Tiles<'a> {
    kit: Kit<'a>,
    labels: &'a [Label],
    wrappings: Vec<Vec<Wrapping>>,
    has_pictures: bool,
    /// The share of a cell's shorter side that a number may span, inside the tightest mark.
    within_marks: Option<f64>,
}

/// How labels come out in cells of some size.
#[derive(Clone, Copy)]
pub struct Fit {
    pub cell: Size,
    text: f64,
    /// Larger is easier to find.
    pub merit: f64,
}

impl Fit {
    /// The same labels, in cells that leave more room round them.
    pub fn in_cells(self, cell: Size) -> Self {
        Self { cell, ..self }
    }
}

impl<'a> Tiles<'a> {
    pub fn new(kit: Kit<'a>, labels: &'a [Label]) -> Self {
        let room = |label: &Label| match label.mark {
            _ if label.is_word => None,
            Mark::Plain => None,
            Mark::Subtract | Mark::Digit(1 | 2) => Some(0.68),
            Mark::Digit(3) => Some(0.58),
            Mark::Digit(_) => Some(0.5),
        };
        Self {
            kit,
            labels,
            wrappings: labels.iter().map(|label| wrappings(kit, label)).collect(),
            has_pictures: labels.iter().any(|label| label.picture.is_some()),
            within_marks: labels.iter().filter_map(room).reduce(f64::min),
        }
    }

    /// Bands help the eye along a row of plain text, but fight with shapes and pictures.
    pub fn want_bands(&self) -> bool {
        !self.has_pictures && self.within_marks.is_none()
    }

    /// How much size a grid will give up to have no empty cells. Large print gives up none.
    pub fn dislike_of_gaps(&self) -> f64 {
        if self.kit.theme.large_print { 0.01 } else { 2.0 }
    }

    /// The label that needs the most width, however it is broken.
    pub fn widest(&self) -> &str {
        let least =
            |ways: &[Wrapping]| ways.iter().map(|way| way.width).fold(f64::INFINITY, f64::min);
        let widest = self
            .labels
            .iter()
            .zip(&self.wrappings)
            .max_by(|a, b| least(a.1).total_cmp(&least(b.1)));
        widest.map_or("", |(label, _)| &label.text)
    }

    fn text_room(&self, cell: Size) -> Size {
        if self.has_pictures { Size::new(cell.width, (cell.height * 0.24).max(7.8)) } else { cell }
    }

    fn largest_size(&self, way: &Wrapping, room: Size) -> f64 {
        match self.within_marks {
            Some(share) => share * room.min_side() / way.width.max(0.9),
            None => (room.width / (way.width + NUMBER_GAP))
                .min(room.height / (0.16 + WORD_LEADING * way.lines.len() as f64)),
        }
    }

    /// All labels shrink together. `None` if they would be too small.
    pub fn fit(&self, cell: Size, largest: f64) -> Option<Fit> {
        let room = self.text_room(cell);
        let best = |ways: &Vec<Wrapping>| {
            ways.iter().map(|way| self.largest_size(way, room)).fold(0.0, f64::max)
        };
        let text = self.wrappings.iter().map(best).fold(largest.max(MIN_TEXT), f64::min);
        let picture = self.picture_room(cell).size().min_side();
        let merit = if self.has_pictures { picture } else { text };
        (text >= MIN_TEXT && (!self.has_pictures || picture >= SMALLEST_PICTURE)).then_some(Fit {
            cell,
            text: (text * 20.0).floor() / 20.0,
            merit,
        })
    }

    fn picture_room(&self, cell: Size) -> Rect {
        let bottom = cell.height / 2.0 - self.text_room(cell).height;
        Rect::new(
            -cell.width * 0.45,
            -cell.height * 0.47,
            cell.width * 0.45,
            bottom.max(-cell.height * 0.47),
        )
    }

    /// Every label, each centred on the origin.
    pub fn draw(&self, fit: Fit, pictures: &HashMap<String, Picture>) -> Result<Arc<[Frame]>> {
        let picture_room = self.picture_room(fit.cell);
        let paths: Vec<&String> =
            self.labels.iter().filter_map(|label| label.picture.as_ref()).unique().collect();
        let draw = |path: &'a String| {
            Ok((path, contain(&pictures[path], picture_room).map_err(|error| error.about(path))?))
        };
        // Photographs are slow to decode, but a deck without any should start no threads.
        let drawn: Vec<Result<_>> =
            if paths.is_empty() { Vec::new() } else { paths.into_par_iter().map(draw).collect() };
        let drawn: HashMap<&String, Arc<Symbol>> = drawn.into_iter().collect::<Result<_>>()?;
        let mut marks: HashMap<Mark, Arc<Symbol>> = HashMap::new();
        let room = self.text_room(fit.cell);
        let tile = |(label, ways): (&'a Label, &Vec<Wrapping>)| {
            let mut frame = Frame::default();
            let mut middle = 0.0;
            if let Some(path) = &label.picture {
                frame.symbol((0.0, 0.0), &drawn[path]);
                middle = (fit.cell.height - room.height) / 2.0;
            }
            if label.mark != Mark::Plain && !label.is_word {
                frame.symbol(
                    (0.0, 0.0),
                    marks
                        .entry(label.mark)
                        .or_insert_with(|| self.mark(label.mark, fit.cell.min_side() / 2.0)),
                );
                middle =
                    if label.mark == Mark::Digit(4) { fit.cell.min_side() * 0.12 } else { 0.0 };
            }
            let way = ways
                .iter()
                .find(|way| self.largest_size(way, room) >= fit.text)
                .unwrap_or(&ways[0]);
            for (index, line) in way.lines.iter().enumerate() {
                let y = middle
                    + (index as f64 - (way.lines.len() - 1) as f64 / 2.0) * WORD_LEADING * fit.text;
                frame.label((0.0, y), Align::Center, Text { size: fit.text, ..line.clone() });
            }
            frame
        };
        Ok(self.labels.iter().zip(&self.wrappings).map(tile).collect())
    }

    fn mark(&self, mark: Mark, radius: f64) -> Arc<Symbol> {
        let theme = self.kit.theme;
        let (shape, color): (BezPath, _) = match mark {
            Mark::Digit(1) => (path::of(Circle::new(Point::ZERO, 0.88)), Color(DIGIT_COLORS[0])),
            Mark::Digit(2) => (path::parse("M-.82-.78H.82V.78H-.82Z"), Color(DIGIT_COLORS[1])),
            Mark::Digit(3) => (path::parse("M0-.95L.98 0L0 .95L-.98 0Z"), Color(DIGIT_COLORS[2])),
            Mark::Digit(_) => {
                (path::parse("M0-.92Q.5-.4.96.74H-.96Q-.5-.4 0-.92Z"), Color(DIGIT_COLORS[3]))
            }
            _ => (path::of(Circle::new(Point::ZERO, 0.9)), theme.red),
        };
        let mut frame = Frame::default();
        let shape = path::placed(Point::ZERO, radius) * shape;
        if theme.is_black_only() {
            frame.stroke(shape, Color::BLACK, radius * 0.05);
        } else {
            frame.outlined(shape, color.over(theme.paper, 0.17), color, radius * 0.07);
        }
        frame.into_symbol(Rect::ZERO.inset(radius * 1.05))
    }
}

/// The picture as large as fits in `room`, and centred there.
fn contain(picture: &Picture, room: Rect) -> Result<Arc<Symbol>> {
    let scale = (room.width() / picture.size().width).min(room.height() / picture.size().height);
    let mut frame = Frame::default();
    frame.place(
        room.center().to_vec2() - picture.size().to_vec2() * scale / 2.0,
        picture.draw(scale)?.frame,
    );
    Ok(frame.into_symbol(room))
}

/// The label on one line, and then as evenly as it will break onto two and onto three.
fn wrappings(kit: Kit, label: &Label) -> Vec<Wrapping> {
    let fonts = &kit.theme.fonts;
    let style = Style::new(
        if label.picture.is_some() { &fonts.bold } else { &fonts.numbers },
        MIN_TEXT,
        kit.theme.ink,
    );
    let marked = label.is_word && label.mark != Mark::Plain;
    let text = if marked {
        format!("{}\u{a0}{}", label.mark.sign(), label.text)
    } else {
        label.text.clone()
    };
    let wrap = |cuts: &[usize]| {
        let starts = [0].into_iter().chain(cuts.iter().copied());
        let ends = cuts.iter().copied().chain([text.len()]);
        let lines: Vec<Text> = starts
            .zip(ends)
            .map(|(start, end)| kit.set(text[start..end].trim_end(), style))
            .collect();
        Wrapping { width: lines.iter().map(|line| line.shaped.width).fold(0.0, f64::max), lines }
    };
    let breaks: Vec<usize> = unicode_linebreak::linebreaks(&text)
        .map(|(at, _)| at)
        .filter(|&at| at < text.len())
        .collect();
    let even_cuts = |lines: usize| {
        let nearest = |line: usize| {
            breaks.iter().copied().min_by_key(|at| at.abs_diff(text.len() * line / lines))
        };
        (1..lines).filter_map(nearest).dedup().collect::<Vec<usize>>()
    };
    (1..=3).map(even_cuts).dedup().map(|cuts| wrap(&cuts)).collect()
}

//! One label of a grid: a number, a number in a shape, a word, or a picture with its caption.

use super::{little_card, portrait, resolution};
use crate::config::NamedPicture;
use crate::document::{GridCards, Label, Surround};
use crate::draw::{Align, Color, Frame, MIN_TEXT, MM, Point, Rect, Size, Symbol, path};
use crate::layout::designer::{Designer, Style};
use crate::layout::text::breaks::{Line, Word, narrowest_lines, widest};
use crate::words::{Rich, SpanKind};
use itertools::Itertools;
use kurbo::Circle;
use std::{collections::HashMap, sync::Arc};

/// The least gap between two numbers in a row, in ems.
const NUMBER_GAP: f64 = 0.52;
const WORD_LEADING: f64 = 1.12;
const MOST_LINES: usize = 4;
/// A name that needs to be smaller than this share of most is set by itself, and they stay large.
const OUTLIER: f64 = 0.75;
/// Below this share of the others' size, it stands out enough to be worth a warning.
const CONSPICUOUS: f64 = 0.55;
/// A picture's room is never longer than this, either way, so that a photograph keeps its face.
const MOST_OBLONG: f64 = 1.25;
const SMALLEST_PICTURE: f64 = 6.0 * MM;
/// Colours that differ to the colour-blind too, from Okabe and Ito's palette.
const BLUE: Color = Color([0, 114, 178]);
const VERMILION: Color = Color([213, 94, 0]);
const GREEN: Color = Color([0, 158, 115]);
const PURPLE: Color = Color([204, 121, 167]);

/// One way to break a label into lines.
struct Wrapping {
    lines: usize,
    /// In ems.
    width: f64,
}

/// A label's words, set at the least size, and the ways to break them, from the fewest lines.
struct Lettered {
    words: Vec<Word>,
    /// In ems.
    digit_height: f64,
    ways: Vec<Wrapping>,
}

pub struct Tiles<'a> {
    designer: Designer<'a>,
    labels: &'a [Label],
    lettered: Vec<Lettered>,
    are_names: bool,
    pictures: &'a HashMap<String, NamedPicture>,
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
    pub fn new(
        designer: Designer<'a>,
        grids: &'a GridCards,
        pictures: &'a HashMap<String, NamedPicture>,
    ) -> Self {
        let labels = &grids.labels;
        let room = |surround| match surround {
            Surround::Ring | Surround::Circle | Surround::Square => 0.68,
            Surround::Diamond => 0.58,
            Surround::Triangle => 0.5,
        };
        Self {
            designer,
            labels,
            pictures,
            are_names: grids.are_names,
            lettered: labels.iter().map(|label| lettered(designer, label)).collect(),
            has_pictures: labels.iter().any(|label| label.picture.is_some()),
            within_marks: labels
                .iter()
                .filter_map(|label| label.surround)
                .map(room)
                .reduce(f64::min),
        }
    }

    /// Bands help the eye along a row of plain text, but fight with shapes and pictures.
    pub fn want_bands(&self) -> bool {
        !self.has_pictures && !self.are_playing_cards() && self.within_marks.is_none()
    }

    fn are_playing_cards(&self) -> bool {
        self.labels[0].suit.is_some()
    }

    /// How much size a grid will give up to have no empty cells. Large print and pictures give up none.
    pub fn dislike_of_gaps(&self) -> f64 {
        if self.designer.theme.large_print || self.has_pictures || self.are_playing_cards() {
            0.01
        } else {
            2.0
        }
    }

    /// The label that needs the most width, however it is broken.
    pub fn widest(&self) -> &Rich {
        let least =
            |ways: &[Wrapping]| ways.iter().map(|way| way.width).fold(f64::INFINITY, f64::min);
        let widest = self
            .labels
            .iter()
            .zip(&self.lettered)
            .max_by(|a, b| least(&a.1.ways).total_cmp(&least(&b.1.ways)));
        &widest.expect("a grid has labels").0.text
    }

    fn text_room(&self, cell: Size) -> Size {
        if self.has_pictures { Size::new(cell.width, (cell.height * 0.2).max(7.8)) } else { cell }
    }

    fn largest_size(&self, way: &Wrapping, room: Size) -> f64 {
        match self.within_marks {
            Some(share) => share * room.min_side() / way.width.max(0.9),
            None => (room.width / (way.width + NUMBER_GAP))
                .min(room.height / (0.16 + WORD_LEADING * way.lines as f64)),
        }
    }

    fn largest_for(&self, label: &Lettered, room: Size) -> f64 {
        label.ways.iter().map(|way| self.largest_size(way, room)).fold(0.0, f64::max)
    }

    /// Labels shrink together, but for a few long names. `None` if any would be too small.
    pub fn fit(&self, cell: Size, largest: f64) -> Option<Fit> {
        if self.are_playing_cards() {
            let text = little_card::index_size(cell);
            return (text >= MIN_TEXT).then_some(Fit { cell, text, merit: text });
        }
        let room = self.text_room(cell);
        let picture = self.picture_room(cell).size().min_side();
        if self.has_pictures && picture < SMALLEST_PICTURE {
            return None;
        }
        let legible = |label| Some(self.largest_for(label, room)).filter(|&size| size >= MIN_TEXT);
        let mut sizes: Vec<f64> = self.lettered.iter().map(legible).collect::<Option<_>>()?;
        // Three names in four are at least this large.
        let quarter = (sizes.len() / 4).max(1).min(sizes.len() - 1);
        let usual = *sizes.select_nth_unstable_by(quarter, f64::total_cmp).1;
        let floor = if self.are_names { OUTLIER * usual.min(largest) } else { 0.0 };
        let shared = sizes.into_iter().filter(|&size| size >= floor);
        let text = shared.fold(largest.max(MIN_TEXT), f64::min);
        let merit = if self.has_pictures { picture } else { text };
        Some(Fit { cell, text: rounded_down(text), merit })
    }

    /// The shorter side of a photograph, if there are any.
    pub fn photograph_side(&self, fit: Fit) -> Option<f64> {
        let has_any = self.pictures.values().any(|named| named.picture.is_photograph());
        has_any.then(|| self.picture_room(fit.cell).size().min_side())
    }

    pub fn warnings(&self, fit: Fit) -> Vec<String> {
        let room = self.text_room(fit.cell);
        let small = self.labels.iter().zip(&self.lettered).filter_map(|(label, lettered)| {
            let size = self.largest_for(lettered, room);
            (size < CONSPICUOUS * fit.text).then(|| {
                format!(
                    "“{}” is set at {size:.0} pt, beside the others' {:.0} pt; a shorter name would match them",
                    label.text.clone().on_one_line(),
                    fit.text
                )
            })
        });
        let paths = self.labels.iter().filter_map(|label| label.picture.as_ref()).unique();
        let placed = paths.map(|path| &self.pictures[path]);
        let room = self.picture_room(fit.cell);
        let scaled = placed.map(|named| (named, portrait::scale(&named.picture, room)));
        small.unique().chain(resolution::warnings(scaled)).collect()
    }

    /// A picture and its caption are centred together, and what is left over parts them from the next row.
    fn picture_room(&self, cell: Size) -> Rect {
        let caption = self.text_room(cell).height;
        let most = Size::new(0.92 * cell.width, (0.94 * cell.height - caption).max(0.0));
        let width = most.width.min(most.height * MOST_OBLONG);
        let height = most.height.min(most.width * MOST_OBLONG);
        Rect::from_center_size((0.0, -caption / 2.0), (width, height))
    }

    /// Every label, each centred on the origin.
    pub fn draw(&self, fit: Fit) -> Arc<[Frame]> {
        let picture_room = self.picture_room(fit.cell);
        let mut drawn: HashMap<&String, Arc<Symbol>> = HashMap::new();
        let mut marks: HashMap<Surround, Arc<Symbol>> = HashMap::new();
        let room = self.text_room(fit.cell);
        let tile = |(label, lettered): (&'a Label, &Lettered)| {
            if let Some(suit) = label.suit {
                return little_card::draw(self.designer, &label.text, suit, fit.cell);
            }
            let mut frame = Frame::default();
            let mut middle = 0.0;
            if let Some(path) = &label.picture {
                let contained =
                    || portrait::draw(&self.pictures[path], picture_room, self.designer.theme);
                frame.symbol((0.0, 0.0), drawn.entry(path).or_insert_with(contained));
                middle = picture_room.y1 + 0.46 * room.height;
            }
            if let Some(surround) = label.surround {
                let shape = || self.surround(surround, fit.cell.min_side() / 2.0);
                frame.symbol((0.0, 0.0), marks.entry(surround).or_insert_with(shape));
                // A triangle is widest low down.
                middle =
                    if surround == Surround::Triangle { fit.cell.min_side() * 0.12 } else { 0.0 };
            }
            self.draw_words(&mut frame, lettered, middle, fit.text, room);
            frame
        };
        self.labels.iter().zip(&self.lettered).map(tile).collect()
    }

    /// On the fewest lines that allow the shared size, or else the label's own.
    fn draw_words(
        &self,
        frame: &mut Frame,
        label: &Lettered,
        middle: f64,
        shared: f64,
        room: Size,
    ) {
        let size = shared.min(rounded_down(self.largest_for(label, room)));
        let way = label.ways.iter().find(|way| self.largest_size(way, room) >= size);
        let lines = narrowest_lines(&label.words, way.map_or(1, |way| way.lines));
        let scale = size / MIN_TEXT;
        for (index, line) in lines.iter().enumerate() {
            let from_middle = (index as f64 - (lines.len() - 1) as f64 / 2.0) * WORD_LEADING;
            let baseline = middle + (from_middle + label.digit_height / 2.0) * size;
            line.draw_aligned(frame, (0.0, baseline), Align::Center, scale);
        }
    }

    fn surround(&self, surround: Surround, radius: f64) -> Arc<Symbol> {
        let theme = self.designer.theme;
        let (shape, color) = match surround {
            Surround::Ring => (path::of(Circle::new(Point::ZERO, 0.9)), theme.red),
            Surround::Circle => (path::of(Circle::new(Point::ZERO, 0.88)), BLUE),
            Surround::Square => (path::parse("M-.82-.78H.82V.78H-.82Z"), VERMILION),
            Surround::Diamond => (path::parse("M0-.95L.98 0L0 .95L-.98 0Z"), GREEN),
            Surround::Triangle => (path::parse("M0-.92Q.5-.4.96.74H-.96Q-.5-.4 0-.92Z"), PURPLE),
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

fn rounded_down(size: f64) -> f64 {
    (size * 20.0).floor() / 20.0
}

fn lettered(designer: Designer, label: &Label) -> Lettered {
    let fonts = &designer.theme.fonts;
    let font = if label.picture.is_some() { &fonts.bold } else { &fonts.numbers };
    let style = Style::new(font, MIN_TEXT, designer.theme.ink);
    let words = designer.words(&label.text.clone().of_kind(SpanKind::Name), style, style.color);
    let way = |count| {
        let lines: Vec<Line> = narrowest_lines(&words, count);
        Wrapping { lines: lines.len(), width: widest(&lines) / MIN_TEXT }
    };
    let ways = (1..=MOST_LINES.min(words.len())).map(way).collect();
    Lettered { words, digit_height: font.face.digit_height, ways }
}

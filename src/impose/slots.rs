//! Where cards go on a sheet.

use crate::config::{Marks, Print, SheetOrder, Sides};
use crate::draw::{MM, Point, Rect, Size, Vec2, describe_size};
use crate::error::{Cramped, Error, Result};
use crate::prose::{capitalised, short};

/// Lengths that are equal on paper may differ by this much in floating point.
const SLACK: f64 = 1e-6;

#[derive(Clone, Copy)]
pub struct Slots {
    pub page: Size,
    origin: Point,
    pitch: Vec2,
    /// What is cut out: a card, or a card and its back to fold.
    pub cell: Size,
    pub columns: usize,
    pub rows: usize,
    /// Whether the deck lies on its side.
    pub turned: bool,
}

/// How many cards there are, and how they may share sheets.
#[derive(Clone, Copy)]
pub struct Demand {
    pub card: Size,
    pub per_copy: usize,
    pub copies: usize,
}

impl Demand {
    pub fn sheets(&self, per_sheet: usize, print: &Print) -> usize {
        if print.order == SheetOrder::CutAndStack {
            self.copies.div_ceil(per_sheet) * self.per_copy
        } else if print.keep_together {
            self.per_copy.div_ceil(per_sheet) * self.copies
        } else {
            (self.per_copy * self.copies).div_ceil(per_sheet)
        }
    }
}

fn transposed(size: Size) -> Size {
    Size::new(size.height, size.width)
}

/// The part of the paper that cards and marks may use: what stays inside the margin after correction.
pub fn printable(print: &Print) -> Rect {
    let inside = print.paper - Size::new(2.0, 2.0) * print.margin;
    let scale = print.correction.scale;
    let size = Size::new(
        inside.width.max(0.0) / scale.x.max(1.0),
        inside.height.max(0.0) / scale.y.max(1.0),
    );
    let inside = Rect::from_center_size(print.paper.to_rect().center(), size);
    match print.cutter {
        None => inside,
        Some(cutter) if print.is_for_a_cricut() => cutter.area(print.paper),
        Some(cutter) => cutter.area(print.paper).intersect(inside),
    }
}

/// The room needed round the block of cards, across and down.
fn surround(print: &Print) -> Vec2 {
    let marks = match print.marks {
        Marks::Crop => (print.bleed + 1.5 * MM).max(2.5 * MM),
        Marks::Lines | Marks::Outline => print.bleed.max(0.5),
        Marks::None => print.bleed,
    };
    let shift = print.correction.back_offset;
    let swing = print.correction.back_rotation.to_radians().abs() / 2.0;
    let drift = Vec2::new(
        shift.x.abs() + swing * print.paper.height,
        shift.y.abs() + swing * print.paper.width,
    );
    let backs = if print.sides.is_duplex() {
        drift + Vec2::new(print.bleed, print.bleed)
    } else {
        Vec2::ZERO
    };
    Vec2::new(marks.max(backs.x), marks.max(backs.y))
}

impl Slots {
    /// `page` is a shop's own page size for this card.
    pub fn choose(print: &Print, demand: Demand, page: Option<Size>) -> Result<Self> {
        let card = demand.card;
        let unit = if print.sides == Sides::Fold {
            Size::new(2.0 * card.width, card.height)
        } else {
            card
        };
        if let Some(sheet) = print.perforation {
            let origin = sheet.origin.to_vec2().to_point();
            let pitch = sheet.pitch.to_vec2();
            return Ok(Self {
                page: print.paper,
                origin,
                pitch,
                cell: sheet.card,
                columns: sheet.columns,
                rows: sheet.rows,
                turned: false,
            });
        }
        if print.one_to_a_page {
            let turned = print.shop.is_some() && card.width > card.height;
            let cell = if turned { transposed(unit) } else { unit };
            let page = page.unwrap_or(cell + Size::new(2.0, 2.0) * print.bleed);
            return Ok(Self {
                page,
                origin: ((page - cell) / 2.0).to_vec2().to_point(),
                pitch: page.to_vec2(),
                cell,
                columns: 1,
                rows: 1,
                turned,
            });
        }
        let ways = [Self::packed(print, unit, false), Self::packed(print, transposed(unit), true)];
        let best = ways
            .into_iter()
            .filter(|slots| slots.count() > 0)
            .min_by_key(|slots| demand.sheets(slots.count(), print));
        best.ok_or_else(|| too_large(print, unit))
    }

    fn packed(print: &Print, cell: Size, turned: bool) -> Self {
        let gap = print.gutter.max(2.0 * print.bleed);
        let room = printable(print).size().to_vec2() - surround(print) * 2.0;
        let pitch = cell.to_vec2() + Vec2::new(gap, gap);
        let count = |room: f64, pitch: f64| ((room + gap) / pitch + SLACK) as usize;
        let (columns, rows) = (count(room.x, pitch.x), count(room.y, pitch.y));
        let block = Vec2::new(columns as f64 * pitch.x - gap, rows as f64 * pitch.y - gap);
        // A Cricut is given the cards alone, and finds their place on the paper itself.
        let page = if print.is_for_a_cricut() { block.to_size() } else { print.paper };
        Self {
            page,
            origin: page.to_rect().center() - block / 2.0,
            pitch,
            cell,
            columns,
            rows,
            turned,
        }
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    pub fn cell(&self, slot: usize) -> Rect {
        let (row, column) = ((slot / self.columns) as f64, (slot % self.columns) as f64);
        Rect::from_origin_size(self.origin + (column * self.pitch.x, row * self.pitch.y), self.cell)
    }

    /// Round the first `filled` cells.
    pub fn block(&self, filled: usize) -> Rect {
        (0..filled).map(|slot| self.cell(slot)).fold(self.cell(0), |block, cell| block.union(cell))
    }

    /// How far a cell's artwork may run before it reaches a neighbour's share of the gap.
    pub fn reach(&self, slot: usize, bleed: f64) -> Rect {
        let half_gap = (self.pitch - self.cell.to_vec2()) / 2.0;
        let cell = self.cell(slot);
        let block = self.block(self.count());
        let limit = |edge: f64, outermost: f64, half_gap: f64| {
            if (edge - outermost).abs() < SLACK { bleed } else { bleed.min(half_gap) }
        };
        Rect::new(
            cell.x0 - limit(cell.x0, block.x0, half_gap.x),
            cell.y0 - limit(cell.y0, block.y0, half_gap.y),
            cell.x1 + limit(cell.x1, block.x1, half_gap.x),
            cell.y1 + limit(cell.y1, block.y1, half_gap.y),
        )
    }
}

fn too_large(print: &Print, unit: Size) -> Error {
    let room =
        (printable(print).size().to_vec2() - surround(print) * 2.0).to_size().max(Size::ZERO);
    let what = if print.sides == Sides::Fold {
        "a card and its back, side by side, are"
    } else {
        "the card is"
    };
    let limit = match print.cutter {
        Some(cutter) => format!("a {} can cut", capitalised(&cutter.to_string())),
        None => format!(
            "{} leaves inside a margin of {} mm and the marks",
            print.paper_name,
            short(print.margin / MM)
        ),
    };
    let (size, room) = (describe_size(unit), describe_size(room));
    let message =
        format!("{what} too large for the paper: {size} does not fit the {room} that {limit}");
    Error::new(message).cramped(Cramped::OnPaper).at("card.size")
}

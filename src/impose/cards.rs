//! The sheets of cards: which card goes in which slot.

use super::edition::Edition;
use super::marks;
use super::placement::{Axis, Placement, Side};
use super::ruler::SmallPrint;
use super::slots::{self, Demand, Slots};
use crate::config::{Print, Sides};
use crate::document::Part;
use crate::draw::{Affine, Cuts, Frame, Page, Rect, Symbol, path};
use crate::error::Result;
use crate::layout::CardPiece;
use kurbo::Line;
use std::{collections::HashMap, sync::Arc};

pub struct CardSheets {
    pub cards: Vec<CardPiece>,
    pub print: Print,
    pub demand: Demand,
    pub slots: Slots,
    /// After the others, to fill out the last sheet.
    pub spares: Vec<CardPiece>,
    corner_radius: f64,
    /// The marks and the ruler, by the number of cards on the sheet.
    furniture: HashMap<usize, Arc<Symbol>>,
}

/// Where a single copy would leave its last sheet two-thirds blank, its cribs come again.
fn spares(edition: Edition, cards: &[CardPiece], slots: Slots) -> Vec<CardPiece> {
    let on_last_sheet = (cards.len() - 1) % slots.count() + 1;
    let enough = (slots.page.area() / 3.0 / slots.cell.area()) as usize + 1;
    if edition.copies > 1 || on_last_sheet >= enough {
        return Vec::new();
    }
    let whole_rows = enough.next_multiple_of(slots.columns).min(slots.count());
    let cribs = cards.iter().filter(|card| card.part == Part::CheatCard);
    let indexes = cribs.clone().count() + 1..;
    let again = cribs.cycle().zip(indexes).map(|(crib, index)| crib.again(index));
    again.take(whole_rows - on_last_sheet).collect()
}

impl CardSheets {
    pub fn new(edition: Edition, cards: Vec<CardPiece>, small_print: SmallPrint) -> Result<Self> {
        let demand = Demand { card: cards[0].size, per_copy: cards.len(), copies: edition.copies };
        let slots = Slots::choose(edition.print, demand, edition.shop_page)?;
        let mut sheets = Self {
            spares: spares(edition, &cards, slots),
            cards,
            print: edition.print.clone(),
            demand,
            slots,
            corner_radius: edition.corner_radius,
            furniture: HashMap::new(),
        };
        if !edition.print.one_to_a_page {
            let last_of_copy = demand.per_copy.div_ceil(slots.count()) - 1;
            for sheet in [0, last_of_copy, sheets.count() - 1] {
                let filled = sheets.dealt(sheet).len();
                if !sheets.furniture.contains_key(&filled) {
                    sheets.furniture.insert(filled, sheets.draw_furniture(filled, small_print));
                }
            }
        }
        Ok(sheets)
    }

    fn draw_furniture(&self, filled: usize, small_print: SmallPrint) -> Arc<Symbol> {
        let cells: Vec<Rect> = (0..filled).map(|slot| self.slots.cell(slot)).collect();
        let folds: Vec<Line> = cells.iter().filter_map(|&cell| self.fold(cell)).collect();
        let printable = slots::printable(&self.print);
        let mut frame = Frame::default();
        let cuts = marks::Cutting {
            cells: &cells,
            folds: &folds,
            bleed: self.print.bleed,
            corner_radius: self.corner_radius,
            is_on_dark: self.print.has_dark_cards,
        };
        let marked = cuts.draw(&mut frame, self.print.marks, printable);
        // Even empty slots are cards on a perforated sheet, and must stay blank.
        let taken = if self.print.perforation.is_some() {
            self.slots.block(self.slots.count())
        } else {
            marked
        };
        small_print.draw_ruler(&mut frame, taken.union(marked), printable);
        frame.into_symbol(self.slots.page.to_rect())
    }

    pub fn count(&self) -> usize {
        self.demand.sheets(self.slots.count(), self.print.keep_together)
    }

    /// The cards on a sheet, counted through all the copies.
    fn dealt(&self, sheet: usize) -> std::ops::Range<usize> {
        let per_sheet = self.slots.count();
        let per_copy = self.cards.len();
        let run = if self.print.keep_together { per_copy } else { per_copy * self.demand.copies };
        let before = sheet / run.div_ceil(per_sheet);
        let within = sheet % run.div_ceil(per_sheet);
        let end = (run + self.spares.len()).min((within + 1) * per_sheet);
        before * run + within * per_sheet..before * run + end
    }

    fn fold(&self, cell: Rect) -> Option<Line> {
        let middle = cell.center();
        let line = if self.slots.turned {
            Line::new((cell.x0, middle.y), (cell.x1, middle.y))
        } else {
            Line::new((middle.x, cell.y0), (middle.x, cell.y1))
        };
        (self.print.sides == Sides::Fold).then_some(line)
    }

    pub fn placements(&self, sheet: usize, side: Side) -> Vec<Placement<'_>> {
        let mut placed = Vec::new();
        for (slot, number) in self.dealt(sheet).enumerate() {
            let spare = number.checked_sub(self.cards.len()).and_then(|at| self.spares.get(at));
            let (card, copy) = match spare {
                Some(spare) => (spare, 0),
                None => (&self.cards[number % self.cards.len()], number / self.cards.len()),
            };
            let mut trim = self.slots.cell(slot);
            let mut reach = if self.print.bleed > 0.0 {
                self.slots.reach(slot, self.print.bleed)
            } else {
                trim
            };
            let fold = self.fold(trim).map(|line| {
                (trim.x1, trim.y1) = (line.p1.x, line.p1.y);
                if self.slots.turned {
                    reach.y1 = trim.y1;
                    Axis::Level(trim.y1)
                } else {
                    reach.x1 = trim.x1;
                    Axis::Upright(trim.x1)
                }
            });
            let rotation = if (trim.width() - card.size.width).abs() < 1e-6 { 0 } else { 90 };
            let is_spare = spare.is_some();
            let front =
                Placement { card, copy, is_spare, side: Side::Front, trim, rotation, reach };
            let folded = fold.map(|axis| front.behind(axis));
            placed.push(if side == Side::Back {
                front.behind(Axis::of_flip(self.slots.page, self.print.sides))
            } else {
                front
            });
            placed.extend(folded);
        }
        placed
    }

    /// What makes up for the printer's faults on this side of a sheet.
    pub fn correction(&self, side: Side) -> Affine {
        let center = self.slots.page.to_rect().center().to_vec2();
        let fix = self.print.correction;
        let scale = Affine::scale_non_uniform(fix.scale.x, fix.scale.y);
        let about_center = match side {
            _ if self.print.one_to_a_page => return Affine::IDENTITY,
            Side::Front => scale,
            Side::Back => {
                Affine::translate(fix.back_offset)
                    * scale
                    * Affine::rotate(fix.back_rotation.to_radians())
            }
        };
        Affine::translate(center) * about_center * Affine::translate(-center)
    }

    pub fn page(&self, sheet: usize, side: Side) -> Page {
        let mut content = Frame::default();
        self.placements(sheet, side).iter().for_each(|placement| placement.draw(&mut content));
        if let Some(furniture) =
            self.furniture.get(&self.dealt(sheet).len()).filter(|_| side == Side::Front)
        {
            content.symbol((0.0, 0.0), furniture);
        }
        let mut frame = Frame::default();
        frame.transformed(self.correction(side), content);
        Page {
            size: self.slots.page,
            trim: self.print.one_to_a_page.then(|| self.slots.cell(0)),
            frame,
        }
    }

    /// At true size, which is where a corrected print lands.
    pub fn cuts(&self, sheet: usize) -> Cuts {
        let mut cuts = Cuts::default();
        let fronts = self
            .placements(sheet, Side::Front)
            .into_iter()
            .filter(|placement| placement.side == Side::Front);
        for (slot, front) in fronts.enumerate() {
            let cell = self.slots.cell(slot);
            cuts.add(front.transform(), &front.card.holes);
            if let Some(fold) = self.fold(cell) {
                cuts.add(
                    Affine::reflect(fold.p0, fold.p1 - fold.p0) * front.transform(),
                    &front.card.holes,
                );
                cuts.folds.push(fold);
            }
            cuts.outlines.push(path::rounded(cell, self.corner_radius));
        }
        cuts
    }
}

//! The sheets of cards, with their marks and their cuts.

use super::edition::Edition;
use super::placement::{Axis, Placement, Side};
use super::ruler::SmallPrint;
use super::slots::{self, Demand, Slots};
use super::{dealing, marks};
use crate::config::{Print, SheetOrder, Sides};
use crate::document::Part;
use crate::draw::{Affine, Cuts, Frame, Page, Rect, Size, Symbol, path};
use crate::error::Result;
use crate::layout::{CardPiece, Kits, Owner};
use kurbo::Line;
use std::{collections::HashMap, sync::Arc};

pub struct CardSheets {
    pub kits: Arc<Kits>,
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
    let Print { cutter, cut_file, order, .. } = edition.print;
    let is_cut_by_hand = cutter.is_none() && cut_file.is_none() && *order == SheetOrder::InTurn;
    if edition.copies > 1 || on_last_sheet >= enough || !is_cut_by_hand {
        return Vec::new();
    }
    let whole_rows = enough.next_multiple_of(slots.columns).min(slots.count());
    let cribs = cards.iter().filter(|card| card.part == Part::CheatCard);
    let indexes = cribs.clone().count() + 1..;
    let again = cribs.cycle().zip(indexes).map(|(crib, index)| crib.again(index));
    again.take(whole_rows - on_last_sheet).collect()
}

impl CardSheets {
    pub fn new(edition: Edition, kits: Arc<Kits>, small_print: SmallPrint) -> Result<Self> {
        let cards = &kits.first().cards;
        let demand = Demand { card: cards[0].size, per_copy: cards.len(), copies: edition.copies };
        let slots = Slots::choose(edition.print, demand, edition.shop_page)?;
        let mut sheets = Self {
            spares: spares(edition, cards, slots),
            kits,
            print: edition.print.clone(),
            demand,
            slots,
            corner_radius: edition.corner_radius,
            furniture: HashMap::new(),
        };
        if !edition.print.one_to_a_page && !edition.print.is_for_a_cricut() {
            let last_of_copy = demand.per_copy.div_ceil(slots.count()) - 1;
            for sheet in [0, last_of_copy.min(sheets.count() - 1), sheets.count() - 1] {
                let filled = sheets.marked(sheet);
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
        marks::draw_registration(&mut frame, &self.print);
        frame.into_symbol(self.slots.page.to_rect())
    }

    pub fn count(&self) -> usize {
        self.demand.sheets(self.slots.count(), &self.print)
    }

    /// The card in each slot that is filled, and whether it is a spare.
    fn dealt(&self, sheet: usize) -> Vec<(&CardPiece, Owner, bool)> {
        let own = dealing::on_sheet(&self.print, self.demand, self.slots.count(), sheet);
        let own = own.into_iter().map(|(copy, card)| {
            let (kit, owner) = self.kits.of(copy);
            (&kit.cards[card], owner, false)
        });
        let spares = self.spares.iter().filter(|_| sheet + 1 == self.count());
        own.chain(spares.map(|spare| (spare, self.kits.of(0).1, true))).collect()
    }

    /// How many slots have marks. A pile is cut by those of its top sheet.
    fn marked(&self, sheet: usize) -> usize {
        self.dealt(if self.print.order == SheetOrder::CutAndStack { 0 } else { sheet }).len()
    }

    /// A Cricut trims what is clear from a picture, so it is given none to trim.
    pub fn page_size(&self, sheet: usize) -> Size {
        match self.print.is_for_a_cricut() {
            true => self.slots.block(self.dealt(sheet).len()).size(),
            false => self.slots.page,
        }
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
        for (slot, (card, owner, is_spare)) in self.dealt(sheet).into_iter().enumerate() {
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

            let front =
                Placement { card, owner, is_spare, side: Side::Front, trim, rotation, reach };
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
            _ if self.print.one_to_a_page || self.print.is_for_a_cricut() => {
                return Affine::IDENTITY;
            }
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
            self.furniture.get(&self.marked(sheet)).filter(|_| side == Side::Front)
        {
            content.symbol((0.0, 0.0), furniture);
        }
        let mut frame = Frame::default();
        frame.transformed(self.correction(side), content);
        Page {
            size: self.page_size(sheet),
            trim: self.print.one_to_a_page.then(|| self.slots.cell(0)),
            shape: self
                .print
                .is_for_a_cricut()
                .then(|| self.cuts(sheet).outlines.into_iter().flatten().collect()),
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

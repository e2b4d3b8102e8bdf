//! A run of sheets that is printed in one go. Its pages are made when they are asked for.

use super::cards::CardSheets;
use super::leaves::{self, LeafSheet};
use super::placement::{Placement, Side};
use super::thrift;
use crate::config::{Job, Sides};
use crate::draw::{Cuts, Frame, Page, Rect, Size, Typesetter};
use crate::error::Result;
use crate::layout::{Card, Leaf};
use crate::prose::counted;

pub struct Booklet {
    cards: Option<CardSheets>,
    leaves: Vec<LeafSheet>,
    paper: Size,
    /// `Single` where there are no cards to have backs.
    pub sides: Sides,
    back_first: bool,
    /// How the cards fit, and how they might fit better.
    pub remarks: Vec<String>,
}

/// One booklet; or two, where the cards go one to a page and other parts need paper.
pub fn impose(
    job: &Job,
    cards: Vec<Card>,
    leaves: Vec<Leaf>,
    typesetter: &Typesetter,
) -> Result<Vec<Booklet>> {
    let print = &job.print;
    let mut on_paper = Booklet::of_leaves(Vec::new(), print.paper);
    for leaf in leaves {
        on_paper.leaves.extend(leaves::place(leaf, print, job.copies, typesetter)?);
    }
    if cards.is_empty() {
        return Ok(vec![on_paper]);
    }
    let sheets = CardSheets::new(job, cards, typesetter)?;
    let mut remarks = Vec::new();
    if !print.one_to_a_page {
        let (demand, slots) = (sheets.demand, sheets.slots);
        let (fit, all) =
            (counted(slots.count(), "card"), counted(demand.per_copy * demand.copies, "card"));
        let verb = if slots.count() == 1 { "fits" } else { "fit" };
        remarks.push(format!(
            "{fit} {verb} on a sheet ({} across, {} down): {all} on {}.",
            slots.columns,
            slots.rows,
            counted(sheets.count(), "sheet")
        ));
        remarks.extend(thrift::advice(print, demand));
    }
    let back_first = print.shop.is_some_and(|shop| shop.back_first);
    let mut main = Booklet {
        cards: Some(sheets),
        leaves: Vec::new(),
        paper: print.paper,
        sides: print.sides,
        back_first,
        remarks,
    };
    if print.one_to_a_page && !on_paper.leaves.is_empty() {
        return Ok(vec![main, on_paper]);
    }
    main.leaves = on_paper.leaves;
    Ok(vec![main])
}

impl Booklet {
    fn of_leaves(leaves: Vec<LeafSheet>, paper: Size) -> Self {
        Self {
            cards: None,
            leaves,
            paper,
            sides: Sides::Single,
            back_first: false,
            remarks: Vec::new(),
        }
    }

    /// One sheet, with drawings that are made about its centre on both sides.
    pub fn two_sided(faces: [Frame; 2], paper: Size, sides: Sides) -> Self {
        let [art, back] = faces.map(|face| {
            let mut page = Frame::default();
            page.place(paper.to_vec2() / 2.0, face);
            page.into_symbol(paper.to_rect())
        });
        Self {
            sides,
            ..Self::of_leaves(vec![LeafSheet { art, back: Some(back), cuts: None }], paper)
        }
    }

    pub fn card_sheets(&self) -> usize {
        self.cards.as_ref().map_or(0, CardSheets::count)
    }

    pub fn sheets(&self) -> usize {
        self.card_sheets() + self.leaves.len()
    }

    /// In duplex every sheet has two pages, if only a blank one, so that none falls out of step.
    pub fn pages(&self) -> usize {
        self.sheets() * if self.sides.is_duplex() { 2 } else { 1 }
    }

    /// The sheet that a page is on, and its side.
    pub fn position(&self, page: usize) -> (usize, Side) {
        match self.sides.is_duplex() {
            true if page.is_multiple_of(2) == self.back_first => (page / 2, Side::Back),
            true => (page / 2, Side::Front),
            false => (page, Side::Front),
        }
    }

    fn cards_on(&self, sheet: usize) -> Option<&CardSheets> {
        self.cards.as_ref().filter(|cards| sheet < cards.count())
    }

    fn leaf(&self, sheet: usize) -> Option<&LeafSheet> {
        self.leaves.get(sheet.checked_sub(self.card_sheets())?)
    }

    pub fn page_size(&self) -> Size {
        self.cards.as_ref().map_or(self.paper, |cards| cards.slots.page)
    }

    pub fn page(&self, page: usize) -> Page {
        let (sheet, side) = self.position(page);
        if let Some(cards) = self.cards_on(sheet) {
            return cards.page(sheet, side);
        }
        let art = self.leaf(sheet).and_then(|leaf| {
            if side == Side::Front { Some(&leaf.art) } else { leaf.back.as_ref() }
        });
        Page { size: self.paper, trim: None, frame: art.map(Frame::from).unwrap_or_default() }
    }

    /// The cards on a page, each with its trim after any correction.
    pub fn placements<'a>(&'a self, page: usize) -> Vec<(Placement<'a>, Rect)> {
        let (sheet, side) = self.position(page);
        let Some(cards) = self.cards_on(sheet) else { return Vec::new() };
        let correction = cards.correction(side);
        let corrected = |placement: Placement<'a>| {
            let trim = correction.transform_rect_bbox(placement.trim);
            (placement, trim)
        };
        cards.placements(sheet, side).into_iter().map(corrected).collect()
    }

    pub fn has_cuts(&self, sheet: usize) -> bool {
        self.cards_on(sheet).is_some() || self.leaf(sheet).is_some_and(|leaf| leaf.cuts.is_some())
    }

    pub fn cuts(&self, sheet: usize) -> Cuts {
        let of_leaf = || self.leaf(sheet)?.cuts.as_deref().cloned();
        self.cards_on(sheet).map(|cards| cards.cuts(sheet)).or_else(of_leaf).unwrap_or_default()
    }
}

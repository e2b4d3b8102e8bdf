//! A run of sheets that is printed in one go. Its pages are made when they are asked for.

use super::booklet;
use super::cards::CardSheets;
use super::edition::Edition;
use super::nets::NetSheets;
use super::page_pieces::{self, PieceSheet};
use super::placement::{Placement, Side};
use super::ruler::SmallPrint;
use super::saving::SheetUse;
use crate::config::Sides;
use crate::draw::{Cuts, Frame, Page, Rect, Size};
use crate::error::Result;
use crate::layout::{Kits, Pieces, Placing};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The cards, and whatever can be printed with them.
    Main,
    /// What cannot, since the cards go to a shop or a machine.
    Sheets,
    Booklet,
    /// A picture to look at, and not to print.
    Phone,
}

/// Its sheets are those of cards, then the pages, and then those of nets.
pub struct Batch {
    pub purpose: Purpose,
    cards: Option<CardSheets>,
    piece_sheets: Vec<PieceSheet>,
    nets: Vec<NetSheets>,
    /// For all but the cards.
    paper: Size,
    pub sides: Sides,
    back_first: bool,
    /// Each title, with its page from 0.
    pub bookmarks: Vec<(String, usize)>,
}

enum Sheet<'a> {
    Cards(&'a CardSheets, usize),
    Piece(&'a PieceSheet),
    Nets(&'a NetSheets, usize),
}

/// In the order of their purposes; never none.
pub fn impose(edition: Edition, pieces: Pieces, small_print: SmallPrint) -> Result<Vec<Batch>> {
    let print = edition.print;
    let kits = Arc::new(pieces.kits);
    let mut rest = Batch::of(Purpose::Main, Vec::new(), print.page_paper);
    let mut phone = None;
    for piece in pieces.pages {
        let (size, is_for_a_screen) = (piece.size, piece.placing == Placing::Screen);
        let sheets = page_pieces::place(piece, print, small_print)?;
        match is_for_a_screen {
            true => phone = Some(Batch::of(Purpose::Phone, sheets, size)),
            false => rest.piece_sheets.extend(sheets),
        }
    }
    for net in 0..kits.first().nets.len() {
        rest.nets.push(NetSheets::new(edition, kits.clone(), net, small_print)?);
    }
    let mut batches = with_cards(edition, kits, rest, small_print)?;
    if let Some(leaves) = &pieces.booklet {
        let (paper, sheets) = booklet::sheets(leaves, print);
        let bookmarks = booklet::bookmarks(leaves);
        batches.push(Batch {
            sides: Sides::ShortEdge,
            bookmarks,
            ..Batch::of(Purpose::Booklet, sheets, paper)
        });
    }
    batches.extend(phone);
    batches.retain(|batch| batch.sheets() > 0);
    Ok(batches)
}

fn with_cards(
    edition: Edition,
    kits: Arc<Kits>,
    rest: Batch,
    small_print: SmallPrint,
) -> Result<Vec<Batch>> {
    let print = edition.print;
    if kits.first().cards.is_empty() {
        return Ok(vec![rest]);
    }
    let cards = Some(CardSheets::new(edition, kits, small_print)?);
    let back_first = print.shop.is_some_and(|shop| shop.back_first);
    let with = |others| Batch { cards, sides: print.sides, back_first, ..others };
    Ok(match print.has_cards_apart() {
        true => vec![
            with(Batch::of(Purpose::Main, Vec::new(), print.paper)),
            Batch { purpose: Purpose::Sheets, ..rest },
        ],
        false => vec![with(rest)],
    })
}

impl Batch {
    fn of(purpose: Purpose, piece_sheets: Vec<PieceSheet>, paper: Size) -> Self {
        Self {
            purpose,
            cards: None,
            piece_sheets,
            nets: Vec::new(),
            paper,
            sides: Sides::Single,
            back_first: false,
            bookmarks: Vec::new(),
        }
    }

    /// One sheet, with drawings that are made about its centre on both sides.
    pub fn two_sided(faces: [Frame; 2], paper: Size, sides: Sides) -> Self {
        let [art, back] = faces.map(|face| {
            let mut page = Frame::default();
            page.place(paper.to_vec2() / 2.0, face);
            page.into_symbol(paper.to_rect())
        });
        Self { sides, ..Self::of(Purpose::Main, vec![PieceSheet { art, back: Some(back) }], paper) }
    }

    /// How the cards fit, where they share sheets.
    pub fn sheet_use(&self) -> Option<SheetUse> {
        let cards = self.cards.as_ref().filter(|cards| !cards.print.one_to_a_page)?;
        Some(SheetUse {
            spares: cards.spares.len(),
            ..SheetUse::of(&cards.print, cards.demand, cards.slots)
        })
    }

    /// If it has cards.
    pub fn kits(&self) -> Option<&Kits> {
        Some(&self.cards.as_ref()?.kits)
    }

    pub fn card_sheets(&self) -> usize {
        self.cards.as_ref().map_or(0, CardSheets::count)
    }

    pub fn sheets(&self) -> usize {
        self.card_sheets()
            + self.piece_sheets.len()
            + self.nets.iter().map(NetSheets::count).sum::<usize>()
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

    fn sheet(&self, sheet: usize) -> Sheet<'_> {
        if let Some(cards) = self.cards.as_ref().filter(|cards| sheet < cards.count()) {
            return Sheet::Cards(cards, sheet);
        }
        let mut sheet = sheet - self.card_sheets();
        if let Some(piece) = self.piece_sheets.get(sheet) {
            return Sheet::Piece(piece);
        }
        sheet -= self.piece_sheets.len();
        for nets in &self.nets {
            if sheet < nets.count() {
                return Sheet::Nets(nets, sheet);
            }
            sheet -= nets.count();
        }
        unreachable!("only a batch's own sheets are asked for")
    }

    pub fn page_size(&self, sheet: usize) -> Size {
        match self.sheet(sheet) {
            Sheet::Cards(cards, sheet) => cards.page_size(sheet),
            Sheet::Piece(_) | Sheet::Nets(..) => self.paper,
        }
    }

    pub fn page(&self, page: usize) -> Page {
        let (sheet, side) = self.position(page);
        let frame = match (self.sheet(sheet), side) {
            (Sheet::Cards(cards, sheet), _) => return cards.page(sheet, side),
            (Sheet::Piece(piece), Side::Front) => Frame::from(&piece.art),
            (Sheet::Piece(piece), Side::Back) => {
                piece.back.as_ref().map(Frame::from).unwrap_or_default()
            }
            (Sheet::Nets(nets, sheet), Side::Front) => nets.frame(sheet),
            (Sheet::Nets(..), Side::Back) => Frame::default(),
        };
        Page::plain(self.paper, frame)
    }

    /// The cards on a page, each with its trim after any correction.
    pub fn placements<'a>(&'a self, page: usize) -> Vec<(Placement<'a>, Rect)> {
        let (sheet, side) = self.position(page);
        let Sheet::Cards(cards, sheet) = self.sheet(sheet) else { return Vec::new() };
        let correction = cards.correction(side);
        let corrected = |placement: Placement<'a>| {
            let trim = correction.transform_rect_bbox(placement.trim);
            (placement, trim)
        };
        cards.placements(sheet, side).into_iter().map(corrected).collect()
    }

    pub fn has_cuts(&self, sheet: usize) -> bool {
        !matches!(self.sheet(sheet), Sheet::Piece(_))
    }

    pub fn cuts(&self, sheet: usize) -> Cuts {
        match self.sheet(sheet) {
            Sheet::Cards(cards, sheet) => cards.cuts(sheet),
            Sheet::Nets(nets, sheet) => nets.cuts(sheet),
            Sheet::Piece(_) => Cuts::default(),
        }
    }
}

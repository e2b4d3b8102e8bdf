//! A run of sheets that is printed in one go. Its pages are made when they are asked for.

use super::cards::CardSheets;
use super::edition::Edition;
use super::page_pieces::{self, PieceSheet};
use super::placement::{Placement, Side};
use super::ruler::SmallPrint;
use super::saving::SheetUse;
use crate::config::Sides;
use crate::draw::{Cuts, Frame, Page, Rect, Size};
use crate::error::Result;
use crate::layout::{CardPiece, PagePiece, Placing};

pub struct Booklet {
    cards: Option<CardSheets>,
    piece_sheets: Vec<PieceSheet>,
    paper: Size,
    /// `Single` where there are no cards to have backs.
    pub sides: Sides,
    back_first: bool,
    /// Whether it is a picture to look at, and not to print.
    pub is_for_a_screen: bool,
}

/// Those to print, and then any for a screen.
pub fn impose(
    edition: Edition,
    cards: Vec<CardPiece>,
    pieces: Vec<PagePiece>,
    small_print: SmallPrint,
) -> Result<Vec<Booklet>> {
    let (for_screens, for_paper): (Vec<_>, Vec<_>) =
        pieces.into_iter().partition(|piece| matches!(piece.placing, Placing::Screen));
    let mut booklets = to_print(edition, cards, for_paper, small_print)?;
    booklets.retain(|booklet| booklet.sheets() > 0);
    for piece in for_screens {
        let size = piece.size;
        let sheets = page_pieces::place(piece, edition.print, 1, small_print)?;
        booklets.push(Booklet { is_for_a_screen: true, ..Booklet::without_cards(sheets, size) });
    }
    Ok(booklets)
}

/// One booklet; or two, where the cards go one to a page and other parts need paper.
fn to_print(
    edition: Edition,
    cards: Vec<CardPiece>,
    pieces: Vec<PagePiece>,
    small_print: SmallPrint,
) -> Result<Vec<Booklet>> {
    let print = edition.print;
    let mut on_paper = Booklet::without_cards(Vec::new(), print.paper);
    for piece in pieces {
        on_paper.piece_sheets.extend(page_pieces::place(
            piece,
            print,
            edition.copies,
            small_print,
        )?);
    }
    if cards.is_empty() {
        return Ok(vec![on_paper]);
    }
    let sheets = CardSheets::new(edition, cards, small_print)?;
    let back_first = print.shop.is_some_and(|shop| shop.back_first);
    let mut main = Booklet {
        cards: Some(sheets),
        piece_sheets: Vec::new(),
        paper: print.paper,
        sides: print.sides,
        back_first,
        is_for_a_screen: false,
    };
    if print.one_to_a_page && !on_paper.piece_sheets.is_empty() {
        return Ok(vec![main, on_paper]);
    }
    main.piece_sheets = on_paper.piece_sheets;
    Ok(vec![main])
}

impl Booklet {
    fn without_cards(piece_sheets: Vec<PieceSheet>, paper: Size) -> Self {
        Self {
            cards: None,
            piece_sheets,
            paper,
            sides: Sides::Single,
            back_first: false,
            is_for_a_screen: false,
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
            ..Self::without_cards(vec![PieceSheet { art, back: Some(back), cuts: None }], paper)
        }
    }

    /// How the cards fit, where they share sheets.
    pub fn sheet_use(&self) -> Option<SheetUse> {
        let cards = self.cards.as_ref().filter(|cards| !cards.print.one_to_a_page)?;
        Some(SheetUse {
            spares: cards.spares.len(),
            ..SheetUse::of(&cards.print, cards.demand, cards.slots)
        })
    }

    /// One copy's.
    pub fn card_pieces(&self) -> &[CardPiece] {
        self.cards.as_ref().map_or(&[], |sheets| &sheets.cards)
    }

    pub fn card_sheets(&self) -> usize {
        self.cards.as_ref().map_or(0, CardSheets::count)
    }

    pub fn sheets(&self) -> usize {
        self.card_sheets() + self.piece_sheets.len()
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

    fn piece_sheet(&self, sheet: usize) -> Option<&PieceSheet> {
        self.piece_sheets.get(sheet.checked_sub(self.card_sheets())?)
    }

    pub fn page_size(&self) -> Size {
        self.cards.as_ref().map_or(self.paper, |cards| cards.slots.page)
    }

    pub fn page(&self, page: usize) -> Page {
        let (sheet, side) = self.position(page);
        if let Some(cards) = self.cards_on(sheet) {
            return cards.page(sheet, side);
        }
        let art = self.piece_sheet(sheet).and_then(|piece| {
            if side == Side::Front { Some(&piece.art) } else { piece.back.as_ref() }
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
        self.cards_on(sheet).is_some()
            || self.piece_sheet(sheet).is_some_and(|piece| piece.cuts.is_some())
    }

    pub fn cuts(&self, sheet: usize) -> Cuts {
        let of_piece = || self.piece_sheet(sheet)?.cuts.as_deref().cloned();
        self.cards_on(sheet).map(|cards| cards.cuts(sheet)).or_else(of_piece).unwrap_or_default()
    }
}

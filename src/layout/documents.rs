//! Hands each document to the design for its kind.

use super::backs::add_backs;
use super::cards::canvas::CardCanvas;
use super::cards::{crib, grid_cards, instructions, playing, windows};
use super::designer::Designer;
use super::packaging::package::Packager;
use super::pages::{handout, mat, phone};
use super::pieces::{CardPiece, Pieces};
use super::props::Props;
use super::stock::Stock;
use crate::config::Theme;
use crate::document::{Body, Captions, Content, Document, GridCards, Handout, Part};
use crate::draw::{Color, Typesetter};
use crate::error::Result;
use std::collections::HashMap;

pub fn lay_out(
    documents: &[Document],
    stock: &Stock,
    captions: &dyn Captions,
    typesetter: &Typesetter,
) -> Result<Pieces> {
    let pale = stock.look.card_theme.pale();
    let on_white = Theme { paper: Color::WHITE, ..stock.look.sheet_theme.clone() };
    let designer = |theme| Designer { theme, typesetter };
    let canvas = CardCanvas::new(designer(&stock.look.card_theme), stock.card, stock.bleed);
    let drawer = Drawer {
        stock,
        canvas,
        pale_canvas: CardCanvas { designer: designer(&pale), ..canvas },
        page_designer: designer(&on_white),
    };
    let mut pieces = Pieces { cards: Vec::new(), pages: Vec::new(), warnings: Vec::new() };
    // Pages picture the cards, and a box must hold them, so the cards come first.
    let drawn = drawer
        .add_cards(documents, &mut pieces)
        .and_then(|()| drawer.add_pages(documents, &mut pieces))
        .and_then(|()| drawer.add_packages(documents, captions, &mut pieces));
    // Text that cannot be set is the deeper fault, where it also failed to fit.
    typesetter.verdict().and(drawn)?;
    pieces.warnings.extend(typesetter.warning());
    Ok(pieces)
}

struct Drawer<'a> {
    stock: &'a Stock<'a>,
    canvas: CardCanvas<'a>,
    /// For what stays pale in a dark deck.
    pale_canvas: CardCanvas<'a>,
    page_designer: Designer<'a>,
}

impl Drawer<'_> {
    fn add_cards(&self, documents: &[Document], pieces: &mut Pieces) -> Result<()> {
        let Self { stock, canvas, pale_canvas, .. } = *self;
        let mut back_keys = HashMap::new();
        for Document { content, .. } in documents {
            let mut cards = match content {
                Content::Grids(grids) => {
                    let keys = grids.cards.iter().zip(pieces.cards.len()..);
                    back_keys.extend(keys.filter_map(|(card, at)| Some((at, card.back_ornament?))));
                    self.grid_cards(grids, &mut pieces.warnings)?
                }
                Content::Faces(faces) => playing::lay_out(pale_canvas, faces)?,
                Content::Instructions(panel) => instructions::lay_out(canvas, panel)?,
                Content::Cribs(panels) => crib::lay_out(pale_canvas, !stock.card.oriented, panels)?,
                Content::PhoneCrib(_)
                | Content::Handouts(_)
                | Content::Mat(_)
                | Content::Package(_) => continue,
            };
            cards.iter_mut().zip(1..).for_each(|(card, index)| card.index = index);
            pieces.cards.extend(cards);
        }
        if stock.has_backs && !pieces.cards.is_empty() {
            pieces.warnings.extend(add_backs(canvas, stock, &mut pieces.cards, &back_keys)?);
        }
        Ok(())
    }

    fn grid_cards(&self, grids: &GridCards, warnings: &mut Vec<String>) -> Result<Vec<CardPiece>> {
        match &grids.windows {
            Some(field) => windows::lay_out(self.canvas, self.stock, grids, field),
            None => grid_cards::lay_out(self.canvas, self.stock, grids, warnings),
        }
    }

    fn add_pages(&self, documents: &[Document], pieces: &mut Pieces) -> Result<()> {
        let Self { stock, page_designer: designer, .. } = *self;
        for Document { part, content } in documents {
            match content {
                Content::Handouts(handouts) => {
                    let props = self.props(handouts, &pieces.cards);
                    pieces.pages.extend(handout::lay_out(
                        designer,
                        stock,
                        *part,
                        handouts,
                        props.as_ref(),
                    )?);
                }
                Content::PhoneCrib(panels) => pieces.pages.push(phone::lay_out(designer, panels)?),
                Content::Mat(count) => {
                    pieces.pages.push(mat::lay_out(designer.theme, stock.card, *count))
                }
                Content::Grids(_)
                | Content::Faces(_)
                | Content::Instructions(_)
                | Content::Cribs(_)
                | Content::Package(_) => {}
            }
        }
        Ok(())
    }

    /// A sheet pictures the cards even where they are not printed with it.
    fn props(&self, handouts: &[Handout], printed: &[CardPiece]) -> Option<Props> {
        let sheet = handouts.iter().find_map(|handout| match &handout.body {
            Body::Trick(sheet) => Some(sheet),
            Body::Blocks(_) => None,
        })?;
        let with = |cards: &[CardPiece]| {
            Some(Props::new(sheet, cards, self.canvas, self.pale_canvas, self.stock))
        };
        let Some(grids) = &sheet.grids else { return with(&[]) };
        match printed.chunk_by(|a, b| a.part == b.part).find(|cards| cards[0].part == Part::Cards) {
            Some(cards) => with(cards),
            None => with(&self.grid_cards(grids, &mut Vec::new()).unwrap_or_default()),
        }
    }

    fn add_packages(
        &self,
        documents: &[Document],
        captions: &dyn Captions,
        pieces: &mut Pieces,
    ) -> Result<()> {
        let Self { stock, page_designer, .. } = *self;
        let has_card_backs = stock.has_backs && !pieces.cards.is_empty();
        for Document { content, .. } in documents {
            let Content::Package(package) = content else { continue };
            let layers =
                pieces.cards.len() * if stock.is_folded { 2 } else { 1 } + package.other_cards;
            let packager =
                Packager { card_designer: self.canvas.designer, page_designer, stock, captions };
            let (net, warnings) = packager.lay_out(&package.title, layers)?;
            pieces.pages.push(net);
            // Its rear is the cards' back again, so it has nothing new to warn of if they have one.
            pieces.warnings.extend(warnings.into_iter().filter(|_| !has_card_backs));
        }
        Ok(())
    }
}

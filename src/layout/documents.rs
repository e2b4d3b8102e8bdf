//! Hands each document to the design for its kind.

use super::cards::canvas::CardCanvas;
use super::cards::{back, grid_cards, panel, playing, windows};
use super::designer::Designer;
use super::packaging::package::Packager;
use super::pages::{handout, mat};
use super::pieces::{CardPiece, Pieces};
use super::stock::Stock;
use crate::config::Theme;
use crate::core::ornament::Ornament;
use crate::document::{Captions, Content, Document, Part};
use crate::draw::{Color, Frame, Symbol, Typesetter, path};
use crate::error::Result;
use std::{collections::HashMap, sync::Arc};

pub fn lay_out(
    documents: &[Document],
    stock: &Stock,
    captions: &dyn Captions,
    typesetter: &Typesetter,
) -> Result<Pieces> {
    let drawn = draw_all(documents, stock, captions, typesetter);
    // Text that cannot be set is the deeper fault, where it also failed to fit.
    typesetter.verdict().and(drawn)
}

fn draw_all(
    documents: &[Document],
    stock: &Stock,
    captions: &dyn Captions,
    typesetter: &Typesetter,
) -> Result<Pieces> {
    let card_designer = Designer { theme: &stock.look.card_theme, typesetter };
    let canvas = CardCanvas::new(card_designer, stock.card, stock.bleed);
    let pale = stock.look.card_theme.pale();
    let pale_canvas = CardCanvas { designer: Designer { theme: &pale, typesetter }, ..canvas };
    let on_white = Theme { paper: Color::WHITE, ..stock.look.sheet_theme.clone() };
    let page_designer = Designer { theme: &on_white, typesetter };
    let mut pieces = Pieces { cards: Vec::new(), pages: Vec::new(), warnings: Vec::new() };
    let mut packages = Vec::new();
    let mut back_keys = HashMap::new();
    for Document { part, content } in documents {
        let first = pieces.cards.len();
        match content {
            Content::Grids(grids) => pieces.cards.extend(match &grids.windows {
                Some(field) => windows::lay_out(canvas, stock, grids, field)?,
                None => grid_cards::lay_out(canvas, stock, grids, &mut pieces.warnings)?,
            }),
            Content::Faces(faces) => pieces.cards.extend(playing::lay_out(pale_canvas, faces)?),
            Content::Panels(panels) => {
                let canvas = if *part == Part::CheatCard { pale_canvas } else { canvas };
                for panel in panels {
                    pieces.cards.extend(panel::lay_out(canvas, *part, panel)?);
                }
            }
            Content::Handouts(handouts) => {
                for handout in handouts {
                    pieces.pages.extend(handout::lay_out(page_designer, stock, *part, handout)?);
                }
            }
            Content::Mat(count) => pieces.pages.push(mat::lay_out(&on_white, stock.card, *count)),
            // Its size depends on how many cards there turn out to be.
            Content::Package(package) => packages.push(package),
        }
        if let Content::Grids(grids) = content {
            let keys = grids.cards.iter().zip(first..);
            back_keys.extend(keys.filter_map(|(card, place)| Some((place, card.back_ornament?))));
        }
        pieces.cards[first..].iter_mut().zip(1..).for_each(|(card, index)| card.index = index);
    }
    let has_card_backs = stock.has_backs && !pieces.cards.is_empty();
    if has_card_backs {
        pieces.warnings.extend(add_backs(canvas, stock, &mut pieces.cards, &back_keys)?);
    }
    for package in packages {
        let layers = pieces.cards.len() * if stock.is_folded { 2 } else { 1 } + package.other_cards;
        let packager = Packager { card_designer, page_designer, stock, captions };
        let (net, warnings) = packager.lay_out(&package.title, layers)?;
        pieces.pages.push(net);
        // Its rear is the cards' back again, so it has nothing new to warn of if they have one.
        pieces.warnings.extend(warnings.into_iter().filter(|_| !has_card_backs));
    }
    pieces.warnings.extend(typesetter.warning());
    Ok(pieces)
}

/// Every card gets the one back, so that a cheat card can hide among the others. Only `keys`, by the card's
/// place, tell them apart. Returns any warnings.
fn add_backs(
    canvas: CardCanvas,
    stock: &Stock,
    cards: &mut [CardPiece],
    keys: &HashMap<usize, Ornament>,
) -> Result<Vec<String>> {
    let size = cards[0].size;
    let bounds = size.to_rect().inset(canvas.bleed);
    let mut warnings = Vec::new();
    let back =
        back::lay_out(CardCanvas { size, ..canvas }, stock, &mut warnings)?.into_symbol(bounds);
    if stock.look.back.as_ref().is_some_and(|back| back.picture.is_one_way()) {
        warnings.push(
            "the back picture is not the same upside down, so a card that is turned round marks a face-down deck".into(),
        );
    }
    let with_key = |key| {
        let mut frame = Frame::from(&back);
        frame.place((0.0, 0.0), back::key_plaques(CardCanvas { size, ..canvas }, key));
        frame.into_symbol(bounds)
    };
    let usual = if keys.is_empty() { back.clone() } else { with_key(None) };
    let turn = path::quarter_turn(size.height, 0.0);
    let turned = |back: &Arc<Symbol>| {
        let mut frame = Frame::default();
        frame.transformed(turn, Frame::from(back));
        frame.into_symbol(turn.transform_rect_bbox(bounds))
    };
    let usual_turned = turned(&usual);
    for (place, card) in cards.iter_mut().enumerate() {
        let is_turned = card.size != size;
        card.back = Some(match keys.get(&place) {
            Some(&key) if is_turned => turned(&with_key(Some(key))),
            Some(&key) => with_key(Some(key)),
            None if is_turned => usual_turned.clone(),
            None => usual.clone(),
        });
    }
    Ok(warnings)
}

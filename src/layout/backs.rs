//! Gives each card its back.

use super::cards::back;
use super::cards::canvas::CardCanvas;
use super::pieces::CardPiece;
use super::stock::Stock;
use crate::core::ornament::Ornament;
use crate::draw::{Frame, Symbol, path};
use crate::error::Result;
use std::{collections::HashMap, sync::Arc};

/// Every card that has none gets the one back, so that a cheat card can hide among the others. Only `keys`, by the card's
/// place, tell them apart. Returns any warnings.
pub fn add_backs(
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
    for (place, card) in cards.iter_mut().enumerate().filter(|(_, card)| card.back.is_none()) {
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

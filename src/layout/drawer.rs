//! What one act is drawn with, and the cards that it draws.

use super::backs::add_backs;
use super::cards::canvas::CardCanvas;
use super::cards::{contact, crib, flashcards, grid_cards, instructions, playing, windows};
use super::designer::Designer;
use super::guests::Guests;
use super::pieces::{CardPiece, Owner};
use super::props::Props;
use super::stock::Stock;
use crate::config::Theme;
use crate::document::{Content, Document, GridCards, Handout, Part};
use crate::draw::{Color, Typesetter};
use crate::error::Result;
use itertools::Itertools;
use std::collections::HashMap;

/// An act's stock, with the themes that follow from its own.
pub struct Palette<'a> {
    pub stock: &'a Stock<'a>,
    pale: Theme,
    on_white: Theme,
}

impl<'a> Palette<'a> {
    pub fn new(stock: &'a Stock<'a>) -> Self {
        let on_white = Theme { paper: Color::WHITE, ..stock.look.sheet_theme.clone() };
        Self { stock, pale: stock.look.card_theme.pale(), on_white }
    }

    pub fn drawer(
        &'a self,
        typesetter: &'a Typesetter,
        guests: Option<&'a Guests<'a>>,
    ) -> Drawer<'a> {
        let stock = self.stock;
        let designer = |theme| Designer { theme, typesetter, guests };
        let canvas = CardCanvas::new(designer(&stock.look.card_theme), stock.card, stock.bleed);
        let canvas = CardCanvas { logo: stock.look.logo.as_ref(), ..canvas };
        Drawer {
            stock,
            canvas,
            pale_canvas: CardCanvas { designer: designer(&self.pale), ..canvas },
            page_designer: designer(&self.on_white),
        }
    }
}

pub struct Drawer<'a> {
    pub stock: &'a Stock<'a>,
    pub canvas: CardCanvas<'a>,
    /// For what stays pale in a dark deck.
    pub pale_canvas: CardCanvas<'a>,
    pub page_designer: Designer<'a>,
}

impl Drawer<'_> {
    /// Those of the documents that are cards, with their backs.
    pub fn cards<'d>(
        &self,
        documents: impl Iterator<Item = &'d Document>,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<CardPiece>> {
        let Self { stock, canvas, pale_canvas, .. } = *self;
        let mut all = Vec::new();
        let mut back_keys = HashMap::new();
        for Document { part, act, content } in documents {
            let cards = match content {
                Content::Grids(grids) => {
                    let keys = grids.cards.iter().zip(all.len()..);
                    back_keys.extend(keys.filter_map(|(card, at)| Some((at, card.back_ornament?))));
                    self.grid_cards(grids, warnings)?
                }
                Content::Faces(faces) => playing::lay_out(pale_canvas, faces)?,
                Content::Flashcards(own) => flashcards::lay_out(pale_canvas, own)?,
                Content::Instructions(panel) => instructions::lay_out(canvas, panel)?,
                Content::Cribs(panels) => crib::lay_out(pale_canvas, !stock.card.oriented, panels)?,
                Content::Contact(own) => vec![contact::lay_out(canvas, own)?],
                _ => continue,
            };
            let act = Some(*act).filter(|_| *part != Part::Contact);
            all.extend(cards.into_iter().zip(1..).map(|(card, index)| CardPiece {
                act,
                index,
                ..card
            }));
        }
        if stock.has_backs && !all.is_empty() {
            warnings.extend(add_backs(canvas, stock, &mut all, &back_keys)?);
        }
        Ok(all)
    }

    fn grid_cards(&self, grids: &GridCards, warnings: &mut Vec<String>) -> Result<Vec<CardPiece>> {
        match &grids.windows {
            Some(field) => windows::lay_out(self.canvas, self.stock, grids, field),
            None => grid_cards::lay_out(self.canvas, self.stock, grids, warnings),
        }
    }

    /// `printed` are the trick's own cards. A sheet pictures them even where there are none.
    pub fn props(
        &self,
        handouts: &[Handout],
        printed: Vec<&CardPiece>,
        owner: Owner,
    ) -> Option<Props> {
        let sheet = handouts.iter().find_map(Handout::trick_sheet)?;
        let with = |cards: &[&CardPiece]| {
            Some(Props::new(sheet, (cards, owner), self.canvas, self.pale_canvas, self.stock))
        };
        match &sheet.grids {
            None => with(&[]),
            Some(_) if !printed.is_empty() => with(&printed),
            Some(grids) => with(
                &self.grid_cards(grids, &mut Vec::new()).unwrap_or_default().iter().collect_vec(),
            ),
        }
    }
}

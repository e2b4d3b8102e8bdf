//! Playing cards with their positions on their backs.

use super::canvas::{CardCanvas, CardHeadings};
use super::playing;
use crate::document::{Flashcards, Part};
use crate::draw::Frame;
use crate::error::Result;
use crate::layout::designer::Style;
use crate::layout::pieces::CardPiece;
use crate::words::Rich;
use itertools::Itertools;

/// The size of a position's digits, as a share of the room across the card.
const DIGITS: f64 = 0.6;

pub fn lay_out(canvas: CardCanvas, flashcards: &Flashcards) -> Result<Vec<CardPiece>> {
    let canvas = canvas.portrait();
    let theme = canvas.designer.theme;
    let headings = CardHeadings {
        title: &flashcards.caption,
        footer: &Rich::default(),
        beside_title: 0.0,
        beside_footer: 0.0,
        has_sparkles: true,
    };
    let blank = canvas.framed(theme.accent(0), &headings)?;
    let (room, bounds) = (blank.body, canvas.size.to_rect().inset(canvas.bleed));
    let blank = blank.frame.into_symbol(bounds);
    let style = Style::new(&theme.fonts.index, DIGITS * room.width(), theme.ink);
    let with_back = |(card, position): (CardPiece, &Rich)| {
        let digits = canvas.shrink_to_fit(position, style, room.width())?;
        let mut back = Frame::from(&blank);
        back.place((room.x0, room.center().y - digits.height / 2.0), digits.frame);
        Ok(CardPiece { part: Part::Flashcards, back: Some(back.into_symbol(bounds)), ..card })
    };
    let faces = flashcards.cards.iter().map(|(face, _)| face.clone()).collect_vec();
    let positions = flashcards.cards.iter().map(|(_, position)| position);
    playing::lay_out(canvas, &faces)?.into_iter().zip(positions).map(with_back).collect()
}

//! Puts the labels into a card's cells: once and for all, or anew for each shuffled copy.

use super::canvas::CardCanvas;
use crate::document::{GridCards, Order, Part};
use crate::draw::{Align, Frame, Grid, Item, Point, Text};
use crate::layout::designer::Style;
use crate::layout::pieces::{CardPiece, Variation};
use crate::layout::scale::card;
use crate::prose::letters;
use crate::words::Rich;
use std::sync::Arc;

pub fn key_style<'a>(canvas: CardCanvas<'a>) -> Style<'a> {
    let theme = canvas.designer.theme;
    Style::new(&theme.fonts.bold, card::KEY * canvas.unit(), theme.ink)
}

/// The room that the widest key mark, or a copy's letters, needs at each end of the footer.
pub fn corner_room(canvas: CardCanvas, grids: &GridCards) -> f64 {
    let widest_letters =
        grids.lettered_copies.map(|copies| Rich::plain("W".repeat(letters(copies - 1).len())));
    let marks = grids.cards.iter().filter_map(|card| card.key_mark.as_ref()).chain(&widest_letters);
    let room = |mark| {
        canvas.designer.set(mark, key_style(canvas)).width() + card::BESIDE_TEXT * canvas.unit()
    };
    marks.map(room).fold(0.0, f64::max)
}

#[derive(Clone)]
pub struct TileDealer {
    order: Order,
    tiles: Arc<[Frame]>,
    cells: Arc<[Point]>,
    /// The letters that the copies' names are spelt from; empty if they have none.
    alphabet: Arc<[Text]>,
}

impl TileDealer {
    pub fn new(
        canvas: CardCanvas,
        grids: &GridCards,
        tiles: Arc<[Frame]>,
        cells: Arc<[Point]>,
    ) -> Self {
        let theme = canvas.designer.theme;
        let style = Style::new(&theme.fonts.text, card::COPY_LETTERS * canvas.unit(), theme.muted);
        let used = ('A'..='Z').take(grids.lettered_copies.unwrap_or(0));
        let alphabet =
            used.map(|letter| canvas.designer.set(&Rich::plain(letter), style)).collect();
        Self { order: grids.order.clone(), tiles, cells, alphabet }
    }

    /// The same tiles, for a card with cells of its own.
    pub fn with_cells(&self, cells: Arc<[Point]>) -> Self {
        Self { cells, ..self.clone() }
    }

    /// `corner` is where a copy's letters end.
    pub fn finish(
        &self,
        canvas: CardCanvas,
        card: usize,
        name: &str,
        mut frame: Frame,
        corner: Point,
    ) -> CardPiece {
        if self.alphabet.is_empty() {
            self.deal(0, card, &mut frame, corner);
            return canvas.finish(Part::Cards, name, frame);
        }
        let dealer = self.clone();
        let variation: Variation =
            Arc::new(move |copy, frame| dealer.deal(copy, card, frame, corner));
        CardPiece { variation: Some(variation), ..canvas.finish(Part::Cards, name, frame) }
    }

    fn deal(&self, copy: usize, card: usize, frame: &mut Frame, corner: Point) {
        let order = (self.order)(copy, card);
        frame.push(Item::Grid(Grid {
            tiles: self.tiles.clone(),
            cells: self.cells.clone(),
            order,
        }));
        let name = letters(copy);
        let spelt = name.bytes().filter_map(|letter| self.alphabet.get(usize::from(letter - b'A')));
        let mut x = corner.x - spelt.clone().map(Text::advance).sum::<f64>();
        for letter in spelt {
            frame.label((x, corner.y), Align::Left, letter.clone());
            x += letter.advance();
        }
    }
}

//! The faces of a deck of grids.

use super::card::{Blank, Framed, Trimmings};
use super::grid::{self, Cells};
use super::kit::Style;
use super::pieces::{Card, Variation};
use super::tile::Tiles;
use crate::config::Job;
use crate::core::Part;
use crate::core::content::{GridCard, GridDeck};
use crate::draw::{Align, Color, Frame, Grid, Item, MIN_TEXT, Point, Rect, Text};
use crate::error::Result;
use crate::prose::letters;
use kurbo::Circle;
use std::sync::Arc;

pub fn lay_out(
    blank: Blank,
    job: &Job,
    deck: &Arc<GridDeck>,
    warnings: &mut Vec<String>,
) -> Result<Vec<Card>> {
    let is_tall = deck.grid.is_some_and(|(rows, columns)| rows > columns);
    let blank = if is_tall && !job.card.oriented { blank.portrait() } else { blank };
    let theme = blank.kit.theme;
    let tiles = Tiles::new(blank.kit, &deck.labels);
    let framed = |blank: Blank, accent| blank.framed(accent, &trimmings(blank, job, deck));
    let area = framed(blank, theme.ink)?.body;
    let cells = Cells::fit(&tiles, grid::fullest(deck), deck.grid, area)
        .ok_or_else(|| grid::too_small(blank, deck, &tiles))?;
    warnings.extend(tiles.warnings(cells.fit, &job.look.pictures));
    let dealer = Dealer::new(
        blank,
        job,
        deck,
        tiles.draw(cells.fit, &job.look.pictures),
        cells.centers(grid::fullest(deck)),
    );
    let card = |(index, face): (usize, &GridCard)| {
        let accent = theme.accent(index);
        let mut framed = framed(blank, accent)?;
        if let Some(band) = blank.kit.band(accent).filter(|_| tiles.want_bands()) {
            cells.draw_bands(&mut framed.frame, band, blank.unit());
        }
        add_marks(blank, &mut framed, face, accent);
        let corner = Point::new(framed.foot.x1 - 1.6 * blank.unit(), framed.foot.center().y);
        Ok(dealer.finish(blank, index, framed.frame, corner))
    };
    deck.cards.iter().enumerate().map(card).collect()
}

fn has_deck_letters(job: &Job, deck: &GridDeck) -> bool {
    deck.shuffle.is_some() && job.copies > 1
}

fn discreet<'a>(blank: Blank<'a>) -> Style<'a> {
    Style::new(&blank.kit.theme.fonts.text, 2.4 * blank.unit(), blank.kit.theme.muted)
}

/// Small enough to overlook, but the performer must read it across a table.
fn key_style<'a>(blank: Blank<'a>) -> Style<'a> {
    Style::new(&blank.kit.theme.fonts.bold, 2.9 * blank.unit(), blank.kit.theme.ink)
}

fn badge_style<'a>(blank: Blank<'a>, accent: Color) -> Style<'a> {
    Style::new(&blank.kit.theme.fonts.text, 4.4 * blank.unit(), accent)
}

/// The room that the widest deck letter or key mark needs, at each end of the footer.
pub fn corner_room(blank: Blank, job: &Job, deck: &GridDeck) -> f64 {
    let deck_letter =
        has_deck_letters(job, deck).then(|| "W".repeat(letters(job.copies - 1).len()));
    let marks = deck.cards.iter().filter_map(|card| card.key_mark.clone()).chain(deck_letter);
    marks
        .map(|mark| blank.kit.set(&mark, key_style(blank)).width() + 2.6 * blank.unit())
        .fold(0.0, f64::max)
}

fn trimmings<'a>(blank: Blank, job: &'a Job, deck: &'a GridDeck) -> Trimmings<'a> {
    let badges =
        |card: &GridCard| blank.kit.set(&card.badges, badge_style(blank, Color::BLACK)).width();
    let lettered = deck.cards.iter().filter(|card| card.letter.is_some());
    Trimmings {
        title: if blank.kit.theme.large_print { "" } else { &job.title },
        footer: &deck.question,
        beside_title: lettered
            .map(|card| badges(card).max(9.0) + 2.8 * blank.unit())
            .fold(0.0, f64::max),
        beside_footer: corner_room(blank, job, deck),
    }
}

fn add_marks(blank: Blank, framed: &mut Framed, face: &GridCard, accent: Color) {
    let (kit, unit) = (blank.kit, blank.unit());
    if let Some(key) = &face.key_mark {
        framed.frame.label(
            (framed.foot.x0 + 1.6 * unit, framed.foot.center().y),
            Align::Left,
            kit.set(key, key_style(blank)),
        );
    }
    if let Some(letter) = &face.letter {
        let Rect { x0, x1, .. } = framed.head;
        let (y, radius) = (framed.head.center().y, (2.45 * unit).max(MIN_TEXT * 0.7));
        let center = (x0 + 1.4 * unit + radius, y);
        framed.frame.fill(Circle::new(center, radius), accent);
        framed.frame.label(
            center,
            Align::Center,
            kit.set(letter, Style::new(&kit.theme.fonts.bold, radius * 1.5, Color::WHITE)),
        );
        framed.frame.label(
            (x1 - 1.6 * unit, y),
            Align::Right,
            kit.set(&face.badges, badge_style(blank, accent)),
        );
    }
}

/// Puts the labels into a card's cells: once and for all, or anew for each shuffled copy.
#[derive(Clone)]
pub struct Dealer {
    deck: Arc<GridDeck>,
    tiles: Arc<[Frame]>,
    cells: Arc<[Point]>,
    /// The letters that deck letters are spelt from; empty if the copies have none.
    alphabet: Arc<[Text]>,
}

impl Dealer {
    pub fn new(
        blank: Blank,
        job: &Job,
        deck: &Arc<GridDeck>,
        tiles: Arc<[Frame]>,
        cells: Arc<[Point]>,
    ) -> Self {
        let count = if has_deck_letters(job, deck) { job.copies.min(26) } else { 0 };
        let alphabet =
            (0..count).map(|index| blank.kit.set(&letters(index), discreet(blank))).collect();
        Self { deck: deck.clone(), tiles, cells, alphabet }
    }

    /// `corner` is where the deck letter ends.
    pub fn finish(&self, blank: Blank, card: usize, mut frame: Frame, corner: Point) -> Card {
        let dealer = self.clone();
        let deal: Variation = Box::new(move |copy, frame| dealer.deal(copy, card, frame, corner));
        let variation = if self.alphabet.is_empty() {
            deal(0, &mut frame);
            None
        } else {
            Some(deal)
        };
        Card { variation, ..blank.finish(Part::Cards, &self.deck.cards[card].name, frame) }
    }

    fn deal(&self, copy: usize, card: usize, frame: &mut Frame, corner: Point) {
        let order = self.deck.printed(copy, card);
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

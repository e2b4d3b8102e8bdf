//! Cards with holes, and the base card whose numbers show through them.

use super::card::{Blank, Framed, Trimmings};
use super::grid::{self, Cells};
use super::grid_cards::{Dealer, corner_room};
use super::kit::Style;
use super::ornament::{hatch, sparkle};
use super::pieces::Card;
use super::rosette;
use super::tile::Tiles;
use crate::config::Job;
use crate::core::Part;
use crate::core::content::{GridDeck, Windows};
use crate::draw::{Color, Cuts, Frame, MM, Point, Rect, Size, describe_size, path};
use crate::error::{Error, Lack, Result};
use std::sync::Arc;

/// Neighbouring holes are cut as one, so the card between two windows is never less than a cell.
const SMALLEST_CELL: f64 = 4.5 * MM;
/// A window is this much smaller than its cells all round, which hides the next numbers.
const WINDOW_INSET: f64 = 0.4 * MM;
/// A number keeps this far inside its cell, for a stack that is not quite square.
const PLAY: f64 = 0.9 * MM;

/// Where things lie on every card of the deck.
struct Plan {
    /// Centred on the card, so that it is in the same place when the card is turned round.
    field: Cells,
    panel: Cells,
}

fn framed(blank: Blank, job: &Job, deck: &GridDeck, title: &str, accent: Color) -> Result<Framed> {
    blank.framed(
        accent,
        &Trimmings {
            title,
            footer: "",
            beside_title: 0.0,
            beside_footer: corner_room(blank, job, deck),
        },
    )
}

fn plan(
    blank: Blank,
    job: &Job,
    deck: &GridDeck,
    windows: &Windows,
    tiles: &Tiles,
) -> Result<Option<Plan>> {
    let body_under =
        |title| framed(blank, job, deck, title, Color::BLACK).map(|framed| framed.body);
    let (body, center, unit) =
        (body_under(&windows.yes)?, blank.size.to_rect().center(), blank.unit());
    let width = body.width().min(blank.size.width - 14.0 * MM) - 2.0 * unit;
    let cell = Size::new(
        width / windows.columns as f64,
        (blank.size.height * 0.41 / windows.rows as f64).min(width / windows.columns as f64),
    );
    let area = Rect::from_center_size(center, (width, cell.height * windows.rows as f64));
    if cell.min_side() < SMALLEST_CELL || area.y0 - unit <= body.y0.max(body_under(&job.title)?.y0)
    {
        return Ok(None);
    }
    let within = cell - Size::new(0.0, PLAY);
    let field = tiles.fit(within, within.height * 0.8).map(|fit| Cells {
        rows: windows.rows,
        columns: windows.columns,
        area,
        fit: fit.in_cells(cell),
    });
    let panel =
        Cells::fit(tiles, grid::fullest(deck), deck.grid, Rect { y1: area.y0 - unit, ..body });
    Ok(field.zip(panel).map(|(field, panel)| Plan { field, panel }))
}

pub fn lay_out(
    blank: Blank,
    job: &Job,
    deck: &Arc<GridDeck>,
    windows: &Windows,
) -> Result<Vec<Card>> {
    let (blank, theme) = (blank.portrait(), blank.kit.theme);
    let tiles = Tiles::new(blank.kit, &deck.labels);
    let Some(Plan { field, panel }) = plan(blank, job, deck, windows, &tiles)? else {
        let message = format!(
            "a card of {} is too small for {} windows and their numbers",
            describe_size(blank.size),
            windows.base.len()
        );
        return Err(Error::new(message)
            .with_hint("use a shorter range")
            .lacking(Lack::RoomOnCard)
            .at("card.size"));
    };
    let dealer = Dealer::new(
        blank,
        job,
        deck,
        tiles.draw(panel.fit, &job.look.pictures),
        panel.centers(grid::fullest(deck)),
    );
    let mut cards = Vec::new();
    for (index, face) in deck.cards.iter().enumerate() {
        let accent = theme.accent(index);
        let Framed { mut frame, head, body, .. } = framed(blank, job, deck, &windows.yes, accent)?;
        blank
            .kit
            .band(accent)
            .into_iter()
            .for_each(|band| panel.draw_bands(&mut frame, band, blank.unit()));
        let holes: Vec<Rect> =
            merged(&face.holes, &field).into_iter().map(|hole| hole.inset(-WINDOW_INSET)).collect();
        for &hole in holes.iter().filter(|_| !job.print.is_cut_unmarked()) {
            frame.stroke(hatch(hole, 1.6 * MM), Color::grey(200), 0.3);
            frame.stroke(hole, Color::grey(70), 0.4);
        }
        let turned_head = path::half_turn(field.area.center()).transform_rect_bbox(head);
        let below = Rect::new(body.x0, field.area.y1, body.x1, turned_head.y0);
        add_lower_words(
            blank,
            &mut frame,
            [&job.title, &deck.question, &windows.no],
            below,
            head,
            accent,
        )?;
        let corner = Point::new(turned_head.x1 - 1.6 * blank.unit(), turned_head.center().y);
        let holes = Cuts { outlines: holes.into_iter().map(path::of).collect(), folds: Vec::new() };
        cards.push(Card { holes, ..dealer.finish(blank, index, frame, corner) });
    }
    let Framed { mut frame, body, .. } = framed(blank, job, deck, &job.title, theme.accent(0))?;
    blank
        .kit
        .band(theme.accent(0))
        .into_iter()
        .for_each(|band| field.draw_bands(&mut frame, band, blank.unit()));
    let numbers = tiles.draw(field.fit, &job.look.pictures);
    for (label, center) in windows.base.iter().zip(field.centers(windows.base.len()).iter()) {
        label
            .iter()
            .for_each(|&label| frame.place(center.to_vec2(), numbers[label as usize].clone()));
    }
    let room = field.area.y0 - body.y0;
    for y in [field.area.y0 - room / 2.0, field.area.y1 + room / 2.0] {
        let (center, radius) =
            (Point::new(body.center().x, y), (room * 0.4).min(body.width() * 0.3));
        frame.stroke(
            rosette::band(center, 0.55 * radius, radius, 36),
            theme.ornament,
            0.09 * blank.unit(),
        );
        frame.fill(sparkle(center, 0.45 * radius), theme.accent(0));
    }
    cards.push(blank.finish(Part::Cards, "base", frame));
    Ok(cards)
}

/// The title and the question in `below`, and the word for no where it will be the head when the card is turned.
fn add_lower_words(
    blank: Blank,
    frame: &mut Frame,
    [title, question, no]: [&str; 3],
    below: Rect,
    head: Rect,
    accent: Color,
) -> Result<()> {
    let (kit, unit, fonts) = (blank.kit, blank.unit(), &blank.kit.theme.fonts);
    let width = below.width() - 5.2 * unit;
    let mut words =
        blank.shrink_to_fit(title, kit.titling(&fonts.title, 3.75 * unit, accent), width)?;
    words.append(
        0.0,
        0.6 * unit,
        blank.shrink_to_fit(question, Style::new(&fonts.caption, 2.9 * unit, accent), width)?,
    );
    if words.height > below.height() {
        return Err(blank.overflow(if title.len() > question.len() { title } else { question }));
    }
    frame.place(
        (below.center().x - width / 2.0, below.center().y - words.height / 2.0),
        words.frame,
    );
    let word = blank.shrink_to_fit(
        no,
        kit.titling(&fonts.title, 3.75 * unit, accent),
        head.width() * 0.6,
    )?;
    if word.height > head.height() + unit {
        return Err(blank.overflow(no));
    }
    let mut turned = Frame::default();
    turned.place(
        head.center().to_vec2() - kurbo::Vec2::new(head.width() * 0.3, word.height / 2.0),
        word.frame,
    );
    frame.transformed(path::half_turn(blank.size.to_rect().center()), turned);
    Ok(())
}

/// The cells, which are in ascending order, as few rectangles: along the rows, and then down.
fn merged(holes: &[usize], field: &Cells) -> Vec<Rect> {
    let mut blocks: Vec<Rect> = Vec::new();
    for run in holes.chunk_by(|&a, &b| a + 1 == b && !b.is_multiple_of(field.columns)) {
        let (column, row) = ((run[0] % field.columns) as f64, (run[0] / field.columns) as f64);
        let strip = Rect::new(column, row, column + run.len() as f64, row + 1.0);
        match blocks
            .iter_mut()
            .find(|block| (block.x0, block.x1, block.y1) == (strip.x0, strip.x1, strip.y0))
        {
            Some(block) => block.y1 = strip.y1,
            None => blocks.push(strip),
        }
    }
    let to_card = kurbo::Affine::scale_non_uniform(field.fit.cell.width, field.fit.cell.height)
        .then_translate(field.area.origin().to_vec2());
    blocks.into_iter().map(|block| to_card.transform_rect_bbox(block)).collect()
}

//! Cards with holes, and the base card whose numbers show through them.

use super::canvas::{CardCanvas, CardHeadings, Framed};
use super::dealer::{TileDealer, corner_room};
use super::grid::Cells;
use super::tile::Tiles;
use crate::document::{GridCards, Part, Windows};
use crate::draw::{Color, Cuts, Frame, MM, Point, Rect, Size, Vec2, describe_size, path};
use crate::error::{Cramped, Error, Result};
use crate::layout::art::ornament::{hatch, sparkle};
use crate::layout::art::rosette;
use crate::layout::designer::Style;
use crate::layout::pieces::CardPiece;
use crate::layout::scale::card;
use crate::layout::stock::Stock;
use crate::words::Rich;

/// Neighbouring holes are cut as one, so the card between two windows is never less than a cell.
const SMALLEST_CELL: f64 = 4.5 * MM;
/// A window is this much smaller than its cells all round, which hides the next numbers.
const WINDOW_INSET: f64 = 0.4 * MM;
/// A number keeps this far inside its cell, for a stack that is not quite square.
const PLAY: f64 = 0.9 * MM;

/// Where things lie on every card of the deck.
struct WindowPlan {
    /// Centred on the card, so that it is in the same place when the card is turned round.
    field: Cells,
    panel: Cells,
}

struct WindowCards<'a> {
    canvas: CardCanvas<'a>,
    stock: &'a Stock<'a>,
    grids: &'a GridCards,
    windows: &'a Windows,
    tiles: Tiles<'a>,
}

pub fn lay_out(
    canvas: CardCanvas,
    stock: &Stock,
    grids: &GridCards,
    windows: &Windows,
) -> Result<Vec<CardPiece>> {
    let canvas = canvas.portrait();
    let deck = WindowCards {
        canvas,
        stock,
        grids,
        windows,
        tiles: Tiles::new(canvas.designer, grids, &stock.look.pictures),
    };
    let Some(plan) = deck.plan()? else {
        let size = describe_size(canvas.size);
        let message = format!(
            "a card of {size} is too small for {} windows and their numbers",
            windows.base.len()
        );
        return Err(Error::new(message).with_hint("use a shorter range").cramped(Cramped::OnCard));
    };
    let tiles = deck.tiles.draw(plan.panel.fit);
    let dealer = TileDealer::new(canvas, grids, tiles, plan.panel.centers(grids.fullest));
    let window_cards = (0..grids.cards.len()).map(|index| deck.window_card(index, &plan, &dealer));
    window_cards.chain([deck.base_card(&plan.field)]).collect()
}

impl WindowCards<'_> {
    fn framed(&self, title: &Rich, footer: &Rich, accent: Color) -> Result<Framed> {
        let beside_footer = corner_room(self.canvas, self.grids);
        self.canvas.framed(
            accent,
            &CardHeadings { title, footer, beside_title: 0.0, beside_footer, has_sparkles: true },
        )
    }

    fn plan(&self) -> Result<Option<WindowPlan>> {
        let Windows { rows, columns, .. } = *self.windows;
        let size = self.canvas.size;
        let unit = self.canvas.unit();
        let body = self.framed(&self.windows.yes, &Rich::default(), Color::BLACK)?.body;
        let base_body =
            self.framed(&self.grids.title, &self.windows.base_label, Color::BLACK)?.body;
        let width = body.width().min(size.width - 14.0 * MM) - 2.0 * unit;
        let cell_width = width / columns as f64;
        let cell = Size::new(cell_width, (size.height * 0.41 / rows as f64).min(cell_width));
        let area =
            Rect::from_center_size(size.to_rect().center(), (width, cell.height * rows as f64));
        if cell.min_side() < SMALLEST_CELL || area.y0 - unit <= body.y0.max(base_body.y0) {
            return Ok(None);
        }
        let within = cell - Size::new(0.0, PLAY);
        let field = self.tiles.fit(within, within.height * 0.8);
        let field = field.map(|fit| Cells { rows, columns, area, fit: fit.in_cells(cell) });
        let panel = Cells::fit(
            &self.tiles,
            self.grids.fullest,
            self.stock.grid,
            Rect { y1: area.y0 - unit, ..body },
        );
        Ok(field.zip(panel).map(|(field, panel)| WindowPlan { field, panel }))
    }

    fn draw_bands(&self, frame: &mut Frame, cells: &Cells, accent: Color) {
        if let Some(band) = self.canvas.designer.band(accent) {
            cells.draw_bands(frame, band, self.canvas.unit());
        }
    }

    fn window_card(
        &self,
        index: usize,
        plan: &WindowPlan,
        dealer: &TileDealer,
    ) -> Result<CardPiece> {
        let face = &self.grids.cards[index];
        let accent = self.canvas.designer.theme.accent(index);
        let Framed { mut frame, head, body, .. } =
            self.framed(&self.windows.yes, &Rich::default(), accent)?;
        self.draw_bands(&mut frame, &plan.panel, accent);
        let holes =
            merged(&face.holes, &plan.field).into_iter().map(|hole| hole.inset(-WINDOW_INSET));
        let holes: Vec<Rect> = holes.collect();
        for &hole in holes.iter().filter(|_| !self.stock.are_cards_unmarked) {
            frame.stroke(hatch(hole, 1.6 * MM), Color::grey(200), 0.3);
            frame.stroke(hole, Color::grey(70), 0.4);
        }
        let turned_head = path::half_turn(plan.field.area.center()).transform_rect_bbox(head);
        self.add_question(
            &mut frame,
            Rect::new(body.x0, plan.field.area.y1, body.x1, turned_head.y0),
            accent,
        )?;
        self.add_no(&mut frame, head, accent)?;
        let corner = Point::new(
            turned_head.x1 - card::CORNER_INSET * self.canvas.unit(),
            turned_head.center().y,
        );
        let holes = Cuts { outlines: holes.into_iter().map(path::of).collect(), folds: Vec::new() };
        Ok(CardPiece { holes, ..dealer.finish(self.canvas, index, &face.name, frame, corner) })
    }

    /// The title and the question, centred in `room`.
    fn add_question(&self, frame: &mut Frame, room: Rect, accent: Color) -> Result<()> {
        let GridCards { title, question, .. } = self.grids;
        let canvas = self.canvas;
        let unit = canvas.unit();
        let width = room.width() - 2.0 * card::BESIDE_TEXT * unit;
        let style =
            Style::new(&canvas.designer.theme.fonts.caption, card::WINDOW_QUESTION * unit, accent);
        let mut words = canvas.shrink_to_fit(title, canvas.title_style(accent), width)?;
        words.append(0.0, 0.6 * unit, canvas.shrink_to_fit(question, style, width)?);
        if words.height > room.height() {
            return Err(canvas.overflow(if title.length() > question.length() {
                title
            } else {
                question
            }));
        }
        frame.place(room.center().to_vec2() - Vec2::new(width, words.height) / 2.0, words.frame);
        Ok(())
    }

    /// The word for no, where it will be the head when the card is turned round.
    fn add_no(&self, frame: &mut Frame, head: Rect, accent: Color) -> Result<()> {
        let canvas = self.canvas;
        let width = head.width() * 0.6;
        let word = canvas.shrink_to_fit(&self.windows.no, canvas.title_style(accent), width)?;
        if word.height > head.height() + canvas.unit() {
            return Err(canvas.overflow(&self.windows.no));
        }
        let mut turned = Frame::default();
        turned.place(head.center().to_vec2() - Vec2::new(width, word.height) / 2.0, word.frame);
        frame.transformed(path::half_turn(canvas.size.to_rect().center()), turned);
        Ok(())
    }

    fn base_card(&self, field: &Cells) -> Result<CardPiece> {
        let theme = self.canvas.designer.theme;
        let Framed { mut frame, body, .. } =
            self.framed(&self.grids.title, &self.windows.base_label, theme.accent(0))?;
        self.draw_bands(&mut frame, field, theme.accent(0));
        let numbers = self.tiles.draw(field.fit);
        let cells = self.windows.base.iter().zip(field.centers(self.windows.base.len()).to_vec());
        let (labels, centers): (Vec<u32>, Vec<Point>) =
            cells.filter_map(|(&label, center)| Some((label?, center))).unzip();
        for (&label, center) in labels.iter().zip(&centers) {
            frame.place(center.to_vec2(), numbers[label as usize].clone());
        }
        let room = field.area.y0 - body.y0;
        let radius = (room * 0.4).min(body.width() * 0.3);
        for y in [field.area.y0 - room / 2.0, field.area.y1 + room / 2.0] {
            let center = Point::new(body.center().x, y);
            frame.stroke(
                rosette::band(center, 0.55 * radius, radius, 36),
                theme.ornament,
                0.09 * self.canvas.unit(),
            );
            frame.fill(sparkle(center, 0.45 * radius), theme.accent(0));
        }
        let spots = field.spots(labels, &centers);
        Ok(CardPiece { spots, ..self.canvas.finish(Part::Cards, "base", frame) })
    }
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

//! A whole calculator on one piece of paper, to roll into a cracker or to hand out.

use super::guides::Blank;
use crate::config::{FrameStyle, Theme};
use crate::document::{GridCards, Part, Slip};
use crate::draw::{Align, Cuts, Frame, MM, Size, Vec2, path};
use crate::error::{Error, Result};
use crate::layout::art::logo;
use crate::layout::cards::canvas::CardCanvas;
use crate::layout::cards::grid_cards;
use crate::layout::designer::{Designer, Drawing, Style};
use crate::layout::pieces::{CardPiece, NetPiece, Variation};
use crate::layout::scale::slip;
use crate::layout::stock::Stock;
use crate::layout::text::flow::Flow;
use crate::words::Rich;
use kurbo::Line;
use std::sync::Arc;

/// About the length of a cracker's barrel. Two fit across A4 or Letter.
const WIDTH: f64 = 95.0 * MM;
const MARGIN: f64 = 3.5 * MM;
const GAP: f64 = 1.2 * MM;
/// How many grids go across, and the height of each: the smallest that holds its labels is taken.
const GRIDS: [(usize, f64); 5] =
    [(3, 25.0 * MM), (2, 28.0 * MM), (2, 40.0 * MM), (1, 40.0 * MM), (1, 60.0 * MM)];
const INNER: f64 = WIDTH - 2.0 * MARGIN;

pub fn lay_out(designer: Designer, stock: &Stock, slip: &Slip) -> Result<NetPiece> {
    let (columns, grids) = small_grids(designer, stock, &slip.grids)?;
    let canvas = CardCanvas::of_size(designer, Size::new(WIDTH, WIDTH));
    let mut drawing = head(canvas, stock, slip)?;
    let pitch = grids[0].size.to_vec2() + Vec2::new(GAP, GAP);
    let top = drawing.height + GAP;
    let mut shuffled: Vec<(Vec2, Variation)> = Vec::new();
    for (row, grids) in grids.chunks(columns).enumerate() {
        let indent = (columns - grids.len()) as f64 * pitch.x / 2.0;
        for (column, grid) in grids.iter().enumerate() {
            let corner = Vec2::new(indent + column as f64 * pitch.x, top + row as f64 * pitch.y);
            drawing.frame.symbol(corner, &grid.front);
            shuffled.extend(
                grid.variation.clone().map(|vary| (corner + Vec2::new(MARGIN, MARGIN), vary)),
            );
            drawing.height = corner.y + pitch.y;
        }
    }
    let fold = MARGIN + drawing.height + GAP;
    drawing.append(0.0, 1.5 * GAP, secret(canvas, slip)?);
    let size = Size::new(WIDTH, drawing.height + 2.0 * MARGIN);
    let mut frame = Frame::default();
    frame.place((MARGIN, MARGIN), drawing.frame);
    let cuts = Cuts {
        outlines: vec![path::of(size.to_rect())],
        folds: vec![Line::new((0.0, fold), (WIDTH, fold))],
    };
    let vary = move |copy, frame: &mut Frame| {
        for (corner, vary) in &shuffled {
            let mut tiles = Frame::default();
            vary(copy, &mut tiles);
            frame.place(*corner, tiles);
        }
    };
    let blank = Blank { part: Part::Slip, frame, size, bleed: 0.0, cuts };
    Ok(NetPiece {
        variation: Some(Arc::new(vary)),
        ..blank.with_guides(designer, stock, &Rich::default())?
    })
}

/// The deck's cards, with no words on them, and how many go across.
fn small_grids(
    designer: Designer,
    stock: &Stock,
    grids: &GridCards,
) -> Result<(usize, Vec<CardPiece>)> {
    let bare = GridCards { title: Rich::default(), question: Rich::default(), ..grids.clone() };
    let theme = Theme { frame: FrameStyle::Line, ..designer.theme.clone() };
    let stock = Stock { grid: None, ..*stock };
    let attempt = |(columns, height): (usize, f64)| {
        let size = Size::new((INNER + GAP) / columns as f64 - GAP, height);
        let canvas = CardCanvas::of_size(Designer { theme: &theme, ..designer }, size);
        let canvas = CardCanvas { is_uncut: true, ..canvas };
        Some((columns, grid_cards::lay_out(canvas, &stock, &bare, &mut Vec::new()).ok()?))
    };
    GRIDS.into_iter().find_map(attempt).ok_or_else(|| {
        Error::new(format!("a slip cannot hold {} to a card, even at 6 pt", grids.fullest))
            .with_hint("use a shorter range or list, or print cards in place of the slip")
            .at("parts")
    })
}

fn head(canvas: CardCanvas, stock: &Stock, slip: &Slip) -> Result<Drawing> {
    let theme = canvas.designer.theme;
    let accent = theme.accent(0);
    let logo = stock.look.logo.as_ref().map(|it| logo::fitted(it, slip::LOGO, theme.paper));
    let beside = logo.as_ref().map_or(0.0, |logo| logo.size.width + GAP);
    let title = canvas.designer.titling(&theme.fonts.title, slip::TITLE, accent);
    let mut head = Drawing::default();
    head.append(beside, 0.0, canvas.shrink_to_fit(&slip.grids.title, title, INNER - 2.0 * beside)?);
    if let Some(logo) = logo {
        head.height = head.height.max(logo.size.height);
        head.frame.place((INNER - logo.size.width, 0.0), logo.frame);
    }
    let style = Style::new(&theme.fonts.caption, slip::BODY, theme.ink);
    let invitation =
        canvas.designer.paragraph(&slip.invitation, style, accent, INNER, Align::Center);
    head.append(0.0, 0.0, invitation.ok_or_else(|| canvas.overflow(&slip.invitation))?);
    Ok(head)
}

fn secret(canvas: CardCanvas, slip: &Slip) -> Result<Drawing> {
    let designer = canvas.designer;
    let flow =
        Flow { em: slip::BODY, on_card: true, ..Flow::on_page(designer, designer.theme.accent(0)) };
    let mut drawing = canvas.shrink_to_fit(&slip.fold_note, flow.small(), INNER)?;
    let rule = flow.stack(&slip.secret.sections.concat(), INNER);
    drawing.append(0.0, 0.0, rule.ok_or_else(|| canvas.overflow(slip.secret.longest_text()))?);
    Ok(drawing)
}

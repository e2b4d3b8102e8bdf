//! The faces of a deck of grids.

use super::canvas::{CardCanvas, CardHeadings, Framed};
use super::dealer::{TileDealer, corner_room, key_style};
use super::grid::{self, Cells};
use super::tile::Tiles;
use crate::document::{GridCard, GridCards};
use crate::draw::{Align, Color, MIN_TEXT, Point};
use crate::error::Result;
use crate::layout::designer::Style;
use crate::layout::pieces::CardPiece;
use crate::layout::scale::card;
use crate::layout::stock::Stock;
use crate::words::Rich;
use kurbo::Circle;

pub fn lay_out(
    canvas: CardCanvas,
    stock: &Stock,
    grids: &GridCards,
    warnings: &mut Vec<String>,
) -> Result<Vec<CardPiece>> {
    let is_tall = stock.grid.is_some_and(|(rows, columns)| rows > columns);
    let canvas = if is_tall && !stock.card.oriented { canvas.portrait() } else { canvas };
    let theme = canvas.designer.theme;
    let pictures = &stock.look.pictures;
    let headings = CardHeadings {
        title: if theme.large_print { &Rich::default() } else { &grids.title },
        footer: &grids.question,
        beside_title: badge_room(canvas, grids),
        beside_footer: corner_room(canvas, grids),
    };
    let tiles = Tiles::new(canvas.designer, grids);
    let area = canvas.framed(theme.ink, &headings)?.body;
    let cells = Cells::fit(&tiles, grids.fullest, stock.grid, area)
        .ok_or_else(|| grid::too_small(canvas, grids, stock.grid, &tiles))?;
    warnings.extend(tiles.warnings(cells.fit, pictures));
    let dealer = TileDealer::new(
        canvas,
        grids,
        tiles.draw(cells.fit, pictures),
        cells.centers(grids.fullest),
    );
    let piece = |(index, face): (usize, &GridCard)| {
        let accent = theme.accent(index);
        let mut framed = canvas.framed(accent, &headings)?;
        if let Some(band) = canvas.designer.band(accent).filter(|_| tiles.want_bands()) {
            cells.draw_bands(&mut framed.frame, band, canvas.unit());
        }
        add_marks(canvas, &mut framed, face, accent);
        let corner =
            Point::new(framed.foot.x1 - card::CORNER_INSET * canvas.unit(), framed.foot.center().y);
        Ok(dealer.finish(canvas, index, &face.name, framed.frame, corner))
    };
    grids.cards.iter().enumerate().map(piece).collect()
}

fn badge_style<'a>(canvas: CardCanvas<'a>, accent: Color) -> Style<'a> {
    Style::new(&canvas.designer.theme.fonts.text, card::BADGES * canvas.unit(), accent)
}

/// The room that a letter, or the most badges, needs at each end of the title.
fn badge_room(canvas: CardCanvas, grids: &GridCards) -> f64 {
    let room = |face: &GridCard| {
        let badges = canvas.designer.set(&face.badges, badge_style(canvas, Color::BLACK));
        badges.width().max(1.5 * MIN_TEXT) + 2.8 * canvas.unit()
    };
    grids.cards.iter().filter(|face| face.letter.is_some()).map(room).fold(0.0, f64::max)
}

fn add_marks(canvas: CardCanvas, framed: &mut Framed, face: &GridCard, accent: Color) {
    let Framed { frame, head, foot, .. } = framed;
    let designer = canvas.designer;
    let unit = canvas.unit();
    let inset = card::CORNER_INSET * unit;
    if let Some(key) = &face.key_mark {
        frame.label(
            (foot.x0 + inset, foot.center().y),
            Align::Left,
            designer.set(key, key_style(canvas)),
        );
    }
    if let Some(letter) = &face.letter {
        let radius = (2.45 * unit).max(MIN_TEXT * 0.7);
        let center = Point::new(head.x0 + 1.4 * unit + radius, head.center().y);
        let style = Style::new(&designer.theme.fonts.bold, radius * 1.5, Color::WHITE);
        frame.fill(Circle::new(center, radius), accent);
        frame.label(center, Align::Center, designer.set(letter, style));
        frame.label(
            (head.x1 - inset, center.y),
            Align::Right,
            designer.set(&face.badges, badge_style(canvas, accent)),
        );
    }
}

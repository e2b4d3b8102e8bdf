//! The faces of a deck of grids.

use super::badges;
use super::canvas::{CardCanvas, CardHeadings, Framed};
use super::dealer::{TileDealer, corner_room, key_style};
use super::grid::{self, Cells};
use super::tile::Tiles;
use crate::config::card_sizes;
use crate::document::{GridCard, GridCards, Spot};
use crate::draw::{Align, Color, MIN_TEXT, MM, Point, Rect, Size};
use crate::error::Result;
use crate::layout::art::hidden_key;
use crate::layout::designer::Style;
use crate::layout::pieces::CardPiece;
use crate::layout::scale::card;
use crate::layout::stock::Stock;
use crate::words::Rich;
use itertools::Itertools;

/// Between the words and a hidden key, in card units.
const ORNAMENT_GAP: f64 = 1.2;
/// The least side of a portrait in which a classmate is known at a glance.
const RECOGNISABLE: f64 = 15.0 * MM;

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
    let ornament_line = OrnamentLine::of(grids);
    let room_on = |line| {
        if ornament_line == Some(line) {
            (hidden_key::ROW + 2.0 * ORNAMENT_GAP) * canvas.unit()
        } else {
            0.0
        }
    };
    let headings = CardHeadings {
        title: if theme.large_print { &Rich::default() } else { &grids.title },
        footer: &grids.question,
        beside_title: badge_room(canvas, grids) + room_on(OrnamentLine::Head),
        beside_footer: corner_room(canvas, grids) + room_on(OrnamentLine::Foot),
        has_sparkles: ornament_line.is_none() && grids.cards[0].badges.is_empty(),
    };
    let tiles = Tiles::new(canvas.designer, grids, pictures);
    let area = canvas.framed(theme.ink, &headings)?.body;
    let cells = Cells::fit(&tiles, grids.fullest, stock.grid, area)
        .ok_or_else(|| grid::too_small(canvas, grids, stock.grid, &tiles))?;
    warnings.extend(tiles.warnings(cells.fit));
    warnings.extend(warn_of_small_faces(canvas, &headings, &tiles, &cells, grids.fullest));
    let dealer =
        TileDealer::new(canvas, grids, tiles.draw(cells.fit), cells.centers(grids.fullest));
    let piece = |(index, face): (usize, &GridCard)| {
        let accent = theme.accent(index);
        let mut framed = canvas.framed(accent, &headings)?;
        let labels = (grids.order)(0, index);
        // A grid that the user chose is kept on every card.
        let (cells, centers) = match stock.grid {
            Some(_) => (cells, cells.centers(grids.fullest)),
            None => {
                let own = cells.for_count(labels.len());
                (own, own.balanced_centers(labels.len()))
            }
        };
        let mut spots = cells.spots(labels, &centers);
        let dealer = dealer.with_cells(centers);
        if let Some(band) =
            canvas.designer.band(accent).filter(|_| tiles.want_bands() && cells.rows > 1)
        {
            cells.draw_bands(&mut framed.frame, band, canvas.unit());
        }
        let mut key = add_corner_marks(canvas, &mut framed, face, accent);
        if let Some(line) = ornament_line {
            let rows = line.rows(canvas, &framed, &headings, accent);
            rows.draw(&mut framed.frame, face.ornament);
            key = Some(rows.right_row());
        }
        spots.extend(key.or(spots.first().map(|&(_, corner)| corner)).map(|key| (Spot::Key, key)));
        if !face.badges.is_empty() {
            let beside = OrnamentLine::Head.rows(canvas, &framed, &headings, accent);
            let place = (beside.middle, beside.gap);
            let garland = badges::draw(canvas, &mut framed.frame, &face.badges, place, accent);
            spots.push((Spot::Badges, garland));
        }
        let corner =
            Point::new(framed.foot.x1 - card::CORNER_INSET * canvas.unit(), framed.foot.center().y);
        Ok(CardPiece { spots, ..dealer.finish(canvas, index, &face.name, framed.frame, corner) })
    };
    grids.cards.iter().enumerate().map(piece).collect()
}

/// Where on the face the keys are hidden.
#[derive(Clone, Copy, PartialEq)]
enum OrnamentLine {
    Head,
    Foot,
}

impl OrnamentLine {
    /// Beside the title, unless a letter and badges are there.
    fn of(grids: &GridCards) -> Option<Self> {
        let first = &grids.cards[0];
        first.ornament.map(|_| if first.letter.is_some() { Self::Foot } else { Self::Head })
    }

    fn rows(
        self,
        canvas: CardCanvas,
        framed: &Framed,
        headings: &CardHeadings,
        color: Color,
    ) -> hidden_key::Rows {
        let (strip, text, style, beside) = match self {
            Self::Head => {
                (framed.head, headings.title, canvas.title_style(color), headings.beside_title)
            }
            Self::Foot => {
                (framed.foot, headings.footer, canvas.footer_style(color), headings.beside_footer)
            }
        };
        let half_the_words =
            (canvas.designer.natural_width(text, style) / 2.0).min(strip.width() / 2.0 - beside);
        let unit = canvas.unit();
        hidden_key::Rows {
            middle: strip.center(),
            // With no title between them, the two rows must still be told apart.
            gap: half_the_words.max(2.0 * ORNAMENT_GAP * unit) + ORNAMENT_GAP * unit,
            unit,
            color,
        }
    }
}

/// Says which card would show the photographs large enough, if this one does not.
fn warn_of_small_faces(
    canvas: CardCanvas,
    headings: &CardHeadings,
    tiles: &Tiles,
    cells: &Cells,
    count: usize,
) -> Option<String> {
    let now = tiles.photograph_side(cells.fit).filter(|&side| side < RECOGNISABLE)?;
    let on_a_card_of = |size: Size| {
        let larger = CardCanvas { size, ..canvas }.landscape();
        let area = larger.framed(Color::BLACK, headings).ok()?.body;
        tiles.photograph_side(Cells::fit(tiles, count, None, area)?.fit)
    };
    let larger = card_sizes().filter(|preset| preset.size.area() > canvas.size.area());
    let will_do =
        larger.sorted_by(|a, b| a.size.area().total_cmp(&b.size.area())).find_map(|preset| {
            Some((&preset.name, on_a_card_of(preset.size).filter(|&side| side >= RECOGNISABLE)?))
        });
    let advice = will_do.map_or("use fewer".into(), |(name, side)| {
        format!("with the card size {name} they would be {:.0} mm", side / MM)
    });
    Some(format!(
        "the photographs are only {:.0} mm across, which is small to know a face by; {advice}",
        now / MM
    ))
}

/// The room that a garland and a letter need at each end of the title.
fn badge_room(canvas: CardCanvas, grids: &GridCards) -> f64 {
    let first = &grids.cards[0];
    let letter =
        key_style(canvas).size.max(MIN_TEXT) + (ORNAMENT_GAP + card::CORNER_INSET) * canvas.unit();
    if first.badges.is_empty() { 0.0 } else { badges::length(canvas, &first.badges) + letter }
}

/// A letter at the top, and a key at the foot. Returns where the key is.
fn add_corner_marks(
    canvas: CardCanvas,
    framed: &mut Framed,
    face: &GridCard,
    accent: Color,
) -> Option<Rect> {
    let Framed { frame, head, foot, .. } = framed;
    let designer = canvas.designer;
    let inset = card::CORNER_INSET * canvas.unit();
    if let Some(letter) = &face.letter {
        let style = Style { color: accent, ..key_style(canvas) };
        frame.label((head.x0 + inset, head.center().y), Align::Left, designer.set(letter, style));
    }
    let key = designer.set(face.key_mark.as_ref()?, key_style(canvas));
    let start = Point::new(foot.x0 + inset, foot.center().y);
    let place = Rect::from_points(start, start + (key.width(), 0.0))
        .inflate(0.3 * key.size, 0.5 * key.size);
    frame.label(start, Align::Left, key);
    Some(place)
}

//! Page-size parts onto paper: as they are, centred, or tiled.

use super::ruler::SmallPrint;
use crate::config::Print;
use crate::document::{Part, TilePlace};
use crate::draw::{
    Affine, Align, Color, Frame, MM, Point, Rect, Size, Symbol, Vec2, describe_size, path,
};
use crate::error::{Cramped, Error, Result};
use crate::layout::{PagePiece, Placing};
use kurbo::{Circle, Line};
use std::sync::Arc;

/// Each tile shows this much of its neighbours, beyond the line on which they join.
const OVERLAP: f64 = 5.0 * MM;
const CAPTION: f64 = 4.0 * MM;
const NET_GAP: f64 = 3.0 * MM;
const MOST_TILES: usize = 100;

pub struct PieceSheet {
    pub art: Arc<Symbol>,
    pub back: Option<Arc<Symbol>>,
}

pub fn place(piece: PagePiece, print: &Print, small_print: SmallPrint) -> Result<Vec<PieceSheet>> {
    let art = piece.frame.into_symbol(piece.size.to_rect());
    if piece.placing != Placing::Poster {
        return Ok(vec![PieceSheet { art, back: None }]);
    }
    let tiles = tile(&art, print.net_room(), small_print)
        .ok_or_else(|| too_large(piece.part, piece.size, print))?;
    let sheet = |frame: Frame| PieceSheet {
        art: frame.into_symbol(print.page_paper.to_rect()),
        back: None,
    };
    Ok(tiles.into_iter().map(sheet).collect())
}

pub fn too_large(part: Part, size: Size, print: &Print) -> Error {
    let size = describe_size(size.round());
    let paper = &print.page_paper_name;
    Error::new(format!("the {part} is {size}, too large for {paper} inside its margin"))
        .cramped(Cramped::OnPaper)
        .at("parts")
}

/// Places for as many as fit, up to `wanted`, in a block at the centre. They are turned only if more then fit.
pub fn packed(size: Size, room: Rect, wanted: usize) -> Vec<Affine> {
    let places = |turn: Affine| {
        let pitch = turn.transform_rect_bbox(size.to_rect()).size() + Size::new(NET_GAP, NET_GAP);
        let fit = |room: f64, pitch: f64| ((room + NET_GAP) / pitch) as usize;
        let columns = fit(room.width(), pitch.width).min(wanted);
        let rows = fit(room.height(), pitch.height).min(wanted.div_ceil(columns.max(1)));
        let from_middle = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
        let place = |index: usize| {
            let across = from_middle(index % columns, columns) * pitch.width;
            let down = from_middle(index / columns, rows) * pitch.height;
            Affine::translate(room.center().to_vec2() + Vec2::new(across, down))
                * turn
                * Affine::translate(size.to_vec2() / -2.0)
        };
        (0..wanted.min(rows * columns)).map(place).collect::<Vec<_>>()
    };
    let upright = places(Affine::IDENTITY);
    let turned = places(path::quarter_turn(0.0, 0.0));
    if turned.len() > upright.len() { turned } else { upright }
}

fn tile(art: &Arc<Symbol>, room: Rect, small_print: SmallPrint) -> Option<Vec<Frame>> {
    let size = art.bounds.size();
    if let Some(place) = packed(size, room, 1).pop() {
        let mut frame = Frame::default();
        frame.transformed(place, art.into());
        small_print.draw_ruler(&mut frame, place.transform_rect_bbox(art.bounds), room);
        return Some(vec![frame]);
    }
    let window = Rect { y1: room.y1 - CAPTION, ..room };
    let count =
        |length: f64, window: f64| (length / (window - 2.0 * OVERLAP).max(MM)).ceil() as usize;
    let (columns, rows) = (count(size.width, window.width()), count(size.height, window.height()));
    let step = Size::new(size.width / columns as f64, size.height / rows as f64);
    let sheet = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let share =
            Rect::from_origin_size((column as f64 * step.width, row as f64 * step.height), step);
        let mut part = Frame::from(art);
        let [top_left, top_right, bottom_right, bottom_left] = path::corners(share);
        // The left and top edges are cut, and laid over the neighbour's right and bottom.
        let seams = [
            (column > 0, Line::new(top_left, bottom_left), true),
            (row > 0, Line::new(top_left, top_right), true),
            (column + 1 < columns, Line::new(top_right, bottom_right), false),
            (row + 1 < rows, Line::new(bottom_left, bottom_right), false),
        ];
        for (_, seam, is_cut) in seams.into_iter().filter(|(has_neighbour, ..)| *has_neighbour) {
            if is_cut {
                part.dashed(seam, Color::grey(90), 0.4, [4.0, 3.0]);
            }
            [0.1, 0.9]
                .into_iter()
                .for_each(|along| joining_mark(&mut part, seam.p0.lerp(seam.p1, along)));
        }
        let mut frame = Frame::default();
        frame.clipped(
            Affine::translate(window.center() - share.center()),
            share.inset(OVERLAP),
            part,
        );
        let place = TilePlace { row: row + 1, rows, column: column + 1, columns };
        let how = small_print.set(&small_print.captions.how_to_join(place));
        let caption = if how.width() <= room.width() {
            how
        } else {
            small_print.set(&small_print.captions.tile_place(place))
        };
        frame.text((room.center().x, room.y1 - MM), Align::Center, caption);
        frame
    };
    let fits_caption = room.size().min_side() >= 40.0 * MM;
    (fits_caption && columns * rows <= MOST_TILES).then(|| (0..columns * rows).map(sheet).collect())
}

fn joining_mark(frame: &mut Frame, center: Point) {
    let arms = [(3.5 * MM, 0.0), (0.0, 3.5 * MM)].map(|arm| Line::new(center - arm, center + arm));
    frame.stroke(path::lines(arms), Color::grey(90), 0.4);
    frame.stroke(Circle::new(center, 2.0 * MM), Color::grey(90), 0.4);
}

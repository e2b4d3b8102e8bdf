//! A booklet's pages onto sheets, so that they come out in order when the pile is folded.

use super::marks::Cutting;
use super::page_pieces::PieceSheet;
use crate::config::{Marks, Print};
use crate::draw::{Frame, MM, Rect, Size};
use crate::layout::Leaves;

/// Paper that is larger than the open booklet by this much gets marks to trim it by.
const ROOM_FOR_MARKS: f64 = 6.0 * MM;

/// The sheets are wide, and are turned over on their short edge. The first is the outermost.
pub fn sheets(leaves: &Leaves, print: &Print) -> (Size, Vec<PieceSheet>) {
    let paper = Size::new(print.page_paper.max_side(), print.page_paper.min_side());
    let open = Rect::from_center_size(
        paper.to_rect().center(),
        (2.0 * leaves.size.width, leaves.size.height),
    );
    let printable = paper.to_rect().inset(-print.margin);
    let spread = |left: usize, right: usize| {
        let mut frame = Frame::default();
        frame.place((open.x0, open.y0), leaves.pages[left].clone());
        frame.place((open.center().x, open.y0), leaves.pages[right].clone());
        frame
    };
    let last = leaves.pages.len() - 1;
    let sheet = |sheet: usize| {
        let mut outside = spread(last - 2 * sheet, 2 * sheet);
        if printable.contains_rect(open.inset(ROOM_FOR_MARKS)) {
            let trim = Cutting {
                cells: &[open],
                folds: &[],
                bleed: 0.0,
                corner_radius: 0.0,
                is_on_dark: false,
            };
            trim.draw(&mut outside, Marks::Crop, printable);
        }
        let inside = spread(2 * sheet + 1, last - 2 * sheet - 1);
        PieceSheet {
            art: outside.into_symbol(paper.to_rect()),
            back: Some(inside.into_symbol(paper.to_rect())),
        }
    };
    (paper, (0..leaves.pages.len() / 4).map(sheet).collect())
}

/// Each bookmark with the side of a sheet that its page is on, counted from 0.
pub fn bookmarks(leaves: &Leaves) -> Vec<(String, usize)> {
    let last = leaves.pages.len() - 1;
    leaves.bookmarks.iter().map(|(title, page)| (title.clone(), (*page).min(last - page))).collect()
}

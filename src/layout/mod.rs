//! Content and a theme become drawings. Nothing here knows the trick, the slot or the format.

mod back;
mod border;
mod breaks;
pub mod calibration;
mod card;
mod court;
mod diagram;
mod fill;
mod flow;
mod grid;
mod grid_cards;
mod kit;
mod mat;
mod mini;
mod net;
mod ornament;
mod package;
mod panel;
mod paragraph;
mod pieces;
mod playing;
mod resolution;
mod rosette;
mod sheet;
mod table;
mod tile;
mod windows;

pub use pieces::{Card, Leaf, LeafKind, Pieces};

use crate::config::{Job, Sides, Theme};
use crate::core::content::Content;
use crate::core::{Part, Proof, worksheet};
use crate::draw::{Color, Frame, Typesetter, path};
use crate::error::Result;
use card::Blank;
use kit::Kit;

/// Draws every part of a proved deck.
pub fn lay_out(job: &Job, proof: &Proof, typesetter: &Typesetter) -> Result<Pieces> {
    let drawn = draw_parts(job, proof, typesetter);
    // Text that cannot be set is the deeper fault, where it also failed to fit.
    typesetter.verdict().and(drawn)
}

fn draw_parts(job: &Job, proof: &Proof, typesetter: &Typesetter) -> Result<Pieces> {
    let blank =
        Blank::new(Kit { theme: &job.look.card_theme, typesetter }, &job.card, job.print.bleed);
    let on_white = Theme { paper: Color::WHITE, ..job.look.sheet_theme.clone() };
    let sheet_kit = Kit { theme: &on_white, typesetter };
    let mut pieces = Pieces { cards: Vec::new(), leaves: Vec::new(), warnings: Vec::new() };
    for &part in job.parts.iter().filter(|&&part| part != Part::Box) {
        let first = pieces.cards.len();
        let content = if part == Part::Worksheet {
            worksheet(&*job.trick, job.seed)?
        } else {
            job.trick.content(part)
        };
        match content {
            Content::Grids(deck) => pieces.cards.extend(match &deck.windows {
                Some(windows) => windows::lay_out(blank, job, &deck, windows)?,
                None => grid_cards::lay_out(blank, job, &deck, &mut pieces.warnings)?,
            }),
            Content::Panels(panels) => {
                for panel in &panels {
                    pieces.cards.extend(panel::lay_out(blank, part, panel)?);
                }
            }
            Content::Sheets(sheets) => {
                for sheet in &sheets {
                    pieces.leaves.extend(sheet::lay_out(sheet_kit, job, part, sheet, proof)?);
                }
            }
            Content::Faces(faces) => pieces.cards.extend(playing::lay_out(blank, &faces)?),
            Content::Mat(count) => pieces.leaves.push(mat::lay_out(&on_white, &job.card, count)),
        }
        pieces.cards[first..].iter_mut().zip(1..).for_each(|(card, index)| card.index = index);
    }
    if job.print.shop.is_some() && pieces.cards.iter().any(|card| !card.holes.outlines.is_empty()) {
        pieces.warnings.push("the shop will not cut the windows; they come marked, for you to cut with a craft knife".into());
    }
    if job.print.sides != Sides::Single && !pieces.cards.is_empty() {
        add_backs(blank, job, &mut pieces)?;
    }
    if job.parts.contains(&Part::Box) {
        // A deck that is not printed here is still what the box is for.
        let own_deck = if job.parts.contains(&Part::Cards) {
            0
        } else {
            job.trick.content(Part::Cards).card_count()
        };
        let layers = pieces.cards.len() * if job.print.sides == Sides::Fold { 2 } else { 1 };
        // The box's rear is the cards' back again, so it has nothing new to warn of if they have one.
        let mut warnings = Vec::new();
        let net = package::lay_out(blank.kit, sheet_kit, job, layers + own_deck, &mut warnings)?;
        pieces.leaves.push(net);
        if pieces.cards.iter().all(|card| card.back.is_none()) {
            pieces
                .warnings
                .extend(warnings.into_iter().filter(|warning| !warning.contains("upside down")));
        }
    }
    pieces.warnings.extend(typesetter.warning());
    Ok(pieces)
}

/// Every card gets the one back, so that a cheat card can hide among the others.
fn add_backs(blank: Blank, job: &Job, pieces: &mut Pieces) -> Result<()> {
    let size = pieces.cards[0].size;
    let bounds = size.to_rect().inset(blank.bleed);
    let back =
        back::lay_out(Blank { size, ..blank }, job, &mut pieces.warnings)?.into_symbol(bounds);
    let turn = path::quarter_turn(size.height, 0.0);
    let mut turned = Frame::default();
    turned.transformed(turn, Frame::from(&back));
    let turned = turned.into_symbol(turn.transform_rect_bbox(bounds));
    pieces
        .cards
        .iter_mut()
        .for_each(|card| card.back = Some(if card.size == size { &back } else { &turned }.clone()));
    Ok(())
}

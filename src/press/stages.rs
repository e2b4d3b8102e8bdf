//! Hands composing, layout and imposition what each needs of a job.

use crate::compose::compose;
use crate::config::{Job, Sides};
use crate::core::{Material, Proved};
use crate::draw::Typesetter;
use crate::error::{Cramped, Error, Result};
use crate::impose::{self, Booklet, Edition, SmallPrint};
use crate::layout::{self, Stock};
use crate::words::Words;

pub struct Imposed {
    pub booklets: Vec<Booklet>,
    pub warnings: Vec<String>,
}

pub fn run(
    job: &Job,
    proved: &Proved<Material>,
    words: &Words,
    typesetter: &Typesetter,
) -> Result<Imposed> {
    let documents = compose(proved, words, &job.parts, job.seed)?;
    let pieces = layout::lay_out(&documents, &stock(job), words, typesetter)
        .map_err(|error| blamed(error, job))?;
    let mut warnings = pieces.warnings;
    if job.print.shop.is_some() && pieces.cards.iter().any(|card| !card.holes.outlines.is_empty()) {
        warnings.push("the shop will not cut the windows; they come marked, for you to cut with a craft knife".into());
    }
    let edition = Edition {
        print: &job.print,
        copies: job.copies,
        corner_radius: job.card.corner_radius,
        shop_page: job
            .print
            .shop
            .and_then(|shop| shop.pages.get(job.card.preset?))
            .map(|page| page.0),
    };
    let booklets = impose::impose(
        edition,
        pieces.cards,
        pieces.pages,
        SmallPrint { typesetter, captions: words },
    )?;
    typesetter.verdict()?;
    Ok(Imposed { booklets, warnings })
}

fn stock(job: &Job) -> Stock<'_> {
    let print = &job.print;
    Stock {
        look: &job.look,
        card: &job.card,
        grid: job.trick.grid,
        back_text: job.wording.back_text.as_ref(),
        has_backs: print.sides != Sides::Single,
        is_folded: print.sides == Sides::Fold,
        is_cut_unmarked: print.is_cut_unmarked(),
        bleed: print.bleed,
        paper: print.paper,
        margin: print.margin,
    }
}

/// Layout knows what lacks room, and whose text it was, but not which setting gives room.
fn blamed(error: Error, job: &Job) -> Error {
    match error.where_cramped() {
        Some(Cramped::InGrid) => error.at(job.crowding_key()),
        Some(Cramped::OnCard) => error.at("card.size"),
        Some(Cramped::OnPaper) => error.at("print.paper"),
        None => error,
    }
}

//! Hands composing, layout and imposition what each needs of a plan.

use crate::compose::{Turn, compose, usual_show_title};
use crate::config::{Job, Plan, Sides};
use crate::core::{Material, Proved};
use crate::draw::Typesetter;
use crate::error::{Cramped, Error, Result};
use crate::impose::{self, Batch, Edition, SmallPrint};
use crate::layout::{self, Stock};
use crate::words::Words;
use itertools::{Itertools, izip};

pub struct Imposed {
    pub batches: Vec<Batch>,
    pub warnings: Vec<String>,
    pub are_copies_named: bool,
}

/// `proved` and `words` are each act's.
pub fn run(
    plan: &Plan,
    proved: &[Proved<Material>],
    words: &[Words],
    typesetter: &Typesetter,
) -> Result<Imposed> {
    let job = plan.job();
    let turns = izip!(&plan.acts, proved, words)
        .map(|(act, proved, words)| Turn {
            proved,
            words,
            parts: &act.job.parts,
            seed: act.job.seed,
        })
        .collect_vec();
    let show_title = plan
        .show
        .as_ref()
        .map(|show| show.title.clone().unwrap_or_else(|| usual_show_title(&words[0])));
    let documents = compose(&turns, show_title.as_ref())?;
    let stocks = plan.acts.iter().map(|act| stock(&act.job)).collect_vec();
    let names = if plan.prints_names() { &job.names[..] } else { &[] };
    let mut pieces = layout::lay_out(&documents, &stocks, names, &words[0], typesetter)
        .map_err(|error| blamed(error, plan))?;
    let mut warnings = std::mem::take(&mut pieces.warnings);
    let are_copies_named = pieces.kits.are_named;
    let cards = &pieces.kits.first().cards;
    if job.print.shop.is_some() && cards.iter().any(|card| !card.holes.outlines.is_empty()) {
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
    let batches = impose::impose(edition, pieces, SmallPrint { typesetter, captions: &words[0] })?;
    typesetter.verdict()?;
    Ok(Imposed { batches, warnings, are_copies_named })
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
        are_cards_unmarked: print.is_cut_unmarked() || print.is_for_a_cricut(),
        are_nets_unmarked: print.is_cut_unmarked(),
        bleed: print.bleed,
        paper: print.page_paper,
        margin: print.margin,
        net_room: print.net_room().size(),
    }
}

/// Layout knows what lacks room, and whose text it was, but not which setting gives room.
fn blamed(error: Error, plan: &Plan) -> Error {
    match error.where_cramped() {
        Some(Cramped::InGrid) => {
            let job = &plan.acts[error.act().unwrap_or(0)].job;
            error.at(job.crowding_key())
        }
        Some(Cramped::OnCard) => error.at("card.size"),
        Some(Cramped::OnPaper) => error.at("print.paper"),
        None => error,
    }
}

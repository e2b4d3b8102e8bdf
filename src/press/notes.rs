//! What to tell the user. A note helps with printing; a warning is of something that will print,
//! but that the user may not want.

use crate::config::{Job, Print, Remark, Sides};
use crate::document::Part;
use crate::draw::{Length, describe_size};
use crate::error::Change;
use crate::impose::{Booklet, SheetUse};
use crate::prose::{counted, grouped, series};

pub struct Remarks {
    pub notes: Vec<Remark>,
    pub warnings: Vec<Remark>,
}

impl Remarks {
    /// `warnings` are layout's.
    pub fn on(job: &Job, booklets: &[Booklet], warnings: Vec<String>) -> Self {
        let paper_used = booklets[0].sheet_use().iter().flat_map(on_paper_used).collect();

        Self {
            notes: [job.notes.clone(), paper_used, on_printing(&job.print, booklets)].concat(),
            warnings: warnings.into_iter().map(Remark::from).chain(on_settings(job)).collect(),
        }
    }
}

pub fn on_printing(print: &Print, booklets: &[Booklet]) -> Vec<Remark> {
    let booklets: Vec<&Booklet> =
        booklets.iter().filter(|booklet| !booklet.is_for_a_screen).collect();
    let Some(main) = booklets.first() else { return Vec::new() };
    let mut notes = Vec::new();
    let at_home = |what: &str, sides: &str| {
        format!("Print {what}on {} paper at actual size (100%), {sides}.", print.paper_name)
    };
    let sides = match main.sides {
        Sides::Single => "one-sided",
        Sides::LongEdge => "on both sides, flipped on the long edge",
        Sides::ShortEdge => "on both sides, flipped on the short edge",
        Sides::Fold => "one-sided; cut, then fold each back behind its front",
    };
    match print.shop {
        _ if main.card_sheets() == 0 || !print.one_to_a_page => notes.push(at_home("", sides)),
        Some(shop) => notes.extend([
            format!(
                "The shop decides the format, resolution, paper, sides, bleed, margin and marks. For {}: {}.",
                shop.title, shop.about
            ),
            "Compare one card with the shop's current template before you order.".into(),
        ]),
        None => notes.push(format!(
            "Each card has a page of {}, with a bleed of {}. Print at actual size (100%), {sides}.",
            describe_size(main.page_size()),
            Length::from_points(print.bleed)
        )),
    }
    if print.cut_file.is_some() && main.pages() > 1 {
        notes.push("A numbered cut file is for the page of that number.".into());
    }
    if booklets.len() > 1 {
        notes.push(at_home("the -sheets file ", "one-sided"));
    } else if print.perforation.is_some() && (1..main.sheets()).contains(&main.card_sheets()) {
        notes.push(format!("The pages after sheet {} are for plain paper.", main.card_sheets()));
    }
    notes.into_iter().map(Remark::from).collect()
}

fn on_paper_used(used: &SheetUse) -> Vec<Remark> {
    let SheetUse { columns, rows, cards, sheets, .. } = *used;
    let verb = if columns * rows == 1 { "fits" } else { "fit" };
    let mut notes = vec![
        format!(
            "{} {verb} on a sheet ({columns} across, {rows} down): {} on {}.",
            counted(columns * rows, "card"),
            counted(cards, "card"),
            counted(sheets, "sheet")
        )
        .into(),
    ];
    if used.spares > 0 {
        notes.push(
            format!("The room that is left holds {}.", counted(used.spares, "spare cheat card"))
                .into(),
        );
    }
    if let Some(saving) = &used.saving {
        let caveat =
            if saving.needs_narrow_margin { ", if your printer reaches that far" } else { "" };
        let fewer = counted(saving.sheets, "sheet");
        let sheets = grouped(sheets);
        let remark = Remark::in_two_wordings(
            format!(
                "To save paper: {} fits the cards on {fewer}, not {sheets}{caveat}.",
                Change::list(&saving.changes)
            ),
            format!("The cards could fit on {fewer}, not {sheets}{caveat}."),
        );
        notes.push(Remark { mend: saving.changes.clone(), ..remark });
    }
    notes
}

fn on_settings(job: &Job) -> Vec<Remark> {
    let mut warnings = job.trick.warnings.clone();
    if let Some(shop) = job.print.shop
        && !shop.sizes.iter().any(|size| Some(&**size) == job.card.preset)
    {
        let known = series(&shop.sizes, "and");
        warnings.push(
            format!(
                "{}'s page size is known only for {known} cards; check that it sells this size",
                shop.title
            )
            .into(),
        );
    }
    let has_backs = job.print.sides != Sides::Single || job.parts.contains(&Part::Box);
    if !has_backs && (job.look.back.is_some() || job.wording.back_text.is_some()) {
        let remark = Remark::in_two_wordings(
            "no backs are printed; set sides = \"long-edge\" or \"fold\" in [print]",
            "this will not show, since only the fronts are printed",
        );
        let key = if job.wording.back_text.is_some() { "card.back_text" } else { "card.back" };
        let mend = vec![Change::text("print.sides", Sides::LongEdge)];
        warnings.push(Remark { key: Some(key), mend, ..remark });
    }
    warnings
}

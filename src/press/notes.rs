//! What to tell the user. A note helps with printing; a warning is of something that will print,
//! but that the user may not want.

use super::printing_notes;
use super::stages::Imposed;
use crate::config::{Act, Format, Inks, Job, Plan, Remark, Sides};
use crate::document::Part;
use crate::error::Change;
use crate::impose::SheetUse;
use crate::prose::{counted, grouped, series};
use itertools::Itertools;

pub struct Remarks {
    pub notes: Vec<Remark>,
    pub warnings: Vec<Remark>,
}

impl Remarks {
    pub fn on(plan: &Plan, format: Format, imposed: &Imposed) -> Self {
        let Imposed { batches, warnings, are_copies_named } = imposed;
        let jobs = || plan.acts.iter().map(|act| &act.job);
        let notes = (plan.notes.iter().cloned())
            .chain(plan.show.iter().flat_map(|show| show.notes.clone()))
            .chain(plan.acts.iter().flat_map(on_an_act))
            .chain(batches[0].sheet_use().iter().flat_map(on_paper_used))
            .chain(printing_notes::all(&plan.job().print, batches))
            .unique_by(|remark| remark.text.clone())
            .collect();
        let warnings = (warnings.iter().cloned().map(Remark::from))
            .chain(jobs().flat_map(on_settings))
            .chain(on_the_whole(plan, format, *are_copies_named));
        Self { notes, warnings: warnings.unique_by(|remark| remark.text.clone()).collect() }
    }
}

/// In a show, what is about one trick says which.
fn on_an_act(act: &Act) -> Vec<Remark> {
    let named = |note: &Remark| {
        let is_its_own = act.job.trick.notes.iter().any(|own| own.text == note.text);
        let about = |text: &str| format!("In {}: {text}", act.name);
        match is_its_own && !act.name.is_empty() {
            true => Remark::in_two_wordings(about(&note.text), about(&note.for_a_form)),
            false => note.clone(),
        }
    };
    act.job.notes.iter().map(named).collect()
}

fn on_the_whole(plan: &Plan, format: Format, are_copies_named: bool) -> Vec<Remark> {
    let job = plan.job();
    let mut warnings = Vec::new();
    if !job.names.is_empty() && !are_copies_named {
        let remark = Remark::in_two_wordings(
            "no name is printed; write {name} in `title`, or in other text that is on these parts",
            "no name is printed yet; write {name} in the title",
        );
        warnings.push(Remark { key: Some("names"), ..remark });
    }
    if job.print.inks == Inks::Cmyk && job.print.cards_format().unwrap_or(format) != Format::Pdf {
        warnings.push("only a PDF can be CMYK, so these pictures are RGB".to_owned().into());
    }
    warnings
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
        let mend = vec![Change::text("print.sides", job.print.sides_for_backs())];
        warnings.push(Remark { key: Some(key), mend, ..remark });
    }
    warnings
}

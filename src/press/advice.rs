//! What to tell the user about printing a deck.

use crate::config::{Job, Sides};
use crate::core::Part;
use crate::draw::{Length, describe_size};
use crate::impose::Booklet;
use crate::prose::series;

pub fn notes(job: &Job, booklets: &[Booklet]) -> Vec<String> {
    let (print, main) = (&job.print, &booklets[0]);
    let mut notes = job.notes.clone();
    notes.extend(main.remarks.iter().cloned());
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
        Some(shop) => {
            let name = &shop.name;
            notes.push(format!("The shop decides the format, resolution, paper, sides, bleed, margin and marks. For {name}: {}.", shop.about));
            notes
                .push("Compare one card with the shop's current template before you order.".into());
        }
        None => {
            let (size, bleed) = (describe_size(main.page_size()), Length::from_points(print.bleed));
            notes.push(format!("Each card has a page of {size}, with a bleed of {bleed}. Print at actual size (100%), {sides}."));
        }
    }
    if print.cut_file.is_some() && main.pages() > 1 {
        notes.push("A numbered cut file is for the page of that number.".into());
    }
    if booklets.len() > 1 {
        notes.push(at_home("the -sheets file ", "one-sided"));
    } else if print.perforation.is_some() && (1..main.sheets()).contains(&main.card_sheets()) {
        notes.push(format!("The pages after sheet {} are for plain paper.", main.card_sheets()));
    }
    notes
}

pub fn warnings(job: &Job) -> Vec<String> {
    let mut warnings = job.trick.warnings();
    if let Some(shop) = job
        .print
        .shop
        .filter(|shop| !shop.sizes.iter().any(|size| Some(&**size) == job.card.preset))
    {
        let known = series(&shop.sizes, "and");
        warnings.push(format!(
            "{}'s page size is known only for {known} cards; check that it sells this size",
            shop.name
        ));
    }
    let has_backs = job.print.sides != Sides::Single || job.parts.contains(&Part::Box);
    if !has_backs && (job.look.back.is_some() || job.card.back_text.is_some()) {
        warnings
            .push("no backs are printed; set sides = \"long-edge\" or \"fold\" in [print]".into());
    }
    warnings
}

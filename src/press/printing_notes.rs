//! How to print each file, and what to tell a shop or type into a cutting machine.

use crate::config::cutter::{Cutter, MARK_INSET, MARK_LENGTH, MARK_THICKNESS};
use crate::config::{Print, Remark, SheetOrder, Sides};
use crate::draw::{INCH, Length, MM, Rect, describe_size};
use crate::impose::{Batch, Purpose, SheetUse};
use crate::prose::{counted, grouped, short};
use kurbo::Shape;

pub fn all(print: &Print, batches: &[Batch]) -> Vec<Remark> {
    let notes = batches.iter().flat_map(|batch| match batch.purpose {
        Purpose::Main => on_the_main_file(print, batch),
        Purpose::Sheets => vec![at_home("the -sheets file ", &print.page_paper_name, batch)],
        Purpose::Booklet => vec![format!(
            "{} Keep its sheets in order, fold them together, and staple the fold.",
            at_home("the booklet ", &print.page_paper_name, batch)
        )],
        Purpose::Phone => Vec::new(),
    });
    notes.map(Remark::from).collect()
}

fn sides_of(batch: &Batch) -> &'static str {
    match batch.sides {
        Sides::Single => "one-sided",
        Sides::LongEdge => "on both sides, flipped on the long edge",
        Sides::ShortEdge => "on both sides, flipped on the short edge",
        Sides::Fold => "one-sided; cut, then fold each back behind its front",
    }
}

fn at_home(what: &str, paper: &str, batch: &Batch) -> String {
    format!("Print {what}on {paper} paper at actual size (100%), {}.", sides_of(batch))
}

fn on_the_main_file(print: &Print, main: &Batch) -> Vec<String> {
    let mut notes = match (print.shop, main.sheet_use()) {
        _ if main.card_sheets() == 0 => vec![at_home("", &print.page_paper_name, main)],
        (Some(shop), _) => vec![
            format!(
                "The shop decides the format, resolution, paper, sides, bleed, margin and marks. For {}: {}.",
                shop.title, shop.about
            ),
            "Compare one card with the shop's current template before you order.".into(),
        ],
        (None, None) => vec![format!(
            "Each card has a page of {}, with a bleed of {}. Print at actual size (100%), {}.",
            describe_size(main.page_size(0)),
            Length::from_points(print.bleed),
            sides_of(main)
        )],
        _ if print.is_for_a_cricut() => for_a_cricut(main),
        (None, Some(used)) if print.order == SheetOrder::CutAndStack => {
            for_a_copy_shop(print, main, &used)
        }
        (None, Some(_)) => vec![at_home("", &print.paper_name, main)],
    };
    if print.cutter == Some(Cutter::Silhouette) {
        notes.extend(for_a_silhouette(print, main));
    }
    if print.cut_file.is_some() && main.pages() > 1 {
        notes.push("A numbered cut file is for the page of that number.".into());
    }
    if print.perforation.is_some() && (1..main.sheets()).contains(&main.card_sheets()) {
        notes.push(format!("The pages after sheet {} are for plain paper.", main.card_sheets()));
    }
    notes
}

fn for_a_copy_shop(print: &Print, main: &Batch, used: &SheetUse) -> Vec<String> {
    let in_a_pile = used.copies.div_ceil(used.columns * used.rows);
    let piles = used.copies.div_ceil(in_a_pile);
    let in_the_last = used.copies - (piles - 1) * in_a_pile;
    let last = if in_the_last < in_a_pile {
        format!(", and the last {}", grouped(in_the_last))
    } else {
        String::new()
    };
    vec![
        format!(
            "Tell the shop: print all {} of {} once, at actual size (100%), {}. Keep them in order, with the first on top, \
             and cut the whole pile at once. The file is already imposed for cut and stack.",
            counted(used.sheets, "sheet"),
            print.paper_name,
            sides_of(main)
        ),
        format!(
            "That gives {}, with nothing to collate: each has {} of {} in order{last}.",
            counted(piles, "pile"),
            counted(in_a_pile, "whole deck"),
            counted(used.cards / used.copies, "card")
        ),
    ]
}

fn in_both_units(length: f64) -> String {
    format!("{:.3} in ({:.2} cm)", length / INCH, length / MM / 10.0)
}

fn for_a_cricut(main: &Batch) -> Vec<String> {
    let width = |sheet| main.page_size(sheet).width;
    let mut widths = format!("set its width to {}", in_both_units(width(0)));
    if let Some(narrow) = (1..main.sheets()).find(|&sheet| width(sheet) != width(0)) {
        widths += &format!(
            ", or to {} where it has fewer cards across, as in picture {}",
            in_both_units(width(narrow)),
            narrow + 1
        );
    }
    let mut notes = vec![ format!("In Design Space, upload each picture as a Print Then Cut image, remove no background, and {widths}."),
        "Print from there, with Add Bleed on. It adds its own marks, and cuts wherever the picture is clear.".into(),
    ];
    if main.sides == Sides::Fold {
        notes.push("Then fold each piece in half, with the print outside, and glue it.".into());
    }
    notes
}

fn for_a_silhouette(print: &Print, main: &Batch) -> Vec<String> {
    let Some(sheet) = (0..main.sheets()).find(|&sheet| main.has_cuts(sheet)) else {
        return Vec::new();
    };
    let outlines = main.cuts(sheet).outlines;
    let cuts = outlines
        .iter()
        .map(Shape::bounding_box)
        .reduce(|all, one| all.union(one))
        .unwrap_or(Rect::ZERO);
    let mm = |length: f64| short(length / MM);
    vec![
        format!(
            "In Silhouette Studio, set Preferences, Import, DXF to As-Is, or it will resize the cuts. Set the page to {}, \
             and turn on registration marks: Type 1, length {} mm, thickness {} mm, every inset {} mm.",
            print.paper_name,
            mm(MARK_LENGTH),
            mm(MARK_THICKNESS),
            mm(MARK_INSET)
        ),
        format!(
            "The first cut file's lines should measure {}, and start {} mm from the left and {} mm from the top. \
             Red lines are to cut, and any blue ones to score.",
            describe_size(cuts.size()),
            mm(cuts.x0),
            mm(cuts.y0)
        ),
    ]
}

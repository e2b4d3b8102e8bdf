//! How much paper the cards take, and a small change that would save some.

use super::slots::{Demand, Slots};
use crate::config::{Marks, Print};
use crate::draw::MM;
use crate::error::Change;

/// In millimetres. Every printer reaches the first, and many the others.
const MARGINS: [f64; 3] = [7.0, 6.0, 5.0];

pub struct SheetUse {
    pub columns: usize,
    pub rows: usize,
    pub cards: usize,
    pub copies: usize,
    pub sheets: usize,
    /// Cribs that only fill out the last sheet.
    pub spares: usize,
    pub saving: Option<Saving>,
}

pub struct Saving {
    pub changes: Vec<Change>,
    pub sheets: usize,
    /// Whether some printers cannot reach so near the edge.
    pub needs_narrow_margin: bool,
}

impl SheetUse {
    pub(super) fn of(print: &Print, demand: Demand, slots: Slots) -> Self {
        let sheets = demand.sheets(slots.count(), print);
        let save = |(changes, changed): (Vec<Change>, Print)| {
            let per_sheet = Slots::choose(&changed, demand, None).ok()?.count();
            let fewer = demand.sheets(per_sheet, &changed);
            let needs_narrow_margin = changed.margin < print.margin.min(MARGINS[0] * MM);
            (fewer < sheets).then_some(Saving { changes, sheets: fewer, needs_narrow_margin })
        };
        Self {
            columns: slots.columns,
            rows: slots.rows,
            cards: demand.per_copy * demand.copies,
            copies: demand.copies,
            sheets,
            spares: 0,
            // A machine's needs are not the user's to change.
            saving: changes(print).into_iter().filter(|_| print.cutter.is_none()).find_map(save),
        }
    }
}

/// The mildest first.
fn changes(print: &Print) -> Vec<(Vec<Change>, Print)> {
    let same = || print.clone();
    let lines = Change::text("print.marks", Marks::Lines);
    let has_ticks = print.marks == Marks::Crop;
    let mut changes =
        vec![(vec![Change::text("print.gutter", "0mm")], Print { gutter: 0.0, ..same() })];
    if has_ticks {
        changes.push((vec![lines.clone()], Print { marks: Marks::Lines, ..same() }));
    }
    for margin in MARGINS.into_iter().filter(|margin| margin * MM < print.margin) {
        let narrower = Change::text("print.margin", format!("{margin}mm"));
        let changed = Print { margin: margin * MM, ..same() };
        changes.push((vec![narrower.clone()], changed.clone()));
        // Nine poker cards leave no room for ticks on Letter.
        if has_ticks {
            changes.push((vec![narrower, lines.clone()], Print { marks: Marks::Lines, ..changed }));
        }
    }
    let apart = Change::new("print.keep_together", false);
    changes.push((vec![apart], Print { keep_together: false, ..same() }));
    changes
}

//! Finds a small change that would save paper.

use super::slots::{Demand, Slots};
use crate::config::{Marks, Print};
use crate::draw::MM;
use crate::prose::counted;

/// The first change, mildest first, that needs fewer sheets.
pub fn advice(print: &Print, demand: Demand) -> Option<String> {
    let sheets = |print: &Print| {
        Some(demand.sheets(Slots::choose(print, demand, None).ok()?.count(), print.keep_together))
    };
    let (now, same) = (sheets(print)?, || print.clone());
    let marks = if print.marks == Marks::Crop { Marks::Lines } else { print.marks };
    let changes = [
        ("gutter = \"0mm\"", Print { gutter: 0.0, ..same() }),
        ("marks = \"lines\"", Print { marks, ..same() }),
        ("margin = \"7mm\"", Print { margin: print.margin.min(7.0 * MM), ..same() }),
        ("margin = \"6mm\"", Print { margin: print.margin.min(6.0 * MM), ..same() }),
        ("margin = \"5mm\"", Print { margin: print.margin.min(5.0 * MM), ..same() }),
        ("keep_together = false", Print { keep_together: false, ..same() }),
    ];
    changes.iter().find_map(|(change, changed)| {
        let fewer = sheets(changed).filter(|&fewer| fewer < now)?;
        let caveat = if changed.margin < print.margin.min(7.0 * MM) {
            ", if your printer reaches that far"
        } else {
            ""
        };
        Some(format!(
            "To save paper: {change} in [print] fits the cards on {}, not {now}{caveat}.",
            counted(fewer, "sheet")
        ))
    })
}

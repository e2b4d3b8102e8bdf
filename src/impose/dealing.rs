//! Which card of which copy goes in which slot of which sheet.

use super::slots::Demand;
use crate::config::{Print, SheetOrder};

/// The copy and the card's place in it, for each slot that is filled, from the first.
pub fn on_sheet(print: &Print, demand: Demand, slots: usize, sheet: usize) -> Vec<(usize, usize)> {
    let Demand { per_copy, copies, .. } = demand;
    if print.order == SheetOrder::CutAndStack {
        // Each slot runs through whole decks, from the top sheet of the pile down.
        let decks_in_a_pile = copies.div_ceil(slots);
        let in_slot = |slot| (slot * decks_in_a_pile + sheet / per_copy, sheet % per_copy);
        return (0..slots).map(in_slot).filter(|&(copy, _)| copy < copies).collect();
    }
    let run = if print.keep_together { per_copy } else { per_copy * copies };
    let before = sheet / run.div_ceil(slots) * run;
    let within = sheet % run.div_ceil(slots);
    let numbers = before + within * slots..before + run.min((within + 1) * slots);
    numbers.map(|number| (number / per_copy, number % per_copy)).collect()
}

//! The printer test sheet, which needs a paper and a flip edge, but no trick.

use super::notes::Remarks;
use super::options::PrintOptions;
use super::printing_notes;
use super::printout::{Printout, PrintoutParts};
use super::proof::Proof;
use crate::compose::test_sheet;
use crate::config::{Print, SheetOrder, Sides, check_names, plain_theme};
use crate::draw::{MM, Typesetter};
use crate::error::{Change, Error, Result};
use crate::impose::{Axis, Batch};
use crate::input::Source;
use crate::layout::{TEST_SHEET_SIDE, lay_out_test_sheet};
use crate::words::{Language, Words, say};

/// The printer test sheet, with no deck. Each override is `KEY=VALUE`, such as `print.paper=letter`.
pub fn calibration_sheet(overrides: &[String], options: &PrintOptions) -> Result<Printout> {
    let source = Source::parse("the test sheet", b"")?.with_overrides(overrides)?;
    let build = || {
        check_names(&source.root())?;
        let print = Print::read(&source.root().section("print")?)?;
        printout(&print, &Words::new(Language::english(), Default::default(), true), options)
    };
    build().map_err(|error| source.locate(error))
}

pub fn printout(print: &Print, words: &Words, options: &PrintOptions) -> Result<Printout> {
    // The sheet is for the printer alone.
    let print = &Print { cutter: None, cut_file: None, order: SheetOrder::InTurn, ..print.clone() };
    check_paper(print)?;
    let sides = if print.sides == Sides::ShortEdge { Sides::ShortEdge } else { Sides::LongEdge };
    let top_stays = matches!(Axis::of_flip(print.paper, sides), Axis::Upright(_));
    let sheet = test_sheet(words, sides == Sides::ShortEdge);
    let faces = lay_out_test_sheet(&sheet, &plain_theme(), &Typesetter::default(), top_stays)?;
    let batches = vec![Batch::two_sided(faces, print.paper, sides)];
    let parts = PrintoutParts {
        title: say!(words, "test-title").to_string(),
        proof: Proof::NOT_NEEDED,
        remarks: Remarks { notes: printing_notes::all(print, &batches), warnings: Vec::new() },
        batches,
        copies: 1,
        is_a_show: false,
    };
    Printout::new(parts, print, options)
}

fn check_paper(print: &Print) -> Result<()> {
    if !print.one_to_a_page && print.paper.min_side() >= TEST_SHEET_SIDE + 2.0 * print.margin {
        return Ok(());
    }
    let mut mend = vec![Change::text("print.paper", "a4")];
    mend.extend(print.shop.map(|_| Change::text("print.shop", "none")));
    mend.extend((print.margin > 10.0 * MM).then(|| Change::text("print.margin", "7mm")));
    Err(Error::new("the test sheet needs a sheet of A4, Letter or larger paper")
        .at("print.paper")
        .mended_by(mend))
}

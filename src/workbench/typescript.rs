//! Keeps the page's types the same as ours.

use super::bracelet::{Arrangement, Seat, Window};
use super::catalog::{Catalog, CatalogEntry};
use super::inspect::{Inspection, PrintoutView};
use super::practice::{DealtRow, DrillRound, Verdict};
use super::preview::Preview;
use super::refusal::Fault;
use crate::config::{Control, FormField, Format};
use crate::error::{Change, Place};
use crate::perform::{Answer, Role};
use crate::press::Shown;
use ts_rs::{Config, TS};

const FILE: &str = "src/studio/page/types.d.ts";

macro_rules! declarations {
    ($($type:ty),+) => { [$(format!("export {}\n", <$type>::decl(&Config::default()))),+] };
}

#[test]
fn the_pages_types_are_the_workbenchs() {
    let types = declarations!(
        Answer,
        Arrangement,
        Catalog,
        CatalogEntry,
        Change,
        Control,
        DealtRow,
        DrillRound,
        Fault,
        Format,
        FormField,
        Inspection,
        Place,
        Preview,
        PrintoutView,
        Role,
        Seat,
        Shown,
        Verdict,
        Window
    );
    let text =
        format!("// Written by a test in src/workbench/typescript.rs.\n\n{}", types.join("\n"));
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(FILE, &text).unwrap();
    }
    let saved = std::fs::read_to_string(FILE).unwrap();
    assert!(saved.lines().eq(text.lines()), "run the tests with INSTA_UPDATE=always");
}

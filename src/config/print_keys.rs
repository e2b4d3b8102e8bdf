//! The keys of the `[print]` table.

use super::bounds::{bounded_length, bounded_size};
use super::correction::{BACK_OFFSET, BACK_ROTATION, SCALE};
use super::cutter::Cutter;
use super::presets::{self, PAPERS, SHOPS, Shop, Sized, plain_papers};
use crate::error::Result;
use crate::input::{Field, Group, Holds, Key, KeyInfo, Section, choices, find};

choices!(Sides { Single = "single", LongEdge = "long-edge", ShortEdge = "short-edge", Fold = "fold" });
choices!(Marks { Crop = "crop", Lines = "lines", Outline = "outline", None = "none" });
choices!(CutFormat as "cut file format" { Svg = "svg", Dxf = "dxf" });
choices!(SheetOrder as "order" { InTurn = "in-turn", CutAndStack = "cut-and-stack" });
choices!(Inks as "kind of inks" { Rgb = "rgb", Cmyk = "cmyk" });

impl Sides {
    pub fn is_duplex(self) -> bool {
        matches!(self, Self::LongEdge | Self::ShortEdge)
    }
}

/// `None` is one card a page.
pub const PAPER: Key<Option<Sized>> =
    Key::new("paper", Holds::Suggested(paper_names), "a4", |field| {
        unless(field, "card", read_paper)
    })
    .about(Group::Printing, "Paper", "What you will put in the printer.")
    .naming(&[
        ("card", "One card on each page"),
        ("avery-c32011", "Avery C32011"),
        ("sra3", "SRA3"),
        ("12x18", "12 × 18 in"),
    ])
    .or_own("Another size, such as 200mm x 280mm");
pub const SIDES: Key<Sides> =
    Key::new("sides", Holds::Choice(Sides::NAMES), "single", |field| field.parse()).about(
        Group::Backs,
        "Sides",
        "Whether the cards have backs, and how they get there.",
    );
pub const MARKS: Key<Marks> =
    Key::new("marks", Holds::Choice(Marks::NAMES), "crop", |field| field.parse())
        .about(Group::Cutting, "Cut marks", "What to cut along.")
        .naming(&[
            ("crop", "At the edges, for a trimmer"),
            ("lines", "Straight lines, for scissors"),
            ("outline", "Rounded outlines, for scissors"),
        ]);
pub const BLEED: Key<f64> =
    Key::new("bleed", Holds::Written, "0mm", |field| bounded_length(field, 0.0, 10.0)).about(
        Group::Cutting,
        "Bleed",
        "How far the artwork runs past the cut.",
    );
pub const GUTTER: Key<f64> =
    Key::new("gutter", Holds::Written, "0mm", |field| bounded_length(field, 0.0, 50.0)).about(
        Group::Cutting,
        "Gap between cards",
        "Never less than twice the bleed.",
    );
pub const MARGIN: Key<f64> =
    Key::new("margin", Holds::Written, "7mm", |field| bounded_length(field, 0.0, 100.0)).about(
        Group::Cutting,
        "Margin",
        "No ink comes nearer the paper's edge than this.",
    );
pub const KEEP_TOGETHER: Key<bool> = Key::flag("keep_together").about(
    Group::Cutting,
    "Keep decks together",
    "Each copy starts a new sheet.",
);
pub const SHOP: Key<Option<&Shop>> =
    Key::new("shop", Holds::Suggested(presets::shop_names), "", |field| {
        unless(field, "none", read_shop)
    })
    .about(
        Group::Shops,
        "Card shop",
        "Gives the files that this shop takes. It decides the sides, bleed, margin and marks.",
    )
    .naming(&[("", "None: I will print it myself")]);
pub const SHEET_PAPER: Key<Sized> =
    Key::new("sheet_paper", Holds::Suggested(|| presets::names(plain_papers())), "a4", read_paper)
        .about(Group::Printing, "Paper for the sheets", "For whatever is not a card.")
        .or_own("Another size, such as 200mm x 280mm");
pub const CUT_FILE: Key<Option<CutFormat>> =
    Key::new("cut_file", Holds::Choice(CutFormat::NAMES), "", |field| {
        unless(field, "none", |field| field.parse())
    })
    .about(
        Group::Shops,
        "Cut files",
        "Adds each sheet's outlines, for a laser or any other cutter.",
    )
    .naming(&[("", "None"), ("svg", "Outlines as SVG"), ("dxf", "Outlines as DXF")]);

pub const ORDER: Key<SheetOrder> =
    Key::new("order", Holds::Choice(SheetOrder::NAMES), "in-turn", |field| field.parse())
        .about(Group::Shops, "Order on the sheets", "A copy shop cuts the whole pile at once.")
        .naming(&[
            ("in-turn", "One deck after another"),
            ("cut-and-stack", "For a copy shop: each cut pile is whole decks"),
        ]);
pub const INKS: Key<Inks> =
    Key::new("inks", Holds::Choice(Inks::NAMES), "rgb", |field| field.parse())
        .about(Group::Shops, "Colours", "A press may ask for CMYK, or for PDF/X.")
        .naming(&[("rgb", "For any printer"), ("cmyk", "CMYK, as PDF/X")]);
pub const CUTTER: Key<Option<Cutter>> =
    Key::new("cutter", Holds::Choice(Cutter::NAMES), "", |field| {
        unless(field, "none", |field| field.parse())
    })
    .about(
        Group::Shops,
        "Cutting machine",
        "Gives the files that it takes, and the settings to type.",
    )
    .naming(&[("", "None: I will cut by hand")]);

pub const KEYS: &[KeyInfo] = &[
    PAPER.info,
    SIDES.info,
    MARKS.info,
    BLEED.info,
    GUTTER.info,
    MARGIN.info,
    KEEP_TOGETHER.info,
    BACK_OFFSET.info,
    BACK_ROTATION.info,
    SCALE.info,
    SHOP.info,
    SHEET_PAPER.info,
    ORDER.info,
    INKS.info,
    CUTTER.info,
    CUT_FILE.info,
];

pub fn idle_keys(table: &Section) -> Vec<&'static str> {
    let has_shop = matches!(table.optional(&SHOP), Ok(Some(Some(_))));
    let has_sheet_paper = table.has(&SHEET_PAPER);
    let mut idle = Vec::new();
    if has_shop {
        let decided = [
            SIDES.info,
            MARKS.info,
            BLEED.info,
            GUTTER.info,
            MARGIN.info,
            KEEP_TOGETHER.info,
            ORDER.info,
            INKS.info,
            CUT_FILE.info,
            BACK_OFFSET.info,
            BACK_ROTATION.info,
            SCALE.info,
        ];
        idle.extend(decided.map(|key| key.name));
    }
    if matches!(table.optional(&CUTTER), Ok(Some(Some(_)))) {
        idle.extend([MARKS.info, ORDER.info, CUT_FILE.info].map(|key| key.name));
    }
    let is_stacked = matches!(table.get(&ORDER), Ok(SheetOrder::CutAndStack));
    if has_shop && has_sheet_paper {
        idle.push(PAPER.info.name);
    } else if !table.field(&PAPER).is("card") && !is_stacked {
        idle.push(SHEET_PAPER.info.name);
    }
    idle
}

fn paper_names() -> Vec<&'static str> {
    [presets::names(PAPERS.iter()), vec!["card"]].concat()
}

/// Reads a value, unless it is the word that stands for having none.
fn unless<T>(field: &Field, word: &str, read: fn(&Field) -> Result<T>) -> Result<Option<T>> {
    if field.is(word) { Ok(None) } else { read(field).map(Some) }
}

pub fn read_paper(field: &Field) -> Result<Sized> {
    field.parse_with(|typed| {
        bounded_size(presets::resolve("paper", typed, PAPERS.iter())?, "paper", 50.0, 5000.0)
    })
}

fn read_shop(field: &Field) -> Result<&'static Shop> {
    field.parse_with(|typed| Ok(&SHOPS[find("shop", typed, &presets::shop_names())?]))
}

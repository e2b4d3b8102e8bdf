//! The `[print]` table.

use super::bounds::{bounded_length, bounded_size};
use super::correction::{BACK_OFFSET, BACK_ROTATION, Correction, SCALE};
use super::presets::{self, PAPERS, Perforation, SHOPS, Shop, Sized, plain_papers};
use crate::draw::{MM, Size, describe_size};
use crate::error::{Change, Result};
use crate::input::{Field, Group, Holds, Key, KeyInfo, Section, choices, find};
use crate::prose::capitalised;

choices!(Sides { Single = "single", LongEdge = "long-edge", ShortEdge = "short-edge", Fold = "fold" });
choices!(Marks { Crop = "crop", Lines = "lines", Outline = "outline", None = "none" });
choices!(CutFormat as "cut file format" { Svg = "svg", Dxf = "dxf" });

impl Sides {
    pub fn is_duplex(self) -> bool {
        matches!(self, Self::LongEdge | Self::ShortEdge)
    }
}

const DARK_BLEED: f64 = 1.5 * MM;

/// `None` is one card a page.
const PAPER: Key<Option<Sized>> = Key::new("paper", Holds::Suggested(paper_names), "a4", |field| {
    unless(field, "card", read_paper)
})
.about(Group::Printing, "Paper", "What you will put in the printer.")
.naming(&[("card", "One card on each page"), ("avery-c32011", "Avery C32011")])
.or_own("Another size, such as 200mm x 280mm");
const SIDES: Key<Sides> =
    Key::new("sides", Holds::Choice(Sides::NAMES), "single", |field| field.parse()).about(
        Group::Backs,
        "Sides",
        "Whether the cards have backs, and how they get there.",
    );
const MARKS: Key<Marks> =
    Key::new("marks", Holds::Choice(Marks::NAMES), "crop", |field| field.parse())
        .about(Group::Cutting, "Cut marks", "What to cut along.")
        .naming(&[
            ("crop", "At the edges, for a trimmer"),
            ("lines", "Straight lines, for scissors"),
            ("outline", "Rounded outlines, for scissors"),
        ]);
const BLEED: Key<f64> =
    Key::new("bleed", Holds::Written, "0mm", |field| bounded_length(field, 0.0, 10.0)).about(
        Group::Cutting,
        "Bleed",
        "How far the artwork runs past the cut.",
    );
const GUTTER: Key<f64> =
    Key::new("gutter", Holds::Written, "0mm", |field| bounded_length(field, 0.0, 50.0)).about(
        Group::Cutting,
        "Gap between cards",
        "Never less than twice the bleed.",
    );
const MARGIN: Key<f64> =
    Key::new("margin", Holds::Written, "7mm", |field| bounded_length(field, 0.0, 100.0)).about(
        Group::Cutting,
        "Margin",
        "No ink comes nearer the paper's edge than this.",
    );
const KEEP_TOGETHER: Key<bool> = Key::flag("keep_together").about(
    Group::Cutting,
    "Keep decks together",
    "Each copy starts a new sheet.",
);
const SHOP: Key<Option<&Shop>> =
    Key::new("shop", Holds::Suggested(presets::shop_names), "", |field| {
        unless(field, "none", read_shop)
    })
    .about(
        Group::Shops,
        "Card shop",
        "Gives the files that this shop takes. It decides the sides, bleed, margin and marks.",
    )
    .naming(&[("", "None: I will print it myself")]);
const SHEET_PAPER: Key<Sized> =
    Key::new("sheet_paper", Holds::Suggested(|| presets::names(plain_papers())), "a4", read_paper)
        .about(Group::Printing, "Paper for the sheets", "For whatever is not a card.")
        .or_own("Another size, such as 200mm x 280mm");
pub const CUT_FILE: Key<Option<CutFormat>> =
    Key::new("cut_file", Holds::Choice(CutFormat::NAMES), "", |field| {
        unless(field, "none", |field| field.parse())
    })
    .about(Group::Shops, "Cutting machine", "Adds a file of each sheet's outlines.")
    .naming(&[("", "None"), ("svg", "Outlines as SVG"), ("dxf", "Outlines as DXF")]);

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
            CUT_FILE.info,
            BACK_OFFSET.info,
            BACK_ROTATION.info,
            SCALE.info,
        ];
        idle.extend(decided.map(|key| key.name));
    }
    if has_shop && has_sheet_paper {
        idle.push(PAPER.info.name);
    } else if !table.field(&PAPER).is("card") {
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

fn read_paper(field: &Field) -> Result<Sized> {
    field.parse_with(|typed| {
        bounded_size(presets::resolve("paper", typed, PAPERS.iter())?, "paper", 50.0, 5000.0)
    })
}

fn read_shop(field: &Field) -> Result<&'static Shop> {
    field.parse_with(|typed| Ok(&SHOPS[find("shop", typed, &presets::shop_names())?]))
}

#[derive(Clone)]
pub struct Print {
    /// With `one_to_a_page`, this is for the page-size parts alone.
    pub paper: Size,
    pub paper_name: String,
    pub perforation: Option<Perforation>,
    pub one_to_a_page: bool,
    pub sides: Sides,
    pub marks: Marks,
    pub has_dark_cards: bool,
    pub bleed: f64,
    pub gutter: f64,
    pub margin: f64,
    pub keep_together: bool,
    pub correction: Correction,
    pub shop: Option<&'static Shop>,
    pub cut_file: Option<CutFormat>,
}

impl Print {
    /// Whether a machine does the cutting, and no line is to be left on the pieces.
    pub fn is_cut_unmarked(&self) -> bool {
        self.cut_file.is_some() && self.marks == Marks::None
    }

    /// A cut that misses a dark card would leave a white edge, so such cards bleed unless told not to.
    pub(super) fn for_dark_cards(mut self, table: &Section) -> Self {
        self.has_dark_cards = true;
        if self.shop.is_none() && !self.one_to_a_page && !table.has(&BLEED) {
            self.bleed = DARK_BLEED;
        }
        self
    }

    pub fn read(table: &Section) -> Result<Self> {
        let shop = table.optional(&SHOP)?.flatten();
        let sheet_paper = table.get(&SHEET_PAPER)?;
        let cards_paper = table.get(&PAPER)?;
        let one_to_a_page = cards_paper.is_none() || shop.is_some();
        let paper = cards_paper
            .filter(|_| shop.is_none() || !table.has(&SHEET_PAPER))
            .unwrap_or(sheet_paper);
        let mut print = Self {
            paper: paper.size,
            paper_name: paper
                .preset
                .map_or_else(|| describe_size(paper.size), |preset| capitalised(&preset.name)),
            perforation: paper.preset.and_then(|preset| preset.slots).filter(|_| !one_to_a_page),
            one_to_a_page,
            sides: table.get(&SIDES)?,
            marks: table.get(&MARKS)?,
            has_dark_cards: false,
            bleed: table.get(&BLEED)?,
            gutter: table.get(&GUTTER)?,
            margin: table.get(&MARGIN)?,
            keep_together: table.get(&KEEP_TOGETHER)?,
            correction: Correction::read(table)?,
            shop,
            cut_file: table.optional(&CUT_FILE)?.flatten(),
        };
        if let Some(shop) = shop {
            print.sides = Sides::LongEdge;
            print.bleed = shop.bleed.points();
            print.cut_file = None;
        }
        if print.one_to_a_page || print.perforation.is_some() {
            print.marks = Marks::None;
        }
        if print.perforation.is_some() && print.sides == Sides::Fold {
            let hint = "use sides = \"long-edge\", and feed the sheet through twice if you must";
            let error = table.field(&SIDES).error("perforated cards cannot be folded", hint);
            return Err(error.with_mend(vec![Change::text("print.sides", "long-edge")]));
        }
        Ok(print)
    }
}

//! The `[print]` table.

use super::bounds::{bounded_length, bounded_size};
use super::correction::Correction;
use super::presets::{self, PAPERS, Perforation, SHOPS, Shop, Sized};
use crate::draw::{Size, describe_size};
use crate::error::{Change, Result};
use crate::input::{Field, Key, Kind, Table, choices, find};

choices! {
    /// A kind of file that pages are written as.
    Format {
        /// One file with every page.
        Pdf = "pdf",
        /// A file for each page, with text as outlines.
        Svg = "svg",
        /// A file of pixels for each page.
        Png = "png",
    }
}
choices!(Sides { Single = "single", LongEdge = "long-edge", ShortEdge = "short-edge", Fold = "fold" });
choices!(Marks { Crop = "crop", Lines = "lines", Outline = "outline", None = "none" });
choices!(CutFormat as "cut file format" { Svg = "svg", Dxf = "dxf" });

impl Sides {
    pub fn is_duplex(self) -> bool {
        matches!(self, Self::LongEdge | Self::ShortEdge)
    }
}

fn paper_names() -> Vec<&'static str> {
    [presets::names(PAPERS.iter()), vec!["card"]].concat()
}

pub const KEYS: &[Key] = &[
    Key::new("paper", Kind::Suggested(paper_names), "a4")
        .about("Paper", "A preset, a size such as 210mm x 297mm, or card for one card a page.")
        .basic(),
    Key::new("sides", Kind::Choice(Sides::NAMES), "single")
        .about(
            "Sides",
            "Fronts only, the edge on which the printer flips the sheet, or backs to fold behind.",
        )
        .basic(),
    Key::new("marks", Kind::Choice(Marks::NAMES), "crop")
        .about("Cut marks", "Crop marks for a trimmer; lines or outline for scissors."),
    Key::new("bleed", Kind::Written, "0mm")
        .about("Bleed", "How far the artwork runs past the cut."),
    Key::new("gutter", Kind::Written, "0mm")
        .about("Gutter", "The gap between cards; never less than twice the bleed."),
    Key::new("margin", Kind::Written, "7mm")
        .about("Margin", "No ink comes nearer the paper's edge than this."),
    Key::new("keep_together", Kind::Flag, "false")
        .about("Keep decks together", "Each copy starts a new sheet."),
    Key::new("back_offset", Kind::Written, "0mm, 0mm")
        .about("Back offset", "Moves the backs right and down, as read from the test sheet."),
    Key::new("back_rotation", Kind::Written, "0").about(
        "Back rotation",
        "Turns the backs clockwise, in degrees, as read from the test sheet.",
    ),
    Key::new("scale", Kind::Written, "100%")
        .about("Scale", "Stretches the cards across and down, as read from the test sheet."),
    Key::new("shop", Kind::Suggested(presets::shop_names), "")
        .about("Print shop", "Writes the files that this shop takes."),
    Key::new("sheet_paper", Kind::Suggested(|| presets::names(presets::plain_papers())), "a4")
        .about(
            "Paper for sheets",
            "The paper for page-size parts, when the cards go one to a page.",
        ),
    Key::new("cut_file", Kind::Choice(CutFormat::NAMES), "")
        .about("Cut file", "Also writes each sheet's outlines, for a cutting machine."),
];

#[derive(Clone)]
pub struct Print {
    /// With `one_to_a_page`, this is for the page-size parts alone.
    pub paper: Size,
    pub paper_name: String,
    pub perforation: Option<Perforation>,
    pub one_to_a_page: bool,
    pub sides: Sides,
    pub marks: Marks,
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

    pub fn read(table: &Table) -> Result<Self> {
        let find_shop = |typed: &str| Ok(&SHOPS[find("shop", typed, &presets::shop_names())?]);
        let unless_none = |name| table.given(name).filter(|field| !field.is("none"));
        let shop = unless_none("shop").map(|field| field.parse_with(find_shop)).transpose()?;
        let cards_alone = table.get("paper").is("card");
        let sheet_paper = read_paper(&table.get("sheet_paper"))?;
        let cards_paper = if cards_alone { None } else { Some(read_paper(&table.get("paper"))?) };
        let paper = cards_paper
            .filter(|_| shop.is_none() || !table.has("sheet_paper"))
            .unwrap_or(sheet_paper);
        let mut print = Self {
            paper: paper.size,
            paper_name: paper.preset.map_or_else(
                || describe_size(paper.size),
                |preset| crate::prose::capitalised(&preset.name),
            ),
            perforation: paper.preset.and_then(|preset| preset.slots),
            one_to_a_page: cards_alone || shop.is_some(),
            sides: table.get("sides").parse()?,
            marks: table.get("marks").parse()?,
            bleed: bounded_length(&table.get("bleed"), 0.0, 10.0)?,
            gutter: bounded_length(&table.get("gutter"), 0.0, 50.0)?,
            margin: bounded_length(&table.get("margin"), 0.0, 100.0)?,
            keep_together: table.get("keep_together").flag()?,
            correction: Correction::read(table)?,
            shop,
            cut_file: unless_none("cut_file").map(|field| field.parse()).transpose()?,
        };
        if let Some(shop) = shop {
            (print.sides, print.bleed, print.cut_file) =
                (Sides::LongEdge, shop.bleed.points(), None);
        }
        if print.one_to_a_page {
            print.perforation = None;
        }
        if print.one_to_a_page || print.perforation.is_some() {
            print.marks = Marks::None;
        }
        if print.perforation.is_some() && print.sides == Sides::Fold {
            let hint = "use sides = \"long-edge\", and feed the sheet through twice if you must";
            let error = table.get("sides").error("perforated cards cannot be folded", hint);
            return Err(error.with_mend(vec![Change::text("print.sides", "long-edge")]));
        }
        Ok(print)
    }
}

fn read_paper(field: &Field) -> Result<Sized> {
    field.parse_with(|typed| {
        bounded_size(presets::resolve("paper", typed, PAPERS.iter())?, "paper", 50.0, 5000.0)
    })
}

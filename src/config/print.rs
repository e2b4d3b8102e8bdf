//! The `[print]` table.

use super::presets::{self, PAPERS, Perforation, SHOPS, Shop, Sized};
use crate::draw::{Length, MM, Size, Vec2, describe_size};
use crate::error::{Error, Result};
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
    Key::new(
        "sheet_paper",
        Kind::Suggested(|| presets::names(PAPERS.iter().filter(|paper| paper.slots.is_none()))),
        "a4",
    )
    .about("Paper for sheets", "The paper for page-size parts, when the cards go one to a page."),
    Key::new("cut_file", Kind::Choice(CutFormat::NAMES), "")
        .about("Cut file", "Also writes each sheet's outlines, for a cutting machine."),
];

/// What makes up for a printer's faults.
#[derive(Clone, Copy)]
pub struct Correction {
    pub back_offset: Vec2,
    /// Clockwise, in degrees.
    pub back_rotation: f64,
    pub scale: Vec2,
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
    pub bleed: f64,
    pub gutter: f64,
    pub margin: f64,
    pub keep_together: bool,
    pub correction: Correction,
    pub shop: Option<&'static Shop>,
    pub cut_file: Option<CutFormat>,
}

impl Print {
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
            return Err(table.get("sides").error("perforated cards cannot be folded", hint));
        }
        Ok(print)
    }
}

fn read_paper(field: &Field) -> Result<Sized> {
    field.parse_with(|typed| {
        bounded_size(presets::resolve("paper", typed, PAPERS.iter())?, "paper", 50.0, 5000.0)
    })
}

impl Correction {
    fn read(table: &Table) -> Result<Self> {
        let (offset, scale) = (table.get("back_offset"), table.get("scale"));
        let back_offset = match &pair(&offset)?[..] {
            [right, down] => Vec2::new(
                length_in(&offset, right, -10.0, 10.0)?,
                length_in(&offset, down, -10.0, 10.0)?,
            ),
            _ => {
                return Err(offset.error(
                    "`back_offset` is two lengths, right and down",
                    "write back_offset = [\"1mm\", \"-0.5mm\"]",
                ));
            }
        };
        let scale = match &pair(&scale)?[..] {
            [both] => Vec2::new(1.0, 1.0) * factor(&scale, both)?,
            [across, down] => Vec2::new(factor(&scale, across)?, factor(&scale, down)?),
            _ => {
                return Err(scale.error(
                    "`scale` is one percentage, or two: across and down",
                    "write scale = [\"100%\", \"100.5%\"]",
                ));
            }
        };
        let rotation = table.get("back_rotation");
        let typed = rotation.text()?.to_lowercase();
        let degrees = decimal(typed.trim_end_matches(|c: char| c == '°' || "degrs ".contains(c)));
        let back_rotation = degrees.filter(|degrees| degrees.abs() <= 3.0).ok_or_else(|| {
            rotation.error(
                "`back_rotation` is an angle from -3 to 3 degrees",
                "write it as in back_rotation = 0.2",
            )
        })?;
        Ok(Self { back_offset, back_rotation, scale })
    }
}

/// A list, or a string in which a comma parts two values unless it is a decimal comma.
fn pair(field: &Field) -> Result<Vec<String>> {
    if field.is_list() {
        return field.words().iter().map(Field::text).collect();
    }
    let text = field.text()?;
    let decimal_comma = |at: usize| {
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let part = text.match_indices([',', ';']).map(|(at, _)| at).find(|&at| !decimal_comma(at));
    Ok(part.map_or_else(
        || vec![text.clone()],
        |at| vec![text[..at].into(), text[at + 1..].trim().into()],
    ))
}

fn decimal(typed: &str) -> Option<f64> {
    typed.trim().replace(',', ".").replace(['−', '–'], "-").parse().ok()
}

/// "100.5%", 100.5 and 1.005 are the same: the two ranges cannot be confused.
fn factor(field: &Field, typed: &str) -> Result<f64> {
    let as_factor =
        |number: f64| if number > 2.0 || typed.contains('%') { number / 100.0 } else { number };
    decimal(typed.trim_end_matches('%'))
        .map(as_factor)
        .filter(|factor| (0.9..=1.1).contains(factor))
        .ok_or_else(|| {
            field.error(
                format!("`{typed}` is not a scale from 90% to 110%"),
                "`scale` corrects a printer; for other cards, set `size` in [card]",
            )
        })
}

/// A length in points, between bounds in millimetres.
pub fn bounded_length(field: &Field, least: f64, most: f64) -> Result<f64> {
    length_in(field, &field.text()?, least, most)
}

fn length_in(field: &Field, typed: &str, least: f64, most: f64) -> Result<f64> {
    let length: Length = typed.parse().map_err(|error: Error| error.at(field.path()))?;
    if (least - 1e-9..=most + 1e-9).contains(&(length.points() / MM)) {
        return Ok(length.points());
    }
    Err(field.error(
        format!("{typed} is out of range"),
        format!("use a length from {least}mm to {most}mm"),
    ))
}

pub fn bounded_size(sized: Sized, what: &str, least: f64, most: f64) -> Result<Sized> {
    if sized.size.min_side() >= least * MM - 1e-9 && sized.size.max_side() <= most * MM + 1e-9 {
        return Ok(sized);
    }
    Err(Error::new(format!("a {what} of {} is out of range", describe_size(sized.size)))
        .with_hint(format!("make each side from {least}mm to {most}mm")))
}

//! Which files a printout has, what they are called, and how they are known again.

use crate::config::{CutFormat, Format, Print};
use crate::impose::{Batch, Purpose};
use std::ops::Range;

const CUTS: &str = "-cut";
const SHEETS: &str = "-sheets";
const BOOKLET: &str = "-booklet";
const PHONE: &str = "-phone";

/// One file of a `Printout`.
#[derive(Debug, Clone)]
pub struct OutputFile {
    /// What follows the deck's name, such as `-01`; often nothing.
    pub suffix: String,
    pub(super) batch: usize,
    pub(super) content: FileContent,
}

#[derive(Debug, Clone)]
pub(super) enum FileContent {
    Pages(Format, Range<usize>),
    Cuts(CutFormat, usize),
    /// A PNG for a screen, whatever the other files are.
    Phone,
}

impl OutputFile {
    /// `pdf`, `svg`, `png` or `dxf`.
    pub fn extension(&self) -> String {
        match self.content {
            FileContent::Pages(format, _) => format.to_string(),
            FileContent::Cuts(format, _) => format.to_string(),
            FileContent::Phone => Format::Png.to_string(),
        }
    }

    pub(crate) fn media_type(&self) -> &'static str {
        match self.content {
            FileContent::Pages(Format::Pdf, _) => "application/pdf",
            FileContent::Pages(Format::Png, _) | FileContent::Phone => "image/png",
            FileContent::Pages(Format::Svg, _) | FileContent::Cuts(CutFormat::Svg, _) => {
                "image/svg+xml"
            }
            FileContent::Cuts(CutFormat::Dxf, _) => "image/vnd.dxf",
        }
    }

    pub(crate) fn is_for_a_phone(&self) -> bool {
        matches!(self.content, FileContent::Phone)
    }

    /// Its file name, for a deck called `stem`.
    pub fn name(&self, stem: &str) -> String {
        format!("{stem}{}.{}", self.suffix, self.extension())
    }

    /// How many pages it holds.
    pub fn pages(&self) -> usize {
        match &self.content {
            FileContent::Pages(_, pages) => pages.len(),
            FileContent::Cuts(..) | FileContent::Phone => 1,
        }
    }

    /// Whether the two are pages of one kind, which are numbered together.
    pub fn is_of_a_run_with(&self, other: &Self) -> bool {
        self.batch == other.batch
            && std::mem::discriminant(&self.content) == std::mem::discriminant(&other.content)
    }

    /// Whether a file with this suffix goes beside pages of any format, as a cut file does.
    pub fn is_companion_suffix(suffix: &str) -> bool {
        [CUTS, SHEETS, BOOKLET, PHONE].iter().any(|companion| suffix.starts_with(companion))
    }

    /// Whether any build could give a file this suffix.
    pub fn could_have_suffix(suffix: &str) -> bool {
        let is_known = |word: &str| {
            ["sheets", "front", "back", "cut", "booklet", "phone"].contains(&word)
                || word.len() >= 2 && word.bytes().all(|digit| digit.is_ascii_digit())
        };
        suffix.is_empty()
            || suffix.strip_prefix('-').is_some_and(|rest| rest.split('-').all(is_known))
    }
}

/// "-01" and so on, as wide as the last needs; nothing if there is only one.
fn numbered(index: usize, count: usize) -> String {
    let width = count.to_string().len().max(2);
    if count == 1 { String::new() } else { format!("-{:0width$}", index + 1) }
}

pub(super) fn plan(batches: &[Batch], print: &Print, build: Format) -> Vec<OutputFile> {
    let mut files = Vec::new();
    for (index, batch) in batches.iter().enumerate() {
        let prefix = match batch.purpose {
            Purpose::Main => "",
            Purpose::Sheets => SHEETS,
            // With nothing else to print, it takes the name that was asked for.
            Purpose::Booklet if index == 0 => "",
            Purpose::Booklet => BOOKLET,
            Purpose::Phone => PHONE,
        };
        let mut add = |suffix: String, content| {
            files.push(OutputFile { suffix: format!("{prefix}{suffix}"), batch: index, content })
        };
        if batch.purpose == Purpose::Phone {
            add(String::new(), FileContent::Phone);
            continue;
        }
        let has_cards = batch.card_sheets() > 0;
        let for_shop = print.shop.is_some() && has_cards;
        let format = match print.cards_format() {
            Some(format) if has_cards => format,
            // What a shop or a machine does not print is printed at home, from a PDF.
            Some(_) => Format::Pdf,
            None => build,
        };
        if format == Format::Pdf {
            add(String::new(), FileContent::Pages(format, 0..batch.pages()));
        }
        for page in (0..batch.pages()).filter(|_| format != Format::Pdf) {
            let (sheet, side) = batch.position(page);
            let suffix = if for_shop {
                format!("-{side}{}", numbered(sheet, batch.sheets()))
            } else {
                numbered(page, batch.pages())
            };
            add(suffix, FileContent::Pages(format, page..page + 1));
        }
        if let Some(cut_format) = print.cut_file {
            let sheets: Vec<usize> =
                (0..batch.sheets()).filter(|&sheet| batch.has_cuts(sheet)).collect();
            for &sheet in &sheets {
                let count = if sheets.len() == 1 { 1 } else { batch.pages() };
                let front = sheet * batch.pages() / batch.sheets();
                add(
                    format!("{CUTS}{}", numbered(front, count)),
                    FileContent::Cuts(cut_format, sheet),
                );
            }
        }
    }
    files
}

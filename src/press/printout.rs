//! A deck that is proved and laid out, ready to be written in any of its files.

use super::files::{self, Holds, OutputFile};
use super::{PrintOptions, advice};
use crate::config::{CutFormat, Format, Job, Sides};
use crate::core::{Progress, Proof};
use crate::error::Result;
use crate::export::pdf::{self, Duplex, Inks};
use crate::export::{cut_svg, dxf, png, svg};
use crate::impose::Booklet;
use std::io::{self, Write};

/// Pages are drawn as they are written, so a printout is small however many copies it has.
pub struct Printout {
    title: String,
    proof: Proof,
    pub(super) booklets: Vec<Booklet>,
    files: Vec<OutputFile>,
    dpi: u32,
    cmyk: bool,
    notes: Vec<String>,
    warnings: Vec<String>,
}

impl Printout {
    pub(super) fn new(
        job: &Job,
        proof: Proof,
        booklets: Vec<Booklet>,
        mut warnings: Vec<String>,
        options: &PrintOptions,
    ) -> Result<Self> {
        let shop = job.print.shop;
        let (format, dpi) =
            shop.map_or((options.format, options.dpi), |shop| (shop.format, shop.dpi));
        let files = files::plan(&booklets, &job.print, format);
        for file in files.iter().filter(|file| matches!(file.holds, Holds::Pages(Format::Png, _))) {
            png::pixels(booklets[file.booklet].page_size(), dpi)?;
        }
        warnings.extend(advice::warnings(job));
        Ok(Self {
            // PDF/X needs a title, even where the cards have none.
            title: if job.title.is_empty() { job.trick.title() } else { job.title.clone() },
            proof,
            files,
            dpi,
            cmyk: shop.is_some_and(|shop| shop.cmyk),
            notes: advice::notes(job, &booklets),
            warnings,
            booklets,
        })
    }

    /// What was proved.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// The files to write; never none.
    pub fn files(&self) -> &[OutputFile] {
        &self.files
    }

    /// How the cards fit and how to print them, a sentence or two each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Things that will print, but that the user may not want.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Writes one of [`Printout::files`]. `progress` counts its pages.
    pub fn write(
        &self,
        file: &OutputFile,
        out: &mut dyn Write,
        progress: Progress,
    ) -> io::Result<()> {
        let (booklet, stamp) = (&self.booklets[file.booklet], &file.stamp());
        match &file.holds {
            Holds::Pages(Format::Pdf, pages) => {
                let has_cards = booklet.card_sheets() > 0;
                let duplex = match booklet.sides {
                    Sides::LongEdge => Duplex::LongEdge,
                    Sides::ShortEdge => Duplex::ShortEdge,
                    Sides::Single | Sides::Fold => Duplex::Simplex,
                };
                let inks = if self.cmyk && has_cards { Inks::Cmyk } else { Inks::Rgb };
                let options = pdf::Options { title: &self.title, stamp, duplex, inks };
                let report = |done: usize| progress(done as u64, pages.len() as u64);
                pdf::write(pages.len(), &|page| booklet.page(page), &options, out, &report)
            }
            Holds::Pages(Format::Svg, pages) => {
                svg::write(&booklet.page(pages.start), &self.title, stamp, out)
            }
            Holds::Pages(Format::Png, pages) => {
                png::write(&booklet.page(pages.start), self.dpi, stamp, out)
            }
            Holds::Cuts(CutFormat::Svg, sheet) => {
                cut_svg::write(booklet.page_size(), &booklet.cuts(*sheet), stamp, out)
            }
            Holds::Cuts(CutFormat::Dxf, sheet) => {
                dxf::write(booklet.page_size(), &booklet.cuts(*sheet), stamp, out)
            }
        }
    }
}

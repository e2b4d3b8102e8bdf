//! A deck that is proved and laid out, ready to be written in any of its files.

use super::files::{self, FileContent, OutputFile};
use super::options::PrintOptions;
use super::proof::Proof;
use crate::config::{CutFormat, Format, Print, Sides};
use crate::error::{Change, Error, Result};
use crate::export::pdf::{self, Duplex, Inks};
use crate::export::{cut_svg, dxf, png, seal, svg};
use crate::impose::Booklet;
use crate::prose::grouped;
use crate::work::{Monitor, Progress};
use std::io::{self, Write};

/// A PDF is whole in memory before it is written, at a few kilobytes a page.
const MOST_PDF_PAGES: usize = 200_000;

/// Pages are drawn as they are written, so a printout is small however many copies it has.
pub struct Printout {
    title: String,
    proof: Proof,
    pub(super) booklets: Vec<Booklet>,
    files: Vec<OutputFile>,
    format: Format,
    dpi: u32,
    shop: Option<&'static str>,
    cmyk: bool,
    notes: Vec<String>,
    warnings: Vec<String>,
}

/// What the stages have made.
pub(super) struct PrintoutParts {
    pub title: String,
    pub proof: Proof,
    pub booklets: Vec<Booklet>,
    pub copies: usize,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

impl Printout {
    pub(super) fn new(parts: PrintoutParts, print: &Print, options: &PrintOptions) -> Result<Self> {
        let PrintoutParts { title, proof, booklets, copies, notes, warnings } = parts;
        let shop = print.shop;
        let (format, dpi) =
            shop.map_or((options.format, options.dpi), |shop| (shop.format, shop.dpi));
        let files = files::plan(&booklets, print, format);
        for file in
            files.iter().filter(|file| matches!(file.content, FileContent::Pages(Format::Png, _)))
        {
            png::pixels(booklets[file.booklet].page_size(), dpi)?;
        }
        if let Some(pages) =
            files.iter().map(OutputFile::pages).find(|&pages| pages > MOST_PDF_PAGES)
        {
            let message = format!(
                "a PDF of {} pages is over the limit of {}",
                grouped(pages),
                grouped(MOST_PDF_PAGES)
            );
            // Rounded well down, since some pages come once however many copies there are.
            let copies = copies * MOST_PDF_PAGES / pages * 9 / 10;
            return Err(Error::new(message)
                .mended_by([Change::new("copies", copies)])
                .at("copies"));
        }
        Ok(Self {
            title,
            proof,
            files,
            format,
            dpi,
            shop: shop.map(|shop| &*shop.name),
            cmyk: shop.is_some_and(|shop| shop.cmyk),
            notes,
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

    /// What kind of build this is, such as `png` or a shop's name. Builds of one deck for different
    /// purposes do not replace each other.
    pub fn purpose(&self) -> String {
        self.shop.map_or_else(|| self.format.to_string(), str::to_owned)
    }

    /// Writes one of [`Printout::files`]. `progress` counts its pages.
    pub fn write(
        &self,
        file: &OutputFile,
        out: &mut dyn Write,
        progress: Progress,
    ) -> io::Result<()> {
        out.write_all(&self.bytes(file, progress)?)
    }

    /// One of [`Printout::files`], whole. `progress` counts its pages.
    pub fn bytes(&self, file: &OutputFile, progress: Progress) -> io::Result<Vec<u8>> {
        self.export(file, Monitor::following(progress))
    }

    pub(crate) fn export(&self, file: &OutputFile, monitor: Monitor) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.encode(file, &mut bytes, monitor)?;
        seal::seal(&mut bytes, 0);
        Ok(bytes)
    }

    /// Of all its files together.
    pub(crate) fn page_count(&self) -> usize {
        self.booklets.iter().map(Booklet::pages).sum()
    }

    /// The booklet that has a page, and the page's place there.
    pub(crate) fn find_page(&self, mut page: usize) -> Option<(&Booklet, usize)> {
        for booklet in &self.booklets {
            if page < booklet.pages() {
                return Some((booklet, page));
            }
            page -= booklet.pages();
        }
        None
    }

    fn encode(&self, file: &OutputFile, out: &mut Vec<u8>, monitor: Monitor) -> io::Result<()> {
        let booklet = &self.booklets[file.booklet];
        match &file.content {
            FileContent::Pages(Format::Pdf, pages) => {
                let has_cards = booklet.card_sheets() > 0;
                let duplex = match booklet.sides {
                    Sides::LongEdge => Duplex::LongEdge,
                    Sides::ShortEdge => Duplex::ShortEdge,
                    Sides::Single | Sides::Fold => Duplex::Simplex,
                };
                let inks = if self.cmyk && has_cards { Inks::Cmyk } else { Inks::Rgb };
                let options = pdf::Options { title: &self.title, duplex, inks };
                *out = pdf::write(pages.len(), &|page| booklet.page(page), &options, monitor)?;
                Ok(())
            }
            FileContent::Pages(Format::Svg, pages) => {
                svg::write(&booklet.page(pages.start), &self.title, out)
            }
            FileContent::Pages(Format::Png, pages) => {
                png::write(&booklet.page(pages.start), self.dpi, out)
            }
            FileContent::Cuts(CutFormat::Svg, sheet) => {
                cut_svg::write(booklet.page_size(), &booklet.cuts(*sheet), out)
            }
            FileContent::Cuts(CutFormat::Dxf, sheet) => {
                dxf::write(booklet.page_size(), &booklet.cuts(*sheet), out)
            }
        }
    }
}

//! A deck that is proved and laid out, ready to be written in any of its files.

use super::files::{self, FileContent, OutputFile};
use super::notes::Remarks;
use super::options::PrintOptions;
use super::proof::Proof;
use crate::config::{self, CutFormat, Format, Print, Remark, Shop, Sides};
use crate::draw::Page;
use crate::error::{Change, Error, Result};
use crate::export::pdf::{self, Duplex, Inks};
use crate::export::{cut_svg, dxf, png, seal, svg};
use crate::impose::Batch;
use crate::layout::{CardPiece, Owner};
use crate::prose::grouped;
use crate::work::{Monitor, Progress};
use std::io::{self, Write};

/// A PDF is whole in memory before it is written, at a few kilobytes a page.
const MOST_PDF_PAGES: usize = 200_000;
/// Three pixels to a point, which makes the phone's picture 1,080 across.
const PHONE_DPI: u32 = 216;

/// Pages are drawn as they are written, so a printout is small however many copies it has.
pub struct Printout {
    title: String,
    proof: Proof,
    pub(super) batches: Vec<Batch>,
    files: Vec<OutputFile>,
    format: Format,
    dpi: u32,
    pub(super) is_a_show: bool,
    print: Print,
    remarks: Remarks,
    notes: Vec<String>,
    warnings: Vec<String>,
}

/// What the stages have made.
pub(super) struct PrintoutParts {
    pub title: String,
    pub proof: Proof,
    pub batches: Vec<Batch>,
    pub copies: usize,
    pub is_a_show: bool,
    pub remarks: Remarks,
}

impl Printout {
    pub(super) fn new(parts: PrintoutParts, print: &Print, options: &PrintOptions) -> Result<Self> {
        let PrintoutParts { title, proof, batches, copies, is_a_show, remarks } = parts;
        let format = print.cards_format().unwrap_or(options.format);
        let dpi = print.shop.map_or(options.dpi, |shop| shop.dpi);
        let files = files::plan(&batches, print, format);
        for file in
            files.iter().filter(|file| matches!(file.content, FileContent::Pages(Format::Png, _)))
        {
            png::pixels(batches[file.batch].page_size(0), dpi)?;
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
        let texts = |remarks: &[Remark]| remarks.iter().map(|remark| remark.text.clone()).collect();
        Ok(Self {
            title,
            proof,
            files,
            format,
            dpi,
            is_a_show,
            print: print.clone(),
            notes: texts(&remarks.notes),
            warnings: texts(&remarks.warnings),
            remarks,
            batches,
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
        let cutter =
            self.print.cutter.filter(|_| self.print.is_for_a_cricut()).map(|it| it.to_string());
        self.shop()
            .map(|shop| shop.name.clone())
            .or(cutter)
            .unwrap_or_else(|| self.format.to_string())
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
        self.batches.iter().map(Batch::pages).sum()
    }

    /// Counted through all its files. Any past the last is the last.
    pub(crate) fn page(&self, index: usize) -> Page {
        let mut index = index.min(self.page_count() - 1);
        for batch in &self.batches {
            if index < batch.pages() {
                return batch.page(index);
            }
            index -= batch.pages();
        }
        unreachable!("the index is below the count")
    }

    /// The first copy's.
    pub(crate) fn card_pieces(&self) -> (&[CardPiece], Owner) {
        let first = self.batches[0].kits().map(|kits| kits.of(0));
        first.map_or((&[], Owner::default()), |(kit, owner)| (&kit.cards, owner))
    }

    /// The one that its cards must have, if whatever takes them decides that.
    pub(crate) fn cards_format(&self) -> Option<Format> {
        self.print.cards_format()
    }

    /// The files that it would have in another format.
    pub(crate) fn files_in(&self, format: Format) -> Vec<OutputFile> {
        files::plan(&self.batches, &self.print, format)
    }

    pub(crate) fn shop(&self) -> Option<&'static Shop> {
        self.print.shop
    }

    pub(crate) fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    fn encode(&self, file: &OutputFile, out: &mut Vec<u8>, monitor: Monitor) -> io::Result<()> {
        let batch = &self.batches[file.batch];
        match &file.content {
            FileContent::Pages(Format::Pdf, pages) => {
                let has_cards = batch.card_sheets() > 0;
                let duplex = match batch.sides {
                    Sides::LongEdge => Duplex::LongEdge,
                    Sides::ShortEdge => Duplex::ShortEdge,
                    Sides::Single | Sides::Fold => Duplex::Simplex,
                };
                let is_cmyk = self.print.inks == config::Inks::Cmyk
                    || has_cards && self.shop().is_some_and(|shop| shop.cmyk);
                // PDF/X forbids the actions that bookmarks are made of.
                let (inks, bookmarks) =
                    if is_cmyk { (Inks::Cmyk, &[][..]) } else { (Inks::Rgb, &batch.bookmarks[..]) };
                let options = pdf::Options { title: &self.title, duplex, bookmarks, inks };
                *out = pdf::write(pages.len(), &|page| batch.page(page), &options, monitor)?;
                Ok(())
            }
            FileContent::Pages(Format::Svg, pages) => {
                svg::write(&batch.page(pages.start), &self.title, out)
            }
            FileContent::Pages(Format::Png, pages) => {
                png::write(&batch.page(pages.start), self.dpi, out)
            }
            FileContent::Phone => png::write(&batch.page(0), PHONE_DPI, out),
            FileContent::Cuts(CutFormat::Svg, sheet) => {
                cut_svg::write(batch.page_size(*sheet), &batch.cuts(*sheet), out)
            }
            FileContent::Cuts(CutFormat::Dxf, sheet) => {
                dxf::write(batch.page_size(*sheet), &batch.cuts(*sheet), out)
            }
        }
    }
}

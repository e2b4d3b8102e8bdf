//! The JSON report of a build.

use super::files::FileContent;
use super::files::OutputFile;
use super::printout::Printout;
use super::proof::Proof;
use crate::document::Part;
use crate::draw::MM;
use crate::impose::Side;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
struct Report<'a, C: Serialize> {
    proof: &'a Proof,
    files: Vec<FileEntry>,
    cards: C,
    notes: &'a [String],
    warnings: &'a [String],
}

#[derive(Serialize)]
struct FileEntry {
    path: String,
    format: String,
    pages: usize,
}

#[derive(Serialize)]
struct CardEntry<'a> {
    file: String,
    page: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    act: Option<usize>,
    part: Part,
    copy: usize,
    index: usize,
    name: &'a str,
    side: Side,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    rotation: u16,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    spare: bool,
}

/// A list that is made as it is written: there may be millions of cards.
struct Lazy<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

impl Printout {
    /// The proof, the files, and where each card lies. `path` says where a file was put.
    pub fn report<'a>(&'a self, path: &'a dyn Fn(&OutputFile) -> String) -> impl Serialize + 'a {
        let entry = |file: &OutputFile| FileEntry {
            path: path(file),
            format: file.extension(),
            pages: file.pages(),
        };
        Report {
            proof: self.proof(),
            files: self.files().iter().map(entry).collect(),
            cards: Lazy(move || {
                self.files().iter().flat_map(move |file| self.cards_in(file, path(file)))
            }),
            notes: self.notes(),
            warnings: self.warnings(),
        }
    }

    fn cards_in(&self, file: &OutputFile, path: String) -> impl Iterator<Item = CardEntry<'_>> {
        let batch = &self.batches[file.batch];
        let pages =
            if let FileContent::Pages(_, pages) = &file.content { pages.clone() } else { 0..0 };
        let on_page = move |(page, number)| {
            batch.placements(page).into_iter().map(move |placed| (number, placed))
        };
        pages.zip(1..).flat_map(on_page).map(move |(page, (placed, trim))| {
            let [x, y, width, height] = [trim.x0, trim.y0, trim.width(), trim.height()]
                .map(|points| (points / MM * 1000.0).round() / 1000.0);
            let card = placed.card;
            CardEntry {
                file: path.clone(),
                page,
                part: card.part,
                act: card.act.filter(|_| self.is_a_show).map(|act| act + 1),
                copy: placed.owner.copy + 1,
                index: card.index,
                name: &card.name,
                side: placed.side,
                x,
                y,
                width,
                height,
                rotation: placed.rotation,
                spare: placed.is_spare,
            }
        })
    }
}

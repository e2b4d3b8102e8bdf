//! What a PDF says of itself.

use super::ink::Inks;

/// The edge on which the viewer should offer to flip the sheet.
#[derive(Clone, Copy)]
pub enum Duplex {
    Simplex,
    LongEdge,
    ShortEdge,
}

pub struct Options<'a> {
    pub title: &'a str,
    pub duplex: Duplex,
    /// Each title, with its page from 0.
    pub bookmarks: &'a [(String, usize)],
    /// With `Inks::Cmyk`, the file follows PDF/X-1a:2003.
    pub inks: Inks,
}

//! Sheets of pieces that each copy has one of: boxes, slips and folding cribs.

use super::edition::Edition;
use super::marks;
use super::page_pieces::{packed, too_large};
use super::ruler::SmallPrint;
use crate::draw::{Affine, Cuts, Frame, Symbol};
use crate::error::Result;
use crate::layout::Kits;
use std::ops::Range;
use std::sync::Arc;

pub struct NetSheets {
    kits: Arc<Kits>,
    /// Its place among a kit's nets.
    net: usize,
    copies: usize,
    /// On a full sheet.
    places: Vec<Affine>,
    /// The ruler or a machine's marks: on a full sheet, and on the last.
    furniture: [Arc<Symbol>; 2],
}

impl NetSheets {
    pub fn new(
        edition: Edition,
        kits: Arc<Kits>,
        net: usize,
        small_print: SmallPrint,
    ) -> Result<Self> {
        let Edition { print, copies, .. } = edition;
        let piece = &kits.first().nets[net];
        let bounds = piece.art.bounds;
        let places = packed(bounds.size(), print.net_room(), copies);
        let Some(first) = places.first() else {
            return Err(too_large(piece.part, bounds.size(), print));
        };
        let furniture = [places.len(), (copies - 1) % places.len() + 1].map(|count| {
            let each = places[..count].iter().map(|place| place.transform_rect_bbox(bounds));
            let taken = each.fold(first.transform_rect_bbox(bounds), |all, one| all.union(one));
            let mut frame = Frame::default();
            small_print.draw_ruler(&mut frame, taken, print.net_room());
            marks::draw_registration(&mut frame, print);
            frame.into_symbol(print.page_paper.to_rect())
        });
        Ok(Self { kits, net, copies, places, furniture })
    }

    pub fn count(&self) -> usize {
        self.copies.div_ceil(self.places.len())
    }

    fn copies_on(&self, sheet: usize) -> Range<usize> {
        sheet * self.places.len()..self.copies.min((sheet + 1) * self.places.len())
    }

    pub fn frame(&self, sheet: usize) -> Frame {
        let mut frame = Frame::default();
        for (copy, &place) in self.copies_on(sheet).zip(&self.places) {
            let (kit, owner) = self.kits.of(copy);
            frame.transformed(place, kit.nets[self.net].draw(owner));
        }
        frame.symbol((0.0, 0.0), &self.furniture[usize::from(sheet + 1 == self.count())]);
        frame
    }

    pub fn cuts(&self, sheet: usize) -> Cuts {
        let mut cuts = Cuts::default();
        for (copy, &place) in self.copies_on(sheet).zip(&self.places) {
            cuts.add(place, &self.kits.of(copy).0.nets[self.net].cuts);
        }
        cuts
    }
}

//! A box or an envelope for the deck, in its theme.

use super::guides::Blank;
use super::net::Net;
use crate::document::{Captions, PackageFacts, Part};
use crate::draw::{Color, Frame, MM, Point, Rect, Size, path};
use crate::error::Result;
use crate::layout::art::ornament::hatch;
use crate::layout::cards::canvas::CardCanvas;
use crate::layout::cards::{back, cover};
use crate::layout::designer::Designer;
use crate::layout::pieces::NetPiece;
use crate::layout::scale::card;
use crate::layout::stock::Stock;
use crate::words::Rich;

pub struct Packager<'a> {
    pub card: CardCanvas<'a>,
    pub page_designer: Designer<'a>,
    pub stock: &'a Stock<'a>,
    pub captions: &'a dyn Captions,
}

impl Packager<'_> {
    /// The net for so many layers of card, and any warnings about the picture on its rear.
    pub fn lay_out(&self, title: &Rich, layers: usize) -> Result<(NetPiece, Vec<String>)> {
        let spec = self.stock.card;
        let paper = self.card.designer.theme.paper;
        let net = Net::around(
            Size::new(spec.size.min_side(), spec.size.max_side()),
            layers as f64 * spec.thickness,
        );
        let canvas = CardCanvas { size: net.front.size(), bleed: 0.0, ..self.card };
        let bleed = if paper == Color::WHITE { 0.0 } else { self.stock.bleed };
        let mut frame = Frame::default();
        if paper != Color::WHITE {
            frame.outlined(net.cuts.outlines[0].clone(), paper, paper, 2.0 * bleed + 0.01);
        }
        let mut warnings = Vec::new();
        frame.place(net.front.origin().to_vec2(), cover::draw(canvas, title, &Rich::default())?);
        frame.place(net.rear.origin().to_vec2(), back::lay_out(canvas, self.stock, &mut warnings)?);
        for &spine in &net.spines {
            label_spine(&mut frame, canvas, title, spine);
        }
        for tab in &net.glue {
            frame.stroke(hatch(tab.inset(-0.6 * MM), 2.0 * MM), Color::grey(170), 0.3);
        }
        let legend = self.captions.how_to_fold(PackageFacts {
            is_envelope: net.spines.is_empty(),
            is_scored: self.stock.are_nets_unmarked,
            layers,
            layer_mm: spec.thickness / MM,
        });
        let blank = Blank { part: Part::Box, frame, size: net.size, bleed, cuts: net.cuts };
        Ok((blank.with_guides(self.page_designer, self.stock, &legend)?, warnings))
    }
}

/// A title too long for the spine is left off it: the front has it whole.
fn label_spine(frame: &mut Frame, canvas: CardCanvas, title: &Rich, spine: Rect) {
    let designer = canvas.designer;
    let size = (spine.width() * 0.42).min(card::BOX_SPINE * canvas.unit());
    let style = designer.titling(&designer.theme.fonts.title, size, designer.theme.accent(0));
    let mut label = Frame::default();
    let title = title.clone().on_one_line();
    designer.label_within(&mut label, Point::ZERO, &title, style, spine.height() - 10.0 * MM);
    frame.transformed(path::quarter_turn(spine.center().x, spine.center().y), label);
}

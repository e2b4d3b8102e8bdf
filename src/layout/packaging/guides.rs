//! The lines to cut and fold along, and the words beneath that say how.

use crate::document::Part;
use crate::draw::{Affine, Align, Color, Cuts, Frame, MM, Size, path};
use crate::error::Result;
use crate::layout::cards::canvas::CardCanvas;
use crate::layout::designer::{Designer, Style};
use crate::layout::pieces::NetPiece;
use crate::layout::scale::small_print;
use crate::layout::stock::Stock;
use crate::words::Rich;

const ABOVE_LEGEND: f64 = 2.0 * MM;
const CUT_LINE: f64 = 0.5;

/// A piece with its top left at the origin, before it has any guides.
pub struct Blank {
    pub part: Part,
    pub frame: Frame,
    pub size: Size,
    pub bleed: f64,
    pub cuts: Cuts,
}

impl Blank {
    /// The lines are left out where a machine does the cutting.
    pub fn with_guides(self, designer: Designer, stock: &Stock, legend: &Rich) -> Result<NetPiece> {
        let Self { part, mut frame, size, bleed, cuts } = self;
        if !stock.are_nets_unmarked {
            frame.stroke(cuts.outlines[0].clone(), Color::grey(70), CUT_LINE);
            frame.dashed(
                path::lines(cuts.folds.iter().copied()),
                Color::grey(150),
                0.4,
                [3.0, 2.5],
            );
        }
        let theme = designer.theme;
        let style = Style::new(&theme.fonts.text, small_print::PACKAGE_LEGEND, theme.muted);
        let words = designer.paragraph(legend, style, style.color, size.width, Align::Center);
        let words = words.ok_or_else(|| CardCanvas::of_size(designer, size).overflow(legend))?;
        let below = if legend.is_empty() { 0.0 } else { ABOVE_LEGEND + words.height };
        frame.place((0.0, size.height + bleed + ABOVE_LEGEND), words.frame);
        // Half of the line lies outside the piece.
        let edge = bleed.max(CUT_LINE / 2.0);
        let mut inset = Frame::default();
        inset.place((edge, edge), frame);
        let mut inset_cuts = Cuts::default();
        inset_cuts.add(Affine::translate((edge, edge)), &cuts);
        let whole = size + Size::new(2.0 * edge, 2.0 * edge + below);
        Ok(NetPiece {
            part,
            art: inset.into_symbol(whole.to_rect()),
            variation: None,
            cuts: inset_cuts,
        })
    }
}

//! A box or an envelope for the deck, in its theme.

use super::net::Net;
use crate::document::{Captions, PackageFacts, Part};
use crate::draw::{Affine, Align, Color, Cuts, Frame, MM, Point, Rect, Size, path};
use crate::error::Result;
use crate::layout::art::ornament::{hatch, sparkle};
use crate::layout::art::rosette;
use crate::layout::cards::back;
use crate::layout::cards::canvas::{CardCanvas, CardHeadings};
use crate::layout::designer::{Designer, Drawing, Style};
use crate::layout::pieces::{PagePiece, Placing};
use crate::layout::scale::{card, small_print};
use crate::layout::stock::Stock;
use crate::words::Rich;

const ABOVE_LEGEND: f64 = 2.0 * MM;

pub struct Packager<'a> {
    pub card_designer: Designer<'a>,
    pub page_designer: Designer<'a>,
    pub stock: &'a Stock<'a>,
    pub captions: &'a dyn Captions,
}

impl Packager<'_> {
    /// The net for so many layers of card, and any warnings about the picture on its rear.
    pub fn lay_out(&self, title: &Rich, layers: usize) -> Result<(PagePiece, Vec<String>)> {
        let spec = self.stock.card;
        let paper = self.card_designer.theme.paper;
        let net = Net::around(
            Size::new(spec.size.min_side(), spec.size.max_side()),
            layers as f64 * spec.thickness,
        );
        let canvas =
            CardCanvas { designer: self.card_designer, size: net.front.size(), bleed: 0.0 };
        let bleed = if paper == Color::WHITE { 0.0 } else { self.stock.bleed };
        let mut frame = Frame::default();
        if paper != Color::WHITE {
            frame.outlined(net.cuts.outlines[0].clone(), paper, paper, 2.0 * bleed + 0.01);
        }
        let mut warnings = Vec::new();
        frame.place(net.front.origin().to_vec2(), front(canvas, title)?);
        frame.place(net.rear.origin().to_vec2(), back::lay_out(canvas, self.stock, &mut warnings)?);
        for &spine in &net.spines {
            label_spine(&mut frame, canvas, title, spine);
        }
        self.draw_lines(&mut frame, &net);
        let legend = self.legend(canvas, &net, layers)?;
        let size = net.size + Size::new(2.0 * bleed, 2.0 * bleed + legend.height + ABOVE_LEGEND);
        frame.place((0.0, net.size.height + bleed + ABOVE_LEGEND), legend.frame);
        let mut inset = Frame::default();
        inset.place((bleed, bleed), frame);
        let mut cuts = Cuts::default();
        cuts.add(Affine::translate((bleed, bleed)), &net.cuts);
        Ok((
            PagePiece { part: Part::Box, size, frame: inset, placing: Placing::Net(cuts) },
            warnings,
        ))
    }

    /// Where to glue and, unless a machine does it, where to cut and fold.
    fn draw_lines(&self, frame: &mut Frame, net: &Net) {
        for tab in &net.glue {
            frame.stroke(hatch(tab.inset(-0.6 * MM), 2.0 * MM), Color::grey(170), 0.3);
        }
        if !self.stock.is_cut_unmarked {
            frame.stroke(net.cuts.outlines[0].clone(), Color::grey(70), 0.5);
            frame.dashed(
                path::lines(net.cuts.folds.iter().copied()),
                Color::grey(150),
                0.4,
                [3.0, 2.5],
            );
        }
    }

    fn legend(&self, canvas: CardCanvas, net: &Net, layers: usize) -> Result<Drawing> {
        let text = self.captions.how_to_fold(PackageFacts {
            is_envelope: net.spines.is_empty(),
            is_scored: self.stock.is_cut_unmarked,
            layers,
            layer_mm: self.stock.card.thickness / MM,
        });
        let theme = self.page_designer.theme;
        let style = Style::new(&theme.fonts.text, small_print::PACKAGE_LEGEND, theme.muted);
        let legend =
            self.page_designer.paragraph(&text, style, style.color, net.size.width, Align::Center);
        legend.ok_or_else(|| canvas.overflow(&text))
    }
}

/// A title too long for the spine is left off it: the front has it whole.
fn label_spine(frame: &mut Frame, canvas: CardCanvas, title: &Rich, spine: Rect) {
    let designer = canvas.designer;
    let size = (spine.width() * 0.42).min(card::BOX_SPINE * canvas.unit());
    let style = designer.titling(&designer.theme.fonts.title, size, designer.theme.accent(0));
    if let Some(title) =
        designer.set(&title.clone().on_one_line(), style).within(spine.height() - 10.0 * MM)
    {
        let mut label = Frame::default();
        label.label((0.0, 0.0), Align::Center, title);
        frame.transformed(path::quarter_turn(spine.center().x, spine.center().y), label);
    }
}

/// The title, large, above a medallion.
fn front(canvas: CardCanvas, title: &Rich) -> Result<Frame> {
    let theme = canvas.designer.theme;
    let unit = canvas.unit();
    let nothing = &Rich::default();
    let headings = CardHeadings {
        title: nothing,
        footer: nothing,
        beside_title: 0.0,
        beside_footer: 0.0,
        has_sparkles: true,
    };
    let mut framed = canvas.framed(theme.accent(0), &headings)?;
    let body = framed.body.inset(-2.0 * unit);
    let set = |size: u8| {
        let style = Style::new(&theme.fonts.title, f64::from(size) * unit, theme.accent(0));
        let words =
            canvas.designer.paragraph(title, style, style.color, body.width(), Align::Center)?;
        (words.height <= body.height() * 0.42).then_some(words)
    };
    let words = (0..=card::BOX_TITLE).rev().find_map(set).ok_or_else(|| canvas.overflow(title))?;
    let radius = (body.width() * 0.4).min(body.height() * 0.24);
    let gap = (body.height() - words.height - 2.0 * radius) / 3.0;
    let center = Point::new(body.center().x, body.y1 - gap - radius);
    framed.frame.place((body.x0, body.y0 + gap), words.frame);
    framed.frame.stroke(
        rosette::band(center, 0.55 * radius, radius, 48),
        theme.ornament,
        0.12 * unit,
    );
    framed.frame.fill(sparkle(center, 0.46 * radius), theme.accent(0));
    Ok(framed.frame)
}

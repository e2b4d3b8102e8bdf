//! A box or an envelope for the deck, in its theme.

use super::card::{Blank, Trimmings};
use super::kit::{Kit, Style};
use super::net::Net;
use super::ornament::{hatch, sparkle};
use super::pieces::{Leaf, LeafKind};
use super::{back, rosette};
use crate::config::Job;
use crate::core::Part;
use crate::draw::{Affine, Align, Color, Cuts, Frame, MM, Size, path};
use crate::error::Result;
use crate::prose::{counted, short};

pub fn lay_out(
    kit: Kit,
    sheet_kit: Kit,
    job: &Job,
    cards: usize,
    warnings: &mut Vec<String>,
) -> Result<Leaf> {
    let (card, theme) = (job.card.size, kit.theme);
    let net =
        Net::around(Size::new(card.min_side(), card.max_side()), cards as f64 * job.card.thickness);
    let blank = Blank { kit, size: net.front.size(), bleed: 0.0 };
    let bleed = if theme.paper == Color::WHITE { 0.0 } else { job.print.bleed };
    let mut frame = Frame::default();
    if theme.paper != Color::WHITE {
        frame.outlined(net.cuts.outlines[0].clone(), theme.paper, theme.paper, 2.0 * bleed + 0.01);
    }
    frame.place(net.front.origin().to_vec2(), front(blank, &job.title)?);
    frame.place(net.rear.origin().to_vec2(), back::lay_out(blank, job, warnings)?);
    for spine in &net.spines {
        let style = kit.titling(
            &theme.fonts.title,
            (spine.width() * 0.42).min(4.6 * blank.unit()),
            theme.accent(0),
        );
        let Some(title) =
            kit.set(&job.title.replace('\n', " "), style).within(spine.height() - 10.0 * MM)
        else {
            continue;
        };
        let mut label = Frame::default();
        label.label((0.0, 0.0), Align::Center, title);
        frame.transformed(path::quarter_turn(spine.center().x, spine.center().y), label);
    }
    net.glue
        .iter()
        .for_each(|tab| frame.stroke(hatch(tab.inset(-0.6 * MM), 2.0 * MM), Color::grey(170), 0.3));
    if !job.print.is_cut_unmarked() {
        frame.stroke(net.cuts.outlines[0].clone(), Color::grey(70), 0.5);
        frame.dashed(
            path::lines(net.cuts.folds.iter().copied()),
            Color::grey(150),
            0.4,
            [3.0, 2.5],
        );
    }
    let closing = if net.spines.is_empty() {
        "the tabs to the rear"
    } else {
        "the tab inside the far side, and tuck in the ends"
    };
    let cutting = if job.print.is_cut_unmarked() {
        "Fold along the scored lines"
    } else {
        "Cut the solid line and fold the dashed ones"
    };
    let legend = format!(
        "{cutting}, with the print outside. Put glue on the hatching; stick {closing}. It holds {} of card, each {} mm thick.",
        counted(cards, "layer"),
        short(job.card.thickness / MM)
    );
    let style = Style::new(&sheet_kit.theme.fonts.text, 7.0, sheet_kit.theme.muted);
    let legend = sheet_kit
        .paragraph(&legend, style, style.color, net.size.width, Align::Center)
        .unwrap_or_default();
    let size = net.size + Size::new(2.0 * bleed, 2.0 * bleed + legend.height + 2.0 * MM);
    frame.place((0.0, net.size.height + bleed + 2.0 * MM), legend.frame);
    let (mut inset, mut cuts) = (Frame::default(), Cuts::default());
    inset.place((bleed, bleed), frame);
    cuts.add(Affine::translate((bleed, bleed)), &net.cuts);
    Ok(Leaf { part: Part::Box, size, frame: inset, kind: LeafKind::Net(cuts) })
}

/// The title, large, above a medallion.
fn front(blank: Blank, title: &str) -> Result<Frame> {
    let (theme, unit) = (blank.kit.theme, blank.unit());
    let mut framed = blank.framed(
        theme.accent(0),
        &Trimmings { title: "", footer: "", beside_title: 0.0, beside_footer: 0.0 },
    )?;
    let body = framed.body.inset(-2.0 * unit);
    let set = |size: u8| {
        let style = Style::new(&theme.fonts.title, f64::from(size) * unit, theme.accent(0));
        blank
            .kit
            .paragraph(title, style, style.color, body.width(), Align::Center)
            .filter(|laid| laid.height <= body.height() * 0.42)
    };
    let words = (0..=8).rev().find_map(set).ok_or_else(|| blank.overflow(title))?;
    let radius = (body.width() * 0.4).min(body.height() * 0.24);
    let gap = (body.height() - words.height - 2.0 * radius) / 3.0;
    let center = (body.center().x, body.y1 - gap - radius).into();
    framed.frame.place((body.x0, body.y0 + gap), words.frame);
    framed.frame.stroke(
        rosette::band(center, 0.55 * radius, radius, 48),
        theme.ornament,
        0.12 * unit,
    );
    framed.frame.fill(sparkle(center, 0.46 * radius), theme.accent(0));
    Ok(framed.frame)
}

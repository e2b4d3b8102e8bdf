//! Pages of words, tables and pictures: how many, and what goes on which.

use super::masthead::Masthead;
use crate::config::NamedPicture;
use crate::document::{Block, Body, Handout, Part, TrickSheet};
use crate::draw::{Frame, MM, Rect, Size, describe_size};
use crate::error::{Cramped, Error, Result};
use crate::layout::designer::{Designer, Drawing};
use crate::layout::pieces::{PagePiece, Placing};
use crate::layout::props::Props;
use crate::layout::scale::{BodySizes, page};
use crate::layout::stock::Stock;
use crate::layout::text::fill::{Fitted, Spaces};
use crate::layout::text::flow::Flow;

const A4_AREA: f64 = 210.0 * 297.0 * MM * MM;
const NARROWEST: f64 = 20.0 * MM;

pub fn lay_out(design: PageDesign, part: Part, handouts: &[Handout]) -> Result<Vec<PagePiece>> {
    let piece = |frame| PagePiece { part, size: design.paper, frame, placing: Placing::Page };
    Ok(design
        .pages(handouts)
        .ok_or_else(|| design.too_small(part))?
        .into_iter()
        .map(piece)
        .collect())
}

#[derive(Clone, Copy)]
pub struct PageDesign<'a> {
    pub designer: Designer<'a>,
    pub props: Option<&'a Props>,
    pub logo: Option<&'a NamedPicture>,
    pub paper: Size,
    /// Within the margins.
    pub area: Rect,
    /// One point on A4; more on larger paper.
    pub unit: f64,
    pub sizes: BodySizes,
}

struct FittedHandout<'a> {
    flow: Flow<'a>,
    /// Of the first page, and of the later ones.
    headers: [Drawing; 2],
    footer: Drawing,
    body: Fitted,
}

impl<'a> PageDesign<'a> {
    pub fn new(designer: Designer<'a>, stock: &Stock<'a>, paper: Size) -> Self {
        let unit = (paper.area() / A4_AREA).sqrt();
        let margin = (stock.margin + MM).max(page::MARGIN * unit).min(paper.min_side() / 2.0);
        let sizes = if designer.theme.large_print { page::LARGE_BODY } else { page::BODY };
        Self {
            designer,
            props: None,
            logo: stock.look.logo.as_ref(),
            paper,
            area: paper.to_rect().inset(-margin),
            unit,
            sizes: BodySizes {
                comfortable: sizes.comfortable * unit.min(1.0),
                largest: sizes.largest * unit,
            },
        }
    }

    pub fn too_small(&self, part: Part) -> Error {
        let size = describe_size(self.paper);
        Error::new(format!("the {part} does not fit on paper of {size}, even at 6 pt"))
            .cramped(Cramped::OnPaper)
    }

    pub(super) fn masthead(&self) -> Masthead<'a> {
        let Self { designer, logo, unit, .. } = *self;
        Masthead {
            designer,
            accent: designer.theme.accent(0),
            logo,
            width: self.area.width(),
            unit,
        }
    }

    /// They are read together, so share one size of text.
    pub fn pages(&self, handouts: &[Handout]) -> Option<Vec<Frame>> {
        let Self { area, unit, .. } = *self;
        if area.size().min_side() < NARROWEST {
            return None;
        }
        let fitted: Vec<_> =
            handouts.iter().map(|handout| self.fit(handout)).collect::<Option<_>>()?;
        let plain =
            handouts.iter().zip(&fitted).filter(|(it, _)| matches!(it.body, Body::Blocks(_)));
        let em = plain.map(|(_, fitted)| fitted.body.em).fold(f64::INFINITY, f64::min);
        let mut pages = Vec::new();
        for FittedHandout { flow, headers, footer, body } in fitted {
            for (index, body) in flow.draw(&body, em)?.into_iter().enumerate() {
                let header = &headers[index.min(1)];
                let mut frame = Frame::default();
                frame.place(area.origin().to_vec2(), header.frame.clone());
                frame.place(
                    (area.x0, area.y0 + header.height + page::UNDER_HEADER * unit),
                    body.frame,
                );
                frame.place((area.x0, area.y1 - footer.height), footer.frame.clone());
                pages.push(frame);
            }
        }
        Some(pages)
    }

    fn fit(&self, handout: &Handout) -> Option<FittedHandout<'a>> {
        let Self { designer, props, area, unit, sizes, .. } = *self;
        let masthead = match handout.is_disguised {
            true => Masthead { accent: designer.theme.ink, logo: None, ..self.masthead() },
            false => self.masthead(),
        };
        let headers =
            [masthead.first_header(handout, props)?, masthead.later_header(&handout.title)?];
        let footer = masthead.footer(handout)?;
        let [first, later] = headers.each_ref().map(|header| {
            let taken =
                header.height + footer.height + (page::UNDER_HEADER + page::ABOVE_FOOTER) * unit;
            Rect { y0: area.y0 + taken, ..area }.size()
        });
        let spaces = Spaces { first, later };
        let flow = Flow { props, ..Flow::on_page(designer, masthead.accent) };
        let body = match &handout.body {
            Body::Blocks(blocks) => {
                let page = vec![blocks.clone()];
                flow.fit(page.clone(), spaces, sizes).or_else(|| flow.spill(&page, spaces, sizes))
            }
            Body::Trick(sheet) => fit_trick(flow, sheet, spaces, sizes),
        };
        Some(FittedHandout { flow, headers, footer, body: body? })
    }
}

/// One page if that can be read in comfort; else the routine starts a second.
fn fit_trick(flow: Flow, sheet: &TrickSheet, spaces: Spaces, sizes: BodySizes) -> Option<Fitted> {
    let TrickSheet { preparation, routine, lookup, .. } = sheet;
    let opening = &[Block::Scenes(sheet.scenes.to_vec()), sheet.secret.clone()][..];
    let closing = &[Block::Columns(sheet.afterwards.clone())][..];
    let beside_lookup = |main: Vec<Block>| [Block::WithAside { main, aside: lookup.clone() }];
    let in_turn = [opening, preparation, routine, lookup, closing].concat();
    let mut one_page = vec![in_turn.clone()];
    if !lookup.is_empty() {
        one_page.extend([
            [opening, preparation, &beside_lookup(routine.clone()), closing].concat(),
            [opening, &beside_lookup([&preparation[..], routine].concat()), closing].concat(),
        ]);
    }
    // What a single page has to spare is better given to its pictures and gaps.
    let airy = BodySizes { largest: sizes.largest * page::TRICK_SHARE, ..sizes };
    let one_page = one_page.into_iter().filter_map(|page| flow.fit(vec![page], spaces, airy));
    let two_pages = || vec![[opening, preparation].concat(), [routine, lookup, closing].concat()];
    one_page
        .max_by(|a, b| a.em.total_cmp(&b.em))
        .or_else(|| flow.fit(two_pages(), spaces, sizes))
        .or_else(|| flow.spill(&[in_turn], spaces, sizes))
}

//! A booklet: its cover, the running order, each act's pages, and its back.

use super::handout::PageDesign;
use super::masthead::Masthead;
use crate::document::{Block, Booklet, Captions, Handout, Part};
use crate::draw::{Align, Frame, MM, Rect, Size};
use crate::error::Result;
use crate::layout::art::logo;
use crate::layout::art::ornament::sparkle;
use crate::layout::cards::canvas::CardCanvas;
use crate::layout::cards::cover;
use crate::layout::designer::{Drawing, Style};
use crate::layout::pieces::Leaves;
use crate::layout::scale::page;
use crate::layout::text::flow::Flow;
use crate::words::Rich;

const A5: Size = Size::new(148.5 * MM, 210.0 * MM);
/// At the foot of each page, for its number.
const NUMBER_ROOM: f64 = 4.5 * MM;
/// In the running order: the most that an act takes, and the room for its number.
const TALLEST_ENTRY: f64 = 52.0 * MM;
const ENTRY_INDENT: f64 = 10.0 * MM;
const NOTE_LINE: f64 = 9.0 * MM;

/// A5 where the paper holds two, and otherwise half of the paper.
pub fn leaf_size(paper: Size) -> Size {
    let half = Size::new(paper.max_side() / 2.0, paper.min_side());
    if half.width >= A5.width && half.height >= A5.height { A5 } else { half }
}

/// `designs` are each act's, on a leaf.
pub fn lay_out(
    designs: &[PageDesign],
    booklet: &Booklet,
    captions: &dyn Captions,
) -> Result<Leaves> {
    let designs: Vec<PageDesign> = designs.iter().map(|&design| with_a_number(design)).collect();
    let house = &designs[0];
    let too_small = || house.too_small(Part::Booklet);
    let mut pages = vec![front_cover(house, booklet).map_err(|_| too_small())?];
    let mut bookmarks = vec![(one_line(&booklet.title), 0)];
    if let Some(heading) = &booklet.order_heading {
        bookmarks.push((one_line(heading), pages.len()));
        pages.push(Frame::default());
    }
    let mut entries = Vec::new();
    for (design, chapter) in designs.iter().zip(&booklet.chapters) {
        bookmarks.push((one_line(&chapter[0].title), pages.len()));
        entries.push((design, &chapter[0], captions.on_page(pages.len() + 1)));
        pages.extend(design.pages(chapter).ok_or_else(too_small)?);
    }
    if let Some(heading) = &booklet.order_heading {
        pages[1] = running_order(house, heading, &entries).ok_or_else(too_small)?;
    }
    let notes = notes(house, &booklet.notes_heading).ok_or_else(too_small)?;
    pages.resize((pages.len() + 1).next_multiple_of(4) - 1, notes);
    for (frame, number) in pages.iter_mut().zip(1..).skip(1) {
        add_number(house, frame, number);
    }
    pages.push(back_cover(house, &booklet.contact).ok_or_else(too_small)?);
    Ok(Leaves { size: house.paper, pages, bookmarks })
}

fn one_line(text: &Rich) -> String {
    text.clone().on_one_line().to_string()
}

/// A booklet is read in the hand, so its type does not shrink with its pages.
fn with_a_number(design: PageDesign) -> PageDesign {
    let sizes =
        if design.designer.theme.large_print { page::LARGE_BODY } else { page::BOOKLET_BODY };
    PageDesign { area: Rect { y1: design.area.y1 - NUMBER_ROOM, ..design.area }, sizes, ..design }
}

fn small_print<'a>(design: &PageDesign<'a>) -> Style<'a> {
    let theme = design.designer.theme;
    Style::new(&theme.fonts.text, page::FOOTER, theme.muted)
}

fn add_number(design: &PageDesign, frame: &mut Frame, number: usize) {
    let foot = (design.area.center().x, design.area.y1 + NUMBER_ROOM - MM);
    frame.text(foot, Align::Center, design.designer.set(&Rich::plain(number), small_print(design)));
}

fn front_cover(design: &PageDesign, booklet: &Booklet) -> Result<Frame> {
    let area = Rect { y1: design.area.y1 + NUMBER_ROOM, ..design.area };
    let canvas = CardCanvas::of_size(design.designer, area.size());
    let canvas = CardCanvas { logo: design.logo, is_uncut: true, ..canvas };
    let mut frame = Frame::default();
    frame.place(area.origin().to_vec2(), cover::draw(canvas, &booklet.title, &booklet.tagline)?);
    Ok(frame)
}

fn under_heading(
    design: &PageDesign,
    heading: &Rich,
    body: impl Fn(f64) -> Option<Drawing>,
) -> Option<Frame> {
    let mut drawing = design.masthead().later_header(heading)?;
    drawing.append(0.0, 0.0, body(design.area.height() - drawing.height)?);
    let mut frame = Frame::default();
    frame.place(design.area.origin().to_vec2(), drawing.frame);
    Some(frame)
}

/// Each entry is an act's design, its first handout, and where that is.
fn running_order(
    house: &PageDesign,
    heading: &Rich,
    entries: &[(&PageDesign, &Handout, Rich)],
) -> Option<Frame> {
    under_heading(house, heading, |room| {
        let height = (room / entries.len() as f64).min(TALLEST_ENTRY);
        let mut drawing = Drawing::default();
        for ((design, handout, place), number) in entries.iter().zip(1..) {
            drawing.append(0.0, 0.0, entry(design, handout, number, place, height)?);
        }
        Some(drawing)
    })
}

fn entry(
    design: &PageDesign,
    handout: &Handout,
    number: usize,
    place: &Rich,
    height: f64,
) -> Option<Drawing> {
    let sheet = handout.trick_sheet()?;
    let theme = design.designer.theme;
    let width = design.area.width();
    let (fan_size, fan) =
        design.props?.fan_within(&sheet.emblem, Size::new(0.3 * width, 0.62 * height));
    let column = 0.68 * width - ENTRY_INDENT;
    let set = |share: f64| {
        let masthead = Masthead { unit: share * design.unit, ..design.masthead() };
        let mut words = masthead.titles(handout, column)?;
        words.append(0.0, 0.0, masthead.facts(place, column)?);
        (words.height <= height).then_some(words)
    };
    let words = [1.0, 0.8, 0.6, 0.45].into_iter().find_map(set)?;
    let style = Style::new(
        &theme.fonts.title,
        page::LATER_TITLE,
        theme.ornament.legible(theme.ink, theme.paper),
    );
    let mut frame = Frame::default();
    frame.label((0.0, height / 2.0), Align::Left, design.designer.set(&Rich::plain(number), style));
    frame.place((ENTRY_INDENT, (height - words.height) / 2.0), words.frame);
    frame.place((0.85 * width - fan_size.width / 2.0, (height - fan_size.height) / 2.0), fan);
    Some(Drawing { frame, height })
}

fn notes(design: &PageDesign, heading: &Rich) -> Option<Frame> {
    let flow =
        Flow { em: NOTE_LINE / 2.0, ..Flow::on_page(design.designer, design.masthead().accent) };
    under_heading(design, heading, |room| {
        flow.stack(&[Block::Lines((room / NOTE_LINE) as usize)], design.area.width())
    })
}

fn back_cover(design: &PageDesign, contact: &[Rich]) -> Option<Frame> {
    let PageDesign { designer, area, .. } = *design;
    let theme = designer.theme;
    let mut frame = Frame::default();
    let room = Size::new(0.4 * area.width(), 0.15 * area.height());
    match design.logo {
        Some(logo) => logo::fitted(logo, room, theme.paper).draw_about(&mut frame, area.center()),
        None => frame.fill(sparkle(area.center(), room.height / 4.0), theme.ornament),
    }
    let style = Style::new(&theme.fonts.text, design.sizes.largest, theme.ink);
    let lines = Rich::join(contact.iter().cloned(), "\n");
    let lines = designer.paragraph(&lines, style, style.color, area.width(), Align::Center)?;
    let top = area.center().y + 0.7 * room.height;
    frame.place((area.x0, top), lines.frame);
    (top + lines.height <= area.y1).then_some(frame)
}

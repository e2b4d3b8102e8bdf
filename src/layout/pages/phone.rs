//! The cribs as one tall picture, for a phone's screen.

use crate::document::{Panel, Part};
use crate::draw::{Align, Frame, Size};
use crate::error::{Error, Result};
use crate::layout::designer::{Designer, Drawing, Style};
use crate::layout::pieces::{PagePiece, Placing};
use crate::layout::scale::phone;
use crate::layout::text::fill::Spaces;
use crate::layout::text::flow::Flow;
use kurbo::Line;

/// Phones shrink a longer picture until it cannot be read.
const MOST_SCREENS: f64 = 7.0;

/// Each role's crib has a screen, or as much more as it needs.
pub fn lay_out<'a>(
    panels: impl IntoIterator<Item = (Designer<'a>, &'a Panel)>,
) -> Result<PagePiece> {
    let room = phone::SCREEN - 2.0 * phone::MARGIN;
    let mut frame = Frame::default();
    let mut height = 0.0;
    for (designer, panel) in panels {
        let crib = crib(designer, panel, room).ok_or_else(|| {
            let text = panel.longest_text();
            Error::new(format!("“{}” is too wide for a phone's screen", text.opening()))
                .with_hint("shorten it, or leave out the phone crib")
                .in_text_from(text.origin())
        })?;
        frame.place((phone::MARGIN.width, height + phone::MARGIN.height), crib.frame);
        height += (crib.height.max(room.height) + 2.0 * phone::MARGIN.height).ceil();
    }
    let screens = height / phone::SCREEN.height;
    if screens > MOST_SCREENS {
        let message = format!(
            "the phone crib would be {:.0} screens long, over the limit of {MOST_SCREENS}",
            screens.ceil()
        );
        return Err(Error::new(message)
            .with_hint("leave it out, and use the printed crib")
            .at("parts"));
    }
    let size = Size::new(phone::SCREEN.width, height);
    Ok(PagePiece { part: Part::PhoneCrib, size, frame, placing: Placing::Screen })
}

fn crib(designer: Designer, panel: &Panel, room: Size) -> Option<Drawing> {
    let theme = designer.theme;
    let accent = theme.accent(0);
    let flow = Flow { on_card: true, ..Flow::on_page(designer, accent) };
    let title = Style::new(&theme.fonts.title, phone::TITLE, accent);
    let note = Style::new(&theme.fonts.text, phone::NOTE, theme.muted);
    let mut crib = flow.text(&panel.title, title, room.width, Align::Left)?;
    crib.append(0.0, 0.0, flow.text(&panel.footer, note, room.width, Align::Left)?);
    crib.height += phone::AROUND_RULE;
    crib.frame.stroke(
        Line::new((0.0, crib.height), (room.width, crib.height)),
        theme.ornament,
        1.0,
    );
    crib.height += 2.0 * phone::AROUND_RULE;
    let blocks = panel.sections.concat();
    let left = Size::new(room.width, (room.height - crib.height).max(0.0));
    let body = match flow.fit(vec![blocks.clone()], Spaces::all(left), phone::BODY) {
        Some(fitted) => flow.draw(&fitted, fitted.em)?.pop()?,
        None => {
            let mut sizes = [phone::BODY.comfortable, phone::LEAST_BODY].into_iter();
            sizes.find_map(|em| Flow { em, ..flow }.stack(&blocks, room.width))?
        }
    };
    crib.append(0.0, 0.0, body);
    Some(crib)
}

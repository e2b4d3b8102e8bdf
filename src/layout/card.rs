//! What all card faces share: the ground, the safe area, the border, a title and a footer.

use super::kit::{Kit, Laid, Style};
use super::ornament::sparkle;
use super::{border, pieces};
use crate::config::CardSpec;
use crate::core::Part;
use crate::draw::{Align, Color, Cuts, Frame, MIN_TEXT, MM, Rect, Size, describe_size};
use crate::error::{Error, Lack, Result};

/// Nothing that matters comes nearer the cut than this.
pub const SAFE: f64 = 3.2 * MM;

/// A blank card, one way round.
#[derive(Clone, Copy)]
pub struct Blank<'a> {
    pub kit: Kit<'a>,
    pub size: Size,
    pub bleed: f64,
}

/// A bordered card with its title and footer, ready for its body.
pub struct Framed {
    pub frame: Frame,
    pub head: Rect,
    pub body: Rect,
    pub foot: Rect,
}

/// The words round a card's body, and the room to leave on each side of them.
pub struct Trimmings<'a> {
    pub title: &'a str,
    pub footer: &'a str,
    pub beside_title: f64,
    pub beside_footer: f64,
}

impl<'a> Blank<'a> {
    pub fn new(kit: Kit<'a>, spec: &CardSpec, bleed: f64) -> Self {
        let blank = Self { kit, size: spec.size, bleed };
        if spec.oriented { blank } else { blank.landscape() }
    }

    pub fn landscape(self) -> Self {
        Self { size: Size::new(self.size.max_side(), self.size.min_side()), ..self }
    }

    pub fn portrait(self) -> Self {
        Self { size: Size::new(self.size.min_side(), self.size.max_side()), ..self }
    }

    /// A millimetre on a poker card; more on a larger card.
    pub fn unit(&self) -> f64 {
        (self.size.min_side() / 63.5).min(self.size.max_side() / 88.9)
    }

    pub fn safe(&self) -> Rect {
        self.size.to_rect().inset(-SAFE.max(2.6 * self.unit()))
    }

    /// The card's ground, out to its bleed.
    pub fn ground(&self) -> Frame {
        let mut frame = Frame::default();
        if self.kit.theme.paper != Color::WHITE {
            frame.fill(self.size.to_rect().inset(self.bleed), self.kit.theme.paper);
        }
        frame
    }

    pub fn finish(&self, part: Part, name: &str, frame: Frame) -> pieces::Card {
        let front = frame.into_symbol(self.size.to_rect().inset(self.bleed));
        pieces::Card {
            part,
            name: name.into(),
            index: 0,
            size: self.size,
            front,
            variation: None,
            back: None,
            holes: Cuts::default(),
        }
    }

    pub fn framed(&self, accent: Color, trimmings: &Trimmings) -> Result<Framed> {
        let (theme, unit) = (self.kit.theme, self.unit());
        let mut frame = self.ground();
        let inner = border::draw(&mut frame, theme, accent, self.safe(), unit);
        let mut centred = |text: &str, style, beside: f64, least: f64, top: bool| -> Result<Rect> {
            let width = inner.width() - 2.0 * beside.max(2.6 * unit);
            let laid = self.shrink_to_fit(text, style, width)?;
            let height = if text.is_empty() && beside == 0.0 {
                0.6 * unit
            } else {
                (laid.height + 0.9 * unit).max(least)
            };
            let y = if top { inner.y0 } else { inner.y1 - height };
            frame.place(
                (inner.center().x - width / 2.0, y + (height - laid.height) / 2.0),
                laid.frame,
            );
            Ok(Rect::new(inner.x0, y, inner.x1, y + height))
        };
        let title = self.kit.titling(&theme.fonts.title, 3.75 * unit, accent);
        let head =
            centred(trimmings.title, title, trimmings.beside_title, (6.6 * unit).max(9.0), true)?;
        let footer = Style::new(
            &theme.fonts.caption,
            if theme.large_print { 3.4 } else { 2.6 } * unit,
            accent,
        );
        let foot = centred(
            trimmings.footer,
            footer,
            trimmings.beside_footer,
            (4.6 * unit).max(9.0),
            false,
        )?;
        let reach = self.kit.natural_width(trimmings.title, title) / 2.0 + 3.6 * unit;
        let has_room = reach + 3.4 * unit + trimmings.beside_title < inner.width() / 2.0;
        if has_room
            && !trimmings.title.is_empty()
            && theme.frame != crate::config::FrameStyle::Line
            && !theme.large_print
        {
            for side in [-reach, reach] {
                frame.fill(
                    sparkle(head.center() + (side, 0.15 * unit), 1.15 * unit),
                    theme.ornament,
                );
            }
        }
        if foot.y0 - head.y1 < MIN_TEXT {
            return Err(self.overflow(trimmings.title));
        }
        Ok(Framed { frame, head, body: Rect::new(inner.x0, head.y1, inner.x1, foot.y0), foot })
    }

    /// On the lines that were typed, if it can be set at two thirds of its size or more; else on
    /// twice as many.
    pub fn shrink_to_fit(&self, text: &str, style: Style, width: f64) -> Result<Laid> {
        let attempt = |(lines, percent): (f64, u8)| {
            let style =
                Style { size: (style.size * f64::from(percent) / 100.0).max(MIN_TEXT), ..style };
            let laid = self.kit.paragraph(text, style, style.color, width, Align::Center)?;
            (laid.height < (lines + 0.5) * style.size * super::paragraph::LEADING).then_some(laid)
        };
        let typed = text.lines().count().max(1) as f64;
        let one = [100, 92, 84, 76, 68].map(|percent| (typed, percent));
        let two = [80, 70, 60, 45, 0].map(|percent| (2.0 * typed, percent));
        one.into_iter().chain(two).find_map(attempt).ok_or_else(|| self.overflow(text))
    }

    pub fn overflow(&self, text: &str) -> Error {
        let first_line = text.lines().next().unwrap_or_default();
        let start: String = first_line.chars().filter(|c| !c.is_control()).take(40).collect();
        let more = if text.chars().count() > 40 { "…" } else { "" };
        let message = format!(
            "“{start}{more}” does not fit a card of {}, even at 6 pt",
            describe_size(self.size)
        );
        Error::new(message).lacking(Lack::RoomOnCard).about(start).at("card.size")
    }
}

//! What all card faces share: the ground, the safe area, the border, a title and a footer.

use crate::config::{CardSpec, FrameStyle, NamedPicture};
use crate::document::Part;
use crate::draw::{Align, Color, Cuts, Frame, MIN_TEXT, MM, Rect, Size, describe_size};
use crate::error::{Cramped, Error, Result};
use crate::layout::art::ornament::sparkle;
use crate::layout::art::{border, logo};
use crate::layout::designer::{Designer, Drawing, Style};
use crate::layout::pieces::CardPiece;
use crate::layout::scale::{LEADING, card};
use crate::words::Rich;

/// Nothing that matters comes nearer the cut than this.
pub const SAFE: f64 = 3.2 * MM;

/// A blank card, one way round.
#[derive(Clone, Copy)]
pub struct CardCanvas<'a> {
    pub designer: Designer<'a>,
    pub size: Size,
    pub bleed: f64,
    /// For the foot of a framed card.
    pub logo: Option<&'a NamedPicture>,
    /// Whether it is only part of a larger piece, and so is not cut round.
    pub is_uncut: bool,
}

/// A bordered card with its title and footer, ready for its body.
pub struct Framed {
    pub frame: Frame,
    pub head: Rect,
    pub body: Rect,
    pub foot: Rect,
}

/// The words round a card's body, and the room to leave on each side of them.
pub struct CardHeadings<'a> {
    pub title: &'a Rich,
    pub footer: &'a Rich,
    pub beside_title: f64,
    pub beside_footer: f64,
    /// Whether the theme may put its own ornament beside the title.
    pub has_sparkles: bool,
}

impl<'a> CardCanvas<'a> {
    pub fn new(designer: Designer<'a>, spec: &CardSpec, bleed: f64) -> Self {
        let canvas = Self { bleed, ..Self::of_size(designer, spec.size) };
        if spec.oriented { canvas } else { canvas.landscape() }
    }

    pub fn of_size(designer: Designer<'a>, size: Size) -> Self {
        Self { designer, size, bleed: 0.0, logo: None, is_uncut: false }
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
        let margin = if self.is_uncut { 0.0 } else { SAFE.max(2.6 * self.unit()) };
        self.size.to_rect().inset(-margin)
    }

    /// The card's ground, out to its bleed.
    pub fn ground(&self) -> Frame {
        let mut frame = Frame::default();
        if self.designer.theme.paper != Color::WHITE {
            frame.fill(self.size.to_rect().inset(self.bleed), self.designer.theme.paper);
        }
        frame
    }

    pub fn finish(&self, part: Part, name: &str, frame: Frame) -> CardPiece {
        let front = frame.into_symbol(self.size.to_rect().inset(self.bleed));
        CardPiece {
            part,
            act: None,
            name: name.into(),
            index: 0,
            size: self.size,
            front,
            variation: None,
            back: None,
            holes: Cuts::default(),
            spots: Vec::new(),
        }
    }

    pub fn title_style(&self, accent: Color) -> Style<'a> {
        self.designer.titling(&self.designer.theme.fonts.title, card::TITLE * self.unit(), accent)
    }

    pub fn footer_style(&self, accent: Color) -> Style<'a> {
        let theme = self.designer.theme;
        let size = if theme.large_print { card::LARGE_FOOTER } else { card::FOOTER };
        Style::new(&theme.fonts.caption, size * self.unit(), accent)
    }

    pub fn framed(&self, accent: Color, headings: &CardHeadings) -> Result<Framed> {
        let mut frame = self.ground();
        let inner = border::draw(&mut frame, self.designer.theme, accent, self.safe(), self.unit());
        let title = self.strip(
            headings.title,
            self.title_style(accent),
            inner,
            headings.beside_title,
            card::HEAD_HEIGHT,
        )?;
        let logo = self
            .logo
            .map(|it| logo::fitted(it, card::LOGO * self.unit(), self.designer.theme.paper));
        let logo_size =
            logo.as_ref().map_or(Size::ZERO, |logo| logo.size + card::ROUND_LOGO * self.unit());
        let footer = self.strip(
            headings.footer,
            self.footer_style(accent),
            inner,
            headings.beside_footer + logo_size.width,
            card::FOOT_HEIGHT.max(logo_size.height / self.unit()),
        )?;
        let head = Rect { y1: inner.y0 + title.height, ..inner };
        let mut foot = Rect { y0: inner.y1 - footer.height, ..inner };
        if foot.y0 - head.y1 < MIN_TEXT {
            return Err(self.overflow(headings.title));
        }
        frame.place(head.origin().to_vec2(), title.frame);
        frame.place(foot.origin().to_vec2(), footer.frame);
        if let Some(logo) = logo {
            logo.draw_about(&mut frame, (foot.x1 - logo_size.width / 2.0, foot.center().y));
            // It keeps its middle, where the footer is.
            foot = foot.inflate(-logo_size.width, 0.0);
        }
        if headings.has_sparkles {
            self.flank_title(&mut frame, head, headings, accent);
        }
        Ok(Framed { frame, head, body: Rect::new(inner.x0, head.y1, inner.x1, foot.y0), foot })
    }

    /// Text centred in a strip as wide as `inner`, with `beside` left free at each end.
    fn strip(
        &self,
        text: &Rich,
        style: Style,
        inner: Rect,
        beside: f64,
        least_height: f64,
    ) -> Result<Drawing> {
        let unit = self.unit();
        let width = inner.width() - 2.0 * beside.max(card::BESIDE_TEXT * unit);
        let words = self.shrink_to_fit(text, style, width)?;
        let height = if text.is_empty() && beside == 0.0 {
            card::EMPTY_STRIP * unit
        } else {
            (words.height + card::STRIP_PADDING * unit).max(least_height * unit).max(1.5 * MIN_TEXT)
        };
        let mut frame = Frame::default();
        frame.place(((inner.width() - width) / 2.0, (height - words.height) / 2.0), words.frame);
        Ok(Drawing { frame, height })
    }

    /// A sparkle on each side, where the theme likes them and there is room.
    fn flank_title(&self, frame: &mut Frame, head: Rect, headings: &CardHeadings, accent: Color) {
        let theme = self.designer.theme;
        let unit = self.unit();
        let reach = self.designer.natural_width(headings.title, self.title_style(accent)) / 2.0
            + 3.6 * unit;
        let has_room = reach + 3.4 * unit + headings.beside_title < head.width() / 2.0;
        if has_room
            && !headings.title.is_empty()
            && theme.frame != FrameStyle::Line
            && !theme.large_print
        {
            for side in [-reach, reach] {
                frame.fill(
                    sparkle(head.center() + (side, 0.15 * unit), 1.15 * unit),
                    theme.ornament,
                );
            }
        }
    }

    /// Centred.
    pub fn shrink_to_fit(&self, text: &Rich, style: Style, width: f64) -> Result<Drawing> {
        self.shrink_to_fit_aligned(text, style, width, Align::Center)
    }

    /// On the lines that were typed, if it can be set at two thirds of its size or more; else on
    /// twice as many.
    pub fn shrink_to_fit_aligned(
        &self,
        text: &Rich,
        style: Style,
        width: f64,
        align: Align,
    ) -> Result<Drawing> {
        let attempt = |(lines, percent): (f64, u8)| {
            let style =
                Style { size: (style.size * f64::from(percent) / 100.0).max(MIN_TEXT), ..style };
            let drawing = self.designer.paragraph(text, style, style.color, width, align)?;
            (drawing.height < (lines + 0.5) * style.size * LEADING).then_some(drawing)
        };
        let typed = text.to_string().lines().count().max(1) as f64;
        let as_typed = [100, 92, 84, 76, 68].map(|percent| (typed, percent));
        let wrapped = [80, 70, 60, 45, 0].map(|percent| (2.0 * typed, percent));
        as_typed.into_iter().chain(wrapped).find_map(attempt).ok_or_else(|| self.overflow(text))
    }

    pub fn overflow(&self, text: &Rich) -> Error {
        let message = format!(
            "“{}” does not fit a card of {}, even at 6 pt",
            text.opening(),
            describe_size(self.size)
        );
        Error::new(message).cramped(Cramped::OnCard).in_text_from(text.origin())
    }
}

//! Rich text, set as a line or as a paragraph.

use super::breaks::{Line, Stretch, Word, Wrap, filled_lines, typed_lines, widest};
use crate::draw::{Align, Color, Frame, MIN_TEXT, Point};
use crate::layout::designer::{Designer, Drawing, Style};
use crate::layout::scale::LEADING;
use crate::words::{Emphasis, Rich, Span, SpanKind};

impl<'a> Designer<'a> {
    /// `accent` is the colour of speech.
    pub fn words(&self, text: &Rich, style: Style, accent: Color) -> Vec<Word> {
        let stretches: Vec<Stretch> = text
            .spans()
            .iter()
            .map(|span| Stretch {
                text: &span.text,
                style: self.style_of(span, style, accent),
                wrap: match span.kind {
                    SpanKind::Name => Wrap::Name,
                    SpanKind::Guest => Wrap::Guest,
                    _ => Wrap::Prose,
                },
                origin: span.origin.as_deref(),
            })
            .collect();
        self.words_of(&stretches)
    }

    /// A card's name, such as 8♦, takes its suit's colour.
    fn style_of(&self, span: &Span, style: Style<'a>, accent: Color) -> Style<'a> {
        let fonts = &self.theme.fonts;
        let style = match span.emphasis {
            Emphasis::None => style,
            Emphasis::Strong => Style { font: &fonts.bold, ..style },
            Emphasis::Speech => Style { font: &fonts.caption, color: accent, ..style },
        };
        match span.kind {
            SpanKind::Prose | SpanKind::Name | SpanKind::Guest => style,
            SpanKind::Rank(suit) => Style { color: self.suit_color(suit), ..style },
            SpanKind::CardSuit(suit) | SpanKind::Suit(suit) => {
                Style { color: self.suit_color(suit), hollow: self.is_hollow(suit), ..style }
            }
        }
    }

    /// The width of the longest line that was typed.
    pub fn natural_width(&self, text: &Rich, style: Style) -> f64 {
        widest(&typed_lines(&self.words(text, style, style.color)))
    }

    /// One line about `center`, made smaller if it must be to fit `width`; `None` if it would be too small.
    pub fn label_within(
        &self,
        frame: &mut Frame,
        center: Point,
        text: &Rich,
        style: Style,
        width: f64,
    ) -> Option<()> {
        let words = self.words(text, style, style.color);
        let line = Line(&words);
        let scale = (width / line.width()).min(1.0);
        let size = style.size * scale;
        let baseline = center.y + size * style.font.face.digit_height / 2.0;
        (size >= MIN_TEXT)
            .then(|| line.draw_aligned(frame, (center.x, baseline), Align::Center, scale))
    }

    /// `None` if a word is wider than `width`.
    pub fn paragraph(
        &self,
        text: &Rich,
        style: Style,
        accent: Color,
        width: f64,
        align: Align,
    ) -> Option<Drawing> {
        let words = self.words(text, style, accent);
        let mut lines = filled_lines(&words, width)?;
        if align == Align::Center && lines.len() > 1 {
            // Centred lines look best when they are about as long as each other.
            let narrower = (1..12)
                .map_while(|step| filled_lines(&words, width * (1.0 - 0.04 * f64::from(step))));
            lines = narrower.take_while(|other| other.len() == lines.len()).last().unwrap_or(lines);
        }
        avoid_lone_last_word(&mut lines, &words, width);
        let pitch = style.size * LEADING;
        let mut drawing = Drawing::default();
        for line in lines {
            let baseline =
                drawing.height + (pitch + style.size * style.font.face.digit_height) / 2.0;
            line.draw_aligned(&mut drawing.frame, (width * align.share(), baseline), align, 1.0);
            drawing.height += pitch;
        }
        Some(drawing)
    }
}

/// A last line of one word looks lost, so it takes another from the line above.
fn avoid_lone_last_word<'a>(lines: &mut [Line<'a>], words: &'a [Word], width: f64) {
    if let [.., above, last] = lines
        && last.0.len() == 1
        && above.0.len() >= 4
    {
        let two = &words[words.len() - 2..];
        let shortened = Line(&above.0[..above.0.len() - 1]);
        if typed_lines(two).len() == 1 && Line(two).width().max(shortened.width()) <= width {
            *above = shortened;
            *last = Line(two);
        }
    }
}

//! Marked-up text, set as a line or as a paragraph.

use super::breaks::{Line, Stretch, Word, Wrap, filled_lines, typed_lines, widest};
use super::kit::{Kit, Laid, Style};
use crate::core::card::Suit;
use crate::core::content::markup::{BOLD, END, NAME, SPEECH};
use crate::draw::{Align, Color};
use std::borrow::Cow;

pub const LEADING: f64 = 1.3;

impl Kit<'_> {
    /// `accent` is the colour of speech.
    pub fn words(&self, text: &str, style: Style, accent: Color) -> Vec<Word> {
        let text = with_cards_apart(text);
        let mut stretches = Vec::new();
        let mut open = vec![(style, Wrap::Prose)];
        for piece in text.split_inclusive([BOLD, SPEECH, NAME, END]) {
            let (current, wrap) = open[open.len() - 1];
            let text = piece.trim_end_matches([BOLD, SPEECH, NAME, END]);
            match wrap {
                Wrap::Name => stretches.push(Stretch { text, style: current, wrap }),
                Wrap::Prose => self.add_prose(&mut stretches, text, current),
            }
            let fonts = &self.theme.fonts;
            match piece.chars().next_back() {
                Some(BOLD) => open.push((Style { font: &fonts.bold, ..style }, wrap)),
                Some(SPEECH) => {
                    open.push((Style { font: &fonts.caption, color: accent, ..style }, wrap))
                }
                Some(NAME) => open.push((current, Wrap::Name)),
                Some(END) if open.len() > 1 => drop(open.pop()),
                _ => {}
            }
        }
        self.words_of(&stretches)
    }

    /// A card's name, such as 8♦, takes its suit's colour.
    fn add_prose<'a>(&self, stretches: &mut Vec<Stretch<'a>>, text: &'a str, style: Style<'a>) {
        let mut add = |text, style| stretches.push(Stretch { text, style, wrap: Wrap::Prose });
        for part in text.split_inclusive(|letter| Suit::from_symbol(letter).is_some()) {
            let Some(suit) = part.chars().next_back().and_then(Suit::from_symbol) else {
                add(part, style);
                continue;
            };
            let (head, symbol) = part.split_at(part.len() - suit.symbol().len_utf8());
            let (before, rank) = head.split_at(head.trim_end_matches(char::is_alphanumeric).len());
            let colored = Style { color: self.suit_color(suit), ..style };
            add(before, style);
            add(rank, colored);
            add(symbol, Style { hollow: !rank.is_empty() && self.is_hollow(suit), ..colored });
        }
    }

    /// The width of the longest line that was typed.
    pub fn natural_width(&self, text: &str, style: Style) -> f64 {
        widest(&typed_lines(&self.words(text, style, style.color)))
    }

    /// `None` if a word is wider than `width`.
    pub fn paragraph(
        &self,
        text: &str,
        style: Style,
        accent: Color,
        width: f64,
        align: Align,
    ) -> Option<Laid> {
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
        let mut laid = Laid::default();
        for line in lines {
            let baseline = laid.height + (pitch + style.size * style.font.face.digit_height) / 2.0;
            line.draw(&mut laid.frame, (width - line.width()) * align.share(), baseline);
            laid.height += pitch;
        }
        Some(laid)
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
            (*above, *last) = (shortened, Line(two));
        }
    }
}

/// A suit fills its width, so one space between two cards would look like none.
fn with_cards_apart(text: &str) -> Cow<'_, str> {
    let is_suit = |letter| Suit::from_symbol(letter).is_some();
    let starts_card = |rest: &str| {
        rest.strip_prefix(' ').is_some_and(|next| {
            next.starts_with(|first: char| first.is_uppercase() || first.is_numeric())
        })
    };
    if text.is_ascii() {
        return text.into();
    }
    text.split_inclusive(is_suit)
        .enumerate()
        .flat_map(|(index, part)| [if index > 0 && starts_card(part) { " " } else { "" }, part])
        .collect()
}

//! Marked-up text, broken into lines.

use super::kit::{Kit, Laid, Style};
use crate::core::card::Suit;
use crate::core::content::markup::{BOLD, END, SPEECH};
use crate::draw::{Align, Color, Frame, Text};
use std::borrow::Cow;

pub const LEADING: f64 = 1.3;

/// Text that no line break may part.
#[derive(Default)]
pub struct Word {
    pieces: Vec<Text>,
}

impl Word {
    fn advance(&self) -> f64 {
        self.pieces.iter().map(Text::advance).sum()
    }

    pub fn width(&self) -> f64 {
        self.advance() - self.pieces.last().map_or(0.0, |last| last.advance() - last.width())
    }

    /// Draws from `left` on `baseline`, and returns where the next word starts.
    pub fn draw(self, frame: &mut Frame, left: f64, baseline: f64) -> f64 {
        self.pieces.into_iter().fold(left, |x, piece| {
            let next = x + piece.advance();
            frame.text((x, baseline), Align::Left, piece);
            next
        })
    }
}

impl Kit<'_> {
    /// `accent` is the colour of speech.
    fn words(&self, text: &str, style: Style, accent: Color) -> Vec<Word> {
        let text = &*with_cards_apart(text);
        let (mut start, mut current) = (0, style);
        let word = |(end, _)| {
            let mut word = Word::default();
            for piece in
                text[std::mem::replace(&mut start, end)..end].split_inclusive([BOLD, SPEECH, END])
            {
                self.add_piece(&mut word, piece.trim_end_matches([BOLD, SPEECH, END]), current);
                current = match piece.chars().next_back() {
                    Some(BOLD) => Style { font: &self.theme.fonts.bold, ..style },
                    Some(SPEECH) => {
                        Style { font: &self.theme.fonts.caption, color: accent, ..style }
                    }
                    Some(END) => style,
                    _ => current,
                };
            }
            word
        };
        unicode_linebreak::linebreaks(text).map(word).collect()
    }

    /// A card's name, such as 8♦, takes its suit's colour.
    fn add_piece(&self, word: &mut Word, text: &str, style: Style) {
        for part in text.split_inclusive(|letter| Suit::from_symbol(letter).is_some()) {
            let Some(suit) = part.chars().next_back().and_then(Suit::from_symbol) else {
                word.pieces.push(self.set(part, style));
                continue;
            };
            let rank = part[..part.len() - suit.symbol().len_utf8()]
                .trim_end_matches(char::is_alphanumeric);
            let (before, card) = part.split_at(rank.len());
            word.pieces.extend((!before.is_empty()).then(|| self.set(before, style)));
            word.pieces.push(self.set(card, Style { color: self.suit_color(suit), ..style }));
        }
    }

    /// The text on one line, however long.
    pub fn line(&self, text: &str, style: Style) -> Word {
        Word {
            pieces: self
                .words(text, style, style.color)
                .into_iter()
                .flat_map(|word| word.pieces)
                .collect(),
        }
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
        let mut breaks = line_lengths(&words, width)?;
        if align == Align::Center && breaks.len() > 1 {
            // Centred lines look best when they are about as long as each other.
            let narrower = (1..12)
                .map_while(|step| line_lengths(&words, width * (1.0 - 0.04 * f64::from(step))));
            breaks =
                narrower.take_while(|other| other.len() == breaks.len()).last().unwrap_or(breaks);
        }
        if let [.., (before @ 4.., _), (1, _)] = breaks[..] {
            // A last line of one word looks lost, so it takes another from the line above.
            let (last, from) = (breaks.len() - 1, words.len() - 1 - before);
            if length(&words[words.len() - 2..]) <= width {
                breaks[last - 1] = (before - 1, length(&words[from..words.len() - 2]));
                breaks[last] = (2, length(&words[words.len() - 2..]));
            }
        }
        let pitch = style.size * LEADING;
        let mut laid = Laid::default();
        let mut words = words.into_iter();
        for (count, length) in breaks {
            let baseline = laid.height + (pitch + style.size * style.font.face.digit_height) / 2.0;
            let left = (width - length) * align.share();
            words
                .by_ref()
                .take(count)
                .fold(left, |x, word| word.draw(&mut laid.frame, x, baseline));
            laid.height += pitch;
        }
        Some(laid)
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

fn length(words: &[Word]) -> f64 {
    words
        .split_last()
        .map_or(0.0, |(last, rest)| rest.iter().map(Word::advance).sum::<f64>() + last.width())
}

/// How many words each line takes, and how long it is.
fn line_lengths(words: &[Word], width: f64) -> Option<Vec<(usize, f64)>> {
    let mut lines: Vec<(usize, f64)> = Vec::new();
    let mut x = 0.0;
    for word in words {
        match lines.last_mut() {
            _ if word.width() > width => return None,
            Some(line) if x + word.width() <= width => *line = (line.0 + 1, x + word.width()),
            _ => {
                x = 0.0;
                lines.push((1, word.width()));
            }
        }
        x += word.advance();
    }
    Some(lines)
}

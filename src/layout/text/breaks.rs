//! Where text may be broken, and which breaks are taken.

use crate::draw::{Align, Frame, Item, NamedLine, Point, Text};
use crate::layout::designer::{Designer, Style};
use unicode_linebreak::BreakOpportunity;
use unicode_script::{Script, UnicodeScript};

const SOFT_HYPHEN: char = '\u{ad}';
/// Pasted text brings soft hyphens that nobody meant, so a short name ignores them.
const SHORTEST_HYPHENATED: usize = 12;
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Where a stretch of text may be broken.
#[derive(Clone, Copy, PartialEq)]
pub enum Wrap {
    /// Wherever Unicode allows, which in Chinese and Japanese is between most characters.
    Prose,
    /// Only between its words, or where it has a hyphen.
    Name,
    /// Nowhere: it is the name on a named copy.
    Guest,
}

/// A stretch of text in one style.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub text: &'a str,
    pub style: Style<'a>,
    pub wrap: Wrap,
    /// Where the user wrote it, if they did.
    pub origin: Option<&'a str>,
}

/// Text that no line break may part, with any space that follows it.
#[derive(Clone, Default)]
pub struct Word {
    pieces: Vec<Text>,
    /// Shown only if the line ends here.
    hyphen: Option<Text>,
    ends_line: bool,
}

impl Word {
    fn advance(&self) -> f64 {
        self.pieces.iter().map(Text::advance).sum()
    }

    /// Its width at the end of a line.
    pub fn width(&self) -> f64 {
        match (&self.hyphen, self.pieces.last()) {
            (Some(hyphen), _) => self.advance() + hyphen.width(),
            (None, Some(last)) => self.advance() - last.advance() + last.width(),
            (None, None) => 0.0,
        }
    }
}

/// Words on one line.
#[derive(Clone, Copy)]
pub struct Line<'a>(pub &'a [Word]);

impl Line<'_> {
    pub fn width(self) -> f64 {
        let Some((last, rest)) = self.0.split_last() else { return 0.0 };
        rest.iter().map(Word::advance).sum::<f64>() + last.width()
    }

    pub fn draw(self, frame: &mut Frame, left: f64, baseline: f64) {
        self.draw_aligned(frame, (left, baseline), Align::Left, 1.0);
    }

    /// With its baseline through `anchor`.
    pub fn draw_aligned(
        self,
        frame: &mut Frame,
        anchor: impl Into<Point>,
        align: Align,
        scale: f64,
    ) {
        let anchor = anchor.into();
        let hyphen = self.0.last().and_then(|word| word.hyphen.as_ref());
        let all = self.0.iter().flat_map(|word| &word.pieces).chain(hyphen);
        let mut x = anchor.x - self.width() * scale * align.share();
        let pieces = all.clone().map(|piece| {
            let start = x;
            x += piece.advance() * scale;
            (start, Text { size: piece.size * scale, ..piece.clone() })
        });
        if all.into_iter().any(|piece| !piece.shaped.each_name.is_empty()) {
            frame.push_at(
                (0.0, anchor.y),
                Item::Named(NamedLine { pieces: pieces.collect(), align }),
            );
        } else {
            pieces.for_each(|(x, text)| frame.text((x, anchor.y), Align::Left, text));
        }
    }
}

fn may_break(before: &str, after: &str, wrap: Wrap) -> bool {
    let last = before.chars().next_back().unwrap_or(' ');
    let is_hangul = |letter: char| letter.script() == Script::Hangul;
    match wrap {
        // Korean has spaces between its words, though Unicode would break at every syllable.
        Wrap::Prose => !(is_hangul(last) && after.starts_with(is_hangul)),
        Wrap::Guest => false,
        Wrap::Name if last == SOFT_HYPHEN => {
            let in_word = |letter: &char| !letter.is_whitespace();
            let letters = before.chars().rev().take_while(in_word).count()
                + after.chars().take_while(in_word).count();
            letters > SHORTEST_HYPHENATED
        }
        Wrap::Name => {
            last.is_whitespace() || [ZERO_WIDTH_SPACE, '-', '‐', '–', '/', '・'].contains(&last)
        }
    }
}

impl Designer<'_> {
    pub fn words_of(&self, stretches: &[Stretch]) -> Vec<Word> {
        let whole: String = stretches.iter().map(|stretch| stretch.text).collect();
        let mut breaks = unicode_linebreak::linebreaks(&whole).peekable();
        let mut words = Vec::new();
        let mut word = Word::default();
        let mut start = 0;
        let mut stretch_end = 0;
        for stretch in stretches {
            let set = |text: &str| {
                let guest = (stretch.wrap == Wrap::Guest).then(|| self.set_guest(stretch.style));
                guest
                    .flatten()
                    .unwrap_or_else(|| self.set_from(text, stretch.style, stretch.origin))
            };
            stretch_end += stretch.text.len();
            while let Some((end, opportunity)) = breaks.next_if(|&(end, _)| end <= stretch_end) {
                let is_forced = opportunity == BreakOpportunity::Mandatory;
                if !is_forced && !may_break(&whole[..end], &whole[end..], stretch.wrap) {
                    continue;
                }
                let text = &whole[start..end];
                // The space is for where the whole is set on one line after all.
                word.pieces.push(match text.strip_suffix('\n') {
                    Some(line) => set(&format!("{line} ")),
                    None => set(text),
                });
                let is_hyphenated = !is_forced && text.ends_with(SOFT_HYPHEN);
                word.hyphen = is_hyphenated.then(|| set("-"));
                word.ends_line = is_forced;
                words.push(std::mem::take(&mut word));
                start = end;
            }
            if start < stretch_end {
                word.pieces.push(set(&whole[start..stretch_end]));
                start = stretch_end;
            }
        }
        words
    }
}

pub fn widest(lines: &[Line]) -> f64 {
    lines.iter().map(|line| line.width()).fold(0.0, f64::max)
}

/// Each line takes as many words as it can. `None` if a word is wider than `width`.
pub fn filled_lines(words: &[Word], width: f64) -> Option<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    let mut first = 0;
    let mut x = 0.0;
    for (index, word) in words.iter().enumerate() {
        if word.width() > width {
            return None;
        }
        if x + word.width() > width {
            lines.push(Line(&words[first..index]));
            (first, x) = (index, 0.0);
        }
        x += word.advance();
        if word.ends_line {
            lines.push(Line(&words[first..=index]));
            (first, x) = (index + 1, 0.0);
        }
    }
    Some(lines)
}

/// The lines as they were typed.
pub fn typed_lines(words: &[Word]) -> Vec<Line<'_>> {
    words.split_inclusive(|word| word.ends_line).map(Line).collect()
}

/// The narrowest way onto so many lines, or onto the typed lines if those are more.
pub fn narrowest_lines(words: &[Word], count: usize) -> Vec<Line<'_>> {
    const STEPS: usize = 10;
    let mut best = typed_lines(words);
    let mut too_narrow = 0.0;
    for _ in 0..if count > best.len() { STEPS } else { 0 } {
        let width = widest(&best).midpoint(too_narrow);
        match filled_lines(words, width).filter(|lines| lines.len() <= count) {
            Some(narrower) => best = narrower,
            None => too_narrow = width,
        }
    }
    best
}

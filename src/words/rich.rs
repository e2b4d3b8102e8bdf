//! Text whose parts know what they are, and who wrote them.

use crate::core::card::Suit;
use std::fmt;
use std::ops::Add;
use std::sync::Arc;

/// The setting in which a user wrote some text, such as `calculator.items.3`.
pub type Origin = Arc<str>;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Emphasis {
    #[default]
    None,
    Strong,
    /// Words to say aloud.
    Speech,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum SpanKind {
    #[default]
    Prose,
    /// Breaks only between its words.
    Name,
    /// Stands for the name of whoever each copy is for.
    Guest,
    /// The first half of a card, such as the 8 of 8♦.
    Rank(Suit),
    /// The second half.
    CardSuit(Suit),
    /// A suit's symbol by itself.
    Suit(Suit),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub emphasis: Emphasis,
    pub kind: SpanKind,
    /// `None` for our own words.
    pub origin: Option<Origin>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rich(Vec<Span>);

impl From<Span> for Rich {
    fn from(span: Span) -> Self {
        let mut rich = Self::default();
        rich.push(span);
        rich
    }
}

impl Rich {
    /// Figures and signs. Words come from a [`Language`](super::Language).
    pub fn plain(text: impl ToString) -> Self {
        Span { text: text.to_string(), ..Span::default() }.into()
    }

    /// With a true minus sign.
    pub fn number(number: impl Into<i64>) -> Self {
        Self::plain(crate::prose::signed(number.into()))
    }

    pub fn authored(text: impl Into<String>, origin: &str) -> Self {
        Span { text: text.into(), origin: Some(origin.into()), ..Span::default() }.into()
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut joined = Self::default();
        for (place, part) in parts.into_iter().enumerate() {
            joined = if place == 0 { part } else { joined + separator + part };
        }
        joined
    }

    /// "9 − 3 + 1", from terms and whether each is subtracted.
    pub fn sum(terms: impl IntoIterator<Item = (bool, Self)>, space: &str) -> Self {
        let mut sum = Self::default();
        for (is_minus, term) in terms {
            let sign = match (sum.is_empty(), is_minus) {
                (true, false) => String::new(),
                (true, true) => "−".into(),
                (false, false) => format!("{space}+{space}"),
                (false, true) => format!("{space}−{space}"),
            };
            sum = sum + &*sign + term;
        }
        sum
    }

    /// A sum with its total, unless it is that total already.
    pub fn making(self, total: impl Into<i64>) -> Self {
        let total = Self::number(total);
        if self.to_string() == total.to_string() { self } else { self + " = " + total }
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In bytes.
    pub fn length(&self) -> usize {
        self.0.iter().map(|span| span.text.len()).sum()
    }

    /// Enough of its start to know it by, for an error.
    pub fn opening(&self) -> String {
        const LETTERS: usize = 40;
        let whole = self.to_string().replace('\n', " ");
        let more = if whole.chars().count() > LETTERS { "…" } else { "" };
        whole.chars().take(LETTERS).collect::<String>() + more
    }

    /// Where the user wrote the longest part that is theirs.
    pub fn origin(&self) -> Option<&str> {
        let authored = self.0.iter().filter(|span| span.origin.is_some());
        authored.max_by_key(|span| span.text.len())?.origin.as_deref()
    }

    pub(super) fn push(&mut self, span: Span) {
        let is_alike = |last: &Span| {
            span.kind != SpanKind::Guest
                && (last.emphasis, last.kind, &last.origin)
                    == (span.emphasis, span.kind, &span.origin)
        };
        match self.0.last_mut() {
            _ if span.text.is_empty() => {}
            Some(last) if is_alike(last) => last.text += &span.text,
            _ => self.0.push(span),
        }
    }

    fn changed(mut self, change: impl Fn(&mut Span)) -> Self {
        self.0.iter_mut().for_each(change);
        self
    }

    pub fn strong(self) -> Self {
        self.emphasised(Emphasis::Strong)
    }

    /// Parts that have an emphasis already keep it.
    pub(super) fn emphasised(self, emphasis: Emphasis) -> Self {
        self.changed(|span| {
            if span.emphasis == Emphasis::None {
                span.emphasis = emphasis;
            }
        })
    }

    pub fn of_kind(self, kind: SpanKind) -> Self {
        self.changed(|span| span.kind = kind)
    }

    pub fn replaced(self, old: &str, new: &str) -> Self {
        self.changed(|span| span.text = span.text.replace(old, new))
    }

    pub fn has_guest(&self) -> bool {
        self.0.iter().any(|span| span.kind == SpanKind::Guest)
    }

    /// As it reads on the copy for this name.
    pub fn for_guest(self, name: &Self) -> Self {
        self.changed(|span| {
            if span.kind == SpanKind::Guest {
                (span.text, span.kind) = (name.to_string(), SpanKind::Name);
            }
        })
    }

    pub fn on_one_line(self) -> Self {
        self.replaced("\n", " ")
    }

    /// For the start of a sentence.
    pub fn capitalised(mut self) -> Self {
        if let Some(first) = self.0.first_mut().filter(|span| span.origin.is_none()) {
            first.text = crate::prose::capitalised(&first.text);
        }
        self
    }

    /// As it would be typed at a terminal: `8D` for 8♦, and with the keyboard's spaces and minus.
    pub fn typed(&self) -> String {
        let type_span = |span: &Span| match span.kind {
            SpanKind::CardSuit(suit) => suit_letter(suit).to_string(),
            _ if span.origin.is_some() => span.text.replace('\n', " "),
            _ => span.text.replace('\u{a0}', " ").replace("  ", " ").replace('−', "-"),
        };
        self.0.iter().map(type_span).collect()
    }
}

pub(super) fn suit_letter(suit: Suit) -> char {
    ['C', 'D', 'H', 'S'][suit as usize]
}

/// The characters that are printed.
impl fmt::Display for Rich {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

impl Add for Rich {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|span| self.push(span));
        self
    }
}

impl Add<&str> for Rich {
    type Output = Self;

    fn add(self, signs: &str) -> Self {
        self + Self::plain(signs)
    }
}

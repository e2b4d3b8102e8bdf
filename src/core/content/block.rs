//! The pieces that sheets and panels are made of. Strings may hold markup.

use crate::core::card::Suit;

#[derive(Clone)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    /// Small and centred, under a figure.
    Caption(String),
    /// Large and centred, such as a sum.
    Display(String),
    Steps(Vec<String>),
    Table(Table),
    /// Little cards in groups, wrapping onto as many rows as they need.
    Hands(Vec<Hand>),
    Circle(Circle),
    /// Side by side, each with its share of the width.
    Columns(Vec<(f64, Vec<Block>)>),
    /// Ruled lines to write on.
    Lines(usize),
}

impl Block {
    pub fn heading(text: impl Into<String>) -> Self {
        Self::Heading(text.into())
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Paragraph(text.into())
    }

    /// A heading and one paragraph.
    pub fn section(heading: &str, text: impl Into<String>) -> Vec<Self> {
        vec![Self::heading(heading), Self::text(text)]
    }

    pub fn halves(left: Vec<Self>, right: Vec<Self>) -> Self {
        Self::Columns(vec![(1.0, left), (1.0, right)])
    }

    /// One line is a paragraph, and several are steps.
    pub fn rule(mut lines: Vec<String>) -> Option<Self> {
        if lines.len() > 1 { Some(Self::Steps(lines)) } else { lines.pop().map(Self::Paragraph) }
    }

    pub fn table(head: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let head = head.iter().map(|&title| title.into()).collect();
        Self::Table(Table {
            head,
            rows: rows.into_iter().collect(),
            to_fill_in: false,
            has_names: false,
        })
    }

    /// Single cards, each with a label beneath.
    pub fn row(cards: impl IntoIterator<Item = (Mini, String)>) -> Self {
        Self::Hands(
            cards.into_iter().map(|(card, label)| Hand { cards: vec![card], label }).collect(),
        )
    }
}

/// A lookup table: the first cell of a row is the one to look for. Rows flow into as many
/// side-by-side groups as fit.
#[derive(Clone)]
pub struct Table {
    /// The last title runs on over any further columns.
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Ends each row with a line to write on.
    pub to_fill_in: bool,
    /// Whether the rows end in names, of which a long one may be wrapped.
    pub has_names: bool,
}

#[derive(Clone)]
pub struct Hand {
    pub cards: Vec<Mini>,
    pub label: String,
}

/// A little card in a diagram.
#[derive(Clone)]
pub struct Mini {
    pub face: MiniFace,
    pub sideways: bool,
}

#[derive(Clone)]
pub enum MiniFace {
    Card {
        index: String,
        suit: Suit,
    },
    Text(String),
    Back,
    /// A calculator card, showing only what is in its corner.
    Corner {
        text: String,
        chosen: bool,
        at_bottom: bool,
    },
    /// The field of a window card, row by row.
    Field {
        columns: usize,
        open: Vec<bool>,
    },
    /// Not a card, but a round counter.
    Counter(String),
}

impl Mini {
    pub fn new(face: MiniFace) -> Self {
        Self { face, sideways: false }
    }

    pub fn card(index: &str, suit: Suit) -> Self {
        Self::new(MiniFace::Card { index: index.into(), suit })
    }

    pub fn text(text: impl ToString) -> Self {
        Self::new(MiniFace::Text(text.to_string()))
    }

    pub fn counter(text: impl ToString) -> Self {
        Self::new(MiniFace::Counter(text.to_string()))
    }
}

/// Little cards round a ring, clockwise from the top.
#[derive(Clone, Default)]
pub struct Circle {
    pub cards: Vec<Mini>,
    pub labels: Vec<CircleLabel>,
    pub center: String,
    /// An arrow inside the ring, from one card's place clockwise to another's.
    pub arrow: Option<(usize, usize)>,
}

#[derive(Clone)]
pub struct CircleLabel {
    /// Counted in cards: 0.5 is between the first two.
    pub place: f64,
    /// 0 is just inside the cards, and 1 further in.
    pub ring: usize,
    pub text: String,
}

//! The pieces that handouts and panels are made of.

use super::figure::{Group, Scene};
use super::mini::Mini;
use crate::words::Rich;

#[derive(Clone)]
pub enum Block {
    Heading(Rich),
    Paragraph(Rich),
    /// Under a figure.
    Caption(Rich),
    /// Set apart, such as a sum.
    Display(Rich),
    /// Set in a box, after a few words that name it.
    Callout {
        name: Rich,
        text: Rich,
    },
    Steps(Vec<Rich>),
    Routine(Vec<Beat>),
    /// A strip of pictures.
    Scenes(Vec<Scene>),
    /// The deck's own cards, in groups side by side.
    Figure(Vec<Group>),
    Table(Table),
    /// Little cards in groups.
    Hands(Vec<Hand>),
    Circle(Circle),
    /// Side by side, and of equal weight.
    Columns(Vec<Vec<Block>>),
    /// Side by side, the one more important than the other.
    WithAside {
        main: Vec<Block>,
        aside: Vec<Block>,
    },
    /// Ruled lines to write on.
    Lines(usize),
}

impl Block {
    /// A heading and one paragraph.
    pub fn section(heading: Rich, text: Rich) -> Vec<Self> {
        vec![Self::Heading(heading), Self::Paragraph(text)]
    }

    /// One line is a paragraph, and several are steps.
    pub fn rule(mut lines: Vec<Rich>) -> Option<Self> {
        if lines.len() > 1 { Some(Self::Steps(lines)) } else { lines.pop().map(Self::Paragraph) }
    }

    /// One with no head.
    pub fn table(rows: impl IntoIterator<Item = Vec<Rich>>) -> Self {
        Self::Table(Table::of(rows))
    }

    /// Single cards, each with a label beneath.
    pub fn row(cards: impl IntoIterator<Item = (Mini, Rich)>) -> Self {
        let hand = |(card, label)| Hand { cards: vec![card], label };
        Self::Hands(cards.into_iter().map(hand).collect())
    }

    /// The blocks that stand side by side in this one; none in most.
    pub fn columns(&self) -> Vec<&[Self]> {
        match self {
            Self::Columns(columns) => columns.iter().map(Vec::as_slice).collect(),
            Self::WithAside { main, aside } => vec![main, aside],
            _ => Vec::new(),
        }
    }
}

/// One step of a performance.
#[derive(Clone)]
pub struct Beat {
    pub number: usize,
    pub action: Rich,
    pub speech: Rich,
}

/// A lookup table: the first cell of a row is the one to look for.
#[derive(Clone)]
pub struct Table {
    /// The last title runs on over any further columns.
    pub head: Vec<Rich>,
    pub rows: Vec<Vec<Rich>>,
    /// Ends each row with a line to write on.
    pub to_fill_in: bool,
    /// Whether the rows end in names, of which a long one may be wrapped.
    pub has_names: bool,
}

impl Table {
    pub fn of(rows: impl IntoIterator<Item = Vec<Rich>>) -> Self {
        Self {
            head: Vec::new(),
            rows: rows.into_iter().collect(),
            to_fill_in: false,
            has_names: false,
        }
    }
}

#[derive(Clone)]
pub struct Hand {
    pub cards: Vec<Mini>,
    pub label: Rich,
}

/// Little cards round a ring, clockwise from the top.
#[derive(Clone)]
pub struct Circle {
    pub cards: Vec<Mini>,

    pub center: Rich,
    /// An arrow inside the ring, from one card's place clockwise to another's.
    pub arrow: Option<(usize, usize)>,
}

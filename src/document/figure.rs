//! Pictures of the deck's own cards, as they lie in a performance.

use super::content::CardFace;
use crate::words::Rich;

/// One card in a picture.
#[derive(Clone)]
pub struct Prop {
    pub face: PropFace,
    pub turn: Turn,
    /// What is ringed, to draw the eye.
    pub ringed: Option<Spot>,
}

#[derive(Clone)]
pub enum PropFace {
    Face(CardFace),
    Back,
    /// A calculator's card, by its place. A base card comes after the others.
    Grid(usize),
    /// The back of that card, where it holds the key.
    GridBack(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Upright,
    Sideways,
    Half,
}

/// A place on a calculator's card.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    Key,
    Badges,
    /// By its place in [`GridCards::labels`](super::GridCards::labels).
    Label(u32),
}

impl Prop {
    pub fn new(face: PropFace) -> Self {
        Self { face, turn: Turn::Upright, ringed: None }
    }

    pub fn backs(count: usize) -> Vec<Self> {
        vec![Self::new(PropFace::Back); count]
    }

    pub fn ringed(self, spot: Spot) -> Self {
        Self { ringed: Some(spot), ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Row,
    Fan,
    /// Clockwise from the top.
    Circle,
    /// A little askew, from the lowest.
    Pile,
    /// Exactly one on another, from the lowest.
    Squared,
}

/// Cards that lie together.
#[derive(Clone)]
pub struct Group {
    pub spread: Spread,
    pub props: Vec<Prop>,
    /// Beneath them.
    pub label: Rich,
}

impl Group {
    pub fn new(spread: Spread, props: impl IntoIterator<Item = Prop>) -> Self {
        Self { spread, props: props.into_iter().collect(), label: Rich::default() }
    }

    pub fn single(prop: Prop) -> Self {
        Self::new(Spread::Row, [prop])
    }

    pub fn labelled(self, label: Rich) -> Self {
        Self { label, ..self }
    }
}

/// One moment of the trick, as the audience sees it.
#[derive(Clone)]
pub struct Scene {
    pub groups: Vec<Group>,
    pub bubble: Option<Bubble>,
    pub caption: Rich,
}

#[derive(Clone)]
pub enum Bubble {
    Speech(Rich),
    Thought(Rich),
}

//! Playing cards, and cards that bear a number.

/// In bridge order, lowest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SuitColor {
    Black,
    Red,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
    /// The order that magicians remember by the word CHaSeD.
    pub const CHASED: [Self; 4] = [Self::Clubs, Self::Hearts, Self::Spades, Self::Diamonds];

    pub fn color(self) -> SuitColor {
        match self {
            Self::Clubs | Self::Spades => SuitColor::Black,
            Self::Diamonds | Self::Hearts => SuitColor::Red,
        }
    }

    pub fn is_red(self) -> bool {
        self.color() == SuitColor::Red
    }
}

pub const ACE: u8 = 1;
pub const JACK: u8 = 11;
pub const QUEEN: u8 = 12;
pub const KING: u8 = 13;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// From [`ACE`] to [`KING`].
    pub rank: u8,
    pub suit: Suit,
}

/// What a card shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Playing(Card),
    Numbered(i32),
}

/// As a new pack comes: suit by suit, or by number.
pub fn in_pack_order(mut faces: Vec<Face>) -> Vec<Face> {
    faces.sort_by_key(|face| match *face {
        Face::Playing(Card { rank, suit }) => (Some(suit), i32::from(rank)),
        Face::Numbered(number) => (None, number),
    });
    faces
}

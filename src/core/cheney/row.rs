//! Cards on the table.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placed {
    pub card: u8,
    pub is_up: bool,
    pub is_sideways: bool,
}

impl Placed {
    pub fn up(card: u8) -> Self {
        Self { card, is_up: true, is_sideways: false }
    }
}

/// From left to right.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row(pub Vec<Placed>);

impl Row {
    pub fn face_up(cards: impl IntoIterator<Item = u8>) -> Self {
        Self(cards.into_iter().map(Placed::up).collect())
    }

    /// The cards that the performer can see.
    pub fn visible(&self) -> impl Iterator<Item = u8> + Clone {
        self.0.iter().filter(|placed| placed.is_up).map(|placed| placed.card)
    }

    pub fn is_all_up(&self) -> bool {
        self.0.iter().all(|placed| placed.is_up)
    }
}

/// What the assistant does with a hand.
#[derive(Debug, Clone, PartialEq)]
pub struct Play {
    pub row: Row,
    pub hidden: u8,
}

impl Play {
    /// Whether the row and the hidden card are just the cards of the hand.
    pub fn uses(&self, hand: &[u8]) -> bool {
        let used = self.row.0.iter().map(|placed| placed.card).chain([self.hidden]);
        itertools::sorted(used).eq(hand.iter().copied())
    }
}

/// For each card, how many of the others are lower.
pub fn ranking(cards: impl Iterator<Item = u8> + Clone) -> impl Iterator<Item = u8> {
    cards.clone().map(move |card| cards.clone().filter(|&other| other < card).count() as u8)
}

//! A mark that tells a performer which card this is, and passes for decoration.

/// One shape, at one place in a row of dots.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ornament {
    pub shape: OrnamentShape,
    /// From 0, outwards from the middle of the card.
    pub place: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum OrnamentShape {
    Star,
    Ring,
    Flower,
    Cross,
}

impl Ornament {
    /// The eye takes in so many without counting.
    pub const PLACES: usize = 4;
    const SHAPES: [OrnamentShape; 4] =
        [OrnamentShape::Star, OrnamentShape::Ring, OrnamentShape::Flower, OrnamentShape::Cross];
    pub const MOST_CARDS: usize = Self::PLACES * Self::SHAPES.len();

    /// `card` is below [`Self::MOST_CARDS`].
    pub fn of_card(card: usize) -> Self {
        Self { shape: Self::SHAPES[card / Self::PLACES], place: card % Self::PLACES }
    }
}

//! The named stacks, each made from its rule.

use crate::core::card::{Card, Suit, first_repeat};
use crate::error::Result;
use crate::input::{Field, choices};

choices!(Named as "stack" { SiStebbins = "si-stebbins", EightKings = "eight-kings", DeBruijn = "de-bruijn" });

impl Named {
    fn cards(self) -> Vec<Card> {
        const EIGHT_KINGS: [u8; 13] = [8, 13, 3, 10, 2, 7, 9, 5, 12, 4, 1, 6, 11];
        const DE_BRUIJN: u32 = 0b0000_0100_1011_0011_1110_0011_0111_0101;
        let chased = |rank: fn(usize) -> u8| {
            (0..52).map(|place| Card { rank: rank(place), suit: Suit::CHASED[place % 4] }).collect()
        };
        match self {
            Self::SiStebbins => chased(|place| (3 * place % 13 + 1) as u8),
            Self::EightKings => chased(|place| EIGHT_KINGS[place % 13]),
            Self::DeBruijn => {
                let card = |place| {
                    let bits = DE_BRUIJN.rotate_left(place) >> 27;
                    let suit = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts]
                        [bits as usize >> 3];
                    Card { rank: (bits as u8 + 7) % 8 + 1, suit }
                };
                (0..32).map(card).collect()
            }
        }
    }

    pub fn title(self) -> &'static str {
        ["The Si Stebbins Stack", "The Eight Kings Stack", "Five Minds at Once"][self as usize]
    }

    /// How to do without the table.
    pub fn rule(self) -> &'static str {
        match self {
            Self::SiStebbins => {
                "Add 3 to the rank, round past the king. The suits run in CHaSeD order: clubs, hearts, spades, diamonds."
            }
            Self::EightKings => {
                "The ranks follow the old rhyme: eight kings (8 K) threatened (3 10) to save (2 7) ninety-five (9 5) queens (Q) \
                 for one (4 A) sick knave (6 J). The suits run in CHaSeD order: clubs, hearts, spades, diamonds."
            }
            Self::DeBruijn => {
                "Five colours spell the first card, with black as 0 and red as 1. Two give the suit (00 clubs, 01 spades, \
                 10 diamonds, 11 hearts), and three the rank in binary (000 is 8)."
            }
        }
    }

    pub fn credit(self) -> &'static str {
        [
            "Made known by Si Stebbins",
            "A traditional stack; its inventor is unknown",
            "Trick: Persi Diaconis and Ron Graham, on de Bruijn’s cycles",
        ][self as usize]
    }
}

pub fn read(field: &Field) -> Result<(Option<Named>, Vec<Card>)> {
    let words = field.words();
    let starts_with_card = words.first().is_some_and(|word| word.parse::<Card>().is_ok());
    if !field.is_list() && !starts_with_card {
        let named: Named = field.parse()?;
        return Ok((Some(named), named.cards()));
    }
    let cards: Vec<Card> = words.iter().map(Field::parse).collect::<Result<_>>()?;
    if let Some((first, second)) = first_repeat(&cards) {
        let message =
            format!("{} is there twice, in places {} and {}", cards[second], first + 1, second + 1);
        return Err(words[second].error(message, "a deck has each card once; change one"));
    }
    if cards.len() < 2 {
        return Err(field.error(
            "a stack needs at least two cards",
            "list them from the top, as in [\"AC\", \"4H\", \"7S\"]",
        ));
    }
    Ok((None, cards))
}

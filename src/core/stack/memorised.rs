//! The stacks that have no rule, and are learnt by heart: each card's rank and suit, from the top.

use crate::core::card::Suit::{self, Clubs as C, Diamonds as D, Hearts as H, Spades as S};

/// Juan Tamariz's.
#[rustfmt::skip]
pub const MNEMONICA: [(u8, Suit); 52] = [
    (4, C), (2, H), (7, D), (3, C), (4, H), (6, D), (1, S), (5, H), (9, S), (2, S),
    (12, H), (3, D), (12, C), (8, H), (6, S), (5, S), (9, H), (13, C), (2, D), (11, H),
    (3, S), (8, S), (6, H), (10, C), (5, D), (13, D), (2, C), (3, H), (8, D), (5, C),
    (13, S), (11, D), (8, C), (10, S), (13, H), (11, C), (7, S), (10, H), (1, D), (4, S),
    (7, H), (4, D), (1, C), (9, C), (11, S), (12, D), (7, C), (12, S), (10, D), (6, C),
    (1, H), (9, D),
];

/// Simon Aronson's.
#[rustfmt::skip]
pub const ARONSON: [(u8, Suit); 52] = [
    (11, S), (13, C), (5, C), (2, H), (9, S), (1, S), (3, H), (6, C), (8, D), (1, C),
    (10, S), (5, H), (2, D), (13, D), (7, D), (8, C), (3, S), (1, D), (7, S), (5, S),
    (12, D), (1, H), (8, S), (3, D), (7, H), (12, H), (5, D), (7, C), (4, H), (13, H),
    (4, D), (10, D), (11, C), (11, H), (10, C), (11, D), (4, S), (10, H), (6, H), (3, C),
    (2, S), (9, H), (13, S), (6, S), (4, C), (8, H), (9, C), (12, S), (6, D), (12, C),
    (2, C), (9, D),
];

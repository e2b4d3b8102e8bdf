//! A stack's cards and tables, and the rule, which is to look things up in them.

use super::orders::NamedStack;
use crate::core::card::{Card, SuitColor};
use crate::core::counting::{first_repeat, round_from};
use itertools::Itertools;

/// The most spectators whose colours are read.
pub const MOST_COLORS: usize = 12;

#[derive(Clone, PartialEq)]
pub struct StackSettings {
    pub named: Option<NamedStack>,
    /// From the top, all different.
    pub cards: Vec<Card>,
    /// How many spectators' colours are read; `None` to work from a glimpse.
    pub take: Option<usize>,
}

/// A card, and its position from 1 at the top.
#[derive(Clone, Copy, PartialEq)]
pub struct Position {
    pub number: usize,
    pub card: Card,
}

#[derive(Clone, Copy, PartialEq)]
pub struct CardRow {
    pub position: Position,
    pub next: Card,
}

#[derive(Clone, PartialEq)]
pub struct ColorRow {
    pub colors: Vec<SuitColor>,
    pub cards: Vec<Card>,
}

#[derive(Clone)]
pub struct Stack {
    /// The stack whose mnemonic is taught.
    pub named: Option<NamedStack>,
    pub take: Option<usize>,
    /// The cards to cut out.
    pub cards: Vec<Card>,
    /// The diagram from which the deck is stacked.
    pub set_up: Vec<Position>,
    /// The table and the crib for a glimpse: from a card to the next, in the order of a new pack.
    pub by_card: Vec<CardRow>,
    /// The table and the crib for colours, black first. It is empty without a `take`.
    pub by_colors: Vec<ColorRow>,
}

pub fn colors_of(cards: &[Card]) -> Vec<SuitColor> {
    cards.iter().map(|card| card.suit.color()).collect()
}

impl Stack {
    pub fn new(settings: &StackSettings) -> Self {
        let StackSettings { named, cards, take } = settings.clone();
        let positions =
            cards.iter().zip(1..).map(|(&card, number)| Position { number, card }).collect_vec();
        let by_card = positions
            .iter()
            .map(|&position| CardRow { position, next: cards[position.number % cards.len()] })
            .sorted_by_key(|row| (row.position.card.suit, row.position.card.rank))
            .collect();
        let by_colors = take
            .iter()
            .flat_map(|&take| (0..cards.len()).map(move |cut| (cut, take)))
            .map(|(cut, take)| round_from(&cards, cut, take))
            .map(|cards| ColorRow { colors: colors_of(&cards), cards })
            .sorted_by(|a, b| a.colors.cmp(&b.colors))
            .collect();
        Self { named, take, cards, set_up: positions, by_card, by_colors }
    }

    pub fn row_of(&self, card: Card) -> Option<CardRow> {
        self.by_card.iter().copied().find(|row| row.position.card == card)
    }

    pub fn at_position(&self, number: usize) -> Option<Card> {
        self.set_up.iter().find(|row| row.number == number).map(|row| row.card)
    }

    /// The rows that fit what the spectators show: in a stack that works, just one.
    pub fn rows_with(&self, colors: &[SuitColor]) -> impl Iterator<Item = &ColorRow> {
        self.by_colors.iter().filter(move |row| row.colors == colors)
    }

    /// The fewest colours that name every cut, if any number does.
    pub fn least_take(&self) -> Option<usize> {
        let count = self.cards.len();
        let works = |&take: &usize| {
            let runs = (0..count).map(|cut| colors_of(&round_from(&self.cards, cut, take)));
            first_repeat(runs).is_none()
        };
        (1..=MOST_COLORS.min(count)).find(works)
    }
}

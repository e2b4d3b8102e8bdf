//! The ways of writing a number as a sum of keys.

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Code {
    /// A card for each place and digit.
    Base(i64),
    /// A card for each place; the mark gives the digit.
    Colors(i64),
    Fibonacci,
    BalancedTernary,
}

/// What a number on a card tells the performer besides being there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    Plain,
    Subtract,
    /// From 1 to 4.
    Digit(u8),
}

impl Mark {
    /// What the card's key is multiplied by.
    pub fn factor(self) -> i64 {
        match self {
            Self::Plain => 1,
            Self::Subtract => -1,
            Self::Digit(digit) => digit.into(),
        }
    }
}

impl Code {
    /// The keys of the cards that show `number`, each with the number's mark there.
    pub fn spell(self, number: i64) -> Vec<(i64, Mark)> {
        match self {
            Self::Base(base) => {
                digits(number, base, 0).map(|(place, digit)| (place * digit, Mark::Plain)).collect()
            }
            Self::Colors(base) => digits(number, base, 0)
                .map(|(place, digit)| (place, Mark::Digit(digit as u8)))
                .collect(),
            Self::BalancedTernary => {
                let mark = |digit| if digit < 0 { Mark::Subtract } else { Mark::Plain };
                digits(number, 3, -1).map(|(place, digit)| (place, mark(digit))).collect()
            }
            Self::Fibonacci => {
                zeckendorf(number).into_iter().map(|key| (key, Mark::Plain)).collect()
            }
        }
    }
}

/// The places and digits that are not zero, with digits from `lowest` up.
fn digits(mut number: i64, base: i64, lowest: i64) -> impl Iterator<Item = (i64, i64)> {
    let mut found = Vec::new();
    let mut place = 1;
    while number != 0 {
        let digit = (number - lowest) % base + lowest;
        if digit != 0 {
            found.push((place, digit));
        }
        number = (number - digit) / base;
        place *= base;
    }
    found.into_iter()
}

/// The greedy sum of Fibonacci numbers.
fn zeckendorf(mut number: i64) -> Vec<i64> {
    let mut keys = Vec::new();
    while number > 0 {
        let mut key = 1;
        let mut next = 2;
        while next <= number {
            (key, next) = (next, key + next);
        }
        keys.insert(0, key);
        number -= key;
    }
    keys
}

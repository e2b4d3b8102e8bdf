//! The check cards that catch one lie.
//!
//! Each card bears a set of badges. A check card has one; a key card has two or more. Over the
//! cards that truly show a number every badge comes an even number of times, so the badges that
//! come out odd are those of the card that was lied about.

/// A set of badges, a bit for each. Five are enough for 26 keys.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Badges(u32);

impl Badges {
    pub fn only(badge: usize) -> Self {
        Self(1 << badge)
    }

    pub fn has(self, badge: usize) -> bool {
        self.0 >> badge & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// What is left when those in both sets are paired off.
    pub fn paired_off(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// How many check cards so many key cards need.
pub fn check_count(keys: usize) -> usize {
    let mut checks = 2;
    while 1 << checks <= keys + checks {
        checks += 1;
    }
    checks
}

/// The badges of each key card. Small sets come first, since they are quick to count.
pub fn key_badges(keys: usize) -> Vec<Badges> {
    let all = (1..1 << check_count(keys)).map(Badges);
    let mut sets: Vec<Badges> = all.filter(|set| set.count() > 1).collect();
    sets.sort_by_key(|set| set.count());
    sets.truncate(keys);
    sets
}

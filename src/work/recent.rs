//! A cache that forgets what was used longest ago.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

struct Kept<K, V> {
    key: K,
    value: V,
    weight: usize,
}

pub struct Recent<K, V> {
    /// The latest first.
    entries: Mutex<VecDeque<Kept<K, V>>>,
    budget: usize,
}

impl<K: PartialEq, V: Clone> Recent<K, V> {
    /// The weights of what it keeps never add up to more than `budget`.
    pub fn new(budget: usize) -> Self {
        Self { entries: Mutex::default(), budget }
    }

    fn entries(&self) -> MutexGuard<'_, VecDeque<Kept<K, V>>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: &K) -> Option<V> {
        let mut entries = self.entries();
        let place = entries.iter().position(|entry| entry.key == *key)?;
        let entry = entries.remove(place)?;
        let value = entry.value.clone();
        entries.push_front(entry);
        Some(value)
    }

    pub fn keep(&self, key: K, value: V, weight: usize) {
        let mut entries = self.entries();
        entries.retain(|entry| entry.key != key);
        entries.push_front(Kept { key, value, weight });
        let mut total = 0;
        entries.retain(|entry| {
            total += entry.weight;
            total <= self.budget
        });
    }

    /// What is kept, or else what `make` gives, which is then kept with a weight of 1.
    pub fn get_or_make<E>(&self, key: &K, make: impl FnOnce() -> Result<V, E>) -> Result<V, E>
    where
        K: Clone,
    {
        if let Some(value) = self.get(key) {
            return Ok(value);
        }
        let value = make()?;
        self.keep(key.clone(), value.clone(), 1);
        Ok(value)
    }
}

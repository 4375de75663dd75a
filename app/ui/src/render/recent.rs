//! A cache that forgets whatever has gone unused for a while, so that memory stays level however long the app runs.

use std::collections::HashMap;
use std::hash::Hash;

pub(super) struct Recent<K, V> {
    newer: HashMap<K, V>,
    older: HashMap<K, V>,
    newer_weight: u32,
}

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self { newer: HashMap::new(), older: HashMap::new(), newer_weight: 0 }
    }
}

impl<K: Eq + Hash, V: Clone> Recent<K, V> {
    pub(super) fn get_or(&mut self, key: K, make: impl FnOnce() -> V, weigh: impl FnOnce(&V) -> u32) -> V {
        if let Some(value) = self.newer.get(&key) {
            return value.clone();
        }
        let value = self.older.remove(&key).unwrap_or_else(make);
        self.newer_weight = self.newer_weight.saturating_add(weigh(&value));
        self.newer.insert(key, value.clone());
        value
    }

    /// Once what has been used weighs more than `limit`, the rest is dropped and the count starts again.
    pub(super) fn forget_unused(&mut self, limit: u32) {
        if self.newer_weight > limit {
            self.older = std::mem::take(&mut self.newer);
            self.newer_weight = 0;
        }
    }
}

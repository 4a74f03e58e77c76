//! Keeps answers, so that a question that is repeated costs nothing more.

use std::{
    hash::Hash,
    sync::{Mutex, MutexGuard, PoisonError},
};

use fnv::FnvHashMap;

pub struct Cache<K, V>(Mutex<FnvHashMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn get_or_insert_with(&self, key: K, work_out: impl FnOnce() -> V) -> V {
        if let Some(known) = locked(&self.0).get(&key) {
            return known.clone();
        }
        // The lock is not held while working: a waiting thread may take up work that needs it.
        let value = work_out();
        locked(&self.0).insert(key, value.clone());
        value
    }
}

/// Another thread's panic is reported where it happens, so it need not be here too.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_question_is_worked_out_once() {
        let cache = Cache::default();
        let mut worked_out = Vec::new();
        for number in [2, 3, 2, 2] {
            let square = cache.get_or_insert_with(number, || {
                worked_out.push(number);
                number * number
            });
            assert_eq!(square, number * number);
        }
        assert_eq!(worked_out, [2, 3]);
    }
}

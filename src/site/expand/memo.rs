use std::{
    collections::HashMap,
    fmt::Debug,
    sync::{Mutex, PoisonError},
};

use crate::problem::Problem;

/// Keeps the answer to each directive, so that one that is repeated costs nothing more.
pub struct Memo<T>(Mutex<HashMap<String, Result<T, Problem>>>);

impl<T: Clone> Memo<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Directives that print alike are alike, however their authors spelt them.
    pub fn answer<D: Debug>(
        &self,
        directive: D,
        work_out: impl FnOnce(D) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let key = format!("{directive:?}");
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // The lock is not held while working: a waiting thread may take up work that needs it.
        let found = known().get(&key).cloned();
        found.unwrap_or_else(|| {
            let answer = work_out(directive);
            known().insert(key, answer.clone());
            answer
        })
    }
}

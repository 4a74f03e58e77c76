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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_directive_is_worked_out_once() {
        let (memo, mut worked_out) = (Memo::new(), Vec::new());
        for number in [2, 3, 2, 2] {
            let square = memo.answer(number, |number| {
                worked_out.push(number);
                Ok(number * number)
            });
            assert_eq!(square.ok(), Some(number * number));
        }
        assert_eq!(worked_out, [2, 3]);
    }
}

//! Work on every core. Each use of a parallel iterator is compiled afresh, at about a second
//! apiece, so work that comes in large pieces shares this one.

use rayon::prelude::*;

type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

/// The results are in the order of the items.
pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let (items, work) = (Vec::from_iter(items), &work);
    let mut results: Vec<_> = items.iter().map(|_| None).collect();
    let jobs = (items.into_iter().zip(&mut results))
        .map(|(item, result)| Box::new(move || *result = Some(work(item))) as Job);
    run(jobs.collect());
    results.into_iter().flatten().collect()
}

fn run(jobs: Vec<Job>) {
    jobs.into_par_iter().with_max_len(1).for_each(|job| job());
}

//! Work on every core with the `threads` feature, and on the calling thread without it.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// The result for each index below `count`, in order. A single task starts no thread.
pub fn map<T: Send>(count: usize, task: impl Fn(usize) -> T + Sync) -> Vec<T> {
    #[cfg(feature = "threads")]
    if count > 1 {
        return (0..count).into_par_iter().with_max_len(1).map(&task).collect();
    }
    (0..count).map(task).collect()
}

/// Runs the task for each index below `count`, and stops at the lowest that fails.
pub fn try_each<E: Send>(
    count: usize,
    task: impl Fn(usize) -> Result<(), E> + Sync,
) -> Result<(), E> {
    #[cfg(feature = "threads")]
    if count > 1 {
        let tasks = (0..count).into_par_iter().with_max_len(1);
        return tasks.find_map_first(|index| task(index).err()).map_or(Ok(()), Err);
    }
    (0..count).try_for_each(task)
}

/// Runs two tasks at once. The second stays on this thread, so it may use what cannot be shared.
#[cfg(feature = "threads")]
pub fn both<A: Send, B>(elsewhere: impl FnOnce() -> A + Send, here: impl FnOnce() -> B) -> (A, B) {
    let mut first = None;
    let second = rayon::in_place_scope(|scope| {
        scope.spawn(|_| first = Some(elsewhere()));
        here()
    });
    (first.expect("a scope waits for its tasks"), second)
}

#[cfg(not(feature = "threads"))]
pub fn both<A, B>(first: impl FnOnce() -> A, second: impl FnOnce() -> B) -> (A, B) {
    (first(), second())
}

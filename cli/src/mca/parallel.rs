//! Spreads work over the cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// Fewer items than this do not repay the start of a thread.
const ITEMS_PER_THREAD: usize = 16;

/// The results are in the order of the items, however many threads made them.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        Vec::from_iter(indices.map_while(|index| Some((index, work(items.get(index)?)))))
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut results = thread::scope(|scope| {
        // The work of a thread that cannot be started falls to the others.
        let start = |_| thread::Builder::new().spawn_scoped(scope, take_turns).ok();
        let others =
            Vec::from_iter((1..cores.min(items.len() / ITEMS_PER_THREAD)).filter_map(start));
        let mut results = take_turns();
        for other in others {
            results.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_keep_the_order_of_their_items() {
        for count in [0, 1, 10_000] {
            let items = Vec::from_iter(0..count);
            let doubled = Vec::from_iter(items.iter().map(|item| item * 2));
            assert_eq!(super::map(&items, |item| item * 2), doubled);
        }
    }
}

//! One comparison with LLVM, and running many of them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use crate::differences::Differences;

pub(super) struct Case<'a> {
    name: String,
    run: Box<dyn Fn() -> Result<Verdict> + Sync + 'a>,
}

impl<'a> Case<'a> {
    pub(super) fn new(
        name: impl Into<String>,
        run: impl Fn() -> Result<Verdict> + Sync + 'a,
    ) -> Case<'a> {
        Case { name: name.into(), run: Box::new(run) }
    }
}

pub(super) enum Verdict {
    /// What was compared.
    Same(String),
    /// What differs.
    Different(String),
    /// Why LLVM has no answer to compare with.
    NotCompared(String),
}

impl Verdict {
    pub(super) fn of(differences: &Differences, compared: impl Into<String>) -> Verdict {
        match differences.count() {
            0 => Verdict::Same(compared.into()),
            _ => Verdict::Different(differences.to_string()),
        }
    }
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) same: usize,
    pub(super) failed: usize,
    pub(super) not_compared: usize,
}

/// Runs the cases on `jobs` threads, and prints a line for each in order.
pub(super) fn run_all(cases: &[Case], jobs: usize) -> Tally {
    let next = AtomicUsize::new(0);
    let (senders, receivers): (Vec<_>, Vec<_>) = cases.iter().map(|_| mpsc::channel()).unzip();
    let mut tally = Tally::default();
    thread::scope(|scope| {
        for _ in 0..jobs {
            scope.spawn(|| {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(case) = cases.get(index) else { break };
                    // The printer waits for every case, so even a panic must answer.
                    let run = std::panic::AssertUnwindSafe(&case.run);
                    let result = std::panic::catch_unwind(run);
                    _ = senders[index].send(result.unwrap_or_else(|_| anyhow::bail!("panicked")));
                }
            });
        }
        for (case, result) in
            cases.iter().zip(receivers.iter().flat_map(|receiver| receiver.recv()))
        {
            let (count, status, detail) = match result {
                Ok(Verdict::Same(detail)) => (&mut tally.same, "ok", detail),
                Ok(Verdict::NotCompared(why)) => (&mut tally.not_compared, "not compared", why),
                Ok(Verdict::Different(detail)) => (&mut tally.failed, "DIFFERENT", detail),
                Err(error) => (&mut tally.failed, "FAILED", format!("{error:#}")),
            };
            *count += 1;
            println!("  {status}: {}: {}", case.name, detail.replace('\n', "\n    "));
        }
    });
    tally
}

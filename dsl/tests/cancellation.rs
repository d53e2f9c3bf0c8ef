//! A run stops soon after another thread cancels it.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use schedgen_base::cancel::Cancellation;
use schedgen_base::input::Input;
use schedgen_base::provider::FileProvider;
use schedgen_dsl::{Error, Options, compile, evaluate, evaluation};
use schedgen_eval::{Depth, Value};

fn cancel_from_another_thread(cancellation: &Cancellation) {
    thread::scope(|scope| _ = scope.spawn(|| cancellation.cancel()));
}

/// Has every file, and cancels the run at the first read.
#[derive(Debug, Default)]
struct Impatient {
    cancellation: Cancellation,
    reads: AtomicUsize,
}

impl FileProvider for Impatient {
    fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
        self.reads.fetch_add(1, Ordering::Relaxed);
        cancel_from_another_thread(&self.cancellation);
        Ok("def;".repeat(1000).into())
    }

    fn exists(&self, _: &Path) -> bool {
        true
    }

    fn list(&self, _: &Path) -> Vec<String> {
        Vec::new()
    }
}

#[test]
fn reading_stops_even_inside_one_statement() {
    let includes: String = (0..1000).map(|number| format!("include \"{number}.td\"\n")).collect();
    let files = Arc::new(Impatient::default());
    let input = Input {
        cancellation: files.cancellation.clone(),
        files: files.clone(),
        ..Input::text("model.td", format!("if true then {{\n{includes}}}"))
    };
    let result = compile(&input, &Options::default());
    assert!(matches!(result, Err(Error::Io(error)) if error.kind() == io::ErrorKind::Interrupted));
    assert!(files.reads.load(Ordering::Relaxed) < 5);
}

#[test]
fn evaluation_stops_within_a_batch_of_steps() {
    let input = Input::text(
        "model.td",
        "class Sum<list<int> all> { int n = !foldl(0, all, a, i, !foldl(a, all, b, j, !add(b, j))); }
         def Slow : Sum<!range(300)>;",
    );
    let mut is_unfinished = false;
    let result = evaluate(&input, &evaluation(Depth::OnDemand), |records| {
        cancel_from_another_thread(&input.cancellation);
        let sum = records.get(records.def("Slow").unwrap(), records.field_name("n"));
        is_unfinished = sum == Some(Value::Error) && !records.has_errors();
    });
    assert_eq!(result.err().map(|error| error.kind()), Some(io::ErrorKind::Interrupted));
    assert!(is_unfinished);
}

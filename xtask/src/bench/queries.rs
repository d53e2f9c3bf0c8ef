//! The speed of queries: generated code against libLLVM, over one stream of random opcodes.

use std::collections::HashSet;
use std::process::Command;

use anyhow::{Context as _, Result};

use super::measure::{median, numbers};
use super::row::{Figure, Row, Target};
use super::{Context, ONE_CPU};
use crate::consumer::{Consumer, Profile};
use crate::llvm::{DEFAULT_VERSION, Library, Llvm};
use crate::process::Run;

const STREAM_LENGTH: usize = 1 << 16;

pub(super) fn rows(context: &Context) -> Result<Vec<Row>> {
    let input = context.tree()?.target("AArch64")?;
    // Tools often come without their library; any release has the same tables and queries.
    let llvm = match context.llvm.include_dir() {
        Ok(_) => context.llvm.clone(),
        Err(_) => Llvm::installed(DEFAULT_VERSION)?,
    };
    let library = Library::new(&llvm)?;
    let code = context.schedgen()?.generate(&input, &[ONE_CPU])?;
    let probe = |main, profile| -> Result<Command> {
        let consumer = Consumer::with_tables("bench-queries", &code, main)?;
        let mut command = Command::new(consumer.program(profile)?);
        command.arg(ONE_CPU);
        Ok(command)
    };

    let theirs = library.ask("timings", "aarch64", ONE_CPU).text()?;
    let ours = probe(include_str!("../../probes/timings.rs"), Profile::Dev)?.text()?;
    let ours: HashSet<_> = answered(&ours).collect();
    let common: Vec<_> = answered(&theirs).filter(|name| ours.contains(name)).collect();
    let mut random = fastrand::Rng::with_seed(0);
    let stream = (0..STREAM_LENGTH).map(|_| Some(format!("{}\n", random.choice(&common)?)));
    let stream: String = stream.collect::<Option<_>>().context("no opcode has a timing")?;

    let mut sides = [
        (probe(include_str!("../../probes/speed.rs"), Profile::Release)?, Vec::new()),
        (library.ask("speed", "aarch64", ONE_CPU), Vec::new()),
    ];
    for _ in 0..context.runs() {
        for (command, samples) in &mut sides {
            samples
                .push(numbers::<2>(&command.text_given(&stream)?).context("expected two times")?);
        }
    }
    let queries = [("`opcode_latency`", 2.0), ("`opcode_throughput`", 5.0)];
    let rows = queries.into_iter().enumerate().map(|(index, (query, times))| {
        let [ours, theirs] = sides.each_ref().map(|(_, samples)| {
            let nanoseconds = median(samples.iter().map(|sample| sample[index]));
            Figure::new(nanoseconds, format!("{nanoseconds:.2} ns"))
        });
        let theirs = theirs.of(&format!("libLLVM {}", llvm.version));
        Row::ratio(
            format!("{query}, random opcodes of {ONE_CPU}"),
            ours,
            theirs,
            Target::TimesFaster(times),
        )
    });
    Ok(rows.collect())
}

/// The opcodes that have both a latency and a throughput.
fn answered(timings: &str) -> impl Iterator<Item = &str> {
    timings.lines().filter(|line| !line.contains('-')).filter_map(|line| line.split(' ').next())
}

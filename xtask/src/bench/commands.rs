//! `schedgen gen` and `schedgen check` against `llvm-tblgen -gen-subtarget`.

use anyhow::Result;

use super::Context;
use super::measure::{Usage, side_by_side};
use super::row::{Figure, Row, Target};

/// What is asked of schedgen on one of LLVM's targets.
struct Goals {
    target: &'static str,
    gen_speedup: f64,
    halves_memory: bool,
    checks: bool,
}

const GOALS: [Goals; 5] = [
    Goals { target: "X86", gen_speedup: 40.0, halves_memory: true, checks: true },
    Goals { target: "AArch64", gen_speedup: 50.0, halves_memory: true, checks: true },
    Goals { target: "AMDGPU", gen_speedup: 50.0, halves_memory: true, checks: false },
    Goals { target: "RISCV", gen_speedup: 16.0, halves_memory: true, checks: true },
    Goals { target: "ARM", gen_speedup: 16.0, halves_memory: false, checks: false },
];

const CHECK_SPEEDUP: f64 = 4.0;

pub(super) fn rows(context: &Context) -> Result<Vec<Row>> {
    let chosen = &context.args.targets;
    let (mut gen_rows, mut memory_rows, mut check_rows) = (Vec::new(), Vec::new(), Vec::new());
    for goals in
        GOALS.iter().filter(|goal| chosen.is_empty() || chosen.iter().any(|n| n == goal.target))
    {
        let name = goals.target;
        let input = context.tree()?.target(name)?;
        let tblgen = || context.tblgen(&input);
        let generate = || context.generate(&input);
        let check = || Usage::of(&context.schedgen()?.command("check", &input));
        let (theirs, ours) = if goals.checks {
            let [theirs, ours, checked] =
                side_by_side(context.runs(), [&tblgen, &generate, &check])?;
            check_rows.push(faster(format!("`check`, {name}"), checked, theirs, CHECK_SPEEDUP));
            (theirs, ours)
        } else {
            side_by_side(context.runs(), [&tblgen, &generate])?.into()
        };
        gen_rows.push(faster(format!("`gen`, all of {name}"), ours, theirs, goals.gen_speedup));
        if goals.halves_memory {
            let (ours, theirs) = (Figure::memory(ours), Figure::memory(theirs).of("llvm-tblgen"));
            let what = format!("Peak memory of `gen`, {name}");
            memory_rows.push(Row::ratio(what, ours, theirs, Target::AtMostTimes(0.5)));
        }
    }
    Ok([gen_rows, memory_rows, check_rows].into_iter().flatten().collect())
}

pub(super) fn target_names() -> clap::builder::PossibleValuesParser {
    GOALS.map(|goals| goals.target).into()
}

pub(super) fn faster(what: impl Into<String>, ours: Usage, tblgen: Usage, times: f64) -> Row {
    let against = Figure::time(tblgen).of("llvm-tblgen");
    Row::ratio(what, Figure::time(ours), against, Target::TimesFaster(times))
}

//! How time and memory grow with the size of a target.

use std::fmt::Write as _;

use anyhow::Result;

use super::Context;
use super::measure::{Usage, side_by_side};
use super::row::{Figure, Row, Target};
use crate::project::{self, Input};

#[derive(Clone, Copy)]
struct Size {
    opcodes: usize,
    /// Over all CPUs.
    overrides: usize,
    cpus: usize,
}

/// About the size of LLVM 21's AArch64, each of whose models counts as one CPU here.
const BASE: Size = Size { opcodes: 9000, overrides: 7500, cpus: 25 };

const WRITES: usize = 40;
const UNITS: usize = 8;
/// How many opcodes share a stem, and how many stems there are in the smallest target.
const FORMS: usize = 3;
const STEMS: usize = BASE.opcodes / FORMS;

/// The limits within which schedgen answers any input.
const SECONDS: f64 = 10.0;
const MEGABYTES: f64 = 2000.0;

pub(super) fn rows(context: &Context) -> Result<Vec<Row>> {
    let larger = [
        ("opcodes", Size { opcodes: 10 * BASE.opcodes, ..BASE }),
        ("`InstRW`s", Size { overrides: 10 * BASE.overrides, ..BASE }),
        ("CPUs", Size { cpus: 10 * BASE.cpus, overrides: 10 * BASE.overrides, ..BASE }),
    ];
    let scratch = tempfile::tempdir()?;
    let save = |name: &str, text: String| {
        let input = Input::new(scratch.path().join(name));
        project::write(&input.file, &text).map(|()| (input, text.len()))
    };
    let (base, base_bytes) = save("base.td", target(BASE))?;
    let base_bytes = base_bytes + context.schedgen()?.generate(&base, &[])?.len();
    let mut rows = Vec::new();
    for (dimension, size) in larger {
        let (large, large_bytes) = save("large.td", target(size))?;
        let large_bytes = large_bytes + context.schedgen()?.generate(&large, &[])?.len();
        // Nothing may grow faster than the input and the generated code together.
        let limit = Target::AtMostTimes(large_bytes as f64 / base_bytes as f64);
        for subcommand in ["gen", "check"] {
            let run = |input| match subcommand {
                "gen" => context.generate(input),
                _ => Usage::of(&context.schedgen()?.command(subcommand, input)),
            };
            let [before, after] = side_by_side(context.runs(), [&|| run(&base), &|| run(&large)])?;
            for (cost, figure) in [("Time", Figure::time as fn(_) -> _), ("Memory", Figure::memory)]
            {
                let what = format!("{cost} of `{subcommand}`, 10 times the {dimension}");
                rows.push(Row::ratio(what, figure(after), figure(before).of("base"), limit));
            }
        }
    }
    for depth in [8, 16, 32] {
        rows.push(variants_row(context, &save("nested.td", nested_variants(depth))?.0, depth)?);
    }
    Ok(rows)
}

/// The outcomes double with each level, so schedgen must either stay small or name its limit.
fn variants_row(context: &Context, input: &Input, depth: usize) -> Result<Row> {
    let (usage, result) = Usage::whatever_the_status(&context.schedgen()?.command("gen", input))?;
    let (outcome, is_clear) = match result {
        Ok(()) => ("compiled", true),
        Err(error) if error.to_string().contains("limit") => ("refused at a limit", true),
        Err(_) => ("failed", false),
    };
    Ok(Row::fact(
        format!("`gen`, variants nested {depth} deep"),
        format!("{outcome} in {:.2} s and {:.0} MB", usage.wall, usage.megabytes),
        &format!("an answer in {SECONDS} s and {MEGABYTES} MB"),
        is_clear && usage.wall <= SECONDS && usage.megabytes <= MEGABYTES,
    ))
}

fn target(size: Size) -> String {
    let mut text = String::from("include \"schedgen.td\"\n");
    let mut line = |line: std::fmt::Arguments| _ = writeln!(text, "{line}");
    line(format_args!("def ReadSource : SchedRead;"));
    (0..WRITES).for_each(|write| line(format_args!("def Write{write} : SchedWrite;")));
    line(format_args!(
        "multiclass Forms<SchedWrite write> {{\n  foreach form = 1...{FORMS} in \
         def _v#form : Op<[write, ReadSource], [Reg], [Reg]>;\n}}"
    ));
    for stem in 0..size.opcodes / FORMS {
        line(format_args!("defm OP{stem} : Forms<Write{}>;", stem % WRITES));
    }
    for cpu in 0..size.cpus {
        line(format_args!("def Core{cpu} : Cpu<\"core{cpu}\"> {{ let IssueWidth = 4; }}"));
        line(format_args!("let SchedModel = Core{cpu} in {{"));
        (0..UNITS).for_each(|unit| line(format_args!("def C{cpu}Unit{unit} : ProcResource<2>;")));
        for write in 0..WRITES {
            let cost = |shift: usize| {
                let (unit, latency) = ((write + shift) % UNITS, (write + cpu + shift) % 13 + 1);
                format!("[C{cpu}Unit{unit}]> {{ let Latency = {latency}; }}")
            };
            line(format_args!("def : WriteRes<Write{write}, {}", cost(0)));
            line(format_args!("def C{cpu}Write{write} : SchedWriteRes<{}", cost(3)));
        }
        line(format_args!("def : ReadAdvance<ReadSource, 1, [Write0, Write1]>;"));
        for index in 0..size.overrides / size.cpus {
            // 7 and STEMS share no factor, so a CPU never names a stem twice.
            let (stem, write) = ((cpu * 131 + index * 7) % STEMS, (index + cpu) % WRITES);
            line(format_args!(
                "def : InstRW<[C{cpu}Write{write}, ReadSource], (instregex \"^OP{stem}_v[12]$\")>;"
            ));
        }
        line(format_args!("}}"));
    }
    text
}

fn nested_variants(depth: usize) -> String {
    let mut text = String::from(
        "include \"schedgen.td\"\ndef Core : Cpu<\"core\">;\ndef Write : SchedWrite;\n\
         def OP : Op<[Write]>;\nlet SchedModel = Core in {\ndef Unit : ProcResource<1>;\n\
         def : WriteRes<Write, [Unit]>;\ndef Level0 : SchedWriteRes<[Unit]>;\n",
    );
    for level in 1..=depth {
        let inner = format!("Level{}", level - 1);
        let _ = writeln!(
            text,
            "def Level{level} : SchedWriteVariant<[\
             SchedVar<MCSchedPredicate<CheckZeroOperand<{level}>>, [{inner}, Write]>, \
             SchedVar<NoSchedPred, [{inner}]>]>;"
        );
    }
    text + &format!("def : InstRW<[Level{depth}], (instrs OP)>;\n}}\n")
}

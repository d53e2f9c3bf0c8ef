//! What generated code adds to a program, and what it does not.

use anyhow::{Context as _, Result, ensure};

use super::row::{Figure, Row, Target};
use super::{Context, ONE_CPU};
use crate::consumer::{Consumer, Profile};
use crate::process::Run;
use crate::project;

const ALL_MODELS: &str = "tables::Cpu::model as fn(_) -> _";
const ONE_MODEL: &str = "tables::Cpu::NeoverseN1.model()";

/// The names of an opcode, of a resource of that one model, and of another CPU.
const NAMES: [&str; 3] = ["SQDMLALv4i16_indexed", "N1UnitV0", "cortex-a57"];

pub(super) fn table_size(context: &Context) -> Result<Vec<Row>> {
    let input = context.tree()?.target("X86")?;
    let code = context.schedgen()?.generate(&input, &[])?;
    let descriptors = Program::keeping(context, &code, "tables::Opcode::desc as fn(_) -> _")?;
    let everything = format!("(tables::Opcode::desc as fn(_) -> _, {ALL_MODELS})");
    let tables = Program::keeping(context, &code, &everything)?.data_bytes - descriptors.data_bytes;
    let theirs = Figure::bytes(context.llvm.table_bytes(&input)? as u64)
        .of("LLVM's class, write and read tables");
    Ok(vec![Row::ratio(
        "Tables of all X86 CPUs",
        Figure::bytes(tables),
        theirs,
        Target::AtMostTimes(0.5),
    )])
}

pub(super) fn waste(context: &Context) -> Result<Vec<Row>> {
    let input = context.tree()?.target("AArch64")?;
    let consumer =
        Consumer::with_build_script("bench-rebuild", &input, &[ONE_CPU], &main(ONE_MODEL))?;
    consumer.build(Profile::Dev)?;
    // A build script that ran again would also make its crate stale.
    let rebuilt = consumer.build(Profile::Dev)?.iter().filter(|artifact| !artifact.fresh).count();

    let all = context.schedgen()?.generate(&input, &[])?;
    let among_all = Program::keeping(context, &all, ONE_MODEL)?;
    let alone =
        Program::keeping(context, &context.schedgen()?.generate(&input, &[ONE_CPU])?, ONE_MODEL)?;
    ensure!(
        NAMES.iter().all(|name| all.contains(name)),
        "the generated code lacks one of {NAMES:?}"
    );
    let names = NAMES.iter().filter(|&name| among_all.contents.contains(name)).count();
    Ok(vec![
        Row::fact(
            "A second `cargo build`",
            format!("{rebuilt} units rebuilt"),
            "none",
            rebuilt == 0,
        ),
        Row::ratio(
            "Data of a program that uses one of all AArch64 CPUs",
            Figure::bytes(among_all.data_bytes),
            Figure::bytes(alone.data_bytes).of("with only that CPU generated"),
            // More CPUs tell more opcodes apart, which lengthens each CPU's index a little.
            Target::AtMostTimes(1.1),
        ),
        Row::fact(
            "Names in that program",
            format!("{names} of {} sampled", NAMES.len()),
            "none",
            names == 0,
        ),
    ])
}

/// A release build that keeps the value of one expression, and whatever that leads to.
struct Program {
    contents: String,
    /// Constants, with or without pointers in them.
    data_bytes: u64,
}

impl Program {
    fn keeping(context: &Context, code: &str, expression: &str) -> Result<Program> {
        let consumer = Consumer::with_tables("bench-footprint", code, &main(expression))?;
        let program = consumer.program(Profile::Release)?;
        let sections = context.llvm.tool("llvm-size")?.arg("--format=sysv").arg(&program).text()?;
        let data = sections
            .lines()
            .filter(|line| line.starts_with(".rodata") || line.starts_with(".data"));
        let bytes: Option<u64> =
            data.map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok()).sum();
        let data_bytes =
            bytes.filter(|&bytes| bytes > 0).context("llvm-size lists no data sections")?;
        Ok(Program { contents: project::read(&program)?, data_bytes })
    }
}

fn main(expression: &str) -> String {
    format!(
        "mod tables {{ include!(concat!(env!(\"OUT_DIR\"), \"/tables.rs\")); }}\n\
         fn main() {{ std::hint::black_box({expression}); }}\n"
    )
}

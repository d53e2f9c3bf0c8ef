//! LLVM's own targets, unchanged.

use anyhow::{Result, bail};

use super::Context;
use super::case::{Case, Verdict};
use super::language::compare_records;
use crate::project::Input;
use crate::tables::{self, Opcode, Tables};

/// Between them these use nearly all of the language, and their records fit in memory as JSON.
const RECORD_TARGETS: [&str; 3] = ["ARM", "Mips", "SystemZ"];

pub(super) fn tables(context: &Context) -> Result<Vec<Case<'_>>> {
    cases(context, context.tree()?.target_names()?, compare_tables)
}

pub(super) fn records(context: &Context) -> Result<Vec<Case<'_>>> {
    let names = RECORD_TARGETS.map(str::to_owned).into();
    cases(context, names, |context, input| compare_records(context, &context.llvm, input))
}

fn cases(
    context: &Context,
    default_targets: Vec<String>,
    compare: fn(&Context, &Input) -> Result<Verdict>,
) -> Result<Vec<Case<'_>>> {
    let chosen = &context.args.targets;
    let names = if chosen.is_empty() { &default_targets } else { chosen };
    let case = |name: &String| {
        let input = context.tree()?.target(name)?;
        Ok(Case::new(name, move || compare(context, &input)))
    };
    names.iter().map(case).collect()
}

fn compare_tables(context: &Context, input: &Input) -> Result<Verdict> {
    let mut actual = Tables::of_schedgen(&context.schedgen, input)?;
    let mut expected = context.llvm.tables(input)?;
    let is_open = |opcode: &&Opcode| !opcode.unknown_flags.is_empty();
    if let Some(opcode) = actual.opcodes.iter().find(is_open) {
        bail!("the flags of {} are not all inferred", opcode.name);
    }
    // These opcodes are named, and so ordered, by numbers that schedgen does not reproduce.
    let before = expected.opcodes.len();
    for side in [&mut expected, &mut actual] {
        side.opcodes.retain(|opcode| !opcode.name.contains("anonymous_"));
    }
    let (models, opcodes) = (expected.models.len(), expected.opcodes.len());
    let mut compared = format!("{models} models, {opcodes} opcodes");
    if before > opcodes {
        compared += &format!("; {} anonymous opcodes left out", before - opcodes);
    }
    Ok(Verdict::of(&tables::compare(&expected, &actual, &[]), compared))
}

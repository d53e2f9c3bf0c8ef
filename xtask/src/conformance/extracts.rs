//! `schedgen extract` on LLVM's targets: the extract, read by itself, answers as the original does.

use std::collections::BTreeMap;

use anyhow::{Context as _, Result};

use super::Context;
use super::case::{Case, Verdict};
use crate::differences::Differences;
use crate::process::Run;
use crate::project::{self, Input};
use crate::tables::{self, Class, Tables};

const SAME: &str = "No differences.\n";

/// Between them these have every feature of a model. The last three have itineraries.
const CPUS: [(&str, &str); 8] = [
    ("AArch64", "neoverse-v2"),
    ("AMDGPU", "gfx1030"),
    ("RISCV", "sifive-u74"),
    ("SystemZ", "z15"),
    ("X86", "znver3"),
    ("ARM", "cortex-a9"),
    ("Hexagon", "hexagonv68"),
    ("PowerPC", "pwr7"),
];

/// CPUs that are extracted together, and loops whose speed rests on the instruction set: on implicit
/// registers, sub-registers, ties and aliases.
const LOOPS: [(&str, [&str; 2], &[&str]); 2] = [
    (
        "X86",
        ["skylake", "znver4"],
        &["MUL64r RCX", "imull %eax, %ecx\ncmovneq %rcx, %rax\nadcb $1, %al"],
    ),
    ("RISCV", ["sifive-u74", "sifive-p670"], &["mul a0, a0, a1\nmv a1, a0\nld a1, 8(a1)"]),
];

/// With `--target`, it takes a CPU of each of that target's models instead.
pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    let mut cpus = Vec::new();
    for target in &context.args.targets {
        let all = Tables::of_schedgen(&context.schedgen, &context.tree()?.target(target)?)?.cpus;
        let by_model: BTreeMap<_, _> = all.into_iter().map(|(cpu, model)| (model, cpu)).collect();
        cpus.extend(by_model.into_values().map(|cpu| (target.as_str(), cpu)));
    }
    if context.args.targets.is_empty() {
        cpus.extend(CPUS.map(|(target, cpu)| (target, cpu.to_owned())));
    }
    let case = |(target, cpu): (&str, String)| {
        let input = context.tree()?.target(target)?;
        Ok(Case::new(format!("{target}, {cpu}"), move || compare(context, &input, &cpu)))
    };
    let mut cases = cpus.into_iter().map(case).collect::<Result<Vec<_>>>()?;
    for (target, cpus, loops) in LOOPS {
        if context.wants(target) {
            let name = format!("{target}, {}", cpus.join(" with "));
            let input = context.tree()?.target(target)?;
            cases.push(Case::new(name, move || compare_loops(context, &input, cpus, loops)));
        }
    }
    Ok(cases)
}

fn compare_loops(
    context: &Context,
    input: &Input,
    cpus: [&str; 2],
    loops: &[&str],
) -> Result<Verdict> {
    let scratch = tempfile::tempdir()?;
    let (extract, code) =
        (Input::new(scratch.path().join("extract.td")), scratch.path().join("loop.s"));
    let both = cpus.iter().flat_map(|&cpu| ["--cpu", cpu]);
    project::write(&extract.file, &context.schedgen.command("extract", input).args(both).text()?)?;
    let mut found = Differences::default();
    for cpu in cpus {
        found.check(format!("the diff of {cpu}"), SAME, &*diff(context, input, &extract, cpu)?);
        for text in loops {
            project::write(&code, text)?;
            let analyze = |input| {
                let options = ["--cpu", cpu, "--format", "json"];
                context.schedgen.command("analyze", input).arg(&code).args(options).text()
            };
            found.check(format!("`{text}` on {cpu}"), analyze(input)?, analyze(&extract)?);
        }
    }
    Ok(Verdict::of(&found, format!("{} loops", loops.len())))
}

/// It also compares operands, ties, implicit registers, syntax, and how registers overlap.
fn diff(context: &Context, input: &Input, extract: &Input, cpu: &str) -> Result<String> {
    context.schedgen.command("diff", input).arg(&extract.file).args(["--cpu", cpu]).text()
}

fn compare(context: &Context, input: &Input, cpu: &str) -> Result<Verdict> {
    let run =
        |subcommand, input| context.schedgen.command(subcommand, input).args(["--cpu", cpu]).text();
    let scratch = tempfile::tempdir()?;
    let extract = Input::new(scratch.path().join("extract.td"));
    project::write(&extract.file, &run("extract", input)?)?;
    let (expected, actual) =
        (normalise(&run("dump", input)?)?, normalise(&run("dump", &extract)?)?);

    let mut found = tables::compare(&expected, &actual, &[]);
    for (left, right) in expected.opcodes.iter().zip(&actual.opcodes) {
        let what = &format!("the conditions of {}", left.name);
        found.check(what, conditions(&expected, left.class), conditions(&actual, right.class));
    }
    found.check("the diff", SAME, &*diff(context, input, &extract, cpu)?);
    Ok(Verdict::of(&found, format!("{} opcodes", expected.opcodes.len())))
}

/// An extract has no generic opcodes to put first, and cannot call its model `NoSchedModel`.
fn normalise(dump: &str) -> Result<Tables> {
    let mut tables: Tables = serde_json::from_str(dump)?;
    tables.opcodes.sort_by(|one, other| one.name.cmp(&other.name));
    let (_, model) = tables.models.pop_first().context("the dump has no model")?;
    tables.models.insert("the model".into(), model);
    tables.cpus.values_mut().for_each(String::clear);
    Ok(tables)
}

/// The words of each arm's condition, sorted, since the order of opcodes can differ.
fn conditions(tables: &Tables, class: usize) -> Vec<Vec<&str>> {
    let classes = tables.models.values().find_map(|model| model.classes.as_ref());
    let Some(Some(Class::Variant { variants })) = classes.and_then(|all| all.get(class)) else {
        return Vec::new();
    };
    variants.iter().map(|arm| sorted_words(arm.when.as_deref().unwrap_or_default())).collect()
}

fn sorted_words(text: &str) -> Vec<&str> {
    let words = text.split(|it: char| it.is_whitespace() || "()[],".contains(it));
    let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words
}

//! The scheduling back end: what models mean, and what is wrong with them.

mod derived;
mod errors;
mod inferred_flags;
mod limits;
mod predicates;
mod tables;

use schedgen_base::diagnostic::render;
use schedgen_base::input::Input;
use schedgen_dsl::{Options, compile};
use schedgen_eval::Depth;
use schedgen_model::{Model, Row, RowId, Target};

/// A small target, to which each test adds the model `Core`.
const TARGET: &str = r#"include "schedgen.td"
def WriteALU : SchedWrite; def WriteMul : SchedWrite; def ReadAcc : SchedRead;
def ADDrr : Op<[WriteALU], [Reg], [Reg, Reg]>; def ADDri : Op<[WriteALU], [Reg], [Reg, Imm]>;
def MAC : Op<[WriteMul, ReadAcc], [Reg], [Reg, Reg, Reg]>;
def P : SchedPredicate<"p">; def Q : SchedPredicate<"q">;
class W<int cycles, list<ProcResourceKind> on = []> : SchedWriteRes<on> { let Latency = cycles; }
def Core : Cpu<"core">;
"#;

/// The costs that `Core` needs.
const COSTS: &str =
    "def : WriteRes<WriteALU, []>; def : WriteRes<WriteMul, []> { let Latency = 3; }";

/// The target, with `body` as all that `Core` says.
fn bare(body: &str) -> String {
    format!("{TARGET}let SchedModel = Core in {{\n{body}\n}}\n")
}

/// The target, with `body` added to a complete `Core`.
fn core(body: &str) -> String {
    bare(&format!("{COSTS}\n{body}"))
}

struct Checked {
    /// Each as `line:column code`.
    errors: Vec<String>,
    rendered: String,
}

fn check(text: &str) -> Checked {
    let options = Options { depth: Depth::Everything, ..Options::default() };
    let outcome = compile(&Input::text("model.td", text), &options).unwrap();
    let errors = outcome.diagnostics.iter().map(|error| {
        let start = outcome.sources.positions(error.primary.span).start;
        format!("{}:{} {}", start.line, start.column, error.code.name)
    });
    Checked {
        errors: errors.collect(),
        rendered: render(&outcome.diagnostics, &outcome.sources, false),
    }
}

#[track_caller]
fn with_cpus<T>(text: &str, cpus: &[&str], ask: impl FnOnce(&Target) -> T) -> T {
    let options =
        Options { cpus: cpus.iter().map(|&cpu| cpu.into()).collect(), ..Options::default() };
    let outcome = compile(&Input::text("model.td", text), &options).unwrap();
    let rendered = render(&outcome.diagnostics, &outcome.sources, false);
    ask(&outcome.output.unwrap_or_else(|| panic!("{rendered}")))
}

#[track_caller]
fn with_target<T>(text: &str, ask: impl FnOnce(&Target) -> T) -> T {
    with_cpus(text, &[], ask)
}

fn model<'t>(target: &'t Target, cpu: &str) -> &'t Model {
    &target.models[target.cpus.iter().find(|known| known.name == cpu).unwrap().model]
}

/// An opcode's cost: latencies, micro-ops, then resources and read advances. It must not depend on
/// which CPUs are selected.
#[track_caller]
fn cost_on(text: &str, cpu: &str, opcode: &str) -> String {
    let ask = |target: &Target| {
        let class = target.opcodes.iter().find(|known| known.name == opcode).unwrap().class;
        let model = model(target, cpu);
        model.classes.as_ref().map_or("no table".into(), |rows| show(target, model, rows[class]))
    };
    let cost = with_target(text, ask);
    assert_eq!(with_cpus(text, &[cpu], ask), cost, "selecting {cpu} changes {opcode}");
    cost
}

#[track_caller]
fn cost(text: &str, opcode: &str) -> String {
    cost_on(text, "core", opcode)
}

fn show(target: &Target, model: &Model, row: RowId) -> String {
    let timing = match &model.rows[row] {
        Row::NotModelled => return "not modelled".into(),
        Row::Unsupported => return "unsupported".into(),
        Row::Timing(timing) => timing,
        Row::Variant(arms) => {
            let arms = arms.iter().map(|arm| {
                format!("{} => {}", target.describe_all(&arm.when), show(target, model, arm.row))
            });
            return arms.collect::<Vec<_>>().join("; ");
        }
    };
    let name = |id| target.definitions.name(target.read_writes[model.forwarded[id]].def);
    let writes = timing.writes.iter().map(|write| match write.id {
        Some(id) => format!("{} as {}", write.cycles, name(id)),
        None => write.cycles.to_string(),
    });
    let mut text = format!("[{}] x{}", writes.collect::<Vec<_>>().join(", "), timing.micro_ops);
    for usage in &timing.resources {
        text += &format!(
            " {}:{}..{}",
            model.resources[usage.resource].name, usage.acquire, usage.release
        );
    }
    for read in &timing.reads {
        text += &format!(
            " read{}+{} after {}",
            read.source,
            read.cycles,
            read.write.map_or("any", name)
        );
    }
    text
}

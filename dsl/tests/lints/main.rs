//! The lints, each on its mistake in several disguises, and on correct models that look alike.

mod after_errors;
mod features;
mod forwarding;
mod itineraries;
mod limits;
mod memory;
mod overrides;
mod patterns;
mod resources;
mod siblings;
mod variants;
mod writes;

use schedgen_base::diagnostic::{Category, Code, render};
use schedgen_base::input::Input;
use schedgen_dsl::Options;
use schedgen_eval::Depth;

/// A small target. `Packed` has the fields of LLVM's instructions that the prelude lacks.
const TARGET: &str = r#"include "schedgen.td"
def WriteALU : SchedWrite; def WriteALULd : SchedWrite; def WriteMul : SchedWrite;
def WriteLoad : SchedWrite; def WriteStore : SchedWrite; def ReadAcc : SchedRead;
class Packed<string text, string ties = ""> { string AsmString = text; string Constraints = ties; }
foreach op = ["ADD", "XOR"] in {
  def op#rr : Op<[WriteALU], [Reg], [Reg, Reg]>;
  let mayLoad = true in def op#rm : Op<[WriteALULd], [Reg], [Reg, Reg, Imm]>;
}
def SUBrr : Op<[WriteALU], [Reg], [Reg, Reg]>; def SUBri : Op<[WriteALU], [Reg], [Reg, Imm]>;
def MUL : Op<[WriteMul], [Reg], [Reg, Reg]>; def MAC : Op<[WriteMul, ReadAcc], [Reg], [Reg, Reg, Reg]>;
let mayLoad = true in {
  def LD : Op<[WriteLoad], [Reg], [Reg, Imm]>;
  def LDpost : Op<[WriteLoad, WriteALU], [Reg, Reg], [Reg, Imm]>;
}
let mayStore = true in def ST : Op<[WriteStore], [], [Reg, Reg, Imm]>;
class W<int cycles, list<ProcResourceKind> on = []> : SchedWriteRes<on> { let Latency = cycles; }
class Cost<SchedWrite write, int cycles, list<ProcResourceKind> on = []> : WriteRes<write, on> {
  let Latency = cycles;
}
def Core : Cpu<"core">;
"#;

const UNITS: &str =
    "def ALU : ProcResource<2>; def MDU : ProcResource<1>; def LSU : ProcResource<1>;";

/// Each write of the target, and the rest of its `Cost`.
const COSTS: [(&str, &str); 5] = [
    ("WriteALU", "1, [ALU]"),
    ("WriteALULd", "4, [LSU, ALU]"),
    ("WriteMul", "3, [MDU]"),
    ("WriteLoad", "3, [LSU]"),
    ("WriteStore", "1, [LSU]"),
];

/// The target and a model `Core`, with `body` in place of the usual costs of the `replaced` writes.
fn core_without(replaced: &[&str], body: &str) -> String {
    let costs = COSTS.iter().filter(|(write, _)| !replaced.contains(write));
    let costs: String =
        costs.map(|(write, cost)| format!("def : Cost<{write}, {cost}>;\n")).collect();
    format!("{TARGET}let SchedModel = Core in {{\n{UNITS}\n{costs}{body}\n}}\n")
}

/// The target, with `body` added to a correct `Core`.
fn core(body: &str) -> String {
    core_without(&[], body)
}

struct Findings {
    /// The code and the primary label's line of each.
    places: Vec<(&'static str, usize)>,
    rendered: String,
}

fn findings_of(input: &Input, cpus: &[&str], is_enabled: fn(&Code) -> bool) -> Findings {
    let options = Options {
        depth: Depth::Everything,
        cpus: cpus.iter().map(|&cpu| cpu.into()).collect(),
        ..Options::default()
    };
    let mut outcome = schedgen_dsl::check(input, &options, &|lint, _| is_enabled(lint)).unwrap();
    // The command shows one finding per place too, after it has applied the allow comments.
    outcome.diagnostics.dedup_by_key(|found| (found.code.name, found.primary.span));
    let places = outcome.diagnostics.iter().map(|found| {
        assert!(!found.message.contains("anonymous_"), "{}", found.message);
        (found.code.name, outcome.sources.positions(found.primary.span).start.line)
    });
    Findings {
        places: places.collect(),
        rendered: render(&outcome.diagnostics, &outcome.sources, false),
    }
}

fn findings(text: &str) -> Findings {
    findings_of(&Input::text("model.td", text), &[], |_| true)
}

/// Each `«wrong¦right»` in `text`, replaced by one of its sides.
fn version(text: &str, side: usize) -> String {
    let parts = text.split(['«', '»']).enumerate();
    parts.map(|(index, part)| part.split('¦').nth(index % 2 * side).unwrap()).collect()
}

/// The wrong version of `text` has one finding, and the right one has none. The finding is on the
/// line that ends in `//~`, or else on that of the first difference. Gives its rendering.
#[track_caller]
fn finds(code: &str, text: &str) -> String {
    let line_with = |mark: &str| text.lines().position(|line| line.contains(mark));
    let line = line_with("//~").or_else(|| line_with("«")).unwrap() + 1;
    // The shortest way to write a right list is often to repeat the default.
    let is_enabled: fn(&Code) -> bool = match code {
        "redundant-instrw" => |_| true,
        _ => |lint| lint.name != "redundant-instrw",
    };
    let [found, repaired] = [0, 1]
        .map(|side| findings_of(&Input::text("model.td", version(text, side)), &[], is_enabled));
    assert_eq!(found.places, [(code, line)], "\n{}", found.rendered);
    assert!(repaired.places.is_empty(), "\n{}", repaired.rendered);
    found.rendered
}

#[track_caller]
fn is_quiet(text: &str) {
    let found = findings(text);
    assert!(found.places.is_empty(), "\n{}", found.rendered);
}

#[test]
fn the_plain_model_is_quiet() {
    is_quiet(&core(""));
}

#[test]
fn only_enabled_lints_run() {
    let input = Input::text("model.td", core("def Spare : W<1>; def Idle : ProcResource<1>;"));
    let codes = |is_enabled| -> Vec<_> {
        findings_of(&input, &[], is_enabled).places.into_iter().map(|(code, _)| code).collect()
    };
    assert_eq!(codes(|_| true), ["unused-write", "unused-resource"]);
    assert_eq!(codes(|code| code.category == Category::Lint), ["unused-resource"]);
    assert_eq!(codes(|_| false), [""; 0]);
}

#[test]
fn what_only_an_unselected_cpu_uses_is_not_unused() {
    let text = core("")
        + "def Shared : ProcResource<1>; def Big : DerivedCpu<\"big\", Core>;
        let SchedModel = Big in def : Cost<WriteMul, 2, [Shared]>;";
    let found = findings_of(&Input::text("model.td", text), &["core"], |_| true);
    assert!(found.places.is_empty(), "{}", found.rendered);
}

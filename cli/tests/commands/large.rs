//! Small models that ask for huge answers. Each command gives its answer, or stops at a limit.

use crate::support::{Folder, assert_has};

/// 4,096 cases, which 5,000 opcodes share.
const CASES: &str = r##"
include "schedgen.td"
def C : Cpu<"c"> { let CompleteModel = 0; }
let SchedModel = C in {
  foreach l = 1...8 in def L#l : SchedWriteRes<[]> { let Latency = l; }
  foreach v = 0...3 in {
    foreach l = 1...7 in def H#v#_#l : SchedPredicate<"hook " # v # " " # l>;
    def V#v : SchedWriteVariant<!listconcat(
      !foreach(l, [1,2,3,4,5,6,7], SchedVar<!cast<SchedPredicate>("H"#v#"_"#l), [!cast<SchedWrite>("L"#l)]>),
      [SchedVar<NoSchedPred, [L8]>])>;
  }
}
foreach i = 0...4999 in def I#i : Op<[V0, V1, V2, V3]>;
"##;

/// 40,000 opcodes use a resource whose name has 200,000 letters.
const LONG: &str = r##"
include "schedgen.td"
def C : Cpu<"c">;
defvar name = !interleave(!listsplat("ABCDEFGHIJ", 20000), "");
let SchedModel = C in {
  def !strconcat(name, "") : ProcResource<1>;
  def : DefaultLatency<1, [!cast<ProcResourceKind>(name)]>;
}
foreach i = 0...39999 in def I#i : Op;
"##;

/// Each of 4,000 opcodes has its own write, and a read that is advanced after it.
const FORWARDING: &str = r##"
include "schedgen.td"
def C : Cpu<"c">;
foreach i = 0...3999 in {
  let SchedModel = C in {
    def W#i : SchedWriteRes<[]> { let Latency = 3; }
    def R#i : SchedReadAdvance<1, [!cast<SchedWrite>("W"#i)]>;
  }
  def I#i : Op<[!cast<SchedWrite>("W"#i), !cast<SchedRead>("R"#i)]>;
}
"##;

fn answers_about_one_opcode_and_compares(model: &str) -> Folder {
    let folder = Folder::new();
    folder.write("m.td", model);
    assert_has(&folder.succeed(&["show", "m.td", "^I0$"]), "1 opcode listed");
    assert_has(&folder.succeed(&["explain", "m.td", "I0"]), "I0 on c");
    assert_eq!(folder.succeed(&["diff", "m.td", "m.td"]), "No differences.\n");
    for command in ["dump", "report", "extract"] {
        assert!(folder.succeed(&[command, "m.td"]).len() < 20 << 20, "{command}");
    }
    folder
}

#[test]
fn many_cases_and_a_long_name_are_not_listed_for_every_opcode() {
    for model in [CASES, LONG] {
        let folder = answers_about_one_opcode_and_compares(model);
        for format in ["text", "json", "csv"] {
            let error = folder.run(&["show", "m.td", "--format", format]).error(1);
            assert_has(&error, "past the limit on answer size");
            assert_has(&error, "m.td:");
        }
    }
}

#[test]
fn forwarding_is_not_compared_for_every_pair_of_opcodes() {
    answers_about_one_opcode_and_compares(FORWARDING);
}

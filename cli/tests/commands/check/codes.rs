//! Every kind of problem: its examples, what the user sees, and its explanation.

use std::collections::BTreeSet;

use schedgen_dsl::levels::codes;

use crate::support::{Folder, assert_has};

#[test]
fn each_example_has_its_problem_and_each_repair_has_none() {
    let mut faults = Vec::new();
    for code in codes() {
        let project = Folder::with_model(code.bad);
        let listed = project.check("model.td -W pedantic --format short").stdout;
        let is_this = |line: &str| line.contains(&format!("[{}]: ", code.name));
        if listed.lines().count() != 1 || !is_this(&listed) || !listed.starts_with("model.td:") {
            faults.push(format!("{}: the example gives:\n{listed}", code.name));
        }
        let drawn = project.check("model.td -W pedantic").stderr;
        if !drawn.contains("Help: ") {
            faults.push(format!("{}: there is no help line", code.name));
        }
        // The scheduling passes keep the drawings of their errors beside their own tests.
        if !schedgen_dsl::CODES.iter().any(|other| other.name == code.name) {
            insta::with_settings!({ description => code.bad, omit_expression => true }, {
                insta::assert_snapshot!(code.name, drawn.replace("<built-in>\\", "<built-in>/"));
            });
        }
        let repaired = project.write("model.td", code.good).check("model.td -W pedantic");
        if repaired.status != 0 || !repaired.stderr.is_empty() {
            faults.push(format!("{}: the repair gives:\n{}", code.name, repaired.stderr));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn names_are_distinct_and_in_kebab_case() {
    let mut names = BTreeSet::from(["all", "default", "pedantic", "warnings"]);
    for code in codes() {
        let is_word = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase());
        assert!(names.insert(code.name) && code.name.split('-').all(is_word), "{}", code.name);
    }
}

#[test]
fn five_unrelated_mistakes_get_five_diagnostics() {
    let project = Folder::with_model(
        r#"include "schedgen.td"
def WriteALU : SchedWrite;
def WriteMul : SchedWrite;
def WriteLoad : SchedWrite;
def ADD : Op<[WriteALU]>;
def MUL : Op<[WriteMul]>;
def LOAD : Op<[WriteLoad]>;
defvar Widths = [1, 2;
def Core : Cpu<"core"> { let IsueWidth = 2; }
let SchedModel = Core in {
  def ALU : ProcResource<2>;
  def Divider : ProcResource<1>;
  def : WriteRes<WriteALU, [ALU]>;
  def : WriteRes<WriteMul, [ALU]> { let Latency = 70000; }
  def : WriteRes<WriteLoad, [ALU]>;
  def : InstRW<[WriteMul], (instregex "^DIV")>;
}
"#,
    );
    let wanted = [
        "error syntax-error model.td:8",
        "error unknown-field model.td:9",
        "warning unused-resource model.td:12",
        "error value-out-of-range model.td:14",
        "error regex-matches-nothing model.td:16",
    ];
    assert_eq!(project.findings("model.td"), wanted);
    insta::assert_snapshot!("five-mistakes", project.check("model.td").stderr);
}

#[test]
fn plain_tablegen_needs_no_model() {
    let project = Folder::with_model(
        "class Colour<int n> { assert !lt(n, 3), \"too many\"; }\ndef Red : Colour<1>;\n",
    );
    let run = project.check("model.td -W pedantic");
    assert_eq!((run.status, run.stdout + &run.stderr), (0, String::new()));
    project.write("more.td", "include \"model.td\"\ndef Blue : Colour<3>;\n");
    assert_eq!(project.findings("more.td"), ["error assertion-failed more.td:2"]);
}

#[test]
fn explain_shows_a_code_or_a_group() {
    let project = Folder::with_model("");
    insta::assert_snapshot!("explain", project.check("--explain unknown-field").stdout);
    let pedantic = project.check("--explain pedantic").stdout;
    assert!(pedantic.contains("unused-write: ") && !pedantic.contains("unused-resource: "));
    assert_has(&project.refusal("--explain unknown-feld"), "did you mean `unknown-field`?");
}

#[test]
fn the_reference_page_is_current() {
    let page = include_str!("../../../../docs/diagnostics.md").replace("\r\n", "\n");
    assert!(
        Folder::with_model("").check("--explain").stdout == page,
        "stale: run `cargo run -p schedgen -- check --explain > docs/diagnostics.md`"
    );
}

//! Input past a limit is refused with an error that names the limit. Tests run at opt-level 0 on
//! threads with 2 MB of stack, as build scripts may.

mod support;

use std::fs;

use schedgen_base::input::Input;
use schedgen_base::limits::{self, Limit};
use schedgen_dsl::{evaluate, evaluation};
use schedgen_eval::Depth;
use support::{Run, run, run_text};

#[track_caller]
fn assert_stops_at(limit: Limit, run: Run) {
    let named = format!("past the limit on {}:", limit.name);
    assert!(run.errors.len() == 1 && run.rendered.contains(&named), "{}", run.rendered);
    assert!(run.rendered.len() < 10_000);
}

fn doubling(start: &str, step: &str) -> String {
    let steps: String = (1..=60)
        .map(|n| format!("defvar v{n} = {};\n", step.replace('@', &format!("v{}", n - 1))))
        .collect();
    format!("def op;\ndefvar v0 = {start};\n{steps}")
}

#[test]
fn nesting() {
    const DEEP: usize = 100_000;
    for text in [
        format!("defvar v = {}1{};", "[".repeat(DEEP), "]".repeat(DEEP)),
        format!("defvar v = {};", "(op ".repeat(DEEP)),
        format!("defvar v = a{};", ".b".repeat(DEEP)),
        format!("defvar v = \"a\"{};", " # b".repeat(DEEP)),
        format!("def a {{ {}int{} l; }}", "list<".repeat(DEEP), ">".repeat(DEEP)),
        format!("{}def a;", "if true then ".repeat(DEEP)),
        format!("{}{}", "foreach i = [1] in {".repeat(DEEP), "}".repeat(DEEP)),
    ] {
        assert_stops_at(limits::NESTING, run_text(text));
    }
}

#[test]
fn nesting_up_to_the_limit_works() {
    let depth = limits::NESTING.max - 2;
    let run = run_text(format!(
        "class C<int n> {{ int v = {}n{}; }} def a : C<0>;",
        "!add(1, ".repeat(depth),
        ")".repeat(depth)
    ));
    assert!(run.records.contains(&format!("int v = {depth};")), "{}", run.rendered);
}

#[test]
fn recursion() {
    let endless =
        "class C<int n> { int v = 0; let v = C<!add(n, 1)>.v; } def a { int v = C<0>.v; }";
    assert_stops_at(limits::RECURSION, run_text(endless));
    let through_itself =
        "class K { int v; } class Get<K k> { int v = k.v; } def a : K { let v = Get<a>.v; }";
    assert_stops_at(limits::RECURSION, run_text(through_itself));
    let deep_value =
        "def op; def a { dag d = !foldl((op), !range(100000), inner, i, (op inner)); }";
    assert_stops_at(limits::RECURSION, run_text(deep_value));
}

#[test]
fn inheritance() {
    let classes: String = (1..2000).map(|n| format!("class C{n} : C{};\n", n - 1)).collect();
    assert_stops_at(limits::INHERITANCE, run_text(format!("class C0;\n{classes}")));
}

#[test]
fn lengths() {
    assert_stops_at(limits::LIST_LENGTH, run_text("foreach i = 0...1000000000 in def a#i;"));
    assert_stops_at(limits::LIST_LENGTH, run_text("defvar l = !listsplat(0, 0x7FFFFFFFFFFFFFFF);"));
    assert_stops_at(limits::LIST_LENGTH, run_text(doubling("[1]", "!listconcat(@, @)")));
    assert_stops_at(limits::LIST_LENGTH, run_text(doubling("(op 1)", "!con(@, @)")));
    assert_stops_at(limits::STRING_LENGTH, run_text(doubling("\"ab\"", "!strconcat(@, @)")));
    assert_stops_at(limits::STRING_LENGTH, run_text(doubling("\"aa\"", "!subst(\"a\", @, @)")));
    assert_stops_at(limits::BITS_WIDTH, run_text("def a { bits<1000000000> b; }"));
    assert_stops_at(
        limits::BITS_WIDTH,
        run_text("def a { bits<1> b; let b{0...1000000000} = 0; }"),
    );
}

/// Runs `statement` ten billion times, with `i` and `j` in scope.
fn for_ever(statement: &str) -> String {
    format!("foreach i = 0...99999 in foreach j = 0...99999 in {statement}")
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(line).collect()
}

#[track_caller]
fn assert_runs_out_of_steps(text: String) {
    assert_stops_at(limits::STEPS, run_text(text));
}

#[test]
fn steps_in_loops_and_multiclasses() {
    assert_runs_out_of_steps(for_ever("defvar k = j;"));
    let doubling =
        numbered(60, |n| format!("multiclass M{n} {{ defm a : M{0}; defm b : M{0}; }}", n - 1));
    assert_runs_out_of_steps(format!("multiclass M0 {{ def a; }} {doubling} defm x : M60;"));
}

#[test]
fn a_large_input_may_take_more_steps_than_any_one_statement() {
    // Each assertion takes 35 million steps, and each list earns as many.
    let text = "defvar text = !interleave(!listsplat(\"0123456789abcdef\", 500000), \"\");";
    let work = |times| {
        format!("foreach i = 1...{times} in assert !eq(!find(text, \"0\", !and(i, 0)), 0), \"\";")
    };
    let list = |n| format!("defvar l{n} = [{}];", "0,".repeat(60_000));
    let errors = |text: String| {
        let options = evaluation(Depth::OnDemand);
        evaluate(&Input::text("model.td", text), &options, |_| ()).unwrap().diagnostics.len()
    };
    assert_eq!(errors(text.to_owned() + &numbered(3, |n| list(n) + &work(70))), 0);
    assert_eq!(errors(text.to_owned() + &numbered(3, list) + &work(210)), 1);
}

#[test]
fn steps_in_a_value_that_shares_its_parts() {
    assert_runs_out_of_steps(doubling("(op)", "(op @, @)") + "def a { dag d = v60; }");
}

#[test]
fn steps_in_bits() {
    assert_runs_out_of_steps("def a { bits<4096> v; let v{4095...1} = v{4094...0}; }".into());
}

#[test]
fn memory() {
    let class = "class C<int n> { bits<4096> b; int v = !add(n, !size([b, b])); }";
    let reads = for_ever("assert C<j>.v, \"\";");
    assert_stops_at(limits::MEMORY, run_text(format!("{class} {reads}")));
}

#[test]
fn steps_in_class_hierarchies() {
    let diamonds = numbered(60, |n| {
        let sides = format!("class L{n}<int x> : C{0}<x>; class R{n}<int x> : C{0}<x>;", n - 1);
        format!("{sides} class C{n}<int x> : L{n}<x>, R{n}<x>;")
    });
    assert_runs_out_of_steps(format!(
        "class C0<int x> {{ assert x, \"\"; }} {diamonds} def a : C60<1>;"
    ));
    let chain = numbered(990, |n| format!("class C{n}<int x> : C{}<x>;", n - 1));
    let reads = for_ever("assert C990<!add(j, 1)>.v, \"\";");
    assert_runs_out_of_steps(format!("class C0<int x> {{ int v = x; }} {chain} {reads}"));
}

#[test]
fn steps_in_lets_that_reach_many_defs() {
    let fields = numbered(3000, |n| format!("int f{n};"));
    let lets = numbered(3000, |n| format!(", f{n} = 1"));
    // Each pair of a `def` and a `defm` is checked once, so a loop would not do.
    let (defs, defms) = ("def : C;".repeat(3000), "defm : M;".repeat(100));
    assert_runs_out_of_steps(format!(
        "class C {{ {fields} }} multiclass M {{ {defs} }} let f1 = 1 {lets} in {{ {defms} }}"
    ));
}

#[test]
fn steps_in_long_messages() {
    let text = "defvar text = !interleave(!listsplat(\"0123456789\", 500000), \"\");";
    let run = run_text(format!("{text} {}", for_ever("dump text;")));
    assert!(run.rendered.contains("past the limit on evaluation steps"));
    assert!(run.rendered.len() < 100_000);
}

#[test]
fn tokens() {
    assert_stops_at(limits::TOKENS, run_text(format!("defvar l = [{}];", "1,".repeat(5_000_000))));
}

#[test]
fn records() {
    assert_stops_at(
        limits::RECORDS,
        run_text("foreach i = 0...99999 in foreach j = 0...99999 in { def; def; def; }"),
    );
}

#[test]
fn errors() {
    for mistake in ["def a : Missing;\n", ";", "@ ", "\u{A0} ", "#endif\n"] {
        let run = run_text(mistake.repeat(1_000_000));
        assert_eq!(run.errors.len(), limits::ERRORS.max + 1, "{mistake}");
        assert!(run.rendered.contains("past the limit on errors"));
    }
}

#[test]
fn errors_far_down_a_file_keep_their_places() {
    let run = run_text("\n".repeat(1_000_000) + &"def : Missing;\n".repeat(400));
    assert!(run.rendered.contains("1000001 │ def : Missing;"), "{}", run.rendered);
    assert!(run.rendered.contains("model.td:1000400:7: not defined here"), "{}", run.rendered);
}

#[test]
fn file_size() {
    assert_stops_at(limits::FILE_SIZE, run_text(vec![b' '; limits::FILE_SIZE.max + 1]));
}

#[test]
fn a_line_of_ten_megabytes_is_clipped() {
    let run = run_text(format!(
        "def a {{ string s = \"{}\"; int n = missing; }}",
        "x".repeat(10_000_000)
    ));
    assert_eq!(run.errors, ["1:10000032 unknown-name"]);
    assert!(
        run.rendered.len() < 3000 && run.rendered.contains("model.td:1:10000032"),
        "{}",
        run.rendered
    );
}

#[test]
fn includes() {
    let folder = tempfile::tempdir().unwrap();
    let chain = |name: &str, length: usize, copies: usize| {
        for n in 0..length {
            let text = format!("include \"{name}{}.td\"\n", n + 1).repeat(copies);
            fs::write(folder.path().join(format!("{name}{n}.td")), text).unwrap();
        }
        fs::write(folder.path().join(format!("{name}{length}.td")), "").unwrap();
        run(&Input::file(folder.path().join(format!("{name}0.td"))))
    };
    assert_stops_at(limits::INCLUDE_DEPTH, chain("deep", 100, 1));
    assert_stops_at(limits::INCLUDE_COUNT, chain("wide", 40, 2));

    let itself = folder.path().join("itself.td");
    fs::write(&itself, "include \"itself.td\"\ndef a;").unwrap();
    assert_eq!(run(&Input::file(itself)).errors, ["1:9 include-cycle"]);
    assert_eq!(run_text("include \".\"").errors, ["1:9 include-not-found"]);
}

#[test]
fn the_manual_states_each_limit() {
    let page =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/limits.md")).unwrap();
    let page = page.to_lowercase().replace(',', "");
    for limit in limits::ALL {
        assert!(page.contains(&format!("| {} | {} |", limit.name, limit.max)), "{}", limit.name);
    }
}

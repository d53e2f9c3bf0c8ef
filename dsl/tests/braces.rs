//! One brace too few or too many gives one error, in whichever file it is.

mod support;

use std::path::Path;
use std::sync::Arc;

use schedgen_base::input::Input;
use schedgen_base::provider::Overlay;
use schedgen_dsl::{Options, check};
use support::run_text;

const ROOT: &str = r#"include "schedgen.td"
def WriteALU : SchedWrite;
def ADD : Op<[WriteALU]>;
include "first.td"
class Late { int Size = 1; }
def Later : Late;
def Second : Cpu<"second">;
let SchedModel = Second in def : WriteRes<WriteALU, []>;
"#;

const FIRST: &str = r#"def First : Cpu<"first"> {
  let IssueWidth = 2;
}
multiclass Pair<int latency> {
  def Fast : SchedWriteRes<[]> { let Latency = latency; }
  foreach extra = {1, 2} in {
    def Slow#extra : SchedWriteRes<[]> {
      bits<2> Mask = {1, 0};
      let Latency = !add(latency, extra);
    }
  }
}
let SchedModel = First in {

def ALU : ProcResource<2>;
let Latency = 2 in {
  defm Mul : Pair<3>;
  def : WriteRes<WriteALU, [ALU]>;
}
let NumMicroOps = 2 in {
def Twice : SchedWriteRes<[ALU]>;
} // NumMicroOps = 2
def Spare : ProcResource<1>;

}
"#;

/// Each diagnostic as its file and its offset.
fn diagnostics(first: &str) -> Vec<(String, usize)> {
    let mut files = Overlay::default();
    files.insert(Path::new("first.td"), first.into());
    let input = Input { files: Arc::new(files), ..Input::text("root.td", ROOT) };
    let outcome = check(&input, &Options::default(), &|_, _| false).unwrap();
    let place = |span| {
        let file = outcome.sources.file_of(span);
        (file.path().display().to_string(), file.range(span).start)
    };
    outcome.diagnostics.iter().map(|diagnostic| place(diagnostic.primary.span)).collect()
}

/// The offsets of each `{` and its `}`.
fn pairs() -> Vec<(usize, usize)> {
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for (offset, brace) in FIRST.match_indices(['{', '}']) {
        match brace {
            "{" => open.push(offset),
            _ => pairs.push((open.pop().unwrap(), offset)),
        }
    }
    pairs
}

#[test]
fn a_deleted_brace_is_reported_at_its_partner() {
    assert_eq!(diagnostics(FIRST), []);
    for (open, close) in pairs() {
        for (deleted, partner) in [(close, open), (open, close)] {
            let text = format!("{} {}", &FIRST[..deleted], &FIRST[deleted + 1..]);
            assert_eq!(diagnostics(&text), [("first.td".into(), partner)], "{text}");
        }
    }
}

#[test]
fn an_extra_brace_anywhere_is_one_error_in_its_file() {
    for (offset, _) in FIRST.match_indices(['\n', ';', '<', ':']) {
        for brace in ["{", "}"] {
            let text = format!("{}{brace}{}", &FIRST[..offset], &FIRST[offset..]);
            // In a comment it does no harm.
            if !text[..offset].ends_with("// NumMicroOps = 2") {
                let found = diagnostics(&text);
                assert!(
                    matches!(&found[..], [(file, _)] if file == "first.td"),
                    "{found:?}\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_stray_brace_is_found_behind_more_errors_than_are_reported() {
    let uses = "  def : C<size>;\n".repeat(2000);
    let run =
        run_text(format!("class C<int n>;\nmulticlass M<int size> {{\n  def a; }}\n{uses}}}"));
    assert!(
        matches!(&run.errors[..], [only] if only.ends_with("syntax-error")),
        "{}",
        run.rendered
    );
}

#[test]
fn mistakes_that_the_brace_cannot_have_caused_are_still_reported() {
    let before = run_text("def a : Missing;\nforeach i = [1] in {\n  def b#i;\nclass C;");
    assert_eq!(before.errors, ["1:9 unknown-name", "2:20 syntax-error"]);
    let after = run_text("def a {\n  int x = 1;\ndef b : Missing;");
    assert_eq!(after.errors, ["1:7 syntax-error", "3:9 unknown-name"]);
}

#[test]
fn a_block_may_end_in_another_file() {
    let mut files = Overlay::default();
    files.insert(Path::new("open.td"), "if true then {".into());
    let input =
        Input { files: Arc::new(files), ..Input::text("root.td", "include \"open.td\"\ndef a; }") };
    assert_eq!(support::run(&input).records, "a {\n}\n");
}

//! Level flags, inputs and the exit status.

use std::fs::File;

use super::{NOTHING, SLOW, SPARE, model};
use crate::support::{BUNDLED, Folder, Run, assert_has, bundled, closed_pipe};

#[test]
fn later_flags_override_earlier_ones() {
    let project = Folder::with_model(&model(&format!("{SPARE}\n{SLOW}")));
    for (flags, spare, slow) in [
        ("", Some("warning"), None),
        ("-W pedantic", Some("warning"), Some("warning")),
        ("--deny warnings", Some("error"), None),
        ("--deny warnings -W pedantic", Some("error"), Some("error")),
        ("--deny warnings -A unused-resource", None, None),
        ("--deny warnings --warn warnings", Some("warning"), None),
        ("-A warnings --deny unused-write", None, Some("error")),
        ("--deny all -W unused-write", Some("error"), Some("warning")),
        ("-W unused-write --deny all", Some("error"), Some("error")),
        ("-W unused-write --allow pedantic", Some("warning"), None),
        ("-A default --deny unused-write", None, Some("error")),
        ("-A all -W unused-write,unused-resource -A unused-write", Some("warning"), None),
    ] {
        let spare = spare.map(|severity| format!("{severity} unused-resource model.td:7"));
        let slow = slow.map(|severity| format!("{severity} unused-write model.td:8"));
        let wanted: Vec<_> = spare.into_iter().chain(slow).collect();
        assert_eq!(project.findings(&format!("{flags} model.td")), wanted, "{flags}");
    }
}

#[test]
fn only_lints_have_levels() {
    let project = Folder::with_model("// schedgen: allow-file(all)\ndef A : Missing;");
    assert_has(&project.refusal("model.td -W unusd-write"), "did you mean `unused-write`?");
    assert_has(&project.refusal("model.td -A unknown-name"), "is an error, not a lint");
    assert_eq!(project.findings("model.td -A all -A warnings"), ["error unknown-name model.td:2"]);
}

#[test]
fn a_shared_file_is_reported_once() {
    let project = Folder::with_model(&model(SPARE));
    project.write("a.td", "include \"model.td\"\n");
    project.write("sub/b.td", "include \"sub/../model.td\"\ndef B { int x = y; }\n");
    let wanted = ["warning unused-resource model.td:7", "error unknown-name sub/b.td:2"];
    assert_eq!(project.findings("a.td sub/b.td ./model.td a.td"), wanted);
}

#[test]
fn macros_and_standard_input_work() {
    let project = Folder::with_model(&model(&format!("#ifdef MORE\n{SPARE}\n#endif")));
    assert_eq!(project.findings("model.td"), NOTHING);
    let stdin = File::open(project.path("model.td")).unwrap();
    let run = Run::of(project.check_command("- -D MORE --format short").stdin(stdin));
    assert!(run.stdout.starts_with("<stdin>:8:1: warning[unused-resource]: "), "{run:?}");
}

#[test]
fn bad_usage_has_its_own_status() {
    let project = Folder::with_model("");
    assert_has(&project.refusal(""), "nothing to check");
    assert_has(&project.refusal("model.td missing.td --format json"), "cannot read missing.td");
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let project = Folder::with_model(&model(SPARE));
    for format in ["human", "short", "json", "github", "sarif"] {
        for (level, status) in [("--warn", 0), ("--deny", 1)] {
            let mut command =
                project.check_command(&format!("model.td --format {format} {level} all"));
            command.stdout(closed_pipe());
            if format == "human" {
                command.stderr(closed_pipe());
            }
            let run = Run::of(&mut command);
            assert_eq!((run.status, run.stderr.as_str()), (status, ""), "{format} {level}");
        }
    }
}

#[test]
fn the_bundled_models_are_spotless() {
    for name in BUNDLED {
        Folder::new().assert_spotless(&bundled(name));
    }
}

//! Baselines.

use super::{NOTHING, SPARE, model};
use crate::support::{Folder, Run, assert_has};

const GATE: &str = "model.td --deny warnings --baseline known.toml";

fn recorded(text: &str) -> Folder {
    let project = Folder::with_model(text);
    let run = project.check("model.td --deny warnings --write-baseline known.toml");
    assert_eq!(run.status, 0, "{run:?}");
    project
}

#[test]
fn only_new_findings_fail() {
    let project = recorded(&model(SPARE));
    insta::assert_snapshot!("file", project.read("known.toml"));
    assert_eq!(project.check(GATE).stderr, "note: the baseline hides 1 finding\n");
    project.write("model.td", model(&format!("def New : ProcResource<1>;\n{SPARE}")));
    assert_eq!(project.findings(GATE), ["error unused-resource model.td:7"]);
    project.write("model.td", model(""));
    assert_has(
        &project.check(GATE).stderr,
        "the baseline lists 1 finding that this run did not see",
    );
}

#[test]
fn layout_does_not_matter() {
    let project = recorded(&model(SPARE));
    let moved = model("\n\n  def Spare // idle\n\t:ProcResource< 1 > { let BufferSize = 4; }");
    project.write("model.td", format!("\u{FEFF}// New.\n{moved}").replace('\n', "\r\n"));
    let known = format!("\u{FEFF}{}", project.read("known.toml").replace('\n', "\r\n"));
    assert_eq!(project.write("known.toml", &known).findings(GATE), NOTHING);
}

#[test]
fn repeats_are_counted() {
    let copy = |name| format!("foreach n = [\"{name}\"] in def Spare#n : ProcResource<1>;\n");
    let project = recorded(&model(&(copy("a") + &copy("b"))));
    assert_has(&project.read("known.toml"), "count = 2");
    assert_eq!(project.findings(GATE), NOTHING);
    project.write("model.td", model(&(copy("a") + &copy("b") + &copy("c"))));
    assert_eq!(project.findings(GATE), ["error unused-resource model.td:9"]);
}

#[test]
fn folders_and_machines_do_not_matter() {
    let write = |folder: &str, tree: &str| {
        let project = Folder::with_model("");
        project.write("repo/cpus/core.td", model(&format!("{SPARE}\ninclude \"far.td\"")));
        project.write(&format!("{tree}/far.td"), "def Far : ProcResource<1>;");
        let mut command = project.check_command("");
        command.arg(project.path("repo/cpus/core.td")).arg("-I").arg(project.path(tree));
        command.arg("--write-baseline").arg(project.path("repo/known.toml"));
        assert_eq!(Run::of(command.current_dir(project.path(folder))).status, 0);
        let gate = format!("core.td -I ../../{tree} --baseline ../known.toml");
        assert_eq!(project.findings_from("repo/cpus", &gate), NOTHING);
        project.read("repo/known.toml")
    };
    let known = write("", "vendor");
    assert_eq!(known, write("repo/cpus", "opt/other"));
    assert_has(&known, "file = \"cpus/core.td\"");
}

#[test]
fn the_same_finding_in_another_file_is_new() {
    let project = recorded(&model(SPARE));
    project.write("copy/model.td", model(SPARE));
    let found = project.findings("copy/model.td --baseline known.toml");
    assert_eq!(found, ["warning unused-resource copy/model.td:7"]);
}

#[test]
fn errors_are_never_recorded() {
    let project = recorded(&model(SPARE));
    let known = project.read("known.toml");
    project.write("model.td", "def A : Missing;");
    let run = project.check("model.td --write-baseline known.toml");
    assert_eq!((run.status, project.read("known.toml")), (1, known));
    assert_has(&run.stderr, "known.toml was not written");
    assert_eq!(project.findings(GATE), ["error unknown-name model.td:1"]);
}

#[test]
fn a_bad_baseline_is_refused() {
    let project = Folder::with_model(&model(SPARE));
    assert_has(&project.refusal(GATE), "`--write-baseline FILE` creates a baseline");
    for (text, message) in [
        ("version = 7", "known.toml:1:11: this file has format version 7"),
        ("version = 1\n<<<<<<< ours", "known.toml:2:"),
        ("version = 1\n[[finding]]\nfile = \"a.td\"", "known.toml:2:1: missing field `lint`"),
        (&" ".repeat(9 << 20), "known.toml:1:1: the file is larger than the limit"),
    ] {
        assert_has(&project.write("known.toml", text).refusal(GATE), message);
    }
    assert_has(&project.refusal("model.td --write-baseline model.td"), "no name for a baseline");
    project.write("all.td", "include \"part.inc\"").write("part.inc", "");
    assert_has(&project.refusal("all.td --write-baseline part.inc"), "is an input");
    assert_has(&project.refusal("model.td --write-baseline no/known.toml"), "cannot write");
    assert_eq!(project.read("model.td"), model(SPARE));
}

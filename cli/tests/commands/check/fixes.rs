//! `--fix` and `--diff`, and findings that share a cause.

use std::fs;

use serde_json::json;

use super::{NOTHING, model};
use crate::support::{Folder, Run, assert_has};

/// A model whose one pattern, on line 7, is `pattern`.
fn with_pattern(pattern: &str) -> String {
    let opcodes = "foreach name = [\"MAXv16i8\", \"MAXv4i32\", \"CBZW\", \"CBZX\"] in def name : Op<[WriteALU]>;";
    model(&format!("def : OpLatency<2, (instregex \"{pattern}\")>; // é")) + opcodes
}

fn misspelt() -> String {
    with_pattern("^MAXv(16i8|4i132)")
}

#[test]
fn a_safe_fix_is_offered_shown_and_applied() {
    let folder = Folder::with_model(&misspelt());
    assert_has(&folder.check("model.td").stderr, "`--fix` repairs 1 finding");

    let diff = folder.check("model.td --diff");
    assert_eq!((diff.status, folder.read("model.td")), (1, misspelt()));
    assert!(
        diff.stdout.starts_with("--- model.td\n+++ model.td\n@@ -4,6 +4,6 @@\n"),
        "{}",
        diff.stdout
    );
    assert_has(&diff.stdout, "\n+def : OpLatency<2, (instregex \"^MAXv(16i8|4i32)\")>; // é\n");
    assert!(diff.stdout.ends_with("\n\\ No newline at end of file\n"));

    let run = folder.check("model.td --fix --deny warnings");
    assert_eq!((run.status, &*run.stderr), (0, "note: fixed 1 finding in model.td\n"));
    assert_eq!(folder.read("model.td"), with_pattern("^MAXv(16i8|4i32)"));
    assert_eq!(folder.check("model.td --diff").text(), "");
}

#[test]
fn a_guess_and_a_hidden_finding_are_left_alone() {
    let guess = with_pattern("^(ADD|CBZ)$");
    let folder = Folder::with_model(&guess);
    assert_eq!(folder.findings("model.td --fix"), ["warning misspelt-alternative model.td:7"]);
    assert!(folder.check("model.td --format json").objects()[0].get("fix").is_none());
    assert_eq!(folder.read("model.td"), guess);

    folder.write("model.td", misspelt()).check("model.td --write-baseline known.toml");
    assert_eq!(folder.findings("model.td --fix --baseline known.toml"), NOTHING);
    assert_eq!(folder.findings("model.td --fix -A misspelt-alternative"), NOTHING);
    assert_eq!(folder.read("model.td"), misspelt());
}

#[test]
fn a_fix_that_would_cause_an_error_is_left_out() {
    let expecting =
        misspelt() + "let SchedModel = Core in def : ExpectLatency<1, (instrs MAXv4i32)>;";
    let folder = Folder::with_model(&expecting);
    assert_has(
        &folder.check("model.td --fix").stderr,
        "left out 1 safe fix, since the model would then have errors",
    );
    assert_eq!(folder.read("model.td"), expecting);
}

#[test]
fn mending_an_error_goes_on_to_what_it_uncovers() {
    let folder = Folder::with_model(&misspelt().replace("def : OpLatency", "def\u{A0}: OpLatency"));
    assert_eq!(folder.findings("model.td --fix"), NOTHING);
    assert_eq!(folder.read("model.td"), with_pattern("^MAXv(16i8|4i32)"));
}

#[test]
fn json_and_sarif_carry_the_edit() {
    let folder = Folder::with_model(&misspelt());
    let edit = json!({ "file": "model.td", "line": 7, "column": 43, "end_line": 7, "end_column": 48, "text": "4i32" });
    let objects = folder.check("model.td --format json").objects();
    assert_eq!(objects[0]["fix"], json!({ "title": "Write `4i32`", "edits": [edit] }));

    let log: serde_json::Value =
        serde_json::from_str(&folder.check("model.td --format sarif").stdout).unwrap();
    let region = json!({ "startLine": 7, "startColumn": 43, "endLine": 7, "endColumn": 48 });
    let replacement = json!({ "deletedRegion": region, "insertedContent": { "text": "4i32" } });
    let change =
        json!({ "artifactLocation": { "uri": "model.td" }, "replacements": [replacement] });
    assert_eq!(log["runs"][0]["results"][0]["fixes"][0]["artifactChanges"], json!([change]));
}

#[test]
fn a_file_keeps_its_form() {
    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect()
    }
    let forms: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for saved in forms {
        let folder = Folder::new();
        folder.write("model.td", saved(&misspelt()));
        assert_eq!(folder.findings("model.td --fix"), NOTHING);
        assert_eq!(
            fs::read(folder.path("model.td")).unwrap(),
            saved(&with_pattern("^MAXv(16i8|4i32)"))
        );
    }
}

#[test]
fn what_cannot_be_written_back_is_refused_by_name() {
    let latin1: Vec<u8> = misspelt().chars().map(|letter| letter as u8).collect();
    let folder = Folder::new();
    assert_has(
        &folder.write("model.td", &latin1).check("model.td --fix").stderr,
        "model.td is not fixed",
    );
    assert_eq!(fs::read(folder.path("model.td")).unwrap(), latin1);

    folder.write("a.td", misspelt()).write("b.td", misspelt());
    let piped = Run::of(
        folder.check_command("- --fix").stdin(fs::File::open(folder.path("a.td")).unwrap()),
    );
    assert_has(&piped.stderr, "is not fixed, since it is no file on the disk");

    let mut permissions = folder.path("b.td").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("b.td"), permissions).unwrap();
    assert_has(
        &folder.refusal("a.td b.td --fix"),
        "cannot fix b.td: it is read-only; no file was changed",
    );
    assert_eq!(folder.read("a.td"), misspelt());
}

#[test]
fn one_cause_is_one_finding_but_a_baseline_knows_each_place() {
    let text = |overrides: &[&str]| {
        let lines: String = overrides
            .iter()
            .map(|name| format!("\ndef : InstRW<[Load, WriteALU], (instrs {name})>;"))
            .collect();
        let loads = "class Tied { string Constraints = \"$def0 = $use0\"; }
            let mayLoad = true in foreach name = [\"LDB\", \"LDH\", \"LDW\"] in
              def name : Op<[WriteALU, WriteALU], [Reg, Reg], [Reg]>, Tied;\ndef Core :";
        model(&format!("def Load : SchedWriteRes<[]> {{ let Latency = 4; }}{lines}"))
            .replace("def Core :", loads)
    };
    let folder = Folder::with_model(&text(&["LDB", "LDH"]));
    assert_eq!(folder.findings("model.td"), ["warning swapped-writes model.td:11"]);
    assert_has(&folder.check("model.td").stderr, "and likewise in 1 more place");
    assert_has(&folder.check("model.td --write-baseline known.toml").stderr, "recorded 2 findings");
    folder.write("model.td", text(&["LDB", "LDH", "LDW"]));
    assert_eq!(
        folder.findings("model.td --baseline known.toml"),
        ["warning swapped-writes model.td:13"]
    );
}

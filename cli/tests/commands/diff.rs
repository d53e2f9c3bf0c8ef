use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Folder, Run, closed_pipe, command, edited, piped, schedgen};

/// Compares `cores.td` with an edited copy.
fn revise(edits: &[(&str, &str)], options: &str) -> Run {
    piped(edited(edits), &format!("diff cores.td - {options}"))
}

const REVISION: [(&str, &str); 4] = [
    ("WriteRes<WriteALU, [P01]>;", "WriteRes<WriteALU, [P01]> { let Latency = 2; }"),
    ("def FENCE", "def BARRIER"),
    ("let mayStore = true;", "let mayStore = true; let Size = 4;"),
    ("\"generic\"", "\"basic\""),
];

#[test]
fn two_cpus() {
    assert_snapshot!(schedgen("diff cores.td --cpu little --cpu big").text());
}

#[test]
fn two_revisions() {
    assert_snapshot!(revise(&REVISION, "").text());
}

#[test]
fn markdown() {
    assert_snapshot!(revise(&REVISION, "--cpu little --format markdown").text());
}

#[test]
fn json_keeps_its_shape() {
    assert_snapshot!(
        revise(&REVISION, "--cpu little --opcodes XOR|STORE|SUB --format json").text()
    );
}

#[test]
fn names_and_spelling_mean_nothing() {
    let edits = [
        ("WriteMul", "WriteProduct"),
        ("SameSources", "IsZeroing"),
        ("P0", "First"),
        ("P1", "Second"),
        ("LSU", "LoadStore"),
        ("Pipe1", "Slow"),
        ("IIMul", "IIProduct"),
        ("Forward", "Shortcut"),
        (
            "defm : Unit<WriteLoad, LoadStore, 3>;",
            "def : WriteRes<WriteLoad, [LoadStore]> { let Latency = 3; }",
        ),
    ];
    assert_eq!(revise(&edits, "--exit-code").text(), "No differences.\n");
}

#[test]
fn every_kind_of_change_is_seen() {
    for (old, new, what) in [
        ("MicroOpBufferSize = 64", "MicroOpBufferSize = 32", "MicroOpBufferSize"),
        ("UnitCount<LSU, 2>", "UnitCount<LSU, 3>", "resource LSU"),
        ("let Latency = 0;", "let Latency = 0; let NumMicroOps = 2;", "micro-ops if op1 == op2"),
        ("let Latency = 2;", "let Latency = 2; let EndGroup = true;", "flags"),
        ("[0, 1]", "[0, 2]", "Divider[1..19], P0 -> Divider[2..19], P0"),
        (
            "ReadAcc, 2, [WriteMul]",
            "ReadAcc, 2, [WriteMul, WriteLoad]",
            "advance of read 2 after LOAD",
        ),
        ("ReadAcc, 2, [WriteMul]", "ReadAcc, 2", "advance of read 2  0 -> 2"),
        (
            "SchedVar<SameSources,",
            "SchedVar<MCSchedPredicate<CheckSameRegOperand<0, 1>>,",
            "op1 == op2 -> op0 == op1",
        ),
        ("LatencyAdjustment<-1", "LatencyAdjustment<-2", "adjustments"),
        ("IsZeroIdiomFunction", "IsDepBreakingFunction", "idioms"),
        ("[5, 1, 1, 4]", "[5, 1, 1, 3]", "operand cycles"),
        ("[Forward, Forward, Forward]", "[Forward, Forward]", "bypass"),
        ("-1, Reserved", "-1, Required", "stages"),
        ("{ let Unsupported = true; }", ";", "unsupported -> modelled"),
    ] {
        let run = revise(&[(old, new)], "--exit-code");
        assert_eq!((run.status, &*run.stderr), (1, ""), "{new}");
        assert!(run.stdout.contains(what), "{new}: {}", run.stdout);
    }
}

#[test]
fn only_the_chosen_aspects_count() {
    let json =
        schedgen("diff cores.td --cpu little --cpu big --only latency --opcodes ^M --format json")
            .json();
    let change = json!({"aspect": "latency", "what": "latency", "when": null, "old": 4, "new": 3});
    assert_eq!(
        json["comparisons"][0]["groups"],
        json!([{"opcodes": ["MADD", "MUL"], "changes": [change]}])
    );
    assert_eq!(json["comparisons"][0]["machine"], json!([]));
    let same = schedgen("diff cores.td --cpu little --cpu big --only micro-ops --exit-code");
    assert_eq!(same.text(), "No differences.\n");
}

#[test]
fn the_old_revision_can_have_its_own_includes() {
    let folder = Folder::new();
    folder.write("old/shared.td", edited(&[("P1, 4", "P1, 9")]));
    folder.write("new/shared.td", edited(&[])).write("main.td", "include \"shared.td\"");
    let mut diff = folder.command("diff main.td main.td --cpu little -I new --old-include old");
    assert!(Run::of(&mut diff).text().contains("latency  9 -> 4"));
}

#[test]
fn cpus_with_the_same_models_share_a_comparison() {
    let folder = Folder::new();
    let more = r##"foreach i = 1...30000 in def : ProcessorModel<"c"#i, Little, []>;"##;
    folder.write("many.td", edited(&[]) + more);
    let json = folder.run(&["diff", "many.td", "many.td", "--format", "json"]).json();
    let comparisons = json["comparisons"].as_array().unwrap().iter();
    let sizes = comparisons.map(|it| it["cpus"].as_array().unwrap().len());
    assert_eq!(Vec::from_iter(sizes), [1, 30_001, 1, 1]);
}

#[test]
fn the_exit_code_survives_a_closed_pipe() {
    let run =
        Run::of(command("diff cores.td --cpu little --cpu big --exit-code").stdout(closed_pipe()));
    assert_eq!(run.status, 1);
}

#[test]
fn names_stay_text_in_markdown() {
    let markdown = schedgen("diff cores.td hostile.td --format markdown").text();
    assert!(markdown.contains("`` </script><b>`[link](x) `` and `=1+1`"), "{markdown}");
}

#[test]
fn bad_usage_is_explained() {
    assert_eq!(
        schedgen("diff cores.td --cpu big").error(2),
        "error: name two CPUs with --cpu, or two files\n"
    );
    assert_eq!(
        schedgen("diff - -").error(2),
        "error: only one of the files can be standard input\n"
    );
}

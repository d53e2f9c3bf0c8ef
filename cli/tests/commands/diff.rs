use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Folder, Run, assert_has, closed_pipe, command, edited, piped, schedgen};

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

/// A model of one CPU, `C`, with these records before it and in it.
fn model(outside: &str, inside: &str) -> String {
    format!(
        "include \"schedgen.td\"\n{outside}\ndef C : Cpu<\"c\">;\nlet SchedModel = C in {{\n{inside}\n}}\n"
    )
}

fn compare(old: &str, new: &str) -> String {
    let folder = Folder::new();
    folder.write("old.td", old).write("new.td", new);
    folder.run(&["diff", "old.td", "new.td"]).text()
}

#[test]
fn hooks_are_told_apart_by_name() {
    let old = model(
        r#"def DIV : Op; def IsByte : SchedPredicate<"">; def IsWord : SchedPredicate<"">;"#,
        "class Takes<int cycles> : SchedWriteRes<[]> { let Latency = cycles; }
         def L5 : Takes<5>; def L9 : Takes<9>; def L20 : Takes<20>;
         def V : SchedWriteVariant<[SchedVar<IsByte, [L5]>, SchedVar<IsWord, [L9]>, SchedVar<NoSchedPred, [L20]>]>;
         def : InstRW<[V], (instrs DIV)>;",
    );
    assert_has(&compare(&old, &old.replace("Takes<9>", "Takes<19>")), "latency if IsWord  9 -> 19");
    assert_eq!(compare(&old, &old.replace("<\"\">", "<\"reworded\">")), "No differences.\n");
}

#[test]
fn the_case_that_forwards_is_named() {
    let old = model(
        "def R : SchedRead; def WA : SchedWrite; def WB : SchedWrite;
         def MUL : Op<[], [Reg], [Reg, Imm]>; def ADD : Op<[WB, R], [Reg], [Reg]>;
         def Z : MCSchedPredicate<CheckZeroOperand<2>>;",
        "def : WriteRes<WA, []>; def : WriteRes<WB, []>; def : ReadAdvance<R, 3, [WA]>;
         def V : SchedWriteVariant<[SchedVar<Z, [WA]>, SchedVar<NoSchedPred, [WB]>]>;
         def : InstRW<[V], (instrs MUL)>;",
    );
    let text =
        compare(&old, &old.replace("Z, [WA]", "Z, [WB]").replace("Pred, [WB]", "Pred, [WA]"));
    assert_has(&text, "advance of read 0 after MUL (op2 == 0)   3 -> 0");
    assert_has(&text, "advance of read 0 after MUL (otherwise)  0 -> 3");
}

#[test]
fn a_default_that_no_opcode_takes_still_counts() {
    let old = model("def Mul : Op;", "def : DefaultLatency<1>; def : OpLatency<3, (instrs Mul)>;");
    assert_has(&compare(&old, &old.replace("y<1>", "y<9>")), "DefaultLatency: latency  1 -> 9");
}

#[test]
fn each_side_reads_its_own_includes() {
    let folder = Folder::new();
    for (side, cycles) in [("old", 12), ("new", 40)] {
        let core = model("def DIV : Op;", &format!("def : OpLatency<{cycles}, (instrs DIV)>;"));
        folder.write(&format!("{side}/root.td"), "include \"core.td\"");
        folder
            .write(&format!("{side}/core.td"), &core)
            .write(&format!("{side}/include/far.td"), &core);
        folder.write(&format!("{side}/lib/root.td"), "include \"far.td\"");
    }
    for (place, arguments) in [
        (".", "old/root.td new/root.td -I new"),
        (".", "old/root.td new/root.td -I old"),
        (".", "old/lib/root.td new/lib/root.td -I new/include"),
        ("new", "../old/root.td root.td"),
        ("new", "../old/lib/root.td lib/root.td -I include"),
        ("new", "root.td root.td --old-include ../old"),
    ] {
        let run =
            Run::of(folder.command(&format!("diff {arguments}")).current_dir(folder.path(place)));
        assert_has(&run.text(), "latency  12 -> 40");
    }
    let run = Run::of(folder.command("diff root.td root.td").current_dir(folder.path("new")));
    assert_has(&run.stderr, "note: both sides read the same core.td");
}

fn repository() -> Folder {
    let folder = Folder::new();
    folder.write("models/root.td", "include \"cores.td\"\n").write("models/cores.td", edited(&[]));
    folder.commit();
    folder
}

#[test]
fn a_review_starts_with_the_timings_and_their_lines() {
    let folder = repository();
    let edits = [
        ("defm : Unit<WriteLoad, LSU, 3>;", "defm : Unit<WriteLoad, LSU, 5>;"),
        ("  def : InstRW<[WriteALU], (instrs SHL)>;\n", ""),
        (
            "WriteRes<WriteStore, [StorePort]>;",
            "WriteRes<WriteStore, [StorePort]> {\n let NumMicroOps = 2;\n}",
        ),
        ("MicroOpBufferSize = 64", "MicroOpBufferSize = 96"),
        ("\"generic\", NoSchedModel", "\"generic\", Classic"),
        (
            "def Pipe0 ",
            "def Mid : DerivedCpu<\"mid\", Big>;\nlet SchedModel = Mid in def : OpLatency<9, (instrs MUL)>;\ndef Pipe0 ",
        ),
    ];
    folder.write("models/cores.td", edited(&edits));
    assert_snapshot!(Run::of(&mut folder.command("diff --base HEAD models/root.td")).text());
}

#[test]
fn a_revision_is_read_whole_from_any_folder() {
    let folder = repository();
    assert_eq!(
        folder.run(&["diff", "--base", "HEAD", "models/root.td"]).text(),
        "No differences.\n"
    );
    std::fs::remove_file(folder.path("models/cores.td")).unwrap();
    folder.write("models/root.td", "include \"renamed.td\"\n");
    folder.write("models/renamed.td", edited(&[("P1, 4", "P1, 9")]));
    let mut diff = folder.command("diff --base HEAD root.td --cpu little");
    assert_has(&Run::of(diff.current_dir(folder.path("models"))).text(), "latency  4 -> 9");

    assert_has(&folder.refuse(&["diff", "--base", "nope", "models/root.td"]), "no revision `nope`");
    assert_has(
        &folder.refuse(&["diff", "--base", "HEAD", "models/renamed.td"]),
        "has no such file",
    );
}

#[test]
fn an_ignored_file_is_read_from_the_disk_with_a_note() {
    let folder = Folder::new();
    folder.write(".gitignore", "vendor\n").write("vendor/cores.td", edited(&[]));
    folder.write("root.td", "include \"vendor/cores.td\"\n").commit();
    let run = folder.run(&["diff", "--base", "HEAD", "root.td"]);
    assert_eq!(run.stdout, "No differences.\n");
    assert_has(&run.stderr, "both sides read the same vendor/cores.td");
}

#[test]
fn an_anonymous_register_class_is_known_by_its_members() {
    let model = |above: &str, member: &str| {
        format!(
            r#"include "schedgen.td"
            {above}
            def A : Register<"a">;
            def B : Register<"b">;
            class Only<Register one> : RegisterClass {{ let Members = [one]; }}
            def USE : Op<[], [], [Only<{member}>]>;
            def Core : Cpu<"core">;
            let SchedModel = Core in def : DefaultLatency<1>;"#
        )
    };
    let folder = Folder::new();
    folder.write("old.td", model("", "A")).write("other.td", model("", "B"));
    folder.write("renumbered.td", model("def : SchedWrite;", "A"));
    assert_eq!(folder.succeed(&["diff", "old.td", "renumbered.td"]), "No differences.\n");
    assert_has(&folder.succeed(&["diff", "old.td", "other.td"]), "one of [A] -> one of [B]");
}

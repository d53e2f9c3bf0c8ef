use insta::assert_snapshot;

use crate::support::{piped, schedgen};

#[test]
fn lists_the_cpus() {
    assert_snapshot!(schedgen("show cores.td").text());
}

#[test]
fn lists_a_derived_cpu_with_variants_and_adjustments() {
    assert_snapshot!(schedgen("show cores.td --cpu big").text());
}

#[test]
fn lists_itineraries() {
    assert_snapshot!(schedgen("show cores.td --cpu classic").text());
}

#[test]
fn json_keeps_its_shape() {
    assert_snapshot!(schedgen("show cores.td --cpu big ^(madd|xor|load)$ --format json").text());
}

#[test]
fn filters_by_status() {
    let json =
        schedgen("show cores.td --cpu little --status unsupported,missing --format json").json();
    let names: Vec<_> = json["opcodes"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["DIV", "FENCE"]);
}

#[test]
fn a_pattern_that_matches_nothing_gets_a_suggestion() {
    let error = schedgen("show cores.td --cpu big LAOD").error(2);
    assert_eq!(error, "error: no opcode matches `LAOD`; did you mean `LOAD`?\n");
}

#[test]
fn csv_holds_no_formula() {
    let csv = schedgen("show hostile.td --format csv").text();
    let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes()).into_records().flatten().collect();
    assert_eq!(rows.len(), 3);
    assert_eq!(
        (&rows[1][0], &rows[1][2], &rows[1][5]),
        ("'=1+1", "1", "'-cmd|' /C calc'!A0 CONTROL")
    );
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{csv}");
}

#[test]
fn csv_lists_the_cpus() {
    assert_snapshot!(schedgen("show cores.td --format csv").text());
}

#[test]
fn conditions_that_the_opcode_settles_are_left_out() {
    let model = r#"include "schedgen.td"
        def W : SchedWrite;
        foreach name = ["A", "B", "C"] in def name : Op<[W], [Reg], [Imm]>;
        def Quick : MCSchedPredicate<CheckAny<[CheckOpcode<[A]>,
                                               CheckAll<[CheckOpcode<[B]>, CheckZeroOperand<1>]>]>>;
        def Core : Cpu<"core">;
        let SchedModel = Core in {
          def Fast : SchedWriteRes<[]>;
          def Slow : SchedWriteRes<[]> { let Latency = 5; }
          def V : SchedWriteVariant<[SchedVar<Quick, [Fast]>, SchedVar<NoSchedPred, [Slow]>]>;
          def : SchedAlias<W, V>;
        }"#;
    assert_snapshot!(piped(model, "show - .").text(), @r"
    Opcode  Latency  Micro-ops  Throughput  When
    A             1          1        1.00
    B             1          1        1.00  op1 == 0
    B             5          1        1.00  otherwise
    C             5          1        1.00

    3 opcodes listed. core has 3 opcodes: 3 modelled, 0 unsupported, 0 missing.
    ");
}

#[test]
fn resources_appear_as_the_model_names_them() {
    let model = r#"include "schedgen.td"
        def Core : Cpu<"core">;
        let SchedModel = Core in {
          foreach n = 0...2 in def P#n : ProcResource<1>;
          def P01 : ProcResGroup<[P0, P1]>;
          def Any : ProcResGroup<[P0, P1, P2]>;
          def Part : ProcResource<1> { let Super = P2; }
          def W : SchedWriteRes<[P0, P01, Any, Part, P2]> { let ReleaseAtCycles = [2, 3, 4, 5, 6]; }
        }
        def A : Op<[W]>;"#;
    let text = piped(model, "show - A").text();
    assert!(text.contains("  Any[4], P0[2], P2[6], P01[3], Part[5]\n"), "{text}");
}

#[test]
fn resources_are_shown_as_the_author_listed_them() {
    let model = r#"
        include "schedgen.td"
        def Pipe : FuncUnit; def II : InstrItinClass;
        def Pipes : ProcessorItineraries<[Pipe], [], [InstrItinData<II, [InstrStage<1, [Pipe]>]>]>;
        def C : Cpu<"c"> { let Itineraries = Pipes; }
        let SchedModel = C in {
          def P0 : ProcResource<1>; def P1 : ProcResource<1>;
          def Aes01 : ProcResGroup<[P0, P1]>; def Mul01 : ProcResGroup<[P0, P1]>;
          def Late : SchedWriteRes<[Mul01, P0]> { let AcquireAtCycles = [2, 0]; let ReleaseAtCycles = [3, 3]; }
          def Aes : SchedWriteRes<[Aes01]>; def Mul : SchedWriteRes<[Mul01]>; def Bare : SchedWriteRes<[]>;
        }
        def AES : Op<[Aes]>; def MUL : Op<[Mul]>; def LATE : Op<[Late]>;
        def VLD : Op<[Bare]> { let Itinerary = II; }
    "#;
    let csv = crate::support::piped(model, "show - --format csv").text();
    let resources = csv.lines().skip(1).map(|row| row.rsplit("\"").nth(3).unwrap());
    assert_eq!(Vec::from_iter(resources), ["Aes01", "Mul01[2..3], P0[3]", "Mul01", ""]);
}

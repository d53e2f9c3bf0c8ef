//! Derived CPUs and expectations.

use crate::{check, core, cost_on, model, with_cpus, with_target};

/// `Core`, then `Big` derived from it with `body`, then `Huge` derived from that.
fn family(body: &str) -> String {
    let base = core(
        "def P0 : ProcResource<1>; def P1 : ProcResource<1>; def Any : ProcResGroup<[P0, P1]>;
         def Quick : W<2, [P0]>; def Steps : WriteSequence<[Quick, Quick]>;
         def : InstRW<[Quick], (instrs ADDri)>; def : InstRW<[Steps], (instrs ADDrr)>;
         def : ReadAdvance<ReadAcc, 1, [WriteMul]>; def : RetireControlUnit<32, 2>;
         def : LatencyAdjustment<1, (instrs MAC), P>; def : ExpectLatency<3, (instrs MAC)>;",
    );
    format!(
        "{base} def Big : DerivedCpu<\"big\", Core> {{ let IssueWidth = 4; }}
         let SchedModel = Big in {{ {body} }}
         def Huge : DerivedCpu<\"huge\", Big>;"
    )
}

/// The override reaches both derived CPUs, and leaves the base as it was.
#[track_caller]
fn overrides(body: &str, opcode: &str, expected: &str) {
    let text = family(body);
    assert_eq!(cost_on(&text, "big", opcode), expected);
    assert_eq!(cost_on(&text, "huge", opcode), expected);
    assert_eq!(cost_on(&text, "core", opcode), cost_on(&family(""), "core", opcode));
    assert_eq!(check(&text).rendered, "");
}

#[test]
fn everything_is_inherited() {
    overrides("", "ADDri", "[2] x1 Any:0..1 P0:0..1");
    overrides("", "MAC", "[3 as WriteMul] x1 read0+1 after WriteMul");
}

#[test]
fn costs_and_aliases_replace_those_of_the_base() {
    overrides(
        "def : WriteRes<WriteMul, []> { let Latency = 2; }",
        "MAC",
        "[2 as WriteMul] x1 read0+1 after WriteMul",
    );
    overrides("def : ReadAdvance<ReadAcc, 2>;", "MAC", "[3 as WriteMul] x1 read0+2 after any");
    overrides("def : WriteRes<Quick, []>;", "ADDrr", "[2] x2");
    overrides("def : WriteRes<Steps, []>;", "ADDrr", "[1] x1");
    overrides(
        "def : SchedAlias<WriteMul, Quick>;",
        "MAC",
        "[2] x1 Any:0..1 P0:0..1 read0+1 after WriteMul",
    );
    overrides(
        "def V : SchedWriteVariant<[SchedVar<P, [WriteALU]>, SchedVar<NoSchedPred, [WriteALU, WriteALU]>]>;
         def : SchedAlias<Steps, V>;",
        "ADDrr",
        "p => [1] x1; true => [2] x2",
    );
}

#[test]
fn an_inst_rw_replaces_the_bases_opcode_by_opcode() {
    overrides("def : OpLatency<9, (instrs ADDri, MAC)>;", "ADDri", "[9] x1");
    overrides("def : OpLatency<9, (instrs ADDri, MAC)>;", "ADDrr", "[4] x2 Any:0..2 P0:0..2");
}

#[test]
fn resources_can_be_resized_and_replaced() {
    let body = "def New : ProcResource<2>; def : ReplaceResource<P0, New>; def : UnitCount<P1, 3> { let BufferSize = 8; }";
    overrides(body, "ADDri", "[2] x1 Any:0..1 New:0..1");
    with_target(&family(body), |target| {
        let sizes = |cpu| {
            Vec::from_iter(
                model(target, cpu)
                    .resources
                    .iter()
                    .map(|resource| (&*resource.name, resource.units, resource.buffer_size)),
            )
        };
        assert_eq!(sizes("huge"), [("Any", 5, -1), ("New", 2, -1), ("P1", 3, 8)]);
        assert_eq!(sizes("core"), [("Any", 2, -1), ("P0", 1, -1), ("P1", 1, -1)]);
    });
}

#[test]
fn parameters_and_machinery_are_inherited_and_adjustments_add_up() {
    let body = "def : HighOperandLatency<5>; def : LatencyAdjustment<-1, (instrs MAC)> { let DefOperand = 0; }";
    with_target(&family(body), |target| {
        let huge = model(target, "huge");
        assert_eq!((huge.parameters.issue_width, huge.parameters.high_operand_latency), (4, 5));
        assert_eq!(huge.retire_unit.unwrap().reorder_buffer_size, 32);
        assert_eq!(
            Vec::from_iter(huge.bases.iter().map(|base| base.name.as_str())),
            ["Big", "Core"]
        );
        let adjustments = huge.adjustments.iter().map(|change| (change.cycles, change.def_operand));
        assert_eq!(Vec::from_iter(adjustments), [(1, None), (-1, Some(0))]);
    });
}

#[test]
fn an_unmet_expectation_fails_only_a_check() {
    let expecting = |figure| {
        core(&format!(
            "def U : ProcResource<3>; def : OpLatency<1, (instrs MAC), [U]>;
             def : ExpectThroughput<\"{figure}\", (instrs MAC)>;"
        ))
    };
    for figure in ["0.33", "1/3", "0.333"] {
        assert_eq!(check(&expecting(figure)).rendered, "");
    }
    assert_eq!(check(&expecting("0.3")).errors, ["11:37 unmet-expectation"]);
    assert_eq!(check(&expecting("fast")).errors, ["11:37 unusable-field"]);
    assert_eq!(cost_on(&expecting("0.3"), "core", "MAC"), "[1] x1 U:0..1");
}

#[test]
fn an_itinerary_has_the_latency_of_its_latest_operand_or_else_of_its_stages() {
    let text = r#"include "schedgen.td"
        def Timed : InstrItinClass; def Staged : InstrItinClass; def X : FuncUnit; def Y : FuncUnit;
        def A : Op { let Itinerary = Timed; } def B : Op { let Itinerary = Staged; }
        def Pipe : ProcessorItineraries<[X, Y], [], [
          InstrItinData<Timed, [InstrStage<1, [X, Y]>], [4, 1]>,
          InstrItinData<Staged, [InstrStage<2, [X], 1>, InstrStage<5, [Y]>]>]>;
        def Core : Cpu<"core"> { let Itineraries = Pipe; }
        let SchedModel = Core in {
          def : ExpectLatency<4, (instrs A)>; def : ExpectThroughput<"0.5", (instrs A)>;
          def : ExpectLatency<6, (instrs B)>; def : ExpectThroughput<"5", (instrs B)>;
        }"#;
    assert_eq!(check(text).rendered, "");
}

/// `A` and `B` take 1 cycle if `predicate` holds, and otherwise 9.
fn either(predicate: &str, expectation: &str) -> String {
    format!(
        r#"include "schedgen.td"
        def A : Op<[], [Reg], [Imm]>; def B : Op<[], [Reg], [Imm]>;
        def Fast : SubtargetFeature<"fast", "Fast", "true", "">;
        def Core : Cpu<"core"> {{ let Features = [Fast]; }}
        let SchedModel = Core in {{
          def One : SchedWriteRes<[]>; def Nine : SchedWriteRes<[]> {{ let Latency = 9; }}
          def Pick : SchedWriteVariant<[SchedVar<{predicate}, [One]>, SchedVar<NoSchedPred, [Nine]>]>;
          def : InstRW<[Pick], (instrs A, B)>;
          {expectation}
        }}"#
    )
}

#[test]
fn an_expectation_is_judged_on_the_last_arm_that_the_opcode_can_take() {
    let any_number =
        "MCSchedPredicate<CheckAny<[CheckImmOperandLT<1, 5>, CheckImmOperandGT<1, 2>]>>";
    for (predicate, opcode, cycles) in [
        ("MCSchedPredicate<CheckOpcode<[A]>>", "A", 1),
        ("MCSchedPredicate<CheckOpcode<[A]>>", "B", 9),
        ("MCSchedPredicate<CheckIsRegOperand<0>>", "A", 1),
        ("MCSchedPredicate<CheckZeroOperand<1>>", "A", 9),
        ("FeatureSchedPredicate<Fast>", "A", 1),
        (any_number, "A", 1),
    ] {
        let expecting = |cycles| {
            check(&either(predicate, &format!("def : ExpectLatency<{cycles}, (instrs {opcode})>;")))
        };
        assert_eq!(expecting(cycles).rendered, "", "{predicate}");
        assert_eq!(expecting(10 - cycles).errors, ["9:31 unmet-expectation"], "{predicate}");
    }
}

#[test]
fn a_base_without_a_processor_is_held_to_its_expectations() {
    let expecting = |cycles, opcode| {
        check(&format!(
            r#"include "schedgen.td"
            def Open : SchedWrite; def A : Op; def B : Op<[Open]>; def Base : SchedMachineModel;
            let SchedModel = Base in {{ def : OpLatency<3, (instrs A)>;
            def : ExpectLatency<{cycles}, (instrs {opcode})>; }}
            def Next : DerivedCpu<"next", Base>;
            let SchedModel = Next in {{ def : OpLatency<5, (instrs A)>; def : WriteRes<Open, []>; }}"#
        ))
    };
    assert_eq!(expecting(3, "A").rendered, "");
    assert_eq!(expecting(5, "A").errors, ["4:33 unmet-expectation"]);
    assert!(expecting(0, "B").rendered.contains("no figure for `B`"));
}

#[test]
fn a_derived_cpu_has_the_features_of_its_base_unless_it_states_its_own() {
    let has_feature = |statements: &str| {
        let text = either("FeatureSchedPredicate<Fast>", "") + statements;
        with_cpus(&text, &["next"], |target| !target.cpus[0].features.is_empty())
    };
    assert!(has_feature(r#"def Next : DerivedCpu<"next", Core>;"#));
    assert!(has_feature(r#"def Mid : DerivedModel<Core>; def Next : DerivedCpu<"next", Mid>;"#));
    assert!(has_feature(
        r#"def Mid : DerivedCpu<"mid", Core>; def Next : DerivedCpu<"next", Mid>;"#
    ));
    assert!(!has_feature(r#"def Next : DerivedCpu<"next", Core> { let Features = []; }"#));
    let shared = |second: &str| {
        has_feature(&format!(
            r#"def Mid : DerivedModel<Core>; def Next : DerivedCpu<"next", Mid>;
               def : ProcessorModel<"one", Mid, [], [Fast]>; def : ProcessorModel<"two", Mid, [], {second}>;"#
        ))
    };
    assert!(shared("[Fast]") && !shared("[]"));
}

#[test]
fn the_extensions_have_op_latency_unless_the_model_has_its_own() {
    let start = r#"include "schedgen/instructions.td" include "schedgen/predicates.td"
        include "schedgen/machine.td""#;
    let extensions = "include \"schedgen/extensions.td\"";
    let own = "class OpLatency<int cycles, dag opcodes>
        : SchedWriteRes<[]>, InstRW<[!cast<SchedWrite>(NAME)], opcodes> { let Latency = !mul(2, cycles); }";
    let rest = r#"def A : Instruction; def Core : SchedMachineModel; def : ProcessorModel<"core", Core, []>;
        let SchedModel = Core in def : OpLatency<3, (instrs A)>;"#;
    let cost = |classes: &[&str]| {
        cost_on(&format!("{start}\n{}\n{rest}", classes.join("\n")), "core", "A")
    };
    assert_eq!(cost(&[extensions]), "[3] x1");
    assert_eq!(cost(&[extensions, own]), "[6] x1");
    assert_eq!(cost(&[own, extensions]), "[6] x1");
}

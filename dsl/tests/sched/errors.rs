//! Mistakes in a model: each gives one error, at the text to change.

use schedgen_dsl::CODES;

use crate::{COSTS, bare, check, core};

/// `@` marks where each error starts, and `codes` names them in order.
#[track_caller]
pub fn fails(marked: &str, codes: &[&str]) -> String {
    let places =
        marked.lines().zip(1..).filter_map(|(text, line)| Some((line, text.find('@')? + 1)));
    let expected = Vec::from_iter(
        places.zip(codes).map(|((line, column), code)| format!("{line}:{column} {code}")),
    );
    assert_eq!(expected.len(), codes.len(), "a mark is missing");
    let checked = check(&marked.replace('@', ""));
    assert_eq!(checked.errors, expected, "{}", checked.rendered);
    checked.rendered
}

#[track_caller]
fn each_fails(code: &str, bodies: &[&str]) {
    for body in bodies {
        fails(&core(body), &[code]);
    }
}

#[test]
fn each_code_has_a_bad_example_and_its_repair() {
    for code in CODES {
        let bad = check(code.bad);
        assert!(
            matches!(&bad.errors[..], [only] if only.ends_with(code.name)),
            "{}: {}",
            code.name,
            bad.rendered
        );
        assert_eq!(check(code.good).rendered, "", "{}", code.name);
        insta::assert_snapshot!(code.name, bad.rendered);
    }
}

#[test]
fn numbers_that_do_not_fit() {
    each_fails(
        "value-out-of-range",
        &[
            "def : OpLatency<@70000, (instrs MAC)>;",
            "def : OpLatency<1, (instrs MAC)> { let NumMicroOps = @-1; }",
            "def U : ProcResource<@0>;",
            "def U : ProcResource<1>; def : OpLatency<1, (instrs MAC), [U]> { let ReleaseAtCycles = [@65536]; }",
            "def A : W<20000>; def : InstRW<[@WriteSequence<[A], 2>], (instrs MAC)>;",
            "def A : W<1> { let NumMicroOps = 4095; } def : InstRW<@[A, A], (instrs MAC)>;",
            "def : InstRW<[WriteSequence<[WriteALU], @1000000000>], (instrs MAC)>;",
            "def : RegisterFile<@0>;",
        ],
    );
    fails(
        &(core("") + r#"def Narrow : Cpu<"narrow"> { let IssueWidth = @0; }"#),
        &["value-out-of-range"],
    );
}

#[test]
fn things_said_twice() {
    each_fails(
        "defined-twice",
        &[
            "multiclass Cost<SchedWrite write> { def : WriteRes<write, []>; }\n@defm : Cost<WriteMul>;",
            "def : ReadAdvance<ReadAcc, 1>;\n@def : ReadAdvance<ReadAcc, 2>;",
            "def A : W<1>; def : SchedAlias<WriteMul, A>;\n@def : SchedAlias<WriteMul, A>;",
            "def : RetireControlUnit<1, 1>;\n@def : RetireControlUnit<2, 2>;",
            "def U : ProcResource<1>; def : LoadQueue<U>;\n@def : LoadQueue<U>;",
            "def : IsZeroIdiomFunction<[DepBreakingClass<[MAC], TruePred>, @DepBreakingClass<[MAC], FalsePred>]>;",
            "def : DefaultLatency<1>;\n@def : DefaultLatency<2>;",
        ],
    );
    fails(&(core("") + r#"@def : ProcessorModel<"core", Core>;"#), &["defined-twice"]);
}

#[test]
fn cycles() {
    each_fails(
        "cyclic-definition",
        &[
            "@def : SchedAlias<WriteMul, WriteSequence<[WriteALU, WriteMul]>>;",
            "def V : SchedWriteVariant<[SchedVar<NoSchedPred, [WriteMul]>]>;\n@def : SchedAlias<WriteMul, V>;",
            "@def S : WriteSequence<[]> { let Writes = [S]; }\ndef : InstRW<[S], (instrs MAC)>;",
            "def U : ProcResource<1> { let Super = @U; }",
        ],
    );
}

#[test]
fn a_cycle_of_aliases_counts_in_a_model_without_costs() {
    fails(
        "include \"schedgen.td\"\ndef W : SchedWrite;\ndef ADD : Op<[W]>;\ndef Core : Cpu<\"core\">;\n\
         let SchedModel = Core in\n@def : SchedAlias<W, WriteSequence<[W], 2>>;",
        &["cyclic-definition"],
    );
}

#[test]
fn sets() {
    each_fails(
        "invalid-opcode-set",
        &[
            "def : OpLatency<1, @(instrs)>;",
            "def : OpLatency<1, (instrs MAC, @WriteALU)>;",
            "def : OpLatency<1, (@ins MAC)>;",
            "def : OpLatency<1, (@decimate MAC, 0)>;",
            "def : OpLatency<1, (@sequence \"MAC%u\", 0, 1000000000)>;",
            "def : OpLatency<1, (@sequence \"MAC%u\", 0, 1, 0)>;",
        ],
    );
    each_fails("invalid-regex", &["def : OpLatency<1, (instregex @\"ADD{2}\")>;"]);
    each_fails("regex-matches-nothing", &["def : OpLatency<1, (instregex \"ADD\", @\"AC\")>;"]);
}

#[test]
fn a_relaxed_overlap_must_cover_whole_classes() {
    let relaxed = |second| {
        core(&format!("def : OpLatency<1, (instrs ADDrr, ADDri)>;\ndef : OpLatency<2, {second}>;"))
            .replace(r#"Cpu<"core">;"#, r#"Cpu<"core"> { let FullInstRWOverlapCheck = false; }"#)
    };
    assert_eq!(crate::cost(&relaxed("(instregex \"ADD\")"), "ADDri"), "[1] x1");
    fails(&relaxed("(instrs @ADDri)"), &["overlapping-instrw"]);
}

#[test]
fn only_a_proven_gap_is_an_error() {
    let variant = |mark: &str, predicates: &[&str]| {
        let cases = Vec::from_iter(
            predicates
                .iter()
                .map(|check| format!("SchedVar<MCSchedPredicate<{check}>, [WriteALU]>")),
        );
        core(&format!(
            "{mark}def V : SchedWriteVariant<[{}]>;\ndef : InstRW<[V], (instrs ADDri)>;",
            cases.join(", ")
        ))
    };
    for covering in [
        &["CheckImmOperandLT<2, 5>", "CheckImmOperandGE<2, 5>"][..],
        &["CheckSameRegOperand<0, 1>", "CheckNot<CheckSameRegOperand<1, 0>>"],
        &["CheckOpcode<[ADDri]>"],
        &["CheckZeroOperand<2>", r#"CheckFunctionPredicate<"f", "f">"#],
    ] {
        fails(&variant("", covering), &[]);
    }
    let rendered = fails(
        &variant("@", &["CheckImmOperandLT<2, 5>", "CheckImmOperandGT<2, 5>"]),
        &["variant-gap"],
    );
    assert!(rendered.contains("`ADDri` with op2 = 5"), "{rendered}");
    fails(&variant("@", &["CheckOpcode<[ADDrr]>"]), &["variant-gap"]);
    fails(&variant("@", &[]), &["variant-gap"]);
}

#[test]
fn a_guard_excuses_a_read() {
    let reading = |mark: &str, predicate: &str| {
        core(&format!(
            "{mark}def Test : MCSchedPredicate<{predicate}>;
             def : InstRW<[SchedWriteVariant<[SchedVar<Test, [WriteALU]>, SchedVar<NoSchedPred, [WriteMul]>]>], (instregex \"ADD\")>;"
        ))
    };
    for guard in
        ["CheckIsImmOperand<2>", "CheckOpcode<[ADDri]>", r#"CheckFunctionPredicate<"f", "f">"#]
    {
        fails(&reading("", &format!("CheckAll<[{guard}, CheckZeroOperand<2>]>")), &[]);
    }
    for wrong in [
        "CheckZeroOperand<2>",
        "CheckSameRegOperand<1, 2>",
        "CheckAny<[CheckSameRegOperand<0, 1>, CheckIsRegOperand<3>]>",
    ] {
        fails(&reading("@", wrong), &["wrong-operand"]);
    }
}

#[test]
fn four_hundred_missing_writes_are_one_error_with_lines_to_paste() {
    let opcodes = r#"foreach n = 1...400 in { def Write#n : SchedWrite; def OP#n : Op<[!cast<SchedWrite>("Write" # n)]>; }"#;
    let text = core("") + opcodes;
    let rendered = fails(&text.replace("def Core", "@def Core"), &["missing-cost"]);
    let pasted = &rendered[rendered.rfind("let SchedModel = Core in {").unwrap()..];
    assert_eq!(pasted.matches("WriteRes").count(), 400);
    fails(&(text + pasted), &[]);
}

#[test]
fn one_cause_gives_one_error() {
    fails(&(bare("def U : ProcResource<1>;") + "@" + COSTS), &["outside-model"]);
    fails(
        &bare("def : WriteRes<WriteALU, []>; def : WriteRes<@WriteMull, []>;"),
        &["unknown-name"],
    );
    fails(
        &bare("def : WriteRes<WriteALU, []>; def : SchedAlias<WriteMul, @ReadAcc>;"),
        &["mixed-read-and-write"],
    );
    each_fails("value-out-of-range", &["foreach n = 1...9 in def U#n : ProcResource<@0>;"]);
    let derived =
        core("def : OpLatency<@70000, (instrs MAC)>;") + r#"def Big : DerivedCpu<"big", Core>;"#;
    fails(&derived, &["value-out-of-range"]);
    let lacking = bare("def : WriteRes<WriteALU, []>;") + r#"def Big : DerivedCpu<"big", Core>;"#;
    fails(&lacking.replace("def Core", "@def Core"), &["missing-cost"]);
}

#[test]
fn unrelated_mistakes_are_all_reported() {
    let text = bare(
        "def U : ProcResource<@0>;
         def V : ProcResource<1 @2>;
         def : WriteRes<WriteALU, [U]> { let ReleaseAtCycles = @[1, 2]; }
         def : OpLatency<1, (instregex @\"SUB\")>;",
    );
    let codes = [
        "missing-cost",
        "value-out-of-range",
        "syntax-error",
        "inconsistent-cycles",
        "regex-matches-nothing",
    ];
    fails(&text.replace("def Core", "@def Core"), &codes);
}

#[test]
fn a_sum_that_overflows_is_blamed_on_the_innermost_sequence_that_does() {
    for step in ["W<20000>;", "W<1> { let NumMicroOps = 5000; }"] {
        let body = format!(
            "def Step : {step}\n@def Twice : WriteSequence<[Step], 2>;
             def Outer : WriteSequence<[WriteMul, Twice]>; def : InstRW<[Outer], (instrs ADDri, ADDrr)>;"
        );
        fails(&core(&body), &["value-out-of-range"]);
    }
}

#[test]
fn two_features_cannot_share_a_name() {
    let text = core("")
        + "def F : SubtargetFeature<\"fast\", \"A\", \"true\", \"\">;
           @def G : SubtargetFeature<\"fast\", \"B\", \"true\", \"\">;";
    fails(&text, &["defined-twice"]);
}

#[test]
fn a_model_without_writes_cannot_wait_for_an_unused_one() {
    let body = "def : ReadAdvance<ReadAcc, 2, [@Nobody]>;";
    fails(
        &bare(body).replace("def Core", "def Nobody : SchedWrite; def Core"),
        &["advance-after-unused-write"],
    );
}

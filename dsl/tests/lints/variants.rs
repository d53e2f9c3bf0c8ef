//! Cases and predicates.

use crate::{core, finds, is_quiet};

const PREDICATES: &str = "def P : SchedPredicate<\"p\">; def Q : SchedPredicate<\"q\">;
    class If<MCInstPredicate test> : SchedVar<MCSchedPredicate<test>, [WriteMul]>;
    class Else<SchedWrite write = WriteALU> : SchedVar<NoSchedPred, [write]>;";

/// The cases stand on a line each.
fn variant(opcodes: &str, cases: &[&str]) -> String {
    let cases = cases.join(",\n");
    core(&format!(
        "{PREDICATES}\ndef V : SchedWriteVariant<[\n{cases}]>;\ndef : InstRW<[V], (instrs {opcodes})>;"
    ))
}

#[test]
fn an_earlier_case_hides_a_later_one() {
    for (opcodes, first, second) in [
        ("SUBrr", "SchedVar<P, [WriteMul]>", "SchedVar<«P¦Q», [WriteALU]>"),
        ("SUBrr", "SchedVar<P, [WriteMul]>", "SchedVar<«P¦Q», [WriteMul]>"),
        (
            "SUBrr",
            "SchedVar<P, [WriteMul]>",
            "SchedVar<«AllOf¦AnyOf»SchedPreds<[Q, P]>, [WriteALU]>",
        ),
        ("SUBrr", "If<CheckSameRegOperand<1, 2>>", "If<CheckSameRegOperand<2, «1¦0»>>"),
        ("SUBri", "If<CheckImmOperandLT<2, 16>>", "If<CheckImmOperand<2, «15¦16»>>"),
        ("SUBri", "If<CheckImmOperandRange<2, 0, 7>>", "If<CheckImmOperandRange<2, 2, «7¦8»>>"),
        ("SUBri, SUBrr", "If<CheckOpcode<[SUBri]>>", "If<CheckIs«Imm¦Reg»Operand<2>>"),
    ] {
        finds("shadowed-case", &variant(opcodes, &[first, second, "Else<>"]));
    }
    let together = [
        "If<CheckImmOperandLT<2, 0>>",
        "If<CheckImmOperandGE<2, «0¦9»>>",
        "If<CheckZeroOperand<2>> //~\n",
        "Else<>",
    ];
    finds("shadowed-case", &variant("SUBri", &together));
}

#[test]
fn a_multiclass_is_given_one_predicate_twice() {
    let body = "multiclass Two<SchedPredicate a, SchedPredicate b> {
          def \"\" : SchedWriteVariant<[SchedVar<a, [WriteMul]>, SchedVar<b, [WriteALU]>, Else<>]>; }
        defm V : Two<P, «P¦Q»>;
        def : InstRW<[V], (instrs SUBrr)>;";
    finds("shadowed-case", &core(&format!("{PREDICATES}\n{body}")));
}

#[test]
fn only_the_last_default_counts() {
    for default in ["NoSchedPred", "MCSchedPredicate<TruePred>"] {
        let first = format!("SchedVar<«{default}¦Q», [WriteMul]>");
        finds("shadowed-case", &variant("SUBrr", &["SchedVar<P, [WriteMul]>", &first, "Else<>"]));
    }
}

#[test]
fn an_outer_variant_hides_an_inner_case() {
    let body = "def Inner : SchedWriteVariant<[SchedVar<«P¦Q», [WriteMul]>, Else<>]>;
        def Outer : SchedWriteVariant<[SchedVar<P, [WriteALU]>, Else<Inner>]>;
        def : InstRW<[Outer], (instrs SUBrr)>;";
    finds("shadowed-case", &core(&format!("{PREDICATES}\n{body}")));
}

#[test]
fn a_dead_case_is_the_one_cause_for_the_variant_in_it() {
    let body =
        "def Inner : SchedWriteVariant<[SchedVar<SchedPredicate<\"r\">, [WriteMul]>, Else<>]>;
        def Outer : SchedWriteVariant<[SchedVar<P, [WriteALU]>, SchedVar<«P¦Q», [Inner]>, Else<>]>;
        def : InstRW<[Outer], (instrs SUBrr)>;";
    finds("shadowed-case", &core(&format!("{PREDICATES}\n{body}")));
}

#[test]
fn careful_and_overlapping_cases_are_fine() {
    is_quiet(&variant(
        "SUBrr",
        &["SchedVar<P, [WriteMul]>", "SchedVar<NotSchedPred<P>, [WriteALU]>", "Else<>"],
    ));
    is_quiet(&variant(
        "SUBri",
        &["If<CheckZeroOperand<2>>", "If<CheckImmOperandLT<2, 16>>", "Else<>"],
    ));
    is_quiet(&variant("SUBrr", &["Else<>", "SchedVar<P, [WriteMul]>"]));
    is_quiet(&variant("SUBrr", &["If<FalsePred>", "Else<>"]));
    is_quiet(&variant("SUBrr", &["If<CheckOpcode<[SUBrr, ADDrr]>>", "Else<>"]));
}

#[test]
fn a_predicate_never_holds() {
    for (opcodes, case) in [
        ("SUBrr, XORrr", "If<CheckAll<[CheckOpcode<[«ADD¦XOR»rr]>, CheckSameRegOperand<1, 2>]>>"),
        ("SUBrr", "If<CheckNot<CheckOpcode<[«SUB¦XOR»rr]>>>"),
        ("SUBrr", "If<CheckIs«Imm¦Reg»Operand<2>>"),
        ("SUBri", "If<CheckImmOperandRange<2, «7, 0¦0, 7»>>"),
        ("SUBri", "If<Check«All¦Any»<[CheckImmOperand<2, 1>, CheckImmOperand<2, 2>]>>"),
        (
            "SUBrr",
            "If<TIIPredicate<\"f\", MCOpcodeSwitchStatement<[MCOpcodeSwitchCase<[«ADD¦SUB»rr], \
            MCReturnStatement<TruePred>>], MCReturnStatement<FalsePred>>>>",
        ),
    ] {
        finds("impossible-predicate", &variant(opcodes, &[case, "Else<>"]));
    }
    for record in [
        "def : IsZeroIdiomFunction<[DepBreakingClass<[XORrr], CheckOpcode<[«ADD¦XOR»rr]>>]>;",
        "def : LatencyAdjustment<1, (instrs XORrr), MCSchedPredicate<CheckOpcode<[«ADD¦XOR»rr]>>>;",
    ] {
        finds("impossible-predicate", &core(record));
    }
}

#[test]
fn one_user_of_a_shared_variant_is_enough() {
    let shared = "def V : SchedWriteVariant<[If<CheckOpcode<[ADDrr]>>, Else<>]>;
        def : InstRW<[V], (instrs SUBrr)>;";
    let big = "def Big : DerivedCpu<\"big\", Core>; let SchedModel = Big in def : InstRW<[V], (instrs ADDrr)>;";
    is_quiet(&(core(&format!("{PREDICATES}{shared}")) + big));
}

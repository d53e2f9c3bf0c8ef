//! An error hushes the lints about its effects, and no others.

use crate::{core, core_without, findings};

#[track_caller]
fn has_one_error(text: &str) {
    let found = findings(text);
    assert_eq!(found.places.len(), 1, "\n{}", found.rendered);
    assert!(
        !schedgen_dsl::lint::CODES.iter().any(|lint| lint.name == found.places[0].0),
        "\n{}",
        found.rendered
    );
}

#[test]
fn a_use_that_an_error_hides_is_not_missed() {
    for body in [
        "def Divider : ProcResource<1>; def : OpLatency<9, (instrs MUL), [Dividre]>;",
        "def Divider : ProcResource<1>; def : OpLatencyy<9, (instrs MUL), [Divider]>;",
        "def Divider : ProcResource<1>; def : OpLatency<9 (instrs MUL), [Divider]>;",
        "def Slow : W<2>; def : InstRW<[Slwo], (instrs SUBrr)>;",
        "def Slow : W<2>; def : InstRW<[Slow] (instrs SUBrr)>;",
        "def Slow : W<2>; def : ReadAdvance<ReadAcc, 1, [Slow]>;",
        "def Slow : W<2>; def Idle : ProcResource<1>; include \"missing.td\"",
        "def : InstRW<[WriteLoad, WriteAUL], (instrs LDpost)>;",
        "def V : SchedWriteVariant<[SchedVar<MCSchedPredicate<CheckOpcode<[XROrr]>>, [WriteMul]>,
           SchedVar<NoSchedPred, [WriteALU]>]>;\n def : InstRW<[V], (instrs XORrr)>;",
        "def V : SchedWriteVariant<[SchedVar<MCSchedPredicate<CheckOpcode<[XORrr]>>, [WriteMul]>,
           SchedVar<NoSchedPred, [WriteALU]>]>;\n def : InstRW<[V], (instrs SUBrr, XROrr)>;",
        "def : OpLatency<2, (instregex \"^(ROL|ROR)\")>;",
    ] {
        has_one_error(&core(body));
    }
}

#[test]
fn a_damaged_cost_is_not_compared() {
    for cost in ["{ let Latncy = 5; }", "{ let Latency = 70000; }", "{ let Latency = \"5\"; }"] {
        let body = format!(
            "def : Cost<WriteALU, 2, [ALU]>;\n def : WriteRes<WriteALULd, [LSU, ALU]> {cost}"
        );
        has_one_error(&core_without(&["WriteALU", "WriteALULd"], &body));
    }
}

#[test]
fn unrelated_mistakes_are_all_reported() {
    let found = findings(&core(
        "def Idle : ProcResource<1>;
         def : OpLatency<2 (instrs MUL)>;
         def : OpLatency<2, (instregex \"^(SUB|XRO)rr$\"), [ALU]>;
         def : OpLatency<70000, (instrs MAC), [MDU]>;
         def : InstRW<[WriteALU, WriteLoad], (instrs LDpost)>;
         def Spare : W<2>;",
    ));
    let codes: Vec<_> = found.places.iter().map(|&(code, _)| code).collect();
    let expected = [
        "unused-resource",
        "syntax-error",
        "misspelt-alternative",
        "value-out-of-range",
        "swapped-writes",
        "unused-write",
    ];
    assert_eq!(codes, expected, "\n{}", found.rendered);
}

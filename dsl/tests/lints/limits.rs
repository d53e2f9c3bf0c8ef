//! Input that would take an unbounded search ends, without a finding that has no proof.

use schedgen_base::input::Input;
use schedgen_dsl::{Options, check, compile};

use crate::{core, findings, is_quiet};

#[test]
fn a_hard_question_about_predicates_is_given_up() {
    // Each of 12 pigeons sits in one of 11 holes, alone. That is impossible, but slow to prove.
    is_quiet(&core(
        "foreach p = 0...11 in foreach h = 0...10 in def In#p#_#h : SchedPredicate<\"\">;
         class At<int p, int h> : AllOfSchedPreds<[!cast<SchedPredicate>(\"In\" # p # \"_\" # h)]>;
         defvar seated = !foreach(p, !range(12), AnyOfSchedPreds<!foreach(h, !range(11), At<p, h>)>);
         defvar alone = !listflatten(!foreach(h, !range(11), !listflatten(!foreach(p, !range(1, 12),
           !foreach(q, !range(p), NotSchedPred<AllOfSchedPreds<[At<p, h>, At<q, h>]>>)))));
         def Fits : AllOfSchedPreds<[AllOfSchedPreds<seated>, AllOfSchedPreds<alone>]>;
         def V : SchedWriteVariant<[SchedVar<Fits, [WriteMul]>, SchedVar<NoSchedPred, [WriteALU]>]>;
         def : InstRW<[V], (instrs SUBrr)>;",
    ));
}

#[test]
fn a_variant_may_have_thousands_of_cases() {
    is_quiet(&core(
        "def V : SchedWriteVariant<!foreach(n, !range(3000),
           SchedVar<MCSchedPredicate<CheckImmOperand<2, n>>, [WriteMul]>) # [SchedVar<NoSchedPred, [WriteALU]>]>;
         def : InstRW<[V], (instrs SUBri)>;",
    ));
}

#[test]
fn a_pattern_with_thousands_of_dead_alternatives_is_one_finding() {
    let dead: String = (0..2000).map(|number| format!("|Z{number}")).collect();
    let found = findings(&core(&format!("def : OpLatency<2, (instregex \"^(MUL{dead})$\")>;")));
    assert_eq!(
        found.places.iter().map(|&(code, _)| code).collect::<Vec<_>>(),
        ["dead-alternative"]
    );
}

#[test]
fn a_cycle_of_writes_gets_only_its_error() {
    let found = findings(&crate::core_without(
        &["WriteLoad"],
        "def Twice : WriteSequence<[WriteLoad], 2>; def : SchedAlias<WriteLoad, Twice>;
         def : OpLatency<3, (instrs LD), [LSU]>; def : ReadAdvance<ReadAcc, 1, [WriteLoad]>;",
    ));
    assert_eq!(
        found.places.iter().map(|&(code, _)| code).collect::<Vec<_>>(),
        ["cyclic-definition"]
    );
}

#[track_caller]
fn lints_run_out_of_steps(text: &str) {
    let input = Input::text("model.td", text);
    assert!(!compile(&input, &Options::default()).unwrap().has_errors());
    let outcome = check(&input, &Options::default(), &|_, _| true);
    let diagnostics = outcome.unwrap().diagnostics;
    let errors: Vec<_> = diagnostics.iter().filter(|found| found.is_error()).collect();
    assert!(matches!(errors[..], [error] if error.message.contains("steps")), "{errors:?}");
}

#[test]
fn work_that_multiplies_ends_in_an_error() {
    let opcodes = "foreach i = 0...7999 in def OP#i : Op;";
    let patterns: Vec<_> = (0..8000).map(|number| format!("\"^OP{number}(x|$)\"")).collect();
    let set = core(&format!("def : OpLatency<2, (instregex {})>;", patterns.join(", ")));
    lints_run_out_of_steps(&(set + opcodes));

    let forms = r##"foreach i = 0...4999 in {
          def OP#i#rr : Op<[WriteALU]>;
          def OP#i#rm : Op<[WriteALULd]> { let mayLoad = true; }
        }
        foreach i = 0...1999 in def D#i : DerivedCpu<"d"#i, Core>;"##;
    lints_run_out_of_steps(&(core("") + forms));

    let idle: String = (0..31_000).map(|i| format!("def U{i} : ProcResource<1>;\n")).collect();
    lints_run_out_of_steps(&(core("") + &idle));
}

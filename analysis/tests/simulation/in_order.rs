use schedgen_analysis::mca::Cause;

use crate::support::Model;

const DUAL: &str = "let IssueWidth = 2; let MicroOpBufferSize = 0;";

fn with_mul(fields: &str) -> Model {
    Model::new(
        DUAL,
        &format!(
            "def P : ProcResource<1>; def Mul : Cost<(instrs MUL), 4, [P], [2]> {{ {fields} }}"
        ),
    )
}

#[test]
fn an_instruction_stalls_all_behind_it() {
    let model = with_mul("let RetireOOO = true;");
    assert_eq!(model.issues("MUL a x x; ADD b a x; ADD c x x; ADD d x x"), [0, 4, 4, 5]);
    assert_eq!(model.issues("MUL a x x; MUL b x x; ADD c x x"), [0, 2, 2]);
}

#[test]
fn results_are_written_back_in_order_unless_the_write_may_retire_early() {
    assert_eq!(with_mul("").issues("MUL a x x; ADD b x x"), [0, 3]);
    assert_eq!(with_mul("let RetireOOO = true;").issues("MUL a x x; ADD b x x"), [0, 0]);
}

#[test]
fn a_wide_instruction_issues_over_several_cycles() {
    let model = with_mul("let RetireOOO = true; let NumMicroOps = 4;");
    assert_eq!(model.issues("ADD a x x; MUL b x x; ADD c x x; ADD d x x"), [0, 0, 2, 3]);
}

#[test]
fn a_load_waits_for_a_store_that_may_alias() {
    let model = Model::new(DUAL, "def Access : Cost<(instrs LOAD, STORE), 3>;");
    assert_eq!(model.issues("STORE a p; LOAD b q"), [0, 0]);
    let causes = model.report(
        "STORE a p; LOAD b q",
        |options| options.no_alias = false,
        |report| {
            let load = &report.timeline.as_ref().unwrap().rows[1];
            (load.issued, load.waits[0].cause.clone())
        },
    );
    assert_eq!(causes, (3, Cause::Memory { row: 0 }));
}

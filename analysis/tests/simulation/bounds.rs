use schedgen_analysis::BoundKind;

use crate::support::Model;

#[test]
fn the_in_order_bound_counts_write_back_in_order() {
    let model = Model::new("let IssueWidth = 2;", "def Mul : Cost<(instrs MUL), 4>;");
    let analysis = model.analyze("MUL a b c; ADD d b c");
    let bottlenecks =
        analysis.bounds.iter().filter(|bound| bound.bottleneck).map(|bound| bound.kind);
    assert_eq!(
        (analysis.cycles_per_iteration, Vec::from_iter(bottlenecks)),
        (3.0, vec![BoundKind::InOrderIssue])
    );
}

#[test]
fn an_opcode_that_emits_no_code_costs_nothing() {
    for cpu in ["", "let MicroOpBufferSize = 8;"] {
        let model = Model::new(
            cpu,
            "def P : ProcResource<1>; def Slow : Cost<(instrs LABEL), 9, [P], [9]>;",
        );
        let analysis = model.analyze("ADD a b c; LABEL 0");
        assert_eq!(
            (analysis.cycles_per_iteration, analysis.micro_ops, analysis.critical_path.cycles),
            (1.0, 1, 1)
        );
        assert_eq!(analysis.pressure, []);
    }
}

#[test]
fn a_constant_register_hides_no_dependence() {
    let model = Model::new("let IssueWidth = 4;", "def Add : Cost<(instrs ADD), 3>;");
    assert_eq!(model.analyze("ADD c Zero x; ADD a a x").cycles_per_iteration, 3.0);
}

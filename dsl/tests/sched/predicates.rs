//! Predicates, hooks and idioms.

use schedgen_model::{HookKind, IdiomKind, Row};

use crate::{core, model, with_target};

/// A model in which `MAC` has one case with `predicate`, and a default.
fn varying_on(globals: &str, predicate: &str) -> String {
    core(&format!(
        "def V : SchedWriteVariant<[SchedVar<{predicate}, [WriteALU]>, SchedVar<NoSchedPred, [WriteMul]>]>;
         def : InstRW<[V], (instrs MAC)>;"
    ))
    .replace("def Core", &format!("{globals} def Core"))
    .replace("[Reg], [Reg, Reg, Reg]", "[], []")
}

/// The condition, whether llvm-mca sees it, and the hooks.
fn condition(globals: &str, predicate: &str) -> (String, bool, Vec<(String, HookKind)>) {
    with_target(&varying_on(globals, predicate), |target| {
        let Some(Row::Variant(arms)) = model(target, "core").rows.last() else {
            panic!("no variant")
        };
        let hooks = target.hooks.iter().map(|hook| (hook.name.clone(), hook.kind)).collect();
        (target.describe_all(&arms[0].when), arms[0].seen_by_mca, hooks)
    })
}

#[test]
fn portable_predicates_need_no_hook() {
    for (predicate, expected) in [
        ("CheckImmOperandRange<1, 2, 5>", "!(op1 < 2) && !(op1 > 5)"),
        (
            "CheckAny<[CheckRegOperand<1, ZR>, CheckValidRegOperand<2>]>",
            "op1 == ZR || !(op2 == no_register)",
        ),
        (
            "CheckAll<[CheckNumOperands<3>, CheckIsImmOperand<2>]>",
            "operand_count == 3 && is_immediate(op2)",
        ),
        (r#"CheckImmOperand_s<1, "0x10">"#, "op1 == 16"),
        ("CheckImmOperandSimple<1>", "op1 != 0"),
        (
            r#"TIIPredicate<"f", MCOpcodeSwitchStatement<
                 [MCOpcodeSwitchCase<[MAC, ADDri], MCReturnStatement<CheckSameRegOperand<0, 1>>>],
                 MCReturnStatement<FalsePred>>>"#,
            "opcode in [ADDri, MAC] ? op0 == op1 : false",
        ),
    ] {
        let found =
            condition(r#"def ZR : Register<"zr">;"#, &format!("MCSchedPredicate<{predicate}>"));
        assert_eq!(found, (expected.into(), true, Vec::new()));
    }
}

#[test]
fn hooks_are_named_after_their_records() {
    let globals = r#"let FunctionMapper = "AM::shift" in def Lsl : CheckImmOperand_s<2, "AM::LSL">;
        def Cheap : MCSchedPredicate<CheckAll<[Lsl, CheckFunctionPredicate<"isLea", "">, CheckNonPortable<"x">]>>;"#;
    let (_, seen_by_mca, hooks) = condition(
        globals,
        r#"AnyOfSchedPreds<[Cheap, P, SchedPredicate<"a">, SchedPredicate<"b">]>"#,
    );
    let expected = [
        ("AM::shift", HookKind::Mapper),
        ("AM::LSL", HookKind::Constant),
        ("isLea", HookKind::Function),
        ("Cheap", HookKind::NonPortable),
        ("P", HookKind::Code),
        ("V", HookKind::Code),
        ("V_2", HookKind::Code),
    ];
    assert_eq!(hooks, expected.map(|(name, kind)| (name.to_owned(), kind)));
    assert!(!seen_by_mca);
}

#[test]
fn a_cpu_has_the_features_that_it_implies() {
    let globals = r#"def Fast : SubtargetFeature<"fast", "", "", "">; def All : SubtargetFeature<"all", "", "", "", [Fast]>;"#;
    let predicate = "NoneOfSchedPreds<[FeatureSchedPredicate<Fast>]>";
    let expected = ("!(has_feature(Fast))".into(), true, vec![("Fast".into(), HookKind::Feature)]);
    assert_eq!(condition(globals, predicate), expected);
    let text = varying_on(globals, predicate) + r#"def : ProcessorModel<"plus", Core, [], [All]>;"#;
    let features = with_target(&text, |target| {
        Vec::from_iter(target.cpus.iter().map(|cpu| cpu.features.len()))
    });
    assert_eq!(features, [0, 1]);
}

#[test]
fn idioms_keep_their_kind_and_sources() {
    let text = core(
        "def : IsZeroIdiomFunction<[DepBreakingClass<[ADDrr], CheckSameRegOperand<1, 2>>]>;
         def : IsDepBreakingFunction<[DepBreakingClass<[MAC, ADDrr], TruePred, [0, 2]>]>;",
    );
    let idioms = with_target(&text, |target| {
        Vec::from_iter(
            model(target, "core")
                .idioms
                .iter()
                .map(|idiom| (idiom.kind, idiom.opcodes.len(), idiom.operands)),
        )
    });
    assert_eq!(idioms, [(IdiomKind::Zero, 1, 0), (IdiomKind::DependencyBreaking, 2, 0b101)]);
}

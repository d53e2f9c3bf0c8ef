//! Each kind of predicate, in variants and in adjustments, with own and with other operands.

use schedgen_runtime::Operand::{Imm, Other};
use schedgen_runtime::{CostKind, Hook, Hooks, Instruction, LlvmMca, Operand, Register, Unknown};
use schedgen_tests::Models;

const A: Operand = Operand::reg(1);
const B: Operand = Operand::reg(2);
const VIRTUAL: Operand = Operand::Reg(Register::virtual_reg(1));
const NONE: Operand = Operand::Reg(Register::NONE);

/// `VARIED` and `ADJUSTED` take 2 cycles if the predicate holds, and otherwise 5.
fn models(predicate: &str) -> Models {
    Models::new(&format!(
        r#"def W : SchedWrite; def VARIED : Op<[W]>; def ADJUSTED : Op<[W]>; def OTHER : Op<[W]>;
        def XZR : Register<"xzr">;
        def Fused : SubtargetFeature<"fused", "Fused", "true", "">;
        let FunctionMapper = "half" in {{
          def HalfIsThree : CheckImmOperand<0, 3>;
          def HalfIsSet : CheckRegOperandSimple<0>;
        }}
        def Core : Cpu<"core">;
        def P : {predicate};
        let SchedModel = Core in {{
          def : WriteRes<W, []> {{ let Latency = 5; }}
          def Fast : SchedWriteRes<[]> {{ let Latency = 2; }}
          def Either : SchedWriteVariant<[SchedVar<P, [Fast]>, SchedVar<NoSchedPred, [W]>]>;
          def : InstRW<[Either], (instrs VARIED)>;
          def : LatencyAdjustment<-3, (instrs ADJUSTED), P>;
        }}"#
    ))
}

fn checking(check: &str) -> Models {
    models(&format!("MCSchedPredicate<{check}>"))
}

/// Its predicates hold if operand 0 is 7, its mappers halve, and its constants are 7.
struct Sevens;

impl<O: Copy> Hooks<O> for Sevens {
    fn predicate(&self, _: Hook, instruction: &dyn Instruction<Opcode = O>) -> Option<bool> {
        Some(instruction.operand(0)? == Imm(7))
    }

    fn map_operand(&self, _: Hook, operand: Operand) -> Option<Operand> {
        match operand {
            Imm(value) => Some(Imm(value / 2)),
            Operand::Reg(register) => Some(Imm((register.number()? / 2).into())),
            _ => None,
        }
    }

    fn constant(&self, _: Hook) -> Option<i64> {
        Some(7)
    }

    fn feature(&self, _: Hook) -> Option<bool> {
        Some(true)
    }
}

#[track_caller]
fn assert_tells_apart(models: &Models, passing: &[Operand], failing: &[Operand]) {
    let model = models.cpu("core");
    for opcode in ["VARIED", "ADJUSTED"] {
        for (own, other, own_cycles, other_cycles) in
            [(passing, failing, 2, 5), (failing, passing, 5, 2)]
        {
            let plain = models.inst(opcode, own);
            let inst = plain.with_hooks(&Sevens);
            assert_eq!(model.compute_instr_latency(&inst), Ok(own_cycles), "{opcode} {own:?}");
            let cost = model.instruction_cost(&inst.with_operands(other), CostKind::Latency);
            assert_eq!(
                cost.map(|cost| cost.value()),
                Ok(other_cycles.into()),
                "{opcode} as {other:?}"
            );
            let rewritten = plain.with_operands(other);
            assert_eq!(
                model.compute_instr_latency(&rewritten.with_hooks(&Sevens)),
                Ok(other_cycles)
            );
        }
        assert_eq!(model.opcode_latency(models.opcode(opcode)), None);
    }
}

#[test]
fn portable_predicates_read_the_operands_that_were_passed() {
    let check = |text, passing, failing| assert_tells_apart(&checking(text), passing, failing);
    check("CheckNumOperands<2>", &[A, B], &[A]);
    check("CheckIsRegOperand<1>", &[A, B], &[A, Imm(0)]);
    check("CheckIsImmOperand<0>", &[Imm(0)], &[Other]);
    check("CheckIsVRegOperand<0>", &[VIRTUAL], &[A]);
    check("CheckInvalidRegOperand<0>", &[NONE], &[A]);
    check("CheckValidRegOperand<0>", &[A], &[NONE]);
    check("CheckRegOperandSimple<0>", &[A], &[NONE]);
    check("CheckSameRegOperand<0, 1>", &[A, A], &[A, VIRTUAL]);
    check("CheckSameRegOperand<0, 1>", &[B, B], &[Imm(1), Imm(1)]);
    check("CheckImmOperand<0, -3>", &[Imm(-3)], &[Imm(3)]);
    check("CheckZeroOperand<0>", &[Imm(0)], &[NONE]);
    check("CheckImmOperandSimple<0>", &[Imm(9)], &[Imm(0)]);
    check("CheckImmOperandLT<0, 4>", &[Imm(3)], &[Imm(4)]);
    check("CheckImmOperandGT<0, 4>", &[Imm(5)], &[Imm(4)]);
    check("CheckImmOperandRange<0, 1, 4>", &[Imm(4)], &[Imm(0)]);
    check("CheckAny<[CheckZeroOperand<0>, CheckZeroOperand<1>]>", &[A, Imm(0)], &[A, Imm(1)]);
    check("CheckAll<[CheckOpcode<[VARIED, ADJUSTED]>, CheckZeroOperand<0>]>", &[Imm(0)], &[A]);
    check("CheckAny<[CheckOpcode<[OTHER]>, FalsePred, CheckZeroOperand<0>]>", &[Imm(0)], &[A]);
    let named = checking("CheckRegOperand<0, XZR>");
    assert_tells_apart(&named, &[named.register("XZR")], &[Operand::reg(0)]);
}

#[test]
fn the_first_case_of_a_switch_decides_and_otherwise_its_default() {
    let switch = |first: &str| {
        checking(&format!(
            "TIIPredicate<\"f\", MCOpcodeSwitchStatement<[
              MCOpcodeSwitchCase<[{first}], MCReturnStatement<CheckZeroOperand<0>>>,
              MCOpcodeSwitchCase<[{first}], MCReturnStatement<TruePred>>
            ], MCReturnStatement<CheckImmOperand<0, 1>>>>"
        ))
    };
    assert_tells_apart(&switch("VARIED, ADJUSTED"), &[Imm(0)], &[Imm(1)]);
    assert_tells_apart(&switch("OTHER"), &[Imm(1)], &[Imm(0)]);
}

#[test]
fn hooks_see_the_operands_that_were_passed() {
    let check = |text, passing, failing| assert_tells_apart(&checking(text), passing, failing);
    check("CheckFunctionPredicate<\"f\", \"g\">", &[Imm(7)], &[Imm(8)]);
    check("CheckFunctionPredicateWithTII<\"f\", \"g\">", &[Imm(7)], &[Imm(8)]);
    check("CheckNonPortable<\"code\">", &[Imm(7)], &[Imm(8)]);
    check("CheckImmOperand_s<0, \"AM::LSL\">", &[Imm(7)], &[Imm(8)]);
    assert_tells_apart(&models("SchedPredicate<\"code\">"), &[Imm(7)], &[Imm(8)]);
    let with_feature = "AllOfSchedPreds<[FeatureSchedPredicate<Fused>, \
                        NotSchedPred<SchedPredicate<\"code\">>]>";
    assert_tells_apart(&models(with_feature), &[Imm(8)], &[Imm(7)]);

    check("HalfIsThree", &[Imm(6)], &[Imm(3)]);
    check("HalfIsSet", &[B], &[A]);
}

#[test]
fn what_cannot_be_decided_says_why() {
    for opcode in ["VARIED", "ADJUSTED"] {
        let models = checking("CheckAll<[CheckNonPortable<\"code\">, CheckZeroOperand<1>]>");
        let model = models.cpu("core");
        let latency = |operands| model.compute_instr_latency(&models.inst(opcode, operands));
        assert_eq!(latency(&[A, Imm(0)]), Err(Unknown::Unanswered(models.hooks[0].1)));
        assert_eq!(latency(&[A, Imm(1)]), Ok(5), "one false part is enough");
        for operands in [&[Imm(7)][..], &[Imm(7), Other]] {
            let inst = models.inst(opcode, operands);
            assert_eq!(
                model.compute_instr_latency(&inst.with_hooks(&Sevens)),
                Err(Unknown::Operand(1))
            );
            assert_eq!(model.latency_range(&inst), Ok(2..=5));
            assert_eq!(model.compute_instr_latency(&inst.with_hooks(&LlvmMca::DEFAULT)), Ok(5));
            assert_eq!(model.reciprocal_throughput(&inst), Ok(1.0), "all variants agree");
        }
    }
}

#[test]
fn a_variant_that_an_earlier_one_hides_is_not_possible() {
    let models = Models::new(
        r#"def OP : Op;
        def Core : Cpu<"core">;
        def Open : SchedPredicate<"code">;
        def Zero : MCSchedPredicate<CheckZeroOperand<0>>;
        let SchedModel = Core in {
          foreach cycles = [1, 2, 3, 9] in def W#cycles : SchedWriteRes<[]> { let Latency = cycles; }
          def Inner : SchedWriteVariant<[SchedVar<Zero, [W2]>, SchedVar<NoSchedPred, [W9]>]>;
          def Outer : SchedWriteVariant<[SchedVar<Open, [Inner]>, SchedVar<NoSchedPred, [W3]>]>;
          def : InstRW<[Outer], (instrs OP)>;
        }"#,
    );
    let model = models.cpu("core");
    assert_eq!(model.latency_range(&models.inst("OP", &[Imm(0)])), Ok(2..=3));
    assert_eq!(model.latency_range(&models.inst("OP", &[Imm(1)])), Ok(3..=9));
}

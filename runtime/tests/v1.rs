//! Committed generated code spells out its conditions, so each keeps its name and its meaning.
//! The doctests hold the rest of the format fixed, through `demo/demo.rs`.

use schedgen_runtime::v1::{self, Condition, IdiomKind, Test};
use schedgen_runtime::{Hook, Hooks, Instruction, MCInst, Operand, Register};

const HOOK: Hook = v1::hook(0);

struct Answers;

impl Hooks<usize> for Answers {
    fn map_operand(&self, _: Hook, _: Operand) -> Option<Operand> {
        Some(Operand::Imm(0))
    }

    fn constant(&self, _: Hook) -> Option<i64> {
        Some(5)
    }

    fn feature(&self, _: Hook) -> Option<bool> {
        Some(true)
    }
}

/// Condition 0 is false, condition 1 is true, and `condition_lists` has both.
fn holds(condition: Condition) -> bool {
    let tables = v1::Tables {
        conditions: vec![Condition::Always(false), Condition::Always(true), condition].leak(),
        condition_lists: &[0, 1],
        idiom_opcodes: &[(1, 0)],
        idioms: const { &[v1::idiom(IdiomKind::DependencyBreaking, 2, 0)] },
        ..v1::Tables::EMPTY
    };
    let [named, open] = [v1::named_register(3), Register::virtual_reg(0)].map(Operand::Reg);
    let operands = [named, open, Operand::Imm(5)];
    let (model, instruction) = (v1::model(tables, |opcode| opcode), MCInst::new(1, &operands));
    model.dependency_breaking(&instruction.with_hooks(&Answers)).unwrap().is_some()
}

#[test]
fn every_condition_keeps_its_meaning() {
    use Condition::*;
    let immediate = |test| Immediate(2, None, test);
    for (yes, no) in [
        (Not(0), Not(1)),
        (Any(0, 2), All(0, 2)),
        (OpcodeIn(1, 1), OpcodeIn(0, 1)),
        (OperandCount(3), OperandCount(2)),
        (IsRegister(0), IsRegister(2)),
        (IsImmediate(2), IsImmediate(0)),
        (IsVirtualRegister(1), IsVirtualRegister(0)),
        (Register(0, None, Test::Named(3)), Register(0, None, Test::Named(2))),
        (Immediate(2, Some(HOOK), Test::Zero), immediate(Test::Zero)),
        (immediate(Test::NonZero), Immediate(2, Some(HOOK), Test::NonZero)),
        (immediate(Test::Less(6)), immediate(Test::Less(5))),
        (immediate(Test::Greater(4)), immediate(Test::Greater(5))),
        (immediate(Test::Constant(HOOK)), Immediate(2, Some(HOOK), Test::Constant(HOOK))),
        (Feature(HOOK), Always(false)),
    ] {
        assert!(holds(yes) && !holds(no), "{yes:?} and {no:?}");
    }
}

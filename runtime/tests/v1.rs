//! Committed generated code spells out its conditions, so each keeps its name and its meaning.
//! The doctests hold the rest of the format fixed, through `demo/demo.rs`.

use schedgen_runtime::v1::{self, Condition, IdiomKind, Test};
use schedgen_runtime::{Hook, Hooks, InstrFlags, Instruction, MCInst, Operand, Register, Unknown};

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

#[test]
fn the_first_tables_of_an_llvm_target_may_hide_phis_and_traps() {
    let flags = [InstrFlags::NONE, InstrFlags::PSEUDO, InstrFlags::PSEUDO | InstrFlags::META];
    let descs = flags.map(|flags| v1::desc(v1::flag_bits(flags), 0, 1, 0));
    let opcodes = |desc_indices| v1::Opcodes { desc_indices, descs: &descs, ..v1::Opcodes::EMPTY };
    let (llvm, alone) = (opcodes(&[1, 1, 1, 2, 0]), opcodes(&[1, 0, 0, 0, 0]));
    assert!(alone.desc(0).is_safe_to_move(false) && alone.desc(4).is_safe_to_move(false));
    assert!(!llvm.desc(0).ignoring_fp_exceptions().is_safe_to_move(false));
    assert!(!llvm.desc(4).is_safe_to_move(false));
    assert!(llvm.desc(4).ignoring_fp_exceptions().is_safe_to_move(false));
}

#[test]
fn the_first_tables_do_not_say_which_operands_are_registers() {
    // One opcode whose write takes 4 cycles and whose second read is 3 cycles late.
    let tables = v1::Tables {
        opcodes: v1::Opcodes {
            groups: &[0],
            desc_indices: &[0],
            descs: const { &[v1::desc(0, 0, 1, 0)] },
            ..v1::Opcodes::EMPTY
        },
        row_indices: &[0],
        rows: const { &[v1::row(4, v1::NONE, 0, v1::NONE)] },
        classes: const { &[v1::timing(1, 0, (0, 0), 0, 0)] },
        runs: &[(0, 1)],
        writes: const { &[v1::write(4, 0)] },
        reads: const { &[v1::read(1, 0, 3)] },
        ..v1::Tables::EMPTY
    };
    let (model, bare) = (v1::model(tables, |opcode| opcode), MCInst::new(0, &[]));
    let to = |source| model.compute_operand_latency(&bare, 0, &bare, source);
    assert_eq!([to(1), to(2), to(3)], [Ok(4), Ok(1), Err(Unknown::Operand(1))]);
}

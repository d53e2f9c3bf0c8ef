//! What the front end does to a block before it is dispatched: it fuses pairs, and keeps the stack
//! pointer for pushes and pops.

use schedgen_runtime::{InstrFlags, Instruction, Register};

use super::effects::{Effects, StackEngine};
use super::priced::Priced;
use crate::Cpu;
use crate::operands::RegisterOperand;

pub fn fuse_pairs<O: Copy>(cpu: &Cpu<O>, block: &mut [Priced<O>]) {
    let mut first = 0;
    while first + 1 < block.len() {
        let opcodes = [first, first + 1].map(|index| block[index].query.opcode());
        let result = |index: usize| block[index].operands.defs.first().map(|def| def.at.register);
        let have_same_result = result(first).is_some() && result(first) == result(first + 1);
        if !Effects(&cpu.model).fuses(opcodes[0], opcodes[1], have_same_result) {
            first += 1;
            continue;
        }
        let fused = &mut block[first];
        fused.figures.micro_ops = fused.figures.micro_ops.saturating_sub(1);
        // A load still needs its own units.
        fused.holds_resources = cpu.model.instr_desc(opcodes[0]).flags().contains(InstrFlags::LOAD);
        first += 2;
    }
}

/// Takes the stack pointer out of the results of the instructions that the engine handles, and
/// marks those that have to wait until it is brought up to date.
pub fn run_stack_engine<O: Copy>(cpu: &Cpu<O>, block: &mut [Priced<O>]) {
    let engine_of = |priced: &Priced<O>| Effects(&cpu.model).stack_engine(priced.query.opcode());
    let found = block.iter().find_map(|priced| {
        let engine = engine_of(priced)?;
        let pointer = priced.operands.uses.iter().find(|source| source.at.is_implicit)?;
        Some((engine, pointer.at.register))
    });
    let Some((engine, pointer)) = found else { return };
    let is_pointer = |at: &RegisterOperand| overlap(cpu, at.register, pointer);

    // How far the register lags behind. The first round only finds where an iteration starts.
    let mut lag = 0i64;
    for is_steady in [false, true] {
        for priced in block.iter_mut() {
            if engine_of(priced).is_some() {
                lag += priced.addressing.sum.map_or(0, |sum| sum.offset);
                priced.operands.defs.retain(|def| !(def.at.is_implicit && is_pointer(&def.at)));
                continue;
            }
            let reads = priced.operands.uses.iter().filter(|source| is_pointer(&source.at)).count();
            if lag != 0 && reads > reads_without_sync(engine, priced, pointer) {
                lag = 0;
                if is_steady {
                    priced.stack_sync = Some(StackSync { pointer, latency: engine.sync_latency });
                    priced.figures.micro_ops += 1;
                }
            }
            if priced.operands.defs.iter().any(|def| is_pointer(&def.at)) {
                lag = 0;
            }
        }
    }
}

/// The micro-op that adds the stack engine's offset to the register.
#[derive(Clone, Copy)]
pub struct StackSync {
    pub pointer: Register,
    pub latency: u32,
}

fn reads_without_sync<O>(engine: StackEngine, priced: &Priced<O>, pointer: Register) -> usize {
    let access = priced.addressing.load.or(priced.addressing.store);
    usize::from(!engine.addresses_sync && access.is_some_and(|access| access.base == pointer))
}

pub fn overlap<O: Copy>(cpu: &Cpu<O>, one: Register, other: Register) -> bool {
    match (cpu.register(one), cpu.register(other)) {
        (Some(one), Some(other)) => one.overlaps(other),
        _ => one == other,
    }
}

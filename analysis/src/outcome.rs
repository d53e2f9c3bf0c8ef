//! What an analysis has to guess, and what it refuses.

use std::fmt;

use schedgen_runtime::{Hook, Unknown};

/// Something that the model or the instruction leaves open, and how it was settled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Assumption {
    /// Nothing answered a hook, so the condition that needs it is taken as false.
    HookIsFalse {
        /// The hook.
        hook: Hook,
        /// Its name in the model.
        name: String,
    },
    /// A condition needs the operand at this index, which has no known value.
    UnknownOperand(usize),
    /// It is a call, or its latency is marked as unknown, so it takes this many cycles.
    Latency(u32),
    /// Its itinerary leaves the number of micro-ops open.
    OneMicroOp,
    /// The model has no instruction set.
    NoInstructionSet,
    /// Its groups of resources cannot all find a unit in one cycle, so they take turns.
    GroupsTakeTurns,
    /// llvm-mca describes an opcode once for each block. The first instruction with this opcode
    /// has a constant register where this one has another, so llvm-mca misses a dependence.
    DescribedByFirstUse,
    /// It loads what the instruction at this position stored. The model does not say what that
    /// costs, so it is taken not to wait.
    StoreIsNotAwaited(usize),
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Assumption::HookIsFalse { name, .. } => {
                write!(f, "a condition that needs the hook `{name}` is taken as false")
            }
            Assumption::UnknownOperand(index) => {
                write!(f, "a condition on the unknown op{index} is taken as false")
            }
            Assumption::Latency(cycles) => {
                write!(f, "a call or an unknown latency counts as {cycles} cycles")
            }
            Assumption::OneMicroOp => {
                f.write_str("its itinerary leaves the micro-ops open, so it counts as one")
            }
            Assumption::NoInstructionSet => f.write_str(
                "the tables hold no instruction set, so no register is implicit or overlaps another",
            ),
            Assumption::StoreIsNotAwaited(_) => f.write_str(
                "it loads what the loop stored, and the model has no figure for that, so the wait \
                 is left out",
            ),
            Assumption::GroupsTakeTurns => {
                f.write_str("its groups of resources cannot all find a unit, so they take turns")
            }
            Assumption::DescribedByFirstUse => f.write_str(
                "as in llvm-mca, a register is ignored because the first instruction with this \
                 opcode has a constant register in its place",
            ),
        }
    }
}

/// Why a block cannot be analysed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The block has no instructions.
    Empty,
    /// The simulation needs a per-operand model, and the CPU has none.
    NoPerOperandModel,
    /// The model has no figures for an instruction.
    Instruction {
        /// Its position in the block.
        index: usize,
        /// What the model says.
        why: Unknown,
    },
    /// An instruction uses a resource that is past the first 64 kinds of unit, or has no units or
    /// more than 64.
    Resource {
        /// The instruction's position in the block.
        index: usize,
        /// The resource.
        name: String,
    },
    /// The block is too long to be searched for chains.
    TooLong {
        /// The position of the instruction that passes the limit.
        index: usize,
        /// The limit.
        limit: usize,
        /// What it counts.
        unit: &'static str,
    },
    /// The timeline would have more than a million rows, or more than 250 million cells.
    TimelineTooLarge,
}

impl Error {
    /// The position in the block of the instruction that is at fault.
    pub fn instruction(&self) -> Option<usize> {
        match self {
            Error::Instruction { index, .. }
            | Error::Resource { index, .. }
            | Error::TooLong { index, .. } => Some(*index),
            Error::Empty | Error::NoPerOperandModel | Error::TimelineTooLarge => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Empty => f.write_str("the block has no instructions"),
            Error::NoPerOperandModel => f.write_str("the CPU has no per-operand model"),
            Error::Instruction { index, why } => write!(f, "instruction {index}: {why}"),
            Error::TooLong { limit, unit, .. } => {
                write!(f, "the block is longer than the limit of {limit} {unit}")
            }
            Error::TimelineTooLarge => f.write_str(
                "the timeline is past the limit of a million rows or 250 million cells; follow \
                 fewer iterations or cycles",
            ),
            Error::Resource { name, .. } => write!(
                f,
                "`{name}` is past the simulation's limit of 64 kinds of unit, with 1 to 64 units each"
            ),
        }
    }
}

impl std::error::Error for Error {}

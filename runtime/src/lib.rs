//! Scheduling tables and the queries over them: `no_std`, without allocation or dependencies.
//!
//! schedgen compiles a TableGen model to a Rust module with a `Cpu` and an `Opcode` type.
//! `Cpu::model` gives an [`MCSchedModel`], and every query starts there. The same calls work on
//! per-operand models, on itineraries and on CPUs that have both.
//!
#![doc = example!()]
//! let model = Cpu::Small.model();
//! assert_eq!(model.opcode_latency(Opcode::MUL), Some(3));
//!
//! // A load is a cycle faster when its last operand, a shift, is 0.
//! let operands = [Operand::reg(1), Operand::reg(2), Operand::Imm(0)];
//! assert_eq!(model.compute_instr_latency(&MCInst::new(Opcode::LOAD, &operands)), Ok(3));
//!
//! // An unknown answer says why.
//! let divide = MCInst::new(Opcode::DIV, &[]);
//! assert_eq!(model.compute_instr_latency(&divide), Err(Unknown::Unanswered(hook::IsNarrow)));
//! ```
//!
//! | To ask about | Use |
//! |---|---|
//! | An opcode alone | [`SchedModel::opcode_latency`], [`SchedModel::opcode_throughput`], [`SchedModel::instr_desc`] |
//! | An instruction | [`SchedModel::compute_instr_latency`], [`SchedModel::reciprocal_throughput`], [`SchedModel::instruction_cost`] |
//! | A dependence | [`SchedModel::compute_operand_latency`], [`SchedModel::dependency_breaking`] |
//! | Operands, implicit registers and overlaps | [`SchedModel::opcode_desc`], [`InstructionSet`] |
//! | What can issue when | [`Scoreboard`] |
//! | The tables themselves | [`MCSchedClassDesc`], [`InstrItinerary`], [`SchedModel::resources`] |
//!
//! Queries take any [`Instruction`]: your own type, or the plain [`MCInst`]. [`Hooks`] answers what
//! a model states only in C++.
//!
//! The examples use `demo/demo.td`, which is in this crate's package.

#![no_std]

/// Opens a doctest with the demo model and this crate's names in scope.
macro_rules! example {
    () => {
        concat!(
            "```\n",
            "# mod demo { include!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/demo/demo.rs\")); }\n",
            "# use {demo::*, schedgen_runtime::*};"
        )
    };
}
use example;

mod class;
mod condition;
mod cost;
mod flags;
mod hardware;
mod hooks;
mod idiom;
mod instruction;
mod isa;
mod itinerary;
mod latency;
mod model;
mod names;
mod operand_index;
mod operand_latency;
mod scoreboard;
mod unknown;
#[doc(hidden)]
pub mod v1;
mod variant;

pub use class::{
    MCReadAdvanceEntry, MCSchedClassDesc, MCWriteLatencyEntry, MCWriteProcResEntry, WriteId,
};
pub use cost::{Cost, CostKind};
pub use flags::{InstrFlags, MCInstrDesc};
pub use hardware::{
    MCProcResourceDesc, MCRegisterCostEntry, MCRegisterFileDesc, ResourceId, RetireUnit,
};
pub use hooks::{Hook, Hooks, LlvmMca};
pub use idiom::IndependentUses;
pub use instruction::{Instruction, MCInst, Operand, Register};
pub use isa::{
    InstructionSet, MCOperandInfo, MCRegisterClass, MCRegisterDesc, OpcodeDesc, OperandKind,
};
pub use itinerary::{InstrItinerary, InstrStage};
pub use model::{MCSchedModel, SchedModel};
pub use names::{ModelNames, SchedNames};
pub use scoreboard::{Hazard, Scoreboard};
pub use unknown::Unknown;
#[doc(inline)]
pub use v1::List;

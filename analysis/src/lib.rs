//! How fast a loop runs on a CPU model: bounds from dependences and resources, and a cycle-level
//! simulation with llvm-mca's results. It works on generated and on loaded models, and knows no
//! instruction set.
//!
//! A block is a slice of [`Instruction`]s with their explicit operands, in the model's order.
//!
//! ```
//! use schedgen_analysis::mca::{Options, Simulator};
//! use schedgen_analysis::{Cpu, analyze};
//! use schedgen_runtime::{MCInst, Operand};
//!
//! let target = schedgen_codegen::Loader::text("core.td", r#"
//!     include "schedgen.td"
//!     def Core : Cpu<"core"> { let IssueWidth = 2; let MicroOpBufferSize = 16; }
//!     def Multiply : SchedWrite;
//!     def MUL : Op<[Multiply], [Reg], [Reg, Reg]>;
//!     let SchedModel = Core in {
//!       def Multiplier : ProcResource<1>;
//!       def : WriteRes<Multiply, [Multiplier]> { let Latency = 3; }
//!     }"#).instruction_set().load()?;
//! let core = target.cpu("core").unwrap();
//! let cpu = Cpu::new(&core.model(), &core.names());
//!
//! // `a = a * b` waits for its own result of the last iteration.
//! let (a, b) = (Operand::reg(0), Operand::reg(1));
//! let operands = [a, a, b];
//! let block = [MCInst::new(target.opcode("MUL").unwrap(), &operands)];
//! assert_eq!(analyze(&cpu, &block)?.cycles_per_iteration, 3.0);
//!
//! let simulator = Simulator::new(cpu, Options::default())?;
//! assert_eq!(simulator.run(&block)?.summary.unwrap().cycles, 303);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cpu;
mod engine;
mod estimate;
pub mod mca;
mod operands;
mod outcome;
mod query;

use schedgen_runtime::Instruction;

pub use cpu::Cpu;
pub use estimate::{Analysis, Bound, BoundKind, Chain, Figures, Link, Pressure, analyze};
pub use outcome::{Assumption, Error};

/// Keeps all that follows from being compiled again for each type of instruction.
fn erase<I: Instruction>(block: &[I]) -> Vec<&dyn Instruction<Opcode = I::Opcode>> {
    block.iter().map(|instruction| instruction as _).collect()
}

//! Reads assembly and machine code as the instructions of a model.
//!
//! An [`Assembler`] gives each instruction the opcode and the operands that LLVM gives it. It takes
//! the syntax from the model's `AsmString`s and aliases, so a new instruction set needs no Rust.
//! The tables must have been generated with `Build::assembly`, or loaded with assembly.
//!
//! ```
//! use schedgen_asm::{Assembler, Error};
//! use schedgen_runtime::SchedModel;
//!
//! /// For generated code, `model` is `Cpu::Skylake.model()` and `opcodes` is `Opcode::ALL`.
//! fn print_latencies<O: Copy + Sync>(model: &SchedModel<O>, opcodes: &[O]) -> Result<(), Error> {
//!     let assembler = Assembler::new(model, opcodes, "skylake")?;
//!     for instruction in assembler.parse("imulq %rsi, %rdi\naddq $1, %rdi")? {
//!         let latency = model.compute_instr_latency(&instruction);
//!         println!("{} takes {latency:?}", instruction.desc().name());
//!     }
//!     Ok(())
//! }
//! ```

mod aarch64;
mod assembler;
mod cursor;
mod decoder;
mod error;
mod expression;
mod files;
mod generic;
mod hooks;
mod inst;
mod isa;
mod limits;
mod matcher;
mod opcodes;
mod riscv;
mod statements;
mod x86;

pub use assembler::{Assembler, Settings};
pub use error::{Error, ErrorKind};
pub use files::{Region, RegionKind, Source, Spelling};
pub use inst::{BranchTarget, Inst};

// For schedgen's own crates. These are no stable interface.
#[cfg(feature = "object")]
#[doc(hidden)]
pub use files::is_object_file;
#[doc(hidden)]
pub use matcher::asm_string;
#[doc(hidden)]
pub use opcodes::{Claim, OpcodeBlock};

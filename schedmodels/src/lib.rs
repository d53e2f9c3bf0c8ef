//! Ready-made CPU scheduling models. The crate is `no_std`, and needs no LLVM.
//!
//! No model is on by default. Each feature adds a module with its own `Cpu` and `Opcode`:
//!
//! | Feature | Module | CPUs |
//! |---|---|---|
//! | `aarch64` | `aarch64` | `cortex-a55`, `neoverse-n1` |
//! | `arm` | `arm` | `cortex-a8`, `cortex-a9` |
//! | `riscv64` | `riscv64` | `rocket-rv64`, `sifive-u74` |
//! | `v8-x64` | `v8_x64` | `v8-x64` |
//! | `x86-64` | `x86_64` | `skylake`, `icelake-server`, `znver3` |
//!
//! ```
//! use schedmodels::riscv64::{Cpu, Opcode};
//!
//! let model = Cpu::from_name("sifive-u74").unwrap().model();
//! assert_eq!(model.opcode_latency(Opcode::MUL), Some(3));
//! assert_eq!(model.opcode_throughput(Opcode::ADD), Some(0.5));
//! ```
//!
//! [`runtime`] has the queries, and the types that they take. Each CPU's file under `models/`
//! says where its figures come from.

#![no_std]

pub use schedgen_runtime as runtime;

/// The integer, memory, floating-point and NEON instructions of AArch64 that a JIT emits.
#[cfg(feature = "aarch64")]
pub mod aarch64 {
    include!(concat!(env!("OUT_DIR"), "/aarch64.rs"));
}

/// The core integer and VFP instructions of 32-bit Arm, as itineraries.
#[cfg(feature = "arm")]
pub mod arm {
    include!(concat!(env!("OUT_DIR"), "/arm.rs"));
}

/// RV64IMAFD.
#[cfg(feature = "riscv64")]
pub mod riscv64 {
    include!(concat!(env!("OUT_DIR"), "/riscv64.rs"));
}

/// The x64 latencies that V8's TurboFan compiler assumes, under V8's opcode names.
#[cfg(feature = "v8-x64")]
pub mod v8_x64 {
    include!(concat!(env!("OUT_DIR"), "/v8-x64.rs"));
}

/// The integer, memory and AVX instructions of x86-64 that a JIT emits.
#[cfg(feature = "x86-64")]
pub mod x86_64 {
    include!(concat!(env!("OUT_DIR"), "/x86-64.rs"));
}

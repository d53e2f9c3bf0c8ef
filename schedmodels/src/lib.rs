//! Ready-made CPU scheduling models. The crate is `no_std`, and needs no LLVM.
//!
//! No model is on by default. Each feature adds a module with its own `Cpu` and `Opcode`:
//!
//! | Feature | Module | CPUs |
//! |---|---|---|
//! | `aarch64` | `aarch64` | `cortex-a55`, `neoverse-n1`, `neoverse-v2` |
//! | `arm` | `arm` | `cortex-a8`, `cortex-a9` |
//! | `riscv64` | `riscv64` | `rocket-rv64`, `sifive-p670`, `sifive-u74` |
//! | `v8-x64` | `v8_x64` | `v8-x64` |
//! | `x86-64` | `x86_64` | `skylake`, `icelake-server`, `sapphirerapids`, `znver3`, `znver4`, `znver5` |
//!
//! ```
//! use schedmodels::riscv64::{Cpu, Opcode};
//!
//! let model = Cpu::from_name("sifive-u74").unwrap().model();
//! assert_eq!(model.opcode_latency(Opcode::MUL), Some(3));
//! assert_eq!(model.opcode_throughput(Opcode::ADD), Some(0.5));
//! ```
//!
//! The tables come ready-made, so a build compiles no TableGen. The feature `assembly` adds each
//! model's instruction set, with which `schedgen-asm` reads assembly and machine code. It compiles
//! the models in a build script, which takes longer.
//!
//! The feature `host` adds `Host`, which picks the model of the CPU that the program runs on, or
//! the nearest one. It needs `std`.
//!
//! [`runtime`] has the queries, and the types that they take. Each CPU's file under `models/`
//! says where its figures come from.

#![no_std]

#[cfg(feature = "host")]
mod host;

#[cfg(feature = "host")]
pub use host::{Choice, Host};
pub use schedgen_runtime as runtime;

/// The path under `models/` and the text of each file there.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub static SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// `cargo xtask tables` writes the files that are shipped.
#[allow(unused_macros, reason = "no model may be on")]
macro_rules! tables {
    ($model:literal) => {
        #[cfg(feature = "assembly")]
        include!(concat!(env!("OUT_DIR"), "/", $model, ".rs"));
        #[cfg(not(feature = "assembly"))]
        include!(concat!("../tables/", $model, ".rs"));
    };
}

/// The AArch64 instructions that compilers emit: integers, atomics, floating point and NEON.
#[cfg(feature = "aarch64")]
pub mod aarch64 {
    tables!("aarch64");
}

/// The core integer and VFP instructions of 32-bit Arm, as itineraries.
#[cfg(feature = "arm")]
pub mod arm {
    tables!("arm");
}

/// RV64GC, with Zba, Zbb, Zbs and Zicond.
#[cfg(feature = "riscv64")]
pub mod riscv64 {
    tables!("riscv64");
}

/// The x64 latencies that V8's TurboFan compiler assumes, under V8's opcode names.
#[cfg(feature = "v8-x64")]
pub mod v8_x64 {
    tables!("v8-x64");
}

/// The x86-64 instructions that compilers emit: integers, x87, SSE to AVX2, and common AVX-512.
#[cfg(feature = "x86-64")]
pub mod x86_64 {
    tables!("x86-64");
}

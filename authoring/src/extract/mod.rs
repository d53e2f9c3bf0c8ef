//! CPUs as a model that needs no other file, or as a file for LLVM's tree.

mod isa;
mod itineraries;
mod llvm;
mod machine;
mod naming;
mod predicates;
mod schedules;
mod standalone;
mod subject;

use schedgen_dsl::Options;
use schedgen_model::isa::Detail;

pub use self::llvm::for_llvm;
pub use self::standalone::{Extract, base, standalone};

/// What an extract needs of the compiler.
pub fn options() -> Options {
    Options { instruction_set: Detail::Assembly, provenance: true, ..Options::default() }
}

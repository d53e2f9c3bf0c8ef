//! Compiles TableGen scheduling models to Rust tables, from a build script.
//!
//! ```no_run
//! // build.rs
//! fn main() -> Result<(), schedgen_codegen::Error> {
//!     schedgen_codegen::Build::new("models/tiny.td").compile()
//! }
//! ```
//!
//! The crate then depends on `schedgen-runtime`, and takes the tables in with
//! `mod tiny { include!(concat!(env!("OUT_DIR"), "/tiny.rs")); }`. [`Build`] has the options.
//!
//! [`Loader`] compiles a model while a program runs, with no generated code.

mod build;
mod emit;
mod error;
mod layout;
mod lints;
mod load;
mod output;
mod owned_tables;

pub use build::Build;
pub use error::{Diagnostic, Error, Severity};
pub use load::{LoadedCpu, LoadedOpcode, LoadedTarget, Loader};

/// For the `schedgen` command alone. None of this is a stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::emit::{OpcodeType, generate};
    pub use crate::output::{files_read, write_file, write_if_changed};
    pub use crate::owned_tables::OwnedTables;
}

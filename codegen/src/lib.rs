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

mod build;
mod emit;
mod error;
mod in_memory;
mod layout;
mod lints;
mod output;

pub use build::Build;
pub use error::Error;

/// For the `schedgen` command alone. None of this is a stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::emit::{OpcodeType, generate};
    pub use crate::in_memory::InMemory;
    pub use crate::output::{files_read, write_if_changed};
}

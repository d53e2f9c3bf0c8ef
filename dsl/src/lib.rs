//! The front end of schedgen: it reads TableGen and checks the scheduling models in it.
//!
//! This crate serves `schedgen-codegen` and the `schedgen` command, which pin its exact version.
//! It has no stable interface: use those instead.

#![allow(missing_docs, reason = "no item here is public API")]

mod compile;
#[doc(hidden)]
pub mod eval;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod levels;
mod prelude;
#[doc(hidden)]
pub mod syntax;

#[doc(hidden)]
pub use compile::{Error, Options, compile, evaluation, inspect};
use schedgen_semantics::ast;
#[doc(hidden)]
pub use schedgen_semantics::{diagnostic, limits, lint, order, sched, source};

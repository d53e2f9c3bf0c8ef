//! The front end of schedgen: it reads TableGen and checks the scheduling models in it.
//!
//! This crate serves `schedgen-codegen` and the `schedgen` command, which pin its exact version.
//! It has no stable interface: use those instead.

#![allow(missing_docs, reason = "no item here is public API")]

#[macro_use]
mod codes;
#[macro_use]
mod read;

mod check;
mod compile;
mod evaluate;
pub mod levels;
pub mod lint;
mod passes;
mod prelude;
mod resolve;

pub use codes::CODES;
pub use compile::{Error, Options, check, compile, evaluation};
pub use evaluate::{Outcome, evaluate};
pub use read::instregex::instregex;

#[cfg(feature = "survey")]
pub mod survey;

//! Times the host's instructions, and fits a scheduling model to the timings.
//!
//! [`Forms`] lists what can be timed. [`fit`] is a pure function of the [`Timings`], and notes each
//! benchmark that it wanted and did not find. [`Campaign`] times those on a [`Machine`] and asks
//! again, so what is known decides what is timed next. Only `x86/` and `host/` know an
//! instruction set.
//!
//! This crate is a part of schedgen, and has no stable interface.

#![allow(missing_docs, reason = "no item here is public API")]

mod base;
mod benchmark;
mod campaign;
mod comparison;
mod fit;
mod form;
pub mod host;
mod lab;
mod model_file;
mod timings;
mod x86;

pub use base::Base;
pub use benchmark::Kernel;
pub use campaign::{Campaign, Machine, Outcome, Progress};
pub use comparison::{Comparison, Disagreement, compare};
pub use fit::{Fit, fit};
pub use form::Forms;
pub use lab::Lab;
pub use model_file::ModelFile;
pub use timings::Timings;

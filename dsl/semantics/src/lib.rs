//! What TableGen means to schedgen: from syntax trees to records, the checked target and its lints.
//!
//! This is the larger part of `schedgen-dsl`, which pins its exact version. It is a crate of its own
//! so that a cold build compiles it while the lexer's and the parser's libraries compile. It has no
//! stable interface: use `schedgen-codegen` or the `schedgen` command instead.

#![allow(missing_docs, reason = "no item here is public API")]

#[doc(hidden)]
pub mod ast;
#[doc(hidden)]
pub mod diagnostic;
#[doc(hidden)]
pub mod eval;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod lint;
#[doc(hidden)]
pub mod order;
mod regex;
#[doc(hidden)]
pub mod sched;
#[doc(hidden)]
pub mod source;

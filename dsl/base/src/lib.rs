//! What every stage needs: files and places in them, diagnostics, and limits.
//!
//! This crate is a part of schedgen, and has no stable interface.

#![allow(missing_docs, reason = "no item here is public API")]

pub mod budget;
pub mod cancel;
pub mod diagnostic;
pub mod ids;
pub mod input;
pub mod limits;
pub mod order;
pub mod provider;
pub mod regex;
pub mod source;

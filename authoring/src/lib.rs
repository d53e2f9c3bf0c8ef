//! What an author asks of a checked target, answered as data. Nothing here prints.
//!
//! This crate is a part of schedgen, and has no stable interface.

#![allow(missing_docs, reason = "no item here is public API")]

pub mod assembly;
mod bits;
pub mod claims;
pub mod code;
mod compile;
pub mod depfile;
pub mod diff;
pub mod dump;
mod error;
pub mod explain;
pub mod extract;
pub mod features;
pub mod git;
pub mod import;
pub mod listing;
pub mod lookup;
pub mod loop_page;
pub mod new;
pub mod opcodes;
pub mod project;
pub mod records;
pub mod reference;
pub mod report;
pub mod sheet;
pub mod syntax;
pub mod tablegen;
mod target;
pub mod upstream;
pub mod words;
mod work;

pub use error::Error;
pub use work::Work;

//! The language server.
//!
//! One thread reads messages, and cancels the work in hand when an edit arrives. The other answers
//! them in order, and checks the open files whenever none is waiting.
//!
//! This crate is a part of schedgen, and has no stable interface.

#![allow(missing_docs, reason = "no item here is public API")]

mod actions;
mod checks;
mod completion;
mod earlier;
mod hover;
mod names;
mod navigation;
mod protocol;
mod quick_check;
mod rename;
mod requests;
mod server;
mod transport;
mod workspace;

pub use server::{Ending, serve};

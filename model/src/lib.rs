//! The checked target: owned, plain data, in which every fact keeps the record that it came from.
//!
//! Every count and index fits in 16 bits, except for opcodes, writes and reads. Every order is fixed
//! by the input alone.
//!
//! This crate is a part of schedgen, and has no stable interface.

#![allow(missing_docs, reason = "no item here is public API")]

mod definitions;
mod describe;
mod effect;
mod ids;
pub mod isa;
mod itinerary;
mod model;
mod opcode;
mod predicate;
mod provenance;
pub mod solver;
mod structure;
mod target;

pub use definitions::*;
pub use effect::*;
pub use ids::*;
pub use itinerary::*;
pub use model::*;
pub use opcode::*;
pub use predicate::*;
pub use provenance::*;
pub use structure::*;
pub use target::*;

const _: () = {
    const fn crosses_threads<T: Send + Sync + 'static>() {}
    crosses_threads::<Target>();
};

//! From records to the checked target.

#![allow(dead_code, reason = "the passes that fill these types are not written yet")]

mod ids;
mod target;

pub use ids::*;
pub use target::*;

//! The one solver for predicates.
//!
//! [`Facts::simplify`] reduces a predicate to the [`Formula`] that is left once the opcode and the
//! CPU are known. [`solve`] then looks for an instruction for which a formula holds.

mod formula;
mod search;
mod values;

pub use formula::{Facts, Formula};
pub use search::{Assumption, Verdict, solve};
pub use values::{OperandValue, operand_values};

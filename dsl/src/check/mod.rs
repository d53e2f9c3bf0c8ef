//! Checks the resolved models for what would leave a query without an answer, or with a false one.

pub(crate) mod completeness;
pub(crate) mod expectations;
pub(crate) mod predicate_operands;
pub(crate) mod unique_names;
pub(crate) mod variant_gaps;

//! From syntax to records. Fields are computed when they are asked for.

mod value;

pub use value::{Bit, ClassId, Dag, DagArg, DefId, StringForm, Value};

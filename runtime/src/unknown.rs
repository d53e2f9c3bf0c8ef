//! Why a query has no answer.

use core::fmt;

use crate::Hook;

/// Why a query has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unknown {
    /// The model says that the CPU cannot execute the instruction.
    Unsupported,
    /// The model says nothing about this, or the CPU has no model.
    NotModelled,
    /// The model gives a negative latency, which is its way to say that nobody knows.
    NegativeLatency,
    /// The answer depends on this hook, and the instruction's [`Hooks`](crate::Hooks) gave none.
    Unanswered(Hook),
    /// The answer depends on the operand at this index, which is missing or has no known value.
    Operand(usize),
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unknown::Unsupported => f.write_str("unsupported on this CPU"),
            Unknown::NotModelled => f.write_str("not modelled"),
            Unknown::NegativeLatency => f.write_str("the model marks the latency as unknown"),
            Unknown::Unanswered(hook) => write!(f, "depends on unanswered hook {}", hook.index()),
            Unknown::Operand(index) => write!(f, "depends on the value of operand {index}"),
        }
    }
}

impl core::error::Error for Unknown {}

/// Turns to a second source only where the first is silent.
pub(crate) fn or_if_not_modelled<T>(
    first: Result<T, Unknown>,
    second: impl FnOnce() -> Result<T, Unknown>,
) -> Result<T, Unknown> {
    match first {
        Err(Unknown::NotModelled) => second(),
        answer => answer,
    }
}

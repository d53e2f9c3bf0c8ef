//! Why a query has no answer.

use core::fmt;

use crate::{Hook, InstrFlags};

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
    /// [`with_hook_names`](Self::with_hook_names) prints its name.
    Unanswered(Hook),
    /// The answer depends on the operand at this index, which is missing or has no known value.
    Operand(usize),
    /// The answer depends on this flag of the opcode, which the tables leave open.
    Flag(InstrFlags),
}

impl Unknown {
    /// Displays the reason with a hook's name in place of its number. Pass the generated
    /// `hook_name`, or a closure that asks a loaded model.
    ///
    #[doc = example!()]
    /// let divide = MCInst::new(Opcode::DIV, &[]);
    /// let why = Cpu::Small.model().compute_instr_latency(&divide).unwrap_err();
    /// assert_eq!(why.with_hook_names(hook_name).to_string(), "depends on unanswered hook IsNarrow");
    /// ```
    pub fn with_hook_names<'a>(
        self,
        hook_name: impl FnOnce(Hook) -> Option<&'a str>,
    ) -> impl fmt::Display + 'a {
        let hook_name = match self {
            Unknown::Unanswered(hook) => hook_name(hook),
            _ => None,
        };
        Named { why: self, hook_name }
    }
}

struct Named<'a> {
    why: Unknown,
    hook_name: Option<&'a str>,
}

impl fmt::Display for Named<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.hook_name {
            Some(name) => write!(f, "depends on unanswered hook {name}"),
            None => self.why.fmt(f),
        }
    }
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unknown::Unsupported => f.write_str("unsupported on this CPU"),
            Unknown::NotModelled => f.write_str("not modelled"),
            Unknown::NegativeLatency => f.write_str("the model marks the latency as unknown"),
            Unknown::Unanswered(hook) => write!(
                f,
                "depends on unanswered hook {} (`hook_name` gives its name)",
                hook.index()
            ),
            Unknown::Operand(index) => write!(f, "depends on the value of operand {index}"),
            Unknown::Flag(flag) => {
                write!(f, "depends on the opcode's {flag:?} flag, which is unknown")
            }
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

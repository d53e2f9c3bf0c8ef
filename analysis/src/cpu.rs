//! The CPU that a block is analysed on.

use schedgen_runtime::{MCRegisterDesc, Register, SchedModel, SchedNames, Unknown};

use crate::Assumption;

/// A CPU's model and the names in it, from generated code or from a loaded model.
///
/// Implicit registers, overlapping registers and register files count only if the model has its
/// [instruction set](SchedModel::instruction_set).
#[derive(Clone, Copy)]
pub struct Cpu<'a, O> {
    pub(crate) model: SchedModel<'a, O>,
    pub(crate) names: SchedNames<'a>,
    register_names: &'a [String],
}

impl<'a, O: Copy> Cpu<'a, O> {
    /// Both must be of the same CPU.
    pub fn new(model: &SchedModel<'a, O>, names: &SchedNames<'a>) -> Self {
        Cpu { model: *model, names: *names, register_names: &[] }
    }

    /// Gives results the names of the registers that the model does not define, by their
    /// [numbers](Register::number). They are otherwise called `r0`, `r1` and so on.
    #[must_use]
    pub fn with_register_names(self, register_names: &'a [String]) -> Self {
        Cpu { register_names, ..self }
    }

    pub(crate) fn register(&self, register: Register) -> Option<MCRegisterDesc<'a>> {
        self.model.instruction_set()?.register(register)
    }

    pub(crate) fn register_name(&self, register: Register) -> String {
        match (self.register(register), register.number()) {
            (Some(desc), _) => desc.name().into(),
            (None, Some(number)) => self
                .register_names
                .get(number as usize)
                .cloned()
                .unwrap_or_else(|| format!("r{number}")),
            (None, None) => "a register of the model".into(),
        }
    }

    /// As it is written in assembly, if the model says.
    pub(crate) fn register_spelling(&self, register: Register) -> String {
        let syntax = self.model.instruction_set().and_then(|set| set.assembly()?.variants().next());
        match self.register(register).map(MCRegisterDesc::asm_name) {
            None | Some("") => self.register_name(register),
            Some(name) => format!("{}{name}", syntax.map_or("", |syntax| syntax.register_prefix())),
        }
    }

    pub(crate) fn missing_instruction_set(&self) -> Option<Assumption> {
        self.model.instruction_set().is_none().then_some(Assumption::NoInstructionSet)
    }

    pub(crate) fn resource_name(&self, index: usize) -> &'a str {
        let id = self.model.resources().nth(index).map(|(id, _)| id);
        id.and_then(|id| self.names.resource(id)).unwrap_or("?")
    }

    /// What had to be guessed where a query has no answer for this reason.
    pub(crate) fn assumption(&self, doubt: Unknown) -> Option<Assumption> {
        match doubt {
            Unknown::Unanswered(hook) => {
                let desc =
                    self.model.instruction_set().and_then(|set| set.hooks().get(hook.index()));
                let name = desc.map_or_else(|| hook.index().to_string(), |desc| desc.name().into());
                Some(Assumption::HookIsFalse { hook, name })
            }
            Unknown::Operand(index) => Some(Assumption::UnknownOperand(index)),
            _ => None,
        }
    }
}

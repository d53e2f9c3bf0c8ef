//! The CPU that code is read for, and run on.

use schedgen_analysis::{Cpu, Error};
use schedgen_asm::{Assembler, Settings};
use schedgen_model::{Id, OpcodeId, Target};
use schedgen_runtime::{SchedModel, SchedNames, Unknown};

use super::{Code, Line, Models, Problem};
use crate::exit::Failure;

pub struct Subject<'t> {
    pub models: &'t Models<'t>,
    pub cpu: &'t str,
    pub model: SchedModel<'t, OpcodeId>,
    pub(super) names: SchedNames<'t>,
}

impl<'t> Subject<'t> {
    /// For a bundled CPU this compiles the model, so ask only where the tables do not suffice.
    pub fn target(&self) -> &'t Target {
        self.models.target()
    }

    /// `features` are changes such as `+sve`.
    pub fn assembler(
        &self,
        code: &Code,
        triple: Option<&str>,
        features: &[String],
    ) -> Result<Assembler<'t, OpcodeId>, Failure> {
        let mut settings = Settings::new(self.cpu)
            .triple(triple.unwrap_or_default())
            .features(&features.join(","));
        if let Some(syntax) = &code.reading.syntax {
            settings = settings.syntax(syntax);
        }
        let count = self.model.instruction_set().map_or(0, |set| set.opcodes().len());
        Assembler::new(&self.model, (0..count).map(OpcodeId::new), settings)
            .map_err(|error| Failure::Usage(error.to_string()))
    }

    pub fn for_analysis(&self) -> Cpu<'t, OpcodeId> {
        Cpu::new(&self.model, &self.names)
    }

    /// Whether the model says how any instruction is written. LLVM's generic opcodes do not count.
    pub(super) fn has_syntax(&self) -> bool {
        let mut opcodes =
            self.model.instruction_set().into_iter().flat_map(|set| set.opcodes().rev());
        opcodes
            .any(|opcode| !opcode.asm_string().is_empty() && !opcode.asm_info().is_code_gen_only())
    }

    /// Why an analysis refused an instruction.
    pub fn problem(&self, line: &Line, error: &Error) -> Problem {
        let (name, cpu) = (line.instruction.desc().name(), self.cpu);
        let explain = format!("`schedgen explain` on `{name}` shows why");
        let (message, help) = match error {
            Error::Instruction { why: Unknown::Unsupported, .. } => {
                (format!("`{cpu}` does not support `{name}`"), explain)
            }
            Error::Instruction { .. } => {
                (format!("the model of `{cpu}` has no figures for `{name}`"), explain)
            }
            Error::TooLong { .. } => (error.to_string(), "analyze one loop at a time".into()),
            _ => (error.to_string(), String::new()),
        };
        Problem::new(line.instruction.span(), message, help)
    }
}

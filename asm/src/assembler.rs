//! The entry point: text or bytes to instructions.

use std::borrow::Borrow;
use std::fmt;

use schedgen_runtime::{OpcodeDesc, SchedModel};

use crate::error::quoted;
use crate::isa::{Isa, module_for};
use crate::matcher::Matcher;
use crate::statements::{Item, Items};
use crate::{Error, ErrorKind, Inst};

/// Instructions seldom average less.
const SHORT_INSTRUCTION_BYTES: usize = 3;
/// Few basic blocks have more instructions.
const LONG_BLOCK: usize = 64;

/// How to read instructions. The name of a CPU converts to the settings for it.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub(crate) cpu: String,
    pub(crate) features: Vec<String>,
    syntax: Option<String>,
    is_like_llvm_mca: bool,
}

impl Settings {
    /// Accepts the instructions of a CPU, which is known by its name or an alias.
    pub fn new(cpu: &str) -> Settings {
        Settings { cpu: cpu.into(), ..Settings::default() }
    }

    /// Turns features on and off, as LLVM's `-mattr` does: `"+sve,-crc"`.
    #[must_use]
    pub fn features(mut self, changes: &str) -> Settings {
        let changes = changes.split(',').map(str::trim).filter(|change| !change.is_empty());
        self.features.extend(changes.map(String::from));
        self
    }

    /// Takes what a triple, or its architecture alone, says besides the CPU: 32-bit mode for `i686`.
    #[must_use]
    pub fn triple(self, triple: &str) -> Settings {
        match triple.split('-').collect::<Vec<_>>()[..] {
            ["x86"] | ["i386" | "i486" | "i586" | "i686", ..] => self.features("+32bit-mode"),
            _ => self,
        }
    }

    /// Starts in another syntax than the model's first, by its name or number: `"intel"`.
    #[must_use]
    pub fn syntax(mut self, name: &str) -> Settings {
        self.syntax = Some(name.into());
        self
    }

    /// Takes llvm-mca's choice of variant, for which a condition that only a compiler knows is false.
    #[must_use]
    pub fn like_llvm_mca(mut self) -> Settings {
        self.is_like_llvm_mca = true;
        self
    }
}

impl From<&str> for Settings {
    fn from(cpu: &str) -> Settings {
        Settings::new(cpu)
    }
}

/// Reads the instructions of one CPU, as opcodes of the type `O`.
///
/// It is also the [`Hooks`](schedgen_runtime::Hooks) of its model. The instructions that it reads
/// bring it along, and `Instruction::with_hooks` attaches it to your own.
pub struct Assembler<'a, O> {
    pub(crate) isa: Box<dyn Isa<'a> + 'a>,
    pub(crate) model: SchedModel<'a, O>,
    /// By the index of an opcode.
    keys: Vec<Option<O>>,
    pub(crate) syntax: usize,
    pub(crate) is_like_llvm_mca: bool,
}

impl<'a, O: Copy + Sync> Assembler<'a, O> {
    /// `opcodes` lists the values of `O`, in any order, as the generated `Opcode::ALL` does.
    ///
    /// # Errors
    ///
    /// If the tables were made without assembly, or a setting names what the model lacks.
    pub fn new(
        model: &SchedModel<'a, O>,
        opcodes: impl IntoIterator<Item: Borrow<O>>,
        settings: impl Into<Settings>,
    ) -> Result<Self, Error> {
        let settings = settings.into();
        let matcher = Matcher::new(model.instruction_set(), &settings)?;
        let syntax = settings.syntax.as_deref().map_or(Ok(0), |name| matcher.syntax_named(name))?;
        let mut keys = vec![None; matcher.set.opcodes().len()];
        for opcode in opcodes {
            if let Some(desc) = model.opcode_desc(*opcode.borrow()) {
                keys[desc.index()] = Some(*opcode.borrow());
            }
        }
        let is_like_llvm_mca = settings.is_like_llvm_mca;
        let isa = module_for(matcher, is_like_llvm_mca);
        Ok(Assembler { isa, model: *model, keys, syntax, is_like_llvm_mca })
    }

    /// Reads assembly. Labels, comments and directives give no instruction.
    ///
    /// # Errors
    ///
    /// At the first statement that is no instruction of the CPU.
    pub fn parse(&self, text: &str) -> Result<Vec<Inst<'_, O>>, Error> {
        let mut instructions = Vec::new();
        for item in Items::new(self, self.syntax, text) {
            if let Item::Instruction(instruction) = item? {
                instructions.push(instruction);
            }
        }
        Ok(instructions)
    }

    /// Reads machine code that starts at `address`.
    ///
    /// # Errors
    ///
    /// At the first bytes that are no instruction of the CPU.
    pub fn decode(&self, bytes: &[u8], address: u64) -> Result<Vec<Inst<'_, O>>, Error> {
        let mut reader = self.isa.reader(self.syntax);
        let expected = bytes.len().div_ceil(SHORT_INSTRUCTION_BYTES).min(LONG_BLOCK);
        let mut instructions = Vec::with_capacity(expected);
        let mut start = 0;
        while start < bytes.len() {
            let decoded = reader.decode(&bytes[start..], address.wrapping_add(start as u64));
            let (raw, length) = decoded.map_err(|error| error.in_statement(0, start..start + 1))?;
            instructions.push(Inst::new(self, raw, 0, start..start + length)?);
            start += length;
        }
        Ok(instructions)
    }

    /// A register class without members takes any name. These are the ones that assembly has used so
    /// far, by their [numbers](schedgen_runtime::Register::number).
    pub fn register_names(&self) -> Vec<String> {
        self.isa.register_names()
    }

    pub(crate) fn key(&self, opcode: OpcodeDesc) -> Result<O, Error> {
        self.keys[opcode.index()].ok_or_else(|| {
            let message = format!("{} is not among the opcodes given", quoted(opcode.name()));
            Error::new(ErrorKind::Settings, message)
        })
    }
}

impl<O> fmt::Debug for Assembler<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.isa.matcher().set.name();
        f.debug_struct("Assembler").field("instruction_set", &name).finish_non_exhaustive()
    }
}

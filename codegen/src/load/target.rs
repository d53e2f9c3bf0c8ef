//! A loaded model: what generated code offers, with names in the place of enums and constants.

use std::fmt;

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_model::{Cpu, Target};
use schedgen_runtime::{Hook, Register, SchedModel, SchedNames, v1};

use crate::owned_tables::OwnedTables;

/// The CPUs that a [`Loader`](crate::Loader) compiled, keyed by the opcode type `O`.
///
/// It owns its tables, frees them when it is dropped, and can be shared between threads. Its
/// opcodes, hooks and registers are numbered afresh on each load: find them by name, and do not mix
/// them with those of generated code or of another load.
pub struct LoadedTarget<O = LoadedOpcode> {
    pub(super) contents: Contents,
    pub(super) index: fn(O) -> usize,
    /// Leads from what `index` gives to the model's opcodes. `None` for a `LoadedOpcode`.
    pub(super) opcode_map: Option<Vec<u32>>,
}

pub(super) struct Contents {
    pub tables: OwnedTables,
    cpus: Vec<Cpu>,
    pub opcodes: Vec<String>,
    pub opcodes_by_name: FxHashMap<String, u32>,
    hooks: Vec<String>,
    registers: Vec<String>,
}

/// An opcode of a [`LoadedTarget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LoadedOpcode(u32);

/// One CPU of a [`LoadedTarget`].
pub struct LoadedCpu<'a, O = LoadedOpcode> {
    target: &'a LoadedTarget<O>,
    cpu: &'a Cpu,
}

impl LoadedOpcode {
    /// Its position in [`LoadedTarget::opcodes`], which is LLVM's number for it.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl LoadedTarget {
    pub(super) fn new(target: &Target) -> Result<LoadedTarget, Box<Diagnostic>> {
        let opcodes: Vec<String> =
            target.opcodes.iter().map(|opcode| opcode.name.clone()).collect();
        let contents = Contents {
            tables: OwnedTables::new(target)?,
            cpus: target.cpus.clone(),
            opcodes_by_name: opcodes.iter().cloned().zip(0..).collect(),
            opcodes,
            hooks: target.hooks.iter().map(|hook| hook.name.clone()).collect(),
            registers: target.registers.iter().map(|register| register.name.clone()).collect(),
        };
        Ok(LoadedTarget { contents, index: LoadedOpcode::index, opcode_map: None })
    }

    /// Every opcode with its name, in LLVM's order.
    pub fn opcodes(&self) -> impl ExactSizeIterator<Item = (LoadedOpcode, &str)> {
        let numbered = self.contents.opcodes.iter().enumerate();
        numbered.map(|(index, name)| (LoadedOpcode(index as u32), name.as_str()))
    }

    /// Finds an opcode by name.
    pub fn opcode(&self, name: &str) -> Option<LoadedOpcode> {
        self.contents.opcodes_by_name.get(name).copied().map(LoadedOpcode)
    }

    /// An opcode's name. It is `None` only for an opcode of another target.
    pub fn opcode_name(&self, opcode: LoadedOpcode) -> Option<&str> {
        self.contents.opcodes.get(opcode.index()).map(String::as_str)
    }
}

impl<O> LoadedTarget<O> {
    /// The CPUs, in order of name.
    pub fn cpus(&self) -> impl ExactSizeIterator<Item = LoadedCpu<'_, O>> {
        self.contents.cpus.iter().map(move |cpu| LoadedCpu { target: self, cpu })
    }

    /// Finds a CPU by its name or an alias.
    pub fn cpu(&self, name: &str) -> Option<LoadedCpu<'_, O>> {
        self.cpus().find(|loaded| {
            loaded.cpu.name == name || loaded.cpu.aliases.iter().any(|alias| alias == name)
        })
    }

    /// Every hook with its name.
    pub fn hooks(&self) -> impl ExactSizeIterator<Item = (Hook, &str)> {
        let numbered = self.contents.hooks.iter().enumerate();
        numbered.map(|(index, name)| (v1::hook(index as u16), name.as_str()))
    }

    /// Finds a hook by name.
    pub fn hook(&self, name: &str) -> Option<Hook> {
        self.hooks().find(|&(_, known)| known == name).map(|(hook, _)| hook)
    }

    /// A hook's name. It is `None` only for a hook of another target.
    pub fn hook_name(&self, hook: Hook) -> Option<&str> {
        self.contents.hooks.get(hook.index()).map(String::as_str)
    }

    /// The registers that predicates look for, with their names.
    pub fn registers(&self) -> impl ExactSizeIterator<Item = (Register, &str)> {
        let numbered = self.contents.registers.iter().enumerate();
        numbered.map(|(index, name)| (v1::named_register(index as u16), name.as_str()))
    }

    /// Finds one of those registers by name.
    pub fn register(&self, name: &str) -> Option<Register> {
        self.registers().find(|&(_, known)| known == name).map(|(register, _)| register)
    }
}

impl<'a, O> LoadedCpu<'a, O> {
    /// Its name.
    pub fn name(self) -> &'a str {
        &self.cpu.name
    }

    /// Its model, which has every query. This copies some 500 bytes, so keep it across queries.
    pub fn model(self) -> SchedModel<'a, O> {
        let LoadedTarget { contents, index, opcode_map } = self.target;
        let model = v1::model(contents.tables.tables(self.cpu.model), *index);
        match opcode_map {
            Some(map) => v1::with_opcode_map(model, map),
            None => model,
        }
    }

    /// The names of its model and of the model's resources.
    pub fn names(self) -> SchedNames<'a> {
        self.target.contents.tables.names(self.cpu.model)
    }

    /// Whether it lists or implies the subtarget feature that a hook asks about.
    pub fn has_feature(self, hook: Hook) -> bool {
        self.cpu.features.iter().any(|feature| feature.index() == hook.index())
    }
}

impl<O> Clone for LoadedCpu<'_, O> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<O> Copy for LoadedCpu<'_, O> {}

impl<O> fmt::Debug for LoadedCpu<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl<O> fmt::Debug for LoadedTarget<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LoadedTarget")
            .field("cpus", &Vec::from_iter(self.cpus()))
            .field("opcodes", &self.contents.opcodes.len())
            .finish_non_exhaustive()
    }
}

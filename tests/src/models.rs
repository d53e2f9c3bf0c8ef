//! A model's text, compiled to tables in memory.

use std::ops::Deref;

use schedgen_codegen::{LoadedOpcode, Loader};
use schedgen_runtime::{Hook, MCInst, MCSchedModel, ModelNames, Operand, Register};

/// The CPUs of one input. Its methods panic on any mistake, as a test should.
pub struct Models {
    /// In order of name.
    pub cpus: Vec<(String, Model)>,
    /// In the tables' order.
    pub opcodes: Vec<(String, LoadedOpcode)>,
    /// In the tables' order.
    pub hooks: Vec<(String, Hook)>,
    registers: Vec<(String, Register)>,
}

/// One CPU's tables and names.
#[derive(Clone, Copy)]
pub struct Model {
    tables: MCSchedModel<LoadedOpcode>,
    /// What the generated `Cpu::names` gives.
    pub names: ModelNames,
}

impl Deref for Model {
    type Target = MCSchedModel<LoadedOpcode>;

    fn deref(&self) -> &Self::Target {
        &self.tables
    }
}

impl Models {
    /// Compiles `text` after the prelude.
    pub fn new(text: &str) -> Models {
        Models::selecting(text, &[])
    }

    /// The same for some of the CPUs.
    pub fn selecting(text: &str, cpus: &[&str]) -> Models {
        let target = Loader::text("model.td", with_prelude(text)).cpus(cpus).load().unwrap();
        // Tests read more easily without lifetimes.
        let target = &*Box::leak(Box::new(target));
        let cpus = target
            .cpus()
            .map(|cpu| (Model { tables: cpu.model(), names: cpu.names() }, cpu.name()));
        Models {
            cpus: by_name(cpus),
            opcodes: by_name(target.opcodes()),
            hooks: by_name(target.hooks()),
            registers: by_name(target.registers()),
        }
    }

    /// A CPU by name.
    pub fn cpu(&self, name: &str) -> Model {
        find(&self.cpus, name)
    }

    /// An opcode by name.
    pub fn opcode(&self, name: &str) -> LoadedOpcode {
        find(&self.opcodes, name)
    }

    /// A register that a predicate names.
    pub fn register(&self, name: &str) -> Operand {
        Operand::Reg(find(&self.registers, name))
    }

    /// An instruction.
    pub fn inst<'a>(&self, opcode: &str, operands: &'a [Operand]) -> MCInst<'a, LoadedOpcode> {
        MCInst::new(self.opcode(opcode), operands)
    }
}

pub(crate) fn with_prelude(text: &str) -> String {
    format!("include \"schedgen.td\"\n{text}")
}

fn by_name<'a, T>(items: impl Iterator<Item = (T, &'a str)>) -> Vec<(String, T)> {
    items.map(|(item, name)| (name.to_owned(), item)).collect()
}

fn find<T: Copy>(entries: &[(String, T)], name: &str) -> T {
    let entry = entries.iter().find(|entry| entry.0 == name);
    entry.unwrap_or_else(|| panic!("the model has no {name}")).1
}

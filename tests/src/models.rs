//! A model's text, compiled to tables in memory.

use std::ops::Deref;

use schedgen_codegen::internal::InMemory;
use schedgen_dsl::Options;
use schedgen_dsl::diagnostic::render;
use schedgen_dsl::input::Input;
use schedgen_dsl::sched::{OpcodeId, Target};
use schedgen_runtime::{Hook, MCInst, MCSchedModel, ModelNames, Operand, Register};

/// The CPUs of one input. Its methods panic on any mistake, as a test should.
pub struct Models {
    /// In order of name.
    pub cpus: Vec<(String, Model)>,
    /// In the tables' order.
    pub opcodes: Vec<(String, OpcodeId)>,
    /// In the tables' order.
    pub hooks: Vec<(String, Hook)>,
    registers: Vec<(String, Register)>,
}

/// One CPU's tables and names.
#[derive(Clone, Copy)]
pub struct Model {
    tables: &'static MCSchedModel<OpcodeId>,
    /// What the generated `Cpu::names` gives.
    pub names: ModelNames,
}

impl Deref for Model {
    type Target = MCSchedModel<OpcodeId>;

    fn deref(&self) -> &Self::Target {
        self.tables
    }
}

impl Models {
    /// Compiles `text` after the prelude.
    pub fn new(text: &str) -> Models {
        Models::selecting(text, &[])
    }

    /// The same for some of the CPUs.
    pub fn selecting(text: &str, cpus: &[&str]) -> Models {
        let input = Input::text("model.td", with_prelude(text));
        let cpus = cpus.iter().map(|&name| name.to_owned()).collect();
        let options = Options { cpus, ..Options::default() };
        let outcome = schedgen_dsl::compile(&input, &options, Models::of).unwrap();
        let diagnostics = render(&outcome.diagnostics, &outcome.sources, false);
        outcome.output.flatten().unwrap_or_else(|| panic!("{diagnostics}"))
    }

    fn of(target: &Target) -> Option<Models> {
        let tables = InMemory::new(target)?;
        let model = |id| Model { tables: tables.model(id), names: tables.names(id) };
        let register = |name: &str| Some((name.to_owned(), InMemory::register(target, name)?));
        let hooks = target.hooks.enumerate();
        Some(Models {
            cpus: target.cpus.iter().map(|cpu| (cpu.name.to_owned(), model(cpu.model))).collect(),
            opcodes: target.opcodes.enumerate().map(|(id, it)| (it.name.to_owned(), id)).collect(),
            hooks: hooks.map(|(id, hook)| (hook.name.clone(), InMemory::hook(id))).collect(),
            registers: target.registers.iter().filter_map(|it| register(it.name)).collect(),
        })
    }

    /// A CPU by name.
    pub fn cpu(&self, name: &str) -> Model {
        find(&self.cpus, name)
    }

    /// An opcode by name.
    pub fn opcode(&self, name: &str) -> OpcodeId {
        find(&self.opcodes, name)
    }

    /// A hook by name.
    pub fn hook(&self, name: &str) -> Hook {
        find(&self.hooks, name)
    }

    /// A register that a predicate names.
    pub fn register(&self, name: &str) -> Operand {
        Operand::Reg(find(&self.registers, name))
    }

    /// An instruction.
    pub fn inst<'a>(&self, opcode: &str, operands: &'a [Operand]) -> MCInst<'a, OpcodeId> {
        MCInst::new(self.opcode(opcode), operands)
    }
}

pub(crate) fn with_prelude(text: &str) -> String {
    format!("include \"schedgen.td\"\n{text}")
}

fn find<T: Copy>(entries: &[(String, T)], name: &str) -> T {
    let entry = entries.iter().find(|entry| entry.0 == name);
    entry.unwrap_or_else(|| panic!("the model has no {name}")).1
}

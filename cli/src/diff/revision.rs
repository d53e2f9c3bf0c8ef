//! What is kept of a file's compilation, so that it can be compared with another.

use std::collections::BTreeMap;

use schedgen_codegen::internal::InMemory;
use schedgen_dsl::sched::{Flag, Target};

use crate::sheet::{self, Sheet};

pub struct Revision {
    /// Names and aliases, each with the index of its sheet.
    pub cpus: BTreeMap<String, usize>,
    pub sheets: Vec<Sheet>,
    pub opcodes: Vec<Definition>,
}

pub struct Definition {
    pub name: String,
    pub results: u16,
    pub size: u16,
    pub flags: [(&'static str, Option<bool>); Flag::FIELDS.len()],
}

impl Revision {
    pub fn new(target: &Target, tables: &InMemory) -> Revision {
        let (sheets, sheet_of) = sheet::of_each_cpu(target, tables);
        let cpus = target.cpus.iter().zip(sheet_of).flat_map(|(cpu, sheet)| {
            [&cpu.name].into_iter().chain(&cpu.aliases).map(move |name| (name.to_string(), sheet))
        });
        let opcodes = target.opcodes.iter().map(|opcode| Definition {
            name: opcode.name.into(),
            results: opcode.num_defs,
            size: opcode.size,
            flags: Flag::FIELDS.map(|(flag, field)| (field, opcode.flags.get(flag))),
        });
        Revision { cpus: cpus.collect(), sheets, opcodes: opcodes.collect() }
    }
}

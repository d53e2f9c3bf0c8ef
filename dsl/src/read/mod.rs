//! Reads what all models of a target share from the records: opcodes, CPUs, writes and reads,
//! predicates. Every field goes through the `Reader`, which reports those that do not fit.

#[macro_use]
pub(crate) mod vocabulary;

pub(crate) mod definitions;
pub(crate) mod features;
pub(crate) mod hooks;
pub(crate) mod instregex;
pub(crate) mod isa;
pub(crate) mod members;
pub(crate) mod opcode_sets;
pub(crate) mod opcodes;
pub(crate) mod operand_shapes;
pub(crate) mod operands;
pub(crate) mod pattern_flags;
pub(crate) mod predicates;
pub(crate) mod processors;
pub(crate) mod provenance;
pub(crate) mod read_writes;
pub(crate) mod reader;
pub(crate) mod report;
pub(crate) mod sets;

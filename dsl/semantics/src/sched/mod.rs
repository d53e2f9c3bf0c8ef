//! From records to the checked target, with LLVM's meaning. `passes` shows the running order.

/// A whole model for a `Code`: the given lines inside a CPU's block, after any lines `with` which
/// the file goes on before that block.
macro_rules! example {
    ($($inside:literal),*) => { $crate::sched::example!(with; $($inside),*) };
    (with $($before:literal),*; $($inside:literal),*) => {
        concat!(
            "include \"schedgen.td\"\n\ndef WriteALU : SchedWrite;\ndef ADD : Op<[WriteALU]>;\n",
            $($before, "\n",)*
            "\ndef Core : Cpu<\"core\">;\nlet SchedModel = Core in {\n",
            $("  ", $inside, "\n",)*
            "}\n",
        )
    };
}
pub(crate) use example;

mod classes;
mod completeness;
mod context;
mod costs;
mod describe;
mod drafts;
mod expectations;
mod forwarding;
mod gaps;
mod hooks;
mod idioms;
mod ids;
mod itineraries;
mod machinery;
mod meanings;
mod members;
mod opcode_sets;
mod opcodes;
mod operand_checks;
mod operands;
mod passes;
mod patterns;
mod predicates;
mod processors;
mod read_writes;
mod reader;
mod report;
mod resource_nesting;
mod resources;
mod rows;
mod target;
mod timing;
mod variants;
mod vocabulary;

pub use ids::*;
pub use opcodes::GENERIC_OPCODE_LIST;
pub use passes::{NoTarget, Request, build};
pub(crate) use reader::Reader;
pub(crate) use report::{count, list_names};
pub use target::*;
pub(crate) use vocabulary::{Class, Classes, Field, Fields};
pub use vocabulary::{ENUMERATED, FIELDS_READ};

use crate::diagnostic::Code;

/// Every error that the back end reports.
pub static CODES: &[&Code] = &[
    &classes::OVERLAPPING_INSTRW,
    &completeness::INCOMPLETE_MODEL,
    &costs::INCONSISTENT_CYCLES,
    &costs::MISSING_COST,
    &costs::UNRESOLVED_VARIANT,
    &drafts::INVALID_SEQUENCE,
    &expectations::UNMET_EXPECTATION,
    &forwarding::ADVANCE_AFTER_UNUSED_WRITE,
    &gaps::VARIANT_GAP,
    &itineraries::INVALID_ITINERARY,
    &itineraries::NOT_LISTED_IN_ITINERARIES,
    &members::MODEL_WITHOUT_PROCESSOR,
    &members::OUTSIDE_MODEL,
    &opcode_sets::INVALID_OPCODE_SET,
    &opcodes::UNORDERED_GENERIC_OPCODES,
    &operand_checks::WRONG_OPERAND,
    &patterns::INVALID_REGEX,
    &patterns::REGEX_MATCHES_NOTHING,
    &predicates::UNKNOWN_PREDICATE,
    &processors::INVALID_PROCESSOR,
    &read_writes::ALIAS_OF_ALIAS,
    &read_writes::MIXED_READ_AND_WRITE,
    &reader::UNUSABLE_FIELD,
    &reader::VALUE_OUT_OF_RANGE,
    &report::CYCLIC_DEFINITION,
    &report::DEFINED_TWICE,
    &report::MODEL_TOO_LARGE,
    &resources::FOREIGN_RESOURCE,
    &resources::INVALID_RESOURCE,
    &resource_nesting::OVERLAPPING_GROUPS,
];

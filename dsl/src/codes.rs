//! The errors that a model can have, and the frame for their examples.

use schedgen_base::diagnostic::Code;

use crate::{check, read, resolve};

/// A whole model for a `Code`: the given lines inside a CPU's block, after any lines `with` which
/// the file goes on before that block.
macro_rules! example {
    ($($inside:literal),*) => { example!(with; $($inside),*) };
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

/// Every error that reading, resolving and checking report.
pub static CODES: &[&Code] = &[
    &resolve::sched_classes::OVERLAPPING_INSTRW,
    &check::completeness::INCOMPLETE_MODEL,
    &resolve::costs::INCONSISTENT_CYCLES,
    &resolve::costs::MISSING_COST,
    &resolve::costs::UNRESOLVED_VARIANT,
    &resolve::schedules::INVALID_SEQUENCE,
    &check::expectations::UNMET_EXPECTATION,
    &resolve::forwarding::ADVANCE_AFTER_UNUSED_WRITE,
    &check::variant_gaps::VARIANT_GAP,
    &resolve::itineraries::INVALID_ITINERARY,
    &resolve::itineraries::NOT_LISTED_IN_ITINERARIES,
    &read::members::MODEL_WITHOUT_PROCESSOR,
    &read::members::OUTSIDE_MODEL,
    &read::opcode_sets::INVALID_OPCODE_SET,
    &read::opcodes::UNORDERED_GENERIC_OPCODES,
    &check::predicate_operands::WRONG_OPERAND,
    &read::instregex::INVALID_REGEX,
    &read::instregex::REGEX_MATCHES_NOTHING,
    &read::predicates::UNKNOWN_PREDICATE,
    &read::processors::INVALID_PROCESSOR,
    &read::read_writes::ALIAS_OF_ALIAS,
    &read::read_writes::MIXED_READ_AND_WRITE,
    &read::reader::UNUSABLE_FIELD,
    &read::reader::VALUE_OUT_OF_RANGE,
    &read::report::CYCLIC_DEFINITION,
    &read::report::DEFINED_TWICE,
    &read::report::MODEL_TOO_LARGE,
    &resolve::resources::FOREIGN_RESOURCE,
    &resolve::resources::INVALID_RESOURCE,
    &resolve::resource_nesting::OVERLAPPING_GROUPS,
];

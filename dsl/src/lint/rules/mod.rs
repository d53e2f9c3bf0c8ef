//! The lints. Each module has a `CODE` and a `check`.

use schedgen_base::diagnostic::Code;

use super::Context;

macro_rules! rules {
    ($($name:ident)*) => {
        /// Every lint.
        pub static CODES: &[&Code] = &[$(&$name::CODE),*];
        /// In the order of `CODES`.
        pub(super) static CHECKS: &[fn(&Context)] = &[$($name::check),*];
    };
}

/// A whole model with itineraries for a `Code`: the table's rows, then the model's body.
macro_rules! itinerary_example {
    ($($row:literal),*; $body:literal) => {
        concat!(
            "include \"schedgen.td\"\n\ndef IIC_ALU : InstrItinClass;\ndef IIC_Div : InstrItinClass;\n",
            "def ADD : Op { let Itinerary = IIC_ALU; }\ndef DIV : Op { let Itinerary = IIC_Div; }\n\n",
            "def EX : FuncUnit;\ndef Pipeline : ProcessorItineraries<[EX], [], [\n",
            "  InstrItinData<IIC_ALU, [InstrStage<1, [EX]>]>,\n",
            $("  InstrItinData<IIC_Div, [InstrStage<", $row, ", [EX]>]>,\n",)*
            "]>;\n\ndef Core : Cpu<\"core\"> { ", $body, " }\n",
        )
    };
}

mod advance_never_applies;
mod advance_without_source;
mod ambiguous_features;
mod borrowed_resource;
mod buffered_in_order_group;
mod dead_alternative;
mod divider_not_held;
mod dropped_forwarding;
mod dropped_late_read;
mod ignored_cost;
mod impossible_predicate;
mod load_faster_than_register;
mod load_holds_nothing;
mod memory_form_mismatch;
mod misnamed_latency;
mod missing_itinerary_row;
mod missing_read;
mod misspelt_alternative;
mod redundant_instrw;
mod regex_matches_generic;
mod repeated_itinerary_row;
mod repeated_unit;
mod result_without_write;
mod reversed_conversion;
mod shadowed_case;
mod shadowed_instrw;
mod shifted_operand;
mod sibling_left_out;
mod swapped_writes;
mod twins_disagree;
mod unsupported_feature;
mod untimed_pseudo;
mod unused_itineraries;
mod unused_resource;
mod unused_write;
mod wider_form_cheaper;
mod wrapped_unsupported;
mod wrong_queue_resource;

rules! {
    advance_never_applies
    advance_without_source
    ambiguous_features
    borrowed_resource
    buffered_in_order_group
    dead_alternative
    divider_not_held
    dropped_forwarding
    dropped_late_read
    ignored_cost
    impossible_predicate
    load_faster_than_register
    load_holds_nothing
    memory_form_mismatch
    misnamed_latency
    missing_itinerary_row
    missing_read
    misspelt_alternative
    redundant_instrw
    regex_matches_generic
    repeated_itinerary_row
    repeated_unit
    result_without_write
    reversed_conversion
    shadowed_case
    shadowed_instrw
    shifted_operand
    sibling_left_out
    swapped_writes
    twins_disagree
    unsupported_feature
    untimed_pseudo
    unused_itineraries
    unused_resource
    unused_write
    wider_form_cheaper
    wrapped_unsupported
    wrong_queue_resource
}

/// The lints that need siblings, if only to find the load units. Sorting every opcode into a family
/// takes longer than all other lints do.
pub static SIBLING_LINTS: &[&Code] = &[
    &divider_not_held::CODE,
    &load_faster_than_register::CODE,
    &load_holds_nothing::CODE,
    &memory_form_mismatch::CODE,
    &reversed_conversion::CODE,
    &sibling_left_out::CODE,
    &swapped_writes::CODE,
    &twins_disagree::CODE,
    &untimed_pseudo::CODE,
    &wider_form_cheaper::CODE,
    &wrong_queue_resource::CODE,
];

//! The lints. Each module has a `CODE` and a `check`.

use super::Context;
use crate::diagnostic::Code;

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
mod borrowed_resource;
mod buffered_in_order_group;
mod dead_alternative;
mod ignored_cost;
mod impossible_predicate;
mod load_faster_than_register;
mod memory_form_mismatch;
mod missing_itinerary_row;
mod misspelt_alternative;
mod regex_matches_generic;
mod repeated_itinerary_row;
mod repeated_unit;
mod result_without_write;
mod shadowed_case;
mod shadowed_instrw;
mod swapped_writes;
mod unused_itineraries;
mod unused_resource;
mod unused_write;
mod wrapped_unsupported;
mod wrong_queue_resource;

rules! {
    advance_never_applies
    advance_without_source
    borrowed_resource
    buffered_in_order_group
    dead_alternative
    ignored_cost
    impossible_predicate
    load_faster_than_register
    memory_form_mismatch
    missing_itinerary_row
    misspelt_alternative
    regex_matches_generic
    repeated_itinerary_row
    repeated_unit
    result_without_write
    shadowed_case
    shadowed_instrw
    swapped_writes
    unused_itineraries
    unused_resource
    unused_write
    wrapped_unsupported
    wrong_queue_resource
}

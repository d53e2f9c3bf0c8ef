//! The built-in TableGen files.

macro_rules! built_in {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../prelude/", $name)))),*] };
}

/// Classes that a file gained after its release. A model that has one of its own keeps that.
pub(crate) const YIELDING: &[&str] = &["OpLatency"];

/// The files that `include` finds when no folder has them.
pub(crate) const PRELUDE: &[(&str, &str)] = built_in![
    "schedgen.td",
    "schedgen/extensions.td",
    "schedgen/hardware.td",
    "schedgen/instructions.td",
    "schedgen/isa-shorthands.td",
    "schedgen/isa.td",
    "schedgen/machine.td",
    "schedgen/op-latency.td",
    "schedgen/predicates.td",
    "schedgen/shorthands.td"
];

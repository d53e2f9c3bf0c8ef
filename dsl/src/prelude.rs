//! The built-in TableGen files.

macro_rules! built_in {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../prelude/", $name)))),*] };
}

/// The files that `include` finds when no folder has them.
pub(crate) const PRELUDE: &[(&str, &str)] = built_in![
    "schedgen.td",
    "schedgen/extensions.td",
    "schedgen/instructions.td",
    "schedgen/machine.td",
    "schedgen/predicates.td",
    "schedgen/shorthands.td"
];

// Everything that a stand-alone scheduling model needs. docs/prelude.md describes it.
#ifndef SCHEDGEN_TD
#define SCHEDGEN_TD

include "schedgen/instructions.td"
include "schedgen/predicates.td"
include "schedgen/machine.td"
include "schedgen/shorthands.td"
include "schedgen/extensions.td"

#endif

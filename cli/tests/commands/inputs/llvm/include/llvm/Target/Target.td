// Stands in for LLVM's base classes, so that the tests need no LLVM.
include "schedgen/instructions.td"
include "schedgen/predicates.td"
include "schedgen/machine.td"
include "schedgen/isa.td"

class Target;

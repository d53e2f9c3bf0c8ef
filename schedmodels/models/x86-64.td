// The x86-64 instructions that a JIT emits, with AVX for floating point and vectors.
//
// It shows ports and groups of them, folded loads as sequences, zero idioms, variants on
// addresses and conditions, and a derived CPU. Each CPU's file gives the source of its figures.
include "schedgen.td"
include "common/cost.td"

include "x86-64/writes.td"
include "x86-64/forms.td"
include "x86-64/integer.td"
include "x86-64/avx.td"
include "x86-64/predicates.td"
include "x86-64/skylake.td"
include "x86-64/icelake-server.td"
include "x86-64/znver3.td"

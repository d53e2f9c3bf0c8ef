// The x86-64 instructions that compilers emit: integers, x87, SSE to AVX2, and common AVX-512.
//
// It shows ports and groups of them, folded loads as sequences, zero idioms, variants on
// addresses and conditions, and a derived CPU. Each CPU's file gives the source of its figures.
include "schedgen.td"
include "schedgen/isa.td"
include "common/cost.td"

include "x86-64/registers.td"
include "x86-64/operands.td"
include "x86-64/writes.td"
include "x86-64/forms.td"
include "x86-64/integer.td"
include "x86-64/moves.td"
include "x86-64/control.td"
include "x86-64/x87.td"
include "x86-64/vector-forms.td"
include "x86-64/float.td"
include "x86-64/lanes.td"
include "x86-64/vector-moves.td"
include "x86-64/predicates.td"

include "x86-64/skylake.td"
include "x86-64/skylake-costs.td"
include "x86-64/icelake-server.td"
include "x86-64/icelake-server-costs.td"
include "x86-64/sapphirerapids.td"
include "x86-64/sapphirerapids-costs.td"
include "x86-64/znver3.td"
include "x86-64/znver3-costs.td"
include "x86-64/znver4.td"
include "x86-64/znver4-costs.td"
include "x86-64/znver5.td"

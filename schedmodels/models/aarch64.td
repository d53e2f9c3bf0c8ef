// The AArch64 instructions that compilers emit, on one in-order and two out-of-order cores.
//
// It shows assembly syntax and encodings, write and read variants, forwarding, and instructions with
// several results. Each CPU's file gives the source of its figures.
include "schedgen.td"
include "schedgen/isa.td"
include "common/cost.td"

def : Architecture<"AArch64">;

include "aarch64/registers.td"
include "aarch64/operands.td"
include "aarch64/writes.td"
include "aarch64/integer.td"
include "aarch64/control.td"
include "aarch64/memory.td"
include "aarch64/atomics.td"
include "aarch64/float.td"
include "aarch64/neon.td"
include "aarch64/neon-arithmetic.td"
include "aarch64/neon-moves.td"
include "aarch64/neon-memory.td"
include "aarch64/cortex-a55.td"
include "aarch64/neoverse-n1.td"
include "aarch64/neoverse-v2.td"

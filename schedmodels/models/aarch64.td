// The AArch64 instructions that a JIT emits, on an in-order and an out-of-order core.
//
// It shows write and read variants, forwarding, and instructions with several results. Each CPU's
// file gives the source of its figures.
include "schedgen.td"
include "common/cost.td"

include "aarch64/writes.td"
include "aarch64/integer.td"
include "aarch64/memory.td"
include "aarch64/float.td"
include "aarch64/neon.td"
include "aarch64/cortex-a55.td"
include "aarch64/neoverse-n1.td"

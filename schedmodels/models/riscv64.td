// RV64GC and the B extension, on two in-order cores and one that runs out of order.
//
// This is the simplest of the bundled models. Instructions name writes, and each CPU says what
// every write costs. Each CPU's file gives the source of its figures. Names and the order of
// operands are LLVM's, and encodings are those of the RISC-V specification.
include "schedgen.td"
include "schedgen/isa.td"

def : Architecture<"RISCV">;

include "riscv64/writes.td"
include "riscv64/operands.td"
include "riscv64/formats.td"
include "riscv64/integer.td"
include "riscv64/bit-manipulation.td"
include "riscv64/float.td"
include "riscv64/compressed.td"
include "riscv64/aliases.td"

include "riscv64/rocket.td"
include "riscv64/sifive-p670.td"
include "riscv64/sifive-u74.td"

// RV64IMAFD, with Zicsr and Zifencei, on two in-order cores.
//
// This is the simplest of the bundled models. Instructions name writes, and each CPU says what
// every write costs. Each CPU's file gives the source of its figures.
include "schedgen.td"

include "riscv64/writes.td"
include "riscv64/instructions.td"
include "riscv64/rocket.td"
include "riscv64/sifive-u74.td"

// Part of both shorthands.td and extensions.td. It needs only the classes of LLVM's Target.td.
#ifndef SCHEDGEN_OP_LATENCY_TD
#define SCHEDGEN_OP_LATENCY_TD

// One line of a table from opcodes to cycles: a write, and the `InstRW` that applies it.
class OpLatency<int cycles, dag opcodes, list<ProcResourceKind> resources = []>
    : SchedWriteRes<resources>, InstRW<[!cast<SchedWrite>(NAME)], opcodes> {
  let Latency = cycles;
}

#endif

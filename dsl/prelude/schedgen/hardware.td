// What real cores do and LLVM's models cannot say. `schedgen analyze` uses these records, and
// `schedgen measure` writes them. Include this file after schedgen.td, or after LLVM's Target.td.
#ifndef SCHEDGEN_HARDWARE_TD
#define SCHEDGEN_HARDWARE_TD

// What the compiler reads of the classes below. Models do not use these two.
class SchedgenOpcodes<dag opcodes> { dag Instrs = opcodes; }
class SchedgenEffect<string kind, list<dag> sets, list<int> figures> {
  string EffectKind = kind;
  list<SchedgenOpcodes> EffectSets = !foreach(opcodes, sets, SchedgenOpcodes<opcodes>);
  list<int> EffectFigures = figures;
  SchedMachineModel SchedModel = ?;
}

// ---- The front end ----

// On ordinary code the front end delivers `microOps` in `cycles`, which can be less than the issue
// width allows.
class SustainedIssue<int microOps, int cycles>
    : SchedgenEffect<"SustainedIssue", [], [microOps, cycles]>;

// The front end keeps the stack pointer for `opcodes`, so they do not wait for each other. The
// stack pointer is their first implicit source. When another instruction then reads it, an added
// micro-op brings it up to date in `syncLatency` cycles. With `addressesSync` false, a load or
// store that only has it in its address needs none.
class StackEngine<dag opcodes, int syncLatency = 1, bit addressesSync = true>
    : SchedgenEffect<"StackEngine", [opcodes], [syncLatency, addressesSync]>;

// One of `first`, followed at once by one of `second`, travels in the micro-op of the second. With
// `sameResult`, that is so only if both write the same register.
class FusedPair<dag first, dag second, bit sameResult = false>
    : SchedgenEffect<"FusedPair", [first, second], [sameResult]>;

// ---- Registers ----

// These have their first result no sooner than `cycles` after its old value, although that is not
// among their sources.
class FalseDependence<dag opcodes, int cycles>
    : SchedgenEffect<"FalseDependence", [opcodes], [cycles]>;

// ---- Memory ----

// An instruction that loads and computes starts its load as soon as it has the address. A read
// advance can then be more than the latency of the write that it follows.
class EarlyLoads : SchedgenEffect<"EarlyLoads", [], []>;

// A load of bytes that one of `stores` wrote can start `cycles` after that store has its data. The
// load's own latency follows, so `cycles` can be negative.
class StoreForwarding<dag stores, int cycles>
    : SchedgenEffect<"StoreForwarding", [stores], [cycles]>;

// The same for a load that a store covers only in part. Such loads start `interval` cycles apart.
class FailedForwarding<int cycles, int interval = 0>
    : SchedgenEffect<"FailedForwarding", [], [cycles, interval]>;

// One of `loads` has the value of one of `stores` after `cycles` in all, if both have the same size
// and name the address alike, with registers that did not change between them. With `indexed`
// false, the address must have no index.
class MemoryRenaming<dag stores, dag loads, int cycles, bit indexed = true>
    : SchedgenEffect<"MemoryRenaming", [stores, loads], [cycles, indexed]>;

// The most loads, stores, and instructions that do either, in a cycle.
class AccessLimits<int loads, int stores, int both>
    : SchedgenEffect<"AccessLimits", [], [loads, stores, both]>;

#endif

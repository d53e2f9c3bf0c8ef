// What schedgen adds to LLVM's scheduling classes. schedgen.td includes this file, and a model
// that is built on LLVM's Target.td can include it too.
#ifndef SCHEDGEN_EXTENSIONS_TD
#define SCHEDGEN_EXTENSIONS_TD

// ---- Latencies ----

include "schedgen/op-latency.td"

// The cost of every opcode and write that the model says nothing about.
class DefaultLatency<int cycles, list<ProcResourceKind> resources = []> : SchedWriteRes<resources> {
  let Latency = cycles;
}

// Adds `cycles` to the latency of `opcodes` when `predicate` holds. A negative adjustment applies
// only if the latency stays above 0.
class LatencyAdjustment<int cycles, dag opcodes, SchedPredicateBase predicate = NoSchedPred> {
  int Cycles = cycles;
  dag Instrs = opcodes;
  SchedPredicateBase Predicate = predicate;
  // Confines the adjustment to the result in this operand.
  int DefOperand = ?;
  SchedMachineModel SchedModel = ?;
}

// An operand latency above `cycles` counts as high. Without this record, the threshold is 3.
class HighOperandLatency<int cycles> {
  int Cycles = cycles;
  SchedMachineModel SchedModel = ?;
}

// ---- Derived models ----

// A model that has everything of `base`, except for what it states itself.
class DerivedModel<SchedMachineModel base> : SchedMachineModel {
  SchedMachineModel BaseModel = base;
  let IssueWidth = base.IssueWidth;
  let MicroOpBufferSize = base.MicroOpBufferSize;
  let LoopMicroOpBufferSize = base.LoopMicroOpBufferSize;
  let LoadLatency = base.LoadLatency;
  let HighLatency = base.HighLatency;
  let MispredictPenalty = base.MispredictPenalty;
  let Itineraries = base.Itineraries;
  let PostRAScheduler = base.PostRAScheduler;
  let EnableIntervals = base.EnableIntervals;
  let CompleteModel = base.CompleteModel;
  let UnsupportedFeatures = base.UnsupportedFeatures;
  let FullInstRWOverlapCheck = base.FullInstRWOverlapCheck;
}

// A processor and its derived model in one def. It has the features of its base, unless it sets
// `Features` or `TuneFeatures`.
class DerivedCpu<string name, SchedMachineModel base>
    : DerivedModel<base>, Processor<name, NoItineraries, []> {
  let SchedModel = !cast<SchedMachineModel>(NAME);
}

// Gives an inherited resource another number of units and, if set, another buffer size.
class UnitCount<ProcResourceUnits resource, int count> {
  ProcResourceUnits Resource = resource;
  int NumUnits = count;
  int BufferSize = ?;
  SchedMachineModel SchedModel = ?;
}

// Removes an inherited resource or group. Whatever used it uses `replacement`.
class ReplaceResource<ProcResourceKind resource, ProcResourceKind replacement> {
  ProcResourceKind Resource = resource;
  ProcResourceKind Replacement = replacement;
  SchedMachineModel SchedModel = ?;
}

// ---- Expectations: figures that `schedgen check` holds the model to ----

class Expectation<dag opcodes> {
  dag Instrs = opcodes;
  SchedMachineModel SchedModel = ?;
}

// With `upTo`, any latency from `cycles` to that will do. `forwarded` is the latency into the source
// that another such instruction reads late, such as its accumulator.
class ExpectLatency<int cycles, dag opcodes, int upTo = -1, int forwarded = -1>
    : Expectation<opcodes> {
  int Latency = cycles;
  int ExpectedUpTo = upTo;
  int ExpectedForwarded = forwarded;
}

// The reciprocal throughput in cycles, such as "2", "0.33", "1/3" or "5 to 18".
class ExpectThroughput<string cycles, dag opcodes> : Expectation<opcodes> {
  string Throughput = cycles;
}

#endif

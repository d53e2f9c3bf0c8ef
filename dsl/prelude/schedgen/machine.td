// CPUs, and what instructions cost on them. Part of schedgen.td.
//
// A record with a `SchedModel` field belongs to one model: write it inside
// `let SchedModel = ... in { ... }`.

// ---- Itineraries: the path of an instruction through a pipeline ----

class FuncUnit;
class Bypass;
def NoBypass : Bypass;

class ReservationKind<bits<1> value> { int Value = value; }
def Required : ReservationKind<0>;
def Reserved : ReservationKind<1>;

// Holds one of `units` for `cycles`. The next stage starts `timeinc` cycles after this one
// starts; -1 means when this one ends.
class InstrStage<int cycles, list<FuncUnit> units, int timeinc = -1,
                 ReservationKind kind = Required> {
  int Cycles = cycles;
  list<FuncUnit> Units = units;
  int TimeInc = timeinc;
  int Kind = kind.Value;
}

// `operandcycles` says when each operand is written or read. A result arrives one cycle sooner
// at a source that names the same bypass.
class InstrItinData<InstrItinClass itinerary, list<InstrStage> stages,
                    list<int> operandcycles = [], list<Bypass> bypasses = [], int uops = 1> {
  InstrItinClass TheClass = itinerary;
  list<InstrStage> Stages = stages;
  list<int> OperandCycles = operandcycles;
  list<Bypass> Bypasses = bypasses;
  int NumMicroOps = uops;
}

class ProcessorItineraries<list<FuncUnit> units, list<Bypass> bypasses, list<InstrItinData> rows> {
  list<FuncUnit> FU = units;
  list<Bypass> BP = bypasses;
  list<InstrItinData> IID = rows;
}
def NoItineraries : ProcessorItineraries<[], [], []>;

// ---- Models and processors ----

// -1 selects the default, which each comment gives.
class SchedMachineModel {
  int IssueWidth = -1;            // 1 micro-op per cycle
  int MicroOpBufferSize = -1;     // 0: in order
  int LoopMicroOpBufferSize = -1; // 0
  int LoadLatency = -1;           // 4
  int HighLatency = -1;           // 10
  int MispredictPenalty = -1;     // 10
  ProcessorItineraries Itineraries = NoItineraries;
  bit PostRAScheduler = false;
  bit EnableIntervals = false;
  // Every instruction needs a schedule, unless it requires one of `UnsupportedFeatures`.
  bit CompleteModel = true;
  list<Predicate> UnsupportedFeatures = [];
  bit FullInstRWOverlapCheck = true;
  bit NoModel = false;
}
def NoSchedModel : SchedMachineModel {
  let CompleteModel = false;
  let NoModel = true;
}

// What `Cpu` builds on.
class CpuModel : SchedMachineModel;

class SubtargetFeature<string name, string fieldName, string value, string description,
                       list<SubtargetFeature> implies = []> {
  string Name = name;
  string FieldName = fieldName;
  string Value = value;
  string Desc = description;
  list<SubtargetFeature> Implies = implies;
}

class Processor<string name, ProcessorItineraries itineraries, list<SubtargetFeature> features,
                list<SubtargetFeature> tuning = []> {
  string Name = name;
  SchedMachineModel SchedModel = NoSchedModel;
  ProcessorItineraries ProcItin = itineraries;
  list<SubtargetFeature> Features = features;
  list<SubtargetFeature> TuneFeatures = tuning;
}
class ProcessorModel<string name, SchedMachineModel model, list<SubtargetFeature> features = [],
                     list<SubtargetFeature> tuning = []>
    : Processor<name, NoItineraries, features, tuning> {
  let SchedModel = model;
}
// Another name for the processor called `processor`.
class ProcessorAlias<string name, string processor> {
  string Name = name;
  string Alias = processor;
}

// ---- Resources ----

class ProcResourceKind;
class ProcResourceUnits<ProcResourceKind kind, int count> {
  ProcResourceKind Kind = kind;
  int NumUnits = count;
  // Each use of these units also takes a unit of `Super`.
  ProcResourceKind Super = ?;
  // -1: the shared buffer. 0: none, so a busy unit stalls dispatch. 1: in-order issue.
  int BufferSize = -1;
  SchedMachineModel SchedModel = ?;
}
class ProcResource<int count>
    : ProcResourceKind, ProcResourceUnits<!cast<ProcResourceKind>(NAME), count>;
// Any one unit of `resources`.
class ProcResGroup<list<ProcResource> resources> : ProcResourceKind {
  list<ProcResource> Resources = resources;
  int BufferSize = -1;
  SchedMachineModel SchedModel = ?;
}

// ---- Writes and reads ----

class ProcWriteResources<list<ProcResourceKind> resources> {
  list<ProcResourceKind> ProcResources = resources;
  // When each resource is taken and given back, counted from issue: 0 and 1 if left empty.
  list<int> AcquireAtCycles = [];
  list<int> ReleaseAtCycles = [];
  // The older names of those two.
  list<int> StartAtCycles = [];
  list<int> ResourceCycles = [];
  // Negative if unknown.
  int Latency = 1;
  int NumMicroOps = 1;
  bit BeginGroup = false;
  bit EndGroup = false;
  bit SingleIssue = false;
  bit RetireOOO = false;
  bit Unsupported = false;
  SchedMachineModel SchedModel = ?;
}
// The cost of `write` in this model.
class WriteRes<SchedWrite write, list<ProcResourceKind> resources> : ProcWriteResources<resources> {
  SchedWrite WriteType = write;
}
// A write of this model's own, with its cost.
class SchedWriteRes<list<ProcResourceKind> resources> : SchedWrite, ProcWriteResources<resources>;

// One result that takes all of `writes`, one after the other, `rep` times.
class WriteSequence<list<SchedWrite> writes, int rep = 1> : SchedWrite {
  list<SchedWrite> Writes = writes;
  int Repeat = rep;
  SchedMachineModel SchedModel = ?;
}

// The source is needed `cycles` late, if it comes from one of `writes` (or from any, if there
// are none). `tunables` adds to `cycles`, write by write.
class ProcReadAdvance<int cycles, list<SchedWrite> writes = [], list<int> tunables = []> {
  int Cycles = cycles;
  list<SchedWrite> ValidWrites = writes;
  list<int> CycleTunables = tunables;
  bit Unsupported = false;
  SchedMachineModel SchedModel = ?;
}
class ReadAdvance<SchedRead read, int cycles, list<SchedWrite> writes = [], list<int> tunables = []>
    : ProcReadAdvance<cycles, writes, tunables> {
  SchedRead ReadType = read;
}
class SchedReadAdvance<int cycles, list<SchedWrite> writes = [], list<int> tunables = []>
    : SchedRead, ProcReadAdvance<cycles, writes, tunables>;
def NoReadAdvance : SchedReadAdvance<0>;

// ---- Overrides ----

class SchedAlias<SchedReadWrite match, SchedReadWrite alias> {
  SchedReadWrite MatchRW = match;
  SchedReadWrite AliasRW = alias;
  SchedMachineModel SchedModel = ?;
}
class InstRW<list<SchedReadWrite> rw, dag opcodes> {
  list<SchedReadWrite> OperandReadWrites = rw;
  dag Instrs = opcodes;
  // Has no effect: mark a write as unsupported instead.
  bit Unsupported = false;
  SchedMachineModel SchedModel = ?;
}
class ItinRW<list<SchedReadWrite> rw, list<InstrItinClass> itineraries> {
  list<SchedReadWrite> OperandReadWrites = rw;
  list<InstrItinClass> MatchedItinClasses = itineraries;
  SchedMachineModel SchedModel = ?;
}

// ---- Variants: costs that depend on the operands ----

class SchedPredicateBase;
class MCSchedPredicate<MCInstPredicate predicate> : SchedPredicateBase {
  MCInstPredicate Pred = predicate;
  SchedMachineModel SchedModel = ?;
}
def NoSchedPred : MCSchedPredicate<TruePred>;
// A hook, named after the def. `text` documents it and is never run.
class SchedPredicate<code text> : SchedPredicateBase {
  code Predicate = text;
  SchedMachineModel SchedModel = ?;
}
class PredicateProlog<code text> { code Code = text; }
class FeatureSchedPredicate<SubtargetFeature feature> : SchedPredicateBase {
  SubtargetFeature Feature = feature;
  SchedMachineModel SchedModel = ?;
}
class SchedPredicateCombiner<list<SchedPredicateBase> parts> : SchedPredicateBase {
  list<SchedPredicateBase> Predicates = parts;
  SchedMachineModel SchedModel = ?;
}
class AllOfSchedPreds<list<SchedPredicateBase> parts> : SchedPredicateCombiner<parts>;
class AnyOfSchedPreds<list<SchedPredicateBase> parts> : SchedPredicateCombiner<parts>;
class NotSchedPred<SchedPredicateBase predicate> : SchedPredicateCombiner<[predicate]>;
class NoneOfSchedPreds<list<SchedPredicateBase> parts> : NotSchedPred<AnyOfSchedPreds<parts>>;

class SchedVar<SchedPredicateBase predicate, list<SchedReadWrite> selected> {
  SchedPredicateBase Predicate = predicate;
  list<SchedReadWrite> Selected = selected;
  SchedMachineModel SchedModel = ?;
}
class SchedVariant<list<SchedVar> variants> {
  list<SchedVar> Variants = variants;
  // Each selected write or read is an operand of its own, not a step in a sequence.
  bit Variadic = false;
  SchedMachineModel SchedModel = ?;
}
class SchedWriteVariant<list<SchedVar> variants> : SchedWrite, SchedVariant<variants>;
class SchedReadVariant<list<SchedVar> variants> : SchedRead, SchedVariant<variants>;

// ---- Out-of-order machinery ----

// `costs` and `eliminateMoves` go with `classes`, one by one.
class RegisterFile<int size, list<RegisterClass> classes = [], list<int> costs = [],
                   list<bit> eliminateMoves = [], int movesPerCycle = 0,
                   bit zeroMovesOnly = false> {
  int NumPhysRegs = size;
  list<RegisterClass> RegClasses = classes;
  list<int> RegCosts = costs;
  list<bit> AllowMoveElimination = eliminateMoves;
  int MaxMovesEliminatedPerCycle = movesPerCycle;
  bit AllowZeroMoveEliminationOnly = zeroMovesOnly;
  SchedMachineModel SchedModel = ?;
}

class RetireControlUnit<int size, int perCycle> {
  int ReorderBufferSize = size;
  int MaxRetirePerCycle = perCycle;
  SchedMachineModel SchedModel = ?;
}

// The queue has as many entries as the resource's `BufferSize`.
class MemoryQueue<ProcResourceKind resource> {
  ProcResourceKind QueueDescriptor = resource;
  SchedMachineModel SchedModel = ?;
}
class LoadQueue<ProcResourceKind resource> : MemoryQueue<resource>;
class StoreQueue<ProcResourceKind resource> : MemoryQueue<resource>;

class STIPredicate<STIPredicateDecl declaration, list<InstructionEquivalenceClass> classes> {
  STIPredicateDecl Declaration = declaration;
  list<InstructionEquivalenceClass> Classes = classes;
  SchedMachineModel SchedModel = ?;
}
class IsZeroIdiomFunction<list<DepBreakingClass> classes> : STIPredicate<IsZeroIdiomDecl, classes>;
class IsDepBreakingFunction<list<DepBreakingClass> classes>
    : STIPredicate<IsDepBreakingDecl, classes>;
class IsOptimizableRegisterMove<list<InstructionEquivalenceClass> classes>
    : STIPredicate<IsOptimizableRegisterMoveDecl, classes>;

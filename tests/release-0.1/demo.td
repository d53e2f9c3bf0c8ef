// The model behind this crate's documentation.
//
// demo.rs is what schedgen 0.1 made of it. Do not refresh that file: with it, the doctests prove
// that generated code which someone has committed keeps compiling and giving the same answers.

include "schedgen.td"

def GPR : RegisterSet;

foreach kind = ["ALU", "Xor", "Mul", "Div", "Load", "Store", "Call", "Sys"] in
def Write#kind : SchedWrite;
foreach kind = ["Source", "Sum", "Address"] in
def Read#kind : SchedRead;
foreach kind = ["ALU", "Mul", "Load"] in
def Itin#kind : InstrItinClass;

let Size = 4 in {
  let Itinerary = ItinALU in {
    def MOV : Op<[WriteALU], [GPR], [GPR]>;
    def ADD : Op<[WriteALU], [GPR], [GPR, GPR]>;
    def XOR : Op<[WriteXor], [GPR], [GPR, GPR]>;
  }
  let Itinerary = ItinMul in {
    def MUL : Op<[WriteMul], [GPR], [GPR, GPR]>;
    def MAC : Op<[WriteMul, ReadSource, ReadSource, ReadSum], [GPR], [GPR, GPR, GPR]>;
  }
  def DIV : Op<[WriteDiv], [GPR], [GPR, GPR]>;
  // The immediate shifts the address.
  let Itinerary = ItinLoad, mayLoad = true in
  def LOAD : Op<[WriteLoad, ReadAddress], [GPR], [GPR, Imm]>;
  def STORE : Op<[WriteStore], [], [GPR, GPR]> { let mayStore = true; }
  def CALL : Op<[WriteCall], [], [Imm]> { let isCall = true; }
  def SYS : Op<[WriteSys]> { let mayStore = ?; }
}
def LABEL : Op { let isMeta = true; let hasNoSchedulingInfo = true; }

def IsNarrow : SchedPredicate<"Both sources fit in 16 bits.">;
def NoShift : MCSchedPredicate<CheckZeroOperand<2>>;
def SameSources : CheckSameRegOperand<1, 2>;

// In order, two wide.
def Small : Cpu<"small"> { let IssueWidth = 2; }

let SchedModel = Small in {
  def SmallALU : ProcResource<2>;
  def SmallMul : ProcResource<1>;
  def SmallMemory : ProcResource<1>;

  def : WriteRes<WriteALU, [SmallALU]>;
  def : WriteRes<WriteXor, [SmallALU]>;
  def : WriteRes<WriteMul, [SmallMul]> { let Latency = 3; }
  def : WriteRes<WriteLoad, [SmallMemory]> { let Latency = 4; }
  def : WriteRes<WriteStore, [SmallMemory]>;
  def : WriteRes<WriteCall, []> { let SingleIssue = true; }
  def : WriteRes<WriteSys, []> { let Latency = -1; }

  def SmallNarrowDiv : SchedWriteRes<[SmallMul]> { let Latency = 8; let ReleaseAtCycles = [8]; }
  def SmallWideDiv : SchedWriteRes<[SmallMul]> { let Latency = 20; let ReleaseAtCycles = [20]; }
  def SmallDiv : SchedWriteVariant<[
    SchedVar<IsNarrow, [SmallNarrowDiv]>,
    SchedVar<NoSchedPred, [SmallWideDiv]>
  ]>;
  def : SchedAlias<WriteDiv, SmallDiv>;

  def : ReadAdvance<ReadSum, 2, [WriteMul]>;
  def : LatencyAdjustment<-1, (instrs LOAD), NoShift>;
}

// Out of order, four wide.
def Big : Cpu<"big"> {
  let IssueWidth = 4;
  let MicroOpBufferSize = 64;
  let MispredictPenalty = 14;
}

let SchedModel = Big in {
  def BigP0 : ProcResource<1>;
  def BigP1 : ProcResource<1>;
  def BigAny : ProcResGroup<[BigP0, BigP1]> { let BufferSize = 32; }
  def BigLoad : ProcResource<1> { let BufferSize = 24; }
  def BigStore : ProcResource<1> { let BufferSize = 16; }
  def BigRegisters : RegisterFile<96, [GPR], [1], [1]>;
  def : RetireControlUnit<64, 4>;
  def : LoadQueue<BigLoad>;
  def : StoreQueue<BigStore>;

  def : WriteRes<WriteALU, [BigAny]>;
  def : WriteRes<WriteMul, [BigP0]> { let Latency = 3; }
  def : WriteRes<WriteDiv, [BigP0]> { let Latency = 12; let ReleaseAtCycles = [6]; }
  def : WriteRes<WriteLoad, [BigLoad]> { let Latency = 4; }
  def : WriteRes<WriteStore, [BigAny, BigStore]> { let NumMicroOps = 2; }
  def : WriteRes<WriteCall, [BigP1]>;
  def : WriteRes<WriteSys, []> { let Unsupported = true; }

  def BigZero : SchedWriteRes<[]> { let Latency = 0; }
  def BigXor : SchedWriteVariant<[
    SchedVar<MCSchedPredicate<SameSources>, [BigZero]>,
    SchedVar<NoSchedPred, [WriteALU]>
  ]>;
  def : SchedAlias<WriteXor, BigXor>;

  def : ReadAdvance<ReadAddress, -1, [WriteMul]>;
  def : IsZeroIdiomFunction<[DepBreakingClass<[XOR], SameSources>]>;
  def : IsOptimizableRegisterMove<[InstructionEquivalenceClass<[MOV], TruePred>]>;
}

// Itineraries only.
def Pipe : FuncUnit;
def Multiplier : FuncUnit;
def LoadBypass : Bypass;

def Classic : Cpu<"classic"> {
  let Itineraries = ProcessorItineraries<[Pipe, Multiplier], [LoadBypass], [
    InstrItinData<ItinALU, [InstrStage<1, [Pipe]>], [1, 1, 1], [NoBypass, LoadBypass]>,
    InstrItinData<ItinMul, [InstrStage<1, [Pipe]>, InstrStage<2, [Multiplier]>], [4, 1, 1]>,
    InstrItinData<ItinLoad, [InstrStage<1, [Pipe]>], [3, 1], [LoadBypass]>
  ]>;
}

// No model at all.
def : ProcessorModel<"generic", NoSchedModel>;

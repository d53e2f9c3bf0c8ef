// Four CPUs that between them use every kind of record.
include "schedgen.td"

def WriteALU : SchedWrite;
def WriteXor : SchedWrite;
def WriteMul : SchedWrite;
def WriteDiv : SchedWrite;
def WriteLoad : SchedWrite;
def WriteStore : SchedWrite;
def WriteLoadALU : WriteSequence<[WriteLoad, WriteALU]>;
def ReadAcc : SchedRead;

def IIALU : InstrItinClass;
def IIMul : InstrItinClass;
def IILoad : InstrItinClass;

let Itinerary = IIALU in {
  def ADD : Op<[WriteALU], [Reg], [Reg, Reg]>;
  def SUB : Op<[WriteALU], [Reg], [Reg, Reg]>;
  def XOR : Op<[WriteXor], [Reg], [Reg, Reg]>;
  def SHL : Op<[WriteALU], [Reg], [Reg, Imm]>;
}
let Itinerary = IIMul in {
  def MUL : Op<[WriteMul], [Reg], [Reg, Reg]>;
  def MADD : Op<[WriteMul, ReadDefault, ReadDefault, ReadAcc], [Reg], [Reg, Reg, Reg]>;
}
def DIV : Op<[WriteDiv], [Reg], [Reg, Reg]>;
let mayLoad = true in {
  def LOAD : Op<[WriteLoad], [Reg], [Reg, Imm]> { let Itinerary = IILoad; }
  def ADDm : Op<[WriteLoadALU], [Reg], [Reg, Reg]>;
}
def STORE : Op<[WriteStore]> { let mayStore = true; }
def FENCE : Op { let hasNoSchedulingInfo = true; }

def SameSources : MCSchedPredicate<CheckSameRegOperand<1, 2>>;
def NoOffset : MCSchedPredicate<CheckZeroOperand<2>>;
def IsNarrow : SchedPredicate<"Both sources fit in 32 bits.">;

multiclass Unit<SchedWrite write, ProcResourceKind unit, int cycles> {
  def : WriteRes<write, [unit]> { let Latency = cycles; }
}

def Little : Cpu<"little"> { let IssueWidth = 2; }
let SchedModel = Little in {
  def P0 : ProcResource<1>;
  def P1 : ProcResource<1>;
  def P01 : ProcResGroup<[P0, P1]>;
  def LSU : ProcResource<1>;
  def StorePort : ProcResource<1> { let Super = LSU; }

  def : WriteRes<WriteALU, [P01]>;
  defm : Unit<WriteMul, P1, 4>;
  defm : Unit<WriteLoad, LSU, 3>;
  def : WriteRes<WriteStore, [StorePort]>;
  def : WriteRes<WriteDiv, []> { let Unsupported = true; }
  def : ReadAdvance<ReadAcc, 3, [WriteMul]>;

  def Free : SchedWriteRes<[]> { let Latency = 0; }
  def XorOrZero : SchedWriteVariant<[SchedVar<SameSources, [Free]>,
                                     SchedVar<NoSchedPred, [WriteALU]>]>;
  def : SchedAlias<WriteXor, XorOrZero>;
  def : IsZeroIdiomFunction<[DepBreakingClass<[XOR], CheckSameRegOperand<1, 2>>]>;

  def Shift : SchedWriteRes<[P0]> { let Latency = 2; }
  def : InstRW<[Shift], (instrs SHL)>;
}

def Big : DerivedCpu<"big", Little> {
  let IssueWidth = 4;
  let MicroOpBufferSize = 64;
}
let SchedModel = Big in {
  def : UnitCount<LSU, 2>;
  defm : Unit<WriteMul, P1, 3>;
  def : ReadAdvance<ReadAcc, 2, [WriteMul]>;
  def : InstRW<[WriteALU], (instrs SHL)>;
  def : LatencyAdjustment<-1, (instrs LOAD), NoOffset>;

  def Divider : ProcResource<1>;
  class Divide<int cycles> : SchedWriteRes<[P0, Divider]> {
    let Latency = cycles;
    let AcquireAtCycles = [0, 1];
    let ReleaseAtCycles = [1, !sub(cycles, 1)];
  }
  def Div32 : Divide<12>;
  def Div64 : Divide<20>;
  def AnyDiv : SchedWriteVariant<[SchedVar<IsNarrow, [Div32]>, SchedVar<NoSchedPred, [Div64]>]>;
  def : SchedAlias<WriteDiv, AnyDiv>;
}

def Pipe0 : FuncUnit;
def Pipe1 : FuncUnit;
def Memory : FuncUnit;
def Forward : Bypass;
def Pipeline : ProcessorItineraries<[Pipe0, Pipe1, Memory], [Forward], [
  InstrItinData<IIALU, [InstrStage<1, [Pipe0, Pipe1]>], [2, 1, 1], [Forward, Forward, Forward]>,
  InstrItinData<IIMul, [InstrStage<2, [Pipe0]>], [5, 1, 1, 4]>,
  InstrItinData<IILoad, [InstrStage<1, [Pipe0, Pipe1], 0>, InstrStage<1, [Memory]>,
                         InstrStage<2, [Memory], -1, Reserved>], [3, 1]>
]>;
def Classic : Cpu<"classic"> {
  let IssueWidth = 2;
  let Itineraries = Pipeline;
  let CompleteModel = false;
}

def : ProcessorModel<"generic", NoSchedModel, []>;

// For the browser tests of `report`: variants, aliases, and every part of a machine.
include "schedgen.td"

def WriteALU : SchedWrite;
def WriteMany : SchedWrite;
def WriteShift : SchedWrite;
def WriteVector : SchedWrite;
def IIMove : InstrItinClass;
def GPR : RegisterSet;

def ADD : Op<[WriteALU], [GPR], [GPR, GPR]> { let Itinerary = IIMove; }
def CMP : Op<[WriteALU], [], [GPR, GPR]> { let Itinerary = IIMove; }
def SHIFT : Op<[WriteShift], [GPR], [GPR, Imm]>;
def STM : Op<[WriteMany]>;
def VERY_LONG_NAME_OF_A_VECTOR_OPCODE_THAT_IS_MASKED : Op<[WriteVector]>;

def IsLong : SchedPredicate<"long">;
def IsShort : SchedPredicate<"short">;

class Takes<int cycles, list<ProcResourceKind> units, list<int> held = []> : SchedWriteRes<units> {
  let Latency = cycles;
  let ReleaseAtCycles = held;
}

def Pipe : FuncUnit;
def Stages : ProcessorItineraries<[Pipe], [], [InstrItinData<IIMove, [InstrStage<1, [Pipe]>], [2, 1]>]>;

def Old : Cpu<"old"> {
  let IssueWidth = 2;
  let MicroOpBufferSize = 32;
  let Itineraries = Stages;
}
let SchedModel = Old in {
  def OldALU : ProcResource<4>;
  def OldHalf : ProcResource<2>;
  def OldLoads : ProcResource<1> { let BufferSize = 12; }
  def : LoadQueue<OldLoads>;
  def OldRenamer : RegisterFile<96, [GPR], [1], [true], 2>;

  def : WriteRes<WriteALU, [OldALU]> { let Latency = 2; }
  def : WriteRes<WriteVector, []> { let Unsupported = true; }
  def OldFast : Takes<1, [OldALU]>;
  def OldSlow : Takes<2, [OldHalf]>;
  def OldFree : Takes<1, []>;
  def OldLong : Takes<64, [OldHalf], [8]>;
  def OldShift : SchedWriteVariant<[SchedVar<IsShort, [OldFast]>, SchedVar<NoSchedPred, [OldSlow]>]>;
  def OldMany : SchedWriteVariant<[SchedVar<IsShort, [OldFree]>, SchedVar<IsLong, [OldLong]>,
                                   SchedVar<NoSchedPred, [OldFast]>]>;
  def : SchedAlias<WriteShift, OldShift>;
  def : SchedAlias<WriteMany, OldMany>;
}

def Wide : Cpu<"wide"> { let IssueWidth = 6; }
def : ProcessorModel<"wide-2", Wide, []>;
def : ProcessorAlias<"famous", "wide-2">;
let SchedModel = Wide in {
  def WideALU : ProcResource<6>;
  def WideHalf : ProcResource<2>;

  def : WriteRes<WriteALU, [WideALU]> { let Latency = 2; }
  def : WriteRes<WriteVector, [WideHalf]> { let Latency = 3; }
  def WideFast : Takes<2, [WideALU]>;
  def WideSlow : Takes<1, [WideHalf]>;
  def WideMany : Takes<8, [WideHalf]>;
  def WideShift : SchedWriteVariant<[SchedVar<IsShort, [WideFast]>, SchedVar<NoSchedPred, [WideSlow]>]>;
  def : SchedAlias<WriteShift, WideShift>;
  def : SchedAlias<WriteMany, WideMany>;
}

// Arm Cortex-A9: two instructions per cycle, with a pipelined VFP.
//
// Figures: LLVM 19.1.7's itineraries for `cortex-a9`, and the adjustments that its Arm back end
// makes for indexed loads and under-aligned vector loads.

def A9Issue0 : FuncUnit;
def A9Issue1 : FuncUnit;
def A9Branch : FuncUnit;
def A9ALU0 : FuncUnit;
def A9ALU1 : FuncUnit;
// Memory, VFP and NEON instructions all leave the issue stage through one port.
def A9SharedPort : FuncUnit;
def A9Address : FuncUnit;
def A9Memory : FuncUnit;
def A9Float : FuncUnit;
// VFP and NEON take turns with their registers. Each needs its own unit, and reserves the other's.
def A9VFPTurn : FuncUnit;
def A9NeonTurn : FuncUnit;

// A loaded value reaches the adder a cycle sooner than anything else.
def A9LoadToAdder : Bypass;

// A stage with a last argument of 0 starts in the same cycle as the next one.
defvar A9Issue = InstrStage<1, [A9Issue0, A9Issue1], 0>;
defvar A9Port = InstrStage<1, [A9SharedPort], 0>;

// In each of these, `operands` has the cycle of each result, then that of each source. `bypassed`
// lists the operands that are on the bypass.
class A9Path<InstrItinClass itinerary, list<InstrStage> stages, list<int> operands,
             list<int> bypassed = []>
    : InstrItinData<itinerary, !listconcat([A9Issue], stages), operands,
                    !foreach(n, !range(operands),
                             !if(!empty(!filter(m, bypassed, !eq(m, n))), NoBypass, A9LoadToAdder))>;

class A9ALU<InstrItinClass itinerary, int busy, list<int> operands, list<int> bypassed = []>
    : A9Path<itinerary, [InstrStage<busy, [A9ALU0, A9ALU1]>], operands, bypassed>;

class A9Multiply<InstrItinClass itinerary, int busy, list<int> operands>
    : A9Path<itinerary, [InstrStage<busy, [A9ALU0]>], operands>;

// The access starts `delay` cycles after the address unit does.
class A9Access<InstrItinClass itinerary, int address, int delay, list<int> operands,
               list<int> bypassed = []>
    : A9Path<itinerary, [A9Port, InstrStage<address, [A9Address], delay>, InstrStage<1, [A9Memory]>],
             operands, bypassed>;

// Keeps NEON waiting for `turn` cycles, and holds the floating-point pipeline for `busy`.
class A9VFP<InstrItinClass itinerary, int turn, list<int> operands, int busy = 1,
            list<InstrStage> more = []>
    : A9Path<itinerary,
             !listconcat([A9Port, InstrStage<1, [A9VFPTurn], 0>,
                          InstrStage<turn, [A9NeonTurn], 0, Reserved>,
                          InstrStage<busy, [A9Float], 0>], more),
             operands>;
class A9VFPAccess<InstrItinClass itinerary, list<int> operands>
    : A9VFP<itinerary, 2, operands, more = [InstrStage<1, [A9Memory]>]>;

def A9Itineraries : ProcessorItineraries<[A9Issue0, A9Issue1, A9Branch, A9ALU0, A9ALU1, A9SharedPort,
                                          A9Address, A9Memory, A9Float, A9VFPTurn, A9NeonTurn],
                                         [A9LoadToAdder], [
  A9ALU<ItinAddImm,       1, [1, 1],       bypassed = [1]>,
  A9ALU<ItinAddReg,       1, [1, 1, 1],    bypassed = [1, 2]>,
  A9ALU<ItinAddShift,     3, [3, 1, 1, 1], bypassed = [1]>,
  A9ALU<ItinCompareImm,   1, [1],          bypassed = [0]>,
  A9ALU<ItinCompareReg,   1, [1, 1],       bypassed = [0, 1]>,
  A9ALU<ItinCompareShift, 3, [1, 1, 1],    bypassed = [0]>,
  A9ALU<ItinMoveNotReg,   1, [1, 1],       bypassed = [1]>,
  A9ALU<ItinMoveNotShift, 3, [3, 1, 1]>,
  A9ALU<ItinLogicImm,     1, [1, 1]>,
  A9ALU<ItinLogicReg,     1, [1, 1, 1]>,
  A9ALU<ItinLogicShift,   3, [3, 1, 1, 1]>,
  A9ALU<ItinTestImm,      1, [1]>,
  A9ALU<ItinTestReg,      1, [1, 1]>,
  A9ALU<ItinTestShift,    3, [1, 1, 1]>,
  A9ALU<ItinMoveImm,      1, [1]>,
  A9ALU<ItinMoveReg,      1, [1, 1]>,
  A9ALU<ItinMoveShift,    2, [2, 1, 1]>,
  A9ALU<ItinExtend,       1, [2, 1]>,
  A9ALU<ItinBitfield,     2, [2, 1]>,

  A9Multiply<ItinMul,     2, [4, 1, 1]>,
  A9Multiply<ItinMulAdd,  2, [4, 1, 1, 1]>,
  A9Multiply<ItinMulLong, 3, [4, 5, 1, 1]>,

  // A branch takes both issue slots.
  InstrItinData<ItinBranch, [InstrStage<1, [A9Issue0], 0>, InstrStage<1, [A9Issue1], 0>,
                             InstrStage<1, [A9Branch]>]>,

  A9Access<ItinLoad,               1, 0, [3, 1, 1], bypassed = [0]>,
  A9Access<ItinLoadNarrow,         2, 0, [4, 1, 1], bypassed = [0]>,
  A9Access<ItinLoadIndexed,        1, 0, [4, 1, 1], bypassed = [0]>,
  A9Access<ItinLoadNarrowIndexed,  2, 0, [5, 1, 1], bypassed = [0]>,
  A9Access<ItinLoadUpdate,         1, 0, [3, 2, 1], bypassed = [0]>,
  A9Access<ItinStore,              1, 0, [1, 1, 1]>,
  A9Access<ItinStoreNarrow,        2, 1, [1, 1, 1]>,
  A9Access<ItinStoreIndexed,       1, 0, [1, 1, 1]>,
  A9Access<ItinStoreNarrowIndexed, 2, 1, [1, 1, 1]>,
  A9Access<ItinStoreUpdate,        1, 0, [2, 1, 1]>,
  A9VFPAccess<ItinFLoadS, [1, 1]>,
  A9VFPAccess<ItinFLoadD, [2, 1]>,
  A9VFPAccess<ItinFStore, [1, 1]>,
  A9Path<ItinVectorLoad, [A9Port, InstrStage<1, [A9NeonTurn], 0>,
                          InstrStage<7, [A9VFPTurn], 0, Reserved>, InstrStage<1, [A9Float], 0>,
                          InstrStage<1, [A9Memory]>], [1, 1, 1]>,

  A9VFP<ItinFUnaryS,   3, [1, 1]>,
  A9VFP<ItinFUnaryD,   3, [1, 1]>,
  A9VFP<ItinFAddS,     5, [4, 1, 1]>,
  A9VFP<ItinFAddD,     5, [4, 1, 1]>,
  A9VFP<ItinFMulS,     6, [5, 1, 1]>,
  A9VFP<ItinFMulD,     7, [6, 1, 1],    busy = 2>,
  A9VFP<ItinFMulAddS,  9, [8, 1, 1, 1]>,
  A9VFP<ItinFMulAddD, 10, [9, 1, 1, 1], busy = 2>,
  A9VFP<ItinFDivS,    16, [15, 1, 1],   busy = 10>,
  A9VFP<ItinFDivD,    26, [25, 1, 1],   busy = 20>,
  A9VFP<ItinFSqrtS,   18, [17, 1],      busy = 13>,
  A9VFP<ItinFSqrtD,   33, [32, 1],      busy = 28>,
  A9VFP<ItinFCompareS, 5, [1, 1]>,
  A9VFP<ItinFCompareD, 5, [1, 1]>,
  A9VFP<ItinFConvertS, 5, [4, 1]>,
  A9VFP<ItinFConvertD, 5, [4, 1]>,
  A9VFP<ItinFWiden,    5, [4, 1]>,
  A9VFP<ItinFNarrow,   5, [4, 1]>,
  A9VFP<ItinFStatus,   2, [1]>,

  A9VFP<ItinCoreToS, 3, [1, 1]>,
  A9VFP<ItinCoreToD, 3, [1, 1, 1]>,
  A9Path<ItinSToCore, [A9Port], [2, 1]>,
  A9Path<ItinDToCore, [A9Port], [2, 1, 1]>
]>;

def A9 : Cpu<"cortex-a9"> {
  let IssueWidth = 2;
  let MicroOpBufferSize = 56;
  let LoadLatency = 2;
  let MispredictPenalty = 8;
  let Itineraries = A9Itineraries;
}

let SchedModel = A9 in {
  def : LatencyAdjustment<-1, (instrs LDRrs, LDRBrs), HasCheapIndex>;
  def : LatencyAdjustment<1, (instregex "VLD1q"), IsUnderAligned>;

  def : ExpectThroughput<"0.5", (instrs ADDrr, MOVi)>;
  def : ExpectThroughput<"2", (instrs MUL, MLA)>;
}

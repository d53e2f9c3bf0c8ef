// Arm Cortex-A8: two integer pipelines in order, with NEON and an unpipelined VFP behind them.
//
// Figures: LLVM 19.1.7's itineraries for `cortex-a8`, and the adjustment that its Arm back end
// makes for indexed loads.

def A8Pipe0 : FuncUnit;
def A8Pipe1 : FuncUnit;
def A8Memory : FuncUnit;
def A8Neon : FuncUnit;
def A8NeonMemory : FuncUnit;

// In each of these, `operands` has the cycle of each result, then that of each source.
class A8ALU<InstrItinClass itinerary, list<int> operands>
    : InstrItinData<itinerary, [InstrStage<1, [A8Pipe0, A8Pipe1]>], operands>;

// Only the first pipeline has a multiplier.
class A8Multiply<InstrItinClass itinerary, int cycles, list<int> operands>
    : InstrItinData<itinerary, [InstrStage<cycles, [A8Pipe0]>], operands>;

// Holds either pipeline for `issue` cycles. From the same cycle on, it holds all of `units` for `busy`.
class A8Through<InstrItinClass itinerary, list<FuncUnit> units, list<int> operands, int busy = 1,
                int issue = 1>
    : InstrItinData<itinerary,
                    !listconcat([InstrStage<issue, [A8Pipe0, A8Pipe1], 0>],
                                !foreach(unit, units, InstrStage<busy, [unit], 0>)),
                    operands>;

// The VFP blocks all of NEON until its result is out.
class A8VFP<InstrItinClass itinerary, int cycles, list<int> sources>
    : A8Through<itinerary, [A8Neon, A8NeonMemory], !listconcat([cycles], sources), cycles>;

def A8Itineraries : ProcessorItineraries<[A8Pipe0, A8Pipe1, A8Memory, A8Neon, A8NeonMemory], [], [
  // The ALU works in cycle 2, and the shifter in cycle 1.
  A8ALU<ItinAddImm,       [2, 2]>,
  A8ALU<ItinAddReg,       [2, 2, 2]>,
  A8ALU<ItinAddShift,     [2, 2, 1, 1]>,
  A8ALU<ItinLogicImm,     [2, 2]>,
  A8ALU<ItinLogicReg,     [2, 2, 2]>,
  A8ALU<ItinLogicShift,   [2, 2, 1, 1]>,
  A8ALU<ItinCompareImm,   [2]>,
  A8ALU<ItinCompareReg,   [2, 2]>,
  A8ALU<ItinCompareShift, [2, 1, 1]>,
  A8ALU<ItinTestImm,      [2]>,
  A8ALU<ItinTestReg,      [2, 2]>,
  A8ALU<ItinTestShift,    [2, 1, 1]>,
  A8ALU<ItinMoveImm,      [1]>,
  A8ALU<ItinMoveReg,      [1, 1]>,
  A8ALU<ItinMoveShift,    [1, 1, 1]>,
  A8ALU<ItinMoveNotReg,   [1, 1]>,
  A8ALU<ItinMoveNotShift, [1, 1, 1]>,
  A8ALU<ItinExtend,       [1, 1]>,
  A8ALU<ItinBitfield,     [2, 1]>,
  A8ALU<ItinBranch,       []>,

  // The addend is not needed until cycle 4.
  A8Multiply<ItinMul,     2, [6, 1, 1]>,
  A8Multiply<ItinMulAdd,  2, [6, 1, 1, 4]>,
  A8Multiply<ItinMulLong, 3, [6, 6, 1, 1]>,

  A8Through<ItinLoad,               [A8Memory], [3, 1, 1]>,
  A8Through<ItinLoadNarrow,         [A8Memory], [3, 1, 1]>,
  A8Through<ItinLoadIndexed,        [A8Memory], [4, 1, 1], issue = 2>,
  A8Through<ItinLoadNarrowIndexed,  [A8Memory], [4, 1, 1], issue = 2>,
  A8Through<ItinLoadUpdate,         [A8Memory], [3, 2, 1]>,
  A8Through<ItinStore,              [A8Memory], [3, 1, 1]>,
  A8Through<ItinStoreNarrow,        [A8Memory], [3, 1, 1]>,
  A8Through<ItinStoreIndexed,       [A8Memory], [3, 1, 1], busy = 2, issue = 2>,
  A8Through<ItinStoreNarrowIndexed, [A8Memory], [3, 1, 1], busy = 2, issue = 2>,
  A8Through<ItinStoreUpdate,        [A8Memory], [2, 3, 1]>,
  A8Through<ItinFLoadS,     [A8NeonMemory, A8Memory], [2, 1]>,
  A8Through<ItinFLoadD,     [A8NeonMemory, A8Memory], [2, 1]>,
  A8Through<ItinFStore,     [A8NeonMemory, A8Memory], [1, 1]>,
  A8Through<ItinVectorLoad, [A8NeonMemory, A8Memory], [2, 2, 1], busy = 2>,

  // Most single-precision work runs in NEON's pipeline.
  A8Through<ItinFUnaryS,   [A8Neon], [7, 1]>,
  A8Through<ItinFAddS,     [A8Neon], [7, 1, 1]>,
  A8Through<ItinFMulS,     [A8Neon], [7, 1, 1]>,
  A8Through<ItinFMulAddS,  [A8Neon], [7, 2, 1, 1]>,
  A8Through<ItinFConvertS, [A8Neon], [7, 1]>,
  A8Through<ItinFCompareS, [A8Neon], [1, 1]>,
  A8VFP<ItinFDivS,    20, [1, 1]>,
  A8VFP<ItinFSqrtS,   19, [1]>,
  A8VFP<ItinFUnaryD,   4, [1]>,
  A8VFP<ItinFAddD,     9, [1, 1]>,
  A8VFP<ItinFMulD,    11, [1, 1]>,
  A8VFP<ItinFMulAddD, 19, [2, 1, 1]>,
  A8VFP<ItinFDivD,    29, [1, 1]>,
  A8VFP<ItinFSqrtD,   29, [1]>,
  A8VFP<ItinFConvertD, 8, [1]>,
  A8VFP<ItinFCompareD, 4, [1]>,
  A8VFP<ItinFWiden,    5, [1]>,
  A8VFP<ItinFNarrow,   7, [1]>,

  // NEON runs far behind the core, so the way back is long.
  A8Through<ItinCoreToS, [A8Neon], [2, 1]>,
  A8Through<ItinCoreToD, [A8Neon], [2, 1, 1]>,
  A8Through<ItinSToCore, [A8Neon], [20, 1]>,
  A8Through<ItinDToCore, [A8Neon], [20, 20, 1]>,
  A8Through<ItinFStatus, [A8NeonMemory], [20]>
]>;

def A8 : Cpu<"cortex-a8"> {
  let IssueWidth = 2;
  let MicroOpBufferSize = 0;
  let LoadLatency = 2;
  let MispredictPenalty = 13;
  let Itineraries = A8Itineraries;
}

let SchedModel = A8 in {
  def : LatencyAdjustment<-1, (instrs LDRrs, LDRBrs), HasCheapIndex>;

  def : ExpectThroughput<"0.5", (instrs ADDrr, MOVi)>;
  def : ExpectThroughput<"9", (instrs VADDD)>;
}

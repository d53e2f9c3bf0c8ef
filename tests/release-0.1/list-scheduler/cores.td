// Two in-order cores for the opcodes of `ir::Op`, described in the two ways that TableGen has.

include "schedgen.td"

foreach kind = ["ALU", "Mul", "Load", "Store", "Jump"] in {
  def Write#kind : SchedWrite;
  def Itin#kind : InstrItinClass;
}
def ReadFactor : SchedRead;
def ReadSum : SchedRead;

let Itinerary = ItinALU in
def Add : Op<[WriteALU], [Reg], [Reg, Reg]>;

let Itinerary = ItinMul in {
  def Mul : Op<[WriteMul], [Reg], [Reg, Reg]>;
  def MulAdd : Op<[WriteMul, ReadFactor, ReadFactor, ReadSum], [Reg], [Reg, Reg, Reg]>;
}

let Itinerary = ItinLoad, mayLoad = true in
def Load : Op<[WriteLoad], [Reg], [Reg, Imm]>;

let Itinerary = ItinStore, mayStore = true in
def Store : Op<[WriteStore], [], [Reg, Reg, Imm]>;

let Itinerary = ItinJump in {
  def Call : Op<[WriteJump], [], [Imm]> { let isCall = true; }
  def Ret : Op<[WriteJump], [], [Reg]> { let isTerminator = true; let isReturn = true; }
}

// Two wide, with a per-operand model.
def Dual : Cpu<"dual"> { let IssueWidth = 2; let MicroOpBufferSize = 0; }

let SchedModel = Dual in {
  let BufferSize = 0 in {
    def DualALU : ProcResource<2>;
    def DualMul : ProcResource<1>;
    def DualMemory : ProcResource<1>;
  }

  def : WriteRes<WriteALU, [DualALU]>;
  def : WriteRes<WriteMul, [DualMul]> { let Latency = 4; }
  def : WriteRes<WriteLoad, [DualMemory]> { let Latency = 4; }
  def : WriteRes<WriteStore, [DualMemory]>;
  def : WriteRes<WriteJump, []> { let EndGroup = true; }

  def : ReadAdvance<ReadFactor, 0>;
  def : ReadAdvance<ReadSum, 3, [WriteMul]>;
}

// One wide, with itineraries. The multiplier takes a new instruction every other cycle.
def Pipe : FuncUnit;
def Multiplier : FuncUnit;
def Accumulator : Bypass;

defvar issue = InstrStage<1, [Pipe]>;

def Single : Cpu<"single"> {
  let IssueWidth = 1;
  let Itineraries = ProcessorItineraries<[Pipe, Multiplier], [Accumulator], [
    InstrItinData<ItinALU, [issue], [1, 1, 1]>,
    InstrItinData<ItinMul, [issue, InstrStage<2, [Multiplier]>], [4, 1, 1, 2],
                  [Accumulator, NoBypass, NoBypass, Accumulator]>,
    InstrItinData<ItinLoad, [issue], [3, 1]>,
    InstrItinData<ItinStore, [issue], [1, 1]>,
    InstrItinData<ItinJump, [issue], [1]>
  ]>;
}

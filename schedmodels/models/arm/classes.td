// The itinerary classes. The instructions of a class have their operands in the same places.
//
// The second source is an immediate (Imm), a register (Reg) or a shifted register (Shift).
foreach source = ["Imm", "Reg", "Shift"] in {
  def ItinAdd # source : InstrItinClass;
  def ItinLogic # source : InstrItinClass;
  def ItinCompare # source : InstrItinClass;
  def ItinTest # source : InstrItinClass;
  def ItinMove # source : InstrItinClass;
}
def ItinMoveNotReg : InstrItinClass;
def ItinMoveNotShift : InstrItinClass;
def ItinExtend : InstrItinClass;
def ItinBitfield : InstrItinClass;
def ItinMul : InstrItinClass;
def ItinMulAdd : InstrItinClass;
def ItinMulLong : InstrItinClass;
def ItinBranch : InstrItinClass;

// `Narrow` is a byte or a halfword, `Indexed` adds a shifted register, and `Update` changes the base.
foreach access = ["Load", "Store"] in
foreach mode = ["", "Narrow", "Indexed", "NarrowIndexed", "Update"] in
def Itin # access # mode : InstrItinClass;

// VFP, in single and double precision.
foreach operation = ["Unary", "Add", "Mul", "MulAdd", "Div", "Sqrt", "Compare", "Convert", "Load"] in
foreach precision = ["S", "D"] in
def ItinF # operation # precision : InstrItinClass;
def ItinFStore : InstrItinClass;
def ItinFWiden : InstrItinClass;
def ItinFNarrow : InstrItinClass;
def ItinFStatus : InstrItinClass;
def ItinCoreToS : InstrItinClass;
def ItinCoreToD : InstrItinClass;
def ItinSToCore : InstrItinClass;
def ItinDToCore : InstrItinClass;
def ItinVectorLoad : InstrItinClass;

// Not for llvm-tblgen: it has a default latency.
//
// The x64 latencies that the instruction scheduler of V8's TurboFan compiler assumes. The figures
// and the opcode names are those of the V8 project (https://v8.dev).
//
// The model is no more than a table from opcodes to cycles. With `Build::opcode_type`, any other
// variant of your own enum takes the default.

include "schedgen.td"

def V8X64 : Cpu<"v8-x64">;

// Defines opcodes together with their latency.
multiclass Takes<int cycles, list<string> names, bit loads = false, bit stores = false> {
  let mayLoad = loads, mayStore = stores in
  foreach name = names in
  def NAME#name : Op;

  let SchedModel = V8X64 in
  def : OpLatency<cycles, !dag(instrs, !foreach(name, names, !cast<Op>(NAME#name)), ?)>;
}

let SchedModel = V8X64 in
def : DefaultLatency<1>;

// Memory accesses with a bounds check.
defm CheckedLoad : Takes<5, ["Int8", "Uint8", "Int16", "Uint16", "Word32", "Word64",
                             "Float32", "Float64"], loads = true>;
defm CheckedStore : Takes<5, ["Word8", "Word16", "Word32", "Word64", "Float32", "Float64"],
                          stores = true>;

// Integer multiplication and division.
defm X64 : Takes<3, ["Imul", "Imul32", "ImulHigh32", "UmulHigh32"]>;
defm X64 : Takes<26, ["Udiv32"]>;
defm X64 : Takes<35, ["Idiv32"]>;
defm X64 : Takes<38, ["Udiv"]>;
defm X64 : Takes<49, ["Idiv"]>;

// Single precision.
defm SSEFloat32 : Takes<3, ["Cmp", "Add", "Sub", "Abs", "Neg"]>;
defm SSEFloat32 : Takes<4, ["Mul", "Round", "ToFloat64", "ToInt32", "ToUint32"]>;
defm SSEFloat32 : Takes<10, ["ToInt64", "ToUint64"]>;
defm SSEFloat32 : Takes<13, ["Div", "Sqrt"]>;

// Double precision.
defm SSEFloat64 : Takes<3, ["Cmp", "Add", "Sub", "Max", "Min", "Abs", "Neg"]>;
defm SSEFloat64 : Takes<4, ["Round", "ToFloat32", "ToInt32", "ToUint32"]>;
defm SSEFloat64 : Takes<5, ["Mul"]>;
defm SSEFloat64 : Takes<10, ["ToInt64", "ToUint64"]>;
defm SSEFloat64 : Takes<13, ["Div", "Sqrt"]>;
defm SSEFloat64 : Takes<50, ["Mod"]>;
defm Arch : Takes<6, ["TruncateDoubleToI"]>;

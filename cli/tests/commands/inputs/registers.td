// Registers with the fields that LLVM's targets give theirs.
include "schedgen.td"

class Whole<list<Register> parts> : Register<""> { list<Register> SubRegs = parts; }
def Low : Register<"low">;
def High : Register<"high">;
def Wide : Whole<[Low, High]>;
def Flags : Register<"flags">;
def Zero : Register<"zero"> { bit isConstant = true; }

def Core : Cpu<"core">;
let SchedModel = Core in
def : DefaultLatency<2>;

def MOV : Op<[], [Reg], [Reg]>;
def CARRY : Op<[], [Reg], [Reg]> {
  list<Register> Defs = [Flags];
  list<Register> Uses = [Flags];
}

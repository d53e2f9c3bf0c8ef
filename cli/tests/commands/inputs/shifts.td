// Predicates that unpack an operand in C++, as AArch64's do.
include "schedgen.td"

let FunctionMapper = "shiftKind" in
def IsLeft : CheckImmOperand_s<2, "Left">;
let FunctionMapper = "shiftAmount" in
foreach n = 0...2 in
def IsBy#n : CheckImmOperand<2, n>;

def IsShort : CheckAny<[IsBy0, IsBy1, IsBy2]>;
def IsCheap : MCSchedPredicate<CheckAll<[IsLeft, IsShort]>>;
def IsLong : CheckNot<IsShort>;

def Core : Cpu<"core">;
let SchedModel = Core in {
  foreach n = [1, 3, 5] in
  def Takes#n : SchedWriteRes<[]> { let Latency = n; }
  def Shifted : SchedWriteVariant<[SchedVar<IsCheap, [Takes1]>,
                                   SchedVar<MCSchedPredicate<IsLong>, [Takes5]>,
                                   SchedVar<NoSchedPred, [Takes3]>]>;
}

def ADD : Op<[Shifted], [Reg], [Reg, Imm]>;

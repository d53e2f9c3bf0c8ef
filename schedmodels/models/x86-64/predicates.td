// The questions about operands that the CPUs' variants ask.

// ---- Zero idioms: `xor eax, eax` is 0, whatever EAX holds ----

def SameSources : CheckSameRegOperand<1, 2>;
def HasSameSources : MCSchedPredicate<SameSources>;

// The opcodes that give zero for equal sources, by their usual write.
defvar ZeroingALU = [XOR32rr, XOR64rr, SUB32rr, SUB64rr];
defvar ZeroingVecALU = [VXORPSrr, VXORPDrr, VPXORrr, VPSUBBrr, VPSUBWrr, VPSUBDrr, VPSUBQrr];
defvar ZeroingVecCompare = [VPCMPGTBrr, VPCMPGTWrr, VPCMPGTDrr];

// A variant, and the InstRW that gives it to `opcodes`.
multiclass ZeroIdiom<SchedWrite zero, SchedWrite usual, list<Instruction> opcodes> {
  def NAME : SchedWriteVariant<[SchedVar<HasSameSources, [zero]>, SchedVar<NoSchedPred, [usual]>]>;
  def : InstRW<[!cast<SchedWrite>(NAME)], (instrs opcodes)>;
}
// The same, and the sources are not waited for.
multiclass KnownZeroIdiom<SchedWrite zero, SchedWrite usual, list<Instruction> opcodes> {
  defm NAME : ZeroIdiom<zero, usual, opcodes>;
  def : IsZeroIdiomFunction<[DepBreakingClass<opcodes, SameSources>]>;
}

// ---- LEA: operands 1 to 4 are the base, the scale, the index and the displacement ----

def IsComplexAddress : MCSchedPredicate<CheckAny<[
  CheckNot<CheckImmOperand<2, 1>>,
  CheckAll<[CheckNot<CheckInvalidRegOperand<1>>, CheckNot<CheckInvalidRegOperand<3>>,
            CheckNot<CheckZeroOperand<4>>]>
]>>;

// ---- Conditions ----

// "Below or equal" (6) and "above" (7) test both the carry and the zero flag.
class TestsCarryAndZero<list<Instruction> opcodes, int condition>
    : CheckAll<[CheckOpcode<opcodes>,
                CheckAny<[CheckImmOperand<condition, 6>, CheckImmOperand<condition, 7>]>]>;

def NeedsTwoFlags : MCSchedPredicate<CheckAny<[
  TestsCarryAndZero<[SETCCr], 1>,
  TestsCarryAndZero<[SETCCm], 5>,
  TestsCarryAndZero<[CMOV16rr, CMOV32rr, CMOV64rr], 3>,
  TestsCarryAndZero<[CMOV16rm, CMOV32rm, CMOV64rm], 7>
]>>;

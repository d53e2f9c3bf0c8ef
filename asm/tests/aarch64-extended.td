// The bundled AArch64, with a little of SVE and SME, and a CPU whose latencies say which hook held.
include "aarch64.td"

foreach n = 0...1 in {
  def Z # n : Numbered<"z" # n, n>;
  def P # n : Numbered<"p" # n, n>;
}
def ZPR : RegisterSet<[Z0, Z1]>;
def PPR : RegisterSet<[P0, P1]>;

def Halves : WrittenAs<ZPR, "isSVEDataVectorRegOfWidth<16, AArch64::ZPRRegClassID>">;
def Words : WrittenAs<ZPR, "isSVEDataVectorRegOfWidth<32, AArch64::ZPRRegClassID>">;
def WordList : WrittenAs<ZPR, "isTypedVectorList<RegKind::SVEDataVector, 1, 0, 32>">;
def Governing : WrittenAs<PPR, "isSVEPredicateVectorRegOfWidth<0, AArch64::PPRRegClassID>">;
def WordIndex : WrittenAs<GPR64, "isGPR64WithShiftExtend<AArch64::GPR64RegClassID, 32>">;

class Extra<dag results, dag sources, string text> : A64<[WriteALU], results, sources, text> {
  let isAsmParserOnly = true;
}
def LD1W : Extra<(outs WordList:$Zt), (ins Governing:$Pg, GPR64sp:$Rn, WordIndex:$Rm),
                 "ld1w $Zt, $Pg/z, [$Rn, $Rm]">;
def LD1W_IMM : Extra<(outs WordList:$Zt),
                     (ins Governing:$Pg, GPR64sp:$Rn, Number<"isSImmScaled<4, 1>">:$imm),
                     "ld1w $Zt, $Pg/z, [$Rn, $imm, mul vl]">;
def DUP_ZI_H : Extra<(outs Halves:$Zd),
                     (ins Number<"isSVECpyImm<int16_t>", parts = (ops Imm, Imm)>:$imm),
                     "dup $Zd, $imm">;
let Constraints = "$Zd = $Zn" in
def FMUL_ZPmI_S : Extra<(outs Words:$Zd),
                        (ins Governing:$Pg, Words:$Zn, Number<"isExactFPImm<A::half, A::two>">:$imm),
                        "fmul $Zd, $Pg/m, $Zn, $imm">;
def ZERO_M : Extra<(outs), (ins Number<"isMatrixTileList">:$tiles), "zero $tiles">;
def FUTURE : Extra<(outs), (ins Number<"isFromTheFuture">:$imm), "future $imm">;

def Hooked : Cpu<"hooked"> { let CompleteModel = false; }

class Takes<int cycles> : OwnCost<cycles, []> { let SchedModel = Hooked; }
class When<SchedPredicateBase condition, int cycles> : SchedVar<condition, [Takes<cycles>]>;
class Holds<MCInstPredicate check, int cycles> : When<MCSchedPredicate<check>, cycles>;
class Choices<list<SchedVar> arms> : SchedWriteVariant<!listconcat(arms, [When<NoSchedPred, 1>])> {
  let SchedModel = Hooked;
}

let FunctionMapper = "AArch64_AM::getShiftType" in
def IsAsr : CheckImmOperand_s<3, "AArch64_AM::ASR">;
let FunctionMapper = "AArch64_AM::getShiftValue" in
def IsByThree : CheckImmOperand<3, 3>;
let FunctionMapper = "AArch64_AM::getArithExtendType" in
def IsSxth : CheckImmOperand_s<3, "AArch64_AM::SXTH">;
def IsQ : CheckFunctionPredicateWithTII<"AArch64_MC::isQForm", "AArch64InstrInfo::isQForm">;
def IsFast : SchedPredicate<[{TII->isFalkorShiftExtFast(*MI)}]>;
def IsCopy : SchedPredicate<[{TII->isGPRCopy(*MI)}]>;
def IsFromZero : SchedPredicate<[{MI->getOperand(1).getReg() == AArch64::WZR ||
                                  MI->getOperand(1).getReg() == AArch64::XZR}]>;

let SchedModel = Hooked in {
  def : InstRW<[Choices<[Holds<IsAsr, 11>, Holds<IsByThree, 12>, When<IsFast, 13>]>],
               (instrs ADDXrs)>;
  def : InstRW<[Choices<[Holds<IsSxth, 14>]>], (instrs ADDXrx)>;
  def : InstRW<[Choices<[Holds<IsQ, 15>]>], (instrs LDRQui, LDRDui)>;
  def : InstRW<[Choices<[When<IsCopy, 16>]>], (instrs ORRXrs)>;
  def : InstRW<[Choices<[When<IsFromZero, 17>]>], (instrs FMOVXDr)>;
  foreach write = !instances<SchedWrite>("^Write") in
  def : Cost<write, 1, []>;
}

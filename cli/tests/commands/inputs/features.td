// Copyright 2031 The Example Authors.
// SPDX-License-Identifier: MIT
//
// What the bundled models do not have, for `extract` to carry over.
include "schedgen.td"

def WriteALU : SchedWrite;
def WriteLoad : SchedWrite;
def WriteVector : SchedWrite;
def ReadSum : SchedRead;
def ZR : Register<"zr">;

def ADD : Op<[WriteALU, ReadDefault, ReadSum], [Reg], [Reg, Reg, Imm]>;
def LDM : Op<[WriteLoad]> { let mayLoad = ?; }
def VADD : Op<[WriteVector]>;
def NOP : Op;
def "MOV.w" : Op<[WriteALU], [Reg], [Reg]>;

def Wide : SubtargetFeature<"wide", "HasWide", "true", "">;
def Core : Cpu<"a \"core\""> { let Features = [Wide]; }
def : ProcessorAlias<"other", "a \"core\"">;

def IsShort : SchedPredicate<[{ name() == "a\b" // */
  }]>;
def IsLeft : CheckImmOperand_s<3, "Shift::Left"> { let FunctionMapper = "Shift::kind"; }
def FromZero : MCSchedPredicate<CheckAll<[CheckOpcode<[!cast<Instruction>("MOV.w")]>,
                                          CheckRegOperand<1, ZR>]>>;

def Pipe : ProcResourceKind;
let SchedModel = Core in {
  def Pipes : ProcResourceUnits<Pipe, 2>;
  def Memory : ProcResource<1> { let Super = Pipe; }

  def : DefaultLatency<2, [Pipe]>;
  def : WriteRes<WriteALU, [Pipe]>;
  def : WriteRes<WriteLoad, [Memory]> {
    let Latency = 3;
    let AcquireAtCycles = [1];
    let ReleaseAtCycles = [2];
  }
  def : WriteRes<WriteVector, []> { let Unsupported = true; }
  def : ReadAdvance<ReadSum, 1, [WriteALU, WriteLoad], [0, 1]>;

  def Second : WriteSequence<[WriteLoad], 2>;
  def Several : SchedWriteVariant<[SchedVar<IsShort, [WriteLoad]>,
                                   SchedVar<NoSchedPred, [WriteLoad, Second]>]> {
    let Variadic = true;
  }
  def : InstRW<[Several], (instrs LDM)>;

  def Free : SchedWriteRes<[]> { let Latency = 0; }
  def IfWide : SchedWriteVariant<[SchedVar<FeatureSchedPredicate<Wide>, [Free]>,
                                  SchedVar<NoSchedPred, [WriteVector]>]>;
  def Move : SchedWriteVariant<[SchedVar<FromZero, [IfWide]>, SchedVar<NoSchedPred, [WriteALU]>]>;
  def : InstRW<[Move], (instregex "MOV")>;

  def : LatencyAdjustment<1, (instrs ADD), MCSchedPredicate<IsLeft>> { let DefOperand = 0; }
  def : HighOperandLatency<5>;
}

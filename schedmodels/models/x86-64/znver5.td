// AMD EPYC (family 26, model 2), measured by `schedgen measure`.
//
// Method: 54889 generated loops were timed against a chain of multiplications, while no-ops showed
// the core to be quiet, at 6.6 a cycle.
// Noise: the first two timings of 95% of the loops lie within 1.8%. Each figure rests on two that
// agree within 2%, and 3 loops had none.
// Inherited from znver4: the 233 opcodes that no InstRW here names, out of 8541; the latency of an
// opcode that no chain leads through, such as a store; and the sizes of buffers.
//
// A measured figure is no slip of the pen, even where it differs from its siblings.
// schedgen: allow-file(divider-not-held, sibling-left-out, untimed-pseudo, twins-disagree)
// schedgen: allow-file(wider-form-cheaper, reversed-conversion, memory-form-mismatch)
// schedgen: allow-file(load-faster-than-register, load-holds-nothing, swapped-writes)
// schedgen: allow-file(dropped-late-read, dropped-forwarding, missing-read, redundant-instrw)

include "schedgen/extensions.td"
include "schedgen/hardware.td"

def Znver5 : DerivedCpu<"znver5", Zen4> {
  let IssueWidth = 8;
  let LoadLatency = 4;
}

// `busy` has the cycles for which each of `units` is held, if that is not one.
class Znver5Cost<int latency, list<ProcResourceKind> units, list<int> busy = [],
    int uops = 1> : SchedWriteRes<units> {
  let Latency = latency;
  let ReleaseAtCycles = busy;
  let NumMicroOps = uops;
}

def Znver5IfRelative : MCSchedPredicate<CheckRegOperand<1, RIP>>;
def Znver5IfSameSources : MCSchedPredicate<CheckSameRegOperand<1, 2>>;
def Znver5IfThreeParts : MCSchedPredicate<CheckAll<[CheckNot<CheckInvalidRegOperand<1>>,
    CheckNot<CheckInvalidRegOperand<3>>, CheckAny<[CheckNot<CheckZeroOperand<4>>, CheckRegOperand<1,
    RBP>, CheckRegOperand<1, R13>]>]>>;

let SchedModel = Znver5 in {
// ---- Units. An instruction holds each one whose probe it slows down ----

def Znver5ALU : ProcResource<6>; // Probed with TEST64rr
def Znver5Accumulate : ProcResource<5>; // Probed with ADD64rr
def Znver5Load : ProcResource<4>; // Probed with MOV64rm
def Znver5VecALU : ProcResource<4>; // Probed with VPORrr
def Znver5Shift : ProcResource<3>; // Probed with RORX64ri
def Znver5Mul : ProcResource<3>; // Probed with IMUL64rri8
def Znver5Store : ProcResource<2>; // Probed with MOV64mr
def Znver5FAdd : ProcResource<2>; // Probed with VADDPSrr
def Znver5FMul : ProcResource<2>; // Probed with VMULPSrr
def Znver5Shuffle : ProcResource<2>; // Probed with VPSHUFBrr
def Znver5FromVector : ProcResource<2>; // Probed with VMOVPDI2DIrr
def Znver5VecLoad : ProcResource<2>; // Probed with VMOVUPSrm
def Znver5Div : ProcResource<1>; // Probed with DIV32r
def Znver5FDiv : ProcResource<1>; // Probed with VDIVPSrr
def Znver5ToVector : ProcResource<1>; // Probed with VMOVDI2PDIrr
def Znver5OtherInt1 : ProcResource<1>; // A limit that no probe explains
def Znver5OtherInt2 : ProcResource<2>; // A limit that no probe explains
def Znver5OtherInt4 : ProcResource<4>; // A limit that no probe explains
def Znver5OtherInt5 : ProcResource<5>; // A limit that no probe explains
def Znver5OtherInt6 : ProcResource<6>; // A limit that no probe explains
def Znver5OtherVec1 : ProcResource<1>; // A limit that no probe explains
def Znver5OtherVec2 : ProcResource<2>; // A limit that no probe explains
def Znver5OtherVec3 : ProcResource<3>; // A limit that no probe explains
def Znver5OtherVec5 : ProcResource<5>; // A limit that no probe explains

// ---- Sources that are needed late, and results after the first ----

def Znver5Late1 : SchedReadAdvance<1>;
def Znver5Late2 : SchedReadAdvance<2>;
def Znver5Late3 : SchedReadAdvance<3>;
def Znver5Late4 : SchedReadAdvance<4>;
def Znver5Late5 : SchedReadAdvance<5>;
def Znver5Late6 : SchedReadAdvance<6>;
def Znver5Late7 : SchedReadAdvance<7>;
def Znver5Result0 : Znver5Cost<0, [], [], 0>;
def Znver5Result1 : Znver5Cost<1, [], [], 0>;
def Znver5Result2 : Znver5Cost<2, [], [], 0>;
def Znver5Result3 : Znver5Cost<3, [], [], 0>;
def Znver5Result4 : Znver5Cost<4, [], [], 0>;
def Znver5Result5 : Znver5Cost<5, [], [], 0>;
def Znver5Result7 : Znver5Cost<7, [], [], 0>;
def Znver5Result8 : Znver5Cost<8, [], [], 0>;
def Znver5Result9 : Znver5Cost<9, [], [], 0>;
def Znver5Result10 : Znver5Cost<10, [], [], 0>;
def Znver5Result14 : Znver5Cost<14, [], [], 0>;

// ---- Writes, each named after its first opcode ----

def Znver5WriteADD8rr : Znver5Cost<1, [Znver5ALU]>;
def Znver5WriteADD8mr : Znver5Cost<5, [Znver5ALU, Znver5Load, Znver5Store]>;
def Znver5WriteADD8rm : Znver5Cost<5, [Znver5ALU, Znver5Load]>;
def Znver5WriteADD32rm : Znver5Cost<5, [Znver5ALU, Znver5Accumulate, Znver5Load]>;
def Znver5WriteOR32rr : Znver5Cost<1, [Znver5ALU, Znver5Accumulate]>;
def Znver5WriteADC8mr : Znver5Cost<5, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Store], [2, 1, 1, 1]>;
def Znver5WriteADC8i8 : Znver5Cost<1, [Znver5ALU, Znver5Accumulate], [2, 1]>;
def Znver5WriteSUB8mr : Znver5Cost<5, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Store]>;
def Znver5WriteXOR32rrSameSources : Znver5Cost<0, []>;
def Znver5CasesXOR32rr : SchedWriteVariant<[SchedVar<Znver5IfSameSources,
    [Znver5WriteXOR32rrSameSources]>, SchedVar<NoSchedPred, [Znver5WriteOR32rr]>]>;
def Znver5WritePUSH64r : Znver5Cost<1, [Znver5ALU, Znver5Load, Znver5Store]>;
def Znver5WritePOP64r : Znver5Cost<4, [Znver5Load]>;
def Znver5WriteIMUL16rri : Znver5Cost<4, [Znver5ALU, Znver5Accumulate], [3, 2]>;
def Znver5WriteIMUL16rmi : Znver5Cost<8, [Znver5ALU, Znver5Accumulate, Znver5Load], [3, 2, 1]>;
def Znver5WriteIMUL32rri : Znver5Cost<3, [Znver5ALU, Znver5Accumulate], [2, 1]>;
def Znver5WriteIMUL32rmi : Znver5Cost<7, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift], [2, 1, 1, 1], uops = 2>;
def Znver5WriteJCC_1 : Znver5Cost<1, [Znver5Shift]>;
def Znver5WriteXCHG8rm : Znver5Cost<20, [Znver5Load, Znver5Shift, Znver5Mul, Znver5Store], [16, 13, 13, 41], uops = 88>;
def Znver5WriteXCHG32rr : Znver5Cost<0, [Znver5OtherInt4]>;
def Znver5WriteLEA64_32rRelative : Znver5Cost<1, [Znver5ALU, Znver5Accumulate, Znver5Shift]>;
def Znver5WriteLEA64_32rThreeParts : Znver5Cost<2, [Znver5ALU, Znver5Accumulate], [3, 2]>;
def Znver5CasesLEA64_32r : SchedWriteVariant<[SchedVar<Znver5IfRelative,
    [Znver5WriteLEA64_32rRelative]>, SchedVar<Znver5IfThreeParts, [Znver5WriteLEA64_32rThreeParts]>,
    SchedVar<NoSchedPred, [Znver5WriteADD8rr]>]>;
def Znver5Read1OfLEA64_32r : SchedReadVariant<[SchedVar<Znver5IfRelative, [ReadDefault]>,
    SchedVar<Znver5IfThreeParts, [Znver5Late1]>, SchedVar<NoSchedPred, [ReadDefault]>]>;
def Znver5WriteCWD : Znver5Cost<1, [Znver5ALU, Znver5Accumulate, Znver5Shift], [2, 2, 1]>;
def Znver5WriteCDQ : Znver5Cost<0, [Znver5ALU, Znver5Accumulate, Znver5Shift]>;
def Znver5WriteCQO : Znver5Cost<0, [Znver5ALU, Znver5Shift]>;
def Znver5WriteROL8mi : Znver5Cost<5, [Znver5ALU, Znver5Load, Znver5Shift, Znver5Store]>;
def Znver5WriteROL8mCL : Znver5Cost<5, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Store]>;
def Znver5WriteLD_F32m : Znver5Cost<5, [Znver5ALU, Znver5Load, Znver5Shift, Znver5OtherInt2]>;
def Znver5WriteST_F32m : Znver5Cost<1, [Znver5ALU, Znver5Load, Znver5Shift, Znver5Store, Znver5OtherInt1]>;
def Znver5WriteST_FP32m : Znver5Cost<1, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Store, Znver5OtherInt1], [1, 2, 1, 1, 1, 1]>;
def Znver5WriteILD_F32m : Znver5Cost<5, [Znver5ALU, Znver5Load, Znver5Shift, Znver5OtherInt6], [1, 1, 1, 7]>;
def Znver5WriteLD_F80m : Znver5Cost<5, [Znver5ALU, Znver5Load, Znver5Store], [20, 7, 1], uops = 16>;
def Znver5WriteST_FP80m : Znver5Cost<1, [Znver5ALU, Znver5Load, Znver5Shift, Znver5Store, Znver5OtherInt1], [16, 6, 4, 5, 5], uops = 23>;
def Znver5WriteNOT8m : Znver5Cost<6, [Znver5ALU, Znver5Load, Znver5Store]>;
def Znver5WriteMUL8m : Znver5Cost<7, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift], [2, 1, 1, 1]>;
def Znver5WriteDIV8r : Znver5Cost<10, [Znver5ALU, Znver5Accumulate, Znver5Shift, Znver5Div], [3, 2, 3, 4]>;
def Znver5WriteDIV8m : Znver5Cost<14, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Div], [3, 2, 1, 3, 4]>;
def Znver5WriteIDIV8m : Znver5Cost<14, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Div], [3, 2, 2, 3, 4]>;
def Znver5WriteMUL16r : Znver5Cost<3, [Znver5ALU, Znver5Accumulate, Znver5Shift, Znver5OtherInt1], [6, 5, 2, 2], uops = 6>;
def Znver5WriteMUL16m : Znver5Cost<7, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5OtherInt1], [6, 4, 1, 2], uops = 6>;
def Znver5WriteMUL32r : Znver5Cost<3, [Znver5ALU, Znver5Accumulate, Znver5Shift], [3, 3, 1]>;
def Znver5WriteMUL32m : Znver5Cost<7, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift], [3, 3, 1, 1]>;
def Znver5WriteIMUL16r : Znver5Cost<3, [Znver5ALU, Znver5Accumulate, Znver5OtherInt1], [5, 4, 2], uops = 6>;
def Znver5WriteDIV16r : Znver5Cost<10, [Znver5ALU, Znver5Accumulate, Znver5Shift, Znver5Div], [4, 4, 4, 4]>;
def Znver5WriteDIV16m : Znver5Cost<14, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Div], [4, 4, 2, 4, 4]>;
def Znver5WriteDIV32r : Znver5Cost<10, [Znver5ALU, Znver5Accumulate, Znver5Shift, Znver5Div], [5, 5, 5, 6]>;
def Znver5WriteDIV32m : Znver5Cost<14, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Div], [5, 5, 2, 5, 6]>;
def Znver5WriteIDIV32m : Znver5Cost<14, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Div], [6, 5, 2, 5, 6]>;
def Znver5WritePUSH64rmm : Znver5Cost<6, [Znver5ALU, Znver5Load, Znver5Store], [1, 2, 1]>;
def Znver5WritePREFETCHW : Znver5Cost<5, [Znver5OtherInt4]>;
def Znver5WriteENDBR64 : Znver5Cost<100, []>;
def Znver5WriteCVTTSS2SIrm_Int : Znver5Cost<12, [Znver5ALU, Znver5Load], [1, 2]>;
def Znver5WriteVZEROUPPER : Znver5Cost<0, [Znver5OtherInt1], uops = 4>;
def Znver5WriteSETCCm : Znver5Cost<2, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Store], [2, 1, 1, 1]>;
def Znver5WriteBT16rr : Znver5Cost<1, [Znver5ALU, Znver5Shift]>;
def Znver5WriteBT16mr : Znver5Cost<8, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5OtherInt1], [12, 8, 3, 2, 3], uops = 13>;
def Znver5WriteSHLD16rri8 : Znver5Cost<2, [Znver5ALU, Znver5Accumulate, Znver5Shift], [6, 5, 3], uops = 7>;
def Znver5WriteSHLD16mri8 : Znver5Cost<7, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Store], [6, 5, 2, 3, 1], uops = 7>;
def Znver5WriteSHLD32rrCL : Znver5Cost<2, [Znver5ALU, Znver5Accumulate, Znver5Shift], [6, 4, 3], uops = 7>;
def Znver5WriteBTS16rr : Znver5Cost<2, [Znver5ALU, Znver5Accumulate, Znver5Shift, Znver5OtherInt6], [3, 2, 2, 5]>;
def Znver5WriteBTS16mr : Znver5Cost<8, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Store], [15, 11, 3, 4, 1], uops = 13>;
def Znver5WriteBTS32rr : Znver5Cost<2, [Znver5ALU, Znver5Accumulate, Znver5Shift, Znver5OtherInt5], [3, 2, 2, 4]>;
def Znver5WriteSTMXCSR : Znver5Cost<2, [Znver5Load, Znver5Shift, Znver5Mul, Znver5Store, Znver5OtherInt1], [15, 13, 13, 7, 14], uops = 66>;
def Znver5WriteVSTMXCSR : Znver5Cost<2, [Znver5Load, Znver5Shift, Znver5Mul, Znver5Store, Znver5OtherInt1], [13, 13, 13, 7, 14], uops = 66>;
def Znver5WriteLFENCE : Znver5Cost<1, [Znver5Accumulate, Znver5Shift, Znver5Mul, Znver5Div], [57, 34, 34, 11], uops = 66>;
def Znver5WriteMFENCE : Znver5Cost<1, [Znver5Div], [68], uops = 538>;
def Znver5WriteSFENCE : Znver5Cost<1, [Znver5ALU, Znver5OtherInt2]>;
def Znver5WriteIMUL16rm : Znver5Cost<7, [Znver5ALU, Znver5Accumulate, Znver5Load], [2, 1, 1]>;
def Znver5WriteCMPXCHG8rm : Znver5Cost<7, [Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Mul, Znver5Store, Znver5OtherInt1], [5, 4, 1, 1, 1, 3], uops = 14>;
def Znver5WriteCMPXCHG16rm : Znver5Cost<6, [Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Mul, Znver5Store, Znver5OtherInt1], [5, 4, 1, 1, 1, 3], uops = 14>;
def Znver5WriteBT16mi8 : Znver5Cost<5, [Znver5ALU, Znver5Load, Znver5Shift]>;
def Znver5WriteBTS16mi8 : Znver5Cost<5, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Store, Znver5OtherInt1], [5, 3, 2, 2, 1, 2], uops = 7>;
def Znver5WriteBTC16mr : Znver5Cost<8, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift, Znver5Store, Znver5OtherInt1], [14, 10, 3, 3, 1, 3], uops = 13>;
def Znver5WriteBSF16rm : Znver5Cost<5, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift]>;
def Znver5WriteXADD8rm : Znver5Cost<5, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Store, Znver5OtherInt1], [6, 3, 2, 1, 2], uops = 7>;
def Znver5WriteCRC32r32r32 : Znver5Cost<3, [Znver5ALU, Znver5Accumulate, Znver5Shift], [2, 1, 1]>;
def Znver5WriteMULX32rr : Znver5Cost<4, [Znver5ALU, Znver5Accumulate, Znver5Shift], [3, 3, 1]>;
def Znver5WriteMULX32rm : Znver5Cost<8, [Znver5ALU, Znver5Accumulate, Znver5Load, Znver5Shift], [3, 3, 1, 1]>;
def Znver5WriteMOVUPSrm : Znver5Cost<4, [Znver5Load, Znver5VecLoad]>;
def Znver5WriteMOVSSrr : Znver5Cost<2, [Znver5VecALU]>;
def Znver5WriteMOVUPSmr : Znver5Cost<1, [Znver5Load, Znver5Store, Znver5FromVector]>;
def Znver5WriteMOVLPSrm : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5VecLoad]>;
def Znver5WriteMOVHPSmr : Znver5Cost<2, [Znver5Load, Znver5VecALU, Znver5Store, Znver5FromVector]>;
def Znver5WriteCVTSI2SSrr_Int : Znver5Cost<5, [Znver5ALU, Znver5Accumulate, Znver5VecALU, Znver5FAdd, Znver5ToVector], [3, 2, 1, 1, 1]>;
def Znver5WriteCVTSI2SSrm_Int : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5VecLoad]>;
def Znver5WriteMOVNTPSmr : Znver5Cost<1, [Znver5Store, Znver5FromVector, Znver5FDiv, Znver5ToVector], [19, 1, 9, 9]>;
def Znver5WriteVMOVNTPSmr : Znver5Cost<1, [Znver5Store, Znver5FMul, Znver5Shuffle, Znver5FromVector, Znver5VecLoad], [18, 18, 18, 18, 18]>;
def Znver5WriteVMOVNTPSYmr : Znver5Cost<1, [Znver5Store, Znver5FAdd, Znver5FMul, Znver5Shuffle, Znver5VecLoad, Znver5FDiv, Znver5ToVector], [38, 38, 38, 38, 38, 19, 19]>;
def Znver5WriteMOVNTPDmr : Znver5Cost<1, [Znver5Store, Znver5FMul, Znver5Shuffle, Znver5FromVector, Znver5FDiv, Znver5ToVector], [18, 18, 18, 18, 9, 9]>;
def Znver5WriteVMOVNTPDmr : Znver5Cost<1, [Znver5Store, Znver5FAdd, Znver5FMul, Znver5Shuffle, Znver5FromVector], [18, 18, 18, 18, 18]>;
def Znver5WriteVMOVNTPDYmr : Znver5Cost<1, [Znver5Store, Znver5FAdd, Znver5FMul, Znver5Shuffle, Znver5FromVector, Znver5VecLoad, Znver5FDiv, Znver5ToVector], [35, 35, 35, 35, 35, 35, 17, 14]>;
def Znver5WriteCVTTSS2SIrr_Int : Znver5Cost<8, [Znver5ALU, Znver5VecALU, Znver5FAdd, Znver5FromVector]>;
def Znver5WriteVCVTTSS2SIrr_Int : Znver5Cost<6, [Znver5ALU, Znver5VecALU, Znver5FAdd, Znver5FromVector]>;
def Znver5WriteUCOMISSrr : Znver5Cost<7, [Znver5VecALU, Znver5FAdd]>;
def Znver5WriteUCOMISSrm : Znver5Cost<11, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVUCOMISSrr : Znver5Cost<5, [Znver5VecALU, Znver5FAdd]>;
def Znver5WriteKANDWkk : Znver5Cost<1, [Znver5VecALU, Znver5OtherVec2]>;
def Znver5CasesKANDNWkk : SchedWriteVariant<[SchedVar<Znver5IfSameSources,
    [Znver5WriteXOR32rrSameSources]>, SchedVar<NoSchedPred, [Znver5WriteKANDWkk]>]>;
def Znver5WriteMOVMSKPSrr : Znver5Cost<5, [Znver5ALU, Znver5FromVector]>;
def Znver5WriteVMOVMSKPSrr : Znver5Cost<3, [Znver5ALU, Znver5FromVector]>;
def Znver5WriteSQRTPSr : Znver5Cost<14, [Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5FDiv], [2, 2, 2, 4]>;
def Znver5WriteSQRTPSm : Znver5Cost<18, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5VecLoad, Znver5FDiv], [2, 3, 2, 2, 1, 4]>;
def Znver5WriteVSQRTPSm : Znver5Cost<18, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5VecLoad, Znver5FDiv], [2, 2, 2, 2, 1, 4]>;
def Znver5WriteSQRTPDr : Znver5Cost<20, [Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5FDiv], [8, 3, 3, 7]>;
def Znver5WriteSQRTPDm : Znver5Cost<24, [Znver5Load, Znver5VecALU, Znver5Store, Znver5FMul, Znver5Shuffle, Znver5FromVector, Znver5VecLoad, Znver5FDiv, Znver5ToVector], [8, 8, 3, 3, 3, 3, 3, 7, 1]>;
def Znver5WriteSQRTSSr_Int : Znver5Cost<14, [Znver5FMul, Znver5Shuffle, Znver5FDiv], [2, 2, 4], uops = 31>;
def Znver5WriteSQRTSSm_Int : Znver5Cost<18, [Znver5FMul, Znver5Shuffle, Znver5VecLoad, Znver5FDiv], [2, 2, 1, 4], uops = 31>;
def Znver5WriteSQRTSDr_Int : Znver5Cost<20, [Znver5VecALU, Znver5FAdd, Znver5FMul, Znver5Shuffle, Znver5FDiv], [8, 3, 3, 3, 7], uops = 8>;
def Znver5WriteSQRTSDm_Int : Znver5Cost<24, [Znver5Load, Znver5VecALU, Znver5Store, Znver5FAdd, Znver5FMul, Znver5Shuffle, Znver5FromVector, Znver5VecLoad, Znver5FDiv, Znver5ToVector], [11, 7, 3, 3, 3, 3, 3, 3, 7, 1], uops = 8>;
def Znver5WriteRSQRTPSr : Znver5Cost<4, [Znver5VecALU, Znver5Shuffle]>;
def Znver5WriteRSQRTPSm : Znver5Cost<8, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad]>;
def Znver5CasesANDNPSrr : SchedWriteVariant<[SchedVar<Znver5IfSameSources,
    [Znver5WriteXOR32rrSameSources]>, SchedVar<NoSchedPred, [Znver5WriteMOVSSrr]>]>;
def Znver5WriteADDPSrr : Znver5Cost<2, [Znver5VecALU, Znver5FAdd]>;
def Znver5WriteMULPSrr : Znver5Cost<3, [Znver5VecALU, Znver5FMul]>;
def Znver5WriteMULPSrm : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5VecLoad]>;
def Znver5WriteCVTPS2PDrr : Znver5Cost<3, [Znver5VecALU, Znver5FAdd]>;
def Znver5WriteVCVTPS2PDYrr : Znver5Cost<5, [Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5OtherVec5], [2, 1, 1, 4]>;
def Znver5WriteVCVTPD2PSYrr : Znver5Cost<6, [Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5OtherVec5], [2, 1, 1, 4]>;
def Znver5WriteVCVTPD2PSYrm : Znver5Cost<10, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5VecLoad, Znver5OtherVec5], [1, 2, 1, 1, 1, 4]>;
def Znver5WriteMINPSrm : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5VecLoad]>;
def Znver5WriteDIVPSrr : Znver5Cost<10, [Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5FDiv, Znver5OtherVec2], [2, 2, 2, 2, 5]>;
def Znver5WriteDIVPSrm : Znver5Cost<14, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5VecLoad, Znver5FDiv, Znver5OtherVec2], [2, 2, 2, 2, 1, 2, 5]>;
def Znver5WriteDIVPDrr : Znver5Cost<13, [Znver5FMul, Znver5Shuffle, Znver5FDiv], [2, 2, 4], uops = 24>;
def Znver5WriteDIVPDrm : Znver5Cost<17, [Znver5FMul, Znver5Shuffle, Znver5VecLoad, Znver5FDiv], [2, 2, 1, 4], uops = 24>;
def Znver5WriteVDIVPDrr : Znver5Cost<13, [Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5FDiv], [2, 2, 2, 4]>;
def Znver5WriteVDIVPDrm : Znver5Cost<17, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5VecLoad, Znver5FDiv], [1, 2, 2, 2, 1, 4]>;
def Znver5WriteDIVSSrm_Int : Znver5Cost<14, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5VecLoad, Znver5FDiv, Znver5OtherVec2], [1, 2, 2, 2, 1, 2, 5]>;
def Znver5WriteVDIVSDrm_Int : Znver5Cost<17, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5VecLoad, Znver5FDiv], [2, 2, 2, 2, 1, 4]>;
def Znver5WritePACKSSWBrr : Znver5Cost<2, [Znver5VecALU, Znver5Shuffle]>;
def Znver5WritePACKSSWBrm : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad]>;
def Znver5WriteMOVDI2PDIrr : Znver5Cost<4, [Znver5ALU, Znver5Accumulate, Znver5VecALU, Znver5ToVector], [3, 2, 1, 1]>;
def Znver5WriteVMOVDI2PDIrr : Znver5Cost<2, [Znver5ALU, Znver5Accumulate, Znver5Mul], [2, 2, 3]>;
def Znver5WritePSHUFDmi : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5VecLoad], [2, 1, 1]>;
def Znver5WriteHADDPDrr : Znver5Cost<5, [Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5OtherVec1], [3, 2, 1, 2], uops = 7>;
def Znver5WriteHADDPDrm : Znver5Cost<9, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5VecLoad, Znver5OtherVec1], [2, 3, 2, 1, 1, 2], uops = 7>;
def Znver5WriteVHADDPDrr : Znver5Cost<5, [Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5OtherVec1], [3, 2, 2, 2], uops = 7>;
def Znver5WriteKMOVWkm : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad], [2, 1, 1, 1]>;
def Znver5WriteKMOVWkr : Znver5Cost<4, [Znver5ALU, Znver5Accumulate, Znver5VecALU, Znver5Shuffle, Znver5ToVector], [3, 2, 1, 1, 1]>;
def Znver5WriteKORTESTWkk : Znver5Cost<7, [Znver5VecALU, Znver5Shuffle]>;
def Znver5WriteCMPPSrmi : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5VecLoad], [2, 1, 1, 1]>;
def Znver5WritePEXTRWrri : Znver5Cost<7, [Znver5ALU, Znver5VecALU, Znver5FromVector]>;
def Znver5WriteVPEXTRWrri : Znver5Cost<5, [Znver5ALU, Znver5VecALU, Znver5FromVector]>;
def Znver5WritePSRLWrr : Znver5Cost<2, [Znver5VecALU, Znver5FMul]>;
def Znver5WritePSRLWrm : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5VecLoad]>;
def Znver5WritePSUBUSBrr : Znver5Cost<2, [Znver5VecALU, Znver5OtherVec2]>;
def Znver5WriteMOVNTDQmr : Znver5Cost<1, [Znver5FromVector, Znver5FDiv], [1, 9]>;
def Znver5WriteVMOVNTDQmr : Znver5Cost<1, [Znver5Store, Znver5FAdd, Znver5FMul, Znver5Shuffle, Znver5FromVector], [18, 18, 18, 18, 1]>;
def Znver5WriteVMOVNTDQYmr : Znver5Cost<1, [Znver5FAdd, Znver5FMul, Znver5Shuffle, Znver5FromVector, Znver5FDiv, Znver5ToVector], [36, 36, 36, 36, 18, 15]>;
def Znver5WritePHADDWrr : Znver5Cost<4, [Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5OtherVec1], [3, 1, 1, 2], uops = 7>;
def Znver5WritePHADDWrm : Znver5Cost<8, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5VecLoad, Znver5OtherVec1], [2, 3, 1, 1, 1, 2], uops = 7>;
def Znver5WritePBLENDVBrm0 : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteBLENDVPSrm0 : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5FromVector, Znver5VecLoad]>;
def Znver5WritePTESTrm : Znver5Cost<11, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVPTESTrr : Znver5Cost<5, [Znver5VecALU, Znver5Shuffle]>;
def Znver5WriteVPTESTYrm : Znver5Cost<13, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVMASKMOVPSmr : Znver5Cost<1, [Znver5Load, Znver5VecALU, Znver5Store, Znver5Shuffle, Znver5FromVector]>;
def Znver5CasesPCMPGTQrr : SchedWriteVariant<[SchedVar<Znver5IfSameSources,
    [Znver5WriteXOR32rrSameSources]>, SchedVar<NoSchedPred, [Znver5WritePSUBUSBrr]>]>;
def Znver5WriteVFMADD132PSr : Znver5Cost<4, [Znver5VecALU, Znver5FMul]>;
def Znver5WriteVFMADD132PSm : Znver5Cost<8, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVFMADD213PSm : Znver5Cost<8, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5VecLoad]>;
def Znver5WriteVPERMQYmi : Znver5Cost<8, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad], [2, 1, 1, 1]>;
def Znver5WriteVPERM2F128rri : Znver5Cost<3, [Znver5VecALU, Znver5Shuffle]>;
def Znver5WriteVPERM2F128rmi : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad], [2, 1, 1, 1]>;
def Znver5WriteROUNDPSmi : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5VecLoad], [2, 1, 1, 1]>;
def Znver5WriteBLENDPDrmi : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5VecLoad], [2, 1, 1, 1]>;
def Znver5WritePEXTRBrri : Znver5Cost<7, [Znver5ALU, Znver5VecALU, Znver5Shuffle, Znver5FromVector]>;
def Znver5WritePEXTRBmri : Znver5Cost<2, [Znver5Load, Znver5VecALU, Znver5Store, Znver5Shuffle, Znver5FromVector], uops = 2>;
def Znver5WriteVPEXTRBrri : Znver5Cost<5, [Znver5ALU, Znver5VecALU, Znver5Shuffle, Znver5FromVector]>;
def Znver5WriteVPEXTRBmri : Znver5Cost<2, [Znver5Load, Znver5VecALU, Znver5Store, Znver5Shuffle, Znver5FromVector]>;
def Znver5WritePEXTRWmri : Znver5Cost<2, [Znver5Load, Znver5VecALU, Znver5Store, Znver5FromVector], uops = 2>;
def Znver5WriteVEXTRACTF128mri : Znver5Cost<11, [Znver5Load, Znver5VecALU, Znver5Store, Znver5FromVector]>;
def Znver5WritePCLMULQDQrri : Znver5Cost<5, [Znver5VecALU, Znver5Shuffle, Znver5OtherVec1], [3, 1, 2], uops = 7>;
def Znver5WritePCLMULQDQrmi : Znver5Cost<9, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad, Znver5OtherVec1], [2, 3, 1, 1, 2], uops = 7>;
def Znver5WriteVBLENDVPSrmr : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5FromVector, Znver5VecLoad], [2, 1, 1, 1, 1]>;
def Znver5WriteVPBLENDVBrmr : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad], [2, 1, 1, 1, 1]>;
def Znver5WritePCMPISTRIrri : Znver5Cost<10, [Znver5VecALU, Znver5Shuffle, Znver5OtherVec1], [2, 1, 2], uops = 7>;
def Znver5WritePCMPISTRIrmi : Znver5Cost<14, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad, Znver5OtherVec1], [3, 4, 1, 2, 1, 3], uops = 13>;
def Znver5WriteVPCMPISTRIrri : Znver5Cost<7, [Znver5VecALU, Znver5Shuffle, Znver5OtherVec1], [2, 1, 2], uops = 7>;
def Znver5WriteVCVTSD2USIZrm_Int : Znver5Cost<12, [Znver5ALU, Znver5Accumulate, Znver5Load], [1, 1, 2]>;
def Znver5WriteVMOVUPSZ128rmkz : Znver5Cost<6, [Znver5Load, Znver5VecLoad]>;
def Znver5WriteVMOVUPSZmr : Znver5Cost<1, [Znver5Load, Znver5Store, Znver5FromVector], [1, 2, 1]>;
def Znver5WriteVUNPCKLPSZ128rrk : Znver5Cost<3, [Znver5VecALU]>;
def Znver5WriteVUNPCKLPSZ128rmk : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVMOVHPSZ128mr : Znver5Cost<1, [Znver5Load, Znver5VecALU, Znver5Store, Znver5FromVector]>;
def Znver5WriteVMOVNTPSZmr : Znver5Cost<1, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5FDiv, Znver5ToVector], [145, 145, 72, 72, 36, 29]>;
def Znver5WriteVMOVNTPDZmr : Znver5Cost<1, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5FDiv, Znver5ToVector], [151, 151, 75, 75, 37, 23]>;
def Znver5WriteVSQRTPDZ128rk : Znver5Cost<20, [Znver5VecALU, Znver5FAdd, Znver5FMul, Znver5Shuffle, Znver5FDiv], [7, 3, 3, 3, 7], uops = 8>;
def Znver5WriteVSQRTPDZ128mk : Znver5Cost<24, [Znver5Load, Znver5VecALU, Znver5Store, Znver5FAdd, Znver5FMul, Znver5Shuffle, Znver5FromVector, Znver5VecLoad, Znver5FDiv, Znver5ToVector], [12, 8, 3, 3, 3, 3, 3, 3, 7, 1], uops = 8>;
def Znver5WriteVADDPSZ128rmk : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVMULPSZ128rmk : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVCVTPS2PDZrmk : Znver5Cost<10, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5VecLoad, Znver5OtherVec5], [2, 2, 1, 1, 1, 4]>;
def Znver5WriteVCVTPD2PSZrr : Znver5Cost<7, [Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5OtherVec5], [2, 1, 1, 4]>;
def Znver5WriteVCVTPD2PSZrm : Znver5Cost<11, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5VecLoad, Znver5OtherVec5], [1, 2, 1, 1, 1, 4]>;
def Znver5WriteVMINPSZ128rmk : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVDIVPSZ128rmk : Znver5Cost<14, [Znver5Load, Znver5VecALU, Znver5FMul, Znver5Shuffle, Znver5FromVector, Znver5VecLoad, Znver5FDiv, Znver5OtherVec2], [2, 2, 2, 2, 1, 1, 2, 5]>;
def Znver5WriteVDIVPDZ128rmk : Znver5Cost<17, [Znver5FMul, Znver5Shuffle, Znver5FromVector, Znver5VecLoad, Znver5FDiv], [2, 2, 1, 1, 4], uops = 24>;
def Znver5WriteVPCMPGTBZ128rr : Znver5Cost<1, [Znver5VecALU, Znver5Shuffle]>;
def Znver5WriteVPCMPGTBZrrk : Znver5Cost<6, [Znver5VecALU, Znver5Shuffle]>;
def Znver5WriteVPCMPGTBZrm : Znver5Cost<10, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad, Znver5OtherVec3], [2, 1, 1, 1, 2]>;
def Znver5WriteVPCMPGTWZrmk : Znver5Cost<10, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad], [2, 1, 1, 1]>;
def Znver5WriteVPCMPGTDZrmb : Znver5Cost<10, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad, Znver5OtherVec3], [1, 1, 1, 1, 2]>;
def Znver5WriteVPCMPEQWZ128rm : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad]>;
def Znver5WriteVPCMPEQWZrm : Znver5Cost<10, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad]>;
def Znver5WriteVSHUFPSZ128rmik : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5FromVector, Znver5VecLoad], [2, 1, 1, 1]>;
def Znver5WriteVPSUBUSBZ128rmk : Znver5Cost<6, [Znver5Load, Znver5VecALU, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVMOVNTDQZmr : Znver5Cost<1, [Znver5Load, Znver5VecALU, Znver5FAdd, Znver5Shuffle, Znver5FDiv, Znver5ToVector], [141, 141, 70, 70, 35, 35]>;
def Znver5WriteVPERMPSZrm : Znver5Cost<9, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad]>;
def Znver5WriteVPMOVWBZ128mr : Znver5Cost<11, [Znver5Load, Znver5VecALU, Znver5Store, Znver5Shuffle, Znver5FromVector]>;
def Znver5WriteVPERMDZ256rmk : Znver5Cost<8, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVPERMDZrmk : Znver5Cost<9, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVPERMI2BZ128rm : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad]>;
def Znver5WriteVALIGNDZ256rmik : Znver5Cost<8, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad], [2, 1, 1, 1, 1]>;
def Znver5WriteVALIGNDZrmi : Znver5Cost<9, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5VecLoad], [2, 1, 1, 1]>;
def Znver5WriteVALIGNDZrmik : Znver5Cost<9, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad], [2, 1, 1, 1, 1]>;
def Znver5WriteVALIGNQZ256rmik : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5Shuffle, Znver5FromVector, Znver5VecLoad], [2, 1, 1, 1, 1]>;
def Znver5WriteVSHUFF32X4Z256rri : Znver5Cost<2, [Znver5VecALU, Znver5OtherVec3]>;
def Znver5WriteVSHUFF32X4Z256rmikz : Znver5Cost<7, [Znver5Load, Znver5VecALU, Znver5VecLoad], [2, 1, 1]>;
def Znver5WriteVSHUFF32X4Zrmi : Znver5Cost<9, [Znver5Load, Znver5VecALU, Znver5VecLoad], [2, 1, 1]>;

// ---- Opcodes ----

def : InstRW<[Znver5CasesANDNPSrr], (instrs ANDNPDrr, ANDNPSrr, PANDNrr, PCMPGTBrr, PCMPGTDrr,
    PCMPGTWrr, PSUBBrr, PSUBDrr, PSUBQrr, PSUBWrr, PXORrr, VANDNPDYrr, VANDNPDZ128rr, VANDNPDZ256rr,
    VANDNPDZrr, VANDNPDrr, VANDNPSYrr, VANDNPSZ128rr, VANDNPSZ256rr, VANDNPSZrr, VANDNPSrr,
    VPANDNDZ128rr, VPANDNDZ256rr, VPANDNDZrr, VPANDNQZ128rr, VPANDNQZ256rr, VPANDNQZrr, VPANDNYrr,
    VPANDNrr, VPCMPGTBYrr, VPCMPGTBrr, VPCMPGTDYrr, VPCMPGTDrr, VPCMPGTWYrr, VPCMPGTWrr, VPSUBBYrr,
    VPSUBBZ128rr, VPSUBBZ256rr, VPSUBBZrr, VPSUBBrr, VPSUBDYrr, VPSUBDZ128rr, VPSUBDZ256rr,
    VPSUBDZrr, VPSUBDrr, VPSUBQYrr, VPSUBQZ128rr, VPSUBQZ256rr, VPSUBQZrr, VPSUBQrr, VPSUBWYrr,
    VPSUBWZ128rr, VPSUBWZ256rr, VPSUBWZrr, VPSUBWrr, VPXORDZ128rr, VPXORDZ256rr, VPXORDZrr,
    VPXORQZ128rr, VPXORQZ256rr, VPXORQZrr, VPXORYrr, VPXORrr, VXORPDYrr, VXORPDZ128rr, VXORPDZ256rr,
    VXORPDZrr, VXORPDrr, VXORPSYrr, VXORPSZ128rr, VXORPSZ256rr, VXORPSZrr, VXORPSrr, XORPDrr,
    XORPSrr)>;
def : InstRW<[Znver5CasesKANDNWkk], (instrs KANDNBkk, KANDNDkk, KANDNQkk, KANDNWkk, KXORBkk,
    KXORDkk, KXORQkk, KXORWkk)>;
def : InstRW<[Znver5CasesLEA64_32r, ReadDefault, Znver5Read1OfLEA64_32r], (instrs LEA64_32r,
    LEA64r)>;
def : InstRW<[Znver5CasesPCMPGTQrr], (instrs PCMPGTQrr, VPCMPGTQYrr, VPCMPGTQrr)>;
def : InstRW<[Znver5CasesXOR32rr], (instrs XOR32rr, XOR64rr)>;
def : InstRW<[Znver5WriteADC8i8], (instrs ADC16i16, ADC32i32, ADC64i32, ADC8i8, SBB16i16, SBB32i32,
    SBB64i32, SBB8i8)>;
def : InstRW<[Znver5WriteADC8i8, Znver5Result1], (instrs XCHG16rr, XCHG8rr)>;
def : InstRW<[Znver5WriteADC8mr, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs ADC16mi, ADC16mi8, ADC32mi, ADC32mi8, ADC64mi32, ADC64mi8, ADC8mi, SBB16mi, SBB16mi8,
    SBB32mi, SBB32mi8, SBB64mi32, SBB64mi8, SBB8mi)>;
def : InstRW<[Znver5WriteADC8mr, ReadDefault, ReadDefault, ReadDefault, Znver5Late4, Znver5Late4],
    (instrs ADC16mr, ADC32mr, ADC64mr, ADC8mr, SBB16mr, SBB32mr, SBB64mr, SBB8mr)>;
def : InstRW<[Znver5WriteADD32rm], (instrs LZCNT16rm, MOV16rm, MOV8rm, MOVBE16rm)>;
def : InstRW<[Znver5WriteADD32rm, Znver5Late4], (instrs ADD32rm, ADD64rm)>;
def : InstRW<[Znver5WriteADD32rm, Znver5Late4, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs ADC16rm, ADC32rm, ADC64rm, ADC8rm, ADCX32rm, ADCX64rm, ADOX32rm, ADOX64rm, CMOV16rm,
    CMOV32rm, CMOV64rm, SBB16rm, SBB32rm, SBB64rm, SBB8rm)>;
def : InstRW<[Znver5WriteADD8mr], (instrs ADD16mi, ADD16mi8, ADD32mi, ADD32mi8, ADD64mi32, ADD64mi8,
    ADD8mi, AND16mi, AND16mi8, AND32mi, AND32mi8, AND64mi32, AND64mi8, AND8mi, DEC16m, DEC32m,
    DEC64m, DEC8m, INC16m, INC32m, INC64m, INC8m, NEG16m, NEG32m, NEG64m, NEG8m, OR16mi, OR16mi8,
    OR32mi, OR32mi8, OR64mi32, OR64mi8, OR8mi, SUB16mi, SUB16mi8, SUB32mi, SUB32mi8, SUB64mi32,
    SUB64mi8, SUB8mi, XOR16mi, XOR16mi8, XOR32mi, XOR32mi8, XOR64mi32, XOR64mi8, XOR8mi)>;
def : InstRW<[Znver5WriteADD8mr, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs ADD16mr, ADD32mr, ADD64mr, ADD8mr, AND16mr, AND32mr, AND64mr, AND8mr, OR16mr, OR32mr,
    OR64mr, OR8mr, XOR16mr, XOR32mr, XOR64mr, XOR8mr)>;
def : InstRW<[Znver5WriteADD8rm], (instrs CMP16mi, CMP16mi8, CMP32mi, CMP32mi8, CMP64mi32, CMP64mi8,
    CMP8mi, LZCNT32rm, LZCNT64rm, MOVBE32rm, MOVBE64rm, MOVSX16rm8, MOVSX32rm16, MOVSX32rm8,
    MOVSX64rm16, MOVSX64rm32, MOVSX64rm8, MOVZX16rm8, POPCNT16rm, POPCNT32rm, POPCNT64rm, TEST16mi,
    TEST32mi, TEST64mi32, TEST8mi)>;
def : InstRW<[Znver5WriteADD8rm, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs CMP16mr, CMP32mr, CMP64mr, CMP8mr, TEST16mr, TEST32mr, TEST64mr, TEST8mr)>;
def : InstRW<[Znver5WriteADD8rm, Znver5Late4], (instrs ADD16rm, ADD8rm, AND16rm, AND32rm, AND64rm,
    AND8rm, ANDN32rm, ANDN64rm, CMP16rm, CMP32rm, CMP64rm, CMP8rm, OR16rm, OR32rm, OR64rm, OR8rm,
    SUB16rm, SUB32rm, SUB64rm, SUB8rm, XOR16rm, XOR32rm, XOR64rm, XOR8rm)>;
def : InstRW<[Znver5WriteADD8rr], (instrs ADD16i16, ADD16rr, ADD32i32, ADD32ri, ADD32ri8, ADD32rr,
    ADD64i32, ADD64ri32, ADD64ri8, ADD64rr, ADD8i8, ADD8rr, AND16i16, AND16ri, AND16ri8, AND16rr,
    AND32i32, AND32ri, AND32ri8, AND32rr, AND64i32, AND64ri32, AND64ri8, AND64rr, AND8i8, AND8ri,
    AND8rr, ANDN32rr, ANDN64rr, CBW, CDQE, CMP16i16, CMP16ri, CMP16ri8, CMP16rr, CMP32i32, CMP32ri,
    CMP32ri8, CMP32rr, CMP64i32, CMP64ri32, CMP64ri8, CMP64rr, CMP8i8, CMP8ri, CMP8rr, CWDE, DEC16r,
    DEC32r, DEC64r, DEC8r, INC32r, INC64r, LZCNT16rr, LZCNT32rr, LZCNT64rr, MOV16ri, MOV16rr,
    MOV32ri, MOV64ri32, MOV8ri, MOV8rr, MOVSX32rr16, MOVSX32rr8, MOVSX64rr16, MOVSX64rr32,
    MOVSX64rr8, MOVZX16rr8, MOVZX32rr16, MOVZX32rr8, MOVZX64rr16, MOVZX64rr8, NEG32r, NEG64r,
    NOT16r, NOT32r, NOT64r, NOT8r, OR16i16, OR16ri, OR16ri8, OR16rr, OR32i32, OR64i32, OR8i8, OR8ri,
    OR8rr, POPCNT16rr, POPCNT32rr, POPCNT64rr, SAHF, SUB16i16, SUB16rr, SUB32i32, SUB32ri, SUB32ri8,
    SUB32rr, SUB64i32, SUB64ri32, SUB64ri8, SUB64rr, SUB8i8, SUB8rr, TEST16i16, TEST16ri, TEST16rr,
    TEST32i32, TEST32ri, TEST32rr, TEST64i32, TEST64ri32, TEST64rr, TEST8i8, TEST8ri, TEST8rr,
    XOR16i16, XOR16ri, XOR16ri8, XOR16rr, XOR32i32, XOR32ri, XOR32ri8, XOR64i32, XOR64ri32,
    XOR64ri8, XOR8i8, XOR8ri, XOR8rr)>;
def : InstRW<[Znver5WriteADDPSrr], (instrs ADDPDrr, ADDPSrr, ADDSDrr_Int, ADDSSrr_Int, ADDSUBPDrr,
    ADDSUBPSrr, CMPPDrri, CMPPSrri, CMPSDrri_Int, CMPSSrri_Int, MAXPDrr, MAXPSrr, MAXSDrr_Int,
    MAXSSrr_Int, MINPDrr, MINPSrr, MINSDrr_Int, MINSSrr_Int, PSLLDri, PSLLQri, PSLLWri, PSRADri,
    PSRAWri, PSRLDri, PSRLQri, PSRLWri, SUBPDrr, SUBPSrr, SUBSDrr_Int, SUBSSrr_Int, VADDPDYrr,
    VADDPDZ128rr, VADDPDZ256rr, VADDPDZrr, VADDPDrr, VADDPSYrr, VADDPSZ128rr, VADDPSZ256rr,
    VADDPSZrr, VADDPSrr, VADDSDZrr_Int, VADDSDrr_Int, VADDSSZrr_Int, VADDSSrr_Int, VADDSUBPDYrr,
    VADDSUBPDrr, VADDSUBPSYrr, VADDSUBPSrr, VCMPPDYrri, VCMPPDrri, VCMPPSYrri, VCMPPSrri,
    VCMPSDrri_Int, VCMPSSrri_Int, VMAXPDYrr, VMAXPDZ128rr, VMAXPDZ128rrk, VMAXPDZ128rrkz,
    VMAXPDZ256rr, VMAXPDZ256rrk, VMAXPDZ256rrkz, VMAXPDZrr, VMAXPDZrrk, VMAXPDZrrkz, VMAXPDrr,
    VMAXPSYrr, VMAXPSZ128rr, VMAXPSZ128rrk, VMAXPSZ128rrkz, VMAXPSZ256rr, VMAXPSZ256rrk,
    VMAXPSZ256rrkz, VMAXPSZrr, VMAXPSZrrk, VMAXPSZrrkz, VMAXPSrr, VMAXSDZrr_Int, VMAXSDrr_Int,
    VMAXSSZrr_Int, VMAXSSrr_Int, VMINPDYrr, VMINPDZ128rr, VMINPDZ128rrk, VMINPDZ128rrkz,
    VMINPDZ256rr, VMINPDZ256rrk, VMINPDZ256rrkz, VMINPDZrr, VMINPDZrrk, VMINPDZrrkz, VMINPDrr,
    VMINPSYrr, VMINPSZ128rr, VMINPSZ128rrk, VMINPSZ128rrkz, VMINPSZ256rr, VMINPSZ256rrk,
    VMINPSZ256rrkz, VMINPSZrr, VMINPSZrrk, VMINPSZrrkz, VMINPSrr, VMINSDZrr_Int, VMINSDrr_Int,
    VMINSSZrr_Int, VMINSSrr_Int, VPSLLDYri, VPSLLDZ128ri, VPSLLDZ128rik, VPSLLDZ128rikz,
    VPSLLDZ256ri, VPSLLDZ256rik, VPSLLDZ256rikz, VPSLLDZri, VPSLLDZrik, VPSLLDZrikz, VPSLLDri,
    VPSLLQYri, VPSLLQZ128ri, VPSLLQZ128rik, VPSLLQZ128rikz, VPSLLQZ256ri, VPSLLQZ256rik,
    VPSLLQZ256rikz, VPSLLQZri, VPSLLQZrik, VPSLLQZrikz, VPSLLQri, VPSLLVDYrr, VPSLLVDZ128rr,
    VPSLLVDZ128rrk, VPSLLVDZ128rrkz, VPSLLVDZ256rr, VPSLLVDZ256rrk, VPSLLVDZ256rrkz, VPSLLVDZrr,
    VPSLLVDZrrk, VPSLLVDZrrkz, VPSLLVDrr, VPSLLVQYrr, VPSLLVQZ128rr, VPSLLVQZ128rrk,
    VPSLLVQZ128rrkz, VPSLLVQZ256rr, VPSLLVQZ256rrk, VPSLLVQZ256rrkz, VPSLLVQZrr, VPSLLVQZrrk,
    VPSLLVQZrrkz, VPSLLVQrr, VPSLLWYri, VPSLLWZ128ri, VPSLLWZ128rik, VPSLLWZ128rikz, VPSLLWZ256ri,
    VPSLLWZ256rik, VPSLLWZ256rikz, VPSLLWZri, VPSLLWZrik, VPSLLWZrikz, VPSLLWri, VPSRADYri,
    VPSRADZ128ri, VPSRADZ128rik, VPSRADZ128rikz, VPSRADZ256ri, VPSRADZ256rik, VPSRADZ256rikz,
    VPSRADZri, VPSRADZrik, VPSRADZrikz, VPSRADri, VPSRAQZ128ri, VPSRAQZ128rik, VPSRAQZ128rikz,
    VPSRAQZ256ri, VPSRAQZ256rik, VPSRAQZ256rikz, VPSRAQZri, VPSRAQZrik, VPSRAQZrikz, VPSRAVDYrr,
    VPSRAVDZ128rr, VPSRAVDZ128rrk, VPSRAVDZ128rrkz, VPSRAVDZ256rr, VPSRAVDZ256rrk, VPSRAVDZ256rrkz,
    VPSRAVDZrr, VPSRAVDZrrk, VPSRAVDZrrkz, VPSRAVDrr, VPSRAVQZ128rr, VPSRAVQZ128rrk,
    VPSRAVQZ128rrkz, VPSRAVQZ256rr, VPSRAVQZ256rrk, VPSRAVQZ256rrkz, VPSRAVQZrr, VPSRAVQZrrk,
    VPSRAVQZrrkz, VPSRAWYri, VPSRAWZ128ri, VPSRAWZ128rik, VPSRAWZ128rikz, VPSRAWZ256ri,
    VPSRAWZ256rik, VPSRAWZ256rikz, VPSRAWZri, VPSRAWZrik, VPSRAWZrikz, VPSRAWri, VPSRLDYri,
    VPSRLDZ128ri, VPSRLDZ128rik, VPSRLDZ128rikz, VPSRLDZ256ri, VPSRLDZ256rik, VPSRLDZ256rikz,
    VPSRLDZri, VPSRLDZrik, VPSRLDZrikz, VPSRLDri, VPSRLQYri, VPSRLQZ128ri, VPSRLQZ128rik,
    VPSRLQZ128rikz, VPSRLQZ256ri, VPSRLQZ256rik, VPSRLQZ256rikz, VPSRLQZri, VPSRLQZrik, VPSRLQZrikz,
    VPSRLQri, VPSRLVDYrr, VPSRLVDZ128rr, VPSRLVDZ128rrk, VPSRLVDZ128rrkz, VPSRLVDZ256rr,
    VPSRLVDZ256rrk, VPSRLVDZ256rrkz, VPSRLVDZrr, VPSRLVDZrrk, VPSRLVDZrrkz, VPSRLVDrr, VPSRLVQYrr,
    VPSRLVQZ128rr, VPSRLVQZ128rrk, VPSRLVQZ128rrkz, VPSRLVQZ256rr, VPSRLVQZ256rrk, VPSRLVQZ256rrkz,
    VPSRLVQZrr, VPSRLVQZrrk, VPSRLVQZrrkz, VPSRLVQrr, VPSRLWYri, VPSRLWZ128ri, VPSRLWZ128rik,
    VPSRLWZ128rikz, VPSRLWZ256ri, VPSRLWZ256rik, VPSRLWZ256rikz, VPSRLWZri, VPSRLWZrik, VPSRLWZrikz,
    VPSRLWri, VSUBPDYrr, VSUBPDZ128rr, VSUBPDZ256rr, VSUBPDZrr, VSUBPDrr, VSUBPSYrr, VSUBPSZ128rr,
    VSUBPSZ256rr, VSUBPSZrr, VSUBPSrr, VSUBSDZrr_Int, VSUBSDrr_Int, VSUBSSZrr_Int, VSUBSSrr_Int)>;
def : InstRW<[Znver5WriteBLENDPDrmi], (instrs VPROLDZ128mbi, VPROLDZ128mi, VPROLDZ256mbi,
    VPROLDZ256mi, VPROLDZmbi, VPROLDZmi, VPROLQZ128mbi, VPROLQZ128mi, VPROLQZ256mbi, VPROLQZ256mi,
    VPROLQZmbi, VPROLQZmi, VPRORDZ128mbi, VPRORDZ128mi, VPRORDZ256mbi, VPRORDZ256mi, VPRORDZmbi,
    VPRORDZmi, VPRORQZ128mbi, VPRORQZ128mi, VPRORQZ256mbi, VPRORQZ256mi, VPRORQZmbi, VPRORQZmi)>;
def : InstRW<[Znver5WriteBLENDPDrmi, Znver5Late4], (instrs BLENDPDrmi, VBLENDPDYrmi, VBLENDPDrmi,
    VPROLDZ128mbikz, VPROLDZ128mikz, VPROLDZ256mbikz, VPROLDZ256mikz, VPROLDZmbikz, VPROLDZmikz,
    VPROLQZ128mbikz, VPROLQZ128mikz, VPROLQZ256mbikz, VPROLQZ256mikz, VPROLQZmbikz, VPROLQZmikz,
    VPRORDZ128mbikz, VPRORDZ128mikz, VPRORDZ256mbikz, VPRORDZ256mikz, VPRORDZmbikz, VPRORDZmikz,
    VPRORQZ128mbikz, VPRORQZ128mikz, VPRORQZ256mbikz, VPRORQZ256mikz, VPRORQZmbikz, VPRORQZmikz)>;
def : InstRW<[Znver5WriteBLENDPDrmi, Znver5Late4, Znver5Late4], (instrs VPROLDZ128mbik,
    VPROLDZ128mik, VPROLDZ256mbik, VPROLDZ256mik, VPROLDZmbik, VPROLDZmik, VPROLQZ128mbik,
    VPROLQZ128mik, VPROLQZ256mbik, VPROLQZ256mik, VPROLQZmbik, VPROLQZmik, VPRORDZ128mbik,
    VPRORDZ128mik, VPRORDZ256mbik, VPRORDZ256mik, VPRORDZmbik, VPRORDZmik, VPRORQZ128mbik,
    VPRORQZ128mik, VPRORQZ256mbik, VPRORQZ256mik, VPRORQZmbik, VPRORQZmik)>;
def : InstRW<[Znver5WriteBLENDVPSrm0, Znver5Late4, ReadDefault, ReadDefault, ReadDefault,
    Znver5Late4], (instrs BLENDVPDrm0, BLENDVPSrm0)>;
def : InstRW<[Znver5WriteBSF16rm], (instrs BLSI32rm, BLSI64rm, BLSMSK32rm, BLSMSK64rm, BLSR32rm,
    BLSR64rm, TZCNT16rm, TZCNT32rm, TZCNT64rm)>;
def : InstRW<[Znver5WriteBSF16rm, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs BEXTR32rm, BEXTR64rm, BZHI32rm, BZHI64rm, SARX32rm, SARX64rm, SHLX32rm, SHLX64rm,
    SHRX32rm, SHRX64rm)>;
def : InstRW<[Znver5WriteBSF16rm, Znver5Late4], (instrs BSF16rm, BSF32rm, BSF64rm, BSR16rm, BSR32rm,
    BSR64rm)>;
def : InstRW<[Znver5WriteBT16mi8], (instrs BT16mi8, BT32mi8, BT64mi8, RORX32mi, RORX64mi)>;
def : InstRW<[Znver5WriteBT16mr, Znver5Late1], (instrs BT16mr, BT32mr, BT64mr)>;
def : InstRW<[Znver5WriteBT16rr], (instrs BT16ri8, BT16rr, BT32rr, BT64rr)>;
def : InstRW<[Znver5WriteBTC16mr, Znver5Late1], (instrs BTC16mr, BTC32mr, BTC64mr)>;
def : InstRW<[Znver5WriteBTS16mi8], (instrs BTC16mi8, BTC32mi8, BTC64mi8, BTR16mi8, BTR32mi8,
    BTR64mi8, BTS16mi8, BTS32mi8, BTS64mi8)>;
def : InstRW<[Znver5WriteBTS16mr, Znver5Late1], (instrs BTR16mr, BTR32mr, BTR64mr, BTS16mr, BTS32mr,
    BTS64mr)>;
def : InstRW<[Znver5WriteBTS16rr], (instrs BTC16rr, BTC32ri8, BTC64ri8, BTR16rr, BTR32ri8, BTR64ri8,
    BTS16rr, BTS32ri8, BTS64ri8)>;
def : InstRW<[Znver5WriteBTS32rr], (instrs BTC16ri8, BTC32rr, BTC64rr, BTR16ri8, BTR32rr, BTR64rr,
    BTS16ri8, BTS32rr, BTS64rr)>;
def : InstRW<[Znver5WriteCDQ, Znver5Result1], (instrs CDQ)>;
def : InstRW<[Znver5WriteCMPPSrmi, Znver5Late4], (instrs CMPPDrmi, CMPPSrmi, CMPSDrmi_Int,
    CMPSSrmi_Int, VCMPPDYrmi, VCMPPDrmi, VCMPPSYrmi, VCMPPSrmi, VCMPSDrmi_Int, VCMPSSrmi_Int)>;
def : InstRW<[Znver5WriteCMPXCHG16rm, ReadDefault, ReadDefault, ReadDefault, Znver5Late5,
    Znver5Late3], (instrs CMPXCHG16rm, CMPXCHG32rm, CMPXCHG64rm)>;
def : InstRW<[Znver5WriteCMPXCHG8rm, ReadDefault, ReadDefault, ReadDefault, Znver5Late5,
    Znver5Late4], (instrs CMPXCHG8rm)>;
def : InstRW<[Znver5WriteCQO, Znver5Result1], (instrs CQO)>;
def : InstRW<[Znver5WriteCRC32r32r32], (instrs CRC32r32r32, CRC32r64r64, PDEP32rr, PDEP64rr,
    PEXT32rr, PEXT64rr)>;
def : InstRW<[Znver5WriteCVTPS2PDrr], (instrs CVTDQ2PDrr, CVTDQ2PSrr, CVTPD2DQrr, CVTPD2PSrr,
    CVTPS2DQrr, CVTPS2PDrr, CVTSD2SSrr_Int, CVTSS2SDrr_Int, CVTTPD2DQrr, CVTTPS2DQrr, ROUNDPDri,
    ROUNDPSri, ROUNDSDri_Int, ROUNDSSri_Int, VCVTDQ2PDZ128rr, VCVTDQ2PDZ128rrk, VCVTDQ2PDZ128rrkz,
    VCVTDQ2PDrr, VCVTDQ2PSYrr, VCVTDQ2PSZ128rr, VCVTDQ2PSZ128rrk, VCVTDQ2PSZ128rrkz,
    VCVTDQ2PSZ256rr, VCVTDQ2PSZ256rrk, VCVTDQ2PSZ256rrkz, VCVTDQ2PSZrr, VCVTDQ2PSZrrk,
    VCVTDQ2PSZrrkz, VCVTDQ2PSrr, VCVTPD2DQrr, VCVTPD2PSrr, VCVTPH2PSrr, VCVTPS2DQYrr,
    VCVTPS2DQZ128rr, VCVTPS2DQZ128rrk, VCVTPS2DQZ128rrkz, VCVTPS2DQZ256rr, VCVTPS2DQZ256rrk,
    VCVTPS2DQZ256rrkz, VCVTPS2DQZrr, VCVTPS2DQZrrk, VCVTPS2DQZrrkz, VCVTPS2DQrr, VCVTPS2PDZ128rr,
    VCVTPS2PDZ128rrk, VCVTPS2PDZ128rrkz, VCVTPS2PDrr, VCVTQQ2PDZ128rr, VCVTQQ2PDZ128rrk,
    VCVTQQ2PDZ128rrkz, VCVTQQ2PDZ256rr, VCVTQQ2PDZ256rrk, VCVTQQ2PDZ256rrkz, VCVTQQ2PDZrr,
    VCVTQQ2PDZrrk, VCVTQQ2PDZrrkz, VCVTSD2SSZrr_Int, VCVTSD2SSrr_Int, VCVTSS2SDZrr_Int,
    VCVTSS2SDrr_Int, VCVTTPD2DQrr, VCVTTPD2QQZ128rr, VCVTTPD2QQZ128rrk, VCVTTPD2QQZ128rrkz,
    VCVTTPD2QQZ256rr, VCVTTPD2QQZ256rrk, VCVTTPD2QQZ256rrkz, VCVTTPD2QQZrr, VCVTTPD2QQZrrk,
    VCVTTPD2QQZrrkz, VCVTTPD2UQQZ128rr, VCVTTPD2UQQZ128rrk, VCVTTPD2UQQZ128rrkz, VCVTTPD2UQQZ256rr,
    VCVTTPD2UQQZ256rrk, VCVTTPD2UQQZ256rrkz, VCVTTPD2UQQZrr, VCVTTPD2UQQZrrk, VCVTTPD2UQQZrrkz,
    VCVTTPS2DQYrr, VCVTTPS2DQZ128rr, VCVTTPS2DQZ128rrk, VCVTTPS2DQZ128rrkz, VCVTTPS2DQZ256rr,
    VCVTTPS2DQZ256rrk, VCVTTPS2DQZ256rrkz, VCVTTPS2DQZrr, VCVTTPS2DQZrrk, VCVTTPS2DQZrrkz,
    VCVTTPS2DQrr, VCVTTPS2QQZ128rr, VCVTTPS2QQZ128rrk, VCVTTPS2QQZ128rrkz, VCVTTPS2UDQZ128rr,
    VCVTTPS2UDQZ128rrk, VCVTTPS2UDQZ128rrkz, VCVTTPS2UDQZ256rr, VCVTTPS2UDQZ256rrk,
    VCVTTPS2UDQZ256rrkz, VCVTTPS2UDQZrr, VCVTTPS2UDQZrrk, VCVTTPS2UDQZrrkz, VCVTTPS2UQQZ128rr,
    VCVTTPS2UQQZ128rrk, VCVTTPS2UQQZ128rrkz, VCVTUDQ2PSZ128rr, VCVTUDQ2PSZ128rrk,
    VCVTUDQ2PSZ128rrkz, VCVTUDQ2PSZ256rr, VCVTUDQ2PSZ256rrk, VCVTUDQ2PSZ256rrkz, VCVTUDQ2PSZrr,
    VCVTUDQ2PSZrrk, VCVTUDQ2PSZrrkz, VCVTUQQ2PDZ128rr, VCVTUQQ2PDZ128rrk, VCVTUQQ2PDZ128rrkz,
    VCVTUQQ2PDZ256rr, VCVTUQQ2PDZ256rrk, VCVTUQQ2PDZ256rrkz, VCVTUQQ2PDZrr, VCVTUQQ2PDZrrk,
    VCVTUQQ2PDZrrkz, VRNDSCALEPDZ128rri, VRNDSCALEPDZ128rrik, VRNDSCALEPDZ128rrikz,
    VRNDSCALEPDZ256rri, VRNDSCALEPDZ256rrik, VRNDSCALEPDZ256rrikz, VRNDSCALEPDZrri,
    VRNDSCALEPDZrrik, VRNDSCALEPDZrrikz, VRNDSCALEPSZ128rri, VRNDSCALEPSZ128rrik,
    VRNDSCALEPSZ128rrikz, VRNDSCALEPSZ256rri, VRNDSCALEPSZ256rrik, VRNDSCALEPSZ256rrikz,
    VRNDSCALEPSZrri, VRNDSCALEPSZrrik, VRNDSCALEPSZrrikz, VRNDSCALESDZrri_Int, VRNDSCALESSZrri_Int,
    VROUNDPDYri, VROUNDPDri, VROUNDPSYri, VROUNDPSri, VROUNDSDri_Int, VROUNDSSri_Int)>;
def : InstRW<[Znver5WriteCVTPS2PDrr, ReadDefault, ReadDefault, Znver5Late1, Znver5Late1],
    (instrs VADDPDZ128rrk, VADDPDZ256rrk, VADDPDZrrk, VADDPSZ128rrk, VADDPSZ256rrk, VADDPSZrrk,
    VSUBPDZ128rrk, VSUBPDZ256rrk, VSUBPDZrrk, VSUBPSZ128rrk, VSUBPSZ256rrk, VSUBPSZrrk)>;
def : InstRW<[Znver5WriteCVTPS2PDrr, ReadDefault, Znver5Late1, Znver5Late1], (instrs VADDPDZ128rrkz,
    VADDPDZ256rrkz, VADDPDZrrkz, VADDPSZ128rrkz, VADDPSZ256rrkz, VADDPSZrrkz, VSUBPDZ128rrkz,
    VSUBPDZ256rrkz, VSUBPDZrrkz, VSUBPSZ128rrkz, VSUBPSZ256rrkz, VSUBPSZrrkz)>;
def : InstRW<[Znver5WriteCVTSI2SSrm_Int], (instrs CVTDQ2PDrm, CVTDQ2PSrm, CVTPD2DQrm, CVTPD2PSrm,
    CVTPS2DQrm, CVTPS2PDrm, CVTTPD2DQrm, CVTTPS2DQrm, VCVTDQ2PDYrm, VCVTDQ2PDZ128rm,
    VCVTDQ2PDZ128rmb, VCVTDQ2PDZ256rm, VCVTDQ2PDZ256rmb, VCVTDQ2PDrm, VCVTDQ2PSYrm, VCVTDQ2PSZ128rm,
    VCVTDQ2PSZ128rmb, VCVTDQ2PSZ256rm, VCVTDQ2PSZ256rmb, VCVTDQ2PSZrm, VCVTDQ2PSZrmb, VCVTDQ2PSrm,
    VCVTPD2DQrm, VCVTPD2PSrm, VCVTPH2PSYrm, VCVTPH2PSrm, VCVTPS2DQYrm, VCVTPS2DQZ128rm,
    VCVTPS2DQZ128rmb, VCVTPS2DQZ256rm, VCVTPS2DQZ256rmb, VCVTPS2DQZrm, VCVTPS2DQZrmb, VCVTPS2DQrm,
    VCVTPS2PDYrm, VCVTPS2PDZ128rm, VCVTPS2PDZ128rmb, VCVTPS2PDZ256rm, VCVTPS2PDZ256rmb, VCVTPS2PDrm,
    VCVTQQ2PDZ128rm, VCVTQQ2PDZ128rmb, VCVTQQ2PDZ256rm, VCVTQQ2PDZ256rmb, VCVTQQ2PDZrm,
    VCVTQQ2PDZrmb, VCVTTPD2DQrm, VCVTTPD2QQZ128rm, VCVTTPD2QQZ128rmb, VCVTTPD2QQZ256rm,
    VCVTTPD2QQZ256rmb, VCVTTPD2QQZrm, VCVTTPD2QQZrmb, VCVTTPD2UQQZ128rm, VCVTTPD2UQQZ128rmb,
    VCVTTPD2UQQZ256rm, VCVTTPD2UQQZ256rmb, VCVTTPD2UQQZrm, VCVTTPD2UQQZrmb, VCVTTPS2DQYrm,
    VCVTTPS2DQZ128rm, VCVTTPS2DQZ128rmb, VCVTTPS2DQZ256rm, VCVTTPS2DQZ256rmb, VCVTTPS2DQZrm,
    VCVTTPS2DQZrmb, VCVTTPS2DQrm, VCVTTPS2QQZ128rm, VCVTTPS2QQZ128rmb, VCVTTPS2QQZ256rm,
    VCVTTPS2QQZ256rmb, VCVTTPS2UDQZ128rm, VCVTTPS2UDQZ128rmb, VCVTTPS2UDQZ256rm, VCVTTPS2UDQZ256rmb,
    VCVTTPS2UDQZrm, VCVTTPS2UDQZrmb, VCVTTPS2UQQZ128rm, VCVTTPS2UQQZ128rmb, VCVTTPS2UQQZ256rm,
    VCVTTPS2UQQZ256rmb, VCVTUDQ2PSZ128rm, VCVTUDQ2PSZ128rmb, VCVTUDQ2PSZ256rm, VCVTUDQ2PSZ256rmb,
    VCVTUDQ2PSZrm, VCVTUDQ2PSZrmb, VCVTUQQ2PDZ128rm, VCVTUQQ2PDZ128rmb, VCVTUQQ2PDZ256rm,
    VCVTUQQ2PDZ256rmb, VCVTUQQ2PDZrm, VCVTUQQ2PDZrmb)>;
def : InstRW<[Znver5WriteCVTSI2SSrm_Int, Znver5Late4], (instrs CVTSD2SSrm_Int, CVTSI2SDrm_Int,
    CVTSI2SSrm_Int, CVTSI642SDrm_Int, CVTSI642SSrm_Int, CVTSS2SDrm_Int, VCVTDQ2PDZ128rmbkz,
    VCVTDQ2PDZ128rmkz, VCVTDQ2PDZ256rmbkz, VCVTDQ2PDZ256rmkz, VCVTDQ2PSZ128rmbkz, VCVTDQ2PSZ128rmkz,
    VCVTDQ2PSZ256rmbkz, VCVTDQ2PSZ256rmkz, VCVTDQ2PSZrmbkz, VCVTDQ2PSZrmkz, VCVTPS2DQZ128rmbkz,
    VCVTPS2DQZ128rmkz, VCVTPS2DQZ256rmbkz, VCVTPS2DQZ256rmkz, VCVTPS2DQZrmbkz, VCVTPS2DQZrmkz,
    VCVTPS2PDZ128rmbkz, VCVTPS2PDZ128rmkz, VCVTPS2PDZ256rmbkz, VCVTPS2PDZ256rmkz,
    VCVTQQ2PDZ128rmbkz, VCVTQQ2PDZ128rmkz, VCVTQQ2PDZ256rmbkz, VCVTQQ2PDZ256rmkz, VCVTQQ2PDZrmbkz,
    VCVTQQ2PDZrmkz, VCVTSD2SSZrm_Int, VCVTSD2SSrm_Int, VCVTSI2SDZrm_Int, VCVTSI2SDrm_Int,
    VCVTSI2SSZrm_Int, VCVTSI2SSrm_Int, VCVTSI642SDZrm_Int, VCVTSI642SDrm_Int, VCVTSI642SSZrm_Int,
    VCVTSI642SSrm_Int, VCVTSS2SDZrm_Int, VCVTSS2SDrm_Int, VCVTTPD2QQZ128rmbkz, VCVTTPD2QQZ128rmkz,
    VCVTTPD2QQZ256rmbkz, VCVTTPD2QQZ256rmkz, VCVTTPD2QQZrmbkz, VCVTTPD2QQZrmkz,
    VCVTTPD2UQQZ128rmbkz, VCVTTPD2UQQZ128rmkz, VCVTTPD2UQQZ256rmbkz, VCVTTPD2UQQZ256rmkz,
    VCVTTPD2UQQZrmbkz, VCVTTPD2UQQZrmkz, VCVTTPS2DQZ128rmbkz, VCVTTPS2DQZ128rmkz,
    VCVTTPS2DQZ256rmbkz, VCVTTPS2DQZ256rmkz, VCVTTPS2DQZrmbkz, VCVTTPS2DQZrmkz, VCVTTPS2QQZ128rmbkz,
    VCVTTPS2QQZ128rmkz, VCVTTPS2QQZ256rmbkz, VCVTTPS2QQZ256rmkz, VCVTTPS2UDQZ128rmbkz,
    VCVTTPS2UDQZ128rmkz, VCVTTPS2UDQZ256rmbkz, VCVTTPS2UDQZ256rmkz, VCVTTPS2UDQZrmbkz,
    VCVTTPS2UDQZrmkz, VCVTTPS2UQQZ128rmbkz, VCVTTPS2UQQZ128rmkz, VCVTTPS2UQQZ256rmbkz,
    VCVTTPS2UQQZ256rmkz, VCVTUDQ2PSZ128rmbkz, VCVTUDQ2PSZ128rmkz, VCVTUDQ2PSZ256rmbkz,
    VCVTUDQ2PSZ256rmkz, VCVTUDQ2PSZrmbkz, VCVTUDQ2PSZrmkz, VCVTUQQ2PDZ128rmbkz, VCVTUQQ2PDZ128rmkz,
    VCVTUQQ2PDZ256rmbkz, VCVTUQQ2PDZ256rmkz, VCVTUQQ2PDZrmbkz, VCVTUQQ2PDZrmkz, VCVTUSI2SDZrm_Int,
    VCVTUSI2SSZrm_Int, VCVTUSI642SDZrm_Int, VCVTUSI642SSZrm_Int)>;
def : InstRW<[Znver5WriteCVTSI2SSrm_Int, Znver5Late4, Znver5Late4], (instrs VCVTDQ2PDZ128rmbk,
    VCVTDQ2PDZ128rmk, VCVTDQ2PDZ256rmbk, VCVTDQ2PDZ256rmk, VCVTDQ2PSZ128rmbk, VCVTDQ2PSZ128rmk,
    VCVTDQ2PSZ256rmbk, VCVTDQ2PSZ256rmk, VCVTDQ2PSZrmbk, VCVTDQ2PSZrmk, VCVTPS2DQZ128rmbk,
    VCVTPS2DQZ128rmk, VCVTPS2DQZ256rmbk, VCVTPS2DQZ256rmk, VCVTPS2DQZrmbk, VCVTPS2DQZrmk,
    VCVTPS2PDZ128rmbk, VCVTPS2PDZ128rmk, VCVTPS2PDZ256rmbk, VCVTPS2PDZ256rmk, VCVTQQ2PDZ128rmbk,
    VCVTQQ2PDZ128rmk, VCVTQQ2PDZ256rmbk, VCVTQQ2PDZ256rmk, VCVTQQ2PDZrmbk, VCVTQQ2PDZrmk,
    VCVTTPD2QQZ128rmbk, VCVTTPD2QQZ128rmk, VCVTTPD2QQZ256rmbk, VCVTTPD2QQZ256rmk, VCVTTPD2QQZrmbk,
    VCVTTPD2QQZrmk, VCVTTPD2UQQZ128rmbk, VCVTTPD2UQQZ128rmk, VCVTTPD2UQQZ256rmbk,
    VCVTTPD2UQQZ256rmk, VCVTTPD2UQQZrmbk, VCVTTPD2UQQZrmk, VCVTTPS2DQZ128rmbk, VCVTTPS2DQZ128rmk,
    VCVTTPS2DQZ256rmbk, VCVTTPS2DQZ256rmk, VCVTTPS2DQZrmbk, VCVTTPS2DQZrmk, VCVTTPS2QQZ128rmbk,
    VCVTTPS2QQZ128rmk, VCVTTPS2QQZ256rmbk, VCVTTPS2QQZ256rmk, VCVTTPS2UDQZ128rmbk,
    VCVTTPS2UDQZ128rmk, VCVTTPS2UDQZ256rmbk, VCVTTPS2UDQZ256rmk, VCVTTPS2UDQZrmbk, VCVTTPS2UDQZrmk,
    VCVTTPS2UQQZ128rmbk, VCVTTPS2UQQZ128rmk, VCVTTPS2UQQZ256rmbk, VCVTTPS2UQQZ256rmk,
    VCVTUDQ2PSZ128rmbk, VCVTUDQ2PSZ128rmk, VCVTUDQ2PSZ256rmbk, VCVTUDQ2PSZ256rmk, VCVTUDQ2PSZrmbk,
    VCVTUDQ2PSZrmk, VCVTUQQ2PDZ128rmbk, VCVTUQQ2PDZ128rmk, VCVTUQQ2PDZ256rmbk, VCVTUQQ2PDZ256rmk,
    VCVTUQQ2PDZrmbk, VCVTUQQ2PDZrmk)>;
def : InstRW<[Znver5WriteCVTSI2SSrm_Int, Znver5Late4, Znver5Late5], (instrs VADDPDZ128rmbkz,
    VADDPDZ128rmkz, VADDPDZ256rmbkz, VADDPDZ256rmkz, VADDPDZrmbkz, VADDPDZrmkz, VADDPSZ128rmbkz,
    VADDPSZ128rmkz, VADDPSZ256rmbkz, VADDPSZ256rmkz, VADDPSZrmbkz, VADDPSZrmkz, VSUBPDZ128rmbkz,
    VSUBPDZ128rmkz, VSUBPDZ256rmbkz, VSUBPDZ256rmkz, VSUBPDZrmbkz, VSUBPDZrmkz, VSUBPSZ128rmbkz,
    VSUBPSZ128rmkz, VSUBPSZ256rmbkz, VSUBPSZ256rmkz, VSUBPSZrmbkz, VSUBPSZrmkz)>;
def : InstRW<[Znver5WriteCVTSI2SSrm_Int, Znver5Late5], (instrs ADDPDrm, ADDPSrm, ADDSDrm_Int,
    ADDSSrm_Int, ADDSUBPDrm, ADDSUBPSrm, SUBPDrm, SUBPSrm, SUBSDrm_Int, SUBSSrm_Int, VADDPDYrm,
    VADDPDZ128rm, VADDPDZ128rmb, VADDPDZ256rm, VADDPDZ256rmb, VADDPDZrm, VADDPDZrmb, VADDPDrm,
    VADDPSYrm, VADDPSZ128rm, VADDPSZ128rmb, VADDPSZ256rm, VADDPSZ256rmb, VADDPSZrm, VADDPSZrmb,
    VADDPSrm, VADDSDZrm_Int, VADDSDrm_Int, VADDSSZrm_Int, VADDSSrm_Int, VADDSUBPDYrm, VADDSUBPDrm,
    VADDSUBPSYrm, VADDSUBPSrm, VSUBPDYrm, VSUBPDZ128rm, VSUBPDZ128rmb, VSUBPDZ256rm, VSUBPDZ256rmb,
    VSUBPDZrm, VSUBPDZrmb, VSUBPDrm, VSUBPSYrm, VSUBPSZ128rm, VSUBPSZ128rmb, VSUBPSZ256rm,
    VSUBPSZ256rmb, VSUBPSZrm, VSUBPSZrmb, VSUBPSrm, VSUBSDZrm_Int, VSUBSDrm_Int, VSUBSSZrm_Int,
    VSUBSSrm_Int)>;
def : InstRW<[Znver5WriteCVTSI2SSrr_Int, Znver5Late2], (instrs CVTSI2SDrr_Int, CVTSI2SSrr_Int,
    CVTSI642SDrr_Int, CVTSI642SSrr_Int, VCVTSI2SDZrr_Int, VCVTSI2SDrr_Int, VCVTSI2SSZrr_Int,
    VCVTSI2SSrr_Int, VCVTSI642SDZrr_Int, VCVTSI642SDrr_Int, VCVTSI642SSZrr_Int, VCVTSI642SSrr_Int,
    VCVTUSI2SDZrr_Int, VCVTUSI2SSZrr_Int, VCVTUSI642SDZrr_Int, VCVTUSI642SSZrr_Int)>;
def : InstRW<[Znver5WriteCVTTSS2SIrm_Int], (instrs CVTSD2SI64rm_Int, CVTSD2SIrm_Int,
    CVTSS2SI64rm_Int, CVTSS2SIrm_Int, CVTTSD2SI64rm_Int, CVTTSD2SIrm_Int, CVTTSS2SI64rm_Int,
    CVTTSS2SIrm_Int, VCVTSD2SI64Zrm_Int, VCVTSD2SI64rm_Int, VCVTSD2SIZrm_Int, VCVTSD2SIrm_Int,
    VCVTSS2SI64Zrm_Int, VCVTSS2SI64rm_Int, VCVTSS2SIZrm_Int, VCVTSS2SIrm_Int, VCVTSS2USI64Zrm_Int,
    VCVTSS2USIZrm_Int, VCVTTSD2SI64Zrm_Int, VCVTTSD2SI64rm_Int, VCVTTSD2SIZrm_Int, VCVTTSD2SIrm_Int,
    VCVTTSD2USI64Zrm_Int, VCVTTSD2USIZrm_Int, VCVTTSS2SI64Zrm_Int, VCVTTSS2SI64rm_Int,
    VCVTTSS2SIZrm_Int, VCVTTSS2SIrm_Int, VCVTTSS2USI64Zrm_Int, VCVTTSS2USIZrm_Int)>;
def : InstRW<[Znver5WriteCVTTSS2SIrr_Int], (instrs CVTSD2SI64rr_Int, CVTSD2SIrr_Int,
    CVTSS2SI64rr_Int, CVTSS2SIrr_Int, CVTTSD2SI64rr_Int, CVTTSD2SIrr_Int, CVTTSS2SI64rr_Int,
    CVTTSS2SIrr_Int)>;
def : InstRW<[Znver5WriteCWD, Znver5Result2], (instrs CWD)>;
def : InstRW<[Znver5WriteDIV16m, Znver5Result14, ReadDefault, ReadDefault, ReadDefault, Znver5Late4,
    Znver5Late4], (instrs DIV16m, IDIV16m)>;
def : InstRW<[Znver5WriteDIV16r, Znver5Result10], (instrs DIV16r, IDIV16r)>;
def : InstRW<[Znver5WriteDIV32m, Znver5Result14, ReadDefault, ReadDefault, ReadDefault, Znver5Late4,
    Znver5Late4], (instrs DIV32m, DIV64m)>;
def : InstRW<[Znver5WriteDIV32r, Znver5Result10], (instrs DIV32r, DIV64r, IDIV32r, IDIV64r)>;
def : InstRW<[Znver5WriteDIV8m, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs DIV8m)>;
def : InstRW<[Znver5WriteDIV8r], (instrs DIV8r, IDIV8r)>;
def : InstRW<[Znver5WriteDIVPDrm, Znver5Late4], (instrs DIVPDrm, DIVSDrm_Int)>;
def : InstRW<[Znver5WriteDIVPDrr], (instrs DIVPDrr, DIVSDrr_Int, VDIVPDZ128rrk, VDIVPDZ256rrk,
    VDIVPDZrrk)>;
def : InstRW<[Znver5WriteDIVPSrm, Znver5Late4], (instrs DIVPSrm, VDIVPSYrm, VDIVPSZ128rm,
    VDIVPSZ128rmb, VDIVPSZ256rm, VDIVPSZ256rmb, VDIVPSZrm, VDIVPSZrmb, VDIVPSrm)>;
def : InstRW<[Znver5WriteDIVPSrm, Znver5Late4, Znver5Late4], (instrs VDIVPSZ128rmbkz,
    VDIVPSZ128rmkz, VDIVPSZ256rmbkz, VDIVPSZ256rmkz, VDIVPSZrmbkz, VDIVPSZrmkz)>;
def : InstRW<[Znver5WriteDIVPSrr], (instrs DIVPSrr, DIVSSrr_Int, VDIVPSYrr, VDIVPSZ128rr,
    VDIVPSZ128rrk, VDIVPSZ128rrkz, VDIVPSZ256rr, VDIVPSZ256rrk, VDIVPSZ256rrkz, VDIVPSZrr,
    VDIVPSZrrk, VDIVPSZrrkz, VDIVPSrr, VDIVSSZrr_Int, VDIVSSrr_Int)>;
def : InstRW<[Znver5WriteDIVSSrm_Int, Znver5Late4], (instrs DIVSSrm_Int, VDIVSSZrm_Int,
    VDIVSSrm_Int)>;
def : InstRW<[Znver5WriteENDBR64], (instrs ENDBR64)>;
def : InstRW<[Znver5WriteHADDPDrm, Znver5Late4], (instrs HADDPDrm, HADDPSrm, HSUBPDrm, HSUBPSrm,
    VHADDPDYrm, VHADDPDrm, VHADDPSYrm, VHADDPSrm, VHSUBPDYrm, VHSUBPDrm, VHSUBPSYrm, VHSUBPSrm)>;
def : InstRW<[Znver5WriteHADDPDrr], (instrs HADDPDrr, HADDPSrr, HSUBPDrr, HSUBPSrr)>;
def : InstRW<[Znver5WriteIDIV32m, Znver5Result14, ReadDefault, ReadDefault, ReadDefault,
    Znver5Late4, Znver5Late4], (instrs IDIV32m, IDIV64m)>;
def : InstRW<[Znver5WriteIDIV8m, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs IDIV8m)>;
def : InstRW<[Znver5WriteILD_F32m], (instrs ILD_F16m, ILD_F32m, ILD_F64m)>;
def : InstRW<[Znver5WriteIMUL16r, Znver5Result5], (instrs IMUL16r)>;
def : InstRW<[Znver5WriteIMUL16rm, Znver5Late4], (instrs IMUL16rm, IMUL32rm, IMUL64rm)>;
def : InstRW<[Znver5WriteIMUL16rmi], (instrs IMUL16rmi, IMUL16rmi8)>;
def : InstRW<[Znver5WriteIMUL16rri], (instrs IMUL16rri, IMUL16rri8)>;
def : InstRW<[Znver5WriteIMUL32rmi], (instrs IMUL32rmi, IMUL32rmi8, IMUL64rmi32, IMUL64rmi8)>;
def : InstRW<[Znver5WriteIMUL32rri], (instrs IMUL16rr, IMUL32rr, IMUL32rri, IMUL32rri8, IMUL64rr,
    IMUL64rri32, IMUL64rri8, IMUL8r, MUL8r)>;
def : InstRW<[Znver5WriteJCC_1], (instrs JCC_1, JCC_4)>;
def : InstRW<[Znver5WriteKANDWkk], (instrs KANDBkk, KANDDkk, KANDQkk, KANDWkk, KMOVBkk, KMOVDkk,
    KMOVQkk, KMOVWkk, KNOTBkk, KNOTDkk, KNOTQkk, KNOTWkk, KORBkk, KORDkk, KORQkk, KORWkk,
    KSHIFTLBki, KSHIFTLDki, KSHIFTLQki, KSHIFTLWki, KSHIFTRBki, KSHIFTRDki, KSHIFTRQki, KSHIFTRWki,
    KUNPCKBWkk, KUNPCKDQkk, KUNPCKWDkk, KXNORBkk, KXNORDkk, KXNORQkk, KXNORWkk)>;
def : InstRW<[Znver5WriteKMOVWkm], (instrs KMOVBkm, KMOVDkm, KMOVQkm, KMOVWkm)>;
def : InstRW<[Znver5WriteKMOVWkm, Znver5Late4], (instrs PALIGNRrmi, PINSRBrmi, VALIGNDZ128rmbi,
    VALIGNDZ128rmi, VALIGNQZ128rmbi, VALIGNQZ128rmi, VINSERTF128rmi, VINSERTF32X4Z256rmi,
    VINSERTF32X4Zrmi, VINSERTF32X8Zrmi, VINSERTF64X2Z256rmi, VINSERTF64X2Zrmi, VINSERTF64X4Zrmi,
    VINSERTI128rmi, VINSERTI32X4Z256rmi, VINSERTI32X4Zrmi, VINSERTI32X8Zrmi, VINSERTI64X2Z256rmi,
    VINSERTI64X2Zrmi, VINSERTI64X4Zrmi, VPALIGNRYrmi, VPALIGNRZ128rmi, VPALIGNRZ256rmi,
    VPALIGNRZrmi, VPALIGNRrmi, VPINSRBZrmi, VPINSRBrmi)>;
def : InstRW<[Znver5WriteKMOVWkm, Znver5Late4, Znver5Late4], (instrs VALIGNDZ128rmbikz,
    VALIGNDZ128rmikz, VALIGNQZ128rmbikz, VALIGNQZ128rmikz, VPALIGNRZ128rmikz, VPALIGNRZ256rmikz,
    VPALIGNRZrmikz)>;
def : InstRW<[Znver5WriteKMOVWkr], (instrs KMOVBkr, KMOVDkr, KMOVQkr, KMOVWkr, VPBROADCASTBrZ128rr,
    VPBROADCASTBrZ256rr, VPBROADCASTBrZrr, VPBROADCASTDrZ128rr, VPBROADCASTDrZ256rr,
    VPBROADCASTDrZrr, VPBROADCASTQrZ128rr, VPBROADCASTQrZ256rr, VPBROADCASTQrZrr,
    VPBROADCASTWrZ128rr, VPBROADCASTWrZ256rr, VPBROADCASTWrZrr)>;
def : InstRW<[Znver5WriteKMOVWkr, Znver5Late2], (instrs PINSRBrri, VPINSRBZrri, VPINSRBrri)>;
def : InstRW<[Znver5WriteKORTESTWkk], (instrs KORTESTBkk, KORTESTDkk, KORTESTQkk, KORTESTWkk,
    KTESTBkk, KTESTDkk, KTESTQkk, KTESTWkk, PTESTrr, VPTESTYrr)>;
def : InstRW<[Znver5WriteLD_F32m], (instrs LD_F32m, LD_F64m)>;
def : InstRW<[Znver5WriteLD_F80m], (instrs LD_F80m)>;
def : InstRW<[Znver5WriteLEA64_32rRelative], (instrs BEXTR32rr, BEXTR64rr, BLSI32rr, BLSI64rr,
    BLSMSK32rr, BLSMSK64rr, BLSR32rr, BLSR64rr, BSF16rr, BSF32rr, BSF64rr, BSR16rr, BSR32rr,
    BSR64rr, BT32ri8, BT64ri8, BZHI32rr, BZHI64rr, MOV64ri, ROL16r1, ROL16rCL, ROL16ri, ROL32r1,
    ROL32rCL, ROL32ri, ROL64r1, ROL64rCL, ROL64ri, ROL8r1, ROL8rCL, ROL8ri, ROR16r1, ROR16rCL,
    ROR16ri, ROR32r1, ROR32rCL, ROR32ri, ROR64r1, ROR64rCL, ROR64ri, ROR8r1, ROR8rCL, ROR8ri,
    RORX32ri, RORX64ri, SAR16r1, SAR16rCL, SAR16ri, SAR32r1, SAR32rCL, SAR32ri, SAR64r1, SAR64rCL,
    SAR64ri, SAR8r1, SAR8rCL, SAR8ri, SARX32rr, SARX64rr, SHL16r1, SHL16rCL, SHL16ri, SHL32r1,
    SHL32rCL, SHL32ri, SHL64r1, SHL64rCL, SHL64ri, SHL8r1, SHL8rCL, SHL8ri, SHLX32rr, SHLX64rr,
    SHR16r1, SHR16rCL, SHR16ri, SHR32r1, SHR32rCL, SHR32ri, SHR64r1, SHR64rCL, SHR64ri, SHR8r1,
    SHR8rCL, SHR8ri, SHRX32rr, SHRX64rr, TZCNT16rr, TZCNT32rr, TZCNT64rr)>;
def : InstRW<[Znver5WriteLFENCE], (instrs LFENCE)>;
def : InstRW<[Znver5WriteMFENCE], (instrs MFENCE)>;
def : InstRW<[Znver5WriteMINPSrm, Znver5Late4], (instrs MAXPDrm, MAXPSrm, MAXSDrm_Int, MAXSSrm_Int,
    MINPDrm, MINPSrm, MINSDrm_Int, MINSSrm_Int, VMAXPDYrm, VMAXPDZ128rm, VMAXPDZ128rmb,
    VMAXPDZ256rm, VMAXPDZ256rmb, VMAXPDZrm, VMAXPDZrmb, VMAXPDrm, VMAXPSYrm, VMAXPSZ128rm,
    VMAXPSZ128rmb, VMAXPSZ256rm, VMAXPSZ256rmb, VMAXPSZrm, VMAXPSZrmb, VMAXPSrm, VMAXSDZrm_Int,
    VMAXSDrm_Int, VMAXSSZrm_Int, VMAXSSrm_Int, VMINPDYrm, VMINPDZ128rm, VMINPDZ128rmb, VMINPDZ256rm,
    VMINPDZ256rmb, VMINPDZrm, VMINPDZrmb, VMINPDrm, VMINPSYrm, VMINPSZ128rm, VMINPSZ128rmb,
    VMINPSZ256rm, VMINPSZ256rmb, VMINPSZrm, VMINPSZrmb, VMINPSrm, VMINSDZrm_Int, VMINSDrm_Int,
    VMINSSZrm_Int, VMINSSrm_Int, VPSLLVDYrm, VPSLLVDZ128rm, VPSLLVDZ128rmb, VPSLLVDZ256rm,
    VPSLLVDZ256rmb, VPSLLVDZrm, VPSLLVDZrmb, VPSLLVDrm, VPSLLVQYrm, VPSLLVQZ128rm, VPSLLVQZ128rmb,
    VPSLLVQZ256rm, VPSLLVQZ256rmb, VPSLLVQZrm, VPSLLVQZrmb, VPSLLVQrm, VPSRAVDYrm, VPSRAVDZ128rm,
    VPSRAVDZ128rmb, VPSRAVDZ256rm, VPSRAVDZ256rmb, VPSRAVDZrm, VPSRAVDZrmb, VPSRAVDrm,
    VPSRAVQZ128rm, VPSRAVQZ128rmb, VPSRAVQZ256rm, VPSRAVQZ256rmb, VPSRAVQZrm, VPSRAVQZrmb,
    VPSRLVDYrm, VPSRLVDZ128rm, VPSRLVDZ128rmb, VPSRLVDZ256rm, VPSRLVDZ256rmb, VPSRLVDZrm,
    VPSRLVDZrmb, VPSRLVDrm, VPSRLVQYrm, VPSRLVQZ128rm, VPSRLVQZ128rmb, VPSRLVQZ256rm,
    VPSRLVQZ256rmb, VPSRLVQZrm, VPSRLVQZrmb, VPSRLVQrm)>;
def : InstRW<[Znver5WriteMINPSrm, Znver5Late4, Znver5Late4], (instrs VMAXPDZ128rmbkz,
    VMAXPDZ128rmkz, VMAXPDZ256rmbkz, VMAXPDZ256rmkz, VMAXPDZrmbkz, VMAXPDZrmkz, VMAXPSZ128rmbkz,
    VMAXPSZ128rmkz, VMAXPSZ256rmbkz, VMAXPSZ256rmkz, VMAXPSZrmbkz, VMAXPSZrmkz, VMINPDZ128rmbkz,
    VMINPDZ128rmkz, VMINPDZ256rmbkz, VMINPDZ256rmkz, VMINPDZrmbkz, VMINPDZrmkz, VMINPSZ128rmbkz,
    VMINPSZ128rmkz, VMINPSZ256rmbkz, VMINPSZ256rmkz, VMINPSZrmbkz, VMINPSZrmkz, VPSLLVDZ128rmbkz,
    VPSLLVDZ128rmkz, VPSLLVDZ256rmbkz, VPSLLVDZ256rmkz, VPSLLVDZrmbkz, VPSLLVDZrmkz,
    VPSLLVQZ128rmbkz, VPSLLVQZ128rmkz, VPSLLVQZ256rmbkz, VPSLLVQZ256rmkz, VPSLLVQZrmbkz,
    VPSLLVQZrmkz, VPSRAVDZ128rmbkz, VPSRAVDZ128rmkz, VPSRAVDZ256rmbkz, VPSRAVDZ256rmkz,
    VPSRAVDZrmbkz, VPSRAVDZrmkz, VPSRAVQZ128rmbkz, VPSRAVQZ128rmkz, VPSRAVQZ256rmbkz,
    VPSRAVQZ256rmkz, VPSRAVQZrmbkz, VPSRAVQZrmkz, VPSRLVDZ128rmbkz, VPSRLVDZ128rmkz,
    VPSRLVDZ256rmbkz, VPSRLVDZ256rmkz, VPSRLVDZrmbkz, VPSRLVDZrmkz, VPSRLVQZ128rmbkz,
    VPSRLVQZ128rmkz, VPSRLVQZ256rmbkz, VPSRLVQZ256rmkz, VPSRLVQZrmbkz, VPSRLVQZrmkz)>;
def : InstRW<[Znver5WriteMOVDI2PDIrr], (instrs MOV64toPQIrr, MOVDI2PDIrr)>;
def : InstRW<[Znver5WriteMOVDI2PDIrr, Znver5Late2], (instrs PINSRDrri, PINSRQrri, PINSRWrri,
    VPINSRDZrri, VPINSRDrri, VPINSRQZrri, VPINSRQrri, VPINSRWZrri, VPINSRWrri)>;
def : InstRW<[Znver5WriteMOVHPSmr], (instrs MOVHPDmr, MOVHPSmr, VEXTRACTPSZmri, VEXTRACTPSmri,
    VMOVHPDmr, VMOVHPSmr, VPEXTRDZmri, VPEXTRDmri, VPEXTRQZmri, VPEXTRQmri, VPEXTRWZmri,
    VPEXTRWmri)>;
def : InstRW<[Znver5WriteMOVLPSrm], (instrs PABSBrm, PABSDrm, PABSWrm, VPABSBYrm, VPABSBZ128rm,
    VPABSBZ256rm, VPABSBZrm, VPABSBrm, VPABSDYrm, VPABSDZ128rm, VPABSDZ128rmb, VPABSDZ256rm,
    VPABSDZ256rmb, VPABSDZrm, VPABSDZrmb, VPABSDrm, VPABSQZ128rm, VPABSQZ128rmb, VPABSQZ256rm,
    VPABSQZ256rmb, VPABSQZrm, VPABSQZrmb, VPABSWYrm, VPABSWZ128rm, VPABSWZ256rm, VPABSWZrm,
    VPABSWrm)>;
def : InstRW<[Znver5WriteMOVLPSrm, Znver5Late4], (instrs ANDNPDrm, ANDNPSrm, ANDPDrm, ANDPSrm,
    MOVHPDrm, MOVHPSrm, MOVLPDrm, MOVLPSrm, ORPDrm, ORPSrm, PADDBrm, PADDDrm, PADDQrm, PADDSBrm,
    PADDSWrm, PADDUSBrm, PADDUSWrm, PADDWrm, PANDNrm, PANDrm, PAVGBrm, PAVGWrm, PCMPEQBrm,
    PCMPEQDrm, PCMPEQQrm, PCMPEQWrm, PCMPGTBrm, PCMPGTDrm, PCMPGTQrm, PCMPGTWrm, PMAXSBrm, PMAXSDrm,
    PMAXSWrm, PMAXUBrm, PMAXUDrm, PMAXUWrm, PMINSBrm, PMINSDrm, PMINSWrm, PMINUBrm, PMINUDrm,
    PMINUWrm, PORrm, PSIGNBrm, PSIGNDrm, PSIGNWrm, PSUBBrm, PSUBDrm, PSUBQrm, PSUBSBrm, PSUBSWrm,
    PSUBUSBrm, PSUBUSWrm, PSUBWrm, PUNPCKHBWrm, PUNPCKHDQrm, PUNPCKHQDQrm, PUNPCKHWDrm, PUNPCKLBWrm,
    PUNPCKLDQrm, PUNPCKLQDQrm, PUNPCKLWDrm, PXORrm, UNPCKHPDrm, UNPCKHPSrm, UNPCKLPDrm, UNPCKLPSrm,
    VANDNPDYrm, VANDNPDZ128rm, VANDNPDZ128rmb, VANDNPDZ256rm, VANDNPDZ256rmb, VANDNPDZrm,
    VANDNPDZrmb, VANDNPDrm, VANDNPSYrm, VANDNPSZ128rm, VANDNPSZ128rmb, VANDNPSZ256rm,
    VANDNPSZ256rmb, VANDNPSZrm, VANDNPSZrmb, VANDNPSrm, VANDPDYrm, VANDPDZ128rm, VANDPDZ128rmb,
    VANDPDZ256rm, VANDPDZ256rmb, VANDPDZrm, VANDPDZrmb, VANDPDrm, VANDPSYrm, VANDPSZ128rm,
    VANDPSZ128rmb, VANDPSZ256rm, VANDPSZ256rmb, VANDPSZrm, VANDPSZrmb, VANDPSrm, VMOVHPDZ128rm,
    VMOVHPDrm, VMOVHPSZ128rm, VMOVHPSrm, VMOVLPDZ128rm, VMOVLPDrm, VMOVLPSZ128rm, VMOVLPSrm,
    VORPDYrm, VORPDZ128rm, VORPDZ128rmb, VORPDZ256rm, VORPDZ256rmb, VORPDZrm, VORPDZrmb, VORPDrm,
    VORPSYrm, VORPSZ128rm, VORPSZ128rmb, VORPSZ256rm, VORPSZ256rmb, VORPSZrm, VORPSZrmb, VORPSrm,
    VPABSBZ128rmkz, VPABSBZ256rmkz, VPABSBZrmkz, VPABSDZ128rmbkz, VPABSDZ128rmkz, VPABSDZ256rmbkz,
    VPABSDZ256rmkz, VPABSDZrmbkz, VPABSDZrmkz, VPABSQZ128rmbkz, VPABSQZ128rmkz, VPABSQZ256rmbkz,
    VPABSQZ256rmkz, VPABSQZrmbkz, VPABSQZrmkz, VPABSWZ128rmkz, VPABSWZ256rmkz, VPABSWZrmkz,
    VPADDBYrm, VPADDBZ128rm, VPADDBZ256rm, VPADDBZrm, VPADDBrm, VPADDDYrm, VPADDDZ128rm,
    VPADDDZ128rmb, VPADDDZ256rm, VPADDDZ256rmb, VPADDDZrm, VPADDDZrmb, VPADDDrm, VPADDQYrm,
    VPADDQZ128rm, VPADDQZ128rmb, VPADDQZ256rm, VPADDQZ256rmb, VPADDQZrm, VPADDQZrmb, VPADDQrm,
    VPADDSBYrm, VPADDSBZ128rm, VPADDSBZ256rm, VPADDSBZrm, VPADDSBrm, VPADDSWYrm, VPADDSWZ128rm,
    VPADDSWZ256rm, VPADDSWZrm, VPADDSWrm, VPADDUSBYrm, VPADDUSBZ128rm, VPADDUSBZ256rm, VPADDUSBZrm,
    VPADDUSBrm, VPADDUSWYrm, VPADDUSWZ128rm, VPADDUSWZ256rm, VPADDUSWZrm, VPADDUSWrm, VPADDWYrm,
    VPADDWZ128rm, VPADDWZ256rm, VPADDWZrm, VPADDWrm, VPANDDZ128rm, VPANDDZ128rmb, VPANDDZ256rm,
    VPANDDZ256rmb, VPANDDZrm, VPANDDZrmb, VPANDNDZ128rm, VPANDNDZ128rmb, VPANDNDZ256rm,
    VPANDNDZ256rmb, VPANDNDZrm, VPANDNDZrmb, VPANDNQZ128rm, VPANDNQZ128rmb, VPANDNQZ256rm,
    VPANDNQZ256rmb, VPANDNQZrm, VPANDNQZrmb, VPANDNYrm, VPANDNrm, VPANDQZ128rm, VPANDQZ128rmb,
    VPANDQZ256rm, VPANDQZ256rmb, VPANDQZrm, VPANDQZrmb, VPANDYrm, VPANDrm, VPAVGBYrm, VPAVGBZ128rm,
    VPAVGBZ256rm, VPAVGBZrm, VPAVGBrm, VPAVGWYrm, VPAVGWZ128rm, VPAVGWZ256rm, VPAVGWZrm, VPAVGWrm,
    VPCMPEQBYrm, VPCMPEQBrm, VPCMPEQDYrm, VPCMPEQDrm, VPCMPEQQYrm, VPCMPEQQrm, VPCMPEQWYrm,
    VPCMPEQWrm, VPCMPGTBYrm, VPCMPGTBrm, VPCMPGTDYrm, VPCMPGTDrm, VPCMPGTQYrm, VPCMPGTQrm,
    VPCMPGTWYrm, VPCMPGTWrm, VPMAXSBYrm, VPMAXSBZ128rm, VPMAXSBZ256rm, VPMAXSBZrm, VPMAXSBrm,
    VPMAXSDYrm, VPMAXSDZ128rm, VPMAXSDZ128rmb, VPMAXSDZ256rm, VPMAXSDZ256rmb, VPMAXSDZrm,
    VPMAXSDZrmb, VPMAXSDrm, VPMAXSQZ128rm, VPMAXSQZ128rmb, VPMAXSQZ256rm, VPMAXSQZ256rmb,
    VPMAXSQZrm, VPMAXSQZrmb, VPMAXSWYrm, VPMAXSWZ128rm, VPMAXSWZ256rm, VPMAXSWZrm, VPMAXSWrm,
    VPMAXUBYrm, VPMAXUBZ128rm, VPMAXUBZ256rm, VPMAXUBZrm, VPMAXUBrm, VPMAXUDYrm, VPMAXUDZ128rm,
    VPMAXUDZ128rmb, VPMAXUDZ256rm, VPMAXUDZ256rmb, VPMAXUDZrm, VPMAXUDZrmb, VPMAXUDrm,
    VPMAXUQZ128rm, VPMAXUQZ128rmb, VPMAXUQZ256rm, VPMAXUQZ256rmb, VPMAXUQZrm, VPMAXUQZrmb,
    VPMAXUWYrm, VPMAXUWZ128rm, VPMAXUWZ256rm, VPMAXUWZrm, VPMAXUWrm, VPMINSBYrm, VPMINSBZ128rm,
    VPMINSBZ256rm, VPMINSBZrm, VPMINSBrm, VPMINSDYrm, VPMINSDZ128rm, VPMINSDZ128rmb, VPMINSDZ256rm,
    VPMINSDZ256rmb, VPMINSDZrm, VPMINSDZrmb, VPMINSDrm, VPMINSQZ128rm, VPMINSQZ128rmb,
    VPMINSQZ256rm, VPMINSQZ256rmb, VPMINSQZrm, VPMINSQZrmb, VPMINSWYrm, VPMINSWZ128rm,
    VPMINSWZ256rm, VPMINSWZrm, VPMINSWrm, VPMINUBYrm, VPMINUBZ128rm, VPMINUBZ256rm, VPMINUBZrm,
    VPMINUBrm, VPMINUDYrm, VPMINUDZ128rm, VPMINUDZ128rmb, VPMINUDZ256rm, VPMINUDZ256rmb, VPMINUDZrm,
    VPMINUDZrmb, VPMINUDrm, VPMINUQZ128rm, VPMINUQZ128rmb, VPMINUQZ256rm, VPMINUQZ256rmb,
    VPMINUQZrm, VPMINUQZrmb, VPMINUWYrm, VPMINUWZ128rm, VPMINUWZ256rm, VPMINUWZrm, VPMINUWrm,
    VPORDZ128rm, VPORDZ128rmb, VPORDZ256rm, VPORDZ256rmb, VPORDZrm, VPORDZrmb, VPORQZ128rm,
    VPORQZ128rmb, VPORQZ256rm, VPORQZ256rmb, VPORQZrm, VPORQZrmb, VPORYrm, VPORrm, VPSIGNBYrm,
    VPSIGNBrm, VPSIGNDYrm, VPSIGNDrm, VPSIGNWYrm, VPSIGNWrm, VPSUBBYrm, VPSUBBZ128rm, VPSUBBZ256rm,
    VPSUBBZrm, VPSUBBrm, VPSUBDYrm, VPSUBDZ128rm, VPSUBDZ128rmb, VPSUBDZ256rm, VPSUBDZ256rmb,
    VPSUBDZrm, VPSUBDZrmb, VPSUBDrm, VPSUBQYrm, VPSUBQZ128rm, VPSUBQZ128rmb, VPSUBQZ256rm,
    VPSUBQZ256rmb, VPSUBQZrm, VPSUBQZrmb, VPSUBQrm, VPSUBSBYrm, VPSUBSBZ128rm, VPSUBSBZ256rm,
    VPSUBSBZrm, VPSUBSBrm, VPSUBSWYrm, VPSUBSWZ128rm, VPSUBSWZ256rm, VPSUBSWZrm, VPSUBSWrm,
    VPSUBUSBYrm, VPSUBUSBZ128rm, VPSUBUSBZ256rm, VPSUBUSBZrm, VPSUBUSBrm, VPSUBUSWYrm,
    VPSUBUSWZ128rm, VPSUBUSWZ256rm, VPSUBUSWZrm, VPSUBUSWrm, VPSUBWYrm, VPSUBWZ128rm, VPSUBWZ256rm,
    VPSUBWZrm, VPSUBWrm, VPUNPCKHBWYrm, VPUNPCKHBWZ128rm, VPUNPCKHBWZ256rm, VPUNPCKHBWZrm,
    VPUNPCKHBWrm, VPUNPCKHDQYrm, VPUNPCKHDQZ128rm, VPUNPCKHDQZ128rmb, VPUNPCKHDQZ256rm,
    VPUNPCKHDQZ256rmb, VPUNPCKHDQZrm, VPUNPCKHDQZrmb, VPUNPCKHDQrm, VPUNPCKHQDQYrm,
    VPUNPCKHQDQZ128rm, VPUNPCKHQDQZ128rmb, VPUNPCKHQDQZ256rm, VPUNPCKHQDQZ256rmb, VPUNPCKHQDQZrm,
    VPUNPCKHQDQZrmb, VPUNPCKHQDQrm, VPUNPCKHWDYrm, VPUNPCKHWDZ128rm, VPUNPCKHWDZ256rm,
    VPUNPCKHWDZrm, VPUNPCKHWDrm, VPUNPCKLBWYrm, VPUNPCKLBWZ128rm, VPUNPCKLBWZ256rm, VPUNPCKLBWZrm,
    VPUNPCKLBWrm, VPUNPCKLDQYrm, VPUNPCKLDQZ128rm, VPUNPCKLDQZ128rmb, VPUNPCKLDQZ256rm,
    VPUNPCKLDQZ256rmb, VPUNPCKLDQZrm, VPUNPCKLDQZrmb, VPUNPCKLDQrm, VPUNPCKLQDQYrm,
    VPUNPCKLQDQZ128rm, VPUNPCKLQDQZ128rmb, VPUNPCKLQDQZ256rm, VPUNPCKLQDQZ256rmb, VPUNPCKLQDQZrm,
    VPUNPCKLQDQZrmb, VPUNPCKLQDQrm, VPUNPCKLWDYrm, VPUNPCKLWDZ128rm, VPUNPCKLWDZ256rm,
    VPUNPCKLWDZrm, VPUNPCKLWDrm, VPXORDZ128rm, VPXORDZ128rmb, VPXORDZ256rm, VPXORDZ256rmb,
    VPXORDZrm, VPXORDZrmb, VPXORQZ128rm, VPXORQZ128rmb, VPXORQZ256rm, VPXORQZ256rmb, VPXORQZrm,
    VPXORQZrmb, VPXORYrm, VPXORrm, VUNPCKHPDYrm, VUNPCKHPDZ128rm, VUNPCKHPDZ128rmb, VUNPCKHPDZ256rm,
    VUNPCKHPDZ256rmb, VUNPCKHPDZrm, VUNPCKHPDZrmb, VUNPCKHPDrm, VUNPCKHPSYrm, VUNPCKHPSZ128rm,
    VUNPCKHPSZ128rmb, VUNPCKHPSZ256rm, VUNPCKHPSZ256rmb, VUNPCKHPSZrm, VUNPCKHPSZrmb, VUNPCKHPSrm,
    VUNPCKLPDYrm, VUNPCKLPDZ128rm, VUNPCKLPDZ128rmb, VUNPCKLPDZ256rm, VUNPCKLPDZ256rmb,
    VUNPCKLPDZrm, VUNPCKLPDZrmb, VUNPCKLPDrm, VUNPCKLPSYrm, VUNPCKLPSZ128rm, VUNPCKLPSZ128rmb,
    VUNPCKLPSZ256rm, VUNPCKLPSZ256rmb, VUNPCKLPSZrm, VUNPCKLPSZrmb, VUNPCKLPSrm, VXORPDYrm,
    VXORPDZ128rm, VXORPDZ128rmb, VXORPDZ256rm, VXORPDZ256rmb, VXORPDZrm, VXORPDZrmb, VXORPDrm,
    VXORPSYrm, VXORPSZ128rm, VXORPSZ128rmb, VXORPSZ256rm, VXORPSZ256rmb, VXORPSZrm, VXORPSZrmb,
    VXORPSrm, XORPDrm, XORPSrm)>;
def : InstRW<[Znver5WriteMOVLPSrm, Znver5Late4, Znver5Late4], (instrs VANDNPDZ128rmbkz,
    VANDNPDZ128rmkz, VANDNPDZ256rmbkz, VANDNPDZ256rmkz, VANDNPDZrmbkz, VANDNPDZrmkz,
    VANDNPSZ128rmbkz, VANDNPSZ128rmkz, VANDNPSZ256rmbkz, VANDNPSZ256rmkz, VANDNPSZrmbkz,
    VANDNPSZrmkz, VANDPDZ128rmbkz, VANDPDZ128rmkz, VANDPDZ256rmbkz, VANDPDZ256rmkz, VANDPDZrmbkz,
    VANDPDZrmkz, VANDPSZ128rmbkz, VANDPSZ128rmkz, VANDPSZ256rmbkz, VANDPSZ256rmkz, VANDPSZrmbkz,
    VANDPSZrmkz, VBLENDMPDZ128rmk, VBLENDMPDZ256rmk, VBLENDMPDZrmk, VBLENDMPSZ128rmk,
    VBLENDMPSZ256rmk, VBLENDMPSZrmk, VMOVAPDZ128rmk, VMOVAPDZ256rmk, VMOVAPDZrmk, VMOVAPSZ128rmk,
    VMOVAPSZ256rmk, VMOVAPSZrmk, VMOVDQA32Z128rmk, VMOVDQA32Z256rmk, VMOVDQA32Zrmk,
    VMOVDQA64Z128rmk, VMOVDQA64Z256rmk, VMOVDQA64Zrmk, VMOVDQU16Z128rmk, VMOVDQU16Z256rmk,
    VMOVDQU16Zrmk, VMOVDQU32Z128rmk, VMOVDQU32Z256rmk, VMOVDQU32Zrmk, VMOVDQU64Z128rmk,
    VMOVDQU64Z256rmk, VMOVDQU64Zrmk, VMOVDQU8Z128rmk, VMOVDQU8Z256rmk, VMOVDQU8Zrmk,
    VMOVSHDUPZ128rmk, VMOVSHDUPZ256rmk, VMOVSHDUPZrmk, VMOVSLDUPZ128rmk, VMOVSLDUPZ256rmk,
    VMOVSLDUPZrmk, VMOVUPDZ128rmk, VMOVUPDZ256rmk, VMOVUPDZrmk, VMOVUPSZ128rmk, VMOVUPSZ256rmk,
    VMOVUPSZrmk, VORPDZ128rmbkz, VORPDZ128rmkz, VORPDZ256rmbkz, VORPDZ256rmkz, VORPDZrmbkz,
    VORPDZrmkz, VORPSZ128rmbkz, VORPSZ128rmkz, VORPSZ256rmbkz, VORPSZ256rmkz, VORPSZrmbkz,
    VORPSZrmkz, VPABSBZ128rmk, VPABSBZ256rmk, VPABSBZrmk, VPABSDZ128rmbk, VPABSDZ128rmk,
    VPABSDZ256rmbk, VPABSDZ256rmk, VPABSDZrmbk, VPABSDZrmk, VPABSQZ128rmbk, VPABSQZ128rmk,
    VPABSQZ256rmbk, VPABSQZ256rmk, VPABSQZrmbk, VPABSQZrmk, VPABSWZ128rmk, VPABSWZ256rmk,
    VPABSWZrmk, VPADDBZ128rmkz, VPADDBZ256rmkz, VPADDBZrmkz, VPADDDZ128rmbkz, VPADDDZ128rmkz,
    VPADDDZ256rmbkz, VPADDDZ256rmkz, VPADDDZrmbkz, VPADDDZrmkz, VPADDQZ128rmbkz, VPADDQZ128rmkz,
    VPADDQZ256rmbkz, VPADDQZ256rmkz, VPADDQZrmbkz, VPADDQZrmkz, VPADDSBZ128rmkz, VPADDSBZ256rmkz,
    VPADDSBZrmkz, VPADDSWZ128rmkz, VPADDSWZ256rmkz, VPADDSWZrmkz, VPADDUSBZ128rmkz,
    VPADDUSBZ256rmkz, VPADDUSBZrmkz, VPADDUSWZ128rmkz, VPADDUSWZ256rmkz, VPADDUSWZrmkz,
    VPADDWZ128rmkz, VPADDWZ256rmkz, VPADDWZrmkz, VPANDDZ128rmbkz, VPANDDZ128rmkz, VPANDDZ256rmbkz,
    VPANDDZ256rmkz, VPANDDZrmbkz, VPANDDZrmkz, VPANDNDZ128rmbkz, VPANDNDZ128rmkz, VPANDNDZ256rmbkz,
    VPANDNDZ256rmkz, VPANDNDZrmbkz, VPANDNDZrmkz, VPANDNQZ128rmbkz, VPANDNQZ128rmkz,
    VPANDNQZ256rmbkz, VPANDNQZ256rmkz, VPANDNQZrmbkz, VPANDNQZrmkz, VPANDQZ128rmbkz, VPANDQZ128rmkz,
    VPANDQZ256rmbkz, VPANDQZ256rmkz, VPANDQZrmbkz, VPANDQZrmkz, VPAVGBZ128rmkz, VPAVGBZ256rmkz,
    VPAVGBZrmkz, VPAVGWZ128rmkz, VPAVGWZ256rmkz, VPAVGWZrmkz, VPBLENDMBZ128rmk, VPBLENDMBZ256rmk,
    VPBLENDMBZrmk, VPBLENDMDZ128rmk, VPBLENDMDZ256rmk, VPBLENDMDZrmk, VPBLENDMQZ128rmk,
    VPBLENDMQZ256rmk, VPBLENDMQZrmk, VPBLENDMWZ128rmk, VPBLENDMWZ256rmk, VPBLENDMWZrmk,
    VPMAXSBZ128rmkz, VPMAXSBZ256rmkz, VPMAXSBZrmkz, VPMAXSDZ128rmbkz, VPMAXSDZ128rmkz,
    VPMAXSDZ256rmbkz, VPMAXSDZ256rmkz, VPMAXSDZrmbkz, VPMAXSDZrmkz, VPMAXSQZ128rmbkz,
    VPMAXSQZ128rmkz, VPMAXSQZ256rmbkz, VPMAXSQZ256rmkz, VPMAXSQZrmbkz, VPMAXSQZrmkz,
    VPMAXSWZ128rmkz, VPMAXSWZ256rmkz, VPMAXSWZrmkz, VPMAXUBZ128rmkz, VPMAXUBZ256rmkz, VPMAXUBZrmkz,
    VPMAXUDZ128rmbkz, VPMAXUDZ128rmkz, VPMAXUDZ256rmbkz, VPMAXUDZ256rmkz, VPMAXUDZrmbkz,
    VPMAXUDZrmkz, VPMAXUQZ128rmbkz, VPMAXUQZ128rmkz, VPMAXUQZ256rmbkz, VPMAXUQZ256rmkz,
    VPMAXUQZrmbkz, VPMAXUQZrmkz, VPMAXUWZ128rmkz, VPMAXUWZ256rmkz, VPMAXUWZrmkz, VPMINSBZ128rmkz,
    VPMINSBZ256rmkz, VPMINSBZrmkz, VPMINSDZ128rmbkz, VPMINSDZ128rmkz, VPMINSDZ256rmbkz,
    VPMINSDZ256rmkz, VPMINSDZrmbkz, VPMINSDZrmkz, VPMINSQZ128rmbkz, VPMINSQZ128rmkz,
    VPMINSQZ256rmbkz, VPMINSQZ256rmkz, VPMINSQZrmbkz, VPMINSQZrmkz, VPMINSWZ128rmkz,
    VPMINSWZ256rmkz, VPMINSWZrmkz, VPMINUBZ128rmkz, VPMINUBZ256rmkz, VPMINUBZrmkz, VPMINUDZ128rmbkz,
    VPMINUDZ128rmkz, VPMINUDZ256rmbkz, VPMINUDZ256rmkz, VPMINUDZrmbkz, VPMINUDZrmkz,
    VPMINUQZ128rmbkz, VPMINUQZ128rmkz, VPMINUQZ256rmbkz, VPMINUQZ256rmkz, VPMINUQZrmbkz,
    VPMINUQZrmkz, VPMINUWZ128rmkz, VPMINUWZ256rmkz, VPMINUWZrmkz, VPORDZ128rmbkz, VPORDZ128rmkz,
    VPORDZ256rmbkz, VPORDZ256rmkz, VPORDZrmbkz, VPORDZrmkz, VPORQZ128rmbkz, VPORQZ128rmkz,
    VPORQZ256rmbkz, VPORQZ256rmkz, VPORQZrmbkz, VPORQZrmkz, VPSUBBZ128rmkz, VPSUBBZ256rmkz,
    VPSUBBZrmkz, VPSUBDZ128rmbkz, VPSUBDZ128rmkz, VPSUBDZ256rmbkz, VPSUBDZ256rmkz, VPSUBDZrmbkz,
    VPSUBDZrmkz, VPSUBQZ128rmbkz, VPSUBQZ128rmkz, VPSUBQZ256rmbkz, VPSUBQZ256rmkz, VPSUBQZrmbkz,
    VPSUBQZrmkz, VPSUBSBZ128rmkz, VPSUBSBZ256rmkz, VPSUBSBZrmkz, VPSUBSWZ128rmkz, VPSUBSWZ256rmkz,
    VPSUBSWZrmkz, VPSUBUSBZ128rmkz, VPSUBUSBZ256rmkz, VPSUBUSBZrmkz, VPSUBUSWZ128rmkz,
    VPSUBUSWZ256rmkz, VPSUBUSWZrmkz, VPSUBWZ128rmkz, VPSUBWZ256rmkz, VPSUBWZrmkz,
    VPUNPCKHBWZ128rmkz, VPUNPCKHBWZ256rmkz, VPUNPCKHBWZrmkz, VPUNPCKHDQZ128rmbkz,
    VPUNPCKHDQZ128rmkz, VPUNPCKHDQZ256rmbkz, VPUNPCKHDQZ256rmkz, VPUNPCKHDQZrmbkz, VPUNPCKHDQZrmkz,
    VPUNPCKHQDQZ128rmbkz, VPUNPCKHQDQZ128rmkz, VPUNPCKHQDQZ256rmbkz, VPUNPCKHQDQZ256rmkz,
    VPUNPCKHQDQZrmbkz, VPUNPCKHQDQZrmkz, VPUNPCKHWDZ128rmkz, VPUNPCKHWDZ256rmkz, VPUNPCKHWDZrmkz,
    VPUNPCKLBWZ128rmkz, VPUNPCKLBWZ256rmkz, VPUNPCKLBWZrmkz, VPUNPCKLDQZ128rmbkz,
    VPUNPCKLDQZ128rmkz, VPUNPCKLDQZ256rmbkz, VPUNPCKLDQZ256rmkz, VPUNPCKLDQZrmbkz, VPUNPCKLDQZrmkz,
    VPUNPCKLQDQZ128rmbkz, VPUNPCKLQDQZ128rmkz, VPUNPCKLQDQZ256rmbkz, VPUNPCKLQDQZ256rmkz,
    VPUNPCKLQDQZrmbkz, VPUNPCKLQDQZrmkz, VPUNPCKLWDZ128rmkz, VPUNPCKLWDZ256rmkz, VPUNPCKLWDZrmkz,
    VPXORDZ128rmbkz, VPXORDZ128rmkz, VPXORDZ256rmbkz, VPXORDZ256rmkz, VPXORDZrmbkz, VPXORDZrmkz,
    VPXORQZ128rmbkz, VPXORQZ128rmkz, VPXORQZ256rmbkz, VPXORQZ256rmkz, VPXORQZrmbkz, VPXORQZrmkz,
    VUNPCKHPDZ128rmbkz, VUNPCKHPDZ128rmkz, VUNPCKHPDZ256rmbkz, VUNPCKHPDZ256rmkz, VUNPCKHPDZrmbkz,
    VUNPCKHPDZrmkz, VUNPCKHPSZ128rmbkz, VUNPCKHPSZ128rmkz, VUNPCKHPSZ256rmbkz, VUNPCKHPSZ256rmkz,
    VUNPCKHPSZrmbkz, VUNPCKHPSZrmkz, VUNPCKLPDZ128rmbkz, VUNPCKLPDZ128rmkz, VUNPCKLPDZ256rmbkz,
    VUNPCKLPDZ256rmkz, VUNPCKLPDZrmbkz, VUNPCKLPDZrmkz, VUNPCKLPSZ128rmbkz, VUNPCKLPSZ128rmkz,
    VUNPCKLPSZ256rmbkz, VUNPCKLPSZ256rmkz, VUNPCKLPSZrmbkz, VUNPCKLPSZrmkz, VXORPDZ128rmbkz,
    VXORPDZ128rmkz, VXORPDZ256rmbkz, VXORPDZ256rmkz, VXORPDZrmbkz, VXORPDZrmkz, VXORPSZ128rmbkz,
    VXORPSZ128rmkz, VXORPSZ256rmbkz, VXORPSZ256rmkz, VXORPSZrmbkz, VXORPSZrmkz)>;
def : InstRW<[Znver5WriteMOVMSKPSrr], (instrs KMOVBrk, KMOVDrk, KMOVQrk, KMOVWrk, MOVMSKPDrr,
    MOVMSKPSrr, MOVPDI2DIrr, MOVPQIto64rr, PMOVMSKBrr, VMOVMSKPDYrr, VMOVMSKPSYrr, VPMOVMSKBYrr)>;
def : InstRW<[Znver5WriteMOVNTDQmr], (instrs MOVNTDQmr)>;
def : InstRW<[Znver5WriteMOVNTPDmr], (instrs MOVNTPDmr)>;
def : InstRW<[Znver5WriteMOVNTPSmr], (instrs MOVNTPSmr)>;
def : InstRW<[Znver5WriteMOVSSrr], (instrs ANDPDrr, ANDPSrr, BLENDPSrri, INSERTPSrri, MOVDDUPrr,
    MOVHLPSrr, MOVLHPSrr, MOVSDrr, MOVSHDUPrr, MOVSLDUPrr, MOVSSrr, MOVZPQILo2PQIrr, ORPDrr, ORPSrr,
    PADDBrr, PADDDrr, PADDQrr, PADDWrr, PANDrr, PAVGBrr, PAVGWrr, PBLENDWrri, PCMPEQBrr, PCMPEQDrr,
    PCMPEQWrr, PMAXSBrr, PMAXSDrr, PMAXSWrr, PMAXUBrr, PMAXUDrr, PMAXUWrr, PMINSBrr, PMINSDrr,
    PMINSWrr, PMINUBrr, PMINUDrr, PMINUWrr, PORrr, PSHUFDri, PSHUFHWri, PSHUFLWri, PUNPCKHBWrr,
    PUNPCKHDQrr, PUNPCKHQDQrr, PUNPCKHWDrr, PUNPCKLBWrr, PUNPCKLDQrr, PUNPCKLQDQrr, PUNPCKLWDrr,
    SHUFPDrri, SHUFPSrri, UNPCKHPDrr, UNPCKHPSrr, UNPCKLPDrr, UNPCKLPSrr, VANDNPDZ128rrkz,
    VANDNPDZ256rrkz, VANDNPDZrrkz, VANDNPSZ128rrkz, VANDNPSZ256rrkz, VANDNPSZrrkz, VANDPDYrr,
    VANDPDZ128rr, VANDPDZ128rrkz, VANDPDZ256rr, VANDPDZ256rrkz, VANDPDZrr, VANDPDZrrkz, VANDPDrr,
    VANDPSYrr, VANDPSZ128rr, VANDPSZ128rrkz, VANDPSZ256rr, VANDPSZ256rrkz, VANDPSZrr, VANDPSZrrkz,
    VANDPSrr, VBLENDMPDZ128rrk, VBLENDMPDZ256rrk, VBLENDMPDZrrk, VBLENDMPSZ128rrk, VBLENDMPSZ256rrk,
    VBLENDMPSZrrk, VBLENDPSYrri, VBLENDPSrri, VBROADCASTSSrr, VEXTRACTF128rri, VEXTRACTF32X4Z256rri,
    VEXTRACTF32X8Zrri, VEXTRACTF64X2Z256rri, VEXTRACTF64X4Zrri, VEXTRACTI128rri,
    VEXTRACTI32X4Z256rri, VEXTRACTI32X8Zrri, VEXTRACTI64X2Z256rri, VEXTRACTI64X4Zrri, VINSERTPSZrri,
    VINSERTPSrri, VMOVAPDZ128rrk, VMOVAPDZ128rrkz, VMOVAPDZ256rrk, VMOVAPDZ256rrkz, VMOVAPDZrrk,
    VMOVAPDZrrkz, VMOVAPSZ128rrk, VMOVAPSZ128rrkz, VMOVAPSZ256rrk, VMOVAPSZ256rrkz, VMOVAPSZrrk,
    VMOVAPSZrrkz, VMOVDDUPYrr, VMOVDDUPrr, VMOVDQA32Z128rrk, VMOVDQA32Z128rrkz, VMOVDQA32Z256rrk,
    VMOVDQA32Z256rrkz, VMOVDQA32Zrrk, VMOVDQA32Zrrkz, VMOVDQA64Z128rrk, VMOVDQA64Z128rrkz,
    VMOVDQA64Z256rrk, VMOVDQA64Z256rrkz, VMOVDQA64Zrrk, VMOVDQA64Zrrkz, VMOVDQU16Z128rrk,
    VMOVDQU16Z128rrkz, VMOVDQU16Z256rrk, VMOVDQU16Z256rrkz, VMOVDQU16Zrrk, VMOVDQU16Zrrkz,
    VMOVDQU32Z128rrk, VMOVDQU32Z128rrkz, VMOVDQU32Z256rrk, VMOVDQU32Z256rrkz, VMOVDQU32Zrrk,
    VMOVDQU32Zrrkz, VMOVDQU64Z128rrk, VMOVDQU64Z128rrkz, VMOVDQU64Z256rrk, VMOVDQU64Z256rrkz,
    VMOVDQU64Zrrk, VMOVDQU64Zrrkz, VMOVDQU8Z128rrk, VMOVDQU8Z128rrkz, VMOVDQU8Z256rrk,
    VMOVDQU8Z256rrkz, VMOVDQU8Zrrk, VMOVDQU8Zrrkz, VMOVHLPSZrr, VMOVHLPSrr, VMOVLHPSZrr, VMOVLHPSrr,
    VMOVSDZrr, VMOVSDrr, VMOVSHDUPYrr, VMOVSHDUPZ128rr, VMOVSHDUPZ128rrk, VMOVSHDUPZ128rrkz,
    VMOVSHDUPZ256rr, VMOVSHDUPZ256rrk, VMOVSHDUPZ256rrkz, VMOVSHDUPZrr, VMOVSHDUPZrrk,
    VMOVSHDUPZrrkz, VMOVSHDUPrr, VMOVSLDUPYrr, VMOVSLDUPZ128rr, VMOVSLDUPZ128rrk, VMOVSLDUPZ128rrkz,
    VMOVSLDUPZ256rr, VMOVSLDUPZ256rrk, VMOVSLDUPZ256rrkz, VMOVSLDUPZrr, VMOVSLDUPZrrk,
    VMOVSLDUPZrrkz, VMOVSLDUPrr, VMOVSSZrr, VMOVSSrr, VMOVUPDZ128rrk, VMOVUPDZ128rrkz,
    VMOVUPDZ256rrk, VMOVUPDZ256rrkz, VMOVUPDZrrk, VMOVUPDZrrkz, VMOVUPSZ128rrk, VMOVUPSZ128rrkz,
    VMOVUPSZ256rrk, VMOVUPSZ256rrkz, VMOVUPSZrrk, VMOVUPSZrrkz, VMOVZPQILo2PQIZrr, VMOVZPQILo2PQIrr,
    VORPDYrr, VORPDZ128rr, VORPDZ128rrkz, VORPDZ256rr, VORPDZ256rrkz, VORPDZrr, VORPDZrrkz, VORPDrr,
    VORPSYrr, VORPSZ128rr, VORPSZ128rrkz, VORPSZ256rr, VORPSZ256rrkz, VORPSZrr, VORPSZrrkz, VORPSrr,
    VPADDBYrr, VPADDBZ128rr, VPADDBZ128rrkz, VPADDBZ256rr, VPADDBZ256rrkz, VPADDBZrr, VPADDBZrrkz,
    VPADDBrr, VPADDDYrr, VPADDDZ128rr, VPADDDZ128rrkz, VPADDDZ256rr, VPADDDZ256rrkz, VPADDDZrr,
    VPADDDZrrkz, VPADDDrr, VPADDQYrr, VPADDQZ128rr, VPADDQZ128rrkz, VPADDQZ256rr, VPADDQZ256rrkz,
    VPADDQZrr, VPADDQZrrkz, VPADDQrr, VPADDWYrr, VPADDWZ128rr, VPADDWZ128rrkz, VPADDWZ256rr,
    VPADDWZ256rrkz, VPADDWZrr, VPADDWZrrkz, VPADDWrr, VPANDDZ128rr, VPANDDZ128rrkz, VPANDDZ256rr,
    VPANDDZ256rrkz, VPANDDZrr, VPANDDZrrkz, VPANDNDZ128rrkz, VPANDNDZ256rrkz, VPANDNDZrrkz,
    VPANDNQZ128rrkz, VPANDNQZ256rrkz, VPANDNQZrrkz, VPANDQZ128rr, VPANDQZ128rrkz, VPANDQZ256rr,
    VPANDQZ256rrkz, VPANDQZrr, VPANDQZrrkz, VPANDYrr, VPANDrr, VPAVGBYrr, VPAVGBZ128rr,
    VPAVGBZ128rrkz, VPAVGBZ256rr, VPAVGBZ256rrkz, VPAVGBZrr, VPAVGBZrrkz, VPAVGBrr, VPAVGWYrr,
    VPAVGWZ128rr, VPAVGWZ128rrkz, VPAVGWZ256rr, VPAVGWZ256rrkz, VPAVGWZrr, VPAVGWZrrkz, VPAVGWrr,
    VPBLENDDYrri, VPBLENDDrri, VPBLENDMBZ128rrk, VPBLENDMBZ256rrk, VPBLENDMBZrrk, VPBLENDMDZ128rrk,
    VPBLENDMDZ256rrk, VPBLENDMDZrrk, VPBLENDMQZ128rrk, VPBLENDMQZ256rrk, VPBLENDMQZrrk,
    VPBLENDMWZ128rrk, VPBLENDMWZ256rrk, VPBLENDMWZrrk, VPBLENDWYrri, VPBLENDWrri, VPBROADCASTBrr,
    VPBROADCASTDrr, VPBROADCASTQrr, VPBROADCASTWrr, VPCMPEQBYrr, VPCMPEQBrr, VPCMPEQDYrr,
    VPCMPEQDrr, VPCMPEQWYrr, VPCMPEQWrr, VPERMILPDYri, VPERMILPDZ128ri, VPERMILPDZ128rik,
    VPERMILPDZ128rikz, VPERMILPDZ256ri, VPERMILPDZ256rik, VPERMILPDZ256rikz, VPERMILPDZri,
    VPERMILPDZrik, VPERMILPDZrikz, VPERMILPDri, VPERMILPSYri, VPERMILPSZ128ri, VPERMILPSZ128rik,
    VPERMILPSZ128rikz, VPERMILPSZ256ri, VPERMILPSZ256rik, VPERMILPSZ256rikz, VPERMILPSZri,
    VPERMILPSZrik, VPERMILPSZrikz, VPERMILPSri, VPMAXSBYrr, VPMAXSBZ128rr, VPMAXSBZ128rrkz,
    VPMAXSBZ256rr, VPMAXSBZ256rrkz, VPMAXSBZrr, VPMAXSBZrrkz, VPMAXSBrr, VPMAXSDYrr, VPMAXSDZ128rr,
    VPMAXSDZ128rrkz, VPMAXSDZ256rr, VPMAXSDZ256rrkz, VPMAXSDZrr, VPMAXSDZrrkz, VPMAXSDrr,
    VPMAXSWYrr, VPMAXSWZ128rr, VPMAXSWZ128rrkz, VPMAXSWZ256rr, VPMAXSWZ256rrkz, VPMAXSWZrr,
    VPMAXSWZrrkz, VPMAXSWrr, VPMAXUBYrr, VPMAXUBZ128rr, VPMAXUBZ128rrkz, VPMAXUBZ256rr,
    VPMAXUBZ256rrkz, VPMAXUBZrr, VPMAXUBZrrkz, VPMAXUBrr, VPMAXUDYrr, VPMAXUDZ128rr,
    VPMAXUDZ128rrkz, VPMAXUDZ256rr, VPMAXUDZ256rrkz, VPMAXUDZrr, VPMAXUDZrrkz, VPMAXUDrr,
    VPMAXUWYrr, VPMAXUWZ128rr, VPMAXUWZ128rrkz, VPMAXUWZ256rr, VPMAXUWZ256rrkz, VPMAXUWZrr,
    VPMAXUWZrrkz, VPMAXUWrr, VPMINSBYrr, VPMINSBZ128rr, VPMINSBZ128rrkz, VPMINSBZ256rr,
    VPMINSBZ256rrkz, VPMINSBZrr, VPMINSBZrrkz, VPMINSBrr, VPMINSDYrr, VPMINSDZ128rr,
    VPMINSDZ128rrkz, VPMINSDZ256rr, VPMINSDZ256rrkz, VPMINSDZrr, VPMINSDZrrkz, VPMINSDrr,
    VPMINSWYrr, VPMINSWZ128rr, VPMINSWZ128rrkz, VPMINSWZ256rr, VPMINSWZ256rrkz, VPMINSWZrr,
    VPMINSWZrrkz, VPMINSWrr, VPMINUBYrr, VPMINUBZ128rr, VPMINUBZ128rrkz, VPMINUBZ256rr,
    VPMINUBZ256rrkz, VPMINUBZrr, VPMINUBZrrkz, VPMINUBrr, VPMINUDYrr, VPMINUDZ128rr,
    VPMINUDZ128rrkz, VPMINUDZ256rr, VPMINUDZ256rrkz, VPMINUDZrr, VPMINUDZrrkz, VPMINUDrr,
    VPMINUWYrr, VPMINUWZ128rr, VPMINUWZ128rrkz, VPMINUWZ256rr, VPMINUWZ256rrkz, VPMINUWZrr,
    VPMINUWZrrkz, VPMINUWrr, VPORDZ128rr, VPORDZ128rrkz, VPORDZ256rr, VPORDZ256rrkz, VPORDZrr,
    VPORDZrrkz, VPORQZ128rr, VPORQZ128rrkz, VPORQZ256rr, VPORQZ256rrkz, VPORQZrr, VPORQZrrkz,
    VPORYrr, VPORrr, VPSHUFDYri, VPSHUFDZ128ri, VPSHUFDZ128rik, VPSHUFDZ128rikz, VPSHUFDZ256ri,
    VPSHUFDZ256rik, VPSHUFDZ256rikz, VPSHUFDZri, VPSHUFDZrik, VPSHUFDZrikz, VPSHUFDri, VPSHUFHWYri,
    VPSHUFHWZ128ri, VPSHUFHWZ128rik, VPSHUFHWZ128rikz, VPSHUFHWZ256ri, VPSHUFHWZ256rik,
    VPSHUFHWZ256rikz, VPSHUFHWZri, VPSHUFHWZrik, VPSHUFHWZrikz, VPSHUFHWri, VPSHUFLWYri,
    VPSHUFLWZ128ri, VPSHUFLWZ128rik, VPSHUFLWZ128rikz, VPSHUFLWZ256ri, VPSHUFLWZ256rik,
    VPSHUFLWZ256rikz, VPSHUFLWZri, VPSHUFLWZrik, VPSHUFLWZrikz, VPSHUFLWri, VPSUBBZ128rrkz,
    VPSUBBZ256rrkz, VPSUBBZrrkz, VPSUBDZ128rrkz, VPSUBDZ256rrkz, VPSUBDZrrkz, VPSUBQZ128rrkz,
    VPSUBQZ256rrkz, VPSUBQZrrkz, VPSUBWZ128rrkz, VPSUBWZ256rrkz, VPSUBWZrrkz, VPUNPCKHBWYrr,
    VPUNPCKHBWZ128rr, VPUNPCKHBWZ128rrkz, VPUNPCKHBWZ256rr, VPUNPCKHBWZ256rrkz, VPUNPCKHBWZrr,
    VPUNPCKHBWZrrkz, VPUNPCKHBWrr, VPUNPCKHDQYrr, VPUNPCKHDQZ128rr, VPUNPCKHDQZ128rrkz,
    VPUNPCKHDQZ256rr, VPUNPCKHDQZ256rrkz, VPUNPCKHDQZrr, VPUNPCKHDQZrrkz, VPUNPCKHDQrr,
    VPUNPCKHQDQYrr, VPUNPCKHQDQZ128rr, VPUNPCKHQDQZ128rrkz, VPUNPCKHQDQZ256rr, VPUNPCKHQDQZ256rrkz,
    VPUNPCKHQDQZrr, VPUNPCKHQDQZrrkz, VPUNPCKHQDQrr, VPUNPCKHWDYrr, VPUNPCKHWDZ128rr,
    VPUNPCKHWDZ128rrkz, VPUNPCKHWDZ256rr, VPUNPCKHWDZ256rrkz, VPUNPCKHWDZrr, VPUNPCKHWDZrrkz,
    VPUNPCKHWDrr, VPUNPCKLBWYrr, VPUNPCKLBWZ128rr, VPUNPCKLBWZ128rrkz, VPUNPCKLBWZ256rr,
    VPUNPCKLBWZ256rrkz, VPUNPCKLBWZrr, VPUNPCKLBWZrrkz, VPUNPCKLBWrr, VPUNPCKLDQYrr,
    VPUNPCKLDQZ128rr, VPUNPCKLDQZ128rrkz, VPUNPCKLDQZ256rr, VPUNPCKLDQZ256rrkz, VPUNPCKLDQZrr,
    VPUNPCKLDQZrrkz, VPUNPCKLDQrr, VPUNPCKLQDQYrr, VPUNPCKLQDQZ128rr, VPUNPCKLQDQZ128rrkz,
    VPUNPCKLQDQZ256rr, VPUNPCKLQDQZ256rrkz, VPUNPCKLQDQZrr, VPUNPCKLQDQZrrkz, VPUNPCKLQDQrr,
    VPUNPCKLWDYrr, VPUNPCKLWDZ128rr, VPUNPCKLWDZ128rrkz, VPUNPCKLWDZ256rr, VPUNPCKLWDZ256rrkz,
    VPUNPCKLWDZrr, VPUNPCKLWDZrrkz, VPUNPCKLWDrr, VPXORDZ128rrkz, VPXORDZ256rrkz, VPXORDZrrkz,
    VPXORQZ128rrkz, VPXORQZ256rrkz, VPXORQZrrkz, VSHUFPDYrri, VSHUFPDZ128rri, VSHUFPDZ128rrikz,
    VSHUFPDZ256rri, VSHUFPDZ256rrikz, VSHUFPDZrri, VSHUFPDZrrikz, VSHUFPDrri, VSHUFPSYrri,
    VSHUFPSZ128rri, VSHUFPSZ128rrikz, VSHUFPSZ256rri, VSHUFPSZ256rrikz, VSHUFPSZrri, VSHUFPSZrrikz,
    VSHUFPSrri, VUNPCKHPDYrr, VUNPCKHPDZ128rr, VUNPCKHPDZ128rrkz, VUNPCKHPDZ256rr,
    VUNPCKHPDZ256rrkz, VUNPCKHPDZrr, VUNPCKHPDZrrkz, VUNPCKHPDrr, VUNPCKHPSYrr, VUNPCKHPSZ128rr,
    VUNPCKHPSZ128rrkz, VUNPCKHPSZ256rr, VUNPCKHPSZ256rrkz, VUNPCKHPSZrr, VUNPCKHPSZrrkz,
    VUNPCKHPSrr, VUNPCKLPDYrr, VUNPCKLPDZ128rr, VUNPCKLPDZ128rrkz, VUNPCKLPDZ256rr,
    VUNPCKLPDZ256rrkz, VUNPCKLPDZrr, VUNPCKLPDZrrkz, VUNPCKLPDrr, VUNPCKLPSYrr, VUNPCKLPSZ128rr,
    VUNPCKLPSZ128rrkz, VUNPCKLPSZ256rr, VUNPCKLPSZ256rrkz, VUNPCKLPSZrr, VUNPCKLPSZrrkz,
    VUNPCKLPSrr, VXORPDZ128rrkz, VXORPDZ256rrkz, VXORPDZrrkz, VXORPSZ128rrkz, VXORPSZ256rrkz,
    VXORPSZrrkz)>;
def : InstRW<[Znver5WriteMOVUPSmr], (instrs KMOVBmk, KMOVDmk, KMOVQmk, KMOVWmk, MOVAPDmr, MOVAPSmr,
    MOVDQAmr, MOVDQUmr, MOVLPDmr, MOVLPSmr, MOVPDI2DImr, MOVPQI2QImr, MOVSDmr, MOVSSmr, MOVUPDmr,
    MOVUPSmr, VMOVAPDYmr, VMOVAPDZ128mr, VMOVAPDZ128mrk, VMOVAPDZ256mr, VMOVAPDZ256mrk, VMOVAPDmr,
    VMOVAPSYmr, VMOVAPSZ128mr, VMOVAPSZ128mrk, VMOVAPSZ256mr, VMOVAPSZ256mrk, VMOVAPSmr,
    VMOVDQA32Z128mr, VMOVDQA32Z128mrk, VMOVDQA32Z256mr, VMOVDQA32Z256mrk, VMOVDQA64Z128mr,
    VMOVDQA64Z128mrk, VMOVDQA64Z256mr, VMOVDQA64Z256mrk, VMOVDQAYmr, VMOVDQAmr, VMOVDQU16Z128mr,
    VMOVDQU16Z128mrk, VMOVDQU16Z256mr, VMOVDQU16Z256mrk, VMOVDQU32Z128mr, VMOVDQU32Z128mrk,
    VMOVDQU32Z256mr, VMOVDQU32Z256mrk, VMOVDQU64Z128mr, VMOVDQU64Z128mrk, VMOVDQU64Z256mr,
    VMOVDQU64Z256mrk, VMOVDQU8Z128mr, VMOVDQU8Z128mrk, VMOVDQU8Z256mr, VMOVDQU8Z256mrk, VMOVDQUYmr,
    VMOVDQUmr, VMOVLPDZ128mr, VMOVLPDmr, VMOVLPSZ128mr, VMOVLPSmr, VMOVPDI2DIZmr, VMOVPDI2DImr,
    VMOVPQI2QIZmr, VMOVPQI2QImr, VMOVSDZmr, VMOVSDmr, VMOVSSZmr, VMOVSSmr, VMOVUPDYmr,
    VMOVUPDZ128mr, VMOVUPDZ128mrk, VMOVUPDZ256mr, VMOVUPDZ256mrk, VMOVUPDmr, VMOVUPSYmr,
    VMOVUPSZ128mr, VMOVUPSZ128mrk, VMOVUPSZ256mr, VMOVUPSZ256mrk, VMOVUPSmr)>;
def : InstRW<[Znver5WriteMOVUPSrm], (instrs LDDQUrm, MOVAPDrm, MOVAPSrm, MOVDDUPrm, MOVDI2PDIrm,
    MOVDQArm, MOVDQUrm, MOVQI2PQIrm, MOVSDrm, MOVSHDUPrm, MOVSLDUPrm, MOVSSrm, MOVUPDrm, MOVUPSrm,
    VBROADCASTF128rm, VBROADCASTI128rm, VBROADCASTSDYrm, VBROADCASTSDZ256rm, VBROADCASTSDZrm,
    VBROADCASTSSYrm, VBROADCASTSSZ128rm, VBROADCASTSSZ256rm, VBROADCASTSSZrm, VBROADCASTSSrm,
    VLDDQUYrm, VLDDQUrm, VMOVAPDYrm, VMOVAPDZ128rm, VMOVAPDZ256rm, VMOVAPDZrm, VMOVAPDrm,
    VMOVAPSYrm, VMOVAPSZ128rm, VMOVAPSZ256rm, VMOVAPSZrm, VMOVAPSrm, VMOVDDUPYrm, VMOVDDUPrm,
    VMOVDI2PDIZrm, VMOVDI2PDIrm, VMOVDQA32Z128rm, VMOVDQA32Z256rm, VMOVDQA32Zrm, VMOVDQA64Z128rm,
    VMOVDQA64Z256rm, VMOVDQA64Zrm, VMOVDQAYrm, VMOVDQArm, VMOVDQU16Z128rm, VMOVDQU16Z256rm,
    VMOVDQU16Zrm, VMOVDQU32Z128rm, VMOVDQU32Z256rm, VMOVDQU32Zrm, VMOVDQU64Z128rm, VMOVDQU64Z256rm,
    VMOVDQU64Zrm, VMOVDQU8Z128rm, VMOVDQU8Z256rm, VMOVDQU8Zrm, VMOVDQUYrm, VMOVDQUrm, VMOVQI2PQIZrm,
    VMOVQI2PQIrm, VMOVSDrm, VMOVSHDUPYrm, VMOVSHDUPrm, VMOVSLDUPYrm, VMOVSLDUPrm, VMOVSSrm,
    VMOVUPDYrm, VMOVUPDZ128rm, VMOVUPDZ256rm, VMOVUPDZrm, VMOVUPDrm, VMOVUPSYrm, VMOVUPSZ128rm,
    VMOVUPSZ256rm, VMOVUPSZrm, VMOVUPSrm, VPBROADCASTBYrm, VPBROADCASTBZ128rm, VPBROADCASTBZ256rm,
    VPBROADCASTBZrm, VPBROADCASTBrm, VPBROADCASTDYrm, VPBROADCASTDZ128rm, VPBROADCASTDZ256rm,
    VPBROADCASTDZrm, VPBROADCASTDrm, VPBROADCASTQYrm, VPBROADCASTQZ128rm, VPBROADCASTQZ256rm,
    VPBROADCASTQZrm, VPBROADCASTQrm, VPBROADCASTWYrm, VPBROADCASTWZ128rm, VPBROADCASTWZ256rm,
    VPBROADCASTWZrm, VPBROADCASTWrm)>;
def : InstRW<[Znver5WriteMUL16m, Znver5Result9, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs IMUL16m, MUL16m)>;
def : InstRW<[Znver5WriteMUL16r, Znver5Result5], (instrs MUL16r)>;
def : InstRW<[Znver5WriteMUL32m, Znver5Result8, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs IMUL32m, IMUL64m, MUL32m, MUL64m)>;
def : InstRW<[Znver5WriteMUL32r, Znver5Result4], (instrs IMUL32r, IMUL64r, MUL32r, MUL64r)>;
def : InstRW<[Znver5WriteMUL8m, ReadDefault, ReadDefault, ReadDefault, Znver5Late4], (instrs IMUL8m,
    MUL8m)>;
def : InstRW<[Znver5WriteMUL8m, Znver5Late4], (instrs CRC32r32m32, CRC32r64m64, PDEP32rm, PDEP64rm,
    PEXT32rm, PEXT64rm)>;
def : InstRW<[Znver5WriteMULPSrm, Znver5Late4], (instrs MULPDrm, MULPSrm, MULSDrm_Int, MULSSrm_Int,
    PMADDUBSWrm, PMADDWDrm, PMULDQrm, PMULHRSWrm, PMULHUWrm, PMULHWrm, PMULLDrm, PMULLWrm,
    PMULUDQrm, PSADBWrm, VMULPDYrm, VMULPDZ128rm, VMULPDZ128rmb, VMULPDZ256rm, VMULPDZ256rmb,
    VMULPDZrm, VMULPDZrmb, VMULPDrm, VMULPSYrm, VMULPSZ128rm, VMULPSZ128rmb, VMULPSZ256rm,
    VMULPSZ256rmb, VMULPSZrm, VMULPSZrmb, VMULPSrm, VMULSDZrm_Int, VMULSDrm_Int, VMULSSZrm_Int,
    VMULSSrm_Int, VPMADDUBSWYrm, VPMADDUBSWZ128rm, VPMADDUBSWZ256rm, VPMADDUBSWZrm, VPMADDUBSWrm,
    VPMADDWDYrm, VPMADDWDZ128rm, VPMADDWDZ256rm, VPMADDWDZrm, VPMADDWDrm, VPMULDQYrm, VPMULDQZ128rm,
    VPMULDQZ128rmb, VPMULDQZ256rm, VPMULDQZ256rmb, VPMULDQZrm, VPMULDQZrmb, VPMULDQrm, VPMULHRSWYrm,
    VPMULHRSWZ128rm, VPMULHRSWZ256rm, VPMULHRSWZrm, VPMULHRSWrm, VPMULHUWYrm, VPMULHUWZ128rm,
    VPMULHUWZ256rm, VPMULHUWZrm, VPMULHUWrm, VPMULHWYrm, VPMULHWZ128rm, VPMULHWZ256rm, VPMULHWZrm,
    VPMULHWrm, VPMULLDYrm, VPMULLDZ128rm, VPMULLDZ128rmb, VPMULLDZ256rm, VPMULLDZ256rmb, VPMULLDZrm,
    VPMULLDZrmb, VPMULLDrm, VPMULLQZ128rm, VPMULLQZ128rmb, VPMULLQZ256rm, VPMULLQZ256rmb,
    VPMULLQZrm, VPMULLQZrmb, VPMULLWYrm, VPMULLWZ128rm, VPMULLWZ256rm, VPMULLWZrm, VPMULLWrm,
    VPMULUDQYrm, VPMULUDQZ128rm, VPMULUDQZ128rmb, VPMULUDQZ256rm, VPMULUDQZ256rmb, VPMULUDQZrm,
    VPMULUDQZrmb, VPMULUDQrm, VPSADBWYrm, VPSADBWZ128rm, VPSADBWZ256rm, VPSADBWZrm, VPSADBWrm)>;
def : InstRW<[Znver5WriteMULPSrm, Znver5Late4, Znver5Late4], (instrs VMULPDZ128rmbkz,
    VMULPDZ128rmkz, VMULPDZ256rmbkz, VMULPDZ256rmkz, VMULPDZrmbkz, VMULPDZrmkz, VMULPSZ128rmbkz,
    VMULPSZ128rmkz, VMULPSZ256rmbkz, VMULPSZ256rmkz, VMULPSZrmbkz, VMULPSZrmkz, VPMADDUBSWZ128rmkz,
    VPMADDUBSWZ256rmkz, VPMADDUBSWZrmkz, VPMADDWDZ128rmkz, VPMADDWDZ256rmkz, VPMADDWDZrmkz,
    VPMULDQZ128rmbkz, VPMULDQZ128rmkz, VPMULDQZ256rmbkz, VPMULDQZ256rmkz, VPMULDQZrmbkz,
    VPMULDQZrmkz, VPMULHRSWZ128rmkz, VPMULHRSWZ256rmkz, VPMULHRSWZrmkz, VPMULHUWZ128rmkz,
    VPMULHUWZ256rmkz, VPMULHUWZrmkz, VPMULHWZ128rmkz, VPMULHWZ256rmkz, VPMULHWZrmkz,
    VPMULLDZ128rmbkz, VPMULLDZ128rmkz, VPMULLDZ256rmbkz, VPMULLDZ256rmkz, VPMULLDZrmbkz,
    VPMULLDZrmkz, VPMULLQZ128rmbkz, VPMULLQZ128rmkz, VPMULLQZ256rmbkz, VPMULLQZ256rmkz,
    VPMULLQZrmbkz, VPMULLQZrmkz, VPMULLWZ128rmkz, VPMULLWZ256rmkz, VPMULLWZrmkz, VPMULUDQZ128rmbkz,
    VPMULUDQZ128rmkz, VPMULUDQZ256rmbkz, VPMULUDQZ256rmkz, VPMULUDQZrmbkz, VPMULUDQZrmkz)>;
def : InstRW<[Znver5WriteMULPSrr], (instrs MULPDrr, MULPSrr, MULSDrr_Int, MULSSrr_Int, PMADDUBSWrr,
    PMADDWDrr, PMULDQrr, PMULHRSWrr, PMULHUWrr, PMULHWrr, PMULLDrr, PMULLWrr, PMULUDQrr, PSADBWrr,
    VMULPDYrr, VMULPDZ128rr, VMULPDZ128rrk, VMULPDZ128rrkz, VMULPDZ256rr, VMULPDZ256rrk,
    VMULPDZ256rrkz, VMULPDZrr, VMULPDZrrk, VMULPDZrrkz, VMULPDrr, VMULPSYrr, VMULPSZ128rr,
    VMULPSZ128rrk, VMULPSZ128rrkz, VMULPSZ256rr, VMULPSZ256rrk, VMULPSZ256rrkz, VMULPSZrr,
    VMULPSZrrk, VMULPSZrrkz, VMULPSrr, VMULSDZrr_Int, VMULSDrr_Int, VMULSSZrr_Int, VMULSSrr_Int,
    VPMADDUBSWYrr, VPMADDUBSWZ128rr, VPMADDUBSWZ128rrk, VPMADDUBSWZ128rrkz, VPMADDUBSWZ256rr,
    VPMADDUBSWZ256rrk, VPMADDUBSWZ256rrkz, VPMADDUBSWZrr, VPMADDUBSWZrrk, VPMADDUBSWZrrkz,
    VPMADDUBSWrr, VPMADDWDYrr, VPMADDWDZ128rr, VPMADDWDZ128rrk, VPMADDWDZ128rrkz, VPMADDWDZ256rr,
    VPMADDWDZ256rrk, VPMADDWDZ256rrkz, VPMADDWDZrr, VPMADDWDZrrk, VPMADDWDZrrkz, VPMADDWDrr,
    VPMULDQYrr, VPMULDQZ128rr, VPMULDQZ128rrk, VPMULDQZ128rrkz, VPMULDQZ256rr, VPMULDQZ256rrk,
    VPMULDQZ256rrkz, VPMULDQZrr, VPMULDQZrrk, VPMULDQZrrkz, VPMULDQrr, VPMULHRSWYrr,
    VPMULHRSWZ128rr, VPMULHRSWZ128rrk, VPMULHRSWZ128rrkz, VPMULHRSWZ256rr, VPMULHRSWZ256rrk,
    VPMULHRSWZ256rrkz, VPMULHRSWZrr, VPMULHRSWZrrk, VPMULHRSWZrrkz, VPMULHRSWrr, VPMULHUWYrr,
    VPMULHUWZ128rr, VPMULHUWZ128rrk, VPMULHUWZ128rrkz, VPMULHUWZ256rr, VPMULHUWZ256rrk,
    VPMULHUWZ256rrkz, VPMULHUWZrr, VPMULHUWZrrk, VPMULHUWZrrkz, VPMULHUWrr, VPMULHWYrr,
    VPMULHWZ128rr, VPMULHWZ128rrk, VPMULHWZ128rrkz, VPMULHWZ256rr, VPMULHWZ256rrk, VPMULHWZ256rrkz,
    VPMULHWZrr, VPMULHWZrrk, VPMULHWZrrkz, VPMULHWrr, VPMULLDYrr, VPMULLDZ128rr, VPMULLDZ128rrk,
    VPMULLDZ128rrkz, VPMULLDZ256rr, VPMULLDZ256rrk, VPMULLDZ256rrkz, VPMULLDZrr, VPMULLDZrrk,
    VPMULLDZrrkz, VPMULLDrr, VPMULLQZ128rr, VPMULLQZ128rrk, VPMULLQZ128rrkz, VPMULLQZ256rr,
    VPMULLQZ256rrk, VPMULLQZ256rrkz, VPMULLQZrr, VPMULLQZrrk, VPMULLQZrrkz, VPMULLWYrr,
    VPMULLWZ128rr, VPMULLWZ128rrk, VPMULLWZ128rrkz, VPMULLWZ256rr, VPMULLWZ256rrk, VPMULLWZ256rrkz,
    VPMULLWZrr, VPMULLWZrrk, VPMULLWZrrkz, VPMULLWrr, VPMULUDQYrr, VPMULUDQZ128rr, VPMULUDQZ128rrk,
    VPMULUDQZ128rrkz, VPMULUDQZ256rr, VPMULUDQZ256rrk, VPMULUDQZ256rrkz, VPMULUDQZrr, VPMULUDQZrrk,
    VPMULUDQZrrkz, VPMULUDQrr, VPSADBWYrr, VPSADBWZ128rr, VPSADBWZ256rr, VPSADBWZrr, VPSADBWrr)>;
def : InstRW<[Znver5WriteMULX32rm, Znver5Result7, ReadDefault, ReadDefault, ReadDefault,
    Znver5Late4], (instrs MULX32rm, MULX64rm)>;
def : InstRW<[Znver5WriteMULX32rr, Znver5Result3], (instrs MULX32rr, MULX64rr)>;
def : InstRW<[Znver5WriteNOT8m], (instrs NOT16m, NOT32m, NOT64m, NOT8m)>;
def : InstRW<[Znver5WriteOR32rr], (instrs ADC16ri, ADC16ri8, ADC16rr, ADC32ri, ADC32ri8, ADC32rr,
    ADC64ri32, ADC64ri8, ADC64rr, ADC8ri, ADC8rr, ADCX32rr, ADCX64rr, ADD16ri, ADD16ri8, ADD8ri,
    ADOX32rr, ADOX64rr, BSWAP32r, BSWAP64r, CMOV16rr, CMOV32rr, CMOV64rr, INC16r, INC8r, MOVSX16rr8,
    NEG16r, NEG8r, OR32ri, OR32ri8, OR32rr, OR64ri32, OR64ri8, OR64rr, SBB16ri, SBB16ri8, SBB16rr,
    SBB32ri, SBB32ri8, SBB32rr, SBB64ri32, SBB64ri8, SBB64rr, SBB8ri, SBB8rr, SETCCr, SUB16ri,
    SUB16ri8, SUB8ri)>;
def : InstRW<[Znver5WritePACKSSWBrm], (instrs PMOVSXBDrm, PMOVSXBQrm, PMOVSXBWrm, PMOVSXDQrm,
    PMOVSXWDrm, PMOVSXWQrm, PMOVZXBDrm, PMOVZXBQrm, PMOVZXBWrm, PMOVZXDQrm, PMOVZXWDrm, PMOVZXWQrm,
    VBROADCASTF32X4Z256rm, VBROADCASTF32X4Zrm, VBROADCASTF32X8Zrm, VBROADCASTF64X2Z256rm,
    VBROADCASTF64X2Zrm, VBROADCASTF64X4Zrm, VBROADCASTI32X4Z256rm, VBROADCASTI32X4Zrm,
    VBROADCASTI32X8Zrm, VBROADCASTI64X2Z256rm, VBROADCASTI64X2Zrm, VBROADCASTI64X4Zrm, VPMOVSXBDYrm,
    VPMOVSXBDZ128rm, VPMOVSXBDZ256rm, VPMOVSXBDrm, VPMOVSXBQYrm, VPMOVSXBQZ128rm, VPMOVSXBQZ256rm,
    VPMOVSXBQrm, VPMOVSXBWYrm, VPMOVSXBWZ128rm, VPMOVSXBWZ256rm, VPMOVSXBWrm, VPMOVSXDQYrm,
    VPMOVSXDQZ128rm, VPMOVSXDQZ256rm, VPMOVSXDQrm, VPMOVSXWDYrm, VPMOVSXWDZ128rm, VPMOVSXWDZ256rm,
    VPMOVSXWDrm, VPMOVSXWQYrm, VPMOVSXWQZ128rm, VPMOVSXWQZ256rm, VPMOVSXWQrm, VPMOVZXBDYrm,
    VPMOVZXBDZ128rm, VPMOVZXBDZ256rm, VPMOVZXBDrm, VPMOVZXBQYrm, VPMOVZXBQZ128rm, VPMOVZXBQZ256rm,
    VPMOVZXBQrm, VPMOVZXBWYrm, VPMOVZXBWZ128rm, VPMOVZXBWZ256rm, VPMOVZXBWrm, VPMOVZXDQYrm,
    VPMOVZXDQZ128rm, VPMOVZXDQZ256rm, VPMOVZXDQrm, VPMOVZXWDYrm, VPMOVZXWDZ128rm, VPMOVZXWDZ256rm,
    VPMOVZXWDrm, VPMOVZXWQYrm, VPMOVZXWQZ128rm, VPMOVZXWQZ256rm, VPMOVZXWQrm)>;
def : InstRW<[Znver5WritePACKSSWBrm, Znver5Late4], (instrs PACKSSDWrm, PACKSSWBrm, PACKUSDWrm,
    PACKUSWBrm, PSHUFBrm, VPACKSSDWYrm, VPACKSSDWZ128rm, VPACKSSDWZ256rm, VPACKSSDWZrm, VPACKSSDWrm,
    VPACKSSWBYrm, VPACKSSWBZ128rm, VPACKSSWBZ256rm, VPACKSSWBZrm, VPACKSSWBrm, VPACKUSDWYrm,
    VPACKUSDWZ128rm, VPACKUSDWZ256rm, VPACKUSDWZrm, VPACKUSDWrm, VPACKUSWBYrm, VPACKUSWBZ128rm,
    VPACKUSWBZ256rm, VPACKUSWBZrm, VPACKUSWBrm, VPERMBZ128rm, VPERMILPDYrm, VPERMILPDZ128rm,
    VPERMILPDZ128rmb, VPERMILPDZ256rm, VPERMILPDZ256rmb, VPERMILPDZrm, VPERMILPDZrmb, VPERMILPDrm,
    VPERMILPSYrm, VPERMILPSZ128rm, VPERMILPSZ128rmb, VPERMILPSZ256rm, VPERMILPSZ256rmb,
    VPERMILPSZrm, VPERMILPSZrmb, VPERMILPSrm, VPERMWZ128rm, VPMOVSXBDZ128rmkz, VPMOVSXBDZ256rmkz,
    VPMOVSXBQZ128rmkz, VPMOVSXBQZ256rmkz, VPMOVSXBWZ128rmkz, VPMOVSXBWZ256rmkz, VPMOVSXDQZ128rmkz,
    VPMOVSXDQZ256rmkz, VPMOVSXWDZ128rmkz, VPMOVSXWDZ256rmkz, VPMOVSXWQZ128rmkz, VPMOVSXWQZ256rmkz,
    VPMOVZXBDZ128rmkz, VPMOVZXBDZ256rmkz, VPMOVZXBQZ128rmkz, VPMOVZXBQZ256rmkz, VPMOVZXBWZ128rmkz,
    VPMOVZXBWZ256rmkz, VPMOVZXDQZ128rmkz, VPMOVZXDQZ256rmkz, VPMOVZXWDZ128rmkz, VPMOVZXWDZ256rmkz,
    VPMOVZXWQZ128rmkz, VPMOVZXWQZ256rmkz, VPSHUFBYrm, VPSHUFBZ128rm, VPSHUFBZ256rm, VPSHUFBZrm,
    VPSHUFBrm)>;
def : InstRW<[Znver5WritePACKSSWBrm, Znver5Late4, Znver5Late4], (instrs VMOVDDUPZ128rmk,
    VMOVDDUPZ256rmk, VMOVDDUPZrmk, VPACKSSDWZ128rmkz, VPACKSSDWZ256rmkz, VPACKSSDWZrmkz,
    VPACKSSWBZ128rmkz, VPACKSSWBZ256rmkz, VPACKSSWBZrmkz, VPACKUSDWZ128rmkz, VPACKUSDWZ256rmkz,
    VPACKUSDWZrmkz, VPACKUSWBZ128rmkz, VPACKUSWBZ256rmkz, VPACKUSWBZrmkz, VPERMBZ128rmkz,
    VPERMILPDZ128rmbkz, VPERMILPDZ128rmkz, VPERMILPDZ256rmbkz, VPERMILPDZ256rmkz, VPERMILPDZrmbkz,
    VPERMILPDZrmkz, VPERMILPSZ128rmbkz, VPERMILPSZ128rmkz, VPERMILPSZ256rmbkz, VPERMILPSZ256rmkz,
    VPERMILPSZrmbkz, VPERMILPSZrmkz, VPERMWZ128rmkz, VPMOVSXBDZ128rmk, VPMOVSXBDZ256rmk,
    VPMOVSXBQZ128rmk, VPMOVSXBQZ256rmk, VPMOVSXBWZ128rmk, VPMOVSXBWZ256rmk, VPMOVSXDQZ128rmk,
    VPMOVSXDQZ256rmk, VPMOVSXWDZ128rmk, VPMOVSXWDZ256rmk, VPMOVSXWQZ128rmk, VPMOVSXWQZ256rmk,
    VPMOVZXBDZ128rmk, VPMOVZXBDZ256rmk, VPMOVZXBQZ128rmk, VPMOVZXBQZ256rmk, VPMOVZXBWZ128rmk,
    VPMOVZXBWZ256rmk, VPMOVZXDQZ128rmk, VPMOVZXDQZ256rmk, VPMOVZXWDZ128rmk, VPMOVZXWDZ256rmk,
    VPMOVZXWQZ128rmk, VPMOVZXWQZ256rmk, VPSHUFBZ128rmkz, VPSHUFBZ256rmkz, VPSHUFBZrmkz)>;
def : InstRW<[Znver5WritePACKSSWBrr], (instrs PACKSSDWrr, PACKSSWBrr, PACKUSDWrr, PACKUSWBrr,
    PALIGNRrri, PBLENDVBrr0, PMOVSXBDrr, PMOVSXBQrr, PMOVSXBWrr, PMOVSXDQrr, PMOVSXWDrr, PMOVSXWQrr,
    PMOVZXBDrr, PMOVZXBQrr, PMOVZXBWrr, PMOVZXDQrr, PMOVZXWDrr, PMOVZXWQrr, PSHUFBrr, PSLLDQri,
    PSRLDQri, VALIGNDZ128rri, VALIGNDZ128rrik, VALIGNDZ128rrikz, VALIGNQZ128rri, VALIGNQZ128rrik,
    VALIGNQZ128rrikz, VBROADCASTSDYrr, VBROADCASTSDZ256rr, VBROADCASTSDZrr, VBROADCASTSSYrr,
    VBROADCASTSSZ128rr, VBROADCASTSSZ256rr, VBROADCASTSSZrr, VCMPPDZ256rri, VCMPPSZ256rri,
    VINSERTF128rri, VINSERTF32X4Z256rri, VINSERTF32X4Zrri, VINSERTF32X8Zrri, VINSERTF64X2Z256rri,
    VINSERTF64X2Zrri, VINSERTF64X4Zrri, VINSERTI128rri, VINSERTI32X4Z256rri, VINSERTI32X4Zrri,
    VINSERTI32X8Zrri, VINSERTI64X2Z256rri, VINSERTI64X2Zrri, VINSERTI64X4Zrri, VMOVDDUPZ128rr,
    VMOVDDUPZ128rrk, VMOVDDUPZ128rrkz, VMOVDDUPZ256rr, VMOVDDUPZ256rrk, VMOVDDUPZ256rrkz,
    VMOVDDUPZrr, VMOVDDUPZrrk, VMOVDDUPZrrkz, VPACKSSDWYrr, VPACKSSDWZ128rr, VPACKSSDWZ128rrk,
    VPACKSSDWZ128rrkz, VPACKSSDWZ256rr, VPACKSSDWZ256rrk, VPACKSSDWZ256rrkz, VPACKSSDWZrr,
    VPACKSSDWZrrk, VPACKSSDWZrrkz, VPACKSSDWrr, VPACKSSWBYrr, VPACKSSWBZ128rr, VPACKSSWBZ128rrk,
    VPACKSSWBZ128rrkz, VPACKSSWBZ256rr, VPACKSSWBZ256rrk, VPACKSSWBZ256rrkz, VPACKSSWBZrr,
    VPACKSSWBZrrk, VPACKSSWBZrrkz, VPACKSSWBrr, VPACKUSDWYrr, VPACKUSDWZ128rr, VPACKUSDWZ128rrk,
    VPACKUSDWZ128rrkz, VPACKUSDWZ256rr, VPACKUSDWZ256rrk, VPACKUSDWZ256rrkz, VPACKUSDWZrr,
    VPACKUSDWZrrk, VPACKUSDWZrrkz, VPACKUSDWrr, VPACKUSWBYrr, VPACKUSWBZ128rr, VPACKUSWBZ128rrk,
    VPACKUSWBZ128rrkz, VPACKUSWBZ256rr, VPACKUSWBZ256rrk, VPACKUSWBZ256rrkz, VPACKUSWBZrr,
    VPACKUSWBZrrk, VPACKUSWBZrrkz, VPACKUSWBrr, VPALIGNRYrri, VPALIGNRZ128rri, VPALIGNRZ128rrik,
    VPALIGNRZ128rrikz, VPALIGNRZ256rri, VPALIGNRZ256rrik, VPALIGNRZ256rrikz, VPALIGNRZrri,
    VPALIGNRZrrik, VPALIGNRZrrikz, VPALIGNRrri, VPBLENDVBYrrr, VPBLENDVBrrr, VPBROADCASTBYrr,
    VPBROADCASTBZ128rr, VPBROADCASTBZ256rr, VPBROADCASTBZrr, VPBROADCASTDYrr, VPBROADCASTDZ128rr,
    VPBROADCASTDZ256rr, VPBROADCASTDZrr, VPBROADCASTQYrr, VPBROADCASTQZ128rr, VPBROADCASTQZ256rr,
    VPBROADCASTQZrr, VPBROADCASTWYrr, VPBROADCASTWZ128rr, VPBROADCASTWZ256rr, VPBROADCASTWZrr,
    VPCMPBZ256rri, VPCMPDZ256rri, VPCMPEQBZ256rr, VPCMPEQDZ256rr, VPCMPEQQZ256rr, VPCMPEQWZ256rr,
    VPCMPGTBZ256rr, VPCMPGTDZ256rr, VPCMPGTQZ256rr, VPCMPGTWZ256rr, VPCMPQZ256rri, VPCMPUBZ256rri,
    VPCMPUDZ256rri, VPCMPUQZ256rri, VPCMPUWZ256rri, VPCMPWZ256rri, VPERMBZ128rr, VPERMBZ128rrk,
    VPERMBZ128rrkz, VPERMILPDYrr, VPERMILPDZ128rr, VPERMILPDZ128rrk, VPERMILPDZ128rrkz,
    VPERMILPDZ256rr, VPERMILPDZ256rrk, VPERMILPDZ256rrkz, VPERMILPDZrr, VPERMILPDZrrk,
    VPERMILPDZrrkz, VPERMILPDrr, VPERMILPSYrr, VPERMILPSZ128rr, VPERMILPSZ128rrk, VPERMILPSZ128rrkz,
    VPERMILPSZ256rr, VPERMILPSZ256rrk, VPERMILPSZ256rrkz, VPERMILPSZrr, VPERMILPSZrrk,
    VPERMILPSZrrkz, VPERMILPSrr, VPERMWZ128rr, VPERMWZ128rrk, VPERMWZ128rrkz, VPMOVDBZ128rr,
    VPMOVDWZ128rr, VPMOVQBZ128rr, VPMOVQDZ128rr, VPMOVQWZ128rr, VPMOVSXBDYrr, VPMOVSXBDZ128rr,
    VPMOVSXBDZ128rrk, VPMOVSXBDZ128rrkz, VPMOVSXBDZ256rr, VPMOVSXBDZ256rrk, VPMOVSXBDZ256rrkz,
    VPMOVSXBDrr, VPMOVSXBQYrr, VPMOVSXBQZ128rr, VPMOVSXBQZ128rrk, VPMOVSXBQZ128rrkz,
    VPMOVSXBQZ256rr, VPMOVSXBQZ256rrk, VPMOVSXBQZ256rrkz, VPMOVSXBQrr, VPMOVSXBWYrr,
    VPMOVSXBWZ128rr, VPMOVSXBWZ128rrk, VPMOVSXBWZ128rrkz, VPMOVSXBWZ256rr, VPMOVSXBWZ256rrk,
    VPMOVSXBWZ256rrkz, VPMOVSXBWrr, VPMOVSXDQYrr, VPMOVSXDQZ128rr, VPMOVSXDQZ128rrk,
    VPMOVSXDQZ128rrkz, VPMOVSXDQZ256rr, VPMOVSXDQZ256rrk, VPMOVSXDQZ256rrkz, VPMOVSXDQrr,
    VPMOVSXWDYrr, VPMOVSXWDZ128rr, VPMOVSXWDZ128rrk, VPMOVSXWDZ128rrkz, VPMOVSXWDZ256rr,
    VPMOVSXWDZ256rrk, VPMOVSXWDZ256rrkz, VPMOVSXWDrr, VPMOVSXWQYrr, VPMOVSXWQZ128rr,
    VPMOVSXWQZ128rrk, VPMOVSXWQZ128rrkz, VPMOVSXWQZ256rr, VPMOVSXWQZ256rrk, VPMOVSXWQZ256rrkz,
    VPMOVSXWQrr, VPMOVWBZ128rr, VPMOVZXBDYrr, VPMOVZXBDZ128rr, VPMOVZXBDZ128rrk, VPMOVZXBDZ128rrkz,
    VPMOVZXBDZ256rr, VPMOVZXBDZ256rrk, VPMOVZXBDZ256rrkz, VPMOVZXBDrr, VPMOVZXBQYrr,
    VPMOVZXBQZ128rr, VPMOVZXBQZ128rrk, VPMOVZXBQZ128rrkz, VPMOVZXBQZ256rr, VPMOVZXBQZ256rrk,
    VPMOVZXBQZ256rrkz, VPMOVZXBQrr, VPMOVZXBWYrr, VPMOVZXBWZ128rr, VPMOVZXBWZ128rrk,
    VPMOVZXBWZ128rrkz, VPMOVZXBWZ256rr, VPMOVZXBWZ256rrk, VPMOVZXBWZ256rrkz, VPMOVZXBWrr,
    VPMOVZXDQYrr, VPMOVZXDQZ128rr, VPMOVZXDQZ128rrk, VPMOVZXDQZ128rrkz, VPMOVZXDQZ256rr,
    VPMOVZXDQZ256rrk, VPMOVZXDQZ256rrkz, VPMOVZXDQrr, VPMOVZXWDYrr, VPMOVZXWDZ128rr,
    VPMOVZXWDZ128rrk, VPMOVZXWDZ128rrkz, VPMOVZXWDZ256rr, VPMOVZXWDZ256rrk, VPMOVZXWDZ256rrkz,
    VPMOVZXWDrr, VPMOVZXWQYrr, VPMOVZXWQZ128rr, VPMOVZXWQZ128rrk, VPMOVZXWQZ128rrkz,
    VPMOVZXWQZ256rr, VPMOVZXWQZ256rrk, VPMOVZXWQZ256rrkz, VPMOVZXWQrr, VPSHUFBYrr, VPSHUFBZ128rr,
    VPSHUFBZ128rrk, VPSHUFBZ128rrkz, VPSHUFBZ256rr, VPSHUFBZ256rrk, VPSHUFBZ256rrkz, VPSHUFBZrr,
    VPSHUFBZrrk, VPSHUFBZrrkz, VPSHUFBrr, VPSLLDQYri, VPSLLDQZ128ri, VPSLLDQZ256ri, VPSLLDQZri,
    VPSLLDQri, VPSRLDQYri, VPSRLDQZ128ri, VPSRLDQZ256ri, VPSRLDQZri, VPSRLDQri, VPTESTMBZ256rr,
    VPTESTMDZ256rr, VPTESTMQZ256rr, VPTESTMWZ256rr, VPTESTNMBZ256rr, VPTESTNMDZ256rr,
    VPTESTNMQZ256rr, VPTESTNMWZ256rr)>;
def : InstRW<[Znver5WritePBLENDVBrm0, Znver5Late4, ReadDefault, ReadDefault, ReadDefault,
    Znver5Late4], (instrs PBLENDVBrm0)>;
def : InstRW<[Znver5WritePBLENDVBrm0, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VPACKSSDWZ128rmk, VPACKSSDWZ256rmk, VPACKSSDWZrmk, VPACKSSWBZ128rmk, VPACKSSWBZ256rmk,
    VPACKSSWBZrmk, VPACKUSDWZ128rmk, VPACKUSDWZ256rmk, VPACKUSDWZrmk, VPACKUSWBZ128rmk,
    VPACKUSWBZ256rmk, VPACKUSWBZrmk, VPERMBZ128rmk, VPERMILPDZ128rmbk, VPERMILPDZ128rmk,
    VPERMILPDZ256rmbk, VPERMILPDZ256rmk, VPERMILPDZrmbk, VPERMILPDZrmk, VPERMILPSZ128rmbk,
    VPERMILPSZ128rmk, VPERMILPSZ256rmbk, VPERMILPSZ256rmk, VPERMILPSZrmbk, VPERMILPSZrmk,
    VPERMWZ128rmk, VPSHUFBZ128rmk, VPSHUFBZ256rmk, VPSHUFBZrmk)>;
def : InstRW<[Znver5WritePCLMULQDQrmi, Znver5Late4], (instrs PCLMULQDQrmi, VPCLMULQDQrmi)>;
def : InstRW<[Znver5WritePCLMULQDQrri], (instrs PCLMULQDQrri, VPCLMULQDQrri)>;
def : InstRW<[Znver5WritePCMPISTRIrmi, Znver5Late4], (instrs PCMPISTRIrmi)>;
def : InstRW<[Znver5WritePCMPISTRIrmi, Znver5Late7], (instrs VPCMPISTRIrmi)>;
def : InstRW<[Znver5WritePCMPISTRIrri], (instrs PCMPISTRIrri)>;
def : InstRW<[Znver5WritePEXTRBmri], (instrs PEXTRBmri)>;
def : InstRW<[Znver5WritePEXTRBrri], (instrs PEXTRBrri)>;
def : InstRW<[Znver5WritePEXTRWmri], (instrs EXTRACTPSmri, PEXTRDmri, PEXTRQmri, PEXTRWmri)>;
def : InstRW<[Znver5WritePEXTRWrri], (instrs EXTRACTPSrri, PEXTRDrri, PEXTRQrri, PEXTRWrri)>;
def : InstRW<[Znver5WritePHADDWrm, Znver5Late4], (instrs PHADDDrm, PHADDWrm, PHSUBDrm, PHSUBWrm,
    VPHADDDYrm, VPHADDDrm, VPHADDWYrm, VPHADDWrm, VPHSUBDYrm, VPHSUBDrm, VPHSUBWYrm, VPHSUBWrm)>;
def : InstRW<[Znver5WritePHADDWrr], (instrs PHADDDrr, PHADDWrr, PHSUBDrr, PHSUBWrr, VPHADDDYrr,
    VPHADDDrr, VPHADDWYrr, VPHADDWrr, VPHSUBDYrr, VPHSUBDrr, VPHSUBWYrr, VPHSUBWrr)>;
def : InstRW<[Znver5WritePOP64r], (instrs MOV32rm, MOV64rm, MOVZX32rm16, MOVZX32rm8, MOVZX64rm16,
    MOVZX64rm8, POP64r)>;
def : InstRW<[Znver5WritePREFETCHW], (instrs PREFETCHNTA, PREFETCHT0, PREFETCHT1, PREFETCHT2,
    PREFETCHW)>;
def : InstRW<[Znver5WritePSHUFDmi], (instrs PSHUFDmi, PSHUFHWmi, PSHUFLWmi, VPERMILPDYmi,
    VPERMILPDZ128mbi, VPERMILPDZ128mi, VPERMILPDZ256mbi, VPERMILPDZ256mi, VPERMILPDZmbi,
    VPERMILPDZmi, VPERMILPDmi, VPERMILPSYmi, VPERMILPSZ128mbi, VPERMILPSZ128mi, VPERMILPSZ256mbi,
    VPERMILPSZ256mi, VPERMILPSZmbi, VPERMILPSZmi, VPERMILPSmi, VPSHUFDYmi, VPSHUFDZ128mbi,
    VPSHUFDZ128mi, VPSHUFDZ256mbi, VPSHUFDZ256mi, VPSHUFDZmbi, VPSHUFDZmi, VPSHUFDmi, VPSHUFHWYmi,
    VPSHUFHWZ128mi, VPSHUFHWZ256mi, VPSHUFHWZmi, VPSHUFHWmi, VPSHUFLWYmi, VPSHUFLWZ128mi,
    VPSHUFLWZ256mi, VPSHUFLWZmi, VPSHUFLWmi)>;
def : InstRW<[Znver5WritePSHUFDmi, Znver5Late4], (instrs BLENDPSrmi, INSERTPSrmi, PBLENDWrmi,
    PINSRDrmi, PINSRQrmi, PINSRWrmi, SHUFPDrmi, SHUFPSrmi, VBLENDPSYrmi, VBLENDPSrmi, VINSERTPSZrmi,
    VINSERTPSrmi, VPBLENDDYrmi, VPBLENDDrmi, VPBLENDWYrmi, VPBLENDWrmi, VPERMILPDZ128mbikz,
    VPERMILPDZ128mikz, VPERMILPDZ256mbikz, VPERMILPDZ256mikz, VPERMILPDZmbikz, VPERMILPDZmikz,
    VPERMILPSZ128mbikz, VPERMILPSZ128mikz, VPERMILPSZ256mbikz, VPERMILPSZ256mikz, VPERMILPSZmbikz,
    VPERMILPSZmikz, VPINSRDZrmi, VPINSRDrmi, VPINSRQZrmi, VPINSRQrmi, VPINSRWZrmi, VPINSRWrmi,
    VPSHUFDZ128mbikz, VPSHUFDZ128mikz, VPSHUFDZ256mbikz, VPSHUFDZ256mikz, VPSHUFDZmbikz,
    VPSHUFDZmikz, VPSHUFHWZ128mikz, VPSHUFHWZ256mikz, VPSHUFHWZmikz, VPSHUFLWZ128mikz,
    VPSHUFLWZ256mikz, VPSHUFLWZmikz, VSHUFF32X4Z256rmbi, VSHUFF32X4Z256rmi, VSHUFF64X2Z256rmbi,
    VSHUFF64X2Z256rmi, VSHUFI32X4Z256rmbi, VSHUFI32X4Z256rmi, VSHUFI64X2Z256rmbi, VSHUFI64X2Z256rmi,
    VSHUFPDYrmi, VSHUFPDZ128rmbi, VSHUFPDZ128rmi, VSHUFPDZ256rmbi, VSHUFPDZ256rmi, VSHUFPDZrmbi,
    VSHUFPDZrmi, VSHUFPDrmi, VSHUFPSYrmi, VSHUFPSZ128rmbi, VSHUFPSZ128rmi, VSHUFPSZ256rmbi,
    VSHUFPSZ256rmi, VSHUFPSZrmbi, VSHUFPSZrmi, VSHUFPSrmi)>;
def : InstRW<[Znver5WritePSHUFDmi, Znver5Late4, Znver5Late4], (instrs VPERMILPDZ128mbik,
    VPERMILPDZ128mik, VPERMILPDZ256mbik, VPERMILPDZ256mik, VPERMILPDZmbik, VPERMILPDZmik,
    VPERMILPSZ128mbik, VPERMILPSZ128mik, VPERMILPSZ256mbik, VPERMILPSZ256mik, VPERMILPSZmbik,
    VPERMILPSZmik, VPSHUFDZ128mbik, VPSHUFDZ128mik, VPSHUFDZ256mbik, VPSHUFDZ256mik, VPSHUFDZmbik,
    VPSHUFDZmik, VPSHUFHWZ128mik, VPSHUFHWZ256mik, VPSHUFHWZmik, VPSHUFLWZ128mik, VPSHUFLWZ256mik,
    VPSHUFLWZmik, VSHUFF64X2Z256rmbikz, VSHUFF64X2Z256rmikz, VSHUFI64X2Z256rmbikz,
    VSHUFI64X2Z256rmikz, VSHUFPDZ128rmbikz, VSHUFPDZ128rmikz, VSHUFPDZ256rmbikz, VSHUFPDZ256rmikz,
    VSHUFPDZrmbikz, VSHUFPDZrmikz, VSHUFPSZ128rmbikz, VSHUFPSZ128rmikz, VSHUFPSZ256rmbikz,
    VSHUFPSZ256rmikz, VSHUFPSZrmbikz, VSHUFPSZrmikz)>;
def : InstRW<[Znver5WritePSRLWrm, Znver5Late4], (instrs PSLLDrm, PSLLQrm, PSLLWrm, PSRADrm, PSRAWrm,
    PSRLDrm, PSRLQrm, PSRLWrm, VMASKMOVPDYrm, VMASKMOVPDrm, VMASKMOVPSYrm, VMASKMOVPSrm,
    VPMASKMOVDYrm, VPMASKMOVDrm, VPMASKMOVQYrm, VPMASKMOVQrm, VPSLLDYrm, VPSLLDZ128rm, VPSLLDZ256rm,
    VPSLLDZrm, VPSLLDrm, VPSLLQYrm, VPSLLQZ128rm, VPSLLQZ256rm, VPSLLQZrm, VPSLLQrm, VPSLLWYrm,
    VPSLLWZ128rm, VPSLLWZ256rm, VPSLLWZrm, VPSLLWrm, VPSRADYrm, VPSRADZ128rm, VPSRADZ256rm,
    VPSRADZrm, VPSRADrm, VPSRAQZ128rm, VPSRAQZ256rm, VPSRAQZrm, VPSRAWYrm, VPSRAWZ128rm,
    VPSRAWZ256rm, VPSRAWZrm, VPSRAWrm, VPSRLDYrm, VPSRLDZ128rm, VPSRLDZ256rm, VPSRLDZrm, VPSRLDrm,
    VPSRLQYrm, VPSRLQZ128rm, VPSRLQZ256rm, VPSRLQZrm, VPSRLQrm, VPSRLWYrm, VPSRLWZ128rm,
    VPSRLWZ256rm, VPSRLWZrm, VPSRLWrm)>;
def : InstRW<[Znver5WritePSRLWrr], (instrs BLENDPDrri, BLENDVPDrr0, BLENDVPSrr0, PSLLDrr, PSLLQrr,
    PSLLWrr, PSRADrr, PSRAWrr, PSRLDrr, PSRLQrr, PSRLWrr, VBLENDPDYrri, VBLENDPDrri, VBLENDVPDYrrr,
    VBLENDVPDrrr, VBLENDVPSYrrr, VBLENDVPSrrr, VPROLDZ128ri, VPROLDZ128rik, VPROLDZ128rikz,
    VPROLDZ256ri, VPROLDZ256rik, VPROLDZ256rikz, VPROLDZri, VPROLDZrik, VPROLDZrikz, VPROLQZ128ri,
    VPROLQZ128rik, VPROLQZ128rikz, VPROLQZ256ri, VPROLQZ256rik, VPROLQZ256rikz, VPROLQZri,
    VPROLQZrik, VPROLQZrikz, VPRORDZ128ri, VPRORDZ128rik, VPRORDZ128rikz, VPRORDZ256ri,
    VPRORDZ256rik, VPRORDZ256rikz, VPRORDZri, VPRORDZrik, VPRORDZrikz, VPRORQZ128ri, VPRORQZ128rik,
    VPRORQZ128rikz, VPRORQZ256ri, VPRORQZ256rik, VPRORQZ256rikz, VPRORQZri, VPRORQZrik, VPRORQZrikz,
    VPSLLDYrr, VPSLLDZ128rr, VPSLLDZ256rr, VPSLLDZrr, VPSLLDrr, VPSLLQYrr, VPSLLQZ128rr,
    VPSLLQZ256rr, VPSLLQZrr, VPSLLQrr, VPSLLWYrr, VPSLLWZ128rr, VPSLLWZ256rr, VPSLLWZrr, VPSLLWrr,
    VPSRADYrr, VPSRADZ128rr, VPSRADZ256rr, VPSRADZrr, VPSRADrr, VPSRAQZ128rr, VPSRAQZ256rr,
    VPSRAQZrr, VPSRAWYrr, VPSRAWZ128rr, VPSRAWZ256rr, VPSRAWZrr, VPSRAWrr, VPSRLDYrr, VPSRLDZ128rr,
    VPSRLDZ256rr, VPSRLDZrr, VPSRLDrr, VPSRLQYrr, VPSRLQZ128rr, VPSRLQZ256rr, VPSRLQZrr, VPSRLQrr,
    VPSRLWYrr, VPSRLWZ128rr, VPSRLWZ256rr, VPSRLWZrr, VPSRLWrr)>;
def : InstRW<[Znver5WritePSUBUSBrr], (instrs PABSBrr, PABSDrr, PABSWrr, PADDSBrr, PADDSWrr,
    PADDUSBrr, PADDUSWrr, PCMPEQQrr, PSIGNBrr, PSIGNDrr, PSIGNWrr, PSUBSBrr, PSUBSWrr, PSUBUSBrr,
    PSUBUSWrr, VPABSBYrr, VPABSBZ128rr, VPABSBZ128rrk, VPABSBZ128rrkz, VPABSBZ256rr, VPABSBZ256rrk,
    VPABSBZ256rrkz, VPABSBZrr, VPABSBZrrk, VPABSBZrrkz, VPABSBrr, VPABSDYrr, VPABSDZ128rr,
    VPABSDZ128rrk, VPABSDZ128rrkz, VPABSDZ256rr, VPABSDZ256rrk, VPABSDZ256rrkz, VPABSDZrr,
    VPABSDZrrk, VPABSDZrrkz, VPABSDrr, VPABSQZ128rr, VPABSQZ128rrk, VPABSQZ128rrkz, VPABSQZ256rr,
    VPABSQZ256rrk, VPABSQZ256rrkz, VPABSQZrr, VPABSQZrrk, VPABSQZrrkz, VPABSWYrr, VPABSWZ128rr,
    VPABSWZ128rrk, VPABSWZ128rrkz, VPABSWZ256rr, VPABSWZ256rrk, VPABSWZ256rrkz, VPABSWZrr,
    VPABSWZrrk, VPABSWZrrkz, VPABSWrr, VPADDSBYrr, VPADDSBZ128rr, VPADDSBZ128rrk, VPADDSBZ128rrkz,
    VPADDSBZ256rr, VPADDSBZ256rrk, VPADDSBZ256rrkz, VPADDSBZrr, VPADDSBZrrk, VPADDSBZrrkz,
    VPADDSBrr, VPADDSWYrr, VPADDSWZ128rr, VPADDSWZ128rrk, VPADDSWZ128rrkz, VPADDSWZ256rr,
    VPADDSWZ256rrk, VPADDSWZ256rrkz, VPADDSWZrr, VPADDSWZrrk, VPADDSWZrrkz, VPADDSWrr, VPADDUSBYrr,
    VPADDUSBZ128rr, VPADDUSBZ128rrk, VPADDUSBZ128rrkz, VPADDUSBZ256rr, VPADDUSBZ256rrk,
    VPADDUSBZ256rrkz, VPADDUSBZrr, VPADDUSBZrrk, VPADDUSBZrrkz, VPADDUSBrr, VPADDUSWYrr,
    VPADDUSWZ128rr, VPADDUSWZ128rrk, VPADDUSWZ128rrkz, VPADDUSWZ256rr, VPADDUSWZ256rrk,
    VPADDUSWZ256rrkz, VPADDUSWZrr, VPADDUSWZrrk, VPADDUSWZrrkz, VPADDUSWrr, VPCMPEQQYrr, VPCMPEQQrr,
    VPMAXSQZ128rr, VPMAXSQZ128rrk, VPMAXSQZ128rrkz, VPMAXSQZ256rr, VPMAXSQZ256rrk, VPMAXSQZ256rrkz,
    VPMAXSQZrr, VPMAXSQZrrk, VPMAXSQZrrkz, VPMAXUQZ128rr, VPMAXUQZ128rrk, VPMAXUQZ128rrkz,
    VPMAXUQZ256rr, VPMAXUQZ256rrk, VPMAXUQZ256rrkz, VPMAXUQZrr, VPMAXUQZrrk, VPMAXUQZrrkz,
    VPMINSQZ128rr, VPMINSQZ128rrk, VPMINSQZ128rrkz, VPMINSQZ256rr, VPMINSQZ256rrk, VPMINSQZ256rrkz,
    VPMINSQZrr, VPMINSQZrrk, VPMINSQZrrkz, VPMINUQZ128rr, VPMINUQZ128rrk, VPMINUQZ128rrkz,
    VPMINUQZ256rr, VPMINUQZ256rrk, VPMINUQZ256rrkz, VPMINUQZrr, VPMINUQZrrk, VPMINUQZrrkz,
    VPSIGNBYrr, VPSIGNBrr, VPSIGNDYrr, VPSIGNDrr, VPSIGNWYrr, VPSIGNWrr, VPSUBSBYrr, VPSUBSBZ128rr,
    VPSUBSBZ128rrk, VPSUBSBZ128rrkz, VPSUBSBZ256rr, VPSUBSBZ256rrk, VPSUBSBZ256rrkz, VPSUBSBZrr,
    VPSUBSBZrrk, VPSUBSBZrrkz, VPSUBSBrr, VPSUBSWYrr, VPSUBSWZ128rr, VPSUBSWZ128rrk,
    VPSUBSWZ128rrkz, VPSUBSWZ256rr, VPSUBSWZ256rrk, VPSUBSWZ256rrkz, VPSUBSWZrr, VPSUBSWZrrk,
    VPSUBSWZrrkz, VPSUBSWrr, VPSUBUSBYrr, VPSUBUSBZ128rr, VPSUBUSBZ128rrk, VPSUBUSBZ128rrkz,
    VPSUBUSBZ256rr, VPSUBUSBZ256rrk, VPSUBUSBZ256rrkz, VPSUBUSBZrr, VPSUBUSBZrrk, VPSUBUSBZrrkz,
    VPSUBUSBrr, VPSUBUSWYrr, VPSUBUSWZ128rr, VPSUBUSWZ128rrk, VPSUBUSWZ128rrkz, VPSUBUSWZ256rr,
    VPSUBUSWZ256rrk, VPSUBUSWZ256rrkz, VPSUBUSWZrr, VPSUBUSWZrrk, VPSUBUSWZrrkz, VPSUBUSWrr)>;
def : InstRW<[Znver5WritePTESTrm, Znver5Late4], (instrs PTESTrm)>;
def : InstRW<[Znver5WritePTESTrm, Znver5Late6], (instrs VPTESTrm)>;
def : InstRW<[Znver5WritePUSH64r], (instrs MOV16mi, MOV16mr, MOV32mi, MOV32mr, MOV64mi32, MOV64mr,
    MOV8mi, MOV8mr, MOVBE16mr, MOVBE32mr, MOVBE64mr, PUSH64i32, PUSH64i8, PUSH64r)>;
def : InstRW<[Znver5WritePUSH64rmm], (instrs PUSH64rmm)>;
def : InstRW<[Znver5WriteROL8mCL, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs ROL16mCL, ROL32mCL, ROL64mCL, ROL8mCL, SAR16mCL, SAR32mCL, SAR64mCL, SAR8mCL, SHL16mCL,
    SHL32mCL, SHL64mCL, SHL8mCL)>;
def : InstRW<[Znver5WriteROL8mi], (instrs ROL16m1, ROL16mi, ROL32m1, ROL32mi, ROL64m1, ROL64mi,
    ROL8m1, ROL8mi, ROR16m1, ROR16mi, ROR32m1, ROR32mi, ROR64m1, ROR64mi, ROR8m1, ROR8mi, SAR16m1,
    SAR16mi, SAR32m1, SAR32mi, SAR64m1, SAR64mi, SAR8m1, SAR8mi, SHL16m1, SHL16mi, SHL32m1, SHL32mi,
    SHL64m1, SHL64mi, SHL8m1, SHL8mi, SHR16m1, SHR16mi, SHR32m1, SHR32mi, SHR64m1, SHR64mi, SHR8m1,
    SHR8mi)>;
def : InstRW<[Znver5WriteROL8mi, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs ROR16mCL, ROR32mCL, ROR64mCL, ROR8mCL, SHR16mCL, SHR32mCL, SHR64mCL, SHR8mCL)>;
def : InstRW<[Znver5WriteROUNDPSmi], (instrs ROUNDPDmi, ROUNDPSmi, VRNDSCALEPDZ128rmbi,
    VRNDSCALEPDZ128rmi, VRNDSCALEPDZ256rmbi, VRNDSCALEPDZ256rmi, VRNDSCALEPDZrmbi, VRNDSCALEPDZrmi,
    VRNDSCALEPSZ128rmbi, VRNDSCALEPSZ128rmi, VRNDSCALEPSZ256rmbi, VRNDSCALEPSZ256rmi,
    VRNDSCALEPSZrmbi, VRNDSCALEPSZrmi, VROUNDPDYmi, VROUNDPDmi, VROUNDPSYmi, VROUNDPSmi)>;
def : InstRW<[Znver5WriteROUNDPSmi, Znver5Late4], (instrs ROUNDSDmi_Int, ROUNDSSmi_Int,
    VRNDSCALEPDZ128rmbikz, VRNDSCALEPDZ128rmikz, VRNDSCALEPDZ256rmbikz, VRNDSCALEPDZ256rmikz,
    VRNDSCALEPDZrmbikz, VRNDSCALEPDZrmikz, VRNDSCALEPSZ128rmbikz, VRNDSCALEPSZ128rmikz,
    VRNDSCALEPSZ256rmbikz, VRNDSCALEPSZ256rmikz, VRNDSCALEPSZrmbikz, VRNDSCALEPSZrmikz,
    VRNDSCALESDZrmi_Int, VRNDSCALESSZrmi_Int, VROUNDSDmi_Int, VROUNDSSmi_Int)>;
def : InstRW<[Znver5WriteROUNDPSmi, Znver5Late4, Znver5Late4], (instrs VRNDSCALEPDZ128rmbik,
    VRNDSCALEPDZ128rmik, VRNDSCALEPDZ256rmbik, VRNDSCALEPDZ256rmik, VRNDSCALEPDZrmbik,
    VRNDSCALEPDZrmik, VRNDSCALEPSZ128rmbik, VRNDSCALEPSZ128rmik, VRNDSCALEPSZ256rmbik,
    VRNDSCALEPSZ256rmik, VRNDSCALEPSZrmbik, VRNDSCALEPSZrmik)>;
def : InstRW<[Znver5WriteRSQRTPSm], (instrs RCPPSm, RSQRTPSm, VPMOVSXBDZrm, VPMOVSXBQZrm,
    VPMOVSXBWZrm, VPMOVSXDQZrm, VPMOVSXWDZrm, VPMOVSXWQZrm, VPMOVZXBDZrm, VPMOVZXBQZrm,
    VPMOVZXBWZrm, VPMOVZXDQZrm, VPMOVZXWDZrm, VPMOVZXWQZrm, VRCPPSYm, VRCPPSm, VRSQRTPSYm,
    VRSQRTPSm)>;
def : InstRW<[Znver5WriteRSQRTPSm, Znver5Late4], (instrs RCPSSm_Int, RSQRTSSm_Int, VPERMBZ256rm,
    VPERMDYrm, VPERMDZ256rm, VPERMDZ256rmb, VPERMPDZ256rm, VPERMPDZ256rmb, VPERMPSYrm,
    VPERMPSZ256rm, VPERMPSZ256rmb, VPERMQZ256rm, VPERMQZ256rmb, VPERMWZ256rm, VPMOVSXBDZrmkz,
    VPMOVSXBQZrmkz, VPMOVSXBWZrmkz, VPMOVSXDQZrmkz, VPMOVSXWDZrmkz, VPMOVSXWQZrmkz, VPMOVZXBDZrmkz,
    VPMOVZXBQZrmkz, VPMOVZXBWZrmkz, VPMOVZXDQZrmkz, VPMOVZXWDZrmkz, VPMOVZXWQZrmkz, VRCPSSm_Int,
    VRSQRTSSm_Int)>;
def : InstRW<[Znver5WriteRSQRTPSm, Znver5Late4, Znver5Late4], (instrs VPERMBZ256rmkz,
    VPERMDZ256rmbkz, VPERMDZ256rmkz, VPERMPDZ256rmbkz, VPERMPDZ256rmkz, VPERMPSZ256rmbkz,
    VPERMPSZ256rmkz, VPERMQZ256rmbkz, VPERMQZ256rmkz, VPERMWZ256rmkz, VPMOVSXBDZrmk, VPMOVSXBQZrmk,
    VPMOVSXBWZrmk, VPMOVSXDQZrmk, VPMOVSXWDZrmk, VPMOVSXWQZrmk, VPMOVZXBDZrmk, VPMOVZXBQZrmk,
    VPMOVZXBWZrmk, VPMOVZXDQZrmk, VPMOVZXWDZrmk, VPMOVZXWQZrmk)>;
def : InstRW<[Znver5WriteRSQRTPSm, Znver5Late4, Znver5Late4, Znver5Late4], (instrs VPERMPDZ256rmbk,
    VPERMPDZ256rmk, VPERMPSZ256rmbk, VPERMPSZ256rmk, VPERMQZ256rmbk, VPERMQZ256rmk)>;
def : InstRW<[Znver5WriteRSQRTPSm, Znver5Late4, Znver5Late6], (instrs VCMPPDZ256rmbik,
    VCMPPDZ256rmik, VCMPPSZ256rmbik, VCMPPSZ256rmik, VPCMPBZ256rmik, VPCMPDZ256rmbik,
    VPCMPDZ256rmik, VPCMPEQQZ256rmbk, VPCMPEQQZ256rmk, VPCMPGTQZ256rmbk, VPCMPGTQZ256rmk,
    VPCMPQZ256rmbik, VPCMPQZ256rmik, VPCMPUBZ256rmik, VPCMPUDZ256rmbik, VPCMPUDZ256rmik,
    VPCMPUQZ256rmbik, VPCMPUQZ256rmik, VPCMPUWZ256rmik, VPCMPWZ256rmik, VPTESTMQZ256rmbk,
    VPTESTMQZ256rmk, VPTESTMWZ256rmk, VPTESTNMDZ256rmbk, VPTESTNMDZ256rmk)>;
def : InstRW<[Znver5WriteRSQRTPSm, Znver5Late6], (instrs VCMPPDZ256rmbi, VCMPPDZ256rmi,
    VCMPPSZ256rmbi, VCMPPSZ256rmi, VPCMPBZ256rmi, VPCMPDZ256rmbi, VPCMPDZ256rmi, VPCMPEQWZ256rm,
    VPCMPQZ256rmbi, VPCMPQZ256rmi, VPCMPUBZ256rmi, VPCMPUDZ256rmbi, VPCMPUDZ256rmi, VPCMPUQZ256rmbi,
    VPCMPUQZ256rmi, VPCMPUWZ256rmi, VPCMPWZ256rmi, VPTESTMDZ256rm, VPTESTMDZ256rmb,
    VPTESTMWZ256rm)>;
def : InstRW<[Znver5WriteRSQRTPSr], (instrs RCPPSr, RCPSSr_Int, RSQRTPSr, RSQRTSSr_Int,
    VALIGNDZ256rri, VALIGNDZ256rrik, VALIGNDZ256rrikz, VCMPPDZrri, VCMPPSZrri, VPCMPBZrri,
    VPCMPDZrri, VPCMPEQBZrr, VPCMPEQDZrr, VPCMPEQQZrr, VPCMPEQWZrr, VPCMPGTBZrr, VPCMPGTDZrr,
    VPCMPGTQZrr, VPCMPGTWZrr, VPCMPQZrri, VPCMPUBZrri, VPCMPUDZrri, VPCMPUQZrri, VPCMPUWZrri,
    VPCMPWZrri, VPERMBZ256rr, VPERMBZ256rrk, VPERMBZ256rrkz, VPERMDYrr, VPERMDZ256rr, VPERMDZ256rrk,
    VPERMDZ256rrkz, VPERMI2BZ256rr, VPERMI2BZ256rrk, VPERMI2BZ256rrkz, VPERMI2DZ256rr,
    VPERMI2DZ256rrk, VPERMI2DZ256rrkz, VPERMI2PDZ256rr, VPERMI2PDZ256rrk, VPERMI2PDZ256rrkz,
    VPERMI2PSZ256rr, VPERMI2PSZ256rrk, VPERMI2PSZ256rrkz, VPERMI2QZ256rr, VPERMI2QZ256rrk,
    VPERMI2QZ256rrkz, VPERMI2WZ256rr, VPERMI2WZ256rrk, VPERMI2WZ256rrkz, VPERMPDYri, VPERMPDZ256ri,
    VPERMPDZ256rik, VPERMPDZ256rikz, VPERMPDZ256rr, VPERMPDZ256rrk, VPERMPDZ256rrkz, VPERMPDZri,
    VPERMPDZrik, VPERMPDZrikz, VPERMPSYrr, VPERMPSZ256rr, VPERMPSZ256rrk, VPERMPSZ256rrkz,
    VPERMQYri, VPERMQZ256ri, VPERMQZ256rik, VPERMQZ256rikz, VPERMQZ256rr, VPERMQZ256rrk,
    VPERMQZ256rrkz, VPERMQZri, VPERMQZrik, VPERMQZrikz, VPERMT2BZ256rr, VPERMT2BZ256rrk,
    VPERMT2BZ256rrkz, VPERMT2DZ256rr, VPERMT2DZ256rrk, VPERMT2DZ256rrkz, VPERMT2PDZ256rr,
    VPERMT2PDZ256rrk, VPERMT2PDZ256rrkz, VPERMT2PSZ256rr, VPERMT2PSZ256rrk, VPERMT2PSZ256rrkz,
    VPERMT2QZ256rr, VPERMT2QZ256rrk, VPERMT2QZ256rrkz, VPERMT2WZ256rr, VPERMT2WZ256rrk,
    VPERMT2WZ256rrkz, VPERMWZ256rr, VPERMWZ256rrk, VPERMWZ256rrkz, VPMOVDBZ256rr, VPMOVDWZ256rr,
    VPMOVDWZrr, VPMOVQBZ256rr, VPMOVQDZ256rr, VPMOVQDZrr, VPMOVQWZ256rr, VPMOVSXBDZrr,
    VPMOVSXBDZrrk, VPMOVSXBDZrrkz, VPMOVSXBQZrr, VPMOVSXBQZrrk, VPMOVSXBQZrrkz, VPMOVSXBWZrr,
    VPMOVSXBWZrrk, VPMOVSXBWZrrkz, VPMOVSXDQZrr, VPMOVSXDQZrrk, VPMOVSXDQZrrkz, VPMOVSXWDZrr,
    VPMOVSXWDZrrk, VPMOVSXWDZrrkz, VPMOVSXWQZrr, VPMOVSXWQZrrk, VPMOVSXWQZrrkz, VPMOVWBZ256rr,
    VPMOVWBZrr, VPMOVZXBDZrr, VPMOVZXBDZrrk, VPMOVZXBDZrrkz, VPMOVZXBQZrr, VPMOVZXBQZrrk,
    VPMOVZXBQZrrkz, VPMOVZXBWZrr, VPMOVZXBWZrrk, VPMOVZXBWZrrkz, VPMOVZXDQZrr, VPMOVZXDQZrrk,
    VPMOVZXDQZrrkz, VPMOVZXWDZrr, VPMOVZXWDZrrk, VPMOVZXWDZrrkz, VPMOVZXWQZrr, VPMOVZXWQZrrk,
    VPMOVZXWQZrrkz, VPTESTMBZrr, VPTESTMDZrr, VPTESTMQZrr, VPTESTMWZrr, VPTESTNMBZrr, VPTESTNMDZrr,
    VPTESTNMQZrr, VPTESTNMWZrr, VRCPPSYr, VRCPPSr, VRCPSSr_Int, VRSQRTPSYr, VRSQRTPSr,
    VRSQRTSSr_Int)>;
def : InstRW<[Znver5WriteRSQRTPSr, ReadDefault, Znver5Late2, Znver5Late2], (instrs VCMPPDZ256rrik,
    VCMPPSZ256rrik, VPCMPBZ256rrik, VPCMPDZ256rrik, VPCMPEQBZ256rrk, VPCMPEQDZ256rrk,
    VPCMPEQQZ256rrk, VPCMPEQWZ256rrk, VPCMPGTBZ256rrk, VPCMPGTDZ256rrk, VPCMPGTQZ256rrk,
    VPCMPGTWZ256rrk, VPCMPQZ256rrik, VPCMPUBZ256rrik, VPCMPUDZ256rrik, VPCMPUQZ256rrik,
    VPCMPUWZ256rrik, VPCMPWZ256rrik, VPTESTMBZ256rrk, VPTESTMDZ256rrk, VPTESTMQZ256rrk,
    VPTESTMWZ256rrk, VPTESTNMBZ256rrk, VPTESTNMDZ256rrk, VPTESTNMQZ256rrk, VPTESTNMWZ256rrk)>;
def : InstRW<[Znver5WriteSETCCm], (instrs SETCCm)>;
def : InstRW<[Znver5WriteSFENCE], (instrs SFENCE)>;
def : InstRW<[Znver5WriteSHLD16mri8, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs SHLD16mri8, SHLD32mri8, SHLD64mri8, SHRD16mri8, SHRD32mri8, SHRD64mri8)>;
def : InstRW<[Znver5WriteSHLD16mri8, ReadDefault, ReadDefault, ReadDefault, Znver5Late4,
    Znver5Late4], (instrs SHLD16mrCL, SHLD32mrCL, SHLD64mrCL, SHRD16mrCL, SHRD32mrCL, SHRD64mrCL)>;
def : InstRW<[Znver5WriteSHLD16rri8], (instrs SHLD16rrCL, SHLD16rri8, SHLD32rri8, SHLD64rri8,
    SHRD16rrCL, SHRD16rri8, SHRD32rrCL, SHRD32rri8, SHRD64rrCL, SHRD64rri8)>;
def : InstRW<[Znver5WriteSHLD32rrCL], (instrs SHLD32rrCL, SHLD64rrCL)>;
def : InstRW<[Znver5WriteSQRTPDm], (instrs SQRTPDm, VSQRTPDYm, VSQRTPDZ128m, VSQRTPDZ128mb,
    VSQRTPDZ256m, VSQRTPDZ256mb, VSQRTPDZm, VSQRTPDZmb, VSQRTPDm)>;
def : InstRW<[Znver5WriteSQRTPDm, Znver5Late4], (instrs VSQRTPDZ128mbkz, VSQRTPDZ128mkz,
    VSQRTPDZ256mbkz, VSQRTPDZ256mkz, VSQRTPDZmbkz, VSQRTPDZmkz, VSQRTSDZm_Int, VSQRTSDm_Int)>;
def : InstRW<[Znver5WriteSQRTPDr], (instrs SQRTPDr, VSQRTPDYr, VSQRTPDZ128r, VSQRTPDZ128rkz,
    VSQRTPDZ256r, VSQRTPDZ256rkz, VSQRTPDZr, VSQRTPDZrkz, VSQRTPDr, VSQRTSDZr_Int, VSQRTSDr_Int)>;
def : InstRW<[Znver5WriteSQRTPSm], (instrs SQRTPSm)>;
def : InstRW<[Znver5WriteSQRTPSr], (instrs SQRTPSr, VSQRTPSYr, VSQRTPSZ128r, VSQRTPSZ128rkz,
    VSQRTPSZ256r, VSQRTPSZ256rkz, VSQRTPSZr, VSQRTPSZrkz, VSQRTPSr, VSQRTSSZr_Int, VSQRTSSr_Int)>;
def : InstRW<[Znver5WriteSQRTSDm_Int, Znver5Late4], (instrs SQRTSDm_Int)>;
def : InstRW<[Znver5WriteSQRTSDr_Int], (instrs SQRTSDr_Int)>;
def : InstRW<[Znver5WriteSQRTSSm_Int, Znver5Late4], (instrs SQRTSSm_Int)>;
def : InstRW<[Znver5WriteSQRTSSm_Int, Znver5Late4, Znver5Late4], (instrs VSQRTPSZ128mbk,
    VSQRTPSZ128mk, VSQRTPSZ256mbk, VSQRTPSZ256mk, VSQRTPSZmbk, VSQRTPSZmk)>;
def : InstRW<[Znver5WriteSQRTSSr_Int], (instrs SQRTSSr_Int, VSQRTPSZ128rk, VSQRTPSZ256rk,
    VSQRTPSZrk)>;
def : InstRW<[Znver5WriteSTMXCSR], (instrs STMXCSR)>;
def : InstRW<[Znver5WriteST_F32m], (instrs IST_F16m, IST_F32m, ST_F32m, ST_F64m)>;
def : InstRW<[Znver5WriteST_FP32m], (instrs ISTT_FP16m, ISTT_FP32m, ISTT_FP64m, IST_FP16m,
    IST_FP32m, IST_FP64m, ST_FP32m, ST_FP64m)>;
def : InstRW<[Znver5WriteST_FP80m], (instrs ST_FP80m)>;
def : InstRW<[Znver5WriteSUB8mr, ReadDefault, ReadDefault, ReadDefault, Znver5Late4],
    (instrs SUB16mr, SUB32mr, SUB64mr, SUB8mr)>;
def : InstRW<[Znver5WriteUCOMISSrm, Znver5Late4], (instrs COMISDrm, COMISSrm, UCOMISDrm,
    UCOMISSrm)>;
def : InstRW<[Znver5WriteUCOMISSrm, Znver5Late6], (instrs VCOMISDZrm, VCOMISDrm, VCOMISSZrm,
    VCOMISSrm, VUCOMISDZrm, VUCOMISDrm, VUCOMISSZrm, VUCOMISSrm)>;
def : InstRW<[Znver5WriteUCOMISSrr], (instrs COMISDrr, COMISSrr, UCOMISDrr, UCOMISSrr)>;
def : InstRW<[Znver5WriteVADDPSZ128rmk, Znver5Late4, Znver5Late4, Znver5Late5],
    (instrs VADDPDZ128rmbk, VADDPDZ128rmk, VADDPDZ256rmbk, VADDPDZ256rmk, VADDPDZrmbk, VADDPDZrmk,
    VADDPSZ128rmbk, VADDPSZ128rmk, VADDPSZ256rmbk, VADDPSZ256rmk, VADDPSZrmbk, VADDPSZrmk,
    VSUBPDZ128rmbk, VSUBPDZ128rmk, VSUBPDZ256rmbk, VSUBPDZ256rmk, VSUBPDZrmbk, VSUBPDZrmk,
    VSUBPSZ128rmbk, VSUBPSZ128rmk, VSUBPSZ256rmbk, VSUBPSZ256rmk, VSUBPSZrmbk, VSUBPSZrmk)>;
def : InstRW<[Znver5WriteVALIGNDZ256rmik, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VALIGNDZ256rmbik, VALIGNDZ256rmik)>;
def : InstRW<[Znver5WriteVALIGNDZrmi, Znver5Late4], (instrs VALIGNDZrmbi, VALIGNDZrmi, VALIGNQZrmbi,
    VALIGNQZrmi)>;
def : InstRW<[Znver5WriteVALIGNDZrmi, Znver5Late4, Znver5Late4], (instrs VALIGNDZrmbikz,
    VALIGNDZrmikz, VALIGNQZrmbikz, VALIGNQZrmikz)>;
def : InstRW<[Znver5WriteVALIGNDZrmik, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VALIGNDZrmbik, VALIGNDZrmik, VALIGNQZrmbik, VALIGNQZrmik, VSHUFF32X4Zrmbik,
    VSHUFF32X4Zrmik, VSHUFF64X2Zrmbik, VSHUFF64X2Zrmik, VSHUFI32X4Zrmbik, VSHUFI32X4Zrmik,
    VSHUFI64X2Zrmbik, VSHUFI64X2Zrmik)>;
def : InstRW<[Znver5WriteVALIGNQZ256rmik, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VALIGNQZ256rmbik, VALIGNQZ256rmik, VSHUFF32X4Z256rmbik, VSHUFF32X4Z256rmik,
    VSHUFF64X2Z256rmbik, VSHUFF64X2Z256rmik, VSHUFI32X4Z256rmbik, VSHUFI32X4Z256rmik,
    VSHUFI64X2Z256rmbik, VSHUFI64X2Z256rmik)>;
def : InstRW<[Znver5WriteVBLENDVPSrmr, Znver5Late4, ReadDefault, ReadDefault, ReadDefault,
    Znver5Late4], (instrs VBLENDVPDYrmr, VBLENDVPDrmr, VBLENDVPSYrmr, VBLENDVPSrmr)>;
def : InstRW<[Znver5WriteVCVTPD2PSYrm], (instrs VCVTDQ2PDZrm, VCVTDQ2PDZrmb, VCVTPD2DQYrm,
    VCVTPD2PSYrm, VCVTPS2PDZrm, VCVTPS2PDZrmb, VCVTTPD2DQYrm, VCVTTPS2QQZrm, VCVTTPS2QQZrmb,
    VCVTTPS2UQQZrm, VCVTTPS2UQQZrmb)>;
def : InstRW<[Znver5WriteVCVTPD2PSYrm, Znver5Late7], (instrs VCVTDQ2PDZrmbkz, VCVTDQ2PDZrmkz,
    VCVTPS2PDZrmbkz, VCVTPS2PDZrmkz, VCVTTPS2QQZrmbkz, VCVTTPS2QQZrmkz, VCVTTPS2UQQZrmbkz,
    VCVTTPS2UQQZrmkz)>;
def : InstRW<[Znver5WriteVCVTPD2PSYrm, Znver5Late7, Znver5Late7], (instrs VCVTDQ2PDZrmbk,
    VCVTDQ2PDZrmk, VCVTTPS2QQZrmbk, VCVTTPS2QQZrmk, VCVTTPS2UQQZrmbk, VCVTTPS2UQQZrmk)>;
def : InstRW<[Znver5WriteVCVTPD2PSYrr], (instrs VCVTDQ2PDZrr, VCVTPD2DQYrr, VCVTPD2PSYrr,
    VCVTPS2PDZrr, VCVTTPD2DQYrr, VCVTTPS2QQZrr, VCVTTPS2UQQZrr)>;
def : InstRW<[Znver5WriteVCVTPD2PSYrr, Znver5Late3], (instrs VCVTDQ2PDZrrkz, VCVTPS2PDZrrkz,
    VCVTTPS2QQZrrkz, VCVTTPS2UQQZrrkz)>;
def : InstRW<[Znver5WriteVCVTPD2PSYrr, Znver5Late3, Znver5Late3], (instrs VCVTDQ2PDZrrk,
    VCVTPS2PDZrrk, VCVTTPS2QQZrrk, VCVTTPS2UQQZrrk)>;
def : InstRW<[Znver5WriteVCVTPD2PSZrm], (instrs VCVTPD2DQZrm, VCVTPD2PSZrm, VCVTTPD2DQZrm)>;
def : InstRW<[Znver5WriteVCVTPD2PSZrr], (instrs VCVTPD2DQZrr, VCVTPD2PSZrr, VCVTTPD2DQZrr)>;
def : InstRW<[Znver5WriteVCVTPS2PDYrr], (instrs VCVTDQ2PDYrr, VCVTDQ2PDZ256rr, VCVTPH2PSYrr,
    VCVTPS2PDYrr, VCVTPS2PDZ256rr, VCVTTPS2QQZ256rr, VCVTTPS2UQQZ256rr)>;
def : InstRW<[Znver5WriteVCVTPS2PDYrr, Znver5Late2], (instrs VCVTDQ2PDZ256rrkz, VCVTPS2PDZ256rrkz,
    VCVTTPS2QQZ256rrkz, VCVTTPS2UQQZ256rrkz)>;
def : InstRW<[Znver5WriteVCVTPS2PDYrr, Znver5Late2, Znver5Late2], (instrs VCVTDQ2PDZ256rrk,
    VCVTPS2PDZ256rrk, VCVTTPS2QQZ256rrk, VCVTTPS2UQQZ256rrk)>;
def : InstRW<[Znver5WriteVCVTPS2PDZrmk, Znver5Late7, Znver5Late7], (instrs VCVTPS2PDZrmbk,
    VCVTPS2PDZrmk)>;
def : InstRW<[Znver5WriteVCVTSD2USIZrm_Int], (instrs VCVTSD2USI64Zrm_Int, VCVTSD2USIZrm_Int)>;
def : InstRW<[Znver5WriteVCVTTSS2SIrr_Int], (instrs VCVTSD2SI64Zrr_Int, VCVTSD2SI64rr_Int,
    VCVTSD2SIZrr_Int, VCVTSD2SIrr_Int, VCVTSD2USI64Zrr_Int, VCVTSD2USIZrr_Int, VCVTSS2SI64Zrr_Int,
    VCVTSS2SI64rr_Int, VCVTSS2SIZrr_Int, VCVTSS2SIrr_Int, VCVTSS2USI64Zrr_Int, VCVTSS2USIZrr_Int,
    VCVTTSD2SI64Zrr_Int, VCVTTSD2SI64rr_Int, VCVTTSD2SIZrr_Int, VCVTTSD2SIrr_Int,
    VCVTTSD2USI64Zrr_Int, VCVTTSD2USIZrr_Int, VCVTTSS2SI64Zrr_Int, VCVTTSS2SI64rr_Int,
    VCVTTSS2SIZrr_Int, VCVTTSS2SIrr_Int, VCVTTSS2USI64Zrr_Int, VCVTTSS2USIZrr_Int)>;
def : InstRW<[Znver5WriteVDIVPDZ128rmk, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VDIVPDZ128rmbk, VDIVPDZ128rmk, VDIVPDZ256rmbk, VDIVPDZ256rmk, VDIVPDZrmbk, VDIVPDZrmk)>;
def : InstRW<[Znver5WriteVDIVPDrm, Znver5Late4], (instrs VDIVPDYrm, VDIVPDZ128rm, VDIVPDZ128rmb,
    VDIVPDZ256rm, VDIVPDZ256rmb, VDIVPDZrm, VDIVPDZrmb, VDIVPDrm)>;
def : InstRW<[Znver5WriteVDIVPDrm, Znver5Late4, Znver5Late4], (instrs VDIVPDZ128rmbkz,
    VDIVPDZ128rmkz, VDIVPDZ256rmbkz, VDIVPDZ256rmkz, VDIVPDZrmbkz, VDIVPDZrmkz)>;
def : InstRW<[Znver5WriteVDIVPDrr], (instrs VDIVPDYrr, VDIVPDZ128rr, VDIVPDZ128rrkz, VDIVPDZ256rr,
    VDIVPDZ256rrkz, VDIVPDZrr, VDIVPDZrrkz, VDIVPDrr, VDIVSDZrr_Int, VDIVSDrr_Int)>;
def : InstRW<[Znver5WriteVDIVPSZ128rmk, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VDIVPSZ128rmbk, VDIVPSZ128rmk, VDIVPSZ256rmbk, VDIVPSZ256rmk, VDIVPSZrmbk, VDIVPSZrmk)>;
def : InstRW<[Znver5WriteVDIVSDrm_Int, Znver5Late4], (instrs VDIVSDZrm_Int, VDIVSDrm_Int)>;
def : InstRW<[Znver5WriteVEXTRACTF128mri], (instrs VEXTRACTF128mri, VEXTRACTI128mri)>;
def : InstRW<[Znver5WriteVFMADD132PSm, Znver5Late4, Znver5Late4], (instrs VFMADD132PDYm,
    VFMADD132PDZ128m, VFMADD132PDZ128mb, VFMADD132PDZ256m, VFMADD132PDZ256mb, VFMADD132PDZm,
    VFMADD132PDZmb, VFMADD132PDm, VFMADD132PSYm, VFMADD132PSZ128m, VFMADD132PSZ128mb,
    VFMADD132PSZ256m, VFMADD132PSZ256mb, VFMADD132PSZm, VFMADD132PSZmb, VFMADD132PSm,
    VFMADD132SDZm_Int, VFMADD132SDm_Int, VFMADD132SSZm_Int, VFMADD132SSm_Int, VFMSUB132PDYm,
    VFMSUB132PDZ128m, VFMSUB132PDZ128mb, VFMSUB132PDZ256m, VFMSUB132PDZ256mb, VFMSUB132PDZm,
    VFMSUB132PDZmb, VFMSUB132PDm, VFMSUB132PSYm, VFMSUB132PSZ128m, VFMSUB132PSZ128mb,
    VFMSUB132PSZ256m, VFMSUB132PSZ256mb, VFMSUB132PSZm, VFMSUB132PSZmb, VFMSUB132PSm,
    VFMSUB132SDZm_Int, VFMSUB132SDm_Int, VFMSUB132SSZm_Int, VFMSUB132SSm_Int, VFNMADD132PDYm,
    VFNMADD132PDZ128m, VFNMADD132PDZ128mb, VFNMADD132PDZ256m, VFNMADD132PDZ256mb, VFNMADD132PDZm,
    VFNMADD132PDZmb, VFNMADD132PDm, VFNMADD132PSYm, VFNMADD132PSZ128m, VFNMADD132PSZ128mb,
    VFNMADD132PSZ256m, VFNMADD132PSZ256mb, VFNMADD132PSZm, VFNMADD132PSZmb, VFNMADD132PSm,
    VFNMADD132SDZm_Int, VFNMADD132SDm_Int, VFNMADD132SSZm_Int, VFNMADD132SSm_Int, VFNMSUB132PDYm,
    VFNMSUB132PDZ128m, VFNMSUB132PDZ128mb, VFNMSUB132PDZ256m, VFNMSUB132PDZ256mb, VFNMSUB132PDZm,
    VFNMSUB132PDZmb, VFNMSUB132PDm, VFNMSUB132PSYm, VFNMSUB132PSZ128m, VFNMSUB132PSZ128mb,
    VFNMSUB132PSZ256m, VFNMSUB132PSZ256mb, VFNMSUB132PSZm, VFNMSUB132PSZmb, VFNMSUB132PSm,
    VFNMSUB132SDZm_Int, VFNMSUB132SDm_Int, VFNMSUB132SSZm_Int, VFNMSUB132SSm_Int)>;
def : InstRW<[Znver5WriteVFMADD132PSm, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VFMADD132PDZ128mbk, VFMADD132PDZ128mbkz, VFMADD132PDZ128mk, VFMADD132PDZ128mkz,
    VFMADD132PDZ256mbk, VFMADD132PDZ256mbkz, VFMADD132PDZ256mk, VFMADD132PDZ256mkz, VFMADD132PDZmbk,
    VFMADD132PDZmbkz, VFMADD132PDZmk, VFMADD132PDZmkz, VFMADD132PSZ128mbk, VFMADD132PSZ128mbkz,
    VFMADD132PSZ128mk, VFMADD132PSZ128mkz, VFMADD132PSZ256mbk, VFMADD132PSZ256mbkz,
    VFMADD132PSZ256mk, VFMADD132PSZ256mkz, VFMADD132PSZmbk, VFMADD132PSZmbkz, VFMADD132PSZmk,
    VFMADD132PSZmkz, VFMSUB132PDZ128mbk, VFMSUB132PDZ128mbkz, VFMSUB132PDZ128mk, VFMSUB132PDZ128mkz,
    VFMSUB132PDZ256mbk, VFMSUB132PDZ256mbkz, VFMSUB132PDZ256mk, VFMSUB132PDZ256mkz, VFMSUB132PDZmbk,
    VFMSUB132PDZmbkz, VFMSUB132PDZmk, VFMSUB132PDZmkz, VFMSUB132PSZ128mbk, VFMSUB132PSZ128mbkz,
    VFMSUB132PSZ128mk, VFMSUB132PSZ128mkz, VFMSUB132PSZ256mbk, VFMSUB132PSZ256mbkz,
    VFMSUB132PSZ256mk, VFMSUB132PSZ256mkz, VFMSUB132PSZmbk, VFMSUB132PSZmbkz, VFMSUB132PSZmk,
    VFMSUB132PSZmkz, VFNMADD132PDZ128mbk, VFNMADD132PDZ128mbkz, VFNMADD132PDZ128mk,
    VFNMADD132PDZ128mkz, VFNMADD132PDZ256mbk, VFNMADD132PDZ256mbkz, VFNMADD132PDZ256mk,
    VFNMADD132PDZ256mkz, VFNMADD132PDZmbk, VFNMADD132PDZmbkz, VFNMADD132PDZmk, VFNMADD132PDZmkz,
    VFNMADD132PSZ128mbk, VFNMADD132PSZ128mbkz, VFNMADD132PSZ128mk, VFNMADD132PSZ128mkz,
    VFNMADD132PSZ256mbk, VFNMADD132PSZ256mbkz, VFNMADD132PSZ256mk, VFNMADD132PSZ256mkz,
    VFNMADD132PSZmbk, VFNMADD132PSZmbkz, VFNMADD132PSZmk, VFNMADD132PSZmkz, VFNMSUB132PDZ128mbk,
    VFNMSUB132PDZ128mbkz, VFNMSUB132PDZ128mk, VFNMSUB132PDZ128mkz, VFNMSUB132PDZ256mbk,
    VFNMSUB132PDZ256mbkz, VFNMSUB132PDZ256mk, VFNMSUB132PDZ256mkz, VFNMSUB132PDZmbk,
    VFNMSUB132PDZmbkz, VFNMSUB132PDZmk, VFNMSUB132PDZmkz, VFNMSUB132PSZ128mbk, VFNMSUB132PSZ128mbkz,
    VFNMSUB132PSZ128mk, VFNMSUB132PSZ128mkz, VFNMSUB132PSZ256mbk, VFNMSUB132PSZ256mbkz,
    VFNMSUB132PSZ256mk, VFNMSUB132PSZ256mkz, VFNMSUB132PSZmbk, VFNMSUB132PSZmbkz, VFNMSUB132PSZmk,
    VFNMSUB132PSZmkz, VFNMSUB231PDZ128mbk, VFNMSUB231PDZ128mk, VFNMSUB231PDZ256mbk,
    VFNMSUB231PDZ256mk, VFNMSUB231PDZmbk, VFNMSUB231PDZmk)>;
def : InstRW<[Znver5WriteVFMADD132PSr], (instrs AESDECLASTrr, AESDECrr, AESENCLASTrr, AESENCrr,
    VAESDECLASTrr, VAESDECrr, VAESENCLASTrr, VAESENCrr, VFMADD132PDYr, VFMADD132PDZ128r,
    VFMADD132PDZ128rk, VFMADD132PDZ128rkz, VFMADD132PDZ256r, VFMADD132PDZ256rk, VFMADD132PDZ256rkz,
    VFMADD132PDZr, VFMADD132PDZrk, VFMADD132PDZrkz, VFMADD132PDr, VFMADD132PSYr, VFMADD132PSZ128r,
    VFMADD132PSZ128rk, VFMADD132PSZ128rkz, VFMADD132PSZ256r, VFMADD132PSZ256rk, VFMADD132PSZ256rkz,
    VFMADD132PSZr, VFMADD132PSZrk, VFMADD132PSZrkz, VFMADD132PSr, VFMADD132SDZr_Int,
    VFMADD132SDr_Int, VFMADD132SSZr_Int, VFMADD132SSr_Int, VFMADD213PDYr, VFMADD213PDZ128r,
    VFMADD213PDZ128rk, VFMADD213PDZ128rkz, VFMADD213PDZ256r, VFMADD213PDZ256rk, VFMADD213PDZ256rkz,
    VFMADD213PDZr, VFMADD213PDZrk, VFMADD213PDZrkz, VFMADD213PDr, VFMADD213PSYr, VFMADD213PSZ128r,
    VFMADD213PSZ128rk, VFMADD213PSZ128rkz, VFMADD213PSZ256r, VFMADD213PSZ256rk, VFMADD213PSZ256rkz,
    VFMADD213PSZr, VFMADD213PSZrk, VFMADD213PSZrkz, VFMADD213PSr, VFMADD213SDZr_Int,
    VFMADD213SDr_Int, VFMADD213SSZr_Int, VFMADD213SSr_Int, VFMADD231PDYr, VFMADD231PDZ128r,
    VFMADD231PDZ128rk, VFMADD231PDZ128rkz, VFMADD231PDZ256r, VFMADD231PDZ256rk, VFMADD231PDZ256rkz,
    VFMADD231PDZr, VFMADD231PDZrk, VFMADD231PDZrkz, VFMADD231PDr, VFMADD231PSYr, VFMADD231PSZ128r,
    VFMADD231PSZ128rk, VFMADD231PSZ128rkz, VFMADD231PSZ256r, VFMADD231PSZ256rk, VFMADD231PSZ256rkz,
    VFMADD231PSZr, VFMADD231PSZrk, VFMADD231PSZrkz, VFMADD231PSr, VFMADD231SDZr_Int,
    VFMADD231SDr_Int, VFMADD231SSZr_Int, VFMADD231SSr_Int, VFMSUB132PDYr, VFMSUB132PDZ128r,
    VFMSUB132PDZ128rk, VFMSUB132PDZ128rkz, VFMSUB132PDZ256r, VFMSUB132PDZ256rk, VFMSUB132PDZ256rkz,
    VFMSUB132PDZr, VFMSUB132PDZrk, VFMSUB132PDZrkz, VFMSUB132PDr, VFMSUB132PSYr, VFMSUB132PSZ128r,
    VFMSUB132PSZ128rk, VFMSUB132PSZ128rkz, VFMSUB132PSZ256r, VFMSUB132PSZ256rk, VFMSUB132PSZ256rkz,
    VFMSUB132PSZr, VFMSUB132PSZrk, VFMSUB132PSZrkz, VFMSUB132PSr, VFMSUB132SDZr_Int,
    VFMSUB132SDr_Int, VFMSUB132SSZr_Int, VFMSUB132SSr_Int, VFMSUB213PDYr, VFMSUB213PDZ128r,
    VFMSUB213PDZ128rk, VFMSUB213PDZ128rkz, VFMSUB213PDZ256r, VFMSUB213PDZ256rk, VFMSUB213PDZ256rkz,
    VFMSUB213PDZr, VFMSUB213PDZrk, VFMSUB213PDZrkz, VFMSUB213PDr, VFMSUB213PSYr, VFMSUB213PSZ128r,
    VFMSUB213PSZ128rk, VFMSUB213PSZ128rkz, VFMSUB213PSZ256r, VFMSUB213PSZ256rk, VFMSUB213PSZ256rkz,
    VFMSUB213PSZr, VFMSUB213PSZrk, VFMSUB213PSZrkz, VFMSUB213PSr, VFMSUB213SDZr_Int,
    VFMSUB213SDr_Int, VFMSUB213SSZr_Int, VFMSUB213SSr_Int, VFMSUB231PDYr, VFMSUB231PDZ128r,
    VFMSUB231PDZ128rk, VFMSUB231PDZ128rkz, VFMSUB231PDZ256r, VFMSUB231PDZ256rk, VFMSUB231PDZ256rkz,
    VFMSUB231PDZr, VFMSUB231PDZrk, VFMSUB231PDZrkz, VFMSUB231PDr, VFMSUB231PSYr, VFMSUB231PSZ128r,
    VFMSUB231PSZ128rk, VFMSUB231PSZ128rkz, VFMSUB231PSZ256r, VFMSUB231PSZ256rk, VFMSUB231PSZ256rkz,
    VFMSUB231PSZr, VFMSUB231PSZrk, VFMSUB231PSZrkz, VFMSUB231PSr, VFMSUB231SDZr_Int,
    VFMSUB231SDr_Int, VFMSUB231SSZr_Int, VFMSUB231SSr_Int, VFNMADD132PDYr, VFNMADD132PDZ128r,
    VFNMADD132PDZ128rk, VFNMADD132PDZ128rkz, VFNMADD132PDZ256r, VFNMADD132PDZ256rk,
    VFNMADD132PDZ256rkz, VFNMADD132PDZr, VFNMADD132PDZrk, VFNMADD132PDZrkz, VFNMADD132PDr,
    VFNMADD132PSYr, VFNMADD132PSZ128r, VFNMADD132PSZ128rk, VFNMADD132PSZ128rkz, VFNMADD132PSZ256r,
    VFNMADD132PSZ256rk, VFNMADD132PSZ256rkz, VFNMADD132PSZr, VFNMADD132PSZrk, VFNMADD132PSZrkz,
    VFNMADD132PSr, VFNMADD132SDZr_Int, VFNMADD132SDr_Int, VFNMADD132SSZr_Int, VFNMADD132SSr_Int,
    VFNMADD213PDYr, VFNMADD213PDZ128r, VFNMADD213PDZ128rk, VFNMADD213PDZ128rkz, VFNMADD213PDZ256r,
    VFNMADD213PDZ256rk, VFNMADD213PDZ256rkz, VFNMADD213PDZr, VFNMADD213PDZrk, VFNMADD213PDZrkz,
    VFNMADD213PDr, VFNMADD213PSYr, VFNMADD213PSZ128r, VFNMADD213PSZ128rk, VFNMADD213PSZ128rkz,
    VFNMADD213PSZ256r, VFNMADD213PSZ256rk, VFNMADD213PSZ256rkz, VFNMADD213PSZr, VFNMADD213PSZrk,
    VFNMADD213PSZrkz, VFNMADD213PSr, VFNMADD213SDZr_Int, VFNMADD213SDr_Int, VFNMADD213SSZr_Int,
    VFNMADD213SSr_Int, VFNMADD231PDYr, VFNMADD231PDZ128r, VFNMADD231PDZ128rk, VFNMADD231PDZ128rkz,
    VFNMADD231PDZ256r, VFNMADD231PDZ256rk, VFNMADD231PDZ256rkz, VFNMADD231PDZr, VFNMADD231PDZrk,
    VFNMADD231PDZrkz, VFNMADD231PDr, VFNMADD231PSYr, VFNMADD231PSZ128r, VFNMADD231PSZ128rk,
    VFNMADD231PSZ128rkz, VFNMADD231PSZ256r, VFNMADD231PSZ256rk, VFNMADD231PSZ256rkz, VFNMADD231PSZr,
    VFNMADD231PSZrk, VFNMADD231PSZrkz, VFNMADD231PSr, VFNMADD231SDZr_Int, VFNMADD231SDr_Int,
    VFNMADD231SSZr_Int, VFNMADD231SSr_Int, VFNMSUB132PDYr, VFNMSUB132PDZ128r, VFNMSUB132PDZ128rk,
    VFNMSUB132PDZ128rkz, VFNMSUB132PDZ256r, VFNMSUB132PDZ256rk, VFNMSUB132PDZ256rkz, VFNMSUB132PDZr,
    VFNMSUB132PDZrk, VFNMSUB132PDZrkz, VFNMSUB132PDr, VFNMSUB132PSYr, VFNMSUB132PSZ128r,
    VFNMSUB132PSZ128rk, VFNMSUB132PSZ128rkz, VFNMSUB132PSZ256r, VFNMSUB132PSZ256rk,
    VFNMSUB132PSZ256rkz, VFNMSUB132PSZr, VFNMSUB132PSZrk, VFNMSUB132PSZrkz, VFNMSUB132PSr,
    VFNMSUB132SDZr_Int, VFNMSUB132SDr_Int, VFNMSUB132SSZr_Int, VFNMSUB132SSr_Int, VFNMSUB213PDYr,
    VFNMSUB213PDZ128r, VFNMSUB213PDZ128rk, VFNMSUB213PDZ128rkz, VFNMSUB213PDZ256r,
    VFNMSUB213PDZ256rk, VFNMSUB213PDZ256rkz, VFNMSUB213PDZr, VFNMSUB213PDZrk, VFNMSUB213PDZrkz,
    VFNMSUB213PDr, VFNMSUB213PSYr, VFNMSUB213PSZ128r, VFNMSUB213PSZ128rk, VFNMSUB213PSZ128rkz,
    VFNMSUB213PSZ256r, VFNMSUB213PSZ256rk, VFNMSUB213PSZ256rkz, VFNMSUB213PSZr, VFNMSUB213PSZrk,
    VFNMSUB213PSZrkz, VFNMSUB213PSr, VFNMSUB213SDZr_Int, VFNMSUB213SDr_Int, VFNMSUB213SSZr_Int,
    VFNMSUB213SSr_Int, VFNMSUB231PDYr, VFNMSUB231PDZ128r, VFNMSUB231PDZ128rk, VFNMSUB231PDZ128rkz,
    VFNMSUB231PDZ256r, VFNMSUB231PDZ256rk, VFNMSUB231PDZ256rkz, VFNMSUB231PDZr, VFNMSUB231PDZrk,
    VFNMSUB231PDZrkz, VFNMSUB231PDr, VFNMSUB231PSYr, VFNMSUB231PSZ128r, VFNMSUB231PSZ128rk,
    VFNMSUB231PSZ128rkz, VFNMSUB231PSZ256r, VFNMSUB231PSZ256rk, VFNMSUB231PSZ256rkz, VFNMSUB231PSZr,
    VFNMSUB231PSZrk, VFNMSUB231PSZrkz, VFNMSUB231PSr, VFNMSUB231SDZr_Int, VFNMSUB231SDr_Int,
    VFNMSUB231SSZr_Int, VFNMSUB231SSr_Int)>;
def : InstRW<[Znver5WriteVFMADD213PSm, Znver5Late4], (instrs AESDECLASTrm, AESDECrm, AESENCLASTrm,
    AESENCrm, VAESDECLASTrm, VAESDECrm, VAESENCLASTrm, VAESENCrm)>;
def : InstRW<[Znver5WriteVFMADD213PSm, Znver5Late4, Znver5Late4], (instrs VFMADD213PDYm,
    VFMADD213PDZ128m, VFMADD213PDZ128mb, VFMADD213PDZ256m, VFMADD213PDZ256mb, VFMADD213PDZm,
    VFMADD213PDZmb, VFMADD213PDm, VFMADD213PSYm, VFMADD213PSZ128m, VFMADD213PSZ128mb,
    VFMADD213PSZ256m, VFMADD213PSZ256mb, VFMADD213PSZm, VFMADD213PSZmb, VFMADD213PSm,
    VFMADD213SDZm_Int, VFMADD213SDm_Int, VFMADD213SSZm_Int, VFMADD213SSm_Int, VFMADD231PDYm,
    VFMADD231PDZ128m, VFMADD231PDZ128mb, VFMADD231PDZ256m, VFMADD231PDZ256mb, VFMADD231PDZm,
    VFMADD231PDZmb, VFMADD231PDm, VFMADD231PSYm, VFMADD231PSZ128m, VFMADD231PSZ128mb,
    VFMADD231PSZ256m, VFMADD231PSZ256mb, VFMADD231PSZm, VFMADD231PSZmb, VFMADD231PSm,
    VFMADD231SDZm_Int, VFMADD231SDm_Int, VFMADD231SSZm_Int, VFMADD231SSm_Int, VFMSUB213PDYm,
    VFMSUB213PDZ128m, VFMSUB213PDZ128mb, VFMSUB213PDZ256m, VFMSUB213PDZ256mb, VFMSUB213PDZm,
    VFMSUB213PDZmb, VFMSUB213PDm, VFMSUB213PSYm, VFMSUB213PSZ128m, VFMSUB213PSZ128mb,
    VFMSUB213PSZ256m, VFMSUB213PSZ256mb, VFMSUB213PSZm, VFMSUB213PSZmb, VFMSUB213PSm,
    VFMSUB213SDZm_Int, VFMSUB213SDm_Int, VFMSUB213SSZm_Int, VFMSUB213SSm_Int, VFMSUB231PDYm,
    VFMSUB231PDZ128m, VFMSUB231PDZ128mb, VFMSUB231PDZ256m, VFMSUB231PDZ256mb, VFMSUB231PDZm,
    VFMSUB231PDZmb, VFMSUB231PDm, VFMSUB231PSYm, VFMSUB231PSZ128m, VFMSUB231PSZ128mb,
    VFMSUB231PSZ256m, VFMSUB231PSZ256mb, VFMSUB231PSZm, VFMSUB231PSZmb, VFMSUB231PSm,
    VFMSUB231SDZm_Int, VFMSUB231SDm_Int, VFMSUB231SSZm_Int, VFMSUB231SSm_Int, VFNMADD213PDYm,
    VFNMADD213PDZ128m, VFNMADD213PDZ128mb, VFNMADD213PDZ256m, VFNMADD213PDZ256mb, VFNMADD213PDZm,
    VFNMADD213PDZmb, VFNMADD213PDm, VFNMADD213PSYm, VFNMADD213PSZ128m, VFNMADD213PSZ128mb,
    VFNMADD213PSZ256m, VFNMADD213PSZ256mb, VFNMADD213PSZm, VFNMADD213PSZmb, VFNMADD213PSm,
    VFNMADD213SDZm_Int, VFNMADD213SDm_Int, VFNMADD213SSZm_Int, VFNMADD213SSm_Int, VFNMADD231PDYm,
    VFNMADD231PDZ128m, VFNMADD231PDZ128mb, VFNMADD231PDZ256m, VFNMADD231PDZ256mb, VFNMADD231PDZm,
    VFNMADD231PDZmb, VFNMADD231PDm, VFNMADD231PSYm, VFNMADD231PSZ128m, VFNMADD231PSZ128mb,
    VFNMADD231PSZ256m, VFNMADD231PSZ256mb, VFNMADD231PSZm, VFNMADD231PSZmb, VFNMADD231PSm,
    VFNMADD231SDZm_Int, VFNMADD231SDm_Int, VFNMADD231SSZm_Int, VFNMADD231SSm_Int, VFNMSUB213PDYm,
    VFNMSUB213PDZ128m, VFNMSUB213PDZ128mb, VFNMSUB213PDZ256m, VFNMSUB213PDZ256mb, VFNMSUB213PDZm,
    VFNMSUB213PDZmb, VFNMSUB213PDm, VFNMSUB213PSYm, VFNMSUB213PSZ128m, VFNMSUB213PSZ128mb,
    VFNMSUB213PSZ256m, VFNMSUB213PSZ256mb, VFNMSUB213PSZm, VFNMSUB213PSZmb, VFNMSUB213PSm,
    VFNMSUB213SDZm_Int, VFNMSUB213SDm_Int, VFNMSUB213SSZm_Int, VFNMSUB213SSm_Int, VFNMSUB231PDYm,
    VFNMSUB231PDZ128m, VFNMSUB231PDZ128mb, VFNMSUB231PDZ256m, VFNMSUB231PDZ256mb, VFNMSUB231PDZm,
    VFNMSUB231PDZmb, VFNMSUB231PDm, VFNMSUB231PSYm, VFNMSUB231PSZ128m, VFNMSUB231PSZ128mb,
    VFNMSUB231PSZ256m, VFNMSUB231PSZ256mb, VFNMSUB231PSZm, VFNMSUB231PSZmb, VFNMSUB231PSm,
    VFNMSUB231SDZm_Int, VFNMSUB231SDm_Int, VFNMSUB231SSZm_Int, VFNMSUB231SSm_Int)>;
def : InstRW<[Znver5WriteVFMADD213PSm, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VFMADD213PDZ128mbk, VFMADD213PDZ128mbkz, VFMADD213PDZ128mk, VFMADD213PDZ128mkz,
    VFMADD213PDZ256mbk, VFMADD213PDZ256mbkz, VFMADD213PDZ256mk, VFMADD213PDZ256mkz, VFMADD213PDZmbk,
    VFMADD213PDZmbkz, VFMADD213PDZmk, VFMADD213PDZmkz, VFMADD213PSZ128mbk, VFMADD213PSZ128mbkz,
    VFMADD213PSZ128mk, VFMADD213PSZ128mkz, VFMADD213PSZ256mbk, VFMADD213PSZ256mbkz,
    VFMADD213PSZ256mk, VFMADD213PSZ256mkz, VFMADD213PSZmbk, VFMADD213PSZmbkz, VFMADD213PSZmk,
    VFMADD213PSZmkz, VFMADD231PDZ128mbk, VFMADD231PDZ128mbkz, VFMADD231PDZ128mk, VFMADD231PDZ128mkz,
    VFMADD231PDZ256mbk, VFMADD231PDZ256mbkz, VFMADD231PDZ256mk, VFMADD231PDZ256mkz, VFMADD231PDZmbk,
    VFMADD231PDZmbkz, VFMADD231PDZmk, VFMADD231PDZmkz, VFMADD231PSZ128mbk, VFMADD231PSZ128mbkz,
    VFMADD231PSZ128mk, VFMADD231PSZ128mkz, VFMADD231PSZ256mbk, VFMADD231PSZ256mbkz,
    VFMADD231PSZ256mk, VFMADD231PSZ256mkz, VFMADD231PSZmbk, VFMADD231PSZmbkz, VFMADD231PSZmk,
    VFMADD231PSZmkz, VFMSUB213PDZ128mbk, VFMSUB213PDZ128mbkz, VFMSUB213PDZ128mk, VFMSUB213PDZ128mkz,
    VFMSUB213PDZ256mbk, VFMSUB213PDZ256mbkz, VFMSUB213PDZ256mk, VFMSUB213PDZ256mkz, VFMSUB213PDZmbk,
    VFMSUB213PDZmbkz, VFMSUB213PDZmk, VFMSUB213PDZmkz, VFMSUB213PSZ128mbk, VFMSUB213PSZ128mbkz,
    VFMSUB213PSZ128mk, VFMSUB213PSZ128mkz, VFMSUB213PSZ256mbk, VFMSUB213PSZ256mbkz,
    VFMSUB213PSZ256mk, VFMSUB213PSZ256mkz, VFMSUB213PSZmbk, VFMSUB213PSZmbkz, VFMSUB213PSZmk,
    VFMSUB213PSZmkz, VFMSUB231PDZ128mbk, VFMSUB231PDZ128mbkz, VFMSUB231PDZ128mk, VFMSUB231PDZ128mkz,
    VFMSUB231PDZ256mbk, VFMSUB231PDZ256mbkz, VFMSUB231PDZ256mk, VFMSUB231PDZ256mkz, VFMSUB231PDZmbk,
    VFMSUB231PDZmbkz, VFMSUB231PDZmk, VFMSUB231PDZmkz, VFMSUB231PSZ128mbk, VFMSUB231PSZ128mbkz,
    VFMSUB231PSZ128mk, VFMSUB231PSZ128mkz, VFMSUB231PSZ256mbk, VFMSUB231PSZ256mbkz,
    VFMSUB231PSZ256mk, VFMSUB231PSZ256mkz, VFMSUB231PSZmbk, VFMSUB231PSZmbkz, VFMSUB231PSZmk,
    VFMSUB231PSZmkz, VFNMADD213PDZ128mbk, VFNMADD213PDZ128mbkz, VFNMADD213PDZ128mk,
    VFNMADD213PDZ128mkz, VFNMADD213PDZ256mbk, VFNMADD213PDZ256mbkz, VFNMADD213PDZ256mk,
    VFNMADD213PDZ256mkz, VFNMADD213PDZmbk, VFNMADD213PDZmbkz, VFNMADD213PDZmk, VFNMADD213PDZmkz,
    VFNMADD213PSZ128mbk, VFNMADD213PSZ128mbkz, VFNMADD213PSZ128mk, VFNMADD213PSZ128mkz,
    VFNMADD213PSZ256mbk, VFNMADD213PSZ256mbkz, VFNMADD213PSZ256mk, VFNMADD213PSZ256mkz,
    VFNMADD213PSZmbk, VFNMADD213PSZmbkz, VFNMADD213PSZmk, VFNMADD213PSZmkz, VFNMADD231PDZ128mbk,
    VFNMADD231PDZ128mbkz, VFNMADD231PDZ128mk, VFNMADD231PDZ128mkz, VFNMADD231PDZ256mbk,
    VFNMADD231PDZ256mbkz, VFNMADD231PDZ256mk, VFNMADD231PDZ256mkz, VFNMADD231PDZmbk,
    VFNMADD231PDZmbkz, VFNMADD231PDZmk, VFNMADD231PDZmkz, VFNMADD231PSZ128mbk, VFNMADD231PSZ128mbkz,
    VFNMADD231PSZ128mk, VFNMADD231PSZ128mkz, VFNMADD231PSZ256mbk, VFNMADD231PSZ256mbkz,
    VFNMADD231PSZ256mk, VFNMADD231PSZ256mkz, VFNMADD231PSZmbk, VFNMADD231PSZmbkz, VFNMADD231PSZmk,
    VFNMADD231PSZmkz, VFNMSUB213PDZ128mbk, VFNMSUB213PDZ128mbkz, VFNMSUB213PDZ128mk,
    VFNMSUB213PDZ128mkz, VFNMSUB213PDZ256mbk, VFNMSUB213PDZ256mbkz, VFNMSUB213PDZ256mk,
    VFNMSUB213PDZ256mkz, VFNMSUB213PDZmbk, VFNMSUB213PDZmbkz, VFNMSUB213PDZmk, VFNMSUB213PDZmkz,
    VFNMSUB213PSZ128mbk, VFNMSUB213PSZ128mbkz, VFNMSUB213PSZ128mk, VFNMSUB213PSZ128mkz,
    VFNMSUB213PSZ256mbk, VFNMSUB213PSZ256mbkz, VFNMSUB213PSZ256mk, VFNMSUB213PSZ256mkz,
    VFNMSUB213PSZmbk, VFNMSUB213PSZmbkz, VFNMSUB213PSZmk, VFNMSUB213PSZmkz, VFNMSUB231PDZ128mbkz,
    VFNMSUB231PDZ128mkz, VFNMSUB231PDZ256mbkz, VFNMSUB231PDZ256mkz, VFNMSUB231PDZmbkz,
    VFNMSUB231PDZmkz, VFNMSUB231PSZ128mbk, VFNMSUB231PSZ128mbkz, VFNMSUB231PSZ128mk,
    VFNMSUB231PSZ128mkz, VFNMSUB231PSZ256mbk, VFNMSUB231PSZ256mbkz, VFNMSUB231PSZ256mk,
    VFNMSUB231PSZ256mkz, VFNMSUB231PSZmbk, VFNMSUB231PSZmbkz, VFNMSUB231PSZmk, VFNMSUB231PSZmkz)>;
def : InstRW<[Znver5WriteVHADDPDrr], (instrs VHADDPDYrr, VHADDPDrr, VHADDPSYrr, VHADDPSrr,
    VHSUBPDYrr, VHSUBPDrr, VHSUBPSYrr, VHSUBPSrr)>;
def : InstRW<[Znver5WriteVMASKMOVPSmr], (instrs VMASKMOVPDYmr, VMASKMOVPDmr, VMASKMOVPSYmr,
    VMASKMOVPSmr, VPMASKMOVDYmr, VPMASKMOVDmr, VPMASKMOVQYmr, VPMASKMOVQmr)>;
def : InstRW<[Znver5WriteVMINPSZ128rmk, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VMAXPDZ128rmbk, VMAXPDZ128rmk, VMAXPDZ256rmbk, VMAXPDZ256rmk, VMAXPDZrmbk, VMAXPDZrmk,
    VMAXPSZ128rmbk, VMAXPSZ128rmk, VMAXPSZ256rmbk, VMAXPSZ256rmk, VMAXPSZrmbk, VMAXPSZrmk,
    VMINPDZ128rmbk, VMINPDZ128rmk, VMINPDZ256rmbk, VMINPDZ256rmk, VMINPDZrmbk, VMINPDZrmk,
    VMINPSZ128rmbk, VMINPSZ128rmk, VMINPSZ256rmbk, VMINPSZ256rmk, VMINPSZrmbk, VMINPSZrmk,
    VPSLLVDZ128rmbk, VPSLLVDZ128rmk, VPSLLVDZ256rmbk, VPSLLVDZ256rmk, VPSLLVDZrmbk, VPSLLVDZrmk,
    VPSLLVQZ128rmbk, VPSLLVQZ128rmk, VPSLLVQZ256rmbk, VPSLLVQZ256rmk, VPSLLVQZrmbk, VPSLLVQZrmk,
    VPSRAVDZ128rmbk, VPSRAVDZ128rmk, VPSRAVDZ256rmbk, VPSRAVDZ256rmk, VPSRAVDZrmbk, VPSRAVDZrmk,
    VPSRAVQZ128rmbk, VPSRAVQZ128rmk, VPSRAVQZ256rmbk, VPSRAVQZ256rmk, VPSRAVQZrmbk, VPSRAVQZrmk,
    VPSRLVDZ128rmbk, VPSRLVDZ128rmk, VPSRLVDZ256rmbk, VPSRLVDZ256rmk, VPSRLVDZrmbk, VPSRLVDZrmk,
    VPSRLVQZ128rmbk, VPSRLVQZ128rmk, VPSRLVQZ256rmbk, VPSRLVQZ256rmk, VPSRLVQZrmbk, VPSRLVQZrmk)>;
def : InstRW<[Znver5WriteVMOVDI2PDIrr], (instrs VMOV64toPQIZrr, VMOV64toPQIrr, VMOVDI2PDIZrr,
    VMOVDI2PDIrr)>;
def : InstRW<[Znver5WriteVMOVHPSZ128mr], (instrs VEXTRACTF32X4Z256mri, VEXTRACTF32X4Zmri,
    VEXTRACTF32X8Zmri, VEXTRACTF64X2Z256mri, VEXTRACTF64X2Zmri, VEXTRACTF64X4Zmri,
    VEXTRACTI32X4Z256mri, VEXTRACTI32X4Zmri, VEXTRACTI32X8Zmri, VEXTRACTI64X2Z256mri,
    VEXTRACTI64X2Zmri, VEXTRACTI64X4Zmri, VMOVHPDZ128mr, VMOVHPSZ128mr)>;
def : InstRW<[Znver5WriteVMOVMSKPSrr], (instrs VMOVMSKPDrr, VMOVMSKPSrr, VMOVPDI2DIZrr,
    VMOVPDI2DIrr, VMOVPQIto64Zrr, VMOVPQIto64rr, VPMOVMSKBrr)>;
def : InstRW<[Znver5WriteVMOVNTDQYmr], (instrs VMOVNTDQYmr, VMOVNTDQZ256mr)>;
def : InstRW<[Znver5WriteVMOVNTDQZmr], (instrs VMOVNTDQZmr)>;
def : InstRW<[Znver5WriteVMOVNTDQmr], (instrs VMOVNTDQZ128mr, VMOVNTDQmr)>;
def : InstRW<[Znver5WriteVMOVNTPDYmr], (instrs VMOVNTPDYmr, VMOVNTPDZ256mr)>;
def : InstRW<[Znver5WriteVMOVNTPDZmr], (instrs VMOVNTPDZmr)>;
def : InstRW<[Znver5WriteVMOVNTPDmr], (instrs VMOVNTPDZ128mr, VMOVNTPDmr)>;
def : InstRW<[Znver5WriteVMOVNTPSYmr], (instrs VMOVNTPSYmr, VMOVNTPSZ256mr)>;
def : InstRW<[Znver5WriteVMOVNTPSZmr], (instrs VMOVNTPSZmr)>;
def : InstRW<[Znver5WriteVMOVNTPSmr], (instrs VMOVNTPSZ128mr, VMOVNTPSmr)>;
def : InstRW<[Znver5WriteVMOVUPSZ128rmkz], (instrs VMOVDDUPZ128rm, VMOVDDUPZ256rm, VMOVDDUPZrm,
    VMOVSDZrm, VMOVSHDUPZ128rm, VMOVSHDUPZ256rm, VMOVSHDUPZrm, VMOVSLDUPZ128rm, VMOVSLDUPZ256rm,
    VMOVSLDUPZrm, VMOVSSZrm)>;
def : InstRW<[Znver5WriteVMOVUPSZ128rmkz, Znver5Late4], (instrs VMOVAPDZ128rmkz, VMOVAPDZ256rmkz,
    VMOVAPDZrmkz, VMOVAPSZ128rmkz, VMOVAPSZ256rmkz, VMOVAPSZrmkz, VMOVDDUPZ128rmkz,
    VMOVDDUPZ256rmkz, VMOVDDUPZrmkz, VMOVDQA32Z128rmkz, VMOVDQA32Z256rmkz, VMOVDQA32Zrmkz,
    VMOVDQA64Z128rmkz, VMOVDQA64Z256rmkz, VMOVDQA64Zrmkz, VMOVDQU16Z128rmkz, VMOVDQU16Z256rmkz,
    VMOVDQU16Zrmkz, VMOVDQU32Z128rmkz, VMOVDQU32Z256rmkz, VMOVDQU32Zrmkz, VMOVDQU64Z128rmkz,
    VMOVDQU64Z256rmkz, VMOVDQU64Zrmkz, VMOVDQU8Z128rmkz, VMOVDQU8Z256rmkz, VMOVDQU8Zrmkz,
    VMOVSHDUPZ128rmkz, VMOVSHDUPZ256rmkz, VMOVSHDUPZrmkz, VMOVSLDUPZ128rmkz, VMOVSLDUPZ256rmkz,
    VMOVSLDUPZrmkz, VMOVUPDZ128rmkz, VMOVUPDZ256rmkz, VMOVUPDZrmkz, VMOVUPSZ128rmkz,
    VMOVUPSZ256rmkz, VMOVUPSZrmkz)>;
def : InstRW<[Znver5WriteVMOVUPSZmr], (instrs VMOVAPDZmr, VMOVAPDZmrk, VMOVAPSZmr, VMOVAPSZmrk,
    VMOVDQA32Zmr, VMOVDQA32Zmrk, VMOVDQA64Zmr, VMOVDQA64Zmrk, VMOVDQU16Zmr, VMOVDQU16Zmrk,
    VMOVDQU32Zmr, VMOVDQU32Zmrk, VMOVDQU64Zmr, VMOVDQU64Zmrk, VMOVDQU8Zmr, VMOVDQU8Zmrk, VMOVUPDZmr,
    VMOVUPDZmrk, VMOVUPSZmr, VMOVUPSZmrk)>;
def : InstRW<[Znver5WriteVMULPSZ128rmk, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VMULPDZ128rmbk, VMULPDZ128rmk, VMULPDZ256rmbk, VMULPDZ256rmk, VMULPDZrmbk, VMULPDZrmk,
    VMULPSZ128rmbk, VMULPSZ128rmk, VMULPSZ256rmbk, VMULPSZ256rmk, VMULPSZrmbk, VMULPSZrmk,
    VPMADDUBSWZ128rmk, VPMADDUBSWZ256rmk, VPMADDUBSWZrmk, VPMADDWDZ128rmk, VPMADDWDZ256rmk,
    VPMADDWDZrmk, VPMULDQZ128rmbk, VPMULDQZ128rmk, VPMULDQZ256rmbk, VPMULDQZ256rmk, VPMULDQZrmbk,
    VPMULDQZrmk, VPMULHRSWZ128rmk, VPMULHRSWZ256rmk, VPMULHRSWZrmk, VPMULHUWZ128rmk,
    VPMULHUWZ256rmk, VPMULHUWZrmk, VPMULHWZ128rmk, VPMULHWZ256rmk, VPMULHWZrmk, VPMULLDZ128rmbk,
    VPMULLDZ128rmk, VPMULLDZ256rmbk, VPMULLDZ256rmk, VPMULLDZrmbk, VPMULLDZrmk, VPMULLQZ128rmbk,
    VPMULLQZ128rmk, VPMULLQZ256rmbk, VPMULLQZ256rmk, VPMULLQZrmbk, VPMULLQZrmk, VPMULLWZ128rmk,
    VPMULLWZ256rmk, VPMULLWZrmk, VPMULUDQZ128rmbk, VPMULUDQZ128rmk, VPMULUDQZ256rmbk,
    VPMULUDQZ256rmk, VPMULUDQZrmbk, VPMULUDQZrmk)>;
def : InstRW<[Znver5WriteVPBLENDVBrmr, Znver5Late4, ReadDefault, ReadDefault, ReadDefault,
    Znver5Late4], (instrs VPBLENDVBYrmr, VPBLENDVBrmr)>;
def : InstRW<[Znver5WriteVPBLENDVBrmr, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VALIGNDZ128rmbik, VALIGNDZ128rmik, VALIGNQZ128rmbik, VALIGNQZ128rmik, VPALIGNRZ128rmik,
    VPALIGNRZ256rmik, VPALIGNRZrmik)>;
def : InstRW<[Znver5WriteVPCMPEQWZ128rm, Znver5Late4, Znver5Late6], (instrs VCMPPDZ128rmbik,
    VCMPPDZ128rmik, VCMPPSZ128rmbik, VCMPPSZ128rmik, VPCMPBZ128rmik, VPCMPDZ128rmbik,
    VPCMPDZ128rmik, VPCMPEQQZ128rmbk, VPCMPEQQZ128rmk, VPCMPGTQZ128rmbk, VPCMPGTQZ128rmk,
    VPCMPQZ128rmbik, VPCMPQZ128rmik, VPCMPUBZ128rmik, VPCMPUDZ128rmbik, VPCMPUDZ128rmik,
    VPCMPUQZ128rmbik, VPCMPUQZ128rmik, VPCMPUWZ128rmik, VPCMPWZ128rmik, VPTESTMQZ128rmbk,
    VPTESTMQZ128rmk, VPTESTMWZ128rmk, VPTESTNMDZ128rmbk, VPTESTNMDZ128rmk)>;
def : InstRW<[Znver5WriteVPCMPEQWZ128rm, Znver5Late6], (instrs VCMPPDZ128rmbi, VCMPPDZ128rmi,
    VCMPPSZ128rmbi, VCMPPSZ128rmi, VPCMPBZ128rmi, VPCMPDZ128rmbi, VPCMPDZ128rmi, VPCMPEQWZ128rm,
    VPCMPQZ128rmbi, VPCMPQZ128rmi, VPCMPUBZ128rmi, VPCMPUDZ128rmbi, VPCMPUDZ128rmi, VPCMPUQZ128rmbi,
    VPCMPUQZ128rmi, VPCMPUWZ128rmi, VPCMPWZ128rmi, VPTESTMDZ128rm, VPTESTMDZ128rmb,
    VPTESTMWZ128rm)>;
def : InstRW<[Znver5WriteVPCMPEQWZrm, Znver5Late4, Znver5Late6], (instrs VCMPPDZrmbik, VCMPPDZrmik,
    VCMPPSZrmbik, VCMPPSZrmik, VPCMPBZrmik, VPCMPDZrmbik, VPCMPDZrmik, VPCMPEQQZrmbk, VPCMPEQQZrmk,
    VPCMPGTQZrmbk, VPCMPGTQZrmk, VPCMPQZrmbik, VPCMPQZrmik, VPCMPUBZrmik, VPCMPUDZrmbik,
    VPCMPUDZrmik, VPCMPUQZrmbik, VPCMPUQZrmik, VPCMPUWZrmik, VPCMPWZrmik, VPTESTMQZrmbk,
    VPTESTMQZrmk, VPTESTMWZrmk, VPTESTNMDZrmbk, VPTESTNMDZrmk)>;
def : InstRW<[Znver5WriteVPCMPEQWZrm, Znver5Late6], (instrs VCMPPDZrmbi, VCMPPDZrmi, VCMPPSZrmbi,
    VCMPPSZrmi, VPCMPBZrmi, VPCMPDZrmbi, VPCMPDZrmi, VPCMPEQWZrm, VPCMPQZrmbi, VPCMPQZrmi,
    VPCMPUBZrmi, VPCMPUDZrmbi, VPCMPUDZrmi, VPCMPUQZrmbi, VPCMPUQZrmi, VPCMPUWZrmi, VPCMPWZrmi,
    VPTESTMDZrm, VPTESTMDZrmb, VPTESTMWZrm)>;
def : InstRW<[Znver5WriteVPCMPGTBZ128rr], (instrs VCMPPDZ128rri, VCMPPSZ128rri, VPCMPBZ128rri,
    VPCMPDZ128rri, VPCMPEQBZ128rr, VPCMPEQDZ128rr, VPCMPEQQZ128rr, VPCMPEQWZ128rr, VPCMPGTBZ128rr,
    VPCMPGTDZ128rr, VPCMPGTQZ128rr, VPCMPGTWZ128rr, VPCMPQZ128rri, VPCMPUBZ128rri, VPCMPUDZ128rri,
    VPCMPUQZ128rri, VPCMPUWZ128rri, VPCMPWZ128rri, VPTESTMBZ128rr, VPTESTMDZ128rr, VPTESTMQZ128rr,
    VPTESTMWZ128rr, VPTESTNMBZ128rr, VPTESTNMDZ128rr, VPTESTNMQZ128rr, VPTESTNMWZ128rr)>;
def : InstRW<[Znver5WriteVPCMPGTBZrm, Znver5Late4, Znver5Late6], (instrs VPCMPEQBZrmk,
    VPCMPEQDZrmbk, VPCMPEQDZrmk, VPCMPEQWZrmk, VPCMPGTBZrmk, VPCMPGTDZrmbk, VPCMPGTDZrmk,
    VPTESTMBZrmk, VPTESTMDZrmbk, VPTESTMDZrmk, VPTESTNMBZrmk, VPTESTNMQZrmbk, VPTESTNMQZrmk,
    VPTESTNMWZrmk)>;
def : InstRW<[Znver5WriteVPCMPGTBZrm, Znver5Late6], (instrs VPCMPEQBZrm, VPCMPEQDZrm, VPCMPEQDZrmb,
    VPCMPEQQZrm, VPCMPEQQZrmb, VPCMPGTBZrm, VPCMPGTQZrm, VPCMPGTQZrmb, VPCMPGTWZrm, VPTESTMBZrm,
    VPTESTNMBZrm, VPTESTNMDZrm, VPTESTNMDZrmb, VPTESTNMQZrm, VPTESTNMQZrmb, VPTESTNMWZrm)>;
def : InstRW<[Znver5WriteVPCMPGTBZrrk, ReadDefault, Znver5Late2, Znver5Late2], (instrs VCMPPDZrrik,
    VCMPPSZrrik, VPCMPBZrrik, VPCMPDZrrik, VPCMPEQBZrrk, VPCMPEQDZrrk, VPCMPEQQZrrk, VPCMPEQWZrrk,
    VPCMPGTBZrrk, VPCMPGTDZrrk, VPCMPGTQZrrk, VPCMPGTWZrrk, VPCMPQZrrik, VPCMPUBZrrik, VPCMPUDZrrik,
    VPCMPUQZrrik, VPCMPUWZrrik, VPCMPWZrrik, VPTESTMBZrrk, VPTESTMDZrrk, VPTESTMQZrrk, VPTESTMWZrrk,
    VPTESTNMBZrrk, VPTESTNMDZrrk, VPTESTNMQZrrk, VPTESTNMWZrrk)>;
def : InstRW<[Znver5WriteVPCMPGTDZrmb, Znver5Late6], (instrs VPCMPGTDZrmb)>;
def : InstRW<[Znver5WriteVPCMPGTWZrmk, Znver5Late4, Znver5Late6], (instrs VPCMPGTWZrmk)>;
def : InstRW<[Znver5WriteVPCMPGTWZrmk, Znver5Late6], (instrs VPCMPGTDZrm, VPTESTMQZrm,
    VPTESTMQZrmb)>;
def : InstRW<[Znver5WriteVPCMPISTRIrri], (instrs VPCMPISTRIrri)>;
def : InstRW<[Znver5WriteVPERM2F128rmi, Znver5Late4], (instrs VALIGNQZ256rmbi, VALIGNQZ256rmi,
    VPERM2F128rmi, VPERM2I128rmi)>;
def : InstRW<[Znver5WriteVPERM2F128rmi, Znver5Late4, Znver5Late4], (instrs VALIGNQZ256rmbikz,
    VALIGNQZ256rmikz)>;
def : InstRW<[Znver5WriteVPERM2F128rmi, Znver5Late4, Znver5Late6], (instrs VPCMPEQBZ128rmk,
    VPCMPEQDZ128rmbk, VPCMPEQDZ128rmk, VPCMPEQWZ128rmk, VPCMPGTBZ128rmk, VPCMPGTDZ128rmbk,
    VPCMPGTDZ128rmk, VPCMPGTWZ128rmk, VPTESTMBZ128rmk, VPTESTMDZ128rmbk, VPTESTMDZ128rmk,
    VPTESTNMBZ128rmk, VPTESTNMQZ128rmbk, VPTESTNMQZ128rmk, VPTESTNMWZ128rmk)>;
def : InstRW<[Znver5WriteVPERM2F128rmi, Znver5Late6], (instrs VPCMPEQBZ128rm, VPCMPEQDZ128rm,
    VPCMPEQDZ128rmb, VPCMPEQQZ128rm, VPCMPEQQZ128rmb, VPCMPGTBZ128rm, VPCMPGTDZ128rm,
    VPCMPGTDZ128rmb, VPCMPGTQZ128rm, VPCMPGTQZ128rmb, VPCMPGTWZ128rm, VPTESTMBZ128rm,
    VPTESTMQZ128rm, VPTESTMQZ128rmb, VPTESTNMBZ128rm, VPTESTNMDZ128rm, VPTESTNMDZ128rmb,
    VPTESTNMQZ128rm, VPTESTNMQZ128rmb, VPTESTNMWZ128rm)>;
def : InstRW<[Znver5WriteVPERM2F128rri], (instrs VALIGNQZ256rri, VALIGNQZ256rrik, VALIGNQZ256rrikz,
    VPERM2F128rri, VPERM2I128rri, VPERMI2BZ128rr, VPERMI2BZ128rrk, VPERMI2BZ128rrkz, VPERMI2DZ128rr,
    VPERMI2DZ128rrk, VPERMI2DZ128rrkz, VPERMI2PDZ128rr, VPERMI2PDZ128rrk, VPERMI2PDZ128rrkz,
    VPERMI2PSZ128rr, VPERMI2PSZ128rrk, VPERMI2PSZ128rrkz, VPERMI2QZ128rr, VPERMI2QZ128rrk,
    VPERMI2QZ128rrkz, VPERMI2WZ128rr, VPERMI2WZ128rrk, VPERMI2WZ128rrkz, VPERMT2BZ128rr,
    VPERMT2BZ128rrk, VPERMT2BZ128rrkz, VPERMT2DZ128rr, VPERMT2DZ128rrk, VPERMT2DZ128rrkz,
    VPERMT2PDZ128rr, VPERMT2PDZ128rrk, VPERMT2PDZ128rrkz, VPERMT2PSZ128rr, VPERMT2PSZ128rrk,
    VPERMT2PSZ128rrkz, VPERMT2QZ128rr, VPERMT2QZ128rrk, VPERMT2QZ128rrkz, VPERMT2WZ128rr,
    VPERMT2WZ128rrk, VPERMT2WZ128rrkz, VSHUFF32X4Z256rrik, VSHUFF32X4Z256rrikz, VSHUFF64X2Z256rrik,
    VSHUFI32X4Z256rrik, VSHUFI32X4Z256rrikz, VSHUFI64X2Z256rrik)>;
def : InstRW<[Znver5WriteVPERM2F128rri, ReadDefault, Znver5Late2, Znver5Late2],
    (instrs VCMPPDZ128rrik, VCMPPSZ128rrik, VPCMPBZ128rrik, VPCMPDZ128rrik, VPCMPEQBZ128rrk,
    VPCMPEQDZ128rrk, VPCMPEQQZ128rrk, VPCMPEQWZ128rrk, VPCMPGTBZ128rrk, VPCMPGTDZ128rrk,
    VPCMPGTQZ128rrk, VPCMPGTWZ128rrk, VPCMPQZ128rrik, VPCMPUBZ128rrik, VPCMPUDZ128rrik,
    VPCMPUQZ128rrik, VPCMPUWZ128rrik, VPCMPWZ128rrik, VPTESTMBZ128rrk, VPTESTMDZ128rrk,
    VPTESTMQZ128rrk, VPTESTMWZ128rrk, VPTESTNMBZ128rrk, VPTESTNMDZ128rrk, VPTESTNMQZ128rrk,
    VPTESTNMWZ128rrk)>;
def : InstRW<[Znver5WriteVPERMDZ256rmk, Znver5Late4, Znver5Late4], (instrs VPERMI2BZ256rm,
    VPERMI2DZ256rm, VPERMI2DZ256rmb, VPERMI2PDZ256rm, VPERMI2PDZ256rmb, VPERMI2PSZ256rm,
    VPERMI2PSZ256rmb, VPERMI2QZ256rm, VPERMI2QZ256rmb, VPERMI2WZ256rm, VPERMT2BZ256rm,
    VPERMT2DZ256rm, VPERMT2DZ256rmb, VPERMT2PDZ256rm, VPERMT2PDZ256rmb, VPERMT2PSZ256rm,
    VPERMT2PSZ256rmb, VPERMT2QZ256rm, VPERMT2QZ256rmb, VPERMT2WZ256rm)>;
def : InstRW<[Znver5WriteVPERMDZ256rmk, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VPERMBZ256rmk, VPERMDZ256rmbk, VPERMDZ256rmk, VPERMI2BZ256rmk, VPERMI2BZ256rmkz,
    VPERMI2DZ256rmbk, VPERMI2DZ256rmbkz, VPERMI2DZ256rmk, VPERMI2DZ256rmkz, VPERMI2PDZ256rmbk,
    VPERMI2PDZ256rmbkz, VPERMI2PDZ256rmk, VPERMI2PDZ256rmkz, VPERMI2PSZ256rmbk, VPERMI2PSZ256rmbkz,
    VPERMI2PSZ256rmk, VPERMI2PSZ256rmkz, VPERMI2QZ256rmbk, VPERMI2QZ256rmbkz, VPERMI2QZ256rmk,
    VPERMI2QZ256rmkz, VPERMI2WZ256rmk, VPERMI2WZ256rmkz, VPERMT2BZ256rmk, VPERMT2BZ256rmkz,
    VPERMT2DZ256rmbk, VPERMT2DZ256rmbkz, VPERMT2DZ256rmk, VPERMT2DZ256rmkz, VPERMT2PDZ256rmbk,
    VPERMT2PDZ256rmbkz, VPERMT2PDZ256rmk, VPERMT2PDZ256rmkz, VPERMT2PSZ256rmbk, VPERMT2PSZ256rmbkz,
    VPERMT2PSZ256rmk, VPERMT2PSZ256rmkz, VPERMT2QZ256rmbk, VPERMT2QZ256rmbkz, VPERMT2QZ256rmk,
    VPERMT2QZ256rmkz, VPERMT2WZ256rmk, VPERMT2WZ256rmkz, VPERMWZ256rmk)>;
def : InstRW<[Znver5WriteVPERMDZrmk, Znver5Late4, Znver5Late4], (instrs VPERMI2BZrm, VPERMI2DZrm,
    VPERMI2DZrmb, VPERMI2PDZrm, VPERMI2PDZrmb, VPERMI2PSZrm, VPERMI2PSZrmb, VPERMI2QZrm,
    VPERMI2QZrmb, VPERMI2WZrm, VPERMT2BZrm, VPERMT2DZrm, VPERMT2DZrmb, VPERMT2PDZrm, VPERMT2PDZrmb,
    VPERMT2PSZrm, VPERMT2PSZrmb, VPERMT2QZrm, VPERMT2QZrmb, VPERMT2WZrm)>;
def : InstRW<[Znver5WriteVPERMDZrmk, Znver5Late4, Znver5Late4, Znver5Late4], (instrs VPERMBZrmk,
    VPERMDZrmbk, VPERMDZrmk, VPERMI2BZrmk, VPERMI2BZrmkz, VPERMI2DZrmbk, VPERMI2DZrmbkz,
    VPERMI2DZrmk, VPERMI2DZrmkz, VPERMI2PDZrmbk, VPERMI2PDZrmbkz, VPERMI2PDZrmk, VPERMI2PDZrmkz,
    VPERMI2PSZrmbk, VPERMI2PSZrmbkz, VPERMI2PSZrmk, VPERMI2PSZrmkz, VPERMI2QZrmbk, VPERMI2QZrmbkz,
    VPERMI2QZrmk, VPERMI2QZrmkz, VPERMI2WZrmk, VPERMI2WZrmkz, VPERMT2BZrmk, VPERMT2BZrmkz,
    VPERMT2DZrmbk, VPERMT2DZrmbkz, VPERMT2DZrmk, VPERMT2DZrmkz, VPERMT2PDZrmbk, VPERMT2PDZrmbkz,
    VPERMT2PDZrmk, VPERMT2PDZrmkz, VPERMT2PSZrmbk, VPERMT2PSZrmbkz, VPERMT2PSZrmk, VPERMT2PSZrmkz,
    VPERMT2QZrmbk, VPERMT2QZrmbkz, VPERMT2QZrmk, VPERMT2QZrmkz, VPERMT2WZrmk, VPERMT2WZrmkz,
    VPERMWZrmk)>;
def : InstRW<[Znver5WriteVPERMI2BZ128rm, Znver5Late4, Znver5Late4], (instrs VPERMI2BZ128rm,
    VPERMI2DZ128rm, VPERMI2DZ128rmb, VPERMI2PDZ128rm, VPERMI2PDZ128rmb, VPERMI2PSZ128rm,
    VPERMI2PSZ128rmb, VPERMI2QZ128rm, VPERMI2QZ128rmb, VPERMI2WZ128rm, VPERMT2BZ128rm,
    VPERMT2DZ128rm, VPERMT2DZ128rmb, VPERMT2PDZ128rm, VPERMT2PDZ128rmb, VPERMT2PSZ128rm,
    VPERMT2PSZ128rmb, VPERMT2QZ128rm, VPERMT2QZ128rmb, VPERMT2WZ128rm)>;
def : InstRW<[Znver5WriteVPERMI2BZ128rm, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VPERMI2BZ128rmk, VPERMI2BZ128rmkz, VPERMI2DZ128rmbk, VPERMI2DZ128rmbkz, VPERMI2DZ128rmk,
    VPERMI2DZ128rmkz, VPERMI2PDZ128rmbk, VPERMI2PDZ128rmbkz, VPERMI2PDZ128rmk, VPERMI2PDZ128rmkz,
    VPERMI2PSZ128rmbk, VPERMI2PSZ128rmbkz, VPERMI2PSZ128rmk, VPERMI2PSZ128rmkz, VPERMI2QZ128rmbk,
    VPERMI2QZ128rmbkz, VPERMI2QZ128rmk, VPERMI2QZ128rmkz, VPERMI2WZ128rmk, VPERMI2WZ128rmkz,
    VPERMT2BZ128rmk, VPERMT2BZ128rmkz, VPERMT2DZ128rmbk, VPERMT2DZ128rmbkz, VPERMT2DZ128rmk,
    VPERMT2DZ128rmkz, VPERMT2PDZ128rmbk, VPERMT2PDZ128rmbkz, VPERMT2PDZ128rmk, VPERMT2PDZ128rmkz,
    VPERMT2PSZ128rmbk, VPERMT2PSZ128rmbkz, VPERMT2PSZ128rmk, VPERMT2PSZ128rmkz, VPERMT2QZ128rmbk,
    VPERMT2QZ128rmbkz, VPERMT2QZ128rmk, VPERMT2QZ128rmkz, VPERMT2WZ128rmk, VPERMT2WZ128rmkz)>;
def : InstRW<[Znver5WriteVPERMPSZrm], (instrs VRCP14PDZ128m, VRCP14PDZ128mb, VRCP14PDZ256m,
    VRCP14PDZ256mb, VRCP14PDZm, VRCP14PDZmb, VRCP14PSZ128m, VRCP14PSZ128mb, VRCP14PSZ256m,
    VRCP14PSZ256mb, VRCP14PSZm, VRCP14PSZmb, VRSQRT14PDZ128m, VRSQRT14PDZ128mb, VRSQRT14PDZ256m,
    VRSQRT14PDZ256mb, VRSQRT14PDZm, VRSQRT14PDZmb, VRSQRT14PSZ128m, VRSQRT14PSZ128mb,
    VRSQRT14PSZ256m, VRSQRT14PSZ256mb, VRSQRT14PSZm, VRSQRT14PSZmb)>;
def : InstRW<[Znver5WriteVPERMPSZrm, Znver5Late4], (instrs VPERMBZrm, VPERMDZrm, VPERMDZrmb,
    VPERMPDZrm, VPERMPDZrmb, VPERMPSZrm, VPERMPSZrmb, VPERMQZrm, VPERMQZrmb, VPERMWZrm,
    VRCP14PDZ128mbkz, VRCP14PDZ128mkz, VRCP14PDZ256mbkz, VRCP14PDZ256mkz, VRCP14PDZmbkz,
    VRCP14PDZmkz, VRCP14PSZ128mbkz, VRCP14PSZ128mkz, VRCP14PSZ256mbkz, VRCP14PSZ256mkz,
    VRCP14PSZmbkz, VRCP14PSZmkz, VRSQRT14PDZ128mbkz, VRSQRT14PDZ128mkz, VRSQRT14PDZ256mbkz,
    VRSQRT14PDZ256mkz, VRSQRT14PDZmbkz, VRSQRT14PDZmkz, VRSQRT14PSZ128mbkz, VRSQRT14PSZ128mkz,
    VRSQRT14PSZ256mbkz, VRSQRT14PSZ256mkz, VRSQRT14PSZmbkz, VRSQRT14PSZmkz)>;
def : InstRW<[Znver5WriteVPERMPSZrm, Znver5Late4, Znver5Late4], (instrs VPERMBZrmkz, VPERMDZrmbkz,
    VPERMDZrmkz, VPERMPDZrmbkz, VPERMPDZrmkz, VPERMPSZrmbkz, VPERMPSZrmkz, VPERMQZrmbkz,
    VPERMQZrmkz, VPERMWZrmkz, VRCP14PDZ128mbk, VRCP14PDZ128mk, VRCP14PDZ256mbk, VRCP14PDZ256mk,
    VRCP14PDZmbk, VRCP14PDZmk, VRCP14PSZ128mbk, VRCP14PSZ128mk, VRCP14PSZ256mbk, VRCP14PSZ256mk,
    VRCP14PSZmbk, VRCP14PSZmk, VRSQRT14PDZ128mbk, VRSQRT14PDZ128mk, VRSQRT14PDZ256mbk,
    VRSQRT14PDZ256mk, VRSQRT14PDZmbk, VRSQRT14PDZmk, VRSQRT14PSZ128mbk, VRSQRT14PSZ128mk,
    VRSQRT14PSZ256mbk, VRSQRT14PSZ256mk, VRSQRT14PSZmbk, VRSQRT14PSZmk)>;
def : InstRW<[Znver5WriteVPERMPSZrm, Znver5Late4, Znver5Late4, Znver5Late4], (instrs VPERMPDZrmbk,
    VPERMPDZrmk, VPERMPSZrmbk, VPERMPSZrmk, VPERMQZrmbk, VPERMQZrmk)>;
def : InstRW<[Znver5WriteVPERMQYmi], (instrs VPERMPDYmi, VPERMPDZ256mbi, VPERMPDZ256mi, VPERMPDZmbi,
    VPERMPDZmi, VPERMQYmi, VPERMQZ256mbi, VPERMQZ256mi, VPERMQZmbi, VPERMQZmi)>;
def : InstRW<[Znver5WriteVPERMQYmi, Znver5Late4], (instrs VALIGNDZ256rmbi, VALIGNDZ256rmi,
    VPERMPDZ256mbikz, VPERMPDZ256mikz, VPERMPDZmbikz, VPERMPDZmikz, VPERMQZ256mbikz, VPERMQZ256mikz,
    VPERMQZmbikz, VPERMQZmikz)>;
def : InstRW<[Znver5WriteVPERMQYmi, Znver5Late4, Znver5Late4], (instrs VALIGNDZ256rmbikz,
    VALIGNDZ256rmikz, VPERMPDZ256mbik, VPERMPDZ256mik, VPERMPDZmbik, VPERMPDZmik, VPERMQZ256mbik,
    VPERMQZ256mik, VPERMQZmbik, VPERMQZmik)>;
def : InstRW<[Znver5WriteVPERMQYmi, Znver5Late4, Znver5Late6], (instrs VPCMPEQBZ256rmk,
    VPCMPEQDZ256rmbk, VPCMPEQDZ256rmk, VPCMPEQWZ256rmk, VPCMPGTBZ256rmk, VPCMPGTDZ256rmbk,
    VPCMPGTDZ256rmk, VPCMPGTWZ256rmk, VPTESTMBZ256rmk, VPTESTMDZ256rmbk, VPTESTMDZ256rmk,
    VPTESTNMBZ256rmk, VPTESTNMQZ256rmbk, VPTESTNMQZ256rmk, VPTESTNMWZ256rmk)>;
def : InstRW<[Znver5WriteVPERMQYmi, Znver5Late6], (instrs VPCMPEQBZ256rm, VPCMPEQDZ256rm,
    VPCMPEQDZ256rmb, VPCMPEQQZ256rm, VPCMPEQQZ256rmb, VPCMPGTBZ256rm, VPCMPGTDZ256rm,
    VPCMPGTDZ256rmb, VPCMPGTQZ256rm, VPCMPGTQZ256rmb, VPCMPGTWZ256rm, VPTESTMBZ256rm,
    VPTESTMQZ256rm, VPTESTMQZ256rmb, VPTESTNMBZ256rm, VPTESTNMDZ256rm, VPTESTNMDZ256rmb,
    VPTESTNMQZ256rm, VPTESTNMQZ256rmb, VPTESTNMWZ256rm)>;
def : InstRW<[Znver5WriteVPEXTRBmri], (instrs VPEXTRBZmri, VPEXTRBmri)>;
def : InstRW<[Znver5WriteVPEXTRBrri], (instrs VPEXTRBZrri, VPEXTRBrri)>;
def : InstRW<[Znver5WriteVPEXTRWrri], (instrs VEXTRACTPSZrri, VEXTRACTPSrri, VPEXTRDZrri,
    VPEXTRDrri, VPEXTRQZrri, VPEXTRQrri, VPEXTRWZrri, VPEXTRWrri)>;
def : InstRW<[Znver5WriteVPMOVWBZ128mr], (instrs VPMOVDBZ128mr, VPMOVDBZ256mr, VPMOVDBZmr,
    VPMOVDWZ128mr, VPMOVDWZ256mr, VPMOVDWZmr, VPMOVQBZ128mr, VPMOVQBZ256mr, VPMOVQBZmr,
    VPMOVQDZ128mr, VPMOVQDZ256mr, VPMOVQDZmr, VPMOVQWZ128mr, VPMOVQWZ256mr, VPMOVQWZmr,
    VPMOVWBZ128mr, VPMOVWBZ256mr, VPMOVWBZmr)>;
def : InstRW<[Znver5WriteVPSUBUSBZ128rmk, Znver5Late4, Znver5Late4, Znver5Late4],
    (instrs VPADDSBZ128rmk, VPADDSBZ256rmk, VPADDSBZrmk, VPADDSWZ128rmk, VPADDSWZ256rmk,
    VPADDSWZrmk, VPADDUSBZ128rmk, VPADDUSBZ256rmk, VPADDUSBZrmk, VPADDUSWZ128rmk, VPADDUSWZ256rmk,
    VPADDUSWZrmk, VPMAXSQZ128rmbk, VPMAXSQZ128rmk, VPMAXSQZ256rmbk, VPMAXSQZ256rmk, VPMAXSQZrmbk,
    VPMAXSQZrmk, VPMAXUQZ128rmbk, VPMAXUQZ128rmk, VPMAXUQZ256rmbk, VPMAXUQZ256rmk, VPMAXUQZrmbk,
    VPMAXUQZrmk, VPMINSQZ128rmbk, VPMINSQZ128rmk, VPMINSQZ256rmbk, VPMINSQZ256rmk, VPMINSQZrmbk,
    VPMINSQZrmk, VPMINUQZ128rmbk, VPMINUQZ128rmk, VPMINUQZ256rmbk, VPMINUQZ256rmk, VPMINUQZrmbk,
    VPMINUQZrmk, VPSUBSBZ128rmk, VPSUBSBZ256rmk, VPSUBSBZrmk, VPSUBSWZ128rmk, VPSUBSWZ256rmk,
    VPSUBSWZrmk, VPSUBUSBZ128rmk, VPSUBUSBZ256rmk, VPSUBUSBZrmk, VPSUBUSWZ128rmk, VPSUBUSWZ256rmk,
    VPSUBUSWZrmk)>;
def : InstRW<[Znver5WriteVPTESTYrm, Znver5Late6], (instrs VPTESTYrm)>;
def : InstRW<[Znver5WriteVPTESTrr], (instrs VALIGNDZrri, VALIGNDZrrik, VALIGNDZrrikz, VALIGNQZrri,
    VALIGNQZrrik, VALIGNQZrrikz, VEXTRACTF32X4Zrri, VEXTRACTF64X2Zrri, VEXTRACTI32X4Zrri,
    VEXTRACTI64X2Zrri, VPERMBZrr, VPERMBZrrk, VPERMBZrrkz, VPERMDZrr, VPERMDZrrk, VPERMDZrrkz,
    VPERMI2BZrr, VPERMI2BZrrk, VPERMI2BZrrkz, VPERMI2DZrr, VPERMI2DZrrk, VPERMI2DZrrkz,
    VPERMI2PDZrr, VPERMI2PDZrrk, VPERMI2PDZrrkz, VPERMI2PSZrr, VPERMI2PSZrrk, VPERMI2PSZrrkz,
    VPERMI2QZrr, VPERMI2QZrrk, VPERMI2QZrrkz, VPERMI2WZrr, VPERMI2WZrrk, VPERMI2WZrrkz, VPERMPDZrr,
    VPERMPDZrrk, VPERMPDZrrkz, VPERMPSZrr, VPERMPSZrrk, VPERMPSZrrkz, VPERMQZrr, VPERMQZrrk,
    VPERMQZrrkz, VPERMT2BZrr, VPERMT2BZrrk, VPERMT2BZrrkz, VPERMT2DZrr, VPERMT2DZrrk, VPERMT2DZrrkz,
    VPERMT2PDZrr, VPERMT2PDZrrk, VPERMT2PDZrrkz, VPERMT2PSZrr, VPERMT2PSZrrk, VPERMT2PSZrrkz,
    VPERMT2QZrr, VPERMT2QZrrk, VPERMT2QZrrkz, VPERMT2WZrr, VPERMT2WZrrk, VPERMT2WZrrkz, VPERMWZrr,
    VPERMWZrrk, VPERMWZrrkz, VPMOVDBZrr, VPMOVQBZrr, VPMOVQWZrr, VPTESTrr, VRCP14PDZ128r,
    VRCP14PDZ128rk, VRCP14PDZ128rkz, VRCP14PDZ256r, VRCP14PDZ256rk, VRCP14PDZ256rkz, VRCP14PDZr,
    VRCP14PDZrk, VRCP14PDZrkz, VRCP14PSZ128r, VRCP14PSZ128rk, VRCP14PSZ128rkz, VRCP14PSZ256r,
    VRCP14PSZ256rk, VRCP14PSZ256rkz, VRCP14PSZr, VRCP14PSZrk, VRCP14PSZrkz, VRSQRT14PDZ128r,
    VRSQRT14PDZ128rk, VRSQRT14PDZ128rkz, VRSQRT14PDZ256r, VRSQRT14PDZ256rk, VRSQRT14PDZ256rkz,
    VRSQRT14PDZr, VRSQRT14PDZrk, VRSQRT14PDZrkz, VRSQRT14PSZ128r, VRSQRT14PSZ128rk,
    VRSQRT14PSZ128rkz, VRSQRT14PSZ256r, VRSQRT14PSZ256rk, VRSQRT14PSZ256rkz, VRSQRT14PSZr,
    VRSQRT14PSZrk, VRSQRT14PSZrkz, VSHUFF32X4Zrri, VSHUFF32X4Zrrik, VSHUFF32X4Zrrikz,
    VSHUFF64X2Zrri, VSHUFF64X2Zrrik, VSHUFF64X2Zrrikz, VSHUFI32X4Zrri, VSHUFI32X4Zrrik,
    VSHUFI32X4Zrrikz, VSHUFI64X2Zrri, VSHUFI64X2Zrrik, VSHUFI64X2Zrrikz)>;
def : InstRW<[Znver5WriteVSHUFF32X4Z256rmikz, Znver5Late4, Znver5Late4],
    (instrs VSHUFF32X4Z256rmbikz, VSHUFF32X4Z256rmikz, VSHUFI32X4Z256rmbikz, VSHUFI32X4Z256rmikz)>;
def : InstRW<[Znver5WriteVSHUFF32X4Z256rri], (instrs VSHUFF32X4Z256rri, VSHUFF64X2Z256rri,
    VSHUFF64X2Z256rrikz, VSHUFI32X4Z256rri, VSHUFI64X2Z256rri, VSHUFI64X2Z256rrikz)>;
def : InstRW<[Znver5WriteVSHUFF32X4Zrmi, Znver5Late4], (instrs VSHUFF32X4Zrmbi, VSHUFF32X4Zrmi,
    VSHUFF64X2Zrmbi, VSHUFF64X2Zrmi, VSHUFI32X4Zrmbi, VSHUFI32X4Zrmi, VSHUFI64X2Zrmbi,
    VSHUFI64X2Zrmi)>;
def : InstRW<[Znver5WriteVSHUFF32X4Zrmi, Znver5Late4, Znver5Late4], (instrs VSHUFF32X4Zrmbikz,
    VSHUFF32X4Zrmikz, VSHUFF64X2Zrmbikz, VSHUFF64X2Zrmikz, VSHUFI32X4Zrmbikz, VSHUFI32X4Zrmikz,
    VSHUFI64X2Zrmbikz, VSHUFI64X2Zrmikz)>;
def : InstRW<[Znver5WriteVSHUFPSZ128rmik, Znver5Late5, Znver5Late4], (instrs VPTERNLOGDZ128rmbi,
    VPTERNLOGDZ128rmi, VPTERNLOGDZ256rmbi, VPTERNLOGDZ256rmi, VPTERNLOGDZrmbi, VPTERNLOGDZrmi,
    VPTERNLOGQZ128rmbi, VPTERNLOGQZ128rmi, VPTERNLOGQZ256rmbi, VPTERNLOGQZ256rmi, VPTERNLOGQZrmbi,
    VPTERNLOGQZrmi)>;
def : InstRW<[Znver5WriteVSHUFPSZ128rmik, Znver5Late5, Znver5Late4, Znver5Late4],
    (instrs VPTERNLOGDZ128rmbik, VPTERNLOGDZ128rmbikz, VPTERNLOGDZ128rmik, VPTERNLOGDZ128rmikz,
    VPTERNLOGDZ256rmbik, VPTERNLOGDZ256rmbikz, VPTERNLOGDZ256rmik, VPTERNLOGDZ256rmikz,
    VPTERNLOGDZrmbik, VPTERNLOGDZrmbikz, VPTERNLOGDZrmik, VPTERNLOGDZrmikz, VPTERNLOGQZ128rmbik,
    VPTERNLOGQZ128rmbikz, VPTERNLOGQZ128rmik, VPTERNLOGQZ128rmikz, VPTERNLOGQZ256rmbik,
    VPTERNLOGQZ256rmbikz, VPTERNLOGQZ256rmik, VPTERNLOGQZ256rmikz, VPTERNLOGQZrmbik,
    VPTERNLOGQZrmbikz, VPTERNLOGQZrmik, VPTERNLOGQZrmikz, VSHUFPDZ128rmbik, VSHUFPDZ128rmik,
    VSHUFPDZ256rmbik, VSHUFPDZ256rmik, VSHUFPDZrmbik, VSHUFPDZrmik, VSHUFPSZ128rmbik,
    VSHUFPSZ128rmik, VSHUFPSZ256rmbik, VSHUFPSZ256rmik, VSHUFPSZrmbik, VSHUFPSZrmik)>;
def : InstRW<[Znver5WriteVSQRTPDZ128mk, Znver5Late4, Znver5Late4], (instrs VSQRTPDZ128mbk,
    VSQRTPDZ128mk, VSQRTPDZ256mbk, VSQRTPDZ256mk, VSQRTPDZmbk, VSQRTPDZmk)>;
def : InstRW<[Znver5WriteVSQRTPDZ128rk], (instrs VSQRTPDZ128rk, VSQRTPDZ256rk, VSQRTPDZrk)>;
def : InstRW<[Znver5WriteVSQRTPSm], (instrs VSQRTPSYm, VSQRTPSZ128m, VSQRTPSZ128mb, VSQRTPSZ256m,
    VSQRTPSZ256mb, VSQRTPSZm, VSQRTPSZmb, VSQRTPSm)>;
def : InstRW<[Znver5WriteVSQRTPSm, Znver5Late4], (instrs VSQRTPSZ128mbkz, VSQRTPSZ128mkz,
    VSQRTPSZ256mbkz, VSQRTPSZ256mkz, VSQRTPSZmbkz, VSQRTPSZmkz, VSQRTSSZm_Int, VSQRTSSm_Int)>;
def : InstRW<[Znver5WriteVSTMXCSR], (instrs VSTMXCSR)>;
def : InstRW<[Znver5WriteVUCOMISSrr], (instrs VCOMISDZrr, VCOMISDrr, VCOMISSZrr, VCOMISSrr,
    VUCOMISDZrr, VUCOMISDrr, VUCOMISSZrr, VUCOMISSrr)>;
def : InstRW<[Znver5WriteVUNPCKLPSZ128rmk, Znver5Late5, Znver5Late4, Znver5Late4],
    (instrs VANDNPDZ128rmbk, VANDNPDZ128rmk, VANDNPDZ256rmbk, VANDNPDZ256rmk, VANDNPDZrmbk,
    VANDNPDZrmk, VANDNPSZ128rmbk, VANDNPSZ128rmk, VANDNPSZ256rmbk, VANDNPSZ256rmk, VANDNPSZrmbk,
    VANDNPSZrmk, VANDPDZ128rmbk, VANDPDZ128rmk, VANDPDZ256rmbk, VANDPDZ256rmk, VANDPDZrmbk,
    VANDPDZrmk, VANDPSZ128rmbk, VANDPSZ128rmk, VANDPSZ256rmbk, VANDPSZ256rmk, VANDPSZrmbk,
    VANDPSZrmk, VORPDZ128rmbk, VORPDZ128rmk, VORPDZ256rmbk, VORPDZ256rmk, VORPDZrmbk, VORPDZrmk,
    VORPSZ128rmbk, VORPSZ128rmk, VORPSZ256rmbk, VORPSZ256rmk, VORPSZrmbk, VORPSZrmk, VPADDBZ128rmk,
    VPADDBZ256rmk, VPADDBZrmk, VPADDDZ128rmbk, VPADDDZ128rmk, VPADDDZ256rmbk, VPADDDZ256rmk,
    VPADDDZrmbk, VPADDDZrmk, VPADDQZ128rmbk, VPADDQZ128rmk, VPADDQZ256rmbk, VPADDQZ256rmk,
    VPADDQZrmbk, VPADDQZrmk, VPADDWZ128rmk, VPADDWZ256rmk, VPADDWZrmk, VPANDDZ128rmbk,
    VPANDDZ128rmk, VPANDDZ256rmbk, VPANDDZ256rmk, VPANDDZrmbk, VPANDDZrmk, VPANDNDZ128rmbk,
    VPANDNDZ128rmk, VPANDNDZ256rmbk, VPANDNDZ256rmk, VPANDNDZrmbk, VPANDNDZrmk, VPANDNQZ128rmbk,
    VPANDNQZ128rmk, VPANDNQZ256rmbk, VPANDNQZ256rmk, VPANDNQZrmbk, VPANDNQZrmk, VPANDQZ128rmbk,
    VPANDQZ128rmk, VPANDQZ256rmbk, VPANDQZ256rmk, VPANDQZrmbk, VPANDQZrmk, VPAVGBZ128rmk,
    VPAVGBZ256rmk, VPAVGBZrmk, VPAVGWZ128rmk, VPAVGWZ256rmk, VPAVGWZrmk, VPMAXSBZ128rmk,
    VPMAXSBZ256rmk, VPMAXSBZrmk, VPMAXSDZ128rmbk, VPMAXSDZ128rmk, VPMAXSDZ256rmbk, VPMAXSDZ256rmk,
    VPMAXSDZrmbk, VPMAXSDZrmk, VPMAXSWZ128rmk, VPMAXSWZ256rmk, VPMAXSWZrmk, VPMAXUBZ128rmk,
    VPMAXUBZ256rmk, VPMAXUBZrmk, VPMAXUDZ128rmbk, VPMAXUDZ128rmk, VPMAXUDZ256rmbk, VPMAXUDZ256rmk,
    VPMAXUDZrmbk, VPMAXUDZrmk, VPMAXUWZ128rmk, VPMAXUWZ256rmk, VPMAXUWZrmk, VPMINSBZ128rmk,
    VPMINSBZ256rmk, VPMINSBZrmk, VPMINSDZ128rmbk, VPMINSDZ128rmk, VPMINSDZ256rmbk, VPMINSDZ256rmk,
    VPMINSDZrmbk, VPMINSDZrmk, VPMINSWZ128rmk, VPMINSWZ256rmk, VPMINSWZrmk, VPMINUBZ128rmk,
    VPMINUBZ256rmk, VPMINUBZrmk, VPMINUDZ128rmbk, VPMINUDZ128rmk, VPMINUDZ256rmbk, VPMINUDZ256rmk,
    VPMINUDZrmbk, VPMINUDZrmk, VPMINUWZ128rmk, VPMINUWZ256rmk, VPMINUWZrmk, VPORDZ128rmbk,
    VPORDZ128rmk, VPORDZ256rmbk, VPORDZ256rmk, VPORDZrmbk, VPORDZrmk, VPORQZ128rmbk, VPORQZ128rmk,
    VPORQZ256rmbk, VPORQZ256rmk, VPORQZrmbk, VPORQZrmk, VPSUBBZ128rmk, VPSUBBZ256rmk, VPSUBBZrmk,
    VPSUBDZ128rmbk, VPSUBDZ128rmk, VPSUBDZ256rmbk, VPSUBDZ256rmk, VPSUBDZrmbk, VPSUBDZrmk,
    VPSUBQZ128rmbk, VPSUBQZ128rmk, VPSUBQZ256rmbk, VPSUBQZ256rmk, VPSUBQZrmbk, VPSUBQZrmk,
    VPSUBWZ128rmk, VPSUBWZ256rmk, VPSUBWZrmk, VPUNPCKHBWZ128rmk, VPUNPCKHBWZ256rmk, VPUNPCKHBWZrmk,
    VPUNPCKHDQZ128rmbk, VPUNPCKHDQZ128rmk, VPUNPCKHDQZ256rmbk, VPUNPCKHDQZ256rmk, VPUNPCKHDQZrmbk,
    VPUNPCKHDQZrmk, VPUNPCKHQDQZ128rmbk, VPUNPCKHQDQZ128rmk, VPUNPCKHQDQZ256rmbk,
    VPUNPCKHQDQZ256rmk, VPUNPCKHQDQZrmbk, VPUNPCKHQDQZrmk, VPUNPCKHWDZ128rmk, VPUNPCKHWDZ256rmk,
    VPUNPCKHWDZrmk, VPUNPCKLBWZ128rmk, VPUNPCKLBWZ256rmk, VPUNPCKLBWZrmk, VPUNPCKLDQZ128rmbk,
    VPUNPCKLDQZ128rmk, VPUNPCKLDQZ256rmbk, VPUNPCKLDQZ256rmk, VPUNPCKLDQZrmbk, VPUNPCKLDQZrmk,
    VPUNPCKLQDQZ128rmbk, VPUNPCKLQDQZ128rmk, VPUNPCKLQDQZ256rmbk, VPUNPCKLQDQZ256rmk,
    VPUNPCKLQDQZrmbk, VPUNPCKLQDQZrmk, VPUNPCKLWDZ128rmk, VPUNPCKLWDZ256rmk, VPUNPCKLWDZrmk,
    VPXORDZ128rmbk, VPXORDZ128rmk, VPXORDZ256rmbk, VPXORDZ256rmk, VPXORDZrmbk, VPXORDZrmk,
    VPXORQZ128rmbk, VPXORQZ128rmk, VPXORQZ256rmbk, VPXORQZ256rmk, VPXORQZrmbk, VPXORQZrmk,
    VUNPCKHPDZ128rmbk, VUNPCKHPDZ128rmk, VUNPCKHPDZ256rmbk, VUNPCKHPDZ256rmk, VUNPCKHPDZrmbk,
    VUNPCKHPDZrmk, VUNPCKHPSZ128rmbk, VUNPCKHPSZ128rmk, VUNPCKHPSZ256rmbk, VUNPCKHPSZ256rmk,
    VUNPCKHPSZrmbk, VUNPCKHPSZrmk, VUNPCKLPDZ128rmbk, VUNPCKLPDZ128rmk, VUNPCKLPDZ256rmbk,
    VUNPCKLPDZ256rmk, VUNPCKLPDZrmbk, VUNPCKLPDZrmk, VUNPCKLPSZ128rmbk, VUNPCKLPSZ128rmk,
    VUNPCKLPSZ256rmbk, VUNPCKLPSZ256rmk, VUNPCKLPSZrmbk, VUNPCKLPSZrmk, VXORPDZ128rmbk,
    VXORPDZ128rmk, VXORPDZ256rmbk, VXORPDZ256rmk, VXORPDZrmbk, VXORPDZrmk, VXORPSZ128rmbk,
    VXORPSZ128rmk, VXORPSZ256rmbk, VXORPSZ256rmk, VXORPSZrmbk, VXORPSZrmk)>;
def : InstRW<[Znver5WriteVUNPCKLPSZ128rrk, Znver5Late1], (instrs VANDNPDZ128rrk, VANDNPDZ256rrk,
    VANDNPDZrrk, VANDNPSZ128rrk, VANDNPSZ256rrk, VANDNPSZrrk, VANDPDZ128rrk, VANDPDZ256rrk,
    VANDPDZrrk, VANDPSZ128rrk, VANDPSZ256rrk, VANDPSZrrk, VORPDZ128rrk, VORPDZ256rrk, VORPDZrrk,
    VORPSZ128rrk, VORPSZ256rrk, VORPSZrrk, VPADDBZ128rrk, VPADDBZ256rrk, VPADDBZrrk, VPADDDZ128rrk,
    VPADDDZ256rrk, VPADDDZrrk, VPADDQZ128rrk, VPADDQZ256rrk, VPADDQZrrk, VPADDWZ128rrk,
    VPADDWZ256rrk, VPADDWZrrk, VPANDDZ128rrk, VPANDDZ256rrk, VPANDDZrrk, VPANDNDZ128rrk,
    VPANDNDZ256rrk, VPANDNDZrrk, VPANDNQZ128rrk, VPANDNQZ256rrk, VPANDNQZrrk, VPANDQZ128rrk,
    VPANDQZ256rrk, VPANDQZrrk, VPAVGBZ128rrk, VPAVGBZ256rrk, VPAVGBZrrk, VPAVGWZ128rrk,
    VPAVGWZ256rrk, VPAVGWZrrk, VPMAXSBZ128rrk, VPMAXSBZ256rrk, VPMAXSBZrrk, VPMAXSDZ128rrk,
    VPMAXSDZ256rrk, VPMAXSDZrrk, VPMAXSWZ128rrk, VPMAXSWZ256rrk, VPMAXSWZrrk, VPMAXUBZ128rrk,
    VPMAXUBZ256rrk, VPMAXUBZrrk, VPMAXUDZ128rrk, VPMAXUDZ256rrk, VPMAXUDZrrk, VPMAXUWZ128rrk,
    VPMAXUWZ256rrk, VPMAXUWZrrk, VPMINSBZ128rrk, VPMINSBZ256rrk, VPMINSBZrrk, VPMINSDZ128rrk,
    VPMINSDZ256rrk, VPMINSDZrrk, VPMINSWZ128rrk, VPMINSWZ256rrk, VPMINSWZrrk, VPMINUBZ128rrk,
    VPMINUBZ256rrk, VPMINUBZrrk, VPMINUDZ128rrk, VPMINUDZ256rrk, VPMINUDZrrk, VPMINUWZ128rrk,
    VPMINUWZ256rrk, VPMINUWZrrk, VPORDZ128rrk, VPORDZ256rrk, VPORDZrrk, VPORQZ128rrk, VPORQZ256rrk,
    VPORQZrrk, VPSUBBZ128rrk, VPSUBBZ256rrk, VPSUBBZrrk, VPSUBDZ128rrk, VPSUBDZ256rrk, VPSUBDZrrk,
    VPSUBQZ128rrk, VPSUBQZ256rrk, VPSUBQZrrk, VPSUBWZ128rrk, VPSUBWZ256rrk, VPSUBWZrrk,
    VPTERNLOGDZ128rri, VPTERNLOGDZ128rrik, VPTERNLOGDZ128rrikz, VPTERNLOGDZ256rri,
    VPTERNLOGDZ256rrik, VPTERNLOGDZ256rrikz, VPTERNLOGDZrri, VPTERNLOGDZrrik, VPTERNLOGDZrrikz,
    VPTERNLOGQZ128rri, VPTERNLOGQZ128rrik, VPTERNLOGQZ128rrikz, VPTERNLOGQZ256rri,
    VPTERNLOGQZ256rrik, VPTERNLOGQZ256rrikz, VPTERNLOGQZrri, VPTERNLOGQZrrik, VPTERNLOGQZrrikz,
    VPUNPCKHBWZ128rrk, VPUNPCKHBWZ256rrk, VPUNPCKHBWZrrk, VPUNPCKHDQZ128rrk, VPUNPCKHDQZ256rrk,
    VPUNPCKHDQZrrk, VPUNPCKHQDQZ128rrk, VPUNPCKHQDQZ256rrk, VPUNPCKHQDQZrrk, VPUNPCKHWDZ128rrk,
    VPUNPCKHWDZ256rrk, VPUNPCKHWDZrrk, VPUNPCKLBWZ128rrk, VPUNPCKLBWZ256rrk, VPUNPCKLBWZrrk,
    VPUNPCKLDQZ128rrk, VPUNPCKLDQZ256rrk, VPUNPCKLDQZrrk, VPUNPCKLQDQZ128rrk, VPUNPCKLQDQZ256rrk,
    VPUNPCKLQDQZrrk, VPUNPCKLWDZ128rrk, VPUNPCKLWDZ256rrk, VPUNPCKLWDZrrk, VPXORDZ128rrk,
    VPXORDZ256rrk, VPXORDZrrk, VPXORQZ128rrk, VPXORQZ256rrk, VPXORQZrrk, VSHUFPDZ128rrik,
    VSHUFPDZ256rrik, VSHUFPDZrrik, VSHUFPSZ128rrik, VSHUFPSZ256rrik, VSHUFPSZrrik, VUNPCKHPDZ128rrk,
    VUNPCKHPDZ256rrk, VUNPCKHPDZrrk, VUNPCKHPSZ128rrk, VUNPCKHPSZ256rrk, VUNPCKHPSZrrk,
    VUNPCKLPDZ128rrk, VUNPCKLPDZ256rrk, VUNPCKLPDZrrk, VUNPCKLPSZ128rrk, VUNPCKLPSZ256rrk,
    VUNPCKLPSZrrk, VXORPDZ128rrk, VXORPDZ256rrk, VXORPDZrrk, VXORPSZ128rrk, VXORPSZ256rrk,
    VXORPSZrrk)>;
def : InstRW<[Znver5WriteVZEROUPPER], (instrs VZEROUPPER)>;
def : InstRW<[Znver5WriteXADD8rm, Znver5Late3], (instrs XADD16rm, XADD32rm, XADD64rm, XADD8rm)>;
def : InstRW<[Znver5WriteXCHG32rr, Znver5Result0], (instrs XCHG32rr, XCHG64rr)>;
def : InstRW<[Znver5WriteXCHG8rm, ReadDefault, Znver5Late2], (instrs XCHG16rm, XCHG32rm, XCHG64rm,
    XCHG8rm)>;
def : InstRW<[Znver5WriteXOR32rrSameSources], (instrs MOV32rr, MOV64rr, MOVAPDrr, MOVAPSrr,
    MOVDQArr, MOVDQUrr, MOVUPDrr, MOVUPSrr, NOOP, NOOPL, NOOPW, VMOVAPDYrr, VMOVAPDZ128rr,
    VMOVAPDZ256rr, VMOVAPDZrr, VMOVAPDrr, VMOVAPSYrr, VMOVAPSZ128rr, VMOVAPSZ256rr, VMOVAPSZrr,
    VMOVAPSrr, VMOVDQA32Z128rr, VMOVDQA32Z256rr, VMOVDQA32Zrr, VMOVDQA64Z128rr, VMOVDQA64Z256rr,
    VMOVDQA64Zrr, VMOVDQAYrr, VMOVDQArr, VMOVDQU16Z128rr, VMOVDQU16Z256rr, VMOVDQU16Zrr,
    VMOVDQU32Z128rr, VMOVDQU32Z256rr, VMOVDQU32Zrr, VMOVDQU64Z128rr, VMOVDQU64Z256rr, VMOVDQU64Zrr,
    VMOVDQU8Z128rr, VMOVDQU8Z256rr, VMOVDQU8Zrr, VMOVDQUYrr, VMOVDQUrr, VMOVUPDYrr, VMOVUPDZ128rr,
    VMOVUPDZ256rr, VMOVUPDZrr, VMOVUPDrr, VMOVUPSYrr, VMOVUPSZ128rr, VMOVUPSZ256rr, VMOVUPSZrr,
    VMOVUPSrr)>;

// ---- Idioms and eliminated moves ----

def : IsDepBreakingFunction<[DepBreakingClass<[PCMPEQBrr, PCMPEQDrr, PCMPEQQrr, PCMPEQWrr, SBB32rr,
    SBB64rr, VPCMPEQBYrr, VPCMPEQBrr, VPCMPEQDYrr, VPCMPEQDrr, VPCMPEQQYrr, VPCMPEQQrr, VPCMPEQWYrr,
    VPCMPEQWrr], CheckSameRegOperand<1, 2>>]>;
def : IsZeroIdiomFunction<[DepBreakingClass<[ANDNPDrr, ANDNPSrr, KANDNBkk, KANDNDkk, KANDNQkk,
    KANDNWkk, KXORBkk, KXORDkk, KXORQkk, KXORWkk, PANDNrr, PCMPGTBrr, PCMPGTDrr, PCMPGTQrr,
    PCMPGTWrr, PSUBBrr, PSUBDrr, PSUBQrr, PSUBSBrr, PSUBSWrr, PSUBUSBrr, PSUBUSWrr, PSUBWrr, PXORrr,
    SUB32rr, SUB64rr, VANDNPDYrr, VANDNPDZ128rr, VANDNPDZ256rr, VANDNPDZrr, VANDNPDrr, VANDNPSYrr,
    VANDNPSZ128rr, VANDNPSZ256rr, VANDNPSZrr, VANDNPSrr, VPANDNDZ128rr, VPANDNDZ256rr, VPANDNDZrr,
    VPANDNQZ128rr, VPANDNQZ256rr, VPANDNQZrr, VPANDNYrr, VPANDNrr, VPCMPGTBYrr, VPCMPGTBrr,
    VPCMPGTDYrr, VPCMPGTDrr, VPCMPGTQYrr, VPCMPGTQrr, VPCMPGTWYrr, VPCMPGTWrr, VPSUBBYrr,
    VPSUBBZ128rr, VPSUBBZ256rr, VPSUBBZrr, VPSUBBrr, VPSUBDYrr, VPSUBDZ128rr, VPSUBDZ256rr,
    VPSUBDZrr, VPSUBDrr, VPSUBQYrr, VPSUBQZ128rr, VPSUBQZ256rr, VPSUBQZrr, VPSUBQrr, VPSUBSBYrr,
    VPSUBSBZ128rr, VPSUBSBZ256rr, VPSUBSBZrr, VPSUBSBrr, VPSUBSWYrr, VPSUBSWZ128rr, VPSUBSWZ256rr,
    VPSUBSWZrr, VPSUBSWrr, VPSUBUSBYrr, VPSUBUSBZ128rr, VPSUBUSBZ256rr, VPSUBUSBZrr, VPSUBUSBrr,
    VPSUBUSWYrr, VPSUBUSWZ128rr, VPSUBUSWZ256rr, VPSUBUSWZrr, VPSUBUSWrr, VPSUBWYrr, VPSUBWZ128rr,
    VPSUBWZ256rr, VPSUBWZrr, VPSUBWrr, VPXORDZ128rr, VPXORDZ256rr, VPXORDZrr, VPXORQZ128rr,
    VPXORQZ256rr, VPXORQZrr, VPXORYrr, VPXORrr, VXORPDYrr, VXORPDZ128rr, VXORPDZ256rr, VXORPDZrr,
    VXORPDrr, VXORPSYrr, VXORPSZ128rr, VXORPSZ256rr, VXORPSZrr, VXORPSrr, XOR32rr, XOR64rr, XORPDrr,
    XORPSrr], CheckSameRegOperand<1, 2>>]>;
def : IsOptimizableRegisterMove<[InstructionEquivalenceClass<[MOV32rr, MOV64rr, MOVAPDrr, MOVAPSrr,
    MOVDQArr, MOVDQUrr, MOVUPDrr, MOVUPSrr, VMOVAPDYrr, VMOVAPDZ128rr, VMOVAPDZ256rr, VMOVAPDZrr,
    VMOVAPDrr, VMOVAPSYrr, VMOVAPSZ128rr, VMOVAPSZ256rr, VMOVAPSZrr, VMOVAPSrr, VMOVDQA32Z128rr,
    VMOVDQA32Z256rr, VMOVDQA32Zrr, VMOVDQA64Z128rr, VMOVDQA64Z256rr, VMOVDQA64Zrr, VMOVDQAYrr,
    VMOVDQArr, VMOVDQU16Z128rr, VMOVDQU16Z256rr, VMOVDQU16Zrr, VMOVDQU32Z128rr, VMOVDQU32Z256rr,
    VMOVDQU32Zrr, VMOVDQU64Z128rr, VMOVDQU64Z256rr, VMOVDQU64Zrr, VMOVDQU8Z128rr, VMOVDQU8Z256rr,
    VMOVDQU8Zrr, VMOVDQUYrr, VMOVDQUrr, VMOVUPDYrr, VMOVUPDZ128rr, VMOVUPDZ256rr, VMOVUPDZrr,
    VMOVUPDrr, VMOVUPSYrr, VMOVUPSZ128rr, VMOVUPSZ256rr, VMOVUPSZrr, VMOVUPSrr], TruePred>]>;

// ---- What only `schedgen analyze` reads ----

def : SustainedIssue<66, 10>;

def : StackEngine<(instrs POP64r, PUSH64i32, PUSH64i8, PUSH64r, PUSH64rmm), 1, 0>;

def : FusedPair<(instrs ADD16i16, ADD16ri, ADD16ri8, ADD16rm, ADD16rr, ADD32i32, ADD32ri, ADD32ri8,
    ADD32rm, ADD32rr, ADD64i32, ADD64ri32, ADD64ri8, ADD64rm, ADD64rr, ADD8i8, ADD8ri, ADD8rm,
    ADD8rr, AND16i16, AND16ri, AND16ri8, AND16rm, AND16rr, AND32i32, AND32ri, AND32ri8, AND32rm,
    AND32rr, AND64i32, AND64ri32, AND64ri8, AND64rm, AND64rr, AND8i8, AND8ri, AND8rm, AND8rr,
    CMP16i16, CMP16mi, CMP16mi8, CMP16mr, CMP16ri, CMP16ri8, CMP16rm, CMP16rr, CMP32i32, CMP32mi,
    CMP32mi8, CMP32mr, CMP32ri, CMP32ri8, CMP32rm, CMP32rr, CMP64i32, CMP64mi32, CMP64mi8, CMP64mr,
    CMP64ri32, CMP64ri8, CMP64rm, CMP64rr, CMP8i8, CMP8mi, CMP8mr, CMP8ri, CMP8rm, CMP8rr, DEC16r,
    DEC32r, DEC64r, DEC8r, INC16r, INC32r, INC64r, INC8r, OR16i16, OR16ri, OR16ri8, OR16rm, OR16rr,
    OR32i32, OR32ri, OR32ri8, OR32rm, OR32rr, OR64i32, OR64ri32, OR64ri8, OR64rm, OR64rr, OR8i8,
    OR8ri, OR8rm, OR8rr, SUB16i16, SUB16ri, SUB16ri8, SUB16rm, SUB16rr, SUB32i32, SUB32ri, SUB32ri8,
    SUB32rm, SUB32rr, SUB64i32, SUB64ri32, SUB64ri8, SUB64rm, SUB64rr, SUB8i8, SUB8ri, SUB8rm,
    SUB8rr, TEST16i16, TEST16mi, TEST16mr, TEST16ri, TEST16rr, TEST32i32, TEST32mi, TEST32mr,
    TEST32ri, TEST32rr, TEST64i32, TEST64mi32, TEST64mr, TEST64ri32, TEST64rr, TEST8i8, TEST8mi,
    TEST8mr, TEST8ri, TEST8rr, XOR16i16, XOR16ri, XOR16ri8, XOR16rm, XOR16rr, XOR32i32, XOR32ri,
    XOR32ri8, XOR32rm, XOR32rr, XOR64i32, XOR64ri32, XOR64ri8, XOR64rm, XOR64rr, XOR8i8, XOR8ri,
    XOR8rm, XOR8rr), (instrs JCC_1, JCC_4), 0>;
def : FusedPair<(instrs MOV32rr), (instrs ADD32ri8, ADD32rr, AND32ri8, AND32rr, DEC32r, INC32r,
    NOT32r, OR32ri8, OR32rr, SAR32r1, SAR32rCL, SAR32ri, SHL32r1, SHL32rCL, SHL32ri, SHR32r1,
    SHR32rCL, SHR32ri, SUB32ri8, SUB32rr, XOR32ri8, XOR32rr), 1>;
def : FusedPair<(instrs MOV64rr), (instrs ADD64rr, AND64rr, DEC64r, INC64r, NOT64r, OR64rr, SAR64r1,
    SAR64rCL, SHL64r1, SHL64rCL, SHR64r1, SHR64rCL, SUB64rr, XOR64rr), 1>;

def : FalseDependence<(instrs BLSI32rm, BLSI32rr, BLSI64rm, BLSI64rr, BLSMSK32rm, BLSMSK32rr,
    BLSMSK64rm, BLSMSK64rr, BLSR32rm, BLSR32rr, BLSR64rm, BLSR64rr, LZCNT16rm, LZCNT16rr, MOV16ri,
    MOV16rm, MOV16rr, MOV8ri, MOV8rm, MOV8rr, MOVBE16rm, MOVSX16rm8, MOVSX16rr8, MOVZX16rm8,
    MOVZX16rr8, POPCNT16rm, POPCNT16rr, SETCCr, TZCNT16rm, TZCNT16rr), 1>;
def : FalseDependence<(instrs IMUL16rmi, IMUL16rmi8, IMUL16rri, IMUL16rri8), 4>;

def : EarlyLoads;

def : StoreForwarding<(instrs ADC16mi, ADC16mi8, ADC16mr, ADC32mi, ADC32mi8, ADC32mr, ADC64mi32,
    ADC64mi8, ADC64mr, ADC8mi, ADC8mr, ADD16mi, ADD16mi8, ADD16mr, ADD32mi, ADD32mi8, ADD32mr,
    ADD64mi32, ADD64mi8, ADD64mr, ADD8mi, ADD8mr, AND16mi, AND16mi8, AND16mr, AND32mi, AND32mi8,
    AND32mr, AND64mi32, AND64mi8, AND64mr, AND8mi, AND8mr, BTC16mi8, BTC16mr, BTC32mi8, BTC32mr,
    BTC64mi8, BTC64mr, BTR16mi8, BTR16mr, BTR32mi8, BTR32mr, BTR64mi8, BTR64mr, BTS16mi8, BTS16mr,
    BTS32mi8, BTS32mr, BTS64mi8, BTS64mr, CMPXCHG16rm, CMPXCHG32rm, CMPXCHG64rm, CMPXCHG8rm, DEC16m,
    DEC32m, DEC64m, DEC8m, INC16m, INC32m, INC64m, INC8m, NEG16m, NEG32m, NEG64m, NEG8m, NOT16m,
    NOT32m, NOT64m, NOT8m, OR16mi, OR16mi8, OR16mr, OR32mi, OR32mi8, OR32mr, OR64mi32, OR64mi8,
    OR64mr, OR8mi, OR8mr, PUSH64rmm, ROL16m1, ROL16mCL, ROL16mi, ROL32m1, ROL32mCL, ROL32mi,
    ROL64m1, ROL64mCL, ROL64mi, ROL8m1, ROL8mCL, ROL8mi, ROR16m1, ROR16mCL, ROR16mi, ROR32m1,
    ROR32mCL, ROR32mi, ROR64m1, ROR64mCL, ROR64mi, ROR8m1, ROR8mCL, ROR8mi, SAR16m1, SAR16mCL,
    SAR16mi, SAR32m1, SAR32mCL, SAR32mi, SAR64m1, SAR64mCL, SAR64mi, SAR8m1, SAR8mCL, SAR8mi,
    SBB16mi, SBB16mi8, SBB16mr, SBB32mi, SBB32mi8, SBB32mr, SBB64mi32, SBB64mi8, SBB64mr, SBB8mi,
    SBB8mr, SHL16m1, SHL16mCL, SHL16mi, SHL32m1, SHL32mCL, SHL32mi, SHL64m1, SHL64mCL, SHL64mi,
    SHL8m1, SHL8mCL, SHL8mi, SHLD16mrCL, SHLD16mri8, SHLD32mrCL, SHLD32mri8, SHLD64mrCL, SHLD64mri8,
    SHR16m1, SHR16mCL, SHR16mi, SHR32m1, SHR32mCL, SHR32mi, SHR64m1, SHR64mCL, SHR64mi, SHR8m1,
    SHR8mCL, SHR8mi, SHRD16mrCL, SHRD16mri8, SHRD32mrCL, SHRD32mri8, SHRD64mrCL, SHRD64mri8,
    SUB16mi, SUB16mi8, SUB16mr, SUB32mi, SUB32mi8, SUB32mr, SUB64mi32, SUB64mi8, SUB64mr, SUB8mi,
    SUB8mr, XADD16rm, XADD32rm, XADD64rm, XADD8rm, XCHG16rm, XCHG32rm, XCHG64rm, XCHG8rm, XOR16mi,
    XOR16mi8, XOR16mr, XOR32mi, XOR32mi8, XOR32mr, XOR64mi32, XOR64mi8, XOR64mr, XOR8mi, XOR8mr),
    2>;
def : StoreForwarding<(instrs ISTT_FP16m, ISTT_FP32m, ISTT_FP64m, IST_F16m, IST_F32m, IST_FP16m,
    IST_FP32m, IST_FP64m, MOV16mi, MOV16mr, MOV32mi, MOV32mr, MOV64mi32, MOV64mr, MOV8mi, MOV8mr,
    MOVBE16mr, MOVBE32mr, MOVBE64mr, PUSH64i32, PUSH64i8, PUSH64r, SETCCm, STMXCSR, ST_F32m,
    ST_F64m, ST_FP32m, ST_FP64m, VSTMXCSR), 3>;
def : StoreForwarding<(instrs EXTRACTPSmri, KMOVDmk, KMOVQmk, MOVAPDmr, MOVAPSmr, MOVDQAmr,
    MOVDQUmr, MOVHPDmr, MOVHPSmr, MOVLPDmr, MOVLPSmr, MOVNTDQmr, MOVNTPDmr, MOVNTPSmr, MOVPDI2DImr,
    MOVPQI2QImr, MOVSDmr, MOVSSmr, MOVUPDmr, MOVUPSmr, PEXTRDmri, PEXTRQmri, VEXTRACTF128mri,
    VEXTRACTF32X4Z256mri, VEXTRACTF32X4Zmri, VEXTRACTF32X8Zmri, VEXTRACTF64X2Z256mri,
    VEXTRACTF64X2Zmri, VEXTRACTF64X4Zmri, VEXTRACTI128mri, VEXTRACTI32X4Z256mri, VEXTRACTI32X4Zmri,
    VEXTRACTI32X8Zmri, VEXTRACTI64X2Z256mri, VEXTRACTI64X2Zmri, VEXTRACTI64X4Zmri, VEXTRACTPSZmri,
    VEXTRACTPSmri, VMASKMOVPDYmr, VMASKMOVPDmr, VMASKMOVPSYmr, VMASKMOVPSmr, VMOVAPDYmr,
    VMOVAPDZ128mr, VMOVAPDZ128mrk, VMOVAPDZ256mr, VMOVAPDZ256mrk, VMOVAPDmr, VMOVAPSYmr,
    VMOVAPSZ128mr, VMOVAPSZ128mrk, VMOVAPSZ256mr, VMOVAPSZ256mrk, VMOVAPSmr, VMOVDQA32Z128mr,
    VMOVDQA32Z128mrk, VMOVDQA32Z256mr, VMOVDQA32Z256mrk, VMOVDQA64Z128mr, VMOVDQA64Z128mrk,
    VMOVDQA64Z256mr, VMOVDQA64Z256mrk, VMOVDQAYmr, VMOVDQAmr, VMOVDQU16Z128mr, VMOVDQU16Z128mrk,
    VMOVDQU16Z256mr, VMOVDQU16Z256mrk, VMOVDQU32Z128mr, VMOVDQU32Z128mrk, VMOVDQU32Z256mr,
    VMOVDQU32Z256mrk, VMOVDQU64Z128mr, VMOVDQU64Z128mrk, VMOVDQU64Z256mr, VMOVDQU64Z256mrk,
    VMOVDQU8Z128mr, VMOVDQU8Z128mrk, VMOVDQU8Z256mr, VMOVDQU8Z256mrk, VMOVDQUYmr, VMOVDQUmr,
    VMOVHPDZ128mr, VMOVHPDmr, VMOVHPSZ128mr, VMOVHPSmr, VMOVLPDZ128mr, VMOVLPDmr, VMOVLPSZ128mr,
    VMOVLPSmr, VMOVNTDQYmr, VMOVNTDQZ128mr, VMOVNTDQZ256mr, VMOVNTDQmr, VMOVNTPDYmr, VMOVNTPDZ128mr,
    VMOVNTPDZ256mr, VMOVNTPDmr, VMOVNTPSYmr, VMOVNTPSZ128mr, VMOVNTPSZ256mr, VMOVNTPSmr,
    VMOVPDI2DIZmr, VMOVPDI2DImr, VMOVPQI2QIZmr, VMOVPQI2QImr, VMOVSDZmr, VMOVSDmr, VMOVSSZmr,
    VMOVSSmr, VMOVUPDYmr, VMOVUPDZ128mr, VMOVUPDZ128mrk, VMOVUPDZ256mr, VMOVUPDZ256mrk, VMOVUPDmr,
    VMOVUPSYmr, VMOVUPSZ128mr, VMOVUPSZ128mrk, VMOVUPSZ256mr, VMOVUPSZ256mrk, VMOVUPSmr,
    VPEXTRDZmri, VPEXTRDmri, VPEXTRQZmri, VPEXTRQmri, VPMASKMOVDYmr, VPMASKMOVDmr, VPMASKMOVQYmr,
    VPMASKMOVQmr, VPMOVDBZ128mr, VPMOVDBZ256mr, VPMOVDBZmr, VPMOVDWZ128mr, VPMOVDWZ256mr,
    VPMOVDWZmr, VPMOVQBZ256mr, VPMOVQBZmr, VPMOVQDZ128mr, VPMOVQDZ256mr, VPMOVQDZmr, VPMOVQWZ128mr,
    VPMOVQWZ256mr, VPMOVQWZmr, VPMOVWBZ128mr, VPMOVWBZ256mr, VPMOVWBZmr), 5>;
def : StoreForwarding<(instrs VMOVAPDZmr, VMOVAPDZmrk, VMOVAPSZmr, VMOVAPSZmrk, VMOVDQA32Zmr,
    VMOVDQA32Zmrk, VMOVDQA64Zmr, VMOVDQA64Zmrk, VMOVDQU16Zmr, VMOVDQU16Zmrk, VMOVDQU32Zmr,
    VMOVDQU32Zmrk, VMOVDQU64Zmr, VMOVDQU64Zmrk, VMOVDQU8Zmr, VMOVDQU8Zmrk, VMOVNTDQZmr, VMOVNTPDZmr,
    VMOVNTPSZmr, VMOVUPDZmr, VMOVUPDZmrk, VMOVUPSZmr, VMOVUPSZmrk), 7>;

def : FailedForwarding<10, 14>;

def : MemoryRenaming<(instrs ADC16mi, ADC16mi8, ADC16mr, ADD16mi, ADD16mi8, ADD16mr, AND16mi,
    AND16mi8, AND16mr, BTC16mi8, BTC16mr, BTR16mi8, BTR16mr, BTS16mi8, BTS16mr, CMPXCHG16rm, DEC16m,
    INC16m, NEG16m, NOT16m, OR16mi, OR16mi8, OR16mr, ROL16m1, ROL16mCL, ROL16mi, ROR16m1, ROR16mCL,
    ROR16mi, SAR16m1, SAR16mCL, SAR16mi, SBB16mi, SBB16mi8, SBB16mr, SHL16m1, SHL16mCL, SHL16mi,
    SHLD16mrCL, SHLD16mri8, SHR16m1, SHR16mCL, SHR16mi, SHRD16mrCL, SHRD16mri8, SUB16mi, SUB16mi8,
    SUB16mr, XADD16rm, XCHG16rm, XOR16mi, XOR16mi8, XOR16mr), (instrs ADC16mi, ADC16mi8, ADC16mr,
    ADC16rm, ADD16mi, ADD16mi8, ADD16mr, ADD16rm, AND16mi, AND16mi8, AND16mr, AND16rm, BSF16rm,
    BSR16rm, BT16mi8, BT16mr, BTC16mi8, BTC16mr, BTR16mi8, BTR16mr, BTS16mi8, BTS16mr, CMOV16rm,
    CMP16mi, CMP16mi8, CMP16mr, CMP16rm, CMPXCHG16rm, DEC16m, DIV16m, IDIV16m, ILD_F16m, IMUL16m,
    IMUL16rm, IMUL16rmi, IMUL16rmi8, INC16m, LZCNT16rm, MOV16rm, MOVBE16rm, MOVSX32rm16,
    MOVSX64rm16, MOVZX32rm16, MOVZX64rm16, MUL16m, NEG16m, NOT16m, OR16mi, OR16mi8, OR16mr, OR16rm,
    POPCNT16rm, ROL16m1, ROL16mCL, ROL16mi, ROR16m1, ROR16mCL, ROR16mi, SAR16m1, SAR16mCL, SAR16mi,
    SBB16mi, SBB16mi8, SBB16mr, SBB16rm, SHL16m1, SHL16mCL, SHL16mi, SHLD16mrCL, SHLD16mri8,
    SHR16m1, SHR16mCL, SHR16mi, SHRD16mrCL, SHRD16mri8, SUB16mi, SUB16mi8, SUB16mr, SUB16rm,
    TEST16mi, TEST16mr, TZCNT16rm, XADD16rm, XCHG16rm, XOR16mi, XOR16mi8, XOR16mr, XOR16rm), 0, 1>;
def : MemoryRenaming<(instrs ADC8mi, ADC8mr, ADD8mi, ADD8mr, AND8mi, AND8mr, CMPXCHG8rm, DEC8m,
    INC8m, NEG8m, NOT8m, OR8mi, OR8mr, ROL8m1, ROL8mCL, ROL8mi, ROR8m1, ROR8mCL, ROR8mi, SAR8m1,
    SAR8mCL, SAR8mi, SBB8mi, SBB8mr, SHL8m1, SHL8mCL, SHL8mi, SHR8m1, SHR8mCL, SHR8mi, SUB8mi,
    SUB8mr, XADD8rm, XCHG8rm, XOR8mi, XOR8mr), (instrs ADC8mi, ADC8mr, ADC8rm, ADD8mi, ADD8mr,
    ADD8rm, AND8mi, AND8mr, AND8rm, CMP8mi, CMP8mr, CMP8rm, CMPXCHG8rm, CRC32r32m32, CRC32r64m64,
    DEC8m, DIV8m, IDIV8m, IMUL8m, INC8m, MOV8rm, MOVSX16rm8, MOVSX32rm8, MOVSX64rm8, MOVZX16rm8,
    MOVZX32rm8, MOVZX64rm8, MUL8m, NEG8m, NOT8m, OR8mi, OR8mr, OR8rm, ROL8m1, ROL8mCL, ROL8mi,
    ROR8m1, ROR8mCL, ROR8mi, SAR8m1, SAR8mCL, SAR8mi, SBB8mi, SBB8mr, SBB8rm, SHL8m1, SHL8mCL,
    SHL8mi, SHR8m1, SHR8mCL, SHR8mi, SUB8mi, SUB8mr, SUB8rm, TEST8mi, TEST8mr, XADD8rm, XCHG8rm,
    XOR8mi, XOR8mr, XOR8rm), 0, 1>;
def : MemoryRenaming<(instrs ADC32mi, ADC32mi8, ADC32mr, ADD32mi, ADD32mi8, ADD32mr, AND32mi,
    AND32mi8, AND32mr, BTC32mi8, BTC32mr, BTR32mi8, BTR32mr, BTS32mi8, BTS32mr, CMPXCHG32rm, DEC32m,
    INC32m, ISTT_FP32m, IST_F32m, IST_FP32m, MOV32mi, MOV32mr, MOVBE32mr, NEG32m, NOT32m, OR32mi,
    OR32mi8, OR32mr, ROL32m1, ROL32mCL, ROL32mi, ROR32m1, ROR32mCL, ROR32mi, SAR32m1, SAR32mCL,
    SAR32mi, SBB32mi, SBB32mi8, SBB32mr, SHL32m1, SHL32mCL, SHL32mi, SHLD32mrCL, SHLD32mri8,
    SHR32m1, SHR32mCL, SHR32mi, SHRD32mrCL, SHRD32mri8, STMXCSR, ST_F32m, ST_FP32m, SUB32mi,
    SUB32mi8, SUB32mr, VSTMXCSR, XADD32rm, XCHG32rm, XOR32mi, XOR32mi8, XOR32mr), (instrs ADC32mi,
    ADC32mi8, ADC32mr, ADC32rm, ADCX32rm, ADD32mi, ADD32mi8, ADD32mr, ADD32rm, ADOX32rm, AND32mi,
    AND32mi8, AND32mr, AND32rm, ANDN32rm, BEXTR32rm, BLSI32rm, BLSMSK32rm, BLSR32rm, BSF32rm,
    BSR32rm, BT32mi8, BT32mr, BTC32mi8, BTC32mr, BTR32mi8, BTR32mr, BTS32mi8, BTS32mr, BZHI32rm,
    CMOV32rm, CMP32mi, CMP32mi8, CMP32mr, CMP32rm, CMPXCHG32rm, CVTSS2SI64rm_Int, CVTSS2SIrm_Int,
    CVTTSS2SI64rm_Int, CVTTSS2SIrm_Int, DEC32m, DIV32m, IDIV32m, ILD_F32m, IMUL32m, IMUL32rm,
    IMUL32rmi, IMUL32rmi8, INC32m, LD_F32m, LZCNT32rm, MOV32rm, MOVBE32rm, MOVSX64rm32, MUL32m,
    MULX32rm, NEG32m, NOT32m, OR32mi, OR32mi8, OR32mr, OR32rm, PDEP32rm, PEXT32rm, POPCNT32rm,
    ROL32m1, ROL32mCL, ROL32mi, ROR32m1, ROR32mCL, ROR32mi, RORX32mi, SAR32m1, SAR32mCL, SAR32mi,
    SARX32rm, SBB32mi, SBB32mi8, SBB32mr, SBB32rm, SHL32m1, SHL32mCL, SHL32mi, SHLD32mrCL,
    SHLD32mri8, SHLX32rm, SHR32m1, SHR32mCL, SHR32mi, SHRD32mrCL, SHRD32mri8, SHRX32rm, SUB32mi,
    SUB32mi8, SUB32mr, SUB32rm, TEST32mi, TEST32mr, TZCNT32rm, VCVTSS2SI64Zrm_Int,
    VCVTSS2SI64rm_Int, VCVTSS2SIZrm_Int, VCVTSS2SIrm_Int, VCVTSS2USI64Zrm_Int, VCVTSS2USIZrm_Int,
    VCVTTSS2SI64Zrm_Int, VCVTTSS2SI64rm_Int, VCVTTSS2SIZrm_Int, VCVTTSS2SIrm_Int,
    VCVTTSS2USI64Zrm_Int, VCVTTSS2USIZrm_Int, XADD32rm, XCHG32rm, XOR32mi, XOR32mi8, XOR32mr,
    XOR32rm), 0, 1>;
def : MemoryRenaming<(instrs ADC64mi32, ADC64mi8, ADC64mr, ADD64mi32, ADD64mi8, ADD64mr, AND64mi32,
    AND64mi8, AND64mr, BTC64mi8, BTC64mr, BTR64mi8, BTR64mr, BTS64mi8, BTS64mr, CMPXCHG64rm, DEC64m,
    INC64m, ISTT_FP64m, IST_FP64m, MOV64mi32, MOV64mr, MOVBE64mr, NEG64m, NOT64m, OR64mi32, OR64mi8,
    OR64mr, PUSH64i32, PUSH64i8, PUSH64r, PUSH64rmm, ROL64m1, ROL64mCL, ROL64mi, ROR64m1, ROR64mCL,
    ROR64mi, SAR64m1, SAR64mCL, SAR64mi, SBB64mi32, SBB64mi8, SBB64mr, SHL64m1, SHL64mCL, SHL64mi,
    SHLD64mrCL, SHLD64mri8, SHR64m1, SHR64mCL, SHR64mi, SHRD64mrCL, SHRD64mri8, ST_F64m, ST_FP64m,
    SUB64mi32, SUB64mi8, SUB64mr, XADD64rm, XCHG64rm, XOR64mi32, XOR64mi8, XOR64mr),
    (instrs ADC64mi32, ADC64mi8, ADC64mr, ADC64rm, ADCX64rm, ADD64mi32, ADD64mi8, ADD64mr, ADD64rm,
    ADOX64rm, AND64mi32, AND64mi8, AND64mr, AND64rm, ANDN64rm, BEXTR64rm, BLSI64rm, BLSMSK64rm,
    BLSR64rm, BSF64rm, BSR64rm, BT64mi8, BT64mr, BTC64mi8, BTC64mr, BTR64mi8, BTR64mr, BTS64mi8,
    BTS64mr, BZHI64rm, CMOV64rm, CMP64mi32, CMP64mi8, CMP64mr, CMP64rm, CMPXCHG64rm,
    CVTSD2SI64rm_Int, CVTSD2SIrm_Int, CVTTSD2SI64rm_Int, CVTTSD2SIrm_Int, DEC64m, DIV64m, IDIV64m,
    ILD_F64m, IMUL64m, IMUL64rm, IMUL64rmi32, IMUL64rmi8, INC64m, LD_F64m, LZCNT64rm, MOV64rm,
    MOVBE64rm, MUL64m, MULX64rm, NEG64m, NOT64m, OR64mi32, OR64mi8, OR64mr, OR64rm, PDEP64rm,
    PEXT64rm, POP64r, POPCNT64rm, PUSH64rmm, ROL64m1, ROL64mCL, ROL64mi, ROR64m1, ROR64mCL, ROR64mi,
    RORX64mi, SAR64m1, SAR64mCL, SAR64mi, SARX64rm, SBB64mi32, SBB64mi8, SBB64mr, SBB64rm, SHL64m1,
    SHL64mCL, SHL64mi, SHLD64mrCL, SHLD64mri8, SHLX64rm, SHR64m1, SHR64mCL, SHR64mi, SHRD64mrCL,
    SHRD64mri8, SHRX64rm, SUB64mi32, SUB64mi8, SUB64mr, SUB64rm, TEST64mi32, TEST64mr, TZCNT64rm,
    VCVTSD2SI64Zrm_Int, VCVTSD2SI64rm_Int, VCVTSD2SIZrm_Int, VCVTSD2SIrm_Int, VCVTSD2USI64Zrm_Int,
    VCVTSD2USIZrm_Int, VCVTTSD2SI64Zrm_Int, VCVTTSD2SI64rm_Int, VCVTTSD2SIZrm_Int, VCVTTSD2SIrm_Int,
    VCVTTSD2USI64Zrm_Int, VCVTTSD2USIZrm_Int, XADD64rm, XCHG64rm, XOR64mi32, XOR64mi8, XOR64mr,
    XOR64rm), 0, 1>;

def : AccessLimits<4, 2, 4>;

}

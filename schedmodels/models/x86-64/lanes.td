// Integer vectors, with lanes of bytes, words, doublewords and quadwords.

defvar Wide = [VEX256, EVEX256, EVEX512];

foreach l = ["B", "W", "D", "Q"] in {
  // AVX-512 broadcasts only doublewords and quadwords.
  defvar lane = !cond(!eq(l, "D"): 32, !eq(l, "Q"): 64, true: 0);
  defvar early = !if(!eq(l, "Q"), AVX512, AllShapes);

  defm PADD # l : Binary<"VecALU", AllShapes, lane, commutes = true>;
  defm PSUB # l : Binary<"VecALU", AllShapes, lane>;
  foreach name = ["PMINS", "PMINU", "PMAXS", "PMAXU"] in
  defm name # l : Binary<"VecCompare", early, lane, commutes = true>;
  defm PABS # l : Unary<"VecCompare", early, lane>;

  defm PCMPEQ # l : Binary<"VecCompare", UpToAVX2, commutes = true>;
  defm PCMPGT # l : Binary<!if(!eq(l, "Q"), "VecCompare64", "VecCompare"), UpToAVX2>;
  foreach name = ["PCMPEQ", "PCMPGT", "PTESTM", "PTESTNM"] in
  defm name # l : ToMask<"VecCompareToMask", lane>;
  foreach name = ["PCMP", "PCMPU"] in
  defm name # l : ToMask<"VecCompareToMask", lane, [Imm8]>;
  foreach name = ["PERMI2", "PERMT2"] in
  defm name # l : Ternary<"VecPermuteTwo", AVX512, lane>;

  if !eq(lane, 0) then {
    foreach name = ["PADDS", "PADDUS", "PAVG"] in
    defm name # l : Binary<"VecCompare", AllShapes, commutes = true>;
    foreach name = ["PSUBS", "PSUBUS"] in
    defm name # l : Binary<"VecCompare", AllShapes>;
    defm PERM # l : Binary<"VecPermute", AVX512>;
  } else {
    foreach name = ["PAND", "PANDN", "POR", "PXOR"] in
    defm name # l : Binary<"VecALU", AVX512, lane>;
    defm PTERNLOG # l : Ternary<"VecALU", AVX512, lane, [Imm8]>;
    defm ALIGN # l : Binary<"VecPermute", AVX512, lane, [Imm8]>;
    foreach name = ["PSLLV", "PSRLV"] in
    defm name # l : Binary<"VecShiftEach", !listconcat(AVX, AVX512), lane>;
    defm PSRAV # l : Binary<"VecShiftEach", !if(!eq(l, "D"), !listconcat(AVX, AVX512), AVX512), lane>;
    foreach name = ["PROL", "PROR"] in
    defm name # l : Unary<"VecShift", AVX512, lane, [Imm8], letter = "">;
  }
}
foreach name = ["PAND", "PANDN", "POR", "PXOR"] in
defm name : Binary<"VecALU", UpToAVX2, commutes = !ne(name, "PANDN")>;
foreach name = ["PSIGNB", "PSIGNW", "PSIGND"] in
defm name : Binary<"VecCompare", UpToAVX2>;
foreach name = ["PHADDW", "PHADDD", "PHSUBW", "PHSUBD"] in
defm name : Binary<"VecHorizontal", UpToAVX2>;

// ---- Products ----

foreach name = ["PMULLW", "PMULHW", "PMULHUW", "PMULHRSW", "PMADDWD", "PMADDUBSW"] in
defm name : Binary<"VecMul16", AllShapes, commutes = !ne(name, "PMADDUBSW")>;
foreach name = ["PMULDQ", "PMULUDQ"] in
defm name : Binary<"VecMul16", AllShapes, 64, commutes = true>;
defm PMULLD : Binary<"VecMul32", AllShapes, 32>;
defm PMULLQ : Binary<"VecMul64", AVX512, 64>;
defm PSADBW : Binary<"VecSumDifferences", AllShapes, commutes = true, masks = false>;
defm PCLMULQDQ : Binary<"CarrylessMul", [SSE, VEX128], 0, [Imm8]>;
foreach name = ["AESENC", "AESENCLAST", "AESDEC", "AESDECLAST"] in
defm name : Binary<"AES", [SSE, VEX128]>;

// ---- Shifts, by an immediate or by the lowest quadword of a vector ----

foreach s = AllShapes in {
  defvar set = Holding<s>.Set;
  defvar isSSE = !eq(s, SSE);
  defvar before = !if(isSSE, []<DAGOperand>, [set]);
  defvar shifts = ["PSLLW", "PSLLD", "PSLLQ", "PSRLW", "PSRLD", "PSRLQ", "PSRAW", "PSRAD"];
  foreach name = !listconcat(shifts, !if(s.IsEVEX, ["PSRAQ"], [])) in {
    foreach mask = !if(s.IsEVEX, ["", "k", "kz"], [""]) in
    def s.V # name # s.Mark # "ri" # mask
        : VectorOp<name, s, !cast<SchedWrite>("WriteVecShift" # s.Cost), set, before, Imm8, [], isSSE, "128", mask>;
    defm s.V # name # s.Mark # "r" : Forms<name, s, "VecShiftAll", set, before, 128, [], isSSE, masks = false>;
  }
  foreach name = ["PSLLDQ", "PSRLDQ"] in
  def s.V # name # s.Mark # "ri"
      : VectorOp<name, s, !cast<SchedWrite>("WriteVecShuffle" # s.Cost), set, before, Imm8, [], isSSE, "128">;
}

// ---- Rearranging lanes ----

foreach name = ["PSHUFB", "PUNPCKLBW", "PUNPCKHBW", "PUNPCKLWD", "PUNPCKHWD"] in
defm name : Binary<"VecShuffle", AllShapes>;
foreach half = ["L", "H"] in {
  defm PUNPCK # half # "DQ" : Binary<"VecShuffle", AllShapes, 32>;
  defm PUNPCK # half # "QDQ" : Binary<"VecShuffle", AllShapes, 64>;
  defm PSHUF # half # "W" : Unary<"VecShuffle", AllShapes, 0, [Imm8], letter = "">;
}
defm PSHUFD : Unary<"VecShuffle", AllShapes, 32, [Imm8], letter = "">;
defm PALIGNR : Binary<"VecPack", AllShapes, 0, [Imm8]>;
foreach name = ["PACKSSWB", "PACKUSWB", "PACKSSDW", "PACKUSDW"] in
defm name : Binary<"VecPack", AllShapes>;
defm PBLENDW : Binary<"VecShuffle", UpToAVX2, 0, [Imm8]>;
defm PBLENDD : Binary<"VecBlend", AVX, 0, [Imm8]>;
defm PERMD : Binary<"VecPermute", Wide, 32>;
defm PERMQ : Unary<"VecPermute", Wide, 64, [Imm8], letter = "">;
foreach name = ["PERMQ", "PERMPD"] in
defm name : Binary<"VecPermute", [EVEX256, EVEX512], 64>;
foreach type = ["I", "F"] in {
  defm VPERM2 # type # "128r" : Forms<"PERM2" # type # "128", VEX256, "VecPermute", VR256, [VR256], 256, [Imm8], tail = "i">;
  defm SHUF # type # "32X4" : Binary<"VecPermute", [EVEX256, EVEX512], 32, [Imm8]>;
  defm SHUF # type # "64X2" : Binary<"VecPermute", [EVEX256, EVEX512], 64, [Imm8]>;
}

// The letters are the lanes before and after.
foreach pair = ["BW", "WD", "DQ", "BD", "WQ", "BQ"] in {
  defvar factor = !cond(!eq(pair, "BQ"): 8, !or(!eq(pair, "BD"), !eq(pair, "WQ")): 4, true: 2);
  foreach name = ["PMOVSX", "PMOVZX"] in
  defm name # pair : Unary<"VecExtend", AllShapes, widens = factor>;
  defvar narrow = "PMOV" # !substr(pair, 1) # !substr(pair, 0, 1);
  foreach s = AVX512 in {
    defvar result = Holding<s, !div(s.Length, factor)>;
    def V # narrow # s.Mark # "rr"
        : Compute<"v" # narrow, !cast<SchedWrite>("WriteVecTruncate" # s.Cost), [result.Set], [], Holding<s>.Set>, Needs<s>;
    def V # narrow # s.Mark # "mr" : Store<"v" # narrow, WriteStorePart, result.Memory, [Holding<s>.Set]>, Needs<s>;
  }
}

// ---- Choosing lanes by the signs of another vector, which in SSE is XMM0, or by a mask ----

foreach name = ["PBLENDVB", "BLENDVPS", "BLENDVPD"] in {
  foreach form = ["r", "m"] in {
    defvar source = !if(!eq(form, "r"), VR128, !cast<DAGOperand>("Mem128"));
    let Uses = [XMM0] in
    def name # "r" # form # "0" : Compute<name, WriteVecSelect, [VR128], [], source, [], true, "128">;
    def : InstAlias<Text<name, ["$a", "$b", "%xmm0"]>.Both,
                    !dag(!cast<Instruction>(name # "r" # form # "0"), [VR128, source], ["a", "b"]), 0>;
  }
  foreach s = AVX in {
    defvar set = Holding<s>.Set;
    defm V # name # s.Mark # "r" : Forms<name, s, "VecSelect", set, [set], s.Length, [set], tail = "r">;
  }
}
foreach name = ["PBLENDMB", "PBLENDMW", "PBLENDMD", "PBLENDMQ", "BLENDMPS", "BLENDMPD"] in
foreach s = AVX512 in {
  defvar held = Holding<s>;
  foreach source = [held.Set, held.Memory] in
  def V # name # s.Mark # !if(!isa<Address>(source), "rmk", "rrk")
      : VectorOp<name, s, !cast<SchedWrite>("WriteVecBlend" # s.Cost), held.Set, [held.Set], source, [], false,
                 !cast<string>(s.Length), "k", reads = false>;
}

// ---- To the flags or a general register ----

foreach s = UpToAVX2 in {
  defvar held = Holding<s>;
  def s.V # "PMOVMSKB" # s.Mark # "rr" : Compute<s.V # "pmovmskb", WriteSignMask, [GR32OrGR64], [], held.Set>;
  foreach source = [held.Set, held.Memory] in {
    defvar form = s.Mark # !if(!isa<Address>(source), "rm", "rr");
    let Defs = [EFLAGS] in
    def s.V # "PTEST" # form
        : Compute<s.V # "ptest", !cast<SchedWrite>("WriteVecTest" # s.Cost), [], [held.Set], source,
                  kind = !cast<string>(s.Length)>;
    if !eq(s.Length, 128) then
    let Defs = [ECX, EFLAGS] in
    def s.V # "PCMPISTRI" # form # "i"
        : Compute<s.V # "pcmpistri", WriteStringCompare, [], [held.Set], source, [Imm8], kind = "128">;
  }
}

// ---- Masks ----

let Predicates = [HasAVX512] in
foreach l = ["B", "W", "D", "Q"] in {
  defvar general = !if(!eq(l, "Q"), GR64, GR32);
  defvar memory = !cond(!eq(l, "B"): Mem8, !eq(l, "W"): Mem16, !eq(l, "D"): Mem32, true: Mem64);
  def KMOV # l # "kk" : Compute<"kmov" # l, WriteMask, [VK], [], VK>;
  def KMOV # l # "kr" : Compute<"kmov" # l, WriteMoveToMask, [VK], [], general>;
  def KMOV # l # "rk" : Compute<"kmov" # l, WriteMoveFromMask, [general], [], VK>;
  def KMOV # l # "km" : Load<"kmov" # l, WriteLoadScalar, VK, memory>;
  def KMOV # l # "mk" : Store<"kmov" # l, WriteStoreVector, memory, [VK]>;
  def KNOT # l # "kk" : Compute<"knot" # l, WriteMask, [VK], [], VK>;
  foreach name = ["KAND", "KANDN", "KOR", "KXOR", "KXNOR"] in
  def name # l # "kk" : Compute<name # l, WriteMask, [VK], [VK], VK>;
  foreach name = ["KSHIFTL", "KSHIFTR"] in
  def name # l # "ki" : Compute<name # l, WriteMaskShift, [VK], [VK], Imm8>;
  let Defs = [EFLAGS] in
  foreach name = ["KORTEST", "KTEST"] in
  def name # l # "kk" : Compute<name # l, WriteMoveFromMask, [], [VK], VK>;
}
let Predicates = [HasAVX512] in
foreach pair = ["BW", "WD", "DQ"] in
def KUNPCK # pair # "kk" : Compute<"kunpck" # pair, WriteMaskShift, [VK], [VK], VK>;

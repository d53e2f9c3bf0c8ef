// Moves of vectors and of their parts.

class VectorLoad<string mnemonic, Shape s, Address memory, string work, string mask>
    : VectorOp<mnemonic, s, WriteLoad, Holding<s>.Set, [], memory, [], false, "128", mask> {
  let SchedRW = [!cast<SchedWrite>("Write" # work)];
}

// ---- Whole vectors ----

foreach s = AllShapes in {
  defvar held = Holding<s>;
  defvar store = !cast<SchedWrite>("WriteStoreVector" # s.Cost);
  defvar integers = !if(s.IsEVEX, ["MOVDQA32", "MOVDQA64", "MOVDQU8", "MOVDQU16", "MOVDQU32", "MOVDQU64"],
                        ["MOVDQA", "MOVDQU"]);
  foreach name = !listconcat(["MOVAPS", "MOVAPD", "MOVUPS", "MOVUPD"], integers) in {
    defvar opcode = s.V # name # s.Mark;
    foreach mask = !if(s.IsEVEX, ["", "k", "kz"], [""]) in {
      defvar work = !if(!empty(mask), "VecMove", "VecBlend");
      def opcode # "rr" # mask
          : VectorOp<name, s, !cast<SchedWrite>("Write" # work # s.Cost), held.Set, [], held.Set, [], false, "128", mask>;
      def opcode # "rm" # mask : VectorLoad<name, s, held.Memory, !if(!empty(mask), "Load", "LoadMasked") # s.Length, mask>;
    }
    def opcode # "mr" : Store<s.V # name, store, held.Memory, [held.Set]>, Needs<s>;
    if s.IsEVEX then
    def opcode # "mrk" : Store<s.V # name, store, held.Memory, [VK, held.Set]>, Needs<s> {
      let AsmString = Text<"v" # name, ["$use0 {${use1}}", "$use2"]>.Both;
    }
  }
  foreach name = ["MOVNTPS", "MOVNTPD", "MOVNTDQ"] in
  def s.V # name # s.Mark # "mr" : Store<s.V # name, store, held.Memory, [held.Set]>, Needs<s>;
}
foreach s = UpToAVX2 in
def s.V # "LDDQU" # s.Mark # "rm" : VectorLoad<"lddqu", s, Holding<s>.Memory, "Load" # s.Length, "">;
foreach name = ["MASKMOVPS", "MASKMOVPD", "PMASKMOVD", "PMASKMOVQ"] in
foreach s = AVX in {
  defvar held = Holding<s>;
  def V # name # s.Mark # "rm" : Compute<"v" # name, WriteLoad, [held.Set], [held.Set], held.Memory> {
    let SchedRW = [!cast<SchedWrite>("WriteLoadMasked" # s.Length)];
  }
  def V # name # s.Mark # "mr" : Store<"v" # name, WriteStorePart, held.Memory, [held.Set, held.Set]>;
}

// ---- One lane ----

foreach s = OneLength in
let Predicates = Needs<s>.Predicates in {
  defvar set = Holding<s>.Set;
  defvar isSSE = !eq(s, SSE);
  defvar rest = !if(isSSE, []<DAGOperand>, [set]);
  defvar v = s.V;
  defvar z = s.Mark;

  foreach name = ["MOVSS", "MOVSD"] in {
    defvar memory = !if(!eq(name, "MOVSS"), Mem32, Mem64);
    def v # name # z # "rr" : Compute<v # name, WriteFShuffle, [set], rest, set, [], isSSE>;
    def v # name # z # "rm" : Load<v # name, WriteLoadScalar, set, memory>;
    def v # name # z # "mr" : Store<v # name, WriteStoreVector, memory, [set]>;
  }
  foreach name = ["MOVHLPS", "MOVLHPS"] in
  def v # name # z # "rr" : Compute<v # name, WriteFShuffle, [set], rest, set, [], isSSE>;
  foreach name = ["MOVLPS", "MOVLPD", "MOVHPS", "MOVHPD"] in {
    defvar opcode = v # name # !if(s.IsEVEX, "Z128", "");
    def opcode # "rm" : Compute<v # name, WriteFShuffle, [set], rest, Mem64, [], isSSE, "Scalar">;
    def opcode # "mr" : Store<v # name, WriteStoreVector, Mem64, [set]>;
  }

  def v # "MOVDI2PDI" # z # "rr" : Compute<v # "movd", WriteMoveToVector, [set], [], GR32>;
  def v # "MOV64toPQI" # z # "rr" : Compute<v # "movq", WriteMoveToVector, [set], [], GR64>;
  def v # "MOVPDI2DI" # z # "rr" : Compute<v # "movd", WriteMoveFromVector, [GR32], [], set>;
  def v # "MOVPQIto64" # z # "rr" : Compute<v # "movq", WriteMoveFromVector, [GR64], [], set>;
  def v # "MOVZPQILo2PQI" # z # "rr" : Compute<v # "movq", WriteVecALU, [set], [], set>;
  def v # "MOVDI2PDI" # z # "rm" : Load<v # "movd", WriteLoadScalar, set, Mem32>;
  def v # "MOVQI2PQI" # z # "rm" : Load<v # "movq", WriteLoadScalar, set, Mem64>;
  def v # "MOVPDI2DI" # z # "mr" : Store<v # "movd", WriteStoreVector, Mem32, [set]>;
  def v # "MOVPQI2QI" # z # "mr" : Store<v # "movq", WriteStoreVector, Mem64, [set]>;

  foreach w = AllWidths in {
    defvar l = !if(!eq(w.Size, 32), "D", !toupper(!substr(w.Suffix, 1, 1)));
    defvar general = !if(!lt(w.Size, 32), GR32OrGR64, !cast<DAGOperand>("GR" # w.Size));
    defm v # "PINSR" # l # z # "r" : Scalar<"pinsr" # l, s, WriteInsertLane, [set], general, w.Size, true, "i", [Imm8]>;
    def v # "PEXTR" # l # z # "rri" : Compute<v # "pextr" # l, WriteExtractLane, [general], [set], Imm8>;
    def v # "PEXTR" # l # z # "mri" : Store<v # "pextr" # l, WriteStorePart, w.Memory, [set, Imm8]>;
  }
  defm v # "INSERTPS" # z # "r" : Scalar<"insertps", s, WriteFShuffle, [set], set, 32, true, "i", [Imm8]>;
  def v # "EXTRACTPS" # z # "rri" : Compute<v # "extractps", WriteExtractLane, [GR32OrGR64], [set], Imm8>;
  def v # "EXTRACTPS" # z # "mri" : Store<v # "extractps", WriteStorePart, Mem32, [set, Imm8]>;
}

// ---- Halves and quarters ----

multiclass Part<string name, Shape s, int length, string mark = s.Mark> {
  defvar part = Holding<s, length>;
  defvar whole = Holding<s>.Set;
  defm VINSERT # NAME # mark # "r" : Forms<"INSERT" # name, s, "VecInsertPart", whole, [whole], length, [Imm8], tail = "i", masks = false>;
  def VEXTRACT # NAME # mark # "rri" : Compute<"vextract" # name, WriteExtractPart, [part.Set], [whole], Imm8>, Needs<s>;
  def VEXTRACT # NAME # mark # "mri" : Store<"vextract" # name, WriteStorePart, part.Memory, [whole, Imm8]>, Needs<s>;
  def VBROADCAST # NAME # mark # "rm" : VectorLoad<"broadcast" # name, s, part.Memory, "Load" # s.Length, "">;
}
foreach type = ["I", "F"] in {
  defm type # "128" : Part<type # "128", VEX256, 128, "">;
  foreach s = [EVEX256, EVEX512] in
  foreach lanes = ["32X4", "64X2"] in
  defm type # lanes : Part<type # lanes, s, 128>;
  foreach lanes = ["32X8", "64X4"] in
  defm type # lanes : Part<type # lanes, EVEX512, 256>;
}

// ---- One lane to all ----

multiclass Broadcast<int size, list<Shape> shapes> {
  foreach s = shapes in {
    defvar write = !cast<SchedWrite>("WriteVecBroadcast" # s.Cost);
    def V # NAME # s.Mark # "rr" : VectorOp<NAME, s, write, Holding<s>.Set, [], Holding<s, size>.Set, [], false, "128">;
    def V # NAME # s.Mark # "rm" : VectorLoad<NAME, s, Holding<s, size>.Memory, "Load" # s.Length, "">;
  }
}
defm BROADCASTSS : Broadcast<32, !listconcat(AVX, AVX512)>;
defm BROADCASTSD : Broadcast<64, Wide>;
foreach w = AllWidths in {
  defvar name = "PBROADCAST" # !if(!eq(w.Size, 32), "D", !toupper(!substr(w.Suffix, 1, 1)));
  defm name : Broadcast<w.Size, !listconcat(AVX, AVX512)>;
  foreach s = AVX512 in
  def V # name # "r" # s.Mark # "rr"
      : VectorOp<name, s, !cast<SchedWrite>("WriteVecBroadcast" # s.Cost), Holding<s>.Set, [],
                 !if(!eq(w.Size, 64), GR64, GR32), [], false, "128">;
}

// ---- Gathers. Each clears its mask as it goes, so that is a second result ----

foreach index = [32, 64] in
foreach lane = [32, 64] in
foreach s = !listconcat(AVX, AVX512) in {
  defvar count = !div(s.Length, !if(!gt(index, lane), index, lane));
  defvar set = Holding<s, !mul(count, lane)>.Set;
  defvar indices = !substr(!cast<string>(Holding<s, !mul(count, index)>.Set), 2);
  defvar memory = !cast<Address>("Mem" # lane # "By" # indices);
  defvar by = !if(!eq(index, 32), "D", "Q");
  defvar rw = [!cast<SchedWrite>("WriteGather" # count), WriteSecondResultLoaded];
  let mayLoad = true in
  foreach name = ["VPGATHER" # by # !if(!eq(lane, 32), "D", "Q"), "VGATHER" # by # !if(!eq(lane, 32), "PS", "PD")] in
  if s.IsEVEX then {
    def name # s.Mark # "rm" : Inst86<name, ["$def0 {${def1}}", "$use2"], rw, [set, VK], [set, VK, memory]>, Needs<s> {
      let Constraints = "$def0 = $use0, $def1 = $use1";
    }
  } else {
    def name # s.Mark # "rm" : Inst86<name, ["$def0", "$use1", "$def1"], rw, [set, set], [set, memory, set]> {
      let Constraints = "$def0 = $use0, $def1 = $use2";
    }
  }
}

// ---- State ----

let hasSideEffects = true in {
  def VZEROUPPER : Inst86<"vzeroupper", [], [WriteZeroUpper]>;
  foreach v = ["", "V"] in {
    def v # "LDMXCSR" : MemoryFirst<v # "ldmxcsr", WriteLoadControl, Mem32, []>;
    def v # "STMXCSR" : Store<v # "stmxcsr", WriteStoreControl, Mem32, []>;
  }
}

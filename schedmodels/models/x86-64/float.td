// Floating point. SS and SD work on one single or double, and PS and PD on a vector of them.

// In LLVM, assembly gives the scalar opcodes that end in `_Int`. Those without it are its compiler's.
multiclass ScalarFloat<string mnemonic, string work, int size, string letter = "r", list<DAGOperand> after = [],
                       bit updates = false, list<Shape> shapes = OneLength, bit plain = true> {
  defvar write = !cast<SchedWrite>("Write" # work);
  defvar i = !if(!empty(after), "", "i");
  foreach s = shapes in {
    defvar set = Holding<s>.Set;
    defm s.V # NAME # s.Mark # letter : Scalar<mnemonic, s, write, [set], set, size, true, i # "_Int", after, updates>;
  }
  if plain then
  let isCodeGenOnly = true in
  defm V # NAME # letter : Scalar<mnemonic, VEX128, write, [VR128], VR128, size, true, i, after, updates>;
}

foreach p = ["S", "D"] in {
  defvar size = !if(!eq(p, "S"), 32, 64);
  defvar scalar = "S" # p;
  defvar packed = "P" # p;

  foreach name = ["ADD", "SUB", "MUL", "MIN", "MAX", "DIV"] in {
    defvar work = !cond(!eq(name, "MUL"): "FMul", !eq(name, "DIV"): "FDiv" # size,
                        !eq(!substr(name, 0, 1), "M"): "FMinMax", true: "FAdd");
    defm name # scalar : ScalarFloat<name # scalar, work, size>;
    defm name # packed : Binary<work, AllShapes, size, commutes = !or(!eq(name, "ADD"), !eq(name, "MUL"))>;
  }
  defm SQRT # scalar : ScalarFloat<"SQRT" # scalar, "FSqrt" # size, size, "">;
  defm SQRT # packed : Unary<"FSqrt" # size, AllShapes, size, letter = "">;
  foreach name = ["HADD", "HSUB"] in
  defm name # packed : Binary<"FHorizontal", UpToAVX2>;
  defm ADDSUB # packed : Binary<"FAdd", UpToAVX2>;
  defm ROUND # scalar : ScalarFloat<"ROUND" # scalar, "FRound", size, "", [Imm8], shapes = [SSE, VEX128], plain = false>;
  defm ROUND # packed : Unary<"FRound", UpToAVX2, 0, [Imm8], letter = "">;
  defm RNDSCALE # scalar : ScalarFloat<"RNDSCALE" # scalar, "FRound", size, "r", [Imm8], shapes = [EVEXOnly], plain = false>;
  defm RNDSCALE # packed : Unary<"FRound", AVX512, size, [Imm8]>;
  foreach name = ["RCP14", "RSQRT14"] in
  defm name # packed : Unary<"FEstimate", AVX512, size, letter = "">;

  foreach name = ["FMADD", "FMSUB", "FNMADD", "FNMSUB"] in {
    foreach order = ["132", "213", "231"] in {
      defm name # order # scalar
          : ScalarFloat<name # order # scalar, "FMulAdd", size, "", [], true, [VEX128, EVEXOnly],
                        !and(!eq(name, "FMADD"), !ne(order, "132"))>;
      defm name # order # packed : Ternary<"FMulAdd", !listconcat(AVX, AVX512), size, letter = "">;
    }
    // AMD's form with a result of its own. None of these CPUs has it, but a C library holds it.
    defvar text = "v" # name # scalar;
    defvar memory = !cast<Address>("Mem" # size);
    let Predicates = [HasFMA4] in {
      def V # name # scalar # "4rr" : Compute<text, WriteFMulAdd, [VR128], [VR128, VR128], VR128>;
      def V # name # scalar # "4rm" : Compute<text, WriteFMulAdd, [VR128], [VR128, VR128], memory, kind = "Scalar">;
      def V # name # scalar # "4mr" : Compute<text, WriteFMulAdd, [VR128], [VR128], memory, [VR128], kind = "Scalar">;
    }
  }

  foreach name = ["AND", "ANDN", "OR", "XOR"] in
  defm name # packed : Binary<"VecALU", AllShapes, size, commutes = !ne(name, "ANDN")>;

  // ---- Comparisons ----

  defm CMP # scalar : ScalarFloat<"CMP" # scalar, "FCompareLanes", size, "r", [Imm8], shapes = [SSE, VEX128], plain = false>;
  defm CMP # packed : Binary<"FCompareLanes", UpToAVX2, 0, [Imm8]>;
  defm CMP # packed : ToMask<"FCompareToMask", size, [Imm8]>;
  let Defs = [EFLAGS] in
  foreach name = ["COMI", "UCOMI"] in
  foreach s = OneLength in
  defm s.V # name # scalar # s.Mark # "r"
      : Scalar<name # scalar, s, WriteFCompare, [], Holding<s>.Set, size, true, "">;

  // ---- Conversions between a scalar and an integer ----

  foreach w = [Long, Quad] in {
    defvar wide = !if(!eq(w.Size, 64), "64", "");
    foreach s = OneLength in
    foreach integer = !if(s.IsEVEX, ["SI", "USI"], ["SI"]) in {
      defvar set = Holding<s>.Set;
      defm s.V # "CVT" # integer # wide # "2" # scalar # s.Mark # "r"
          : Scalar<"cvt" # integer # "2" # scalar # w.Suffix, s, WriteIntToFloat, [set], w.Set, w.Size, true, "_Int">;
      // AT&T syntax needs no suffix where a register gives the width.
      defvar fromRegister = !cast<Instruction>(s.V # "CVT" # integer # wide # "2" # scalar # s.Mark # "rr_Int");
      defvar bare = !tolower(s.V # "cvt" # integer # "2" # scalar);
      if !eq(s, SSE) then
        def : InstAlias<bare # "\t$n, $x", (fromRegister set:$x, w.Set:$n), 0, "att">;
      else
        def : InstAlias<bare # "\t$n, $y, $x", (fromRegister set:$x, set:$y, w.Set:$n), 0, "att">;
      foreach name = ["CVT", "CVTT"] in
      defm s.V # name # scalar # "2" # integer # wide # s.Mark # "r"
          : Scalar<name # scalar # "2" # integer, s, WriteFloatToInt, [w.Set], set, size, false, "_Int">;
    }
    let isCodeGenOnly = true in {
      def VCVTSI # wide # "2" # scalar # "rr" : Compute<"vcvtsi2" # scalar, WriteIntToFloat, [VR128], [VR128], w.Set>;
      def VCVTT # scalar # "2SI" # wide # "rr" : Compute<"vcvtt" # scalar # "2si", WriteFloatToInt, [w.Set], [], VR128>;
    }
    foreach v = ["", "v"] in
    foreach name = ["cvt", "cvtt"] in {
      defvar text = !tolower(v # name # scalar # "2si");
      def : MnemonicAlias<text # !substr(w.Suffix, 1, 1), text, "att">;
    }
  }

  // ---- Rearranging lanes ----

  foreach name = ["UNPCKL", "UNPCKH"] in
  defm name # packed : Binary<"FShuffle", AllShapes, size>;
  defm SHUF # packed : Binary<"FShuffle", AllShapes, size, [Imm8]>;
  defm PERMIL # packed : Unary<"FShuffle", !listconcat(AVX, AVX512), size, [Imm8], letter = "">;
  defm PERMIL # packed : Binary<"FShuffle", !listconcat(AVX, AVX512), size>;
  defm BLEND # packed : Binary<"VecBlend", UpToAVX2, 0, [Imm8]>;
  foreach name = ["PERMI2", "PERMT2"] in
  defm name # packed : Ternary<"VecPermuteTwo", AVX512, size>;
  foreach s = UpToAVX2 in
  def s.V # "MOVMSK" # packed # s.Mark # "rr"
      : Compute<s.V # "movmsk" # packed, WriteSignMask, [GR32OrGR64], [], Holding<s>.Set>;
}

foreach name = ["RCP", "RSQRT"] in {
  defm name # "SS" : ScalarFloat<name # "SS", "FEstimate", 32, "", shapes = [SSE, VEX128], plain = false>;
  defm name # "PS" : Unary<"FEstimate", UpToAVX2, letter = "">;
}
defm PERMPS : Binary<"VecPermute", [VEX256, EVEX256, EVEX512], 32>;
defm PERMPD : Unary<"VecPermute", [VEX256, EVEX256, EVEX512], 64, [Imm8], letter = "">;
foreach name = ["MOVSLDUP", "MOVSHDUP"] in
defm name : Unary<"FShuffle", AllShapes>;
defm MOVDDUP : Unary<"FShuffle", [SSE, VEX128, EVEX128], widens = 2>;
defm MOVDDUP : Unary<"FShuffle", [VEX256, EVEX256, EVEX512]>;

// ---- Conversions of lanes ----

defm CVTSS2SD : ScalarFloat<"cvtss2sd", "FResize", 32>;
defm CVTSD2SS : ScalarFloat<"cvtsd2ss", "FResize", 64>;
foreach name = ["CVTDQ2PS", "CVTPS2DQ", "CVTTPS2DQ"] in
defm name : Unary<"FConvert", AllShapes, 32>;
foreach name = ["CVTUDQ2PS", "CVTTPS2UDQ"] in
defm name : Unary<"FConvert", AVX512, 32>;
foreach name = ["CVTQQ2PD", "CVTUQQ2PD", "CVTTPD2QQ", "CVTTPD2UQQ"] in
defm name : Unary<"FConvert", AVX512, 64>;
foreach name = ["CVTDQ2PD", "CVTPS2PD"] in
defm name : Unary<"FWiden", AllShapes, 32, widens = 2>;
foreach name = ["CVTTPS2QQ", "CVTTPS2UQQ"] in
defm name : Unary<"FWiden", AVX512, 32, widens = 2>;
defm CVTPH2PS : Unary<"FWiden", AVX, widens = 2>;

// The result is half as long, so AT&T tells the length of memory by a suffix.
foreach name = ["CVTPD2PS", "CVTPD2DQ", "CVTTPD2DQ"] in
foreach s = !listconcat(UpToAVX2, [EVEX512]) in {
  defvar result = Holding<s, !div(s.Length, 2)>.Set;
  defvar suffix = !cond(!eq(s, VEX128): "{x}", !eq(s, VEX256): "{y}", true: "");
  defvar write = !cast<SchedWrite>("WriteFNarrow" # s.Cost);
  def s.V # name # s.Mark # "rr" : Compute<s.V # name, write, [result], [], Holding<s>.Set>, Needs<s>;
  def s.V # name # s.Mark # "rm"
      : Compute<s.V # name # suffix, write, [result], [], Holding<s>.Memory, kind = !cast<string>(s.Length)>, Needs<s>;
  if !not(!empty(suffix)) then
  def : InstAlias<"v" # !tolower(name) # suffix # "\t$b, $a",
                  !dag(!cast<Instruction>(s.V # name # s.Mark # "rr"), [result, Holding<s>.Set], ["a", "b"]), 0, "att">;
}

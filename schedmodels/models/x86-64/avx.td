// Floating point and vectors, in their AVX forms.
//
// SS and SD work on one single or double, PS and PD on 128 bits of them, and Y marks 256 bits.

multiclass Vector<string kind, SchedWrite write, int sources = 2>
    : RegOrMem<kind, write, VR, [VR], !listsplat(VR, !sub(sources, 1))>;

// ---- Floating point ----

foreach p = ["S", "D"] in {
  defvar width = !if(!eq(p, "S"), 32, 64);

  foreach shape = ["S", "P"] in {
    defvar type = shape # p;
    defvar kind = !if(!eq(shape, "S"), "Scalar", "128");

    defm VADD # type # "r" : Vector<kind, WriteFAdd>;
    defm VSUB # type # "r" : Vector<kind, WriteFAdd>;
    defm VMUL # type # "r" : Vector<kind, WriteFMul>;
    defm VMIN # type # "r" : Vector<kind, WriteFMinMax>;
    defm VMAX # type # "r" : Vector<kind, WriteFMinMax>;
    defm VDIV # type # "r" : Vector<kind, !cast<SchedWrite>("WriteFDiv" # width)>;
    // A scalar root takes the upper lanes of its result from another source.
    defm VSQRT # type
        : Vector<kind, !cast<SchedWrite>("WriteFSqrt" # width), !if(!eq(shape, "S"), 2, 1)>;
    foreach order = [213, 231] in
    defm VFMADD # order # type : Vector<kind, WriteFMulAdd, 3>;
  }

  defm VADDP # p # "Yr" : Vector<"256", WriteFAdd>;
  defm VSUBP # p # "Yr" : Vector<"256", WriteFAdd>;
  defm VMULP # p # "Yr" : Vector<"256", WriteFMul>;

  foreach name = ["VAND", "VANDN", "VOR", "VXOR"] in
  defm name # "P" # p # "r" : Vector<"128", WriteVecALU>;
  defm VUCOMIS # p # "r" : RegOrMem<"Scalar", WriteFCompare, VR, [], [VR]>;

  foreach integer = ["SI", "SI64"] in {
    def VCVT # integer # "2S" # p # "rr" : Op<[WriteIntToFloat], [VR], [VR, GPR]>;
    def VCVTTS # p # "2" # integer # "rr" : Op<[WriteFloatToInt], [GPR], [VR]>;
  }

  def VMOVS # p # "rm" : Load<WriteLoadScalar, VR>;
  def VMOVS # p # "mr" : Store<WriteStoreVector, VR>;
}

foreach name = ["VCVTSS2SDrr", "VCVTSD2SSrr"] in
def name : Op<[WriteFResize], [VR], [VR, VR]>;

// ---- Integer lanes: bytes, words, doublewords and quadwords ----

foreach name = ["VPADDB", "VPADDW", "VPADDD", "VPADDQ", "VPSUBB", "VPSUBW", "VPSUBD", "VPSUBQ",
                "VPAND", "VPANDN", "VPOR", "VPXOR"] in
defm name # "r" : Vector<"128", WriteVecALU>;

foreach name = ["VPCMPEQB", "VPCMPEQW", "VPCMPEQD", "VPCMPGTB", "VPCMPGTW", "VPCMPGTD",
                "VPMINSD", "VPMAXSD"] in
defm name # "r" : Vector<"128", WriteVecCompare>;

defm VPMULLWr : Vector<"128", WriteVecMul16>;
defm VPMULLDr : Vector<"128", WriteVecMul32>;
defm VPSHUFBr : Vector<"128", WriteVecShuffle>;
def VPSHUFDri : Op<[WriteVecShuffle], [VR], [VR, Imm]>;

foreach name = ["VPSLLW", "VPSLLD", "VPSLLQ", "VPSRLW", "VPSRLD", "VPSRLQ"] in
def name # "ri" : Op<[WriteVecShift], [VR], [VR, Imm]>;

// ---- Moves ----

foreach name = ["VMOVAPS", "VMOVUPS", "VMOVDQA", "VMOVDQU"] in {
  def name # "rm" : Load<WriteLoad128, VR>;
  def name # "mr" : Store<WriteStoreVector, VR>;
}
foreach name = ["VMOVAPSrr", "VMOVDQArr"] in
def name : Op<[WriteVecMove], [VR], [VR]>;

// VMOVD and VMOVQ.
foreach name = ["VMOVDI2PDIrr", "VMOV64toPQIrr"] in
def name : Op<[WriteMoveToVector], [VR], [GPR]>;
foreach name = ["VMOVPDI2DIrr", "VMOVPQIto64rr"] in
def name : Op<[WriteMoveFromVector], [GPR], [VR]>;
def VPMOVMSKBrr : Op<[WriteSignMask], [GPR], [VR]>;

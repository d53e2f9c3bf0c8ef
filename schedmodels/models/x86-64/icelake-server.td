// Intel Ice Lake server, as what differs from Skylake.
//
// Figures: what LLVM 19.1.7, the model behind llvm-mca, gives for `icelake-server`.

def IceLake : DerivedCpu<"icelake-server", Skylake> {
  let MicroOpBufferSize = 352;
  let Features = [FeatureAVX512];
}

let SchedModel = IceLake in {
  // Two stores a cycle: port 9 is a second port 4, and port 8 a second port 7. Stores no longer
  // borrow the load ports for their addresses.
  def : UnitCount<P4, 2>;
  def : UnitCount<P7, 2>;
  def : ReplaceResource<P237, P7>;

  def : Cost<WriteVecShuffle, 1, [P15]>;
  def : Cost<WriteFloatToInt, 6, [P01], [2], uops = 2>;

  def : ExpectThroughput<"0.5", (instrs MOV64mr, VPSHUFBrr)>;
}

// AMD Zen 4, as what differs from Zen 3: a larger window, and AVX-512 in two halves.
//
// Figures: what LLVM 22.1, the model behind llvm-mca, gives for `znver4`. The exception is the
// register files, which keep the sizes of Zen 3's.

def Zen4 : DerivedCpu<"znver4", Zen3> {
  let MicroOpBufferSize = 320;
  let LoopMicroOpBufferSize = 108;
  let HighLatency = 13;
  let Features = [FeatureAVX512];
}

let SchedModel = Zen4 in {
  def : RetireControlUnit<320, 9>;
}

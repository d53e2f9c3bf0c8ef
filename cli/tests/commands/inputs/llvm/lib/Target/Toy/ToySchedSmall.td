def SmallModel : SchedMachineModel {
  let IssueWidth = 2;
  let MicroOpBufferSize = 16;
  let CompleteModel = false;
}

let SchedModel = SmallModel in {
  def SmallUnitI : ProcResource<2>;
  def SmallUnitM : ProcResource<1>;
  def SmallUnitL : ProcResource<1>;

  def : WriteRes<WriteALU, [SmallUnitI]>;
  def : WriteRes<WriteMul, [SmallUnitM]> { let Latency = 3; }
  def : WriteRes<WriteDiv, [SmallUnitM]> { let Latency = 20; let ReleaseAtCycles = [20]; }
  def : WriteRes<WriteLoad, [SmallUnitL]> { let Latency = 4; }
  def : WriteRes<WriteFPU, [SmallUnitM]> { let Latency = 4; }
  def : ReadAdvance<ReadAddend, 1, [WriteMul]>;

  def SmallWriteDiv32 : SchedWriteRes<[SmallUnitM]> { let Latency = 12; let ReleaseAtCycles = [12]; }
  def : InstRW<[SmallWriteDiv32], (instregex "^SDIVW")>;

  def SmallWriteZero : SchedWriteRes<[]> { let Latency = 0; }
  def SmallWriteXor : SchedWriteVariant<[SchedVar<SameSources, [SmallWriteZero]>,
                                         SchedVar<NoSchedPred, [WriteALU]>]>;
  def : InstRW<[SmallWriteXor], (instrs EORX)>;

  defm : UnsupportedSchedV;
}

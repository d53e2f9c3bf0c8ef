def WriteALU : SchedWrite;
def WriteMul : SchedWrite;
def WriteDiv : SchedWrite;
def WriteLoad : SchedWrite;
def WriteFPU : SchedWrite;
def WriteVector : SchedWrite;
def ReadAddend : SchedRead;
def ReadVector : SchedRead;

def SameSources : MCSchedPredicate<CheckSameRegOperand<1, 2>>;

multiclass UnsupportedSchedV {
  def : WriteRes<WriteVector, []> { let Unsupported = true; }
  def : ReadAdvance<ReadVector, 0>;
}

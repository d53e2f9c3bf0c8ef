// A scheduling model. `schedgen check` finds its mistakes, and `schedgen show` lists its timings.
include "schedgen.td"

// A write is a kind of work. Instructions name writes, and each CPU says what they cost.
def WriteALU : SchedWrite;
def WriteMul : SchedWrite;
def WriteDiv : SchedWrite;
def WriteLoad : SchedWrite;
def WriteStore : SchedWrite;
def WriteBranch : SchedWrite;
// A read is a source that a CPU may need later than at issue.
def ReadAddend : SchedRead;

// Each opcode lists its writes and reads, then its results, then its sources.
def ADD : Op<[WriteALU], [Reg], [Reg, Reg]>;
def ADDI : Op<[WriteALU], [Reg], [Reg, Imm]>;
def MUL : Op<[WriteMul], [Reg], [Reg, Reg]>;
def MADD : Op<[WriteMul, ReadAddend], [Reg], [Reg, Reg, Reg]>;
def DIV : Op<[WriteDiv], [Reg], [Reg, Reg]>;
def LOAD : Op<[WriteLoad], [Reg], [Reg, Imm]> { let mayLoad = true; }
def STORE : Op<[WriteStore], [], [Reg, Reg, Imm]> { let mayStore = true; }
def BNE : Op<[WriteBranch], [], [Reg, Reg, Imm]> { let isBranch = true; let isTerminator = true; }

def $MODEL : Cpu<$NAME> {
  let IssueWidth = 2;
  let MicroOpBufferSize = 0; // In order. Otherwise, the size of the reorder buffer.
  let LoadLatency = 3;
}

let SchedModel = $MODEL in {
  // The execution units, and how many there are of each. Without a buffer, a busy one stalls issue.
  let BufferSize = 0 in {
    def ALU : ProcResource<2>;
    def MulDiv : ProcResource<1>;
    def Memory : ProcResource<1>;
  }

  // Unless it says otherwise, a write takes one cycle and holds its units for one.
  def : WriteRes<WriteALU, [ALU]>;
  def : WriteRes<WriteMul, [MulDiv]> { let Latency = 3; }
  def : WriteRes<WriteDiv, [MulDiv]> { let Latency = 12; let ReleaseAtCycles = [12]; }
  def : WriteRes<WriteLoad, [Memory]> { let Latency = 3; }
  def : WriteRes<WriteStore, [Memory]>;
  def : WriteRes<WriteBranch, [ALU]>;

  // A product can be the next addend two cycles before it is ready for anything else.
  def : ReadAdvance<ReadAddend, 2, [WriteMul]>;

  // Published or measured figures. `schedgen check` fails where the model disagrees.
  def : ExpectLatency<3, (instrs LOAD)>;
  def : ExpectThroughput<"0.5", (instrs ADD, ADDI)>;
}

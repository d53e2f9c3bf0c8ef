// Shorthands that schedgen and llvm-tblgen both understand. Beyond the classes of LLVM's
// Target.td, they need only `CpuModel`. Part of schedgen.td.

// An opcode. `defs` and `uses` hold `Reg`, `Imm` or a `RegisterSet`. With neither, the operands
// are left open.
class Op<list<SchedReadWrite> rw = [], list<DAGOperand> defs = [], list<DAGOperand> uses = []>
    : Instruction {
  let Namespace = "Schedgen";
  let SchedRW = rw;
  let OutOperandList = !dag(outs, defs, !foreach(n, !range(defs), "def" # n));
  let InOperandList = !if(!and(!empty(defs), !empty(uses)), (ins variable_ops),
                          !dag(ins, uses, !foreach(n, !range(uses), "use" # n)));
  let mayLoad = false;
  let mayStore = false;
  let hasSideEffects = false;
}

// A processor and its model in one def.
class Cpu<string name> : CpuModel, Processor<name, NoItineraries, []> {
  let SchedModel = !cast<SchedMachineModel>(NAME);
}

include "schedgen/op-latency.td"

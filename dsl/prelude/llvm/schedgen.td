// schedgen.td for llvm-tblgen: LLVM's own scheduling classes, and schedgen's shorthands on top.
//
//   llvm-tblgen -gen-subtarget model.td -I prelude/llvm -I prelude -I "$(llvm-config --includedir)"
//
// For -gen-instr-info in LLVM 22 and later, add -D SCHEDGEN_LLVM_22.
#ifndef SCHEDGEN_TD
#define SCHEDGEN_TD

include "llvm/Target/Target.td"

def SchedgenInstrInfo : InstrInfo;
def Schedgen : Target { let InstructionSet = SchedgenInstrInfo; }

// LLVM adds COPY to every target, and expects a complete model to mention it.
class CpuModel : SchedMachineModel, InstRW<[], (instrs COPY)>;

// LLVM allows no register class without a member.
def SchedgenAnyRegister : Register<"any">;
class RegisterSet<list<Register> members = []>
    : RegisterClass<"Schedgen", [i64], 64, (add SchedgenAnyRegister, members)>;

def Reg : RegisterSet;
def Imm : Operand<i64> { let OperandType = "OPERAND_IMMEDIATE"; }

#ifdef SCHEDGEN_LLVM_22
defm : RemapAllTargetPseudoPointerOperands<Reg>;
#endif

include "schedgen/shorthands.td"

#endif

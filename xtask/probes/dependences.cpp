// Asks libLLVM's code generator about pairs of instructions: `dependences TRIPLE CPU`.
// dependences.rs puts the same questions to generated code.
//
// First comes a line for each opcode that the CPU's model describes:
//
//   OPCODE OPERAND... : MOVABLE STAGE_LATENCY
//
// An operand is `=N` for a result, `%N` for a source or `#` for the immediate 0. MOVABLE is what
// isSafeToMove says, or `-` for a load, which LLVM never moves without knowing its address.
// STAGE_LATENCY is what getInstrLatency says, or `-` on a CPU without itineraries.
//
// After a blank line, each result has a few lines, which number the opcodes' lines from 0:
//
//   DEF_LINE DEF_OPERAND USE_LINE USE_OPERAND : LATENCY

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSchedule.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

#include <iostream>
#include <random>
#include <vector>

using namespace llvm;

namespace {

const int SOURCES_PER_RESULT = 4;

struct Source {
  size_t line;
  unsigned operand;
};

// Each register operand gets a virtual register of its own. LLVM adds the implicit operands.
MachineInstr *sample(MachineBasicBlock &block, const MCInstrDesc &desc) {
  MachineFunction &function = *block.getParent();
  const TargetSubtargetInfo &subtarget = function.getSubtarget();
  MachineInstrBuilder instruction = BuildMI(&block, DebugLoc(), desc);
  for (unsigned index = 0; index != desc.getNumOperands(); ++index) {
    const TargetRegisterClass *registers =
        subtarget.getInstrInfo()->getRegClass(desc, index, subtarget.getRegisterInfo(), function);
    bool is_result = index < desc.getNumDefs();
    if (registers == nullptr && is_result)
      registers = subtarget.getRegisterInfo()->getRegClass(0);
    if (registers == nullptr)
      instruction.addImm(0);
    else
      instruction.addReg(function.getRegInfo().createVirtualRegister(registers),
                         getDefRegState(is_result));
  }
  return instruction;
}

bool is_described(const TargetSchedModel &model, const MachineInstr &instruction) {
  if (model.hasInstrItineraries())
    return model.getInstrItineraries()->getStageLatency(instruction.getDesc().getSchedClass()) > 0;
  return model.resolveSchedClass(&instruction)->isValid();
}

void print_instruction(const TargetSchedModel &model, const MachineInstr &instruction) {
  const TargetInstrInfo &opcodes = *model.getInstrInfo();
  std::cout << opcodes.getName(instruction.getOpcode()).str();
  for (const MachineOperand &operand : instruction.operands()) {
    if (operand.isReg())
      std::cout << (operand.isDef() ? " =" : " %") << operand.getOperandNo();
    else
      std::cout << " #";
  }
  bool saw_store = false;
  std::cout << " : "
            << (instruction.mayLoad() ? "-" : std::to_string(instruction.isSafeToMove(nullptr, saw_store)))
            << ' '
            << (model.hasInstrItineraries()
                    ? std::to_string(opcodes.getInstrLatency(model.getInstrItineraries(), instruction))
                    : "-")
            << '\n';
}

void print_dependences(MachineFunction &function) {
  TargetSchedModel model;
  model.init(&function.getSubtarget());
  const TargetInstrInfo &opcodes = *model.getInstrInfo();
  MachineBasicBlock *block = function.CreateMachineBasicBlock();
  function.push_back(block);

  std::vector<const MachineInstr *> instructions;
  // Half of the sources are drawn from the instructions with read advances, which may be few.
  std::vector<Source> sources, advanced_sources;
  for (unsigned opcode = 0; opcode != opcodes.getNumOpcodes(); ++opcode) {
    const MachineInstr *instruction = sample(*block, opcodes.get(opcode));
    // These two have operands that their descriptions do not list, and that LLVM reads.
    if (instruction->isInlineAsm() || instruction->isBundle() || !is_described(model, *instruction))
      continue;
    print_instruction(model, *instruction);
    bool has_advances = !model.hasInstrItineraries() &&
                        model.resolveSchedClass(instruction)->NumReadAdvanceEntries > 0;
    for (const MachineOperand &operand : instruction->all_uses()) {
      sources.push_back({instructions.size(), operand.getOperandNo()});
      if (has_advances)
        advanced_sources.push_back(sources.back());
    }
    instructions.push_back(instruction);
  }

  std::cout << '\n';
  std::minstd_rand random;
  for (size_t line = 0; line != instructions.size(); ++line)
    for (const MachineOperand &result : instructions[line]->all_defs())
      for (int draw = 0; draw != SOURCES_PER_RESULT; ++draw) {
        const auto &pool = draw % 2 == 0 || advanced_sources.empty() ? sources : advanced_sources;
        Source source = pool[random() % pool.size()];
        std::cout << line << ' ' << result.getOperandNo() << ' ' << source.line << ' '
                  << source.operand << " : "
                  << model.computeOperandLatency(instructions[line], result.getOperandNo(),
                                                 instructions[source.line], source.operand)
                  << '\n';
      }
}

} // namespace

int main(int count, char **arguments) {
  if (count != 3) {
    std::cerr << "usage: dependences TRIPLE CPU\n";
    return 2;
  }
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  std::string problem;
  const Target *target = TargetRegistry::lookupTarget(arguments[1], problem);
  if (target == nullptr) {
    std::cerr << problem << '\n';
    return 1;
  }
  auto *machine = static_cast<LLVMTargetMachine *>(
      target->createTargetMachine(arguments[1], arguments[2], "", TargetOptions(), std::nullopt));
  LLVMContext context;
  Module module("probe", context);
  module.setDataLayout(machine->createDataLayout());
  Function *function = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                        Function::ExternalLinkage, "probe", module);
  MachineModuleInfo functions(machine);
  print_dependences(functions.getOrCreateMachineFunction(*function));
}

// The question `samples`, a part of libllvm.cpp. samples.rs answers it from generated code.

// Registers are all different, all the same or all absent. Immediates hold `value`: all of them,
// or only the first.
enum class Registers { Different, Same, Absent };

llvm::MCInst sample(const Cpu &cpu, unsigned opcode, Registers registers, int value, bool first_only) {
  llvm::MCInst instruction;
  instruction.setOpcode(opcode);
  for (const auto &operand : cpu.opcodes.get(opcode).operands()) {
    if (operand.RegClass < 0) {
      instruction.addOperand(llvm::MCOperand::createImm(value));
      value = first_only ? 0 : value;
    } else {
      unsigned number = registers == Registers::Different ? 1 + instruction.size() : 1;
      instruction.addOperand(llvm::MCOperand::createReg(registers == Registers::Absent ? 0 : number));
    }
  }
  return instruction;
}

void print_figures(const Cpu &cpu, const llvm::MCInst &instruction) {
  const auto &model = cpu.subtarget.getSchedModel();
  unsigned id = cpu.opcodes.get(instruction.getOpcode()).getSchedClass();
  if (model.InstrItineraries != nullptr) {
    auto data = cpu.subtarget.getInstrItineraryForCPU(cpu.subtarget.getCPU());
    for (unsigned operand = 0; data.getOperandCycle(id, operand); ++operand)
      std::cout << *data.getOperandCycle(id, operand) << ' ';
    std::cout << "stages " << data.getStageLatency(id) << ", throughput "
              << llvm::MCSchedModel::getReciprocalThroughput(id, data);
    return;
  }
  while (model.getSchedClassDesc(id)->isVariant())
    id = cpu.subtarget.resolveVariantSchedClass(id, &instruction, &cpu.opcodes, model.getProcessorID());
  const auto &timing = *model.getSchedClassDesc(id);
  if (timing.isValid())
    std::cout << llvm::MCSchedModel::computeInstrLatency(cpu.subtarget, timing) << ", throughput "
              << llvm::MCSchedModel::getReciprocalThroughput(cpu.subtarget, timing);
  else
    std::cout << "none";
}

// For each opcode named on standard input, instructions that reach both sides of the usual
// predicates, one to a line: the opcode, its operands, ` = ` and the figures.
void print_samples(const Cpu &cpu) {
  std::cout << std::fixed << std::setprecision(4);
  llvm::StringMap<unsigned> numbers;
  for (unsigned opcode = 0; opcode != cpu.opcodes.getNumOpcodes(); ++opcode)
    numbers[cpu.opcodes.getName(opcode)] = opcode;
  for (std::string name; std::cin >> name;) {
    if (!numbers.contains(name)) {
      std::cout << name << " = no such opcode\n";
      continue;
    }
    for (auto registers : {Registers::Different, Registers::Same, Registers::Absent})
      for (int value : {0, 1, 4, 5, 6, 7, 65})
        for (bool first_only : {false, true}) {
          llvm::MCInst instruction = sample(cpu, numbers[name], registers, value, first_only);
          std::cout << name;
          for (const auto &operand : instruction)
            std::cout << (operand.isReg() ? " %" + std::to_string(operand.getReg())
                                          : ' ' + std::to_string(operand.getImm()));
          std::cout << " = ";
          print_figures(cpu, instruction);
          std::cout << '\n';
        }
  }
}

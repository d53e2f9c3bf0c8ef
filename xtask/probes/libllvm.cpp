// Asks libLLVM about one CPU: `libllvm QUESTION TRIPLE CPU`.
// timings.rs, itineraries.rs and speed.rs put the same questions to generated code.

#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCInstrItineraries.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"

#include <chrono>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

struct Cpu {
  const llvm::MCInstrInfo &opcodes;
  const llvm::MCSubtargetInfo &subtarget;

  const llvm::MCSchedClassDesc &timing(unsigned opcode) const {
    return *subtarget.getSchedModel().getSchedClassDesc(opcodes.get(opcode).getSchedClass());
  }
};

// A line per opcode: its name, latency and reciprocal throughput, with `-` for no answer.
void print_timings(const Cpu &cpu) {
  std::cout << std::fixed << std::setprecision(6);
  for (unsigned opcode = 0; opcode != cpu.opcodes.getNumOpcodes(); ++opcode) {
    const auto &timing = cpu.timing(opcode);
    std::cout << cpu.opcodes.getName(opcode).str();
    if (timing.isVariant() || !timing.isValid()) {
      std::cout << " - -\n";
      continue;
    }
    int latency = llvm::MCSchedModel::computeInstrLatency(cpu.subtarget, timing);
    std::cout << ' ' << (latency < 0 ? "-" : std::to_string(latency)) << ' '
              << llvm::MCSchedModel::getReciprocalThroughput(cpu.subtarget, timing) << '\n';
  }
}

// One opcode stands for each class. First a line per operand, one past those that have a cycle:
// the opcode, the operand and the stage latency. Then a blank line, and a row per operand with
// its latency to every operand.
void print_itineraries(const Cpu &cpu) {
  llvm::InstrItineraryData data = cpu.subtarget.getInstrItineraryForCPU(cpu.subtarget.getCPU());
  std::map<unsigned, unsigned> first_opcode_of_class;
  for (unsigned opcode = 0; opcode != cpu.opcodes.getNumOpcodes(); ++opcode)
    first_opcode_of_class.emplace(cpu.opcodes.get(opcode).getSchedClass(), opcode);

  std::vector<std::pair<unsigned, unsigned>> operands;
  for (auto [sched_class, opcode] : first_opcode_of_class) {
    for (unsigned operand = 0;; ++operand) {
      operands.emplace_back(sched_class, operand);
      std::cout << cpu.opcodes.getName(opcode).str() << ' ' << operand << ' '
                << data.getStageLatency(sched_class) << '\n';
      if (!data.getOperandCycle(sched_class, operand))
        break;
    }
  }
  std::cout << '\n';
  for (auto [def_class, def] : operands) {
    std::string row;
    for (auto [use_class, use] : operands) {
      auto latency = data.getOperandLatency(def_class, def, use_class, use);
      row += latency ? std::to_string(*latency) + ' ' : "- ";
    }
    std::cout << row << '\n';
  }
}

template <class Answer, class Query>
void print_nanoseconds(const std::vector<unsigned> &stream, Query query) {
  const int passes = 200;
  [[maybe_unused]] static volatile Answer kept;
  auto before = std::chrono::steady_clock::now();
  for (int pass = 0; pass != passes; ++pass) {
    Answer total{};
    for (unsigned opcode : stream)
      total += query(opcode);
    kept = total;
  }
  auto elapsed = std::chrono::nanoseconds(std::chrono::steady_clock::now() - before).count();
  std::cout << double(elapsed) / passes / stream.size() << '\n';
}

// The time of a latency query and of a throughput query, over the opcodes named on standard input.
void print_speed(const Cpu &cpu) {
  llvm::StringMap<unsigned> numbers;
  for (unsigned opcode = 0; opcode != cpu.opcodes.getNumOpcodes(); ++opcode)
    numbers[cpu.opcodes.getName(opcode)] = opcode;
  std::vector<unsigned> stream;
  for (std::string name; std::cin >> name;)
    stream.push_back(numbers.at(name));
  print_nanoseconds<int>(stream, [&](unsigned opcode) {
    return llvm::MCSchedModel::computeInstrLatency(cpu.subtarget, cpu.timing(opcode));
  });
  print_nanoseconds<double>(stream, [&](unsigned opcode) {
    return llvm::MCSchedModel::getReciprocalThroughput(cpu.subtarget, cpu.timing(opcode));
  });
}

#include "samples.h"

} // namespace

int main(int count, char **arguments) {
  const std::map<std::string, void (*)(const Cpu &)> questions = {
      {"samples", print_samples},
      {"timings", print_timings}, {"itineraries", print_itineraries}, {"speed", print_speed}};
  if (count != 4 || !questions.count(arguments[1])) {
    std::cerr << "usage: libllvm samples|timings|itineraries|speed TRIPLE CPU\n";
    return 2;
  }
  llvm::InitializeAllTargetInfos();
  llvm::InitializeAllTargetMCs();
  std::string problem;
  const llvm::Target *target = llvm::TargetRegistry::lookupTarget(arguments[2], problem);
  if (target == nullptr) {
    std::cerr << problem << '\n';
    return 1;
  }
  questions.at(arguments[1])(
      {*target->createMCInstrInfo(), *target->createMCSubtargetInfo(arguments[2], arguments[3], "")});
}

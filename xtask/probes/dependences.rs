//! Answers the questions that dependences.cpp put to libLLVM, on the CPU in the argument.
//!
//! Standard input is that program's output. Each line is printed again with this side's answers,
//! where `?` and a reason is unknown. A latency has two: with the operands listed, and from the opcodes alone.

use schedgen_runtime::{Instruction, MCInst, Operand, Register, Unknown};
use tables::{Cpu, Opcode};

mod tables {
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

/// It lists its implicit operands too, as a `MachineInstr` does.
struct Sample {
    opcode: Opcode,
    operands: Vec<String>,
}

impl Instruction for Sample {
    type Opcode = Opcode;

    fn opcode(&self) -> Opcode {
        self.opcode
    }

    fn operand_count(&self) -> usize {
        self.operands.len()
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        Some(match self.operands.get(index)?.as_str() {
            "#" => Operand::Imm(0),
            _ => Operand::Reg(Register::virtual_reg(index as u32)),
        })
    }

    fn is_def(&self, index: usize) -> Option<bool> {
        Some(self.operands[index].starts_with('='))
    }
}

fn main() {
    let cpu = std::env::args().nth(1).expect("a CPU");
    let model = Cpu::from_name(&cpu).expect("a known CPU").model();
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    let question = |line: &str| line.split_once(" : ").expect("an answer").0.to_owned();

    let mut samples = Vec::new();
    for line in lines.by_ref().take_while(|line| !line.is_empty()) {
        let question = question(&line);
        let mut words = question.split(' ');
        let opcode = words.next().and_then(Opcode::from_name).expect("a known opcode");
        let sample = Sample { opcode, operands: words.map(String::from).collect() };
        let is_movable = u8::from(opcode.desc().is_safe_to_move(false));
        println!("{question} : {is_movable} {}", shown(model.stage_latency(&sample)));
        samples.push(sample);
    }
    println!();
    for line in lines {
        let question = question(&line);
        let numbers: Vec<usize> = question.split(' ').map(|word| word.parse().unwrap()).collect();
        let [def, result, user, source] = numbers[..] else { panic!("{line}") };
        let (def, user) = (&samples[def], &samples[user]);
        let listed = model.compute_operand_latency(def, result, user, source);
        let [def, user] = [def, user].map(|sample| MCInst::new(sample.opcode, &[]));
        let bare = model.compute_operand_latency(&def, result, &user, source);
        println!("{question} : {} {}", shown(listed), shown(bare));
    }
}

fn shown(latency: Result<u32, Unknown>) -> String {
    match latency {
        Ok(cycles) => cycles.to_string(),
        Err(Unknown::Unanswered(_)) => "?hook".to_owned(),
        Err(why) => format!("?{why:?}"),
    }
}

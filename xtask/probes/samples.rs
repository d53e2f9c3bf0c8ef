//! The figures of instructions on the CPU in the argument, in the form that samples.h gives them.
//!
//! Each line of standard input is an opcode and its operands: `%N` for a register, where 0 is
//! none, or an integer.

use schedgen_runtime::{MCInst, MCSchedModel, Operand, Register, Unknown};
use tables::{Cpu, Opcode};

mod tables {
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

fn main() {
    let cpu = std::env::args().nth(1).expect("a CPU");
    let model = Cpu::from_name(&cpu).expect("a known CPU").model();
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let mut words = line.split(' ');
        let opcode = words.next().and_then(Opcode::from_name).expect("a known opcode");
        let operands: Vec<_> = words.map(operand).collect();
        match figures(model, opcode, &operands) {
            Ok(figures) => println!("{figures}"),
            Err(Unknown::NotModelled | Unknown::Unsupported) => println!("none"),
            Err(why) => println!("{why:?}"),
        }
    }
}

fn operand(word: &str) -> Operand {
    match word.strip_prefix('%') {
        Some("0") => Operand::Reg(Register::NONE),
        Some(number) => Operand::reg(number.parse().expect("a register")),
        None => Operand::Imm(word.parse().expect("an integer")),
    }
}

fn figures(
    model: &MCSchedModel<Opcode>,
    opcode: Opcode,
    operands: &[Operand],
) -> Result<String, Unknown> {
    let (latency, throughput) = if model.has_itineraries() {
        let itinerary = model.itinerary(opcode)?;
        let cycles = (0..).map_while(|operand| itinerary.operand_cycle(operand));
        let cycles: String = cycles.map(|cycle| format!("{cycle} ")).collect();
        (format!("{cycles}stages {}", itinerary.stage_latency()), itinerary.reciprocal_throughput())
    } else {
        let class = model.resolve_sched_class(&MCInst::new(opcode, operands))?;
        (class.compute_instr_latency()?.to_string(), class.reciprocal_throughput())
    };
    Ok(format!("{latency}, throughput {throughput:.4}"))
}

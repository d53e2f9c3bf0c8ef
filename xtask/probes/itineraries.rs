//! The itinerary latencies of the CPU in the argument. Standard input lists the operands, and the
//! output has the form that libllvm.cpp describes.

use tables::{Cpu, Opcode};

mod tables {
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

fn main() {
    let cpu = std::env::args().nth(1).expect("a CPU");
    let model = Cpu::from_name(&cpu).expect("a known CPU").model();
    let mut operands = Vec::new();
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let words: Vec<_> = line.split(' ').collect();
        let itinerary = model.itinerary(Opcode::from_name(words[0]).expect("a known opcode")).ok();
        // For a class without an itinerary, LLVM says 0.
        println!("{} {} {}", words[0], words[1], itinerary.map_or(0, |found| found.stage_latency()));
        operands.push((itinerary, words[1].parse::<usize>().unwrap()));
    }
    println!();
    for &(producer, def) in &operands {
        let mut row = String::new();
        for &(consumer, source) in &operands {
            match producer
                .zip(consumer)
                .and_then(|(from, to)| from.operand_latency(def, to, source))
            {
                Some(cycles) => row += &format!("{cycles} "),
                None => row += "- ",
            }
        }
        println!("{row}");
    }
}

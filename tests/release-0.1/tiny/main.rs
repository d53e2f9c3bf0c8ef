//! Prints the timings in `models/tiny.td`, which the build script compiles.

mod tiny {
    include!(concat!(env!("OUT_DIR"), "/tiny.rs"));
}

use tiny::{Cpu, Opcode};

// The tables can be asked at compile time too.
const _: () = assert!(matches!(Cpu::Tiny.model().opcode_latency(Opcode::MUL), Some(3)));

fn main() {
    let model = Cpu::Tiny.model();
    println!("opcode  latency  reciprocal throughput");
    for &opcode in Opcode::ALL {
        match (model.opcode_latency(opcode), model.opcode_throughput(opcode)) {
            (Some(latency), Some(throughput)) => println!("{opcode:<7} {latency:<8} {throughput}"),
            _ => println!("{opcode:<7} unknown"),
        }
    }
}

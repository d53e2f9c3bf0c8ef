//! Nanoseconds per latency query and per throughput query, on the CPU in the argument, over the
//! opcodes named on standard input.

use std::collections::HashMap;
use std::hint::black_box;
use std::time::Instant;

use tables::{Cpu, Opcode};

mod tables {
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

const PASSES: usize = 200;

fn print_nanoseconds<T: std::iter::Sum>(stream: &[Opcode], query: impl Fn(Opcode) -> T) {
    let start = Instant::now();
    for _ in 0..PASSES {
        black_box(black_box(stream).iter().map(|&opcode| query(opcode)).sum::<T>());
    }
    println!("{}", start.elapsed().as_nanos() as f64 / (PASSES * stream.len()) as f64);
}

fn main() {
    let cpu = std::env::args().nth(1).expect("a CPU");
    // As for libLLVM, the compiler does not know which CPU it is.
    let model = black_box(Cpu::from_name(&cpu).expect("a known CPU").model());
    let opcodes: HashMap<_, _> = Opcode::ALL.iter().map(|&it| (it.name(), it)).collect();
    let stream: Vec<_> = std::io::stdin().lines().map(|name| opcodes[&*name.unwrap()]).collect();
    print_nanoseconds(&stream, |opcode| model.opcode_latency(opcode).unwrap_or(0));
    print_nanoseconds(&stream, |opcode| model.opcode_throughput(opcode).unwrap_or(0.0));
}

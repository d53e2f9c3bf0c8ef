//! Microseconds per block for decoding alone, and from bytes to an analysis.
//!
//! The argument is a bundled x86-64 CPU. Standard input has a block of hexadecimal on each line.

use std::hint::black_box;
use std::time::Instant;

use schedgen_analysis::{Cpu, analyze};
use schedgen_asm::Assembler;
use schedmodels::x86_64;

const PASSES: usize = 10;

fn print_microseconds(blocks: &[Vec<u8>], work: impl Fn(&[u8])) {
    let start = Instant::now();
    for _ in 0..PASSES {
        blocks.iter().for_each(|block| work(block));
    }
    println!("{}", start.elapsed().as_secs_f64() * 1e6 / (PASSES * blocks.len()) as f64);
}

fn bytes(hex: &str) -> Vec<u8> {
    let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).expect("hexadecimal");
    (0..hex.len()).step_by(2).map(byte).collect()
}

fn main() {
    let name = std::env::args().nth(1).expect("a CPU");
    let bundled = x86_64::Cpu::from_name(&name).expect("a known CPU");
    let assembler = Assembler::new(bundled.model(), x86_64::Opcode::ALL, bundled.name())
        .expect("tables with assembly");
    let cpu = Cpu::new(bundled.model(), bundled.names());

    let mut blocks = Vec::from_iter(std::io::stdin().lines().map(|line| bytes(&line.unwrap())));
    let analysis = |bytes: &[u8]| analyze(&cpu, &assembler.decode(bytes, 0).ok()?).ok();
    let given = blocks.len();
    blocks.retain(|block| analysis(block).is_some());
    assert!(blocks.len() * 100 >= given * 99, "only {} of {given} blocks are read", blocks.len());
    print_microseconds(&blocks, |block| drop(black_box(assembler.decode(block, 0))));
    print_microseconds(&blocks, |block| drop(black_box(analysis(block))));
}

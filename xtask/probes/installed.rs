//! Prints a latency from a new model, compiled by a build script, and one from a bundled model.

mod tables {
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

fn main() {
    let own = tables::Cpu::ALL[0].model();
    let slowest = tables::Opcode::ALL.iter().filter_map(|&opcode| own.opcode_latency(opcode)).max();
    println!("{}", slowest.expect("the new model has a latency"));

    use schedmodels::riscv64::{Cpu, Opcode};
    let bundled = Cpu::from_name("sifive-u74").expect("a bundled CPU").model();
    println!("{}", bundled.opcode_latency(Opcode::MUL).expect("MUL has a latency"));
}

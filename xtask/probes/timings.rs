//! A line per opcode: its name, latency and reciprocal throughput on the CPU in the argument.

mod tables {
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

fn main() {
    let cpu = std::env::args().nth(1).expect("a CPU");
    let model = tables::Cpu::from_name(&cpu).expect("a known CPU").model();
    for &opcode in tables::Opcode::ALL {
        let latency = model.opcode_latency(opcode).map_or("-".into(), |cycles| cycles.to_string());
        let throughput =
            model.opcode_throughput(opcode).map_or("-".into(), |cycles| format!("{cycles:.6}"));
        println!("{} {latency} {throughput}", opcode.name());
    }
}

// The doctest of schedmodels 0.1.0.
{
    use schedmodels::riscv64::{Cpu, Opcode};

    let model = Cpu::from_name("sifive-u74").unwrap().model();
    assert_eq!(model.opcode_latency(Opcode::MUL), Some(3));
    assert_eq!(model.opcode_throughput(Opcode::ADD), Some(0.5));
}

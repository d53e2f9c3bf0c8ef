//! Annotates the innermost loops of a function in a binary with what they cost on a CPU.

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use schedgen_analysis::{analyze, Cpu};
use schedgen_asm::{Assembler, Source};
use schedmodels::runtime::{SchedModel, SchedNames};
use schedmodels::{aarch64, riscv64, x86_64};

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [binary, symbol, name] = &arguments[..] else {
        return Err("usage: profiler BINARY SYMBOL CPU".into());
    };
    let file = fs::read(binary).map_err(|error| format!("cannot read {binary}: {error}"))?;
    let function = Source::Function { file: &file, symbol };
    if let Some(cpu) = x86_64::Cpu::from_name(name) {
        annotate(function, name, cpu.model(), cpu.names(), x86_64::Opcode::ALL)
    } else if let Some(cpu) = aarch64::Cpu::from_name(name) {
        annotate(function, name, cpu.model(), cpu.names(), aarch64::Opcode::ALL)
    } else {
        let cpu = riscv64::Cpu::from_name(name).ok_or("schedmodels has no such CPU")?;
        annotate(function, name, cpu.model(), cpu.names(), riscv64::Opcode::ALL)
    }
}

fn annotate<O: Copy + Sync>(
    function: Source,
    cpu: &str,
    model: &SchedModel<O>,
    names: &SchedNames,
    opcodes: &[O],
) -> Result<(), Box<dyn Error>> {
    let assembler = Assembler::new(model, opcodes, cpu)?;
    for region in assembler.loops(function)? {
        if let Some(error) = region.errors.first() {
            println!("{}: {error}", region.name);
            continue;
        }
        let analysis = match analyze(&Cpu::new(model, names), &region.instructions) {
            Ok(analysis) => analysis,
            Err(error) => {
                println!("{}: {error}", region.name);
                continue;
            }
        };
        println!("{}: {:.2} cycles an iteration", region.name, analysis.cycles_per_iteration);
        region.notes.iter().for_each(|note| println!("  note: {note}"));
        println!("   address  latency  (* is on the loop-carried chain)");
        let chain = analysis.loop_carried_chain.map(|chain| chain.links).unwrap_or_default();
        for (index, spelling) in region.spellings.iter().enumerate() {
            let figures = &analysis.instructions[index];
            let mark = if chain.iter().any(|link| link.instruction == index) { '*' } else { ' ' };
            let address = spelling.address.unwrap_or_default();
            println!("{address:>10x}  {:>7} {mark} {}", figures.latency, spelling.text);
            figures.assumptions.iter().for_each(|guess| println!("{:22}assumed: {guess}", ""));
        }
    }
    Ok(())
}

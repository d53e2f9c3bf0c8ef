//! Code of any kind, through the readers, the estimate and the simulation of a bundled CPU.

use std::sync::LazyLock;

use schedgen_analysis::mca::{Line, Options, Simulator};
use schedgen_analysis::{Cpu, analyze};
use schedgen_asm::{Assembler, Error, Region, Source};
use schedmodels::runtime::{SchedModel, SchedNames};
use schedmodels::{aarch64, riscv64, x86_64};

/// More regions and iterations would take most of the time, and reach no other code.
const MOST_REGIONS: usize = 4;
const ITERATIONS: u32 = 3;

/// It issues in order.
pub static AARCH64: LazyLock<Subject<aarch64::Opcode>> = LazyLock::new(|| {
    let cpu = aarch64::Cpu::CortexA55;
    Subject::new(cpu.name(), cpu.model(), cpu.names(), aarch64::Opcode::ALL)
});

pub static RISCV64: LazyLock<Subject<riscv64::Opcode>> = LazyLock::new(|| {
    let cpu = riscv64::Cpu::SifiveP670;
    Subject::new(cpu.name(), cpu.model(), cpu.names(), riscv64::Opcode::ALL)
});

pub static X86_64: LazyLock<Subject<x86_64::Opcode>> = LazyLock::new(|| {
    let cpu = x86_64::Cpu::Znver4;
    Subject::new(cpu.name(), cpu.model(), cpu.names(), x86_64::Opcode::ALL)
});

pub struct Subject<O> {
    assembler: Assembler<'static, O>,
    cpu: Cpu<'static, O>,
    simulator: Simulator<'static, O>,
}

impl<O: Copy + Sync> Subject<O> {
    fn new(
        name: &str,
        model: &SchedModel<'static, O>,
        names: &SchedNames<'static>,
        opcodes: &[O],
    ) -> Self {
        let (cpu, mut options) = (Cpu::new(model, names), Options::default());
        options.iterations = ITERATIONS;
        Subject {
            assembler: Assembler::new(model, opcodes, name).expect("the tables have assembly"),
            simulator: Simulator::new(cpu, options).expect("the model has writes"),
            cpu,
        }
    }

    /// Reads a text as assembly, as a listing and as a block of opcodes.
    pub fn read_text(&self, text: &str) {
        self.read(Source::Assembly(text), Some(text));
        self.read(Source::Listing(text), Some(text));
        self.run(&self.assembler.parse_opcodes(text).region, Some(text));
    }

    /// With `text`, every span must be a part of it.
    pub fn read(&self, source: Source, text: Option<&str>) {
        match self.assembler.loops(source) {
            Ok(regions) => regions.iter().take(MOST_REGIONS).for_each(|it| self.run(it, text)),
            Err(error) => check(&error, text),
        }
    }

    fn run(&self, region: &Region<O>, text: Option<&str>) {
        region.errors.iter().for_each(|error| check(error, text));
        assert_eq!(region.instructions.len(), region.spellings.len());
        for instruction in &region.instructions {
            assert!(text.is_none_or(|text| text.get(instruction.span()).is_some()));
        }
        if let Ok(analysis) = analyze(&self.cpu, &region.instructions) {
            assert!(analysis.cycles_per_iteration.is_finite());
        }
        if let Ok(report) = self.simulator.run(&region.instructions) {
            let lines = region.spellings.iter().map(|it| Line { text: &it.text, bytes: &it.bytes });
            assert!(!report.text(&Vec::from_iter(lines)).is_empty());
        }
    }
}

fn check(error: &Error, text: Option<&str>) {
    assert!(!error.message.contains(char::is_control), "{error:?}");
    assert!(text.is_none_or(|text| text.get(error.span.clone()).is_some()), "{error:?}");
}

//! Models and blocks from text.

use schedgen_analysis::mca::{Options, Report, Simulator};
use schedgen_analysis::{Analysis, Cpu, analyze};
use schedgen_codegen::{LoadedOpcode, LoadedTarget, Loader};
use schedgen_runtime::{Hooks, InstrFlags, Instruction, Operand, Register};

/// Opcodes with one write each, which a model's body must give a cost. By default each takes one
/// micro-op, one cycle and no resource.
const OPCODES: &str = r#"
include "schedgen.td"
def Low : Register<"low">;
def High : Register<"high">;
def Wide : Register<"wide"> { list<Register> SubRegs = [Low, High]; }
def Other : Register<"other">;
def Zero : Register<"zero"> { bit isConstant = true; }
def Whole : RegisterSet<[Wide, Other]>;
def Addend : SchedRead;
foreach name = ["ADD", "MUL", "DIV", "XOR"] in def name : Op<[], [Reg], [Reg, Reg]>;
def MOV : Op<[], [Reg], [Reg]>;
def LOAD : Op<[], [Reg], [Reg]> { let mayLoad = true; }
def STORE : Op<[], [], [Reg, Reg]> { let mayStore = true; }
def FENCE : Op<[], [], [Imm]> { let mayLoad = true; let mayStore = true; }
def CALL : Op<[], [], [Imm]> { let isCall = true; }
def LABEL : Op<[], [], [Imm]> { let isMeta = true; }
class Cost<dag opcodes, int cycles, list<ProcResourceKind> units = [], list<int> held = []>
    : SchedWriteRes<units>, InstRW<[!cast<SchedWrite>(NAME)], opcodes> {
  let Latency = cycles;
  let ReleaseAtCycles = held;
}
"#;

pub struct Model(LoadedTarget);

pub struct Line {
    opcode: LoadedOpcode,
    operands: Vec<Operand>,
    is_fence: bool,
}

impl Model {
    /// `cpu` sets fields of the CPU, and `body` defines what belongs to its model.
    pub fn new(cpu: &str, body: &str) -> Model {
        let text = format!(
            "{OPCODES} def Core : Cpu<\"core\"> {{ {cpu} }}
             let SchedModel = Core in {{ def : DefaultLatency<1>; {body} }}"
        );
        let loaded = Loader::text("core.td", text).instruction_set().load();
        Model(loaded.unwrap_or_else(|error| panic!("{error}")))
    }

    pub fn cpu(&self) -> Cpu<'_, LoadedOpcode> {
        let cpu = self.0.cpu("core").unwrap();
        Cpu::new(&cpu.model(), &cpu.names())
    }

    /// Instructions are parted by `;`. A lower-case letter is a register of the block's own.
    pub fn block(&self, text: &str) -> Vec<Line> {
        let set = self.0.cpu("core").unwrap().model().instruction_set().unwrap();
        let operand = |word: &str| match (set.register_named(word), word.parse()) {
            (Some(desc), _) => Operand::Reg(desc.register()),
            (None, Ok(number)) => Operand::Imm(number),
            (None, Err(_)) => Operand::Reg(Register::physical((word.as_bytes()[0] - b'a').into())),
        };
        let line = |text: &str| {
            let mut words = text.split_whitespace();
            let name = words.next().unwrap();
            Line {
                opcode: self.0.opcode(name).unwrap(),
                operands: words.map(operand).collect(),
                is_fence: name == "FENCE",
            }
        };
        text.split(';').map(line).collect()
    }

    pub fn report<T>(
        &self,
        block: &str,
        set: impl FnOnce(&mut Options),
        look: impl FnOnce(&Report) -> T,
    ) -> T {
        let mut options = Options::default();
        (options.views.timeline, options.timeline_cycles) = (true, 0);
        set(&mut options);
        look(&Simulator::new(self.cpu(), options).unwrap().run(&self.block(block)).unwrap())
    }

    /// The cycle in which each instruction of a single iteration issues.
    pub fn issues_with(&self, block: &str, set: impl FnOnce(&mut Options)) -> Vec<u64> {
        let once = |options: &mut Options| {
            options.iterations = 1;
            set(options);
        };
        self.report(block, once, |report| {
            report
                .timeline
                .iter()
                .flat_map(|timeline| &timeline.rows)
                .map(|row| row.issued)
                .collect()
        })
    }

    pub fn issues(&self, block: &str) -> Vec<u64> {
        self.issues_with(block, |_| {})
    }

    pub fn analyze(&self, block: &str) -> Analysis {
        analyze(&self.cpu(), &self.block(block)).unwrap()
    }
}

impl Instruction for Line {
    type Opcode = LoadedOpcode;

    fn opcode(&self) -> LoadedOpcode {
        self.opcode
    }

    fn operand_count(&self) -> usize {
        self.operands.len()
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        self.operands.get(index).copied()
    }

    fn hooks(&self) -> Option<&dyn Hooks<LoadedOpcode>> {
        Some(self)
    }
}

impl Hooks<LoadedOpcode> for Line {
    fn memory_barrier(&self, _: &dyn Instruction<Opcode = LoadedOpcode>) -> InstrFlags {
        if self.is_fence { InstrFlags::LOAD | InstrFlags::STORE } else { InstrFlags::NONE }
    }
}

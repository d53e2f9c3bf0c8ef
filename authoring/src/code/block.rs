//! A region of the input, ready for an analysis.

use std::sync::Arc;

use schedgen_asm::{Inst, OpcodeBlock, Region, RegionKind, Spelling};
use schedgen_model::{HookId, Id, OpcodeId, Target};
use schedgen_runtime::v1::Addressing;
use schedgen_runtime::{Hook, Hooks, InstrFlags, Instruction, Operand, Register};

use super::Problem;
use crate::claims::{Answers, Claims};

pub struct Block<'s> {
    pub name: String,
    /// It is all of its input.
    pub is_whole: bool,
    pub is_of_opcodes: bool,
    pub lines: Vec<Line<'s>>,
    /// What is missing from the lines.
    pub problems: Vec<Problem>,
    /// What the reader chose or assumed.
    pub notes: Vec<String>,
    /// Of the registers that the input makes up.
    pub register_names: Arc<[String]>,
}

pub struct Line<'s> {
    pub instruction: Inst<'s, OpcodeId>,
    pub spelling: Spelling,
    /// From the line's `if`. They come before the instruction set's own.
    answers: Option<Box<Answers>>,
    pub ignores_barriers: bool,
    pub ignores_timing_opcode: bool,
}

impl<'s> Block<'s> {
    pub(super) fn of_region(region: Region<'s, OpcodeId>) -> Block<'s> {
        let lines =
            region.instructions.into_iter().zip(region.spellings).map(|(instruction, spelling)| {
                Line {
                    instruction,
                    spelling,
                    answers: None,
                    ignores_barriers: false,
                    ignores_timing_opcode: false,
                }
            });
        Block {
            name: region.name,
            is_whole: region.kind == RegionKind::Whole,
            is_of_opcodes: false,
            lines: lines.collect(),
            problems: region.errors.into_iter().map(Problem::from).collect(),
            notes: region.notes,
            register_names: Arc::default(),
        }
    }

    pub(super) fn of_opcodes<'t>(
        target: impl Fn() -> &'t Target,
        read: OpcodeBlock<'s, OpcodeId>,
    ) -> Block<'s> {
        let mut block = Block {
            is_of_opcodes: true,
            register_names: read.register_names.into(),
            ..Block::of_region(read.region)
        };
        for (line, claims) in
            block.lines.iter_mut().zip(read.claims).filter(|(_, claims)| !claims.is_empty())
        {
            let (opcode, operands) = (line.instruction.opcode(), line.instruction.operands());
            let names = claims.iter().map(|claim| claim.name.as_str());
            match (Claims { target: target(), opcode, operands }).answers(names) {
                Ok(answers) => line.answers = Some(answers.into()),
                Err(refusal) => {
                    let span = claims[refusal.claim].span.clone();
                    block.problems.push(Problem::new(span, refusal.message, refusal.help));
                }
            }
        }
        block
    }

    pub(super) fn unreadable(error: schedgen_asm::Error) -> Block<'s> {
        Block {
            name: String::new(),
            is_whole: true,
            is_of_opcodes: false,
            lines: Vec::new(),
            problems: vec![error.into()],
            notes: Vec::new(),
            register_names: Arc::default(),
        }
    }
}

impl Line<'_> {
    /// As it is written, for a table or a sentence.
    pub fn text(&self) -> String {
        self.spelling.text.replace('\t', " ")
    }

    fn claimed<T: Copy>(&self, find: impl Fn(&Answers) -> Option<&T>) -> Option<T> {
        find(self.answers.as_ref()?).copied()
    }
}

impl Instruction for Line<'_> {
    type Opcode = OpcodeId;

    fn opcode(&self) -> OpcodeId {
        self.instruction.opcode()
    }

    fn timing_opcode(&self) -> OpcodeId {
        if self.ignores_timing_opcode { self.opcode() } else { self.instruction.timing_opcode() }
    }

    fn operand_count(&self) -> usize {
        self.instruction.operand_count()
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        self.instruction.operand(index)
    }

    fn hooks(&self) -> Option<&dyn Hooks<OpcodeId>> {
        Some(self)
    }
}

type Asked<'i> = &'i dyn Instruction<Opcode = OpcodeId>;

impl Hooks<OpcodeId> for Line<'_> {
    fn predicate(&self, hook: Hook, asked: Asked) -> Option<bool> {
        let claimed = self.claimed(|answers| answers.predicates.get(&HookId::new(hook.index())));
        claimed.or_else(|| self.instruction.predicate(hook, asked))
    }

    fn map_operand(&self, hook: Hook, operand: Operand) -> Option<Operand> {
        let claimed =
            self.claimed(|answers| answers.mapped.get(&(HookId::new(hook.index()), operand)));
        claimed.map(Operand::Imm).or_else(|| self.instruction.map_operand(hook, operand))
    }

    fn constant(&self, hook: Hook) -> Option<i64> {
        let claimed = self.claimed(|answers| answers.constants.get(&HookId::new(hook.index())));
        claimed.or_else(|| self.instruction.constant(hook))
    }

    fn feature(&self, hook: Hook) -> Option<bool> {
        self.instruction.feature(hook)
    }

    fn clears_super_registers(&self, asked: Asked, register: Register) -> bool {
        self.instruction.clears_super_registers(asked, register)
    }

    fn is_call(&self, asked: Asked) -> bool {
        self.instruction.is_call(asked)
    }

    fn addressing(&self, asked: Asked) -> Addressing {
        self.instruction.addressing(asked)
    }

    fn memory_barrier(&self, asked: Asked) -> InstrFlags {
        if self.ignores_barriers {
            InstrFlags::NONE
        } else {
            self.instruction.memory_barrier(asked)
        }
    }
}

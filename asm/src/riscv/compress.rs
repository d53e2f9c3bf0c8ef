//! Replaces an instruction with its 16-bit form, by the model's `CompressPat`s.

use rustc_hash::FxHashMap;
use schedgen_runtime::Operand;
use schedgen_runtime::v1::assembly::{Argument, Compression, InstPattern, OperandType};

use super::RiscV;
use super::classes::{Class, Symbols};
use crate::isa::RawInst;
use crate::matcher::Matcher;

/// Those that the CPU's features allow, by the index of the opcode that they replace.
pub(super) struct Compressions<'a>(FxHashMap<usize, Vec<Compression<'a>>>);

impl<'a> Compressions<'a> {
    pub fn new(matcher: &Matcher<'a>) -> Self {
        let mut by_opcode: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for compression in matcher.assembly.compressions() {
            if matcher.features.allow(compression.predicates())
                && matcher.features.allow(compression.output().opcode().predicates())
            {
                by_opcode
                    .entry(compression.input().opcode().index())
                    .or_default()
                    .push(compression);
            }
        }
        Compressions(by_opcode)
    }
}

impl<'a> RiscV<'a> {
    pub(super) fn compress(&self, instruction: &mut RawInst<'a>) {
        for compression in
            self.compressions.0.get(&instruction.opcode.index()).into_iter().flatten()
        {
            let named = self.bind(compression.input(), &instruction.operands);
            if let Some(operands) = named.and_then(|named| self.build(compression.output(), &named))
            {
                (instruction.opcode, instruction.operands) =
                    (compression.output().opcode(), operands);
                return;
            }
        }
    }

    /// The operand for each name in the pattern, if the operands match it.
    fn bind(
        &self,
        pattern: InstPattern<'a>,
        operands: &[Operand],
    ) -> Option<Vec<(&'a str, Operand)>> {
        let mut named = Vec::new();
        for (argument, &operand) in arguments(pattern).zip(operands) {
            let Some(argument) = argument else { continue };
            match value_of(argument, &named) {
                Some(expected) if expected != operand => return None,
                Some(_) => {}
                None => named.push((argument.name(), operand)),
            }
            if argument.operand_type().is_some_and(|operand_type| !self.fits(operand_type, operand))
            {
                return None;
            }
        }
        Some(named)
    }

    fn build(&self, pattern: InstPattern<'a>, named: &[(&str, Operand)]) -> Option<Vec<Operand>> {
        let mut operands = Vec::new();
        for (argument, declared) in arguments(pattern).zip(pattern.opcode().operands()) {
            let operand = match argument {
                Some(argument) => value_of(argument, named)?,
                None => *operands.get(declared.tied_to()?)?,
            };
            if !self.fits(declared.operand_type(), operand) {
                return None;
            }
            operands.push(operand);
        }
        Some(operands)
    }

    fn fits(&self, operand_type: OperandType, operand: Operand) -> bool {
        match (operand, self.class_of(operand_type)) {
            (Operand::Reg(register), _) => {
                operand_type.register_class().is_some_and(|class| class.contains(register))
            }
            (Operand::Imm(number), class) => class.admits(number),
            // The assembler lengthens a branch again if its label turns out to be too far.
            (_, class) => {
                matches!(class, Class::Immediate(range) if range.symbols == Symbols::Bare)
            }
        }
    }
}

/// One for each machine operand. A pattern may leave out those that are tied to another.
fn arguments<'a>(pattern: InstPattern<'a>) -> impl Iterator<Item = Option<Argument<'a>>> {
    let (operands, mut written) = (pattern.opcode().operands(), pattern.arguments());
    let omits_ties = written.len() < operands.len();
    operands.map(
        move |operand| {
            if omits_ties && operand.tied_to().is_some() { None } else { written.next() }
        },
    )
}

fn value_of(argument: Argument, named: &[(&str, Operand)]) -> Option<Operand> {
    if let Some(register) = argument.register() {
        return Some(Operand::Reg(register.register()));
    }
    let bound =
        || named.iter().find(|(name, _)| *name == argument.name()).map(|&(_, operand)| operand);
    argument.immediate().map(Operand::Imm).or_else(bound)
}

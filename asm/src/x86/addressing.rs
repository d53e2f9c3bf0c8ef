//! The bytes that an instruction loads and stores, and the sums that move a pointer.

use std::sync::OnceLock;

use schedgen_runtime::v1::{Access, Addressing, Sum};
use schedgen_runtime::{InstrFlags, OpcodeDesc, Operand, Register};

use super::X86;
use super::classes::{AddressKind, Class};
use super::registers::RegisterKind;
use crate::isa::RawInst;
use crate::matcher::Matcher;

const STACK_SLOT: u16 = 8;

/// By the index of an opcode, found when it is first met.
pub(super) struct Patterns(Vec<OnceLock<Pattern>>);

impl Patterns {
    pub fn new(matcher: &Matcher) -> Patterns {
        Patterns(vec![OnceLock::new(); matcher.set.opcodes().len()])
    }
}

/// What an opcode does with addresses, whatever its operands are.
#[derive(Clone, Copy)]
struct Pattern {
    address: Option<Address>,
    /// Both concern the address, and not the stack.
    loads: bool,
    stores: bool,
    step: Option<Step>,
}

#[derive(Clone, Copy)]
struct Address {
    first_operand: usize,
    bytes: u16,
}

/// How an opcode moves a pointer.
#[derive(Clone, Copy)]
enum Step {
    /// With the stack pointer.
    Push(Register),
    Pop(Register),
    By(i8),
    AddImmediate,
    SubtractImmediate,
    ToAddress,
}

impl X86<'_> {
    pub(super) fn addressing_of(&self, instruction: &RawInst) -> Addressing {
        let RawInst { opcode, operands, .. } = instruction;
        let pattern = self.patterns.0[opcode.index()].get_or_init(|| self.pattern(*opcode));
        let address = pattern.address.and_then(|Address { first_operand, bytes }| {
            self.access(operands.get(first_operand..)?, bytes)
        });
        let (load, store) = (address.filter(|_| pattern.loads), address.filter(|_| pattern.stores));
        let slot = |base, offset| {
            let offset = Some(offset);
            Some(Access { base, index: Register::NONE, scale: 1, offset, bytes: STACK_SLOT })
        };
        let moved = |pointer, offset| Some(Sum { result: pointer, source: pointer, offset });
        let size = i64::from(STACK_SLOT);
        match pattern.step {
            Some(Step::Push(pointer)) => {
                Addressing { load, store: slot(pointer, -size), sum: moved(pointer, -size) }
            }
            Some(Step::Pop(pointer)) => {
                Addressing { load: slot(pointer, 0), store, sum: moved(pointer, size) }
            }
            step => {
                Addressing { load, store, sum: step.and_then(|step| sum(step, operands, address)) }
            }
        }
    }

    fn pattern(&self, opcode: OpcodeDesc) -> Pattern {
        let (address, step, flags) = (self.address(opcode), step(opcode), opcode.desc().flags());
        // `lea` and the hints have an address of no size.
        let is_sized = address.is_some_and(|address| address.bytes > 0)
            && !opcode.name().starts_with("PREFETCH");
        let loads = flags.contains(InstrFlags::LOAD) || matches!(step, Some(Step::Push(_)));
        let stores = flags.contains(InstrFlags::STORE) || matches!(step, Some(Step::Pop(_)));
        Pattern { address, loads: is_sized && loads, stores: is_sized && stores, step }
    }

    fn address(&self, opcode: OpcodeDesc) -> Option<Address> {
        let mut first_operand = 0;
        for declared in opcode.declared_operands() {
            let class = declared.operand_type().match_class();
            if let Some(Class::Memory { bits, address: AddressKind::Any }) =
                class.map(|class| self.classes[class.index()])
            {
                return Some(Address { first_operand, bytes: bits / 8 });
            }
            first_operand += declared.width();
        }
        None
    }

    fn access(&self, operands: &[Operand], bytes: u16) -> Option<Access> {
        use Operand::{Imm, Reg};
        let [Reg(base), Imm(scale), Reg(index), displacement, Reg(segment), ..] = *operands else {
            return None;
        };
        let is_relative = matches!(self.kind(base), RegisterKind::Pointer(_));
        let offset = match displacement {
            Imm(offset) if !is_relative && segment == Register::NONE => Some(offset),
            _ => None,
        };
        Some(Access { base, index, scale, offset, bytes })
    }
}

fn step(opcode: OpcodeDesc) -> Option<Step> {
    let stack_pointer = || opcode.implicit_uses().next().map(|pointer| pointer.register());
    Some(match opcode.name() {
        name if name.starts_with("PUSH64") => Step::Push(stack_pointer()?),
        name if name.starts_with("POP64") => Step::Pop(stack_pointer()?),
        "MOV64rr" | "MOV64rr_REV" => Step::By(0),
        "INC64r" => Step::By(1),
        "DEC64r" => Step::By(-1),
        "ADD64ri8" | "ADD64ri32" => Step::AddImmediate,
        "SUB64ri8" | "SUB64ri32" => Step::SubtractImmediate,
        "LEA64r" => Step::ToAddress,
        _ => return None,
    })
}

fn sum(step: Step, operands: &[Operand], address: Option<Access>) -> Option<Sum> {
    use Operand::{Imm, Reg};
    let [Reg(result), Reg(source), ref rest @ ..] = *operands else { return None };
    let offset = match (step, rest) {
        (Step::By(amount), []) => amount.into(),
        (Step::AddImmediate, &[Imm(amount)]) => amount,
        (Step::SubtractImmediate, &[Imm(amount)]) => amount.wrapping_neg(),
        (Step::ToAddress, _) => address.filter(|address| address.index == Register::NONE)?.offset?,
        _ => return None,
    };
    Some(Sum { result, source, offset })
}

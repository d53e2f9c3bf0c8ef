//! What an opcode or an alias calls each machine operand.

use schedgen_runtime::v1::assembly::{Argument, DeclaredOperand, InstAlias, OperandType};
use schedgen_runtime::{OpcodeDesc, Operand, Register};

use super::Formal;

/// One or more machine operands, and what an `AsmString` can call them.
pub(super) struct Slot<'a> {
    /// The index of the first machine operand.
    pub first: usize,
    pub width: usize,
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    /// A part has the name `whole.part`. `$whole` stands for all its parts in turn.
    Named {
        name: String,
        whole: &'a str,
        operand_type: OperandType<'a>,
    },
    Fixed(Operand),
    Unwritten,
}

/// The formal operands that `$wanted` stands for. An alias can use one name for several operands.
pub(super) fn slots_named<'a>(slots: &[Slot<'a>], wanted: &str) -> Vec<Formal<'a>> {
    let mut formals = Vec::new();
    for slot in slots {
        if let Content::Named { name, whole, operand_type } = &slot.content
            && (name == wanted || *whole == wanted)
            && !formals
                .iter()
                .any(|known| matches!(known, Formal::Operand { name: known, .. } if known == name))
        {
            formals.push(Formal::operand(name.clone(), *operand_type));
        }
    }
    formals
}

#[derive(Default)]
struct Slots<'a> {
    list: Vec<Slot<'a>>,
    /// The number of machine operands so far.
    count: usize,
}

impl<'a> Slots<'a> {
    fn push(&mut self, width: usize, content: Content<'a>) {
        self.list.push(Slot { first: self.count, width, content });
        self.count += width;
    }

    /// A compound operand is written part by part, unless it has a match class of its own.
    fn push_operand(
        &mut self,
        whole: &'a str,
        operand_type: OperandType<'a>,
        declared: DeclaredOperand<'a>,
    ) {
        let has_own_class = operand_type.match_class().is_some_and(|class| class.name() != "Imm");
        if has_own_class || operand_type.parts().len() != declared.width() {
            return self.push(
                declared.width(),
                Content::Named { name: whole.into(), whole, operand_type },
            );
        }
        for (index, part) in operand_type.parts().enumerate() {
            let name = match (declared.part_names().get(index), part.name()) {
                (Some(own), _) if !own.is_empty() => own.into(),
                (_, "") => format!("{whole}.{index}"),
                (_, part) => format!("{whole}.{part}"),
            };
            self.push(1, Content::Named { name, whole, operand_type: part.operand_type() });
        }
    }

    fn push_argument(&mut self, argument: Argument<'a>) {
        let content = match (argument.operand_type(), argument.register(), argument.immediate()) {
            (Some(operand_type), ..) => Content::Named {
                name: argument.name().into(),
                whole: argument.name(),
                operand_type,
            },
            (_, Some(register), _) => Content::Fixed(Operand::Reg(register.register())),
            (_, _, Some(number)) => Content::Fixed(Operand::Imm(number)),
            _ => Content::Fixed(Operand::Reg(Register::NONE)),
        };
        self.push(1, content);
    }
}

pub(super) fn opcode_slots(opcode: OpcodeDesc<'_>) -> Vec<Slot<'_>> {
    let mut slots = Slots::default();
    for declared in opcode.declared_operands() {
        slots.push_operand(declared.name(), declared.operand_type(), declared);
    }
    slots.list
}

/// An alias has an argument for each operand, or for each part of one, except for an operand that
/// is tied to one of its own type. `None` if the numbers differ.
pub(super) fn alias_slots(alias: InstAlias<'_>) -> Option<Vec<Slot<'_>>> {
    let (opcode, mut arguments) = (alias.result().opcode(), alias.result().arguments());
    let operands = opcode.operands();
    let mut slots = Slots::default();
    for declared in opcode.declared_operands() {
        let wanted = declared.operand_type();
        let tied_to =
            operands.get(slots.count)?.tied_to().and_then(|earlier| operands.get(earlier));
        if declared.width() == 1 && tied_to.is_some_and(|earlier| earlier.operand_type() == wanted)
        {
            slots.push(1, Content::Unwritten);
            continue;
        }
        let next = arguments.get(0)?;
        let is_whole = |given: &OperandType| {
            given.parts().len() == declared.width()
                || !wanted.value_type().is_empty() && given.value_type() == wanted.value_type()
        };
        match next.operand_type().filter(is_whole) {
            Some(given) => slots.push_operand(arguments.next()?.name(), given, declared),
            None => {
                for _ in 0..declared.width() {
                    slots.push_argument(arguments.next()?);
                }
            }
        }
    }
    arguments.is_empty().then_some(slots.list)
}

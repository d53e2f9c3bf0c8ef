//! What tells the members of a family apart: the rest of their syntax, and their operand classes.

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;
use schedgen_eval::DefId;
use schedgen_model::{OpcodeId, Operand, OperandKind};

use super::syntax::{Syntax, syntax_of, width_in_name};
use crate::lint::Context;
use crate::lint::analysis::memory::Access;

pub(in crate::lint) struct Form {
    pub width: Width,
    /// Results first.
    pub slots: Vec<Slot>,
    /// Equal for forms whose operands are written alike.
    pub operands_id: usize,
    syntax: Syntax,
    access: Access,
    implicit_registers: usize,
}

/// Orders the members of a ladder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::lint) struct Width {
    /// Of all register operands together.
    register_bits: u32,
    /// What the name says, for operations that use only a part of their registers.
    named_bits: u32,
}

#[derive(Clone, Copy)]
pub(in crate::lint) struct Slot {
    pub is_result: bool,
    /// `None` for an immediate, or a part of an address.
    pub register: Option<Register>,
    kind: OperandKind,
    class: DefId,
    is_mask: bool,
}

/// What a register operand holds.
#[derive(Clone, Copy)]
pub(in crate::lint) struct Register {
    pub bank: Bank,
    /// 0 if the model does not say.
    pub bits: u32,
    /// The same for operand classes that differ only in which registers they allow.
    look: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::lint) enum Bank {
    Integer,
    /// Vectors too, which most targets keep in the same registers.
    Float,
    Mask,
    Unknown,
}

/// Reads each form on first use.
pub(in crate::lint) struct Forms {
    forms: Vec<OnceCell<Form>>,
    registers: RefCell<FxHashMap<DefId, Option<Register>>>,
    looks: RefCell<FxHashMap<String, usize>>,
    operand_lists: RefCell<FxHashMap<Vec<usize>, usize>>,
}

impl Forms {
    pub fn new(opcodes: usize) -> Forms {
        let forms = (0..opcodes).map(|_| OnceCell::new()).collect();
        Forms {
            forms,
            registers: RefCell::default(),
            looks: RefCell::default(),
            operand_lists: RefCell::default(),
        }
    }

    pub fn of(&self, cx: &Context, opcode: OpcodeId) -> &Form {
        self.forms[opcode.index()].get_or_init(|| {
            let operands = cx.operands(opcode);
            let slots: Vec<_> =
                operands.list.iter().map(|operand| self.slot(cx, operand)).collect();
            let bits = slots.iter().filter_map(|slot| Some(slot.register?.bits));
            let named = width_in_name(&cx.target.opcodes[opcode].name);
            let width = Width {
                register_bits: bits.clone().fold(0, u32::saturating_add),
                named_bits: named.or(bits.max()).unwrap_or(0),
            };
            let (syntax, access) = (syntax_of(cx, opcode), cx.access(opcode));
            let looks = slots.iter().flat_map(|slot| slot.look()).collect();
            let mut known = self.operand_lists.borrow_mut();
            let count = known.len();
            let operands_id = *known.entry(looks).or_insert(count);
            Form {
                width,
                slots,
                operands_id,
                syntax,
                access,
                implicit_registers: operands.implicit,
            }
        })
    }

    fn slot(&self, cx: &Context, operand: &Operand) -> Slot {
        let Operand { class, kind, is_result, .. } = *operand;
        let register =
            *self.registers.borrow_mut().entry(class).or_insert_with(|| self.register(cx, class));
        let is_called_mask = operand.name.as_deref().is_some_and(|name| name.contains("mask"));
        let is_mask =
            !is_result && register.is_some_and(|held| held.bank == Bank::Mask || is_called_mask);
        Slot { is_result, register, kind, class, is_mask }
    }

    fn register(&self, cx: &Context, operand_class: DefId) -> Option<Register> {
        let field = &cx.lint_field;
        let class = cx.link(operand_class, field.RegClass).unwrap_or(operand_class);
        if !cx.reader.is(class, cx.class.RegisterClass) {
            return None;
        }
        let value_type = cx.links(class, field.RegTypes).next();
        let size =
            |def: DefId| u32::try_from(cx.int(def, cx.field.Size)?).ok().filter(|&bits| bits > 0);
        let stated_bits = size(class).or_else(|| size(value_type?));
        let bits = stated_bits.or_else(|| width_in_name(cx.display_name(class))).unwrap_or(0);
        let is = |flag| value_type.is_some_and(|def| cx.int(def, flag) == Some(1));
        let element_bits = value_type.and_then(|def| size(cx.link(def, field.ElementType)?));
        let bank = if is(field.isVector) && element_bits == Some(1) {
            Bank::Mask
        } else if is(field.isVector) || is(field.isFP) {
            Bank::Float
        } else if is(field.isInteger) {
            Bank::Integer
        } else {
            Bank::Unknown
        };
        // The printer of an operand can add to the syntax, such as the size of the elements.
        let printer = cx.text(operand_class, field.PrintMethod).trim_start_matches("printOperand");
        let look = match bank {
            Bank::Unknown => format!("{} {printer}", class.index()),
            _ => format!("{bank:?} {bits} {printer}"),
        };
        let mut looks = self.looks.borrow_mut();
        let count = looks.len();
        Some(Register { bank, bits, look: *looks.entry(look).or_insert(count) })
    }
}

impl Slot {
    /// Equal for operands that are written alike.
    fn look(self) -> [usize; 2] {
        match (self.register, self.kind) {
            (Some(register), _) => [usize::from(self.is_result), register.look],
            (None, OperandKind::Immediate) => [2, 0],
            (None, _) => [3, self.class.index()],
        }
    }
}

impl Form {
    /// Equal for encodings of one instruction.
    pub(super) fn key(&self) -> String {
        let Syntax { suffix, rest, .. } = &self.syntax;
        let Form { access, implicit_registers, operands_id, .. } = self;
        format!(
            "{suffix} {rest} {access:?} {implicit_registers} {operands_id} {}",
            self.width.named_bits
        )
    }

    /// Equal for forms that differ in the width of their registers, or in the number of lanes.
    pub(super) fn key_without_width(&self) -> String {
        let Syntax { suffix, rest, .. } = &self.syntax;
        let counts_lanes = suffix.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        let mut key = String::new();
        for letter in if counts_lanes { suffix.as_str() } else { "" }.chars().chain(rest.chars()) {
            if !(letter.is_ascii_digit() && key.ends_with('.')) {
                key.push(letter);
            }
        }
        key.push(char::from(self.access as u8));
        for slot in &self.slots {
            let code = slot.register.map_or(slot.kind as u8, |register| 4 + register.bank as u8);
            key.push(char::from(2 * code + u8::from(slot.is_result)));
        }
        key
    }

    /// Unlike the order of widths, this leaves out forms that differ in an index or a count of registers.
    pub fn is_narrower_than(&self, other: &Form) -> bool {
        let first_bits = |form: &Form| form.slots.iter().find_map(|slot| Some(slot.register?.bits));
        self.width < other.width
            && (first_bits(self) < first_bits(other) || self.operands_id == other.operands_id)
    }

    pub(super) fn has_mask(&self) -> bool {
        self.slots.iter().any(|slot| slot.is_mask)
    }

    /// Whether this has the operands of `plain`, a mask, and perhaps the result's old value.
    pub(super) fn is_masked_form_of(&self, plain: &Form) -> bool {
        let mut slots: Vec<_> = self.slots.iter().filter(|slot| !slot.is_mask).collect();
        if slots.len() == plain.slots.len() + 1
            && let Some(first_source) = slots.iter().position(|slot| !slot.is_result)
            && slots[0].is_result
            && slots[first_source].class == slots[0].class
        {
            slots.remove(first_source);
        }
        self.access == plain.access
            && self.syntax.suffix == plain.syntax.suffix
            && self.width.named_bits == plain.width.named_bits
            && slots.iter().map(|slot| slot.look()).eq(plain.slots.iter().map(|slot| slot.look()))
    }
}

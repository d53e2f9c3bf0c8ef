//! What is worked out once for each of the decoder's encodings: the few forms that it can be.
//!
//! A mnemonic can have hundreds of forms, but an encoding fixes the kind of each operand. So
//! decoding tries one or two, and looks at no name.

use std::sync::{Arc, OnceLock};

use iced_x86::{Code, EncodingKind, Instruction, Mnemonic, OpKind, RoundingControl};
use schedgen_runtime::{OpcodeDesc, OperandKind};

use super::X86;
use super::classes::Class;
use super::operand::{OperandList, Parsed};
use super::select::Encoding;
use crate::matcher::{Form, Formal};

/// The values of [`variation`], which has four bits.
const VARIATIONS: usize = 1 << 4;

/// How the instructions of one [`Code`] are encoded, beyond what their text would show.
pub(super) struct Shape<'a> {
    /// The decoder's name for the encoding, such as `Add_rm32_imm8` or `VEX_Vmovaps_xmmm128_xmm`.
    name: String,
    /// As LLVM spells it.
    pub mnemonic: String,
    /// All of that mnemonic.
    pub forms: OnceLock<Arc<[Form<'a>]>>,
    pub encoding: Encoding,
    /// The index of an operand that the decoder lists and LLVM does not write.
    pub implied_operand: Option<u32>,
    /// LLVM writes its operands the other way round.
    pub is_reversed: bool,
    immediate_bytes: usize,
    /// By [`variation`].
    candidates: [OnceLock<Vec<Candidate<'a>>>; VARIATIONS],
}

/// A form that may fit, and what becomes of its instruction.
pub(super) struct Candidate<'a> {
    /// Its index among the forms of the mnemonic.
    pub form: usize,
    pub opcode: OpcodeDesc<'a>,
    /// The indices of the operands that are bytes with a sign.
    pub signed_bytes: Vec<usize>,
}

/// A [`Shape`] for each [`Code`], made when it is first met.
#[derive(Default)]
pub(super) struct Shapes<'a>(OnceLock<Vec<OnceLock<Box<Shape<'a>>>>>);

impl<'a> Shapes<'a> {
    pub fn of(&self, decoded: &Instruction, immediate_bytes: impl Fn() -> usize) -> &Shape<'a> {
        let all = self.0.get_or_init(|| Code::values().map(|_| OnceLock::new()).collect());
        all[decoded.code() as usize]
            .get_or_init(|| Box::new(Shape::new(decoded, immediate_bytes())))
    }
}

impl Shape<'_> {
    fn new(decoded: &Instruction, immediate_bytes: usize) -> Self {
        use Mnemonic::*;
        let name = format!("{:?}", decoded.code());
        let mnemonic = match decoded.mnemonic() {
            Mov if name.contains("moffs") || immediate_bytes == 8 => "movabs".into(),
            Reservednop => "nop".into(),
            other => format!("{other:?}").to_ascii_lowercase(),
        };
        let implied_operand = match decoded.mnemonic() {
            Xlatb | Maskmovq | Maskmovdqu | Vmaskmovdqu => Some(0),
            Fxch | Fcom | Fcomp | Fucom | Fucomp => (decoded.op_count() == 2).then_some(0),
            Reservednop => Some(1),
            _ => name.ends_with("_1").then_some(1),
        };
        let is_evex = Some(decoded.encoding() == EncodingKind::EVEX);
        Shape {
            mnemonic,
            forms: OnceLock::new(),
            encoding: Encoding { is_evex, leaves_flags: false },
            implied_operand,
            is_reversed: name.starts_with("Xchg_rm"),
            immediate_bytes,
            candidates: Default::default(),
            name,
        }
    }

    fn operands(&self) -> Vec<&str> {
        let words = self.name.split('_').filter(|word| !["VEX", "EVEX", "XOP"].contains(word));
        words.skip(1).collect()
    }

    fn has_accumulator(&self) -> bool {
        self.name.split('_').any(|word| matches!(word, "AL" | "AX" | "EAX" | "RAX"))
    }
}

/// Tells apart the instructions of one [`Code`] whose operands are of different kinds.
fn variation(decoded: &Instruction, has_memory: bool) -> usize {
    // One bit of EVEX means a broadcast with memory, and rounding without.
    let has_decoration = decoded.is_broadcast()
        || decoded.suppress_all_exceptions()
        || decoded.rounding_control() != RoundingControl::None;
    let bits = [has_memory, decoded.has_op_mask(), decoded.zeroing_masking(), has_decoration];
    bits.into_iter().fold(0, |number, bit| number << 1 | usize::from(bit))
}

impl<'a> X86<'a> {
    /// Those of `forms` that operands like `list` may fit, in the order in which to try them.
    pub(super) fn candidates<'s>(
        &self,
        decoded: &Instruction,
        shape: &'s Shape<'a>,
        forms: &[Form<'a>],
        list: &OperandList,
    ) -> &'s [Candidate<'a>] {
        let has_memory = decoded.op_kinds().any(|kind| kind == OpKind::Memory);
        shape.candidates[variation(decoded, has_memory)].get_or_init(|| {
            let may_fit = |form: &Form| {
                form.is_available
                    && form.formals.len() == list.items.len()
                    && shape.encoding.allows(form.opcode)
                    && form
                        .formals
                        .iter()
                        .zip(&list.items)
                        .all(|(formal, item)| self.may_fit(item, formal))
            };
            let mut kept =
                Vec::from_iter(forms.iter().enumerate().filter(|(_, form)| may_fit(form)));
            kept.sort_by_key(|(_, form)| !self.has_shape(form, shape));
            let candidate = |(index, form): (usize, &Form<'a>)| {
                let opcode = self.twin(form.opcode, shape, has_memory).unwrap_or(form.opcode);
                Candidate { form: index, opcode, signed_bytes: self.signed_bytes(opcode, shape) }
            };
            kept.into_iter().map(candidate).collect()
        })
    }

    /// Whether any operand of the same kind as `parsed` fits.
    fn may_fit(&self, parsed: &Parsed, formal: &Formal) -> bool {
        use Class::*;
        let fits = |parsed| self.render(&parsed, formal, &mut Vec::new());
        match (*parsed, self.class_of(formal), formal) {
            (Parsed::Token(_) | Parsed::Broadcast(_), ..) => fits(*parsed),
            (Parsed::Register(given), ..) => {
                let all = self.matcher.set.registers().map(|desc| desc.register());
                all.filter(|&other| self.kind(other) == self.kind(given))
                    .any(|other| fits(Parsed::Register(other)))
            }
            (Parsed::Memory(_), class, _) => matches!(
                class,
                Some(Memory { .. } | Offset { .. } | Source { .. } | Destination { .. })
            ),
            (Parsed::Immediate(_), Some(class), _) => {
                matches!(class, Immediate | SignExtended { .. } | Unsigned { .. } | Target { .. })
            }
            (Parsed::Immediate(_), None, Formal::Operand { operand_type, .. }) => {
                operand_type.kind() != OperandKind::Register
            }
            (Parsed::Immediate(_), None, _) => matches!(formal, Formal::Token { .. }),
        }
    }

    /// Whether the form has the same fixed register and the same short immediate as the encoding.
    fn has_shape(&self, form: &Form, shape: &Shape) -> bool {
        let is_accumulator = |formal: &Formal| match formal {
            Formal::Register(fixed) => matches!(fixed.asm_name(), "al" | "ax" | "eax" | "rax"),
            _ => false,
        };
        let is_short = |formal: &Formal| {
            matches!(self.class_of(formal), Some(Class::SignExtended { from: 8, .. }))
        };
        form.formals.iter().any(is_accumulator) == shape.has_accumulator()
            && (shape.immediate_bytes == 1 || !form.formals.iter().any(is_short))
    }

    /// An opcode that is written alike, which LLVM keeps for its disassembler.
    fn twin(&self, opcode: OpcodeDesc, shape: &Shape, has_memory: bool) -> Option<OpcodeDesc<'a>> {
        match shape.operands()[..] {
            ["rm64", "xmm"] if has_memory => self.renamed(opcode, "PQI2QI", "PQIto64"),
            ["xmm", "rm64"] if has_memory => self.renamed(opcode, "QI2PQI", "64toPQI"),
            _ if has_memory => None,
            ["rel32", _] => self.renamed(opcode, "_1", "_4"),
            [
                "r8" | "r16" | "r32" | "r64",
                "rm8" | "rm16" | "rm32" | "rm64" | "r32m16" | "r64m16",
            ] => self.renamed(opcode, "rr", "rr_REV"),
            ["rm8" | "rm16" | "rm32", "imm8" | "imm16" | "imm32"] => {
                self.renamed(opcode, "ri", "ri_alt")
            }
            [only] if only.starts_with("rm") && shape.name.starts_with('P') => {
                self.renamed(opcode, "r", "rmr")
            }
            ["xmmm64", "xmm"] if opcode.name().ends_with("MOVZPQILo2PQIrr") => {
                self.renamed(opcode, "ZPQILo2PQI", "PQI2QI")
            }
            [first, ..] if first.contains("mmm") => {
                self.matcher.set.opcode_named(&format!("{}_REV", opcode.name()))
            }
            _ => None,
        }
    }

    /// LLVM takes an immediate byte as signed, unless the model says that it is not.
    fn signed_bytes(&self, opcode: OpcodeDesc, shape: &Shape) -> Vec<usize> {
        let last = opcode.operands().next_back();
        let is_lone_byte = shape.immediate_bytes == 1 && shape.name.ends_with("_imm8");
        let signed = opcode.operands().enumerate().filter(|&(_, info)| {
            let operand_type = info.operand_type();
            let class = operand_type.match_class().map(|class| self.classes[class.index()]);
            (operand_type.value_type() == "i8" || is_lone_byte && Some(info) == last)
                && matches!(class, None | Some(Class::Immediate))
        });
        signed.map(|(index, _)| index).collect()
    }
}

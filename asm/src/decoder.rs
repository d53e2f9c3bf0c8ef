//! Finds the opcode of a word of machine code, from the `Inst` bits of the model's instructions.
//!
//! It serves instruction sets whose instructions are words of a few fixed widths. A module splits
//! the bytes into words, and says which operands the value of a field stands for.

use std::cmp::Reverse;
use std::sync::OnceLock;

use schedgen_runtime::v1::assembly::{Encoding, OperandType};
use schedgen_runtime::{InstrFlags, MCRegisterClass, OpcodeDesc, Operand, Register};

use crate::matcher::Matcher;
use crate::{Error, ErrorKind};

/// A word is compared only with the opcodes that agree with it in this many bits.
const KEY_BITS: usize = 10;

/// The opcodes of one width, in bits.
pub(crate) struct Decoder<'a> {
    /// The one with the most fixed bits first, since it is the special case of any other that fits.
    patterns: Vec<Pattern<'a>>,
    /// The positions of the bits that most opcodes fix.
    key_bits: Vec<u32>,
    /// By the value of those bits. Most code needs few of them.
    buckets: Vec<OnceLock<Vec<Pattern<'a>>>>,
}

#[derive(Clone, Copy)]
struct Pattern<'a> {
    mask: u64,
    bits: u64,
    opcode: OpcodeDesc<'a>,
    is_available: bool,
}

/// What a word holds for one operand.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub value: u64,
    /// The bits of the value that the word holds. There are none if the opcode implies the operand.
    pub mask: u64,
}

/// Adds the machine operands that a field stands for. `None` if its value is not allowed.
pub(crate) type ReadField<'r, 'a> =
    &'r dyn Fn(OperandType<'a>, Field, &mut Vec<Operand>) -> Option<()>;

impl<'a> Decoder<'a> {
    pub fn new(matcher: &Matcher<'a>, width: u32) -> Self {
        let mut patterns = Vec::new();
        for opcode in matcher.set.opcodes() {
            let Some(encoding) = opcode.encoding() else { continue };
            let is_real = !opcode.desc().flags().contains(InstrFlags::PSEUDO)
                && !opcode.asm_info().is_code_gen_only()
                && !opcode.asm_info().is_asm_parser_only();
            let mask = encoding.mask() & !encoding.soft_fail();
            if is_real && encoding.width() == width && mask != 0 {
                let is_available = matcher.features.allow(opcode.predicates());
                patterns.push(Pattern { mask, bits: encoding.bits() & mask, opcode, is_available });
            }
        }
        patterns.sort_by_key(|pattern| Reverse(pattern.mask.count_ones()));

        // A bit tells most opcodes apart if many need it set and many need it clear.
        let worth = |bit: u32| {
            let fixed = patterns.iter().filter(|pattern| pattern.mask >> bit & 1 == 1);
            let set = fixed.clone().filter(|pattern| pattern.bits >> bit & 1 == 1).count();
            set.min(fixed.count() - set)
        };
        let mut key_bits = Vec::from_iter(0..width);
        key_bits.sort_by_cached_key(|&bit| Reverse(worth(bit)));
        key_bits.truncate(KEY_BITS);
        let buckets = vec![OnceLock::new(); 1 << key_bits.len()];
        Decoder { patterns, key_bits, buckets }
    }

    /// The first of the CPU's opcodes that fits the word and for which `read` gives an instruction.
    pub fn decode<T>(
        &self,
        matcher: &Matcher<'a>,
        word: u64,
        read: impl Fn(OpcodeDesc<'a>) -> Option<T>,
    ) -> Result<T, Error> {
        let fitting =
            || self.bucket(word).iter().filter(|pattern| word & pattern.mask == pattern.bits);
        let mut available = fitting().filter(|pattern| pattern.is_available);
        if let Some(instruction) = available.find_map(|pattern| read(pattern.opcode)) {
            return Ok(instruction);
        }
        if !matcher.assembly.has_encodings() || self.patterns.is_empty() {
            return Err(Error::new(ErrorKind::Model, "the model's tables have no encodings"));
        }
        Err(match fitting().find(|pattern| read(pattern.opcode).is_some()) {
            Some(lacking) => {
                matcher.lacks_features(lacking.opcode.name(), lacking.opcode.predicates())
            }
            None => Error::new(
                ErrorKind::InvalidEncoding,
                format!("the word {word:#x} is no instruction of the model"),
            ),
        })
    }

    fn bucket(&self, word: u64) -> &[Pattern<'a>] {
        let key = self.key_bits.iter().fold(0, |key, bit| key << 1 | word >> bit & 1);
        self.buckets[key as usize].get_or_init(|| {
            let key_mask = self.key_bits.iter().fold(0, |mask, bit| mask | 1 << bit);
            let agrees = |pattern: &&Pattern| (word ^ pattern.bits) & pattern.mask & key_mask == 0;
            self.patterns.iter().filter(agrees).copied().collect()
        })
    }
}

impl Field {
    /// The field that is named after an operand, if the encoding has one.
    pub fn named(encoding: Encoding, name: &str, word: u64) -> Option<Field> {
        let encoded = encoding.fields().find(|field| field.name() == name)?;
        let mut field = Field { value: encoded.preset(), mask: 0 };
        for slice in encoded.slices() {
            let ones = u64::MAX >> (64 - slice.width());
            field.value |= (word >> slice.position() & ones) << slice.field_position();
            field.mask |= ones << slice.field_position();
        }
        Some(field)
    }

    /// The first member of a class that is encoded so. A narrow field holds the low bits.
    pub fn register(self, class: MCRegisterClass) -> Option<Register> {
        let mut members = class.members();
        let member =
            members.find(|member| (u64::from(member.encoding()) ^ self.value) & self.mask == 0)?;
        Some(member.register())
    }
}

/// An opcode's machine operands, each from its own field or from that of an operand tied to it.
pub(crate) fn operands<'a>(
    opcode: OpcodeDesc<'a>,
    word: u64,
    read: ReadField<'_, 'a>,
) -> Option<Vec<Operand>> {
    let (encoding, machine) = (opcode.encoding()?, opcode.operands());
    let field = |name| Field::named(encoding, name, word);
    let implied = Field { value: 0, mask: 0 };
    let mut operands = Vec::with_capacity(machine.len());
    for declared in opcode.declared_operands() {
        let (index, operand_type) = (operands.len(), declared.operand_type());
        let own = field(declared.name());
        if let Some(earlier) = machine.get(index).and_then(|operand| operand.tied_to()) {
            operands.push(*operands.get(earlier)?);
        } else if own.is_none() && !declared.part_names().is_empty() {
            for (name, part) in declared.part_names().zip(operand_type.parts()) {
                read(part.operand_type(), field(name).unwrap_or(implied), &mut operands)?;
            }
        } else {
            let twin =
                || field(opcode.operands().find(|later| later.tied_to() == Some(index))?.name());
            read(operand_type, own.or_else(twin).unwrap_or(implied), &mut operands)?;
        }
    }
    Some(operands)
}

pub(crate) fn sign_extended(value: u64, bits: u32) -> i64 {
    (value << (64 - bits)) as i64 >> (64 - bits)
}

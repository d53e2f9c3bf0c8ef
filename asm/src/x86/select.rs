//! Chooses among the forms that fit, where x86 has several encodings of one instruction.

use std::ops::Range;

use schedgen_runtime::{OpcodeDesc, Operand};

use super::X86;
use super::operand::OperandList;
use crate::Error;
use crate::isa::RawInst;
use crate::matcher::{Form, Formal, Operands};

/// The extensions that gave VEX encodings to instructions which had EVEX ones first. Their plain
/// text still means EVEX.
const LATE_VEX: [&str; 3] = ["HasAVXVNNI", "HasAVXIFMA", "HasAVXNECONVERT"];

/// What `{vex}`, `{evex}` and `{nf}` ask for, or what machine code has.
#[derive(Clone, Copy, Default)]
pub(super) struct Encoding {
    pub is_evex: Option<bool>,
    pub leaves_flags: bool,
}

impl Encoding {
    pub fn allows(self, opcode: OpcodeDesc) -> bool {
        // In `cfcmov`, the bit that means "no flags" elsewhere chooses a form.
        self.is_evex.is_none_or(|wanted| wanted == is_evex(opcode))
            && (self.leaves_flags == opcode.name().contains("_NF")
                || opcode.name().starts_with("CFCMOV"))
    }

    fn is_passed_over(self, opcode: OpcodeDesc) -> bool {
        self.is_evex.is_none()
            && opcode.predicates().any(|predicate| LATE_VEX.contains(&predicate.name()))
    }
}

/// LLVM puts a `Z` after the mnemonic of AVX-512 (`VADDPSZ128rr`), and a suffix on APX.
pub(super) fn is_evex(opcode: OpcodeDesc) -> bool {
    let name = opcode.name();
    let mut after_z = name.split('Z').skip(1);
    let is_marked = after_z.any(|rest| !rest.starts_with(|next: char| next.is_ascii_uppercase()));
    // The prefetching gathers and scatters have no other encoding, and no mark.
    name.starts_with('V') && (is_marked || name.contains("ERPF"))
        || ["_EVEX", "_ND", "_NF"].iter().any(|suffix| name.contains(suffix))
}

/// A statement's operands, for the matcher.
pub(super) struct Attempt<'x, 'a, 't> {
    pub x86: &'x X86<'a>,
    pub list: &'x OperandList<'t>,
    pub encoding: Encoding,
}

impl<'a> Operands<'a> for Attempt<'_, 'a, '_> {
    fn read(&self, position: usize, formal: &Formal<'a>, out: &mut Vec<Operand>) -> Option<usize> {
        self.x86.render(&self.list.items[position], formal, out).then_some(position + 1)
    }

    fn is_end(&self, position: usize) -> bool {
        position == self.list.items.len()
    }

    fn accept(&self, form: &Form<'a>, _: &mut RawInst<'a>) -> bool {
        self.encoding.allows(form.opcode)
    }

    fn span(&self, position: usize) -> Range<usize> {
        self.list.spans[position].clone()
    }
}

impl<'a> Attempt<'_, 'a, '_> {
    /// The first form that fits and is not passed over, or else the first that fits.
    pub fn first(&self, syntax: usize, mnemonic: &str) -> Option<RawInst<'a>> {
        let matcher = &self.x86.matcher;
        let mut fallback = None;
        for (form, instruction) in matcher.matches(self.forms(syntax, mnemonic), self) {
            if !self.encoding.is_passed_over(form.opcode) {
                return Some(instruction);
            }
            fallback.get_or_insert(instruction);
        }
        fallback
    }

    /// The error for a statement that none of the ways to spell its mnemonic matches.
    pub fn mismatch(&self, syntax: usize, mnemonic: &str, other_spellings: &[String]) -> Error {
        let spellings = [mnemonic].into_iter().chain(other_spellings.iter().map(String::as_str));
        let forms: Vec<_> = spellings.flat_map(|spelling| self.forms(syntax, spelling)).collect();
        self.x86.matcher.mismatch(syntax, mnemonic, &forms, self)
    }

    fn forms(&self, syntax: usize, mnemonic: &str) -> &[Form<'a>] {
        let matcher = &self.x86.matcher;
        matcher.forms(syntax, matcher.resolve_alias(syntax, mnemonic))
    }
}

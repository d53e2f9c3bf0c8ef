//! The operands with which a form may cost something else.

use iced_x86::Mnemonic;

use super::template::{AddressShape, Slot, Template};
use crate::form::{CaseKind, Form};

/// Operands 1 to 4 of `lea` are the base, the scale, the index and the displacement. The first
/// case that fits counts.
const ADDRESS_CASES: &[(&str, AddressShape, &str)] = &[
    ("relative", AddressShape::Relative, "CheckRegOperand<1, RIP>"),
    // With RBP or R13 as the base, an encoding always has a displacement.
    (
        "three parts",
        AddressShape::ThreeParts,
        "CheckAll<[CheckNot<CheckInvalidRegOperand<1>>, CheckNot<CheckInvalidRegOperand<3>>, \
         CheckAny<[CheckNot<CheckZeroOperand<4>>, CheckRegOperand<1, RBP>, \
         CheckRegOperand<1, R13>]>]>",
    ),
    ("scaled", AddressShape::Scaled, "CheckNot<CheckImmOperand<2, 1>>"),
];

/// A `SpecialCase` that the model has not read yet.
pub struct Candidate {
    pub name: &'static str,
    pub predicate: &'static str,
    pub kind: CaseKind,
    pub template: Template,
}

pub fn candidates(form: &Form) -> Vec<Candidate> {
    if form.template.code.mnemonic() != Mnemonic::Lea {
        return Vec::from_iter(with_one_register(form));
    }
    let shaped = ADDRESS_CASES.iter().map(|&(name, address, predicate)| {
        let template = Template { address, ..form.template.clone() };
        Candidate { name, predicate, kind: CaseKind::Address, template }
    });
    shaped.collect()
}

fn with_one_register(form: &Form) -> Option<Candidate> {
    let template = &form.template;
    let is_like_first = |slot: &Slot| match (*slot, template.slots[0]) {
        (Slot::Open { first, .. }, Slot::Open { first: other, .. }) => first == other,
        _ => false,
    };
    let has_result = form.results.first().is_some_and(|result| result.is_free);
    if !template.is_plain() || !has_result || !template.slots.iter().all(is_like_first) {
        return None;
    }
    let mnemonic = format!("{:?}", template.code.mnemonic()).to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| mnemonic.contains(part));
    let free_sources = form.sources.iter().filter(|source| source.operand.is_free).count();
    let kind = match (free_sources, template.slots.len()) {
        (2, _) if mnemonic == "sub" || has(&["xor", "psub", "andn", "cmpgt"]) => {
            CaseKind::GivesZero
        }
        (2, _) if has(&["sbb", "cmpeq", "xnor"]) => CaseKind::GivesConstant,
        (1, 2) if has(&["mov"]) => CaseKind::MoveToItself,
        _ => return None,
    };
    let (name, predicate) = match kind {
        CaseKind::MoveToItself => ("to itself", "CheckSameRegOperand<0, 1>"),
        _ => ("same sources", "CheckSameRegOperand<1, 2>"),
    };
    let template = Template { has_one_register: true, ..template.clone() };
    Some(Candidate { name, predicate, kind, template })
}

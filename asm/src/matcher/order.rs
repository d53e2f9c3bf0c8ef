//! The order in which LLVM tries the forms of a mnemonic: the narrowest operands first.

use std::cmp::Reverse;

use schedgen_runtime::v1::assembly::MatchClass;
use schedgen_runtime::{MCRegisterClass, OperandKind};

use super::{Form, Formal, Matcher};

/// Tokens come before registers, and those before all else.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank<'a> {
    Token(String),
    Registers {
        count: usize,
        name: &'a str,
    },
    /// Within a family of classes, a subclass comes before its superclass.
    Class {
        family: &'a str,
        depth: Reverse<usize>,
        name: &'a str,
    },
    Expression,
}

pub(super) fn sort<'a>(matcher: &Matcher<'a>, forms: &mut [Form<'a>]) {
    let by_size = matcher.assembly.prefers_smaller_instructions();
    forms.sort_by_cached_key(|form| {
        let size = form.opcode.desc().size().filter(|_| by_size);
        let ranks: Vec<Rank> = form.formals.iter().map(|formal| rank(matcher, formal)).collect();
        let conditions =
            form.origin.predicates().filter(|predicate| predicate.condition().is_some());
        (size, ranks.len(), ranks, form.opcode.asm_info().position(), Reverse(conditions.count()))
    });
}

fn rank<'a>(matcher: &Matcher<'a>, formal: &Formal<'a>) -> Rank<'a> {
    let operand_type = match formal {
        Formal::Token { text, .. } => return Rank::Token(text.clone()),
        Formal::Register(register) => return Rank::Registers { count: 1, name: register.name() },
        Formal::Operand { operand_type, .. } => operand_type,
    };
    match (operand_type.match_class(), operand_type.register_class()) {
        (Some(class), _) => class_rank(class),
        (None, Some(class)) if !class.members().is_empty() => register_rank(matcher, class),
        _ if operand_type.kind() == OperandKind::Register => {
            Rank::Registers { count: usize::MAX, name: "" }
        }
        _ => Rank::Expression,
    }
}

fn class_rank(class: MatchClass<'_>) -> Rank<'_> {
    let (mut root, mut depth) = (class, 0);
    while let Some(above) = root.super_classes().next() {
        (root, depth) = (above, depth + 1);
    }
    Rank::Class { family: root.def_name(), depth: Reverse(depth), name: class.def_name() }
}

/// Classes with the same members rank alike.
fn register_rank<'a>(matcher: &Matcher<'a>, class: MCRegisterClass<'a>) -> Rank<'a> {
    let count = class.members().len();
    let name = matcher.class_names[class.index()].get_or_init(|| {
        let is_twin = |other: &MCRegisterClass| {
            other.members().len() == count
                && other.members().all(|member| class.contains(member.register()))
        };
        match class.members().next() {
            Some(only) if count == 1 => only.name(),
            _ => matcher
                .set
                .register_classes()
                .filter(is_twin)
                .map(MCRegisterClass::name)
                .min()
                .unwrap_or(""),
        }
    });
    Rank::Registers { count, name }
}

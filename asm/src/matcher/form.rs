//! One way to write an instruction, and how its machine operands follow from what is written.

use std::fmt;

use schedgen_runtime::v1::assembly::{AsmVariant, InstAlias, MatchClass, OperandType, Predicate};
use schedgen_runtime::{
    List, MCRegisterClass, MCRegisterDesc, OpcodeDesc, Operand, OperandKind, Register,
};

use super::Matcher;
use super::asm_string::{Token, first_token, select_variant, tokens};
use super::slots::{Content, Slot, alias_slots, opcode_slots, slots_named};
use crate::error::quoted;

const MOST_OPERANDS: usize = 255;
const LONGEST_TEXT: usize = 1024;

pub(crate) struct Form<'a> {
    pub opcode: OpcodeDesc<'a>,
    pub origin: Origin<'a>,
    /// The `AsmString` in this syntax.
    pub text: String,
    /// What follows the mnemonic.
    pub formals: Vec<Formal<'a>>,
    /// Whether the CPU has the features for it, and it has no defect.
    pub is_available: bool,
    /// What is wrong with the `AsmString` or the alias.
    pub(super) defect: Option<String>,
    /// Of the opcode.
    pub(super) operand_count: usize,
    /// Where the machine operands come from, in order.
    pub(super) sources: Vec<Source>,
    /// Pairs of formal operands that have one name.
    pub(super) repeats: Vec<(usize, usize)>,
    /// Pairs of machine operands that are tied, and that are both written.
    pub(super) written_ties: Vec<(usize, usize)>,
}

/// What a form expects at one place.
pub(crate) enum Formal<'a> {
    /// Literal text, and what a `TokenAlias` allows in its place.
    Token { text: String, aliases: Vec<&'a str> },
    /// A register that the `AsmString` names.
    Register(MCRegisterDesc<'a>),
    /// With a match class, its methods say what fits. Otherwise it is a register of the type's
    /// class, or else an expression.
    Operand {
        name: String,
        operand_type: OperandType<'a>,
        /// The type's, which are asked for at each attempt.
        match_class: Option<MatchClass<'a>>,
        register_class: Option<MCRegisterClass<'a>>,
    },
}

impl<'a> Formal<'a> {
    pub(super) fn operand(name: String, operand_type: OperandType<'a>) -> Self {
        let (match_class, register_class) =
            (operand_type.match_class(), operand_type.register_class());
        Formal::Operand { name, operand_type, match_class, register_class }
    }

    pub fn match_class(&self) -> Option<MatchClass<'a>> {
        match self {
            Formal::Operand { match_class, .. } => *match_class,
            Formal::Token { .. } | Formal::Register(_) => None,
        }
    }

    /// Whether this is a token, and `written` is it in either case.
    pub fn is_token(&self, written: &str) -> bool {
        let Formal::Token { text, aliases } = self else { return false };
        text.eq_ignore_ascii_case(written)
            || aliases.iter().any(|alias| alias.eq_ignore_ascii_case(written))
    }

    /// Whether this is the register, or a class that has it. A class without members has all.
    pub fn admits(&self, register: Register) -> bool {
        match self {
            Formal::Token { .. } => false,
            Formal::Register(fixed) => fixed.register() == register,
            Formal::Operand { operand_type, register_class, .. } => match register_class {
                Some(class) => class.contains(register) || class.members().is_empty(),
                None => operand_type.kind() == OperandKind::Register,
            },
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Origin<'a> {
    Opcode(OpcodeDesc<'a>),
    Alias(InstAlias<'a>),
}

impl<'a> Origin<'a> {
    pub(super) fn asm_string(self) -> &'a str {
        match self {
            Origin::Opcode(opcode) => opcode.asm_string(),
            Origin::Alias(alias) => alias.asm_string(),
        }
    }

    pub(super) fn variant_name(self) -> &'a str {
        match self {
            Origin::Opcode(opcode) => opcode.asm_info().variant_name(),
            Origin::Alias(alias) => alias.variant_name(),
        }
    }

    pub fn predicates(self) -> List<'a, Predicate<'a>> {
        match self {
            Origin::Opcode(opcode) => opcode.predicates(),
            Origin::Alias(alias) => alias.predicates(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// All the machine operands of a formal operand.
    Formal(usize),
    /// A copy of an earlier machine operand.
    Tied(usize),
    Fixed(Operand),
}

impl<'a> Form<'a> {
    pub(super) fn new(matcher: &Matcher<'a>, variant: AsmVariant<'a>, origin: Origin<'a>) -> Self {
        let mut text = String::new();
        select_variant(origin.asm_string(), variant.number(), &mut text);
        let (opcode, slots) = match origin {
            Origin::Opcode(opcode) => (opcode, Some(opcode_slots(opcode))),
            Origin::Alias(alias) => (alias.result().opcode(), alias_slots(alias)),
        };
        let mut defect =
            slots.is_none().then(|| "its arguments do not fit the opcode's operands".into());
        let mut slots = slots.unwrap_or_default();
        if slots.len() > MOST_OPERANDS || text.len() > LONGEST_TEXT {
            defect = Some(format!(
                "it is past the limits of {MOST_OPERANDS} operands and {LONGEST_TEXT} bytes"
            ));
            slots.clear();
            text = first_token(&text, variant).into();
        }
        let mut formals = Vec::new();
        for token in
            tokens(text.trim_start().split_at(first_token(&text, variant).len()).1, variant)
        {
            match token {
                Token::Literal { text, stands_alone } => {
                    formals.push(literal(matcher, variant, text, stands_alone));
                }
                Token::Operand(name) => {
                    let before = formals.len();
                    formals.extend(slots_named(&slots, name));
                    if formals.len() == before {
                        defect.get_or_insert(format!(
                            "there is no operand {}",
                            quoted(&format!("${name}"))
                        ));
                    }
                }
            }
        }
        let is_available = defect.is_none() && matcher.features.allow(origin.predicates());
        let (sources, repeats, written_ties) = Default::default();
        let mut form = Form {
            opcode,
            origin,
            text,
            formals,
            is_available,
            defect,
            operand_count: opcode.operands().len(),
            sources,
            repeats,
            written_ties,
        };
        form.connect(&slots);
        form
    }

    fn formal_named(&self, wanted: &str) -> Option<usize> {
        self.formals
            .iter()
            .position(|formal| matches!(formal, Formal::Operand { name, .. } if name == wanted))
    }

    fn connect(&mut self, slots: &[Slot]) {
        for (again, formal) in self.formals.iter().enumerate() {
            if let Formal::Operand { name, .. } = formal {
                let first = self.formal_named(name).filter(|&first| first < again);
                self.repeats.extend(first.map(|first| (first, again)));
            }
        }
        let written = |slot: &Slot| match &slot.content {
            Content::Named { name, .. } => self.formal_named(name).map(Source::Formal),
            Content::Fixed(operand) => Some(Source::Fixed(*operand)),
            Content::Unwritten => None,
        };
        let operands = self.opcode.operands();
        let tie = |slot: &Slot| operands.get(slot.first).filter(|_| slot.width == 1)?.tied_to();
        let (mut sources, mut written_ties) = (Vec::new(), Vec::new());
        for slot in slots {
            let twin = || written(slots.iter().find(|later| tie(later) == Some(slot.first))?);
            match (written(slot), tie(slot)) {
                (Some(source), Some(earlier)) => {
                    sources.push(source);
                    written_ties.push((earlier, slot.first));
                }
                (Some(source), None) => sources.push(source),
                (None, Some(earlier)) => sources.push(Source::Tied(earlier)),
                // LLVM fills in 0 for an operand that is written nowhere.
                (None, None) => {
                    let source = twin().unwrap_or(Source::Fixed(Operand::Imm(0)));
                    sources.extend(std::iter::repeat_n(source, slot.width));
                }
            }
        }
        (self.sources, self.written_ties) = (sources, written_ties);
    }
}

fn literal<'a>(
    matcher: &Matcher<'a>,
    variant: AsmVariant,
    text: &str,
    stands_alone: bool,
) -> Formal<'a> {
    if let Some(name) = text.strip_prefix(variant.register_prefix()).filter(|_| stands_alone)
        && let Some(&register) = matcher
            .registers_named(name)
            .iter()
            .rfind(|register| register.asm_name().eq_ignore_ascii_case(name))
    {
        return Formal::Register(register);
    }
    let aliases = matcher.assembly.token_aliases().filter(|alias| alias.to() == text);
    Formal::Token { text: text.into(), aliases: aliases.map(|alias| alias.from()).collect() }
}

/// The form with the types of its operands: `addq <GR64>, <GR64>`.
impl fmt::Display for Form<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = self.text.trim();
        while let Some(character) = rest.chars().next() {
            let operand = super::asm_string::operand(rest)
                .and_then(|(name, after)| Some((&self.formals[self.formal_named(name)?], after)));
            if let Some((Formal::Operand { operand_type, .. }, after)) = operand {
                write!(f, "<{}>", operand_type.name())?;
                rest = after;
                continue;
            }
            if character != '\\' {
                write!(f, "{character}")?;
            }
            rest = &rest[character.len_utf8()..];
        }
        Ok(())
    }
}

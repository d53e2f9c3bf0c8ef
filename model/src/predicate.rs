//! Questions about an instruction.

use crate::ids::*;

/// One per predicate record. Nesting is at most 64 deep.
#[derive(Clone, Debug)]
pub struct Predicate {
    pub def: DefId,
    /// The name of the first `SchedPredicate` that stands for it, or else its own, if either has one.
    pub name: Option<String>,
    pub check: Check,
}

/// A `u16` is an operand's index, results first, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    Constant(bool),
    Not(PredicateId),
    All(Vec<PredicateId>),
    Any(Vec<PredicateId>),
    /// The opcode is one of these, which are sorted.
    Opcode(Vec<OpcodeId>),
    /// The first case that lists the opcode decides.
    Switch {
        cases: Vec<(Vec<OpcodeId>, PredicateId)>,
        default: PredicateId,
    },
    /// The instruction has this many operands.
    OperandCount(u16),
    IsRegister(u16),
    IsImmediate(u16),
    IsVirtualRegister(u16),
    /// The operand is a register operand that holds no register.
    IsNoRegister(u16),
    SameRegister(u16, u16),
    /// A test of a register operand, or of what `mapper` makes of it. The test is `Test::Register`
    /// or `Test::NonZero`.
    Register {
        operand: u16,
        mapper: Option<HookId>,
        test: Test,
    },
    /// A test of an immediate operand, or of what `mapper` makes of it.
    Immediate {
        operand: u16,
        mapper: Option<HookId>,
        test: Test,
    },
    /// The answer of a hook that is neither a mapper nor a constant.
    Hook(HookId),
}

impl Check {
    /// The predicates that this one is directly made of.
    pub fn parts(&self) -> Vec<PredicateId> {
        match self {
            Check::Not(part) => vec![*part],
            Check::All(parts) | Check::Any(parts) => parts.clone(),
            Check::Switch { cases, default } => {
                cases.iter().map(|&(_, check)| check).chain([*default]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The case of a `Switch` that decides for `opcode`.
    pub fn case_for(
        cases: &[(Vec<OpcodeId>, PredicateId)],
        opcode: OpcodeId,
    ) -> Option<PredicateId> {
        let &(_, check) =
            cases.iter().find(|(opcodes, _)| opcodes.binary_search(&opcode).is_ok())?;
        Some(check)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    Equal(i64),
    Less(i64),
    Greater(i64),
    NonZero,
    Register(RegisterId),
    /// Equal to the value of a constant hook.
    Constant(HookId),
}

/// Something that only the user's code can answer.
#[derive(Clone, Debug)]
pub struct Hook {
    /// Unique in the target, but not always an identifier: the record's name, or else the C++
    /// name (`AM::getShift`), or else the name of the enclosing record.
    pub name: String,
    pub kind: HookKind,
    /// The C++ that it stands for, or the feature's name. Only for documentation.
    pub text: String,
    /// The first record that needs it, or the `SubtargetFeature`.
    pub def: DefId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HookKind {
    /// A `SchedPredicate`.
    Code,
    /// A `CheckNonPortable`, which llvm-mca takes as false.
    NonPortable,
    /// A `CheckFunctionPredicate`, with or without TII.
    Function,
    /// A `FunctionMapper`: from an operand's value to a number.
    Mapper,
    /// The symbolic value of a `CheckImmOperand_s`.
    Constant,
    /// The `SubtargetFeature` of a `FeatureSchedPredicate`.
    Feature,
}

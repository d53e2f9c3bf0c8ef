//! Predicates as text, for people.

use crate::{Check, HookId, HookKind, OpcodeId, PredicateId, Target, Test};

impl Target {
    /// The conditions of an arm, joined by `&&`.
    pub fn describe_all(&self, conditions: &[PredicateId]) -> String {
        match conditions {
            [only] => self.describe(*only),
            _ => self.join(conditions, " && ", "true"),
        }
    }

    /// A predicate in a notation like C's, where `op2` is operand 2. C++ text stays as it is.
    pub fn describe(&self, predicate: PredicateId) -> String {
        match &self.predicates[predicate].check {
            Check::Constant(value) => value.to_string(),
            Check::Not(part) => format!("!({})", self.describe(*part)),
            Check::All(parts) => self.describe_all(parts),
            Check::Any(parts) => self.join(parts, " || ", "false"),
            Check::Opcode(opcodes) => self.describe_opcodes(opcodes),
            Check::Switch { cases, default } => {
                let case = |(opcodes, part): &(Vec<_>, _)| {
                    format!("{} ? {} : ", self.describe_opcodes(opcodes), self.nested(*part))
                };
                cases.iter().map(case).collect::<String>() + &self.nested(*default)
            }
            Check::OperandCount(count) => format!("operand_count == {count}"),
            Check::IsRegister(operand) => format!("is_register(op{operand})"),
            Check::IsImmediate(operand) => format!("is_immediate(op{operand})"),
            Check::IsVirtualRegister(operand) => format!("is_virtual(op{operand})"),
            Check::IsNoRegister(operand) => format!("op{operand} == no_register"),
            Check::SameRegister(first, second) => format!("op{first} == op{second}"),
            Check::Register { operand, mapper, test }
            | Check::Immediate { operand, mapper, test } => {
                self.describe_test(*operand, *mapper, *test)
            }
            Check::Hook(hook) => match self.hooks[*hook].kind {
                HookKind::Feature => format!("has_feature({})", self.hooks[*hook].name),
                HookKind::Function => format!("{}(instruction)", self.hooks[*hook].text),
                _ => self.hooks[*hook].text.trim().to_owned(),
            },
        }
    }

    fn join(&self, parts: &[PredicateId], operator: &str, empty: &str) -> String {
        let parts: Vec<_> = parts.iter().map(|&part| self.nested(part)).collect();
        if parts.is_empty() { empty.into() } else { parts.join(operator) }
    }

    fn nested(&self, predicate: PredicateId) -> String {
        let is_compound = match self.predicates[predicate].check {
            Check::All(_) | Check::Any(_) | Check::Switch { .. } => true,
            Check::Hook(hook) => {
                matches!(self.hooks[hook].kind, HookKind::Code | HookKind::NonPortable)
            }
            _ => false,
        };
        if is_compound {
            format!("({})", self.describe(predicate))
        } else {
            self.describe(predicate)
        }
    }

    fn describe_opcodes(&self, opcodes: &[OpcodeId]) -> String {
        let names: Vec<_> =
            opcodes.iter().map(|&opcode| self.opcodes[opcode].name.as_str()).collect();
        format!("opcode in [{}]", names.join(", "))
    }

    fn describe_test(&self, operand: u16, mapper: Option<HookId>, test: Test) -> String {
        let value = match mapper {
            Some(mapper) => format!("{}(op{operand})", self.hooks[mapper].text),
            None => format!("op{operand}"),
        };
        match test {
            Test::Equal(other) => format!("{value} == {other}"),
            Test::Less(bound) => format!("{value} < {bound}"),
            Test::Greater(bound) => format!("{value} > {bound}"),
            Test::NonZero => format!("{value} != 0"),
            Test::Register(register) => format!("{value} == {}", self.registers[register].name),
            Test::Constant(constant) => format!("{value} == {}", self.hooks[constant].text),
        }
    }
}

//! The operands of instructions: their types, their parts and their ties.

use schedgen_base::diagnostic::{Diagnostic, suggestion};
use schedgen_eval::{Dag, DagArg, DefId, Value};
use schedgen_model::isa::{
    DeclaredOperand, Detail, MachineOperand, OperandSyntax, OperandType, OperandTypeId, Signature,
    SignatureId,
};
use schedgen_model::{OperandKind, RegisterId};

use super::IsaReader;
use crate::read::operands::{is_ellipsis, kind, parts};
use crate::read::reader::UNUSABLE_FIELD;

/// The fields that make up a signature.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct SignatureKey<'a> {
    results: Option<&'a Dag<'a>>,
    sources: Option<&'a Dag<'a>>,
    constraints: &'a str,
    implicit_defs: &'a [Value<'a>],
    implicit_uses: &'a [Value<'a>],
}

impl<'a> IsaReader<'_, 'a> {
    pub(super) fn signature(&mut self, instruction: DefId) -> SignatureId {
        let (read, field) = (self.read, self.read.field);
        let key = SignatureKey {
            results: read.dag(instruction, field.OutOperandList),
            sources: read.dag(instruction, field.InOperandList),
            constraints: read.text(instruction, field.Constraints).unwrap_or(""),
            implicit_defs: read.list(instruction, field.Defs),
            implicit_uses: read.list(instruction, field.Uses),
        };
        let has_variadic_defs = |signature: &Signature| {
            signature.is_variadic && read.bit(instruction, field.variadicOpsAreDefs)
        };
        if let Some(&known) = self.signature_ids.get(&key) {
            let signature = &self.set.signatures[known];
            if has_variadic_defs(signature) == signature.variadic_ops_are_defs {
                return known;
            }
        }

        let mut signature = Signature::default();
        self.declare(&mut signature, key.results);
        signature.declared_results = signature.declared.len();
        self.declare(&mut signature, key.sources);
        signature.variadic_ops_are_defs = has_variadic_defs(&signature);
        signature.implicit_defs = self.listed_registers(key.implicit_defs);
        signature.implicit_uses = self.listed_registers(key.implicit_uses);
        // Other constraints, such as `@earlyclobber $rd`, concern a register allocator only.
        let ties = key.constraints.split(',').filter(|tie| tie.trim_start().starts_with('$'));
        for (left, right) in ties.filter_map(|tie| tie.split_once('=')) {
            let find = |name: &str| self.operand_named(instruction, &signature, name.trim());
            if let (Some(left), Some(right)) = (find(left), find(right))
                && left != right
            {
                signature.operands[left.max(right)].tied_to = Some(left.min(right));
            }
        }
        let id = self.set.signatures.push(signature);
        self.signature_ids.insert(key, id);
        id
    }

    fn listed_registers(&mut self, list: &[Value]) -> Vec<RegisterId> {
        list.iter().filter_map(|item| self.registers.register(item.as_def()?)).collect()
    }

    fn declare(&mut self, signature: &mut Signature, list: Option<&'a Dag<'a>>) {
        let reader = self.read.reader;
        for argument in list.map_or(&[][..], |dag| dag.args) {
            if argument.value.as_def().is_some_and(|def| is_ellipsis(reader, def)) {
                signature.is_variadic = true;
                continue;
            }
            let Some(operand) = self.declared_operand(argument, 0) else { continue };
            let whole = &self.set.operand_types[operand.operand_type];
            if reader.spend(whole.def, 16 + 4 * whole.parts.len()).is_none() {
                return;
            }
            let machine_operand = |operand_type| MachineOperand {
                declared: signature.declared.len(),
                operand_type,
                is_optional_def: whole.is_optional_def,
                tied_to: None,
            };
            if whole.parts.is_empty() {
                signature.operands.push(machine_operand(operand.operand_type));
            }
            signature
                .operands
                .extend(whole.parts.iter().map(|part| machine_operand(part.operand_type)));
            signature.declared.push(operand);
        }
    }

    /// `Type:$name`, or `(Type $part, $part):$name`.
    fn declared_operand(&mut self, argument: &DagArg, depth: usize) -> Option<DeclaredOperand> {
        let (def, parts) = match argument.value {
            Value::Dag(dag) => (dag.operator.value.as_def()?, dag.args),
            value => (value.as_def()?, &[][..]),
        };
        let name = |argument: &DagArg| String::from(argument.name.unwrap_or_default());
        Some(DeclaredOperand {
            name: name(argument),
            operand_type: self.nested_operand_type(def, depth),
            part_names: parts.iter().map(name).collect(),
        })
    }

    pub(super) fn operand_type(&mut self, def: DefId) -> OperandTypeId {
        self.nested_operand_type(def, 0)
    }

    fn nested_operand_type(&mut self, def: DefId, depth: usize) -> OperandTypeId {
        if let Some(&known) = self.operand_type_ids.get(&def) {
            return known;
        }
        let (read, reader, field) = (self.read, self.read.reader, self.read.field);
        let kind = kind(reader, def);
        // Since LLVM 22 a class can depend on the hardware mode. The first mode stands for all.
        let named_class = read.def(def, field.RegClass).unwrap_or(def);
        let register_class = match kind {
            OperandKind::Register => (self.registers.class(named_class))
                .or_else(|| self.registers.class(*read.defs(named_class, field.Objects).first()?)),
            _ => None,
        };
        let syntax = match self.detail >= Detail::Assembly {
            true => self.operand_syntax(def),
            false => OperandSyntax::default(),
        };
        let id = self.set.operand_types.push(OperandType {
            name: read.name(def),
            def,
            kind,
            register_class,
            parts: Vec::new(),
            is_optional_def: reader.is(def, read.class.OptionalDefOperand),
            category: read.string(def, field.OperandType),
            syntax,
        });
        self.operand_type_ids.insert(def, id);
        if read.admits_depth(def, depth) {
            let parts = parts(reader, def).iter();
            self.set.operand_types[id].parts =
                parts.filter_map(|part| self.declared_operand(part, depth + 1)).collect();
        }
        id
    }

    /// The machine operand that `$name` or `$name.part` means in a constraint.
    fn operand_named(
        &self,
        instruction: DefId,
        signature: &Signature,
        text: &str,
    ) -> Option<usize> {
        let reader = self.read.reader;
        reader.spend(instruction, signature.operands.len() / 4)?;
        let name = text.strip_prefix('$').unwrap_or(text);
        let (whole, part) = name.split_once('.').map_or((name, None), |(a, b)| (a, Some(b)));
        let mut first = 0;
        for operand in &signature.declared {
            let parts = &self.set.operand_types[operand.operand_type].parts;
            let offset = match part {
                None if operand.name == whole => Some(0),
                None => {
                    operand.part_names.iter().take(parts.len()).position(|known| known == whole)
                }
                Some(part) if operand.name == whole => {
                    parts.iter().position(|known| known.name == part)
                }
                Some(_) => None,
            };
            if let Some(offset) = offset {
                return Some(first + offset);
            }
            first += parts.len().max(1);
        }
        let subject = reader.mention(instruction, "instruction");
        let span = reader.at_field(instruction, self.read.field.Constraints);
        let names = signature.declared.iter().map(|operand| operand.name.as_str());
        let advice = "an `Op` calls its results `$def0`, `$def1` and its sources `$use0`, `$use1`";
        let problem =
            Diagnostic::new(&UNUSABLE_FIELD, span, format!("{subject} has no operand `{text}`"))
                .label("this constraint ties it")
                .help(suggestion(whole, names, advice));
        reader.report(instruction, problem);
        None
    }
}

//! The types of operands, and how assembly writes them. They keep their names, by which the
//! assembler's modules know them.

use std::collections::{BTreeMap, BTreeSet};

use schedgen_model::OperandKind;
use schedgen_model::isa::{Argument, DeclaredOperand, MatchClassId, OperandType, OperandTypeId};

use super::{IsaWriter, in_dependency_order};
use crate::tablegen::{Document, bit, body, declare, definition, list, quoted, reference, text};
use crate::words;

impl IsaWriter<'_> {
    pub(super) fn write_operand_types(&self, out: &mut Document) {
        let (naming, types) = (self.naming, &self.set.operand_types);
        let declared =
            naming.opcodes.iter().flat_map(|&opcode| &self.set.signature(opcode).declared);
        let mut roots: BTreeSet<_> = declared.map(|operand| operand.operand_type).collect();
        for argument in self.kept_patterns().flat_map(|pattern| &pattern.arguments) {
            if let Argument::Operand { operand_type, .. } = argument {
                roots.insert(*operand_type);
            }
        }
        let parts =
            |id: OperandTypeId| types[id].parts.iter().map(|part| part.operand_type).collect();
        let mut used = Vec::new();
        in_dependency_order(roots, parts, |id| used.push(&types[id]));
        used.retain(|operand| !self.is_defined(operand));
        if used.is_empty() {
            return;
        }

        out.heading("Operands");
        let value_types =
            used.iter().map(|operand| &operand.syntax.value_type).filter(|name| !name.is_empty());
        let value_types: BTreeSet<_> = value_types.collect();
        let value_types: BTreeMap<_, _> =
            value_types.into_iter().map(|name| (name, naming.claim_like(name))).collect();
        if !value_types.is_empty() {
            out.statement("class ValueType;");
            declare(out, "ValueType", value_types.values());
        }
        if used.iter().any(|operand| is_pointer(operand)) {
            out.comment("A register whose class the compiler chooses.");
            out.statement("class PointerLikeRegClass : DAGOperand;");
        }
        let match_classes = self
            .write_match_classes(out, used.iter().filter_map(|operand| operand.syntax.match_class));
        out.gap();
        for operand in used {
            let match_class = operand
                .syntax
                .match_class
                .map(|id| naming.in_body("AsmOperandClass", &match_classes[&id]));
            let value_type = value_types
                .get(&operand.syntax.value_type)
                .map(|name| naming.in_body("ValueType", name));
            let name = definition(&naming.named(operand.def, &operand.name));
            out.statement(format_args!(
                "def {name} : {}",
                self.operand_type(operand, match_class, value_type)
            ));
        }
    }

    /// All that follows the `:`.
    fn operand_type(
        &self,
        operand: &OperandType,
        match_class: Option<String>,
        value_type: Option<String>,
    ) -> String {
        let category = text(&operand.category).filter(|_| operand.category != "OPERAND_UNKNOWN");
        let mut fields = vec![
            ("ValueType Type", value_type),
            (
                "string PrintMethod",
                text(&operand.syntax.print_method)
                    .filter(|_| operand.syntax.print_method != "printOperand"),
            ),
            ("string EncoderMethod", text(&operand.syntax.encoder_method)),
        ];
        let parents = match operand.register_class {
            _ if is_pointer(operand) => "PointerLikeRegClass".into(),
            Some(class) => {
                let class = &self.set.register_classes[class];
                fields.push(("ParserMatchClass", match_class));
                format!(
                    "RegisterOperand<{}>",
                    reference("RegisterClass", &self.naming.register_class(class.def, &class.name))
                )
            }
            None if !self.is_full => {
                fields.push(("OperandType", category));
                "Operand".into()
            }
            None => {
                let is_default = match_class.as_deref() == Some("ImmAsmOperand");
                fields.push((
                    "ParserMatchClass",
                    (!is_default).then(|| match_class.unwrap_or("?".into())),
                ));
                fields.push(("OperandType", category));
                let parts = if operand.parts.is_empty() {
                    String::new()
                } else {
                    format!("<{}>", self.operand_list("ops", &operand.parts, false))
                };
                format!(
                    "CustomOperand{parts}{}",
                    if operand.is_optional_def { ", OptionalDefOperand" } else { "" }
                )
            }
        };
        parents + &body(fields)
    }

    fn write_match_classes(
        &self,
        out: &mut Document,
        used: impl Iterator<Item = MatchClassId>,
    ) -> BTreeMap<MatchClassId, String> {
        let all = &self.assembly.match_classes;
        let mut names: BTreeMap<MatchClassId, String> = BTreeMap::new();
        out.gap();
        in_dependency_order(
            used,
            |id| all[id].super_classes.clone(),
            |id| {
                let class = &all[id];
                if class.def_name == "ImmAsmOperand" {
                    names.insert(id, class.def_name.clone());
                    return;
                }
                let method = |stated: &str, prefix: &str, suffix: &str| {
                    (stated != [prefix, &class.name, suffix].concat()).then(|| quoted(stated))
                };
                let supers = class
                    .super_classes
                    .iter()
                    .map(|other| self.naming.in_body("AsmOperandClass", &names[other]));
                let fields = body([
                    ("Name", Some(quoted(&class.name))),
                    ("SuperClasses", (!class.super_classes.is_empty()).then(|| list(supers))),
                    ("PredicateMethod", method(&class.predicate_method, "is", "")),
                    ("RenderMethod", method(&class.render_method, "add", "Operands")),
                    ("DefaultMethod", method(&class.default_method, "default", "Operands")),
                    ("ParserMethod", text(&class.parser_method)),
                    ("IsOptional", bit(class.is_optional)),
                ]);
                let name = self.naming.claim_like(&class.def_name);
                out.statement(format_args!("def {} : AsmOperandClass{fields}", definition(&name)));
                names.insert(id, name);
            },
        );
        names
    }

    /// `(ins GPR:$left, (address $base, $offset):$place)`.
    pub(super) fn operand_list(
        &self,
        operator: &str,
        operands: &[DeclaredOperand],
        is_variadic: bool,
    ) -> String {
        let entries = operands.iter().map(|operand| {
            let mut entry = self.operand_type_name(operand.operand_type);
            if !operand.part_names.is_empty() {
                let parts = operand.part_names.iter().map(|name| with_name("?", name));
                entry = format!("({entry} {})", words::join(parts, ", "));
            }
            with_name(&entry, &operand.name)
        });
        let entries = words::join(entries.chain(is_variadic.then(|| "variable_ops".into())), ", ");
        format!("({})", format!("{operator} {entries}").trim_end())
    }

    /// A reference that also holds in the body of a def.
    pub(super) fn operand_type_name(&self, id: OperandTypeId) -> String {
        let operand = &self.set.operand_types[id];
        let name = match &*operand.name {
            "Imm" if self.is_defined(operand) => "Imm".into(),
            name if self.is_defined(operand) => self.naming.register_class(operand.def, name),
            name => self.naming.named(operand.def, name),
        };
        self.naming.in_body("DAGOperand", &name)
    }

    /// Whether it is a register class, or the prelude's `Imm`.
    fn is_defined(&self, operand: &OperandType) -> bool {
        let target = self.naming.target;
        let is_class = operand
            .register_class
            .is_some_and(|class| self.set.register_classes[class].def == operand.def);
        is_class
            || operand.name == "Imm"
                && target.sources.file_of(target.definitions.span(operand.def)).is_library()
    }
}

pub(super) fn with_name(value: &str, name: &str) -> String {
    if name.is_empty() { value.to_owned() } else { format!("{value}:${name}") }
}

fn is_pointer(operand: &OperandType) -> bool {
    operand.kind == OperandKind::Register && operand.register_class.is_none()
}

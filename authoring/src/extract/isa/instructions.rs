//! The opcodes. Those that differ only in their names share a statement.

use std::collections::HashMap;

use schedgen_model::isa::{DeclaredOperand, Signature};
use schedgen_model::{Flag, OpcodeId};

use super::IsaWriter;
use crate::tablegen::{Document, bit, body, define, list, quoted, text};
use crate::words;

/// For the opcodes whose operands have names of their own.
const CLASS: &str =
    "class Inst<list<SchedReadWrite> rw, dag results, dag sources, string syntax> : Instruction {";

/// What an opcode itself says about scheduling.
pub(in crate::extract) struct OpcodeSchedule<'s> {
    pub writes_and_reads: &'s [String],
    pub itinerary: Option<String>,
    /// Some CPU says nothing about it.
    pub has_gap: bool,
}

impl IsaWriter<'_> {
    pub(super) fn write_instructions(&self, out: &mut Document, schedules: &[OpcodeSchedule]) {
        let (naming, opcodes) = (self.naming, &self.naming.target.opcodes);
        let mut all: Vec<_> = naming.opcodes.iter().copied().zip(schedules).collect();
        // The order of the defs can decide between two forms of a mnemonic.
        let is_ordered = |opcode: OpcodeId| self.assembly.opcodes[opcode].has_position_order;
        all.sort_by_key(|&(opcode, _)| is_ordered(opcode).then_some(opcodes[opcode].def));

        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        let mut positions = HashMap::new();
        for (opcode, schedule) in all {
            let shape = self.shape(opcode, schedule);
            let key = (shape.clone(), is_ordered(opcode).then_some(opcode));
            let position = *positions.entry(key).or_insert(groups.len());
            if position == groups.len() {
                groups.push((shape, Vec::new()));
            }
            groups[position].1.push(naming.name(opcodes[opcode].def));
        }

        out.heading("Instructions");
        let has_syntax = groups.iter().any(|(shape, _)| shape.starts_with("Inst<"));
        if has_syntax {
            out.block(CLASS, "}", |out| {
                let fields = [
                    "SchedRW = rw",
                    "OutOperandList = results",
                    "InOperandList = sources",
                    "AsmString = syntax",
                ];
                let flags = ["mayLoad = false", "mayStore = false", "hasSideEffects = false"];
                for field in ["Namespace = \"Schedgen\""].into_iter().chain(fields).chain(flags) {
                    out.statement(format_args!("let {field};"));
                }
            });
            out.gap();
        }
        for (shape, names) in &groups {
            if !has_syntax {
                out.gap();
            }
            define(out, names, shape);
        }
    }

    /// All that follows the `:` of the opcode's def.
    fn shape(&self, id: OpcodeId, schedule: &OpcodeSchedule) -> String {
        let (opcode, syntax) = (&self.naming.target.opcodes[id], &self.assembly.opcodes[id]);
        let (signature, asm_string) = (self.set.signature(id), &self.set.opcodes[id].asm_string);
        let (results, sources) = signature.declared.split_at(signature.declared_results);
        let rw = list(schedule.writes_and_reads);
        let types = |operands: &[DeclaredOperand]| {
            list(operands.iter().map(|operand| self.operand_type_name(operand.operand_type)))
        };
        let is_op = !signature.is_variadic
            && !signature.declared.is_empty()
            && are_numbered(results, "def")
            && are_numbered(sources, "use");

        let (parent, asm_field) = if !opcode.declares_operands {
            (format!("Op<{rw}>"), text(asm_string))
        } else if is_op {
            (format!("Op<{rw}, {}, {}>", types(results), types(sources)), text(asm_string))
        } else {
            let results = self.operand_list("outs", results, false);
            let sources = self.operand_list("ins", sources, signature.is_variadic);
            (format!("Inst<{rw}, {results}, {sources}, {}>", quoted(asm_string)), None)
        };
        let flags = Flag::FIELDS.map(|(flag, field)| match opcode.flags.get(flag) {
            Some(is_set) => (field, bit(is_set)),
            None => (field, Some("?".into())),
        });
        let fields = [
            ("AsmString", asm_field),
            ("Constraints", text(&self.ties(signature))),
            ("Defs", self.register_list(&signature.implicit_defs)),
            ("Uses", self.register_list(&signature.implicit_uses)),
            ("variadicOpsAreDefs", bit(signature.variadic_ops_are_defs)),
            ("Itinerary", schedule.itinerary.clone()),
            ("Size", (opcode.size != 0).then(|| opcode.size.to_string())),
            ("isMeta", bit(opcode.is_meta)),
            ("hasNoSchedulingInfo", bit(schedule.has_gap)),
        ];
        let for_assembly = [
            ("Predicates", self.predicates(&syntax.requirements)),
            ("isCodeGenOnly", bit(syntax.is_code_gen_only && !asm_string.is_empty())),
            ("isAsmParserOnly", bit(syntax.is_asm_parser_only)),
            ("isCommutable", bit(syntax.is_commutable)),
            ("AsmVariantName", text(&syntax.variant_name)),
            ("HasPositionOrder", bit(syntax.has_position_order)),
            ("string AsmMatchConverter", text(&syntax.converter)),
            ("string TwoOperandAliasConstraint", text(&syntax.two_operand_alias_constraint)),
        ];
        self.naming.charge(&(parent + &body(fields.into_iter().chain(flags).chain(for_assembly))))
    }

    /// `$dst = $src, $base = $address.0`.
    fn ties(&self, signature: &Signature) -> String {
        let name = |index: usize| {
            let declared = signature.operands[index].declared;
            let offset =
                index - signature.operands.partition_point(|operand| operand.declared < declared);
            let operand = &signature.declared[declared];
            match (operand.part_names.get(offset), offset) {
                (Some(part), _) if !part.is_empty() => format!("${part}"),
                (_, 0) => format!("${}", operand.name),
                _ => format!(
                    "${}.{}",
                    operand.name, self.set.operand_types[operand.operand_type].parts[offset].name
                ),
            }
        };
        let ties = signature.operands.iter().enumerate().filter_map(|(index, operand)| {
            Some(format!("{} = {}", name(operand.tied_to?), name(index)))
        });
        words::join(ties, ", ")
    }
}

/// Whether they have the names that an `Op` gives them.
fn are_numbered(operands: &[DeclaredOperand], stem: &str) -> bool {
    let has_number = |(index, operand): (usize, &DeclaredOperand)| {
        operand.name == format!("{stem}{index}") && operand.part_names.is_empty()
    };
    operands.iter().enumerate().all(has_number)
}

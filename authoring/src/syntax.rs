//! The ways to write each opcode in assembly, for showing and for searching.

use std::collections::{BTreeMap, BTreeSet};

use schedgen_asm::asm_string::{operand, select_variant};
use schedgen_model::isa::{Argument, DeclaredOperand, InstructionSet, OperandTypeId};
use schedgen_model::{IdVec, OpcodeId};
use serde::Serialize;

#[derive(Default)]
pub struct Syntax<'t> {
    /// An opcode's own `AsmString` in each dialect, and then its aliases. An operand is `${Type}`,
    /// or `${name}` if it is a part of the mnemonic.
    pub forms: IdVec<OpcodeId, Vec<String>>,
    /// By the name of a type, what can stand for it: registers in lower case, `mem` or `imm`.
    pub operand_words: BTreeMap<&'t str, BTreeSet<String>>,
    pub mnemonic_aliases: BTreeSet<MnemonicAlias<'t>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct MnemonicAlias<'t> {
    pub from: &'t str,
    pub to: &'t str,
}

impl<'t> Syntax<'t> {
    pub fn new(set: &'t InstructionSet) -> Syntax<'t> {
        let forms = set.opcodes.iter().map(|_| Vec::new()).collect();
        let mut syntax = Syntax { forms, ..Syntax::default() };
        for (opcode, info) in set.opcodes.enumerate() {
            let declared = &set.signature(opcode).declared;
            syntax.add(set, opcode, &info.asm_string, &|name| declared_type(set, declared, name));
        }
        let Some(assembly) = &set.assembly else { return syntax };
        for alias in &assembly.aliases {
            let type_of = |wanted: &str| {
                alias.result.arguments.iter().find_map(|argument| match argument {
                    Argument::Operand { name, operand_type } if name == wanted => {
                        Some(*operand_type)
                    }
                    _ => None,
                })
            };
            syntax.add(set, alias.result.opcode, &alias.asm_string, &type_of);
        }
        for alias in &assembly.mnemonic_aliases {
            syntax.mnemonic_aliases.insert(MnemonicAlias { from: &alias.from, to: &alias.to });
        }
        syntax
    }

    fn add(
        &mut self,
        set: &'t InstructionSet,
        opcode: OpcodeId,
        asm_string: &str,
        type_of: &dyn Fn(&str) -> Option<OperandTypeId>,
    ) {
        let dialects = set.assembly.iter().flat_map(|assembly| &assembly.variants);
        for dialect in dialects.map(|variant| usize::from(variant.number)) {
            let mut text = String::new();
            select_variant(asm_string, dialect, &mut text);
            let (mut form, mut rest) = (String::new(), text.trim());
            while !rest.is_empty() {
                if let Some((name, after)) = operand(rest) {
                    // A printer's modifier can follow the name.
                    let name = name.split(':').next().unwrap_or(name);
                    let is_in_mnemonic = !form.contains(' ');
                    let operand_type = type_of(name).filter(|_| !is_in_mnemonic);
                    let label = operand_type.map_or(name, |id| self.describe(set, id));
                    form += &format!("${{{label}}}");
                    rest = after;
                } else {
                    let is_escape = rest.starts_with('\\') || rest.starts_with("$$");
                    let mut characters = rest[usize::from(is_escape)..].chars();
                    form.extend(
                        characters.next().map(|next| if next.is_whitespace() { ' ' } else { next }),
                    );
                    rest = characters.as_str();
                }
            }
            // What a pseudo has in that place is a comment.
            let is_assembly = form.starts_with(|first: char| first.is_alphabetic() || first == '$');
            if is_assembly && !self.forms[opcode].contains(&form) {
                self.forms[opcode].push(form);
            }
        }
    }

    /// Notes the type's words, and gives its name.
    fn describe(&mut self, set: &'t InstructionSet, id: OperandTypeId) -> &'t str {
        let name = &set.operand_types[id].name;
        self.operand_words.entry(name).or_insert_with(|| words(set, id));
        name
    }
}

/// An `AsmString` can also name a part of a compound operand.
fn declared_type(
    set: &InstructionSet,
    declared: &[DeclaredOperand],
    name: &str,
) -> Option<OperandTypeId> {
    declared.iter().find_map(|operand| {
        if operand.name == name {
            return Some(operand.operand_type);
        }
        let part = operand.part_names.iter().position(|part| part == name)?;
        Some(set.operand_types[operand.operand_type].parts.get(part)?.operand_type)
    })
}

fn words(set: &InstructionSet, id: OperandTypeId) -> BTreeSet<String> {
    let operand_type = &set.operand_types[id];
    if operand_type.category == "OPERAND_MEMORY" {
        return BTreeSet::from(["mem".to_owned()]);
    }
    // A shifted register, say, starts with a register.
    let first = operand_type
        .parts
        .first()
        .map_or(operand_type, |part| &set.operand_types[part.operand_type]);
    let Some(class) = first.register_class else { return BTreeSet::from(["imm".to_owned()]) };
    let registers =
        set.register_classes[class].members.iter().map(|&member| &set.registers[member]);
    let names =
        registers.flat_map(|register| register.alt_names.iter().chain([&register.asm_name]));
    names.filter(|name| !name.is_empty()).map(|name| name.to_lowercase()).collect()
}

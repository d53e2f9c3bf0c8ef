//! Compares the instructions and registers themselves, which concern every CPU.

use std::collections::BTreeMap;

use schedgen_model::isa::{InstructionSet, Register, RegisterClass, Signature};
use schedgen_model::{Flag, OperandKind, RegisterId, Target};

use super::Side;
use super::change::{Aspect, Change, Changes, listed};
use super::opcodes::OpcodePair;

pub fn compare_opcode(targets: [&Target; 2], pair: OpcodePair) -> Vec<Change> {
    let opcodes = Side::BOTH.map(|side| &targets[side].opcodes[pair[side]]);
    let mut changes = Changes::default();
    let aspect = Aspect::Other;
    let results = opcodes.map(|opcode| opcode.declares_operands.then_some(opcode.num_defs));
    changes.note(aspect, "results", results);
    changes.note(aspect, "Size", opcodes.map(|opcode| opcode.size));
    for (flag, field) in Flag::FIELDS {
        changes.note(aspect, field, opcodes.map(|opcode| opcode.flags.get(flag)));
    }
    changes.note(aspect, "isMeta", opcodes.map(|opcode| opcode.is_meta));
    let [Some(old), Some(new)] = targets.map(|target| target.instruction_set.as_ref()) else {
        return changes.list;
    };
    let sets = [old, new];
    let mut note = |what, describe: fn(&InstructionSet, &Signature) -> Option<String>| {
        let texts = Side::BOTH.map(|side| describe(sets[side], sets[side].signature(pair[side])));
        changes.note(aspect, what, texts);
    };
    note("operands", operands);
    note("Defs", |set, signature| register_names(set, &signature.implicit_defs));
    note("Uses", |set, signature| register_names(set, &signature.implicit_uses));
    changes.note(
        aspect,
        "AsmString",
        Side::BOTH.map(|side| &*sets[side].opcodes[pair[side]].asm_string),
    );
    changes.list
}

pub fn compare_registers(targets: [&Target; 2]) -> Vec<Change> {
    let mut described: BTreeMap<String, [Option<String>; 2]> = BTreeMap::new();
    for side in Side::BOTH {
        let Some(set) = &targets[side].instruction_set else { continue };
        for register in &set.registers {
            described.entry(format!("register {}", register.name)).or_default()[side] =
                Some(overlaps(set, register));
        }
        for class in set.register_classes.iter().filter(|class| !is_anonymous(class)) {
            described.entry(format!("class {}", class.name)).or_default()[side] =
                register_names(set, &class.members);
        }
    }
    let mut changes = Changes::default();
    for (what, texts) in described {
        changes.note(Aspect::Other, &what, texts);
    }
    changes.list
}

fn operands(set: &InstructionSet, signature: &Signature) -> Option<String> {
    let fixed = signature.operands.iter().map(|operand| {
        let operand_type = &set.operand_types[operand.operand_type];
        let kind = match (operand_type.register_class, operand_type.kind) {
            (Some(class), _) => &class_name(set, &set.register_classes[class]),
            (None, OperandKind::Register) => "register",
            (None, OperandKind::Immediate) => "immediate",
            (None, OperandKind::Unknown) => "other",
        };
        let tie = operand.tied_to.map(|earlier| format!(" = op{earlier}")).unwrap_or_default();
        format!("{}{kind}{tie}", if operand.is_optional_def { "optional result " } else { "" })
    });
    let more = if signature.variadic_ops_are_defs { "more results" } else { "more" };
    listed(fixed.chain(signature.is_variadic.then(|| more.to_owned())))
}

/// An anonymous class has a number that any edit above it can change, so its members stand for it.
fn class_name(set: &InstructionSet, class: &RegisterClass) -> String {
    if !is_anonymous(class) {
        return class.name.clone();
    }
    format!("one of [{}]", register_names(set, &class.members).unwrap_or_default())
}

/// An extract names such a class after its number.
fn is_anonymous(class: &RegisterClass) -> bool {
    let number = class.name.strip_prefix("anonymous");
    number.is_some_and(|number| number.trim_start_matches('_').parse::<u32>().is_ok())
}

fn overlaps(set: &InstructionSet, register: &Register) -> String {
    let facts = [
        Some(format!("\"{}\"", register.asm_name)),
        register_names(set, &register.parts).map(|parts| format!("holds {parts}")),
        register.is_covered_by_parts.then(|| "nothing else".into()),
        register_names(set, &register.aliases).map(|aliases| format!("overlaps {aliases}")),
        register.is_constant.then(|| "constant".into()),
        register.is_artificial.then(|| "artificial".into()),
    ];
    listed(facts.into_iter().flatten()).unwrap_or_default()
}

fn register_names(set: &InstructionSet, registers: &[RegisterId]) -> Option<String> {
    listed(registers.iter().map(|&register| &set.registers[register].name))
}

//! Packs the instruction set into the runtime's pool of records.

mod assembly;
mod packer;

use std::mem::take;

use schedgen_base::limits::TABLE_SIZE;
use schedgen_base::order::Order;
use schedgen_model::isa::{
    DeclaredOperand, InstructionSet, OperandType, Register, RegisterClass, Signature,
};
use schedgen_model::{Hook, HookKind, Id, OpcodeId, OperandKind, RegisterId, Target};
use schedgen_runtime::v1::assembly::{DeclaredOperandEntry, HookEntry, OperandTypeEntry};
use schedgen_runtime::{MCInstrDesc, v1};

use self::packer::{Packer, reference};
use super::Excess;

type Descs<'d> = &'d dyn Fn(OpcodeId) -> MCInstrDesc;

/// Empty unless the instruction set was asked for.
#[derive(Default)]
pub(crate) struct IsaLayout {
    words: Vec<u32>,
    text: String,
}

impl IsaLayout {
    pub(super) fn new(target: &Target, descs: Descs) -> Result<IsaLayout, Excess> {
        let Some(isa) = &target.instruction_set else { return Ok(IsaLayout::default()) };
        if let Some(register) = isa.registers.get(TABLE_SIZE.max) {
            return Err((TABLE_SIZE, register.def));
        }
        let packer = &mut Packer::new();
        let no_assembly = Default::default();
        let syntax = isa.assembly.as_ref().unwrap_or(&no_assembly);
        let tables = v1::TablesEntry {
            opcodes: opcodes(packer, target, isa, descs),
            registers: packer.table(&isa.registers, register),
            register_classes: packer.table(&isa.register_classes, register_class),
            operand_types: packer.table(&isa.operand_types, operand_type),
            match_classes: packer.table(&syntax.match_classes, assembly::match_class),
            features: packer.table(&syntax.features, assembly::feature),
            predicates: packer.table(&syntax.requirements, assembly::predicate),
        };
        let mut opcodes_by_name: Vec<OpcodeId> = target.opcodes.ids().collect();
        opcodes_by_name.order_by_key(|&id| &target.opcodes[id].name);
        let mut registers_by_name: Vec<RegisterId> = isa.registers.ids().collect();
        registers_by_name.order_by_key(|&id| &isa.registers[id].name);
        let root = v1::InstructionSetEntry {
            tables: packer.record(&tables.words()),
            name: packer.string(&isa.name),
            opcodes: packer.all(target.opcodes.len()),
            opcodes_by_name: packer.references(&opcodes_by_name),
            registers: packer.all(isa.registers.len()),
            registers_by_name: packer.references(&registers_by_name),
            register_classes: packer.all(isa.register_classes.len()),
            unit_count: isa.unit_count as u32,
            operand_types: packer.all(isa.operand_types.len()),
            hooks: packer.list(&target.hooks, hook),
            assembly: isa
                .assembly
                .as_ref()
                .map_or(0, |syntax| assembly::pack(packer, target, syntax)),
        };
        packer.words[v1::ROOT as usize] = packer.record(&root.words());
        Ok(IsaLayout { words: take(&mut packer.words), text: take(&mut packer.text) })
    }

    pub fn pool(&self) -> v1::Pool<'_> {
        v1::Pool { words: &self.words, text: &self.text }
    }
}

fn opcodes(packer: &mut Packer, target: &Target, isa: &InstructionSet, descs: Descs) -> u32 {
    let signatures: Vec<u32> = isa.signatures.iter().map(|each| signature(packer, each)).collect();
    packer.table(&target.opcodes, |packer, index, opcode| {
        let id = OpcodeId::new(index as usize);
        let mut entry = v1::OpcodeEntry {
            index,
            name: packer.string(&opcode.name),
            desc: desc(packer, descs(id)),
            signature: signatures[isa.opcodes[id].signature.index()],
            asm_string: packer.string(&isa.opcodes[id].asm_string),
            predicates: 0,
            asm_info: 0,
            encoding: 0,
        };
        if let Some(syntax) = &isa.assembly {
            assembly::add_syntax(packer, &mut entry, opcode, &syntax.opcodes[id]);
        }
        entry.words()
    })
}

fn desc(packer: &mut Packer, desc: MCInstrDesc) -> u32 {
    let flags = v1::flag_bits(desc.flags());
    let unknown = v1::flag_bits(desc.possible_flags()) & !flags;
    let (results, size) = (desc.num_defs().unwrap_or(v1::NONE), desc.size().unwrap_or(0));
    let (traits, shape) = v1::desc_details(desc);
    let narrow =
        [flags, unknown, results, size, traits.into(), shape.declared, shape.implicit_defs];
    packer.record(&[&narrow.map(u32::from)[..], &[shape.registers]].concat())
}

fn signature(packer: &mut Packer, signature: &Signature) -> u32 {
    let operands = packer.list(&signature.operands, |packer, operand| {
        let entry = v1::OperandEntry {
            name: packer.string(&signature.declared[operand.declared].name),
            operand_type: reference(operand.operand_type),
            is_def: (operand.declared < signature.declared_results).into(),
            is_optional_def: operand.is_optional_def.into(),
            tie: operand.tied_to.map_or(0, |earlier| earlier as u32 + 1),
        };
        packer.record(&entry.words())
    });
    let entry = v1::SignatureEntry {
        operands,
        declared_operands: packer.list(&signature.declared, declared_operand),
        implicit_defs: packer.references(&signature.implicit_defs),
        implicit_uses: packer.references(&signature.implicit_uses),
        is_variadic: signature.is_variadic.into(),
        variadic_ops_are_defs: signature.variadic_ops_are_defs.into(),
    };
    packer.record(&entry.words())
}

fn declared_operand(packer: &mut Packer, operand: &DeclaredOperand) -> u32 {
    let entry = DeclaredOperandEntry {
        name: packer.string(&operand.name),
        operand_type: reference(operand.operand_type),
        part_names: packer.strings(&operand.part_names),
    };
    packer.record(&entry.words())
}

fn operand_type(packer: &mut Packer, index: u32, operand: &OperandType) -> [u32; 11] {
    let kind = match operand.kind {
        OperandKind::Register => schedgen_runtime::OperandKind::Register,
        OperandKind::Immediate => schedgen_runtime::OperandKind::Immediate,
        OperandKind::Unknown => schedgen_runtime::OperandKind::Unknown,
    };
    OperandTypeEntry {
        index,
        name: packer.string(&operand.name),
        kind: kind as u32,
        register_class: operand.register_class.map_or(0, reference),
        parts: packer.list(&operand.parts, declared_operand),
        match_class: operand.syntax.match_class.map_or(0, reference),
        category: packer.string(&operand.category),
        value_type: packer.string(&operand.syntax.value_type),
        decoder_method: packer.string(&operand.syntax.decoder_method),
        encoder_method: packer.string(&operand.syntax.encoder_method),
        print_method: packer.string(&operand.syntax.print_method),
    }
    .words()
}

fn register(packer: &mut Packer, index: u32, register: &Register) -> [u32; 11] {
    v1::RegisterEntry {
        index,
        name: packer.string(&register.name),
        asm_name: packer.string(&register.asm_name),
        alt_names: packer.strings(&register.alt_names),
        encoding: register.encoding,
        is_constant: register.is_constant.into(),
        is_artificial: register.is_artificial.into(),
        parts: packer.references(&register.parts),
        sub_registers: packer.references(&register.sub_registers),
        super_registers: packer.references(&register.super_registers),
        units: packer.record(&register.units),
    }
    .words()
}

fn register_class(packer: &mut Packer, index: u32, class: &RegisterClass) -> [u32; 5] {
    let mut indices: Vec<u32> = class.members.iter().map(|member| member.index() as u32).collect();
    indices.order();
    v1::RegisterClassEntry {
        index,
        name: packer.string(&class.name),
        members: packer.references(&class.members),
        sorted_indices: packer.record(&indices),
        decoder_method: packer.string(&class.decoder_method),
    }
    .words()
}

fn hook(packer: &mut Packer, hook: &Hook) -> u32 {
    let entry = HookEntry {
        name: packer.string(&hook.name),
        text: packer.string(&hook.text),
        is_compiler_only: matches!(hook.kind, HookKind::Code | HookKind::NonPortable).into(),
    };
    packer.record(&entry.words())
}

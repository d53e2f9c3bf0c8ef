//! Packs what only an assembler or a decoder reads.

use schedgen_model::{Opcode, Target, isa};
use schedgen_runtime::v1::OpcodeEntry;
use schedgen_runtime::v1::assembly::*;

use super::packer::{Packer, reference};

pub(super) fn pack(packer: &mut Packer, target: &Target, assembly: &isa::Assembly) -> u32 {
    let mut cpus = Vec::new();
    for (cpu, features) in target.cpus.iter().zip(&assembly.cpu_features) {
        let features = packer.references(features);
        for name in [&cpu.name].into_iter().chain(&cpu.aliases) {
            let entry = CpuFeaturesEntry { name: packer.string(name), features };
            cpus.push(packer.record(&entry.words()));
        }
    }
    let entry = AssemblyEntry {
        variants: packer.list(&assembly.variants, variant),
        match_classes: packer.all(assembly.match_classes.len()),
        aliases: packer.list(&assembly.aliases, alias),
        mnemonic_aliases: packer.list(&assembly.mnemonic_aliases, name_alias),
        token_aliases: packer.list(&assembly.token_aliases, name_alias),
        compressions: packer.list(&assembly.compressions, compression),
        features: packer.all(assembly.features.len()),
        predicates: packer.all(assembly.requirements.len()),
        cpus: packer.record(&cpus),
        tables: packer.list(&assembly.tables, table),
        prefers_smaller_instructions: assembly.prefers_smaller_instructions.into(),
        has_encodings: assembly.has_encodings.into(),
    };
    packer.record(&entry.words())
}

pub(super) fn add_syntax(
    packer: &mut Packer,
    entry: &mut OpcodeEntry,
    opcode: &Opcode,
    syntax: &isa::OpcodeSyntax,
) {
    let info = AsmInfoEntry {
        is_code_gen_only: syntax.is_code_gen_only.into(),
        is_asm_parser_only: syntax.is_asm_parser_only.into(),
        is_commutable: syntax.is_commutable.into(),
        variant_name: packer.string(&syntax.variant_name),
        converter: packer.string(&syntax.converter),
        two_operand_alias_constraint: packer.string(&syntax.two_operand_alias_constraint),
        position: if syntax.has_position_order { reference(opcode.def) } else { 0 },
    };
    entry.asm_info = packer.record(&info.words());
    entry.predicates = packer.references(&syntax.requirements);
    entry.encoding = syntax.encoding.as_ref().map_or(0, |stated| encoding(packer, stated));
}

fn encoding(packer: &mut Packer, encoding: &isa::Encoding) -> u32 {
    let entry = EncodingEntry {
        width: encoding.width,
        mask: packer.wide(encoding.mask),
        bits: packer.wide(encoding.bits),
        soft_fail: packer.wide(encoding.soft_fail),
        fields: packer.list(&encoding.fields, encoded_field),
        decoder_namespace: packer.string(&encoding.decoder_namespace),
        decoder_method: packer.string(&encoding.decoder_method),
    };
    packer.record(&entry.words())
}

fn encoded_field(packer: &mut Packer, field: &isa::EncodedField) -> u32 {
    let slices = packer.list(&field.slices, |packer, slice| {
        let isa::BitSlice { position, field_position, width } = *slice;
        packer.record(&BitSliceEntry { position, field_position, width }.words())
    });
    let (name, preset) = (packer.string(&field.name), packer.wide(field.preset));
    packer.record(&EncodedFieldEntry { name, slices, preset }.words())
}

fn variant(packer: &mut Packer, variant: &isa::AsmVariant) -> u32 {
    let entry = AsmVariantEntry {
        number: variant.number.into(),
        name: packer.string(&variant.name),
        comment_delimiter: packer.string(&variant.comment_delimiter),
        register_prefix: packer.string(&variant.register_prefix),
        tokenizing_characters: packer.string(&variant.tokenizing_characters),
        separator_characters: packer.string(&variant.separator_characters),
        break_characters: packer.string(&variant.break_characters),
    };
    packer.record(&entry.words())
}

pub(super) fn match_class(packer: &mut Packer, index: u32, class: &isa::MatchClass) -> [u32; 9] {
    MatchClassEntry {
        index,
        name: packer.string(&class.name),
        def_name: packer.string(&class.def_name),
        super_classes: packer.references(&class.super_classes),
        predicate_method: packer.string(&class.predicate_method),
        render_method: packer.string(&class.render_method),
        parser_method: packer.string(&class.parser_method),
        default_method: packer.string(&class.default_method),
        is_optional: class.is_optional.into(),
    }
    .words()
}

fn alias(packer: &mut Packer, alias: &isa::InstAlias) -> u32 {
    let entry = InstAliasEntry {
        asm_string: packer.string(&alias.asm_string),
        result: pattern(packer, &alias.result),
        predicates: packer.references(&alias.requirements),
        variant_name: packer.string(&alias.variant_name),
        uses_converter: alias.uses_converter.into(),
    };
    packer.record(&entry.words())
}

fn pattern(packer: &mut Packer, pattern: &isa::InstPattern) -> u32 {
    let arguments = packer.list(&pattern.arguments, |packer, argument| {
        let mut entry = ArgumentEntry { name: 0, operand_type: 0, register: 0, immediate: 0 };
        match argument {
            isa::Argument::Operand { name, operand_type } => {
                entry.name = packer.string(name);
                entry.operand_type = reference(*operand_type);
            }
            isa::Argument::Register(register) => entry.register = reference(*register),
            isa::Argument::Immediate(number) => entry.immediate = packer.wide(*number as u64),
            isa::Argument::NoRegister => {}
        }
        packer.record(&entry.words())
    });
    packer.record(&InstPatternEntry { opcode: reference(pattern.opcode), arguments }.words())
}

fn name_alias(packer: &mut Packer, alias: &isa::NameAlias) -> u32 {
    let entry = NameAliasEntry {
        from: packer.string(&alias.from),
        to: packer.string(&alias.to),
        variant_name: packer.string(&alias.variant_name),
        predicates: packer.references(&alias.requirements),
    };
    packer.record(&entry.words())
}

fn compression(packer: &mut Packer, compression: &isa::Compression) -> u32 {
    let entry = CompressionEntry {
        input: pattern(packer, &compression.input),
        output: pattern(packer, &compression.output),
        predicates: packer.references(&compression.requirements),
        is_compress_only: compression.is_compress_only.into(),
    };
    packer.record(&entry.words())
}

pub(super) fn feature(packer: &mut Packer, index: u32, feature: &isa::Feature) -> [u32; 4] {
    FeatureEntry {
        index,
        name: packer.string(&feature.name),
        def_name: packer.string(&feature.def_name),
        implies: packer.references(&feature.implies),
    }
    .words()
}

pub(super) fn predicate(
    packer: &mut Packer,
    index: u32,
    requirement: &isa::Requirement,
) -> [u32; 5] {
    PredicateEntry {
        index,
        name: packer.string(&requirement.name),
        code: packer.string(&requirement.code),
        condition: requirement.condition.as_ref().map_or(0, |stated| condition(packer, stated)),
        description: packer.string(&requirement.description),
    }
    .words()
}

fn condition(packer: &mut Packer, whole: &isa::FeatureCondition) -> u32 {
    let mut entry = FeatureConditionEntry { feature: 0, parts: 0, is_any: 0, is_negated: 0 };
    match whole {
        isa::FeatureCondition::Has(feature) => entry.feature = reference(*feature),
        isa::FeatureCondition::All(parts) => entry.parts = packer.list(parts, condition),
        isa::FeatureCondition::Any(parts) => {
            entry.parts = packer.list(parts, condition);
            entry.is_any = 1;
        }
        isa::FeatureCondition::Not(part) => {
            entry.parts = packer.list(std::slice::from_ref(&**part), condition);
            entry.is_negated = 1;
        }
    }
    packer.record(&entry.words())
}

fn table(packer: &mut Packer, table: &isa::GenericTable) -> u32 {
    let rows: Vec<_> = table.cells.chunks(table.columns.len().max(1)).collect();
    let entry = GenericTableEntry {
        name: packer.string(&table.name),
        columns: packer.strings(&table.columns),
        rows: packer.list(&rows, |packer, row| packer.list(row, cell)),
    };
    packer.record(&entry.words())
}

fn cell(packer: &mut Packer, cell: &isa::Cell) -> u32 {
    let mut entry = CellEntry { number: 0, text: 0, opcode: 0 };
    match cell {
        isa::Cell::Number(number) => entry.number = packer.wide(*number as u64),
        isa::Cell::Text(text) => entry.text = packer.string(text),
        isa::Cell::Opcode(opcode) => entry.opcode = reference(*opcode),
    }
    packer.record(&entry.words())
}

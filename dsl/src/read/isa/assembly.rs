//! What an assembler needs: syntaxes, match classes, and how each opcode is matched.

use schedgen_eval::DefId;
use schedgen_model::Target;
use schedgen_model::isa::{
    AsmVariant, Detail, MatchClass, MatchClassId, OpcodeSyntax, OperandSyntax,
};

use super::IsaReader;

impl IsaReader<'_, '_> {
    pub(super) fn read_assembly(&mut self, target: &Target) {
        let (read, reader, field) = (self.read, self.read.reader, self.read.field);
        self.read_features(target);
        self.assembly.has_encodings = self.detail >= Detail::Encodings;
        for (id, opcode) in target.opcodes.enumerate() {
            // An opcode that cannot be written is never matched or decoded. They are often most.
            let syntax = match self.set.opcodes[id].asm_string.is_empty() {
                true => OpcodeSyntax {
                    requirements: self.requirements(opcode.def),
                    is_code_gen_only: true,
                    ..OpcodeSyntax::default()
                },
                false => self.opcode_syntax(opcode.def),
            };
            self.assembly.opcodes.push(syntax);
        }

        let target_def = reader.all(read.class.Target).first().copied();
        let listed = |field, class| {
            target_def.map_or_else(|| reader.all(class), |def| read.defs(def, field))
        };
        let parsers = listed(field.AssemblyParsers, read.class.AsmParser);
        self.assembly.prefers_smaller_instructions =
            parsers.first().is_some_and(|&def| read.bit(def, field.PreferSmallerInstructions));
        let variants = listed(field.AssemblyParserVariants, read.class.AsmParserVariant);
        self.assembly.variants = variants.into_iter().map(|def| self.variant(Some(def))).collect();
        if self.assembly.variants.is_empty() {
            self.assembly.variants.push(self.variant(None));
        }
        self.read_aliases();
        self.read_tables();
    }

    fn opcode_syntax(&mut self, def: DefId) -> OpcodeSyntax {
        let (read, field) = (self.read, self.read.field);
        OpcodeSyntax {
            requirements: self.requirements(def),
            is_code_gen_only: read.bit(def, field.isCodeGenOnly),
            is_asm_parser_only: read.bit(def, field.isAsmParserOnly),
            is_commutable: read.bit(def, field.isCommutable),
            variant_name: read.string(def, field.AsmVariantName),
            converter: read.string(def, field.AsmMatchConverter),
            two_operand_alias_constraint: read.string(def, field.TwoOperandAliasConstraint),
            has_position_order: read.bit(def, field.HasPositionOrder),
            encoding: if self.assembly.has_encodings { self.encoding(def) } else { None },
        }
    }

    /// Without a def, the syntax has LLVM's defaults.
    fn variant(&self, def: Option<DefId>) -> AsmVariant {
        let (read, field) = (self.read, self.read.field);
        let text =
            |field, default| def.and_then(|def| read.text(def, field)).unwrap_or(default).into();
        AsmVariant {
            number: def.and_then(|def| read.int(def, field.Variant)).unwrap_or(0) as u16,
            name: text(field.Name, ""),
            comment_delimiter: text(field.CommentDelimiter, ""),
            register_prefix: text(field.RegisterPrefix, ""),
            tokenizing_characters: text(field.TokenizingCharacters, "[]*!"),
            separator_characters: text(field.SeparatorCharacters, " \t,"),
            break_characters: text(field.BreakCharacters, ""),
        }
    }

    pub(super) fn operand_syntax(&mut self, def: DefId) -> OperandSyntax {
        let (read, field) = (self.read, self.read.field);
        OperandSyntax {
            match_class: read
                .def(def, field.ParserMatchClass)
                .and_then(|class| self.match_class(class, 0)),
            value_type: read.def(def, field.Type).map(|def| read.name(def)).unwrap_or_default(),
            decoder_method: read.string(def, field.DecoderMethod),
            encoder_method: read.string(def, field.EncoderMethod),
            print_method: read.string(def, field.PrintMethod),
        }
    }

    fn match_class(&mut self, def: DefId, depth: usize) -> Option<MatchClassId> {
        if let Some(&known) = self.match_class_ids.get(&def) {
            return Some(known);
        }
        let (read, field) = (self.read, self.read.field);
        if !read.reader.is(def, read.class.AsmOperandClass) || !read.admits_depth(def, depth) {
            return None;
        }
        let mut super_classes = Vec::new();
        for super_class in read.defs(def, field.SuperClasses) {
            super_classes.push(self.match_class(super_class, depth + 1)?);
        }
        let name = read.string(def, field.Name);
        let method = |field, prefix: &str, suffix: &str| match read.text(def, field) {
            Some(stated) => stated.into(),
            None => [prefix, &name, suffix].concat(),
        };
        let id = self.assembly.match_classes.push(MatchClass {
            def_name: read.name(def),
            super_classes,
            predicate_method: method(field.PredicateMethod, "is", ""),
            render_method: method(field.RenderMethod, "add", "Operands"),
            default_method: method(field.DefaultMethod, "default", "Operands"),
            parser_method: read.string(def, field.ParserMethod),
            is_optional: read.bit(def, field.IsOptional),
            name,
        });
        self.match_class_ids.insert(def, id);
        Some(id)
    }
}

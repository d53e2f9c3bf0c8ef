//! Other ways to write an instruction, and shorter instructions that an assembler prefers.

use schedgen_eval::{DagArg, DefId, Value};
use schedgen_model::isa::{Argument, Compression, InstAlias, InstPattern, NameAlias};

use super::IsaReader;
use crate::read::vocabulary::Field;

impl IsaReader<'_, '_> {
    pub(super) fn read_aliases(&mut self) {
        let (read, reader, field) = (self.read, self.read.reader, self.read.field);
        for def in reader.all_by_name(read.class.InstAlias) {
            let Some(result) = self.pattern(def, field.ResultInst) else { continue };
            let alias = InstAlias {
                def,
                asm_string: read.string(def, field.AsmString),
                result,
                requirements: self.requirements(def),
                variant_name: read.string(def, field.AsmVariantName),
                uses_converter: read.bit(def, field.UseInstAsmMatchConverter),
            };
            self.assembly.aliases.push(alias);
        }
        for def in reader.all(read.class.MnemonicAlias) {
            let alias = self.name_alias(def, field.FromMnemonic, field.ToMnemonic);
            self.assembly.mnemonic_aliases.push(alias);
        }
        for def in reader.all(read.class.TokenAlias) {
            let alias = self.name_alias(def, field.FromToken, field.ToToken);
            self.assembly.token_aliases.push(alias);
        }
        for def in reader.all_by_name(read.class.CompressPat) {
            let Some(input) = self.pattern(def, field.Input) else { continue };
            let Some(output) = self.pattern(def, field.Output) else { continue };
            let requirements = self.requirements(def);
            let is_compress_only = read.bit(def, field.isCompressOnly);
            self.assembly.compressions.push(Compression {
                input,
                output,
                requirements,
                is_compress_only,
            });
        }
    }

    fn name_alias(&mut self, def: DefId, from: Field, to: Field) -> NameAlias {
        NameAlias {
            from: self.read.string(def, from),
            to: self.read.string(def, to),
            variant_name: self.read.string(def, self.read.field.AsmVariantName),
            requirements: self.requirements(def),
        }
    }

    fn pattern(&mut self, def: DefId, field: Field) -> Option<InstPattern> {
        let reader = self.read.reader;
        let dag = self.read.dag(def, field)?;
        let operator = dag.operator.value;
        let opcode = operator.as_def().and_then(|instruction| self.opcodes.id(instruction));
        let opcode = opcode.or_else(|| reader.unusable(def, field, operator, "an instruction"))?;
        let mut arguments = Vec::new();
        for argument in dag.args {
            let wanted = "operands, registers and numbers";
            let unusable = || reader.unusable(def, field, argument.value, wanted);
            arguments.push(self.argument(argument).or_else(unusable)?);
        }
        Some(InstPattern { opcode, arguments })
    }

    fn argument(&mut self, argument: &DagArg) -> Option<Argument> {
        let Value::Def(def) = argument.value else {
            return argument.value.as_int().map(Argument::Immediate);
        };
        if let Some(register) = self.registers.register(def) {
            return Some(Argument::Register(register));
        }
        if self.read.reader.name(def) == "zero_reg" {
            return Some(Argument::NoRegister);
        }
        let name = argument.name.unwrap_or_default().into();
        Some(Argument::Operand { name, operand_type: self.operand_type(def) })
    }
}

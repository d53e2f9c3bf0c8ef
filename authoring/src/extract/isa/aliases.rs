//! What else an assembler reads: syntaxes, aliases and tables of names.

use schedgen_model::isa::{Argument, Cell, GenericTable, InstPattern, NameAlias};
use schedgen_syntax::is_identifier;

use super::IsaWriter;
use super::operands::with_name;
use crate::tablegen::{Document, bit, body, camel_case, definition, list, quoted, reference, text};
use crate::words;

impl IsaWriter<'_> {
    pub(super) fn write_syntaxes(&self, out: &mut Document) {
        out.heading("Syntax");
        for variant in &self.assembly.variants {
            let fields = body([
                ("Variant", Some(variant.number.to_string())),
                ("Name", text(&variant.name)),
                ("CommentDelimiter", text(&variant.comment_delimiter)),
                ("RegisterPrefix", text(&variant.register_prefix)),
                ("TokenizingCharacters", Some(quoted(&variant.tokenizing_characters))),
                ("SeparatorCharacters", Some(quoted(&variant.separator_characters))),
                ("BreakCharacters", text(&variant.break_characters)),
            ]);
            out.statement(format_args!("def : AsmParserVariant{fields}"));
        }
        if self.assembly.prefers_smaller_instructions {
            out.statement("class AsmParser { bit PreferSmallerInstructions = true; }");
            out.statement("def : AsmParser;");
        }
    }

    /// Of the aliases and compressions that lead to kept opcodes only.
    pub(super) fn kept_patterns(&self) -> impl Iterator<Item = &InstPattern> {
        let aliases = self.assembly.aliases.iter().map(|alias| &alias.result);
        let compressions =
            self.assembly.compressions.iter().flat_map(|pair| [&pair.input, &pair.output]);
        aliases.chain(compressions).filter(|pattern| self.naming.is_kept(pattern.opcode))
    }

    /// Aliases and compressions are tried in the order of their names, so these are numbered.
    pub(super) fn write_aliases(&self, out: &mut Document) {
        let (naming, assembly) = (self.naming, self.assembly);
        out.gap();
        for (number, alias) in assembly.aliases.iter().enumerate() {
            if naming.is_kept(alias.result.opcode) {
                let fields = body([
                    ("AsmVariantName", text(&alias.variant_name)),
                    ("Predicates", self.predicates(&alias.requirements)),
                    ("UseInstAsmMatchConverter", (!alias.uses_converter).then(|| "false".into())),
                ]);
                let name = naming.invent(&format!("Alias{number:05}"));
                let result = self.pattern(&alias.result);
                out.statement(format_args!(
                    "def {name} : InstAlias<{}, {result}>{fields}",
                    quoted(&alias.asm_string)
                ));
            }
        }
        out.gap();
        for (class, aliases) in
            [("MnemonicAlias", &assembly.mnemonic_aliases), ("TokenAlias", &assembly.token_aliases)]
        {
            for NameAlias { from, to, variant_name, requirements } in aliases {
                let fields = body([
                    ("AsmVariantName", text(variant_name)),
                    ("Predicates", self.predicates(requirements)),
                ]);
                out.statement(format_args!(
                    "def : {class}<{}, {}>{fields}",
                    quoted(from),
                    quoted(to)
                ));
            }
        }
        out.gap();
        for (number, pair) in assembly.compressions.iter().enumerate() {
            if naming.is_kept(pair.input.opcode) && naming.is_kept(pair.output.opcode) {
                let fields = body([
                    ("Predicates", self.predicates(&pair.requirements)),
                    ("isCompressOnly", bit(pair.is_compress_only)),
                ]);
                let (input, output) = (self.pattern(&pair.input), self.pattern(&pair.output));
                let name = naming.invent(&format!("Compression{number:05}"));
                out.statement(format_args!("def {name} : CompressPat<{input}, {output}>{fields}"));
            }
        }
    }

    fn pattern(&self, pattern: &InstPattern) -> String {
        let arguments = pattern.arguments.iter().map(|argument| match argument {
            Argument::Operand { name, operand_type } => {
                with_name(&self.operand_type_name(*operand_type), name)
            }
            Argument::Register(register) => reference("Register", &self.naming.register(*register)),
            Argument::NoRegister => "zero_reg".into(),
            Argument::Immediate(value) => value.to_string(),
        });
        let text =
            format!("{} {}", self.naming.opcode(pattern.opcode), words::join(arguments, ", "));
        format!("({})", text.trim_end())
    }

    pub(super) fn write_tables(&self, out: &mut Document) {
        let mut tables =
            self.assembly.tables.iter().filter(|table| !table.columns.is_empty()).peekable();
        if tables.peek().is_some() {
            out.heading("Tables");
            out.statement("class GenericTable<string rows, list<string> columns> { string FilterClass = rows; list<string> Fields = columns; }");
        }
        tables.for_each(|table| self.write_table(out, table));
    }

    fn write_table(&self, out: &mut Document, table: &GenericTable) {
        let naming = self.naming;
        let rows = || table.cells.chunks(table.columns.len());
        let type_of = |column: usize| {
            let types = rows().filter_map(|row| match row[column] {
                Cell::Number(_) => None,
                Cell::Text(_) => Some("string"),
                Cell::Opcode(_) => Some("Instruction"),
            });
            // A column with both opcodes and other records is one of names.
            types.max().unwrap_or("int")
        };
        let types: Vec<_> = (0..table.columns.len()).map(type_of).collect();
        let class = naming.invent(&format!("{}Row", camel_case(&table.name)));
        let parameters =
            types.iter().enumerate().map(|(index, kind)| format!("{kind} cell{index}"));
        out.gap();
        let head = format!("class {class}<{}> {{", words::join(parameters, ", "));
        out.block(head, "}", |out| {
            for (index, (column, kind)) in table.columns.iter().zip(&types).enumerate() {
                if is_identifier(column) && !table.columns[..index].contains(column) {
                    out.statement(format_args!("{kind} {column} = cell{index};"));
                }
            }
        });
        let name = naming.claim_like(&table.name);
        let columns = list(table.columns.iter().map(|column| quoted(column)));
        out.statement(format_args!(
            "def {} : GenericTable<{}, {columns}>;",
            definition(&name),
            quoted(&class)
        ));
        for (number, row) in rows().enumerate() {
            let cells = row.iter().zip(&types).map(|(cell, &kind)| match (cell, kind) {
                (Cell::Number(value), "int") => Some(value.to_string()),
                (Cell::Number(_), _) => Some("?".into()),
                (Cell::Text(text), _) => Some(naming.charge(&quoted(text))),
                (Cell::Opcode(opcode), "string") => {
                    Some(quoted(&naming.target.opcodes[*opcode].name))
                }
                (Cell::Opcode(opcode), _) => {
                    naming.is_kept(*opcode).then(|| naming.opcode(*opcode))
                }
            });
            if let Some(cells) = cells.collect::<Option<Vec<_>>>() {
                let name = naming.invent(&format!("{class}{number:05}"));
                out.statement(format_args!("def {name} : {class}<{}>;", cells.join(", ")));
            }
        }
    }
}

//! `schedgen explain`: where an opcode's figures come from, or who uses a write or a resource.

pub mod text;

use std::path::PathBuf;

use schedgen_authoring::Work;
use schedgen_authoring::explain::{
    Explanation, explain_forms, explain_opcode, explain_read_write, explain_resource,
};
use schedgen_authoring::lookup::{Lookup, Meaning};
use schedgen_authoring::sheet::Sheet;
use schedgen_dsl::Options;
use schedgen_model::isa::Detail;
use serde::Serialize;

use self::text::Printer;
use crate::exit::Failure;
use crate::output::{Format, json};
use crate::selection::{OneCpu, only_cpu, tables};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: OneCpu,
    /// An opcode, a mnemonic, a line of assembly, a write, a read or a resource
    name: Option<PathBuf>,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// The answer for a mnemonic.
#[derive(Serialize)]
struct Forms<'t> {
    forms: Vec<Explanation<'t>>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let options = Options {
        operands: true,
        provenance: true,
        instruction_set: Detail::Assembly,
        ..Options::default()
    };
    let (model, name) = arguments.subject.and_required(arguments.name.as_deref(), "an opcode")?;
    let (target, work) = (&model.compile(options)?, &Work::default());
    let (tables, cpu) = (&tables(target)?, only_cpu(target)?);
    let mut printer =
        Printer::new(target.sources.files()[0].path().parent().unwrap_or("".as_ref()));
    let format = arguments.format;
    match (Lookup { target, tables, cpu }).meaning(&name.to_string_lossy())? {
        Meaning::Opcode(opcode) => {
            let explanation = explain_opcode(target, tables, cpu, opcode, work)?;
            printer.print(format, &explanation, Printer::opcode)
        }
        Meaning::Line(line) => {
            let explanation = explain_opcode(target, tables, cpu, line.opcode, work)?;
            printer.print(format, &Explanation { line: Some(line), ..explanation }, Printer::opcode)
        }
        Meaning::Mnemonic(opcodes) => {
            let forms = Forms { forms: explain_forms(target, tables, cpu, &opcodes, work)? };
            printer.print(format, &forms, |printer, all| {
                all.forms.iter().for_each(|form| printer.opcode(form))
            })
        }
        Meaning::ReadWrite(rw) => {
            printer.print(format, &explain_read_write(target, cpu, rw, work)?, Printer::users)
        }
        Meaning::Resource(id) => {
            let sheet = Sheet::new(target, tables, cpu.model, Some(&cpu.features), work)?;
            printer.print(format, &explain_resource(target, cpu, &sheet, id, work)?, Printer::users)
        }
    }
}

impl Printer<'_> {
    fn print<T: Serialize>(
        &mut self,
        format: Format,
        answer: &T,
        describe: fn(&mut Self, &T),
    ) -> Result<(), Failure> {
        match format {
            Format::Json => json::print_document(answer),
            Format::Text => {
                describe(self, answer);
                self.finish().print()
            }
        }
    }
}

//! `schedgen analyze`: tries a model on loops.

mod document;
mod text;

use std::path::PathBuf;

use schedgen_analysis::analyze;
use schedgen_base::diagnostic::Severity;

pub use self::document::Document;
pub use self::text::bottleneck;
use crate::code::{Block, Code, Models, Problem, Reading, Subject, Unmarked};
use crate::exit::Failure;
use crate::output::loop_page::{self, LoopPage};
use crate::output::{Format, json};
use crate::selection::OneCpu;
use crate::source::{Source, refuse_stdin_twice};
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The code: assembly, machine code or a block of opcodes; `-` for standard input
    block: Option<PathBuf>,
    /// The CPU, or `native` for this machine's; can be repeated, or left out if there is only one
    #[arg(long = "cpu", value_name = "NAME")]
    cpus: Vec<String>,
    /// Features to add to the CPU's, or to take from them
    #[arg(long, value_name = "+A,-B", value_delimiter = ',', allow_hyphen_values = true)]
    mattr: Vec<String>,
    #[command(flatten)]
    reading: Reading,
    /// After a region that cannot be analysed, go on to the next
    #[arg(long)]
    keep_going: bool,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write a self-contained page about the regions, with their timelines
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let given = OneCpu { source: arguments.source.clone(), cpu: None };
    let (OneCpu { source, .. }, path) =
        given.and_required(arguments.block.as_deref(), "the file with the loop")?;
    refuse_stdin_twice([source.file.as_deref(), Some(&path)])?;
    let code = Code::open(&path, &arguments.reading)?;
    let selection = source.select(&arguments.cpus)?;
    let models = Models::new(&selection, &code)?;

    let (mut documents, mut refusals) = (Vec::new(), Vec::new());
    let mut page = LoopPage::default();
    for subject in models.subjects()? {
        if !subject.model.has_instr_sched_model() && !subject.model.has_itineraries() {
            let cpu = subject.cpu;
            return Err(Failure::Usage(format!("`{cpu}` has neither writes nor itineraries")));
        }
        let assembler = subject.assembler(&code, None, &arguments.mattr)?;
        for block in code.blocks(&subject, &assembler, Unmarked::InnermostLoops)? {
            match analyze_block(&subject, &block) {
                Ok(document) => {
                    if arguments.html.is_some() {
                        page.add(|| loop_page::estimated(&subject, &block, &document));
                    }
                    documents.push(document);
                }
                Err(problems) if arguments.keep_going => refusals.push(problems),
                Err(problems) => return Err(code.fail(&problems)),
            }
        }
    }
    code.report_some_of_each(&refusals, Severity::Error);
    if let Some(path) = &arguments.html {
        page.write(path, &code, &models)?;
    }
    match arguments.format {
        Format::Text => text::describe_all(&documents).print()?,
        Format::Json => terminal::stream(|out| {
            documents.iter().try_for_each(|document| json::write_document(out, document))
        })?,
    }
    if refusals.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

fn analyze_block(subject: &Subject, block: &Block) -> Result<Document, Vec<Problem>> {
    let mut problems = block.problems.clone();
    // A block of opcodes leaves it to the model to say what the CPU supports.
    for line in block.lines.iter().filter(|_| !block.is_of_opcodes) {
        if let Some(feature) = line.instruction.missing_feature() {
            let message =
                format!("`{}` lacks the feature `{feature}`, which this needs", subject.cpu);
            let help = format!("`--mattr +{feature}` takes it anyway");
            problems.push(Problem::new(line.instruction.span(), message, help));
        }
    }
    let cpu = subject.for_analysis().with_register_names(&block.register_names);
    match analyze(&cpu, &block.lines) {
        Ok(analysis) if problems.is_empty() => return Ok(Document::new(subject, block, analysis)),
        Err(error @ schedgen_analysis::Error::TooLong { index, .. }) => {
            problems.push(subject.problem(&block.lines[index], &error));
        }
        // The analysis stops at the first instruction that it cannot use.
        _ => problems.extend(block.lines.iter().filter_map(|line| {
            analyze(&cpu, &[line]).err().map(|error| subject.problem(line, &error))
        })),
    }
    problems.sort_by_key(|problem| problem.span.start);
    Err(problems)
}

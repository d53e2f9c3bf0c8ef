//! `schedgen mca`: llvm-mca's simulation, straight from the model.

mod comparison;
mod flags;
mod output;
mod page;
mod parallel;
mod printer;
mod run;
mod setting;
mod views;

use schedgen_analysis::mca::Report;
use schedgen_authoring::project::Selection;

pub use self::flags::{Arguments, with_two_dashes};
use self::output::Output;
use self::printer::{Body, Printer};
use self::run::Run;
use self::setting::Setting;
use crate::code::{Block, Code, Models, Subject};
use crate::exit::Failure;
use crate::source::{refuse_stdin_twice, tell};

/// So many regions are simulated side by side, and their reports kept until all are done.
const SIDE_BY_SIDE: usize = 256;

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    refuse_stdin_twice([arguments.model.as_deref(), Some(&arguments.file)])?;
    if arguments.mcpu.len() + usize::from(arguments.against.is_some()) > 2 {
        return Err(Failure::Usage(
            "compare two things at a time: give -mcpu twice, or once with --against".into(),
        ));
    }
    let selection = select(arguments)?;
    let code = Code::open(&arguments.file, &arguments.reading)?;
    arguments.destination.refuse_inputs(&code.sources)?;
    let models = models(arguments, &selection, &code)?;
    let subjects = models.subjects()?;
    let output = match (&subjects[..], &arguments.against) {
        ([old, new], _) => comparison::of_cpus(arguments, &code, old, new)?,
        (_, Some(revision)) => {
            comparison::of_revisions(arguments, &code, &selection, &subjects[0], revision)?
        }
        _ => simulate(arguments, &code, &subjects[0])?,
    };
    if let Some(path) = &arguments.html {
        page::write(path, arguments, &code, &subjects)?;
    }
    output.finish()
}

/// With neither a model nor a CPU, it is the host, as in llvm-mca.
fn select(arguments: &Arguments) -> Result<Selection, Failure> {
    if let Some(model) = &arguments.model {
        return arguments.search.select(Some(model), &arguments.mcpu);
    }
    let host = ["native".to_owned()];
    let cpus = if arguments.mcpu.is_empty() { &host[..] } else { &arguments.mcpu };
    let selection = arguments.search.project()?.select(arguments.target(), cpus)?;
    tell(&selection);
    Ok(selection)
}

fn models<'s>(
    arguments: &Arguments,
    selection: &'s Selection,
    code: &Code,
) -> Result<Models<'s>, Failure> {
    let models = Models::new(selection, code)?;
    models.sources().map_or(Ok(()), |sources| arguments.destination.refuse_inputs(sources))?;
    Ok(models)
}

fn simulate<'a>(
    arguments: &'a Arguments,
    code: &Code,
    subject: &Subject,
) -> Result<Output<'a>, Failure> {
    let assembler = subject.assembler(code, arguments.target(), &arguments.mattr)?;
    let (mut run, mut printer) = (Run::new(arguments, code, subject), Printer::new(arguments)?);
    let mut batches = code.batches(subject, &assembler)?;
    let mut is_first = true;
    while let Some(mut blocks) = batches.next() {
        run.admit(&mut blocks, &mut batches)?;
        if std::mem::take(&mut is_first) {
            run.warn_of_missing_views();
        }
        print_reports(arguments, &mut run, &mut blocks, &mut printer)?;
    }
    run.finish(printer.regions_printed())?;
    printer.finish(&Setting::new(arguments, subject, run.simulator(&[])?.units()))
}

fn print_reports(
    arguments: &Arguments,
    run: &mut Run,
    blocks: &mut [Block],
    printer: &mut Printer,
) -> Result<(), Failure> {
    let Some(first) = blocks.first() else { return Ok(()) };
    let register_names = first.register_names.clone();
    let simulator = run.simulator(&register_names)?;
    let body = |block: &Block, report: &Report| {
        let lines = printer::lines(block);
        Body::new(
            arguments.switches.json,
            || report.text(&lines),
            || report.json(&block.name, &lines),
        )
    };
    for group in blocks.chunks_mut(SIDE_BY_SIDE) {
        let attempts = parallel::map(group, |block| {
            let mut report = run.attempt(&simulator, block).ok()?;
            let body = body(block, &report);
            // It can be large, and has been printed.
            report.timeline = None;
            Some((report, body))
        });
        for (block, attempt) in group.iter_mut().zip(attempts) {
            if let Some((report, body)) = attempt {
                run.note(block, &report);
                printer.region(block, &body)?;
            } else if let Some(report) = run.report(&simulator, block)? {
                printer.region(block, &body(block, &report))?;
            }
        }
    }
    Ok(())
}

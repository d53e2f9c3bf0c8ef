//! `schedgen measure`: a model of the host from timings, or where a model disagrees with the host.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use regex::Regex;
use schedgen_authoring::extract;
use schedgen_authoring::opcodes::opcode_pattern;
use schedgen_authoring::project::{Project, Selection};
use schedgen_codegen::internal::write_if_changed;
use schedgen_dsl::Options;
use schedgen_measure::host::{self, Hardware};
use schedgen_measure::{Base, Campaign, Comparison, Forms, Lab, ModelFile, Timings, compare, fit};

use crate::exit::Failure;
use crate::output::{Align, Format, Table, Text, json, refuse_input, words};
use crate::selection::{compile_cpus, only_cpu, tables};
use crate::source::{self, Source};
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The CPU to start from, or to check [default: the nearest bundled one]
    #[arg(long, visible_alias = "cpu", value_name = "CPU")]
    from: Option<String>,
    /// Write the model to this file, and what it inherits to STEM-base.td
    #[arg(short, long, value_name = "FILE", required_unless_present_any = ["check", "worker"])]
    output: Option<PathBuf>,
    /// Write no model, but list the forms on which --cpu disagrees with the host
    #[arg(long, conflicts_with_all = ["output", "name", "include_base"])]
    check: bool,
    /// Time only the opcodes in whose name this regular expression is found, in any case
    #[arg(long, value_name = "PATTERN", value_parser = opcode_pattern)]
    opcodes: Option<Regex>,
    /// Stop timing after so long, as in `90s` or `1h`
    #[arg(long, value_name = "TIME", default_value = "20m", value_parser = humantime::parse_duration)]
    budget: Duration,
    /// Keep the raw timings in this file, and go on from those that it has [default: STEM.csv]
    #[arg(long, value_name = "FILE")]
    timings: Option<PathBuf>,
    /// Time nothing, and use the timings that are kept. This works on any machine
    #[arg(long, conflicts_with = "budget")]
    fit: bool,
    /// The name of the new CPU [default: LLVM's for the host]
    #[arg(long)]
    name: Option<String>,
    /// Include the file that has --from, and write no copy of what is inherited
    #[arg(long)]
    include_base: bool,
    /// How --check prints
    #[arg(long, value_enum, default_value_t, requires = "check")]
    format: Format,
    /// Be the child process that runs the benchmarks
    #[arg(long, hide = true)]
    worker: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.worker {
        return Ok(host::serve()?);
    }
    let output = arguments.output.as_deref();
    let kept = arguments.timings.clone().or(output.map(|file| file.with_extension("csv")));
    let mut timings = match (arguments.fit, &kept) {
        (true, Some(file)) => Timings::read(file)?,
        (true, None) => return Err(Failure::Usage("--fit needs --timings".into())),
        (false, file) => Timings::resume(file.as_deref())?,
    };
    let selection = select(arguments, &timings)?;
    let target = compile_cpus(&selection, Options { operands: true, ..extract::options() })?;
    timings.base.clone_from(&only_cpu(&target)?.name);
    let tables = tables(&target)?;
    let forms = Forms::new(&target, &tables, arguments.opcodes.as_ref())?;

    let Some(output) = output else {
        time(arguments, &forms, &mut timings, kept.as_deref(), |lab| drop(compare(lab, &forms)))?;
        let mut lab = Lab::new(&timings);
        let mut comparison = compare(&mut lab, &forms);
        comparison.locate(&target, &tables)?;
        warn(&lab);
        return print(&comparison, &timings, arguments.format);
    };
    let base = match arguments.include_base {
        true => Base::included(&target, &selection.input, output)?,
        false => Base::copied(&target, output)?,
    };
    if kept.as_deref() == Some(output) {
        return Err(Failure::Usage("the model and the timings need different files".into()));
    }
    for file in [Some(output), base.copy().map(|(file, _)| file)].into_iter().flatten() {
        refuse_input(file, &target.sources)?;
    }
    time(arguments, &forms, &mut timings, kept.as_deref(), |lab| drop(fit(lab, &forms)))?;
    let mut lab = Lab::new(&timings);
    let fitted = fit(&mut lab, &forms);
    warn(&lab);
    let Some(fitted) = fitted else {
        terminal::remark("error: the timings that all others rest on are missing or unsteady");
        return Err(Failure::Reported);
    };
    if let Some((file, text)) = base.copy() {
        write_if_changed(file, text.as_bytes())?;
    }
    let text = ModelFile::text(&fitted, &lab, &base, arguments.name.as_deref());
    write_if_changed(output, text.as_bytes())?;
    terminal::remark(&format!("measured {}", words::count(fitted.opcodes(), "opcode")));
    Ok(())
}

fn select(arguments: &Arguments, timings: &Timings) -> Result<Selection, Failure> {
    if arguments.source.file.is_some() || arguments.from.is_some() {
        return arguments.source.select(arguments.from.as_slice());
    }
    let cpu = if arguments.fit { &timings.base } else { "native" };
    let selection = Project::default().select(None, &[cpu.into()])?;
    source::tell(&selection);
    Ok(selection)
}

fn time<'f>(
    arguments: &Arguments,
    forms: &'f Forms,
    timings: &mut Timings,
    kept: Option<&Path>,
    ask: impl Fn(&mut Lab<'_, 'f>),
) -> Result<(), Failure> {
    if arguments.fit {
        return Ok(());
    }
    let mut worker = Command::new(env::current_exe()?);
    worker.args(["measure", "--worker"]);
    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {pos}/{len} forms");
    let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
    // It hides itself where standard error is no terminal.
    bar.enable_steady_tick(Duration::from_secs(1));
    Campaign::new(&mut Hardware::new(worker), timings, arguments.budget).run(
        forms,
        ask,
        |now| {
            bar.set_length(now.forms as u64);
            bar.set_position(now.finished_forms as u64);
            kept.map_or(Ok(()), |file| write_if_changed(file, &now.timings.to_csv()))
        },
    )?;
    bar.finish_and_clear();
    Ok(())
}

fn warn(lab: &Lab) {
    lab.warnings().iter().for_each(|warning| terminal::remark(&format!("warning: {warning}")));
}

fn print(comparison: &Comparison, timings: &Timings, format: Format) -> Result<(), Failure> {
    let Comparison { compared, disagreements } = comparison;
    if let Format::Json = format {
        json::print_document(comparison)?;
    } else {
        let (left, right) = (Align::Left, Align::Right);
        let mut table = Table::new([
            ("Opcode", left),
            ("Latency", right),
            ("Throughput", right),
            ("Set at", left),
        ]);
        for found in disagreements {
            let latency =
                found.latency.map(|cycles| format!("{} -> {}", cycles.model, cycles.measured));
            let throughput = found.throughput.map(|cycles| {
                format!("{} -> {}", words::decimal(cycles.model), words::decimal(cycles.measured))
            });
            let lines = found.lines.iter().map(|line| format!("{}:{}", line.file, line.line));
            let [latency, throughput] = [latency, throughput].map(Option::unwrap_or_default);
            table.row([found.opcode.into(), latency, throughput, words::join(lines, ", ")]);
        }
        let (mut text, compared) = (Text::default(), words::count(compared, "form"));
        table.write(&mut text, 0);
        text.gap();
        let (count, model, host) = (disagreements.len(), &timings.base, &timings.cpu);
        text.line(format_args!("{count} of {compared} disagree: {model} -> {host}"));
        text.print()?;
    }
    if disagreements.is_empty() && *compared > 0 { Ok(()) } else { Err(Failure::Reported) }
}

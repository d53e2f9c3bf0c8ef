//! `schedgen check`: evaluates everything, runs the lints, and reports the problems.

mod fix;
mod flags;
mod format;

use std::path::{Path, PathBuf};

use flags::LevelFlags;
use format::Format;
use schedgen_authoring::project::baseline::{self, Baseline};
use schedgen_authoring::project::config::{self, Config};
use schedgen_authoring::project::findings::Findings;
use schedgen_authoring::project::fixes::Repairs;
use schedgen_authoring::project::{Project, Selection};
use schedgen_authoring::reference;
use schedgen_codegen::internal::write_if_changed;
use schedgen_dsl::levels::is_lint;

use crate::exit::Failure;
use crate::output::refuse_input;
use crate::output::words::count;
use crate::source::{Search, file_or_stdin, tell};
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    /// TableGen files, which can be parts of a model, or `-` for standard input [default: the inputs in schedgen.toml]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    search: Search,
    /// Check only this CPU's model; can be repeated [default: all]
    #[arg(long = "cpu", value_name = "NAME")]
    cpus: Vec<String>,
    #[command(flatten)]
    levels: LevelFlags,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Hide the findings that this file records
    #[arg(long, value_name = "FILE", conflicts_with_all = ["no_baseline", "write_baseline"])]
    baseline: Option<PathBuf>,
    /// Ignore the baseline that schedgen.toml names
    #[arg(long)]
    no_baseline: bool,
    /// Record today's lint findings in this file, for `--baseline`
    #[arg(long, value_name = "FILE")]
    write_baseline: Option<PathBuf>,
    /// Apply the safe fixes to the files, and report what remains
    #[arg(long, conflicts_with_all = ["write_baseline", "explain"])]
    fix: bool,
    /// Print the safe fixes as a patch and change nothing; fail if there are any
    #[arg(long, conflicts_with_all = ["write_baseline", "explain", "format"])]
    diff: bool,
    /// Explain a code, list the lints of a group, or with no value print the whole reference
    #[arg(long, value_name = "CODE", conflicts_with = "files")]
    explain: Option<Option<String>>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if let Some(topic) = &arguments.explain {
        return terminal::print(reference::describe(topic.as_deref())?);
    }
    let project = arguments.search.project()?;
    let no_config = Config::default();
    let config = project.config.as_ref().unwrap_or(&no_config);
    let mut levels = config.levels();
    for &(selector, level) in &arguments.levels.0 {
        levels.set(selector, level);
    }
    let wants_baseline = !arguments.no_baseline && arguments.write_baseline.is_none();
    let baseline = arguments.baseline.as_ref().or(config.baseline.as_ref());
    let baseline =
        baseline.filter(|_| wants_baseline).map(|path| Baseline::read(path)).transpose()?;

    let selections = selections(arguments, &project)?;
    let mut remarks = Vec::new();
    let mut check = |selections: &[Selection]| {
        let mut findings = Findings::collect(selections, &levels)?;
        if let Some(baseline) = baseline.clone() {
            remarks = remarks_on(&baseline.hide(&mut findings, &levels));
        }
        Ok(findings)
    };
    if arguments.diff {
        return fix::print_diff(&Repairs::plan(&selections, &mut check)?);
    }
    let mut findings = match arguments.fix {
        true => fix::write(Repairs::plan(&selections, &mut check)?, &mut remarks)?,
        false => check(&selections)?,
    };
    if let Some(path) = &arguments.write_baseline {
        remarks = vec![write_baseline(path, &findings)?];
        findings.retain(|finding| !is_lint(finding.diagnostic.code));
    }
    if !arguments.fix && arguments.format == Format::Human {
        remarks.extend(fix::offer(&findings));
    }
    findings.group_by_cause();
    format::print(arguments.format, &findings, &remarks)?;
    if findings.iter().any(|finding| finding.diagnostic.is_error()) {
        return Err(Failure::Reported);
    }
    Ok(())
}

fn selections(arguments: &Arguments, project: &Project) -> Result<Vec<Selection>, Failure> {
    let Arguments { files, cpus, .. } = arguments;
    let selections = if !files.is_empty() {
        let mains = files.iter().map(|file| file_or_stdin(file)).collect::<Result<_, _>>()?;
        project.select_all(mains, cpus)?
    } else if !cpus.is_empty() {
        vec![project.select(None, cpus)?]
    } else {
        project.inputs().into_iter().map(|input| Selection::of(input, &[])).collect()
    };
    if selections.is_empty() {
        let message = "nothing to check: name a file, or list `inputs` in a schedgen.toml";
        return Err(Failure::Usage(message.into()));
    }
    selections.iter().for_each(tell);
    Ok(selections)
}

fn remarks_on(usage: &baseline::Usage) -> Vec<String> {
    let mut remarks = Vec::new();
    if usage.hidden > 0 {
        remarks.push(format!("the baseline hides {}", count(usage.hidden, "finding")));
    }
    if usage.gone > 0 {
        let gone = count(usage.gone, "finding");
        remarks.push(format!(
            "the baseline lists {gone} that this run did not see: `--write-baseline` renews it"
        ));
    }
    remarks
}

/// Gives what to tell the user.
fn write_baseline(path: &Path, findings: &Findings) -> Result<String, Failure> {
    if findings.has_compile_errors() {
        return Ok(format!("{} was not written, since errors can hide findings", path.display()));
    }
    // Someone who takes the flag for a switch would lose the file after it.
    if path.extension().is_some_and(|kind| kind == "td") || path.ends_with(config::FILE_NAME) {
        let path = path.display();
        return Err(Failure::Usage(format!(
            "{path} is no name for a baseline: try `--write-baseline schedgen-baseline.toml`"
        )));
    }
    findings.sources().try_for_each(|sources| refuse_input(path, sources))?;
    let recording = baseline::record(path, findings)?;
    write_if_changed(path, recording.text.as_bytes())?;
    Ok(format!("recorded {} in {}", count(recording.findings, "finding"), path.display()))
}

//! `schedgen check`: evaluates everything, runs the lints, and reports the problems.

mod baseline;
mod config;
mod explain;
mod findings;
mod flags;
mod format;
mod paths;
mod stored;

use std::path::{Path, PathBuf};

use schedgen_dsl::input::Input;
use schedgen_dsl::levels::{Levels, is_lint};

use crate::exit::Failure;
use crate::output::words::count;
use crate::source::Preprocessing;
use baseline::Baseline;
use config::Config;
use findings::Findings;
use flags::LevelFlags;
use format::Format;

#[derive(clap::Args)]
pub struct Arguments {
    /// TableGen files, or `-` for standard input [default: the inputs in schedgen.toml]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    preprocessing: Preprocessing,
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
    /// Take settings from this file [default: the nearest schedgen.toml, here or above]
    #[arg(long, value_name = "FILE", conflicts_with = "no_config")]
    config: Option<PathBuf>,
    /// Read no schedgen.toml
    #[arg(long)]
    no_config: bool,
    /// Explain a code, list the lints of a group, or with no value print the whole reference
    #[arg(long, value_name = "CODE", conflicts_with = "files")]
    explain: Option<Option<String>>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if let Some(topic) = &arguments.explain {
        return explain::run(topic.as_deref());
    }
    let config = match &arguments.config {
        Some(path) => Config::read(path)?,
        None if arguments.no_config => Config::default(),
        None => Config::nearest()?,
    };
    let mut levels = Levels::default();
    for &(selector, level) in config.levels.iter().chain(&arguments.levels.0) {
        levels.set(selector, level);
    }
    let wants_baseline = !arguments.no_baseline && arguments.write_baseline.is_none();
    let baseline = arguments.baseline.as_ref().or(config.baseline.as_ref());
    let baseline =
        baseline.filter(|_| wants_baseline).map(|path| Baseline::read(path)).transpose()?;

    let mut findings = Findings::collect(&inputs(arguments, &config)?, &levels)?;
    let mut remarks = Vec::new();
    if let Some(baseline) = baseline {
        remarks = baseline.hide(&mut findings, &levels);
    }
    if let Some(path) = &arguments.write_baseline {
        remarks = vec![write_baseline(path, &findings)?];
        findings.retain(|finding| !is_lint(finding.diagnostic.code));
    }
    format::print(arguments.format, &findings, &remarks)?;
    if findings.iter().any(|finding| finding.diagnostic.is_error()) {
        return Err(Failure::Reported);
    }
    Ok(())
}

fn inputs(arguments: &Arguments, config: &Config) -> Result<Vec<Input>, Failure> {
    let (files, base_dir) = match arguments.files.is_empty() {
        true => (&config.inputs, config.folder.as_path()),
        false => (&arguments.files, Path::new("")),
    };
    if files.is_empty() {
        let message = "nothing to check: name a file, or list `inputs` in a schedgen.toml";
        return Err(Failure::Usage(message.into()));
    }
    let input = |file: &PathBuf| {
        let mut input = arguments.preprocessing.input(file)?;
        input.base_dir = base_dir.to_owned();
        input.include_dirs.extend_from_slice(&config.include_dirs);
        input.defines.extend_from_slice(&config.defines);
        Ok(input)
    };
    files.iter().map(input).collect()
}

/// Gives what to tell the user.
fn write_baseline(path: &Path, findings: &Findings) -> Result<String, Failure> {
    if findings.has_compile_errors() {
        return Ok(format!("{} was not written, since errors can hide findings", path.display()));
    }
    let recorded = baseline::write(path, findings)?;
    Ok(format!("recorded {} in {}", count(recorded, "finding"), path.display()))
}

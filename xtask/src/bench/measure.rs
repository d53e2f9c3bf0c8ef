//! Time and memory of whole processes.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};

use crate::process::Run;
use crate::project;

#[derive(Clone, Copy)]
pub(super) struct Usage {
    /// Seconds.
    pub(super) wall: f64,
    /// Seconds in user and kernel mode, on all threads and in all children.
    pub(super) cpu: f64,
    /// The peak resident size of the largest process.
    pub(super) megabytes: f64,
}

impl Usage {
    /// Runs a command, which must succeed.
    pub(super) fn of(command: &Command) -> Result<Usage> {
        let (usage, result) = Usage::whatever_the_status(command)?;
        result.map(|()| usage)
    }

    /// GNU time starts the command: a direct child would count this process's memory as its own.
    pub(super) fn whatever_the_status(command: &Command) -> Result<(Usage, Result<()>)> {
        let report = tempfile::NamedTempFile::new()?;
        let mut time = Command::new("time");
        time.args(["--quiet", "--format=%U %S %M", "--output"]).arg(report.path());
        time.arg(command.get_program()).args(command.get_args());
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => time.env(name, value),
                None => time.env_remove(name),
            };
        }
        if let Some(folder) = command.get_current_dir() {
            time.current_dir(folder);
        }
        let start = Instant::now();
        let result = time.text().map(drop);
        let wall = start.elapsed().as_secs_f64();
        let figures = numbers(&project::read(report.path())?);
        let [user, kernel, kibibytes] =
            figures.context("GNU time is missing: run `apt-get install time`")?;
        Ok((Usage { wall, cpu: user + kernel, megabytes: kibibytes * 1024.0 / 1e6 }, result))
    }
}

/// Exactly `N` numbers, separated by white space.
pub(super) fn numbers<const N: usize>(text: &str) -> Option<[f64; N]> {
    let numbers: Option<Vec<_>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

/// The median of each measurement. They take turns, so that a slow spell falls on them all.
pub(super) fn side_by_side<const N: usize>(
    runs: usize,
    measurements: [&dyn Fn() -> Result<Usage>; N],
) -> Result<[Usage; N]> {
    let mut samples = [const { Vec::new() }; N];
    for _ in 0..runs {
        for (measure, samples) in measurements.iter().zip(&mut samples) {
            samples.push(measure()?);
        }
    }
    Ok(samples.map(|samples: Vec<Usage>| Usage {
        wall: median(samples.iter().map(|sample| sample.wall)),
        cpu: median(samples.iter().map(|sample| sample.cpu)),
        megabytes: median(samples.iter().map(|sample| sample.megabytes)),
    }))
}

pub(super) fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_ignores_an_outlier() {
        assert_eq!(median([90.0, 1.0, 2.0].into_iter()), 2.0);
        assert_eq!(median([90.0, 1.0, 4.0, 2.0].into_iter()), 3.0);
    }
}

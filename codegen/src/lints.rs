//! Lints in a build script: which findings are the package's own, and how Cargo shows them.

use std::env;
use std::path::{Path, PathBuf};

use schedgen_dsl::diagnostic::{Diagnostic, Severity, printable};
use schedgen_dsl::eval::Outcome;
use schedgen_dsl::levels::{Level, Levels, Selector, is_lint};
use schedgen_dsl::sched::Target;
use schedgen_dsl::source::{FileKind, SourceFile, Sources};

use crate::Error;

pub(crate) struct Lints {
    levels: Levels,
    package: PathBuf,
}

impl Lints {
    pub fn new(settings: &[(String, Level)]) -> Result<Lints, Error> {
        let mut levels = Levels::default();
        for (name, level) in settings {
            levels.set(Selector::parse(name).map_err(Error::new)?, *level);
        }
        let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()));
        Ok(Lints { levels, package: package.canonicalize().unwrap_or(package) })
    }

    pub fn run(&self, target: &Target) {
        if target.records.sources().files().iter().any(|file| self.owns(file)) {
            self.levels.run_lints(target);
        }
    }

    /// Leaves the findings that the package's author can act on, at their levels, and has Cargo
    /// show the warnings.
    pub fn report<T>(&self, outcome: &mut Outcome<T>) {
        self.levels.apply(outcome);
        let Outcome { sources, diagnostics, .. } = outcome;
        let owned = sources.files().iter().filter(|file| self.owns(file));
        let owned: Vec<&Path> = owned.map(SourceFile::path).collect();
        diagnostics.retain(|found| {
            !is_lint(found.code) || owned.contains(&sources.file_of(found.primary.span).path())
        });
        for warning in diagnostics.iter().filter(|found| found.severity == Severity::Warning) {
            // A directive ends with its line, so no line break may be left in it.
            lines(warning, sources).for_each(|line| println!("cargo:warning={}", printable(&line)));
        }
    }

    fn owns(&self, file: &SourceFile) -> bool {
        file.kind() == FileKind::Disk
            && file.path().canonicalize().is_ok_and(|path| path.starts_with(&self.package))
    }
}

fn lines(warning: &Diagnostic, sources: &Sources) -> impl Iterator<Item = String> {
    let Diagnostic { code, message, primary, help, .. } = warning;
    let path = sources.file_of(primary.span).path().display();
    let start = sources.positions(primary.span).start;
    let title = format!("{path}:{}:{}: {message} [{}]", start.line, start.column, code.name);
    let help = help.lines().enumerate();
    let help =
        help.map(|(index, line)| format!("  {} {line}", if index == 0 { "help:" } else { " " }));
    [title].into_iter().chain(help)
}

//! Lints in a build script: which findings are the package's own, and how Cargo shows them.

use std::env;
use std::path::PathBuf;

use schedgen_dsl::diagnostic::{Diagnostic, Severity, printable};
use schedgen_dsl::eval::Outcome;
use schedgen_dsl::levels::{Level, Levels, Selector, is_lint};
use schedgen_dsl::limits::ERRORS;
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

    /// Has Cargo show the warnings that the package's author can act on. Of the findings, only the
    /// denied ones stay in the outcome, and like other errors no more than can be drawn quickly.
    pub fn report<T>(&self, outcome: &mut Outcome<T>) {
        self.levels.apply(outcome);
        let Outcome { sources, diagnostics, .. } = outcome;
        let mut denied = 0;
        diagnostics.retain(|found| match found.severity {
            _ if !is_lint(found.code) => true,
            _ if !self.owns(sources.file_of(found.primary.span)) => false,
            Severity::Error => {
                denied += 1;
                denied <= ERRORS.max
            }
            _ => {
                warn(found, sources);
                false
            }
        });
    }

    fn owns(&self, file: &SourceFile) -> bool {
        file.kind() == FileKind::Disk
            && file.path().canonicalize().is_ok_and(|path| path.starts_with(&self.package))
    }
}

fn warn(warning: &Diagnostic, sources: &Sources) {
    // A directive ends with its line, so no line break may be left in it.
    let print = |line: String| println!("cargo:warning={}", printable(&line));
    let Diagnostic { code, message, primary, help, .. } = warning;
    let path = sources.file_of(primary.span).path().display();
    let start = sources.positions(primary.span).start;
    print(format!("{path}:{}:{}: {message} [{}]", start.line, start.column, code.name));
    for (index, line) in help.lines().enumerate() {
        print(format!("  {} {line}", if index == 0 { "help:" } else { " " }));
    }
}

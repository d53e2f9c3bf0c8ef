//! Lints in a build script: which findings are the package's own, and how Cargo shows them.

use std::env;
use std::path::{Path, PathBuf};

use schedgen_base::diagnostic::{Code, Diagnostic, Severity, printable};
use schedgen_base::limits::ERRORS;
use schedgen_base::source::{FileKind, SourceFile, Sources};
use schedgen_dsl::Outcome;
use schedgen_dsl::levels::{Level, Levels, Selector, group_by_cause, is_lint};

use crate::Error;

pub(crate) struct Lints {
    levels: Levels,
    package: PathBuf,
}

impl Lints {
    pub fn new(settings: &[(String, Level)]) -> Result<Lints, Error> {
        let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()));
        let cap = if is_fetched(&package) { Level::Allow } else { cap_in_rustflags() };
        let mut levels = Levels::default();
        if cap == Level::Allow {
            // The names are not read either: a dependency may know a lint that this release lacks.
            levels.set(Selector::All, Level::Allow);
        } else {
            for (name, level) in settings {
                let level = if *level == Level::Deny { cap } else { *level };
                levels.set(Selector::parse(name).map_err(Error::new)?, level);
            }
        }
        Ok(Lints { levels, package: package.canonicalize().unwrap_or(package) })
    }

    /// No lint runs on a model that has none of the package's own files.
    pub fn enables(&self, lint: &Code, sources: &Sources) -> bool {
        self.levels.enables(lint) && sources.files().iter().any(|file| self.owns(file))
    }

    /// Has Cargo show the warnings that the package's author can act on. Of the findings, only the
    /// denied ones stay in the outcome, and like other errors no more than can be drawn quickly.
    pub fn report<T>(&self, outcome: &mut Outcome<T>) {
        self.levels.apply(outcome);
        let Outcome { sources, diagnostics, .. } = outcome;
        diagnostics
            .retain(|found| !is_lint(found.code) || self.owns(sources.file_of(found.primary.span)));
        group_by_cause(diagnostics);
        let mut denied = 0;
        diagnostics.retain(|found| match found.severity {
            _ if !is_lint(found.code) => true,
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

/// Whether the package came from a registry or from git, where Cargo caps rustc's lints. Cargo does
/// not tell a build script, but it leaves a mark in what it vendors, unpacks or checks out.
fn is_fetched(package: &Path) -> bool {
    let is_in_cache = |folder: &Path| {
        // Some projects commit a `.cargo-ok` by mistake, so its place counts too.
        let cache = folder.ancestors().nth(2).unwrap_or(folder);
        (cache.ends_with("registry/src") || cache.ends_with("git/checkouts"))
            && folder.join(".cargo-ok").exists()
    };
    package.join(".cargo-checksum.json").exists() || package.ancestors().any(is_in_cache)
}

/// The highest level that `--cap-lints` leaves, which distributions put in `RUSTFLAGS`.
fn cap_in_rustflags() -> Level {
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    match flags.split(['\x1f', '=']).skip_while(|&word| word != "--cap-lints").nth(1) {
        Some("allow") => Level::Allow,
        Some("warn") => Level::Warn,
        _ => Level::Deny,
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

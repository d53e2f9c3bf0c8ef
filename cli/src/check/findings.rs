//! The diagnostics of several inputs, each reported once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use schedgen_dsl::diagnostic::{Category, Diagnostic};
use schedgen_dsl::eval::Depth;
use schedgen_dsl::input::Input;
use schedgen_dsl::levels::Levels;
use schedgen_dsl::source::{SourceFile, Sources};
use schedgen_dsl::{Options, inspect};

use super::paths::identity;
use crate::exit::Failure;

/// In the order of the inputs, then of the text.
pub struct Findings(Vec<Checked>);

struct Checked {
    sources: Sources,
    /// The identity of each file, by the path that it was opened with.
    identities: BTreeMap<PathBuf, PathBuf>,
    diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Copy)]
pub struct Finding<'f> {
    pub diagnostic: &'f Diagnostic,
    pub sources: &'f Sources,
    /// The identity of the primary label's file.
    pub home: &'f Path,
}

impl Findings {
    pub fn collect(inputs: &[Input], levels: &Levels) -> Result<Findings, Failure> {
        let options = Options { depth: Depth::Everything, ..Options::default() };
        let mut first_input = BTreeMap::new();
        let mut all = Vec::new();
        for (index, input) in inputs.iter().enumerate() {
            let mut outcome = inspect(input, &options, |target| levels.run_lints(target))?;
            levels.apply(&mut outcome);
            let paths = outcome.sources.files().iter().map(SourceFile::path);
            let identities = paths.map(|path| (path.to_owned(), identity(path))).collect();
            let mut checked =
                Checked { sources: outcome.sources, identities, diagnostics: outcome.diagnostics };
            checked.retain(&mut |finding| {
                let Diagnostic { code, message, primary, .. } = finding.diagnostic;
                let start = finding.file().range(primary.span).start;
                let key = (finding.home.to_owned(), start, code.name, message.clone());
                *first_input.entry(key).or_insert(index) == index
            });
            all.push(checked);
        }
        Ok(Findings(all))
    }

    pub fn iter(&self) -> impl Iterator<Item = Finding<'_>> {
        self.0.iter().flat_map(Checked::iter)
    }

    /// Visits the findings in order.
    pub fn retain(&mut self, mut keep: impl FnMut(Finding) -> bool) {
        self.0.iter_mut().for_each(|checked| checked.retain(&mut keep));
    }

    /// The identity of every file read.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().flat_map(|checked| checked.identities.values().map(PathBuf::as_path))
    }

    /// Denied lints do not count.
    pub fn has_compile_errors(&self) -> bool {
        self.iter().any(|finding| finding.diagnostic.code.category == Category::Error)
    }
}

impl Checked {
    fn iter(&self) -> impl Iterator<Item = Finding<'_>> {
        self.diagnostics.iter().map(|diagnostic| {
            let home = &self.identities[self.sources.file_of(diagnostic.primary.span).path()];
            Finding { diagnostic, sources: &self.sources, home }
        })
    }

    fn retain(&mut self, keep: &mut impl FnMut(Finding) -> bool) {
        let mut verdicts = self.iter().map(keep).collect::<Vec<_>>().into_iter();
        self.diagnostics.retain(|_| verdicts.next() == Some(true));
    }
}

impl<'f> Finding<'f> {
    /// The file of the primary label.
    pub fn file(&self) -> &'f SourceFile {
        self.sources.file_of(self.diagnostic.primary.span)
    }
}

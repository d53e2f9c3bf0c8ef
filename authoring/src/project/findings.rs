//! The diagnostics of several inputs, each reported once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use schedgen_base::diagnostic::{Category, Diagnostic};
use schedgen_base::source::{SourceFile, Sources};
use schedgen_dsl::Options;
use schedgen_dsl::levels::{Levels, group_by_cause, is_lint};
use schedgen_eval::Depth;

use super::Selection;
use super::paths::identity;
use crate::Error;

/// In the order of the inputs, then of the text.
pub struct Findings(Vec<Checked>);

struct Checked {
    sources: Sources,
    /// The identity of each file, by the path that it was opened with.
    identities: BTreeMap<PathBuf, PathBuf>,
    /// The only files whose lints count, unless there are none.
    parts: Vec<PathBuf>,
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
    pub fn collect(selections: &[Selection], levels: &Levels) -> Result<Findings, Error> {
        let mut first_input = BTreeMap::new();
        let mut all = Vec::new();
        for (index, Selection { input, cpus, parts, .. }) in selections.iter().enumerate() {
            let options =
                Options { depth: Depth::Everything, cpus: cpus.clone(), ..Options::default() };
            let mut outcome =
                schedgen_dsl::check(input, &options, &|lint, _| levels.enables(lint))?;
            levels.apply(&mut outcome);
            let paths = outcome.sources.files().iter().map(SourceFile::path);
            let identities = paths.map(|path| (path.to_owned(), identity(path))).collect();
            let mut checked = Checked {
                sources: outcome.sources,
                identities,
                parts: parts.clone(),
                diagnostics: outcome.diagnostics,
            };
            checked.drop_lints_of_other_files();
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

    /// Leaves one finding for each cause. A baseline must have seen them before.
    pub fn group_by_cause(&mut self) {
        self.0.iter_mut().for_each(|checked| group_by_cause(&mut checked.diagnostics));
    }

    /// What was read for each input.
    pub fn sources(&self) -> impl Iterator<Item = &Sources> {
        self.0.iter().map(|checked| &checked.sources)
    }

    /// The identity of every file that was linted.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().flat_map(|checked| {
            checked.identities.values().map(PathBuf::as_path).filter(|file| checked.is_linted(file))
        })
    }

    /// Denied lints do not count.
    pub fn has_compile_errors(&self) -> bool {
        self.iter().any(|finding| finding.diagnostic.code.category == Category::Error)
    }
}

impl Checked {
    fn is_linted(&self, file: &Path) -> bool {
        self.parts.is_empty() || self.parts.iter().any(|part| part == file)
    }

    /// A file's lints are those that point into it, or at what one of its statements expands.
    fn drop_lints_of_other_files(&mut self) {
        let mut diagnostics = std::mem::take(&mut self.diagnostics);
        diagnostics.retain(|found| {
            let mut places = found.origins.iter().chain([&found.primary.span]);
            !is_lint(found.code)
                || places.any(|&span| {
                    self.is_linted(&self.identities[self.sources.file_of(span).path()])
                })
        });
        self.diagnostics = diagnostics;
    }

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

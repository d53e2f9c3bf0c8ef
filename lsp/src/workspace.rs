//! The open files, and the roots through which they are read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use schedgen_authoring::Error;
use schedgen_authoring::project::Project;
use schedgen_authoring::project::config::Config;
use schedgen_base::cancel::Cancellation;
use schedgen_base::input::Input;
use schedgen_base::provider::{Overlay, identity};
use schedgen_base::source::{FileKind, SourceFile, Sources, Span};

use crate::protocol::{Location, Range, TextEdit, uri_of};

/// Files are known by their [`identity`].
#[derive(Default)]
pub struct Workspace {
    pub documents: BTreeMap<PathBuf, Document>,
    pub llvm: Option<PathBuf>,
    /// Of the work in hand.
    pub cancellation: Cancellation,
}

pub struct Document {
    pub uri: String,
    pub version: i64,
    pub text: Arc<str>,
}

impl Document {
    /// Its text as the only file of some sources.
    pub fn alone(&self) -> Sources {
        let mut sources = Sources::default();
        sources.add(PathBuf::new(), FileKind::Memory, self.text.clone());
        sources
    }
}

impl Workspace {
    pub fn project_of(&self, file: &Path) -> Result<Project, Error> {
        let config = Config::nearest(file.parent().unwrap_or(file))?;
        Ok(Project { config: Some(config), llvm: self.llvm.clone(), ..Project::default() })
    }

    pub fn overlay(&self) -> Overlay {
        let mut overlay = Overlay::default();
        for (path, document) in &self.documents {
            overlay.insert(path, document.text.clone());
        }
        overlay
    }

    /// Makes `input` read today's unsaved text, as part of the work in hand.
    pub fn refresh(&self, input: Input) -> Input {
        Input { files: Arc::new(self.overlay()), cancellation: self.cancellation.clone(), ..input }
    }

    /// The inputs that `check FILE` would compile. There is at least one.
    pub fn roots_of(&self, file: &Path) -> Result<Vec<Input>, Error> {
        let selections =
            self.project_of(file)?.select_all(vec![self.refresh(Input::file(file))], &[])?;
        Ok(selections.into_iter().map(|selection| selection.input).collect())
    }

    /// As the editor spells it, if the file is open.
    pub fn uri(&self, file: &Path) -> String {
        self.documents.get(file).map_or_else(|| uri_of(file), |document| document.uri.clone())
    }

    /// `None` in a built-in file.
    pub fn location(&self, sources: &Sources, span: Span) -> Option<Location> {
        let file = sources.file_of(span);
        (file.kind() == FileKind::Disk).then(|| Location {
            uri: self.uri(&identity(file.path())),
            range: Range::of(file, span),
        })
    }

    /// By URI.
    pub fn changes<'t>(
        &self,
        sources: &Sources,
        edits: impl IntoIterator<Item = (Span, &'t str)>,
    ) -> BTreeMap<String, Vec<TextEdit>> {
        let mut changes = BTreeMap::<_, Vec<_>>::new();
        for (span, text) in edits {
            if let Some(Location { uri, range }) = self.location(sources, span) {
                changes.entry(uri).or_default().push(TextEdit { range, new_text: text.into() });
            }
        }
        changes
    }
}

pub fn file_among<'s>(sources: &'s Sources, path: &Path) -> Option<&'s SourceFile> {
    sources
        .files()
        .iter()
        .find(|file| file.kind() == FileKind::Disk && identity(file.path()) == path)
}

pub fn whole(file: &SourceFile) -> Span {
    file.span(0..file.text().len())
}

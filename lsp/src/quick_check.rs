//! A check of one file's own CPUs, which starts before the edit that it is for.
//!
//! TableGen reads from top to bottom, so an edit cannot change what comes before the file's
//! `include`. The check runs that far on a thread of its own, and waits there for the text.
//! It leaves some lints to the full check, and shows what the last one of those found.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, OnceLock};
use std::thread;

use schedgen_base::cancel::Cancellation;
use schedgen_base::diagnostic::Code;
use schedgen_base::input::Input;
use schedgen_base::provider::{FileProvider, Overlay, identity, read_bounded};
use schedgen_dsl::levels::is_lint;
use schedgen_dsl::lint::{CODES, SIBLING_LINTS};
use schedgen_dsl::{Options, Outcome};
use serde_json::Value as Json;

use crate::checks::to_json;
use crate::earlier::Earlier;
use crate::transport::Interrupter;
use crate::workspace::{Workspace, file_among, whole};

/// Dropping it ends its thread.
pub struct QuickCheck {
    cpus: Vec<String>,
    files: Arc<AwaitedFile>,
    cancellation: Cancellation,
    /// The lints that it does not run.
    deferred: &'static [&'static Code],
    outcome: Receiver<Outcome<()>>,
}

impl QuickCheck {
    /// Builds only `cpus`, and only the fields that they need. Other files are read as they are now.
    pub fn start(
        workspace: &Workspace,
        file: &Path,
        root: &Input,
        cpus: Vec<String>,
    ) -> Option<QuickCheck> {
        let config = workspace.project_of(file).ok()?.config?;
        // Only a full check applies a baseline, so what that hides must not flash up here.
        let (levels, has_lints) = (config.levels(), config.baseline.is_none());
        let deferred = if has_lints { SIBLING_LINTS } else { CODES };
        let files = Arc::new(AwaitedFile {
            path: file.into(),
            text: OnceLock::new(),
            others: workspace.overlay(),
        });
        let cancellation = Cancellation::default();
        let input =
            Input { files: files.clone(), cancellation: cancellation.clone(), ..root.clone() };
        let options = Options { cpus: cpus.clone(), ..Options::default() };
        let (sender, outcome) = channel();
        let check = move || {
            let is_deferred = |lint: &Code| deferred.iter().any(|code| code.name == lint.name);
            let lints = |lint: &_, _: &_| levels.enables(lint) && !is_deferred(lint);
            let Ok(mut outcome) = schedgen_dsl::check(&input, &options, &lints) else { return };
            levels.apply(&mut outcome);
            // The target is freed after the answer has gone.
            let Outcome { sources, mut diagnostics, output: _target } = outcome;
            diagnostics.retain(|found| has_lints || !is_lint(found.code));
            _ = sender.send(Outcome { sources, diagnostics, output: () });
        };
        thread::Builder::new().name("quick check".into()).spawn(check).ok()?;
        Some(QuickCheck { cpus, files, cancellation, deferred, outcome })
    }

    pub fn file(&self) -> &Path {
        &self.files.path
    }

    pub fn cpus(&self) -> &[String] {
        &self.cpus
    }

    /// The diagnostics in the file, for its present text. `None` if a newer edit comes first.
    pub fn finish(
        self,
        workspace: &Workspace,
        earlier: Option<&Earlier>,
        interrupter: &Interrupter,
    ) -> Option<Vec<Json>> {
        interrupter.pass_to(self.cancellation.clone());
        let document = workspace.documents.get(self.file())?;
        self.files.text.set(Some(document.text.clone())).ok()?;
        let earlier = earlier.map(|earlier| earlier.moved_to(&document.uri, &document.text));
        let mut kept = earlier.unwrap_or_default();
        kept.retain(|found| self.deferred.iter().any(|lint| found["code"] == lint.name));

        let Outcome { sources, diagnostics, .. } = self.outcome.recv().ok()?;
        let text = whole(file_among(&sources, self.file())?);
        let own = diagnostics.iter().filter(|found| text.contains(found.primary.span));
        Some(own.map(|found| to_json(workspace, found, &sources)).chain(kept).collect())
    }
}

impl Drop for QuickCheck {
    fn drop(&mut self) {
        self.cancellation.cancel();
        self.files.text.get_or_init(|| None);
    }
}

/// Files of which one cannot be read until its text is given.
#[derive(Debug)]
struct AwaitedFile {
    path: PathBuf,
    /// Set to `None` if no text will come.
    text: OnceLock<Option<Arc<str>>>,
    others: Overlay,
}

impl FileProvider for AwaitedFile {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if identity(path) != self.path {
            return self.others.read(path);
        }
        let text = self.text.wait().as_ref().ok_or(io::ErrorKind::Interrupted)?;
        read_bounded(text.as_bytes())
    }

    fn exists(&self, path: &Path) -> bool {
        self.others.exists(path)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        self.others.list(folder)
    }
}

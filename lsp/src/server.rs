//! The server's state, and its loop.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::TryRecvError;

use lsp_server::{ErrorCode, Message, Notification, Response};
use ropey::Rope;
use schedgen_authoring::project::main_path;
use schedgen_authoring::words;
use schedgen_base::input::Input;
use schedgen_base::provider::identity;
use schedgen_dsl::survey::{Survey, survey};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::checks::Report;
use crate::earlier::Earlier;
use crate::protocol::{Range, path_of};
use crate::quick_check::QuickCheck;
use crate::transport::{Incoming, Interrupter, listen};
use crate::workspace::{Document, Workspace, file_among, whole};

/// A reason can quote the whole message.
const LONGEST_REASON: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    AfterShutdown,
    /// The client left without asking for a shutdown.
    Abrupt,
}

pub struct Server<'o> {
    pub workspace: Workspace,
    pub is_shut_down: bool,
    /// `None` while it is out of date.
    pub report: Option<Report>,
    /// By the path of their root.
    pub surveys: BTreeMap<PathBuf, Surveyed>,
    /// The file whose own CPUs are to be checked ahead of all others.
    edited: Option<PathBuf>,
    /// The file that is likely to be edited next, until its quick check has been started.
    expected: Option<PathBuf>,
    /// It waits for that edit.
    quick_check: Option<QuickCheck>,
    /// For each file that was open at the last full check.
    earlier: BTreeMap<PathBuf, Earlier>,
    /// The URIs at which the editor shows diagnostics.
    published: Vec<String>,
    /// Counts the changes to any file.
    revision: usize,
    output: &'o mut dyn Write,
}

pub struct Surveyed {
    pub root: Input,
    pub survey: Rc<Survey>,
    /// The latest that got as far as a target. Half-typed text often does not.
    pub last_whole: Rc<Survey>,
    revision: usize,
}

/// Serves until the client says `exit` or goes away. `llvm` is the tree for files outside any.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
    llvm: Option<PathBuf>,
) -> io::Result<Ending> {
    let interrupter = Interrupter::default();
    let messages = listen(input, interrupter.clone())?;
    let mut server = Server {
        workspace: Workspace { llvm, ..Workspace::default() },
        is_shut_down: false,
        report: Some(Report::default()),
        surveys: BTreeMap::new(),
        edited: None,
        expected: None,
        quick_check: None,
        earlier: BTreeMap::new(),
        published: Vec::new(),
        revision: 0,
        output,
    };
    loop {
        server.workspace.cancellation = interrupter.renew();
        let incoming = match messages.try_recv() {
            Err(TryRecvError::Empty) if server.work_ahead(&interrupter)? => continue,
            Err(TryRecvError::Empty) => messages.recv().ok(),
            received => received.ok(),
        };
        match incoming {
            Some(Ok(Message::Notification(note))) if note.method == "exit" => break,
            Some(incoming) => server.take(incoming)?,
            None => break,
        }
    }
    Ok(if server.is_shut_down { Ending::AfterShutdown } else { Ending::Abrupt })
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Change {
    text_document: ChangedDocument,
    #[serde(default)]
    content_changes: Vec<ContentChange>,
}

#[derive(Deserialize)]
struct ChangedDocument {
    uri: String,
    version: Option<i64>,
    text: Option<String>,
}

#[derive(Deserialize)]
struct ContentChange {
    range: Option<Range>,
    text: String,
}

impl Server<'_> {
    fn take(&mut self, incoming: Incoming) -> io::Result<()> {
        match incoming {
            Ok(Message::Request(request)) => {
                let response = match self.answer(&request.method, request.params) {
                    Ok(result) => Response::new_ok(request.id, result),
                    Err(_) if self.workspace.cancellation.is_cancelled() => Response::new_err(
                        request.id,
                        ErrorCode::ContentModified as i32,
                        "the text has changed".into(),
                    ),
                    Err(refusal) => {
                        Response::new_err(request.id, refusal.code as i32, refusal.message)
                    }
                };
                Message::Response(response).write(&mut self.output)
            }
            Ok(Message::Notification(note)) => match self.note(note) {
                Ok(()) => Ok(()),
                Err(error) => self.complain(&error.to_string()),
            },
            Ok(Message::Response(_)) => Ok(()),
            Err(reason) => self.complain(&reason),
        }
    }

    /// The user has to know, since the server's text may now differ from the editor's.
    fn complain(&mut self, reason: &str) -> io::Result<()> {
        let reason = words::clip(reason, LONGEST_REASON);
        let message =
            format!("a message was skipped: {reason}. If it was an edit, reopen the file");
        self.notify("window/showMessage", json!({ "type": 1, "message": message }))
    }

    fn notify(&mut self, method: &str, params: Json) -> io::Result<()> {
        Message::Notification(Notification { method: method.into(), params })
            .write(&mut self.output)
    }

    fn note(&mut self, Notification { method, params }: Notification) -> serde_json::Result<()> {
        match &*method {
            "textDocument/didOpen" | "textDocument/didChange" => {
                self.edit(serde_json::from_value(params)?)
            }
            "textDocument/didClose" => {
                let closed: Change = serde_json::from_value(params)?;
                self.workspace.documents.remove(&identity(&path_of(&closed.text_document.uri)));
                self.abandon_quick_check();
                let open = &self.workspace.documents;
                self.surveys.retain(|_, known| {
                    open.keys().any(|file| file_among(&known.survey.sources, file).is_some())
                });
            }
            // What is on the disk may have changed.
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {
                self.abandon_quick_check()
            }
            _ => return Ok(()),
        }
        self.revision += 1;
        self.report = None;
        Ok(())
    }

    fn edit(&mut self, Change { text_document, content_changes }: Change) {
        let ChangedDocument { uri, version, text } = text_document;
        let file = identity(&path_of(&uri));
        let known = self.workspace.documents.get(&file).map(|open| &*open.text);
        // Formatting a file sends thousands of changes at once.
        let Some(mut text) = text.as_deref().or(known).map(Rope::from_str) else { return };
        for change in content_changes {
            let start = change.range.map_or(0, |range| range.start.index_in(&text));
            let end = change.range.map_or(text.len_chars(), |range| range.end.index_in(&text));
            text.remove(start..end.max(start));
            text.insert(start, &change.text);
        }
        let text = String::from(text).into();
        let document = Document { uri, version: version.unwrap_or_default(), text };
        self.workspace.documents.insert(file.clone(), document);
        self.quick_check.take_if(|check| check.file() != file);
        (self.edited, self.expected) = (Some(file.clone()), Some(file));
    }

    /// What it has read is out of date, so another is to be started.
    fn abandon_quick_check(&mut self) {
        if let Some(check) = self.quick_check.take() {
            self.expected.get_or_insert_with(|| check.file().into());
        }
    }

    /// Does the most urgent piece of work that no request waits for. False if there is none.
    fn work_ahead(&mut self, interrupter: &Interrupter) -> io::Result<bool> {
        if self.is_shut_down {
            return Ok(false);
        }
        if let Some(file) = self.edited.take() {
            let check = self.take_quick_check(&file);
            if let Some(diagnostics) = check.and_then(|check| {
                check.finish(&self.workspace, self.earlier.get(&file), interrupter)
            }) {
                let uri = self.workspace.uri(&file);
                self.publish(&uri, &diagnostics)?;
                self.published.push(uri);
            }
            return Ok(true);
        }
        if let Some(file) = self.expected.clone().filter(|file| self.surveyed(file).is_some()) {
            (self.quick_check, self.expected) = (self.take_quick_check(&file), None);
        }
        if self.report.is_none() {
            self.check_all()?;
            return Ok(true);
        }
        // Completion and the next edit's quick check take whatever survey there is.
        let stale = self
            .workspace
            .documents
            .keys()
            .find(|file| self.current_survey(file).is_none())
            .cloned();
        Ok(stale
            .is_some_and(|file| self.survey(&file).is_ok() && self.current_survey(&file).is_some()))
    }

    /// The one that waits, or else a new one. `None` unless the file defines some of its root's
    /// models, but not all.
    fn take_quick_check(&mut self, file: &Path) -> Option<QuickCheck> {
        let waiting = self.quick_check.take();
        let Surveyed { root, last_whole, .. } = self.surveyed(file)?;
        let (target, text) =
            (last_whole.target.as_ref()?, whole(file_among(&last_whole.sources, file)?));
        let own = target
            .cpus
            .iter()
            .filter(|cpu| text.contains(last_whole.defs[target.models[cpu.model].def].statement));
        let cpus: Vec<_> = own.map(|cpu| cpu.name.clone()).collect();
        if cpus.is_empty() || cpus.len() == target.cpus.len() {
            return None;
        }
        waiting
            .filter(|check| check.file() == file && check.cpus() == cpus)
            .or_else(|| QuickCheck::start(&self.workspace, file, root, cpus))
    }

    /// Leaves the report out of date if an edit cancels the check.
    pub fn check_all(&mut self) -> io::Result<()> {
        let report = Report::collect(&self.workspace);
        if self.workspace.cancellation.is_cancelled() {
            return Ok(());
        }
        let mut by_uri = report.diagnostics(&self.workspace);
        let found = self.workspace.documents.iter().map(|(file, open)| {
            (
                file.clone(),
                Earlier { text: open.text.clone(), diagnostics: by_uri[&open.uri].clone() },
            )
        });
        self.earlier = found.collect();
        let shown = by_uri.iter().filter(|(_, diagnostics)| !diagnostics.is_empty());
        let shown = shown.map(|(uri, _)| uri.clone()).collect();
        for uri in std::mem::replace(&mut self.published, shown) {
            by_uri.entry(uri).or_default();
        }
        (self.report, self.edited) = (Some(report), None);
        by_uri.iter().try_for_each(|(uri, diagnostics)| self.publish(uri, diagnostics))
    }

    fn publish(&mut self, uri: &str, diagnostics: &[Json]) -> io::Result<()> {
        let mut params = json!({ "uri": uri, "diagnostics": diagnostics });
        if let Some(open) = self.workspace.documents.values().find(|open| open.uri == uri) {
            params["version"] = open.version.into();
        }
        self.notify("textDocument/publishDiagnostics", params)
    }

    /// The latest survey that read `file`, however old.
    pub fn surveyed(&self, file: &Path) -> Option<&Surveyed> {
        let readers =
            self.surveys.values().filter(|known| file_among(&known.survey.sources, file).is_some());
        readers.max_by_key(|known| known.revision)
    }

    fn current_survey(&self, file: &Path) -> Option<Rc<Survey>> {
        self.surveyed(file)
            .filter(|known| known.revision == self.revision)
            .map(|known| known.survey.clone())
    }

    /// A survey of today's text, through the file's first root.
    pub fn survey(&mut self, file: &Path) -> io::Result<Rc<Survey>> {
        if let Some(known) = self.current_survey(file) {
            return Ok(known);
        }
        let roots =
            self.workspace.roots_of(file).map_err(|error| io::Error::other(error.to_string()))?;
        let root = roots.into_iter().next().ok_or(io::ErrorKind::NotFound)?;
        let new = Rc::new(survey(&root)?);
        let path = identity(main_path(&root));
        let older = self.surveys.remove(&path).filter(|_| new.target.is_none());
        let last_whole = older.map_or(new.clone(), |older| older.last_whole);
        self.surveys.insert(
            path,
            Surveyed { root, survey: new.clone(), last_whole, revision: self.revision },
        );
        Ok(new)
    }
}

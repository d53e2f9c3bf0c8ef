//! The findings that a project has accepted, so that only new ones are reported.
//!
//! A finding is known by the text at fault. Lines move, and messages change between releases.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use schedgen_dsl::levels::{Level, Levels, codes, is_lint};
use schedgen_syntax::view::SyntaxView;
use serde::{Deserialize, Serialize};

use super::findings::Findings;
use super::paths;
use super::stored::{StoredFile, VERSION};
use crate::Error;

const HEADER: &str =
    "# Known findings. `schedgen check --write-baseline FILE` rewrites this file.\n";
/// Characters kept of a statement or a label. It is part of the format.
const LONGEST_TEXT: usize = 300;

#[derive(Clone)]
pub struct Baseline {
    folder: PathBuf,
    counts: BTreeMap<Key, usize>,
}

/// How a run used a baseline.
pub struct Usage {
    pub hidden: usize,
    /// The known findings that it looked for in vain. Errors can hide findings, so then it is 0.
    pub gone: usize,
}

/// A new baseline.
pub struct Recording {
    pub text: String,
    pub findings: usize,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    file: String,
    lint: String,
    statement: String,
    text: String,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: u32,
    #[serde(default, rename = "finding", skip_serializing_if = "Vec::is_empty")]
    entries: Vec<Entry>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    file: String,
    lint: String,
    /// The head of the statement that holds the primary label.
    statement: String,
    /// The text of the primary label, unless that is all of `statement`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
    count: u32,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Baseline, Error> {
        let file = StoredFile::open(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                Error::Request(format!("{error}; `--write-baseline FILE` creates a baseline"))
            }
            _ => Error::Io(error),
        })?;
        let mut counts = BTreeMap::new();
        for Entry { file, lint, statement, text, count } in file.parse::<Document>()?.entries {
            let total: &mut usize = counts.entry(Key { file, lint, statement, text }).or_default();
            *total = total.saturating_add(count as usize);
        }
        Ok(Baseline { folder: paths::folder_of(path), counts })
    }

    /// Removes the known findings.
    pub fn hide(mut self, findings: &mut Findings, levels: &Levels) -> Usage {
        let mut keys = keys(&self.folder, findings).into_iter();
        let mut hidden = 0;
        findings.retain(|_| {
            match keys.next().flatten().and_then(|key| self.counts.get_mut(&key)) {
                Some(left) if *left > 0 => {
                    *left -= 1;
                    hidden += 1;
                    false
                }
                _ => true,
            }
        });
        let gone = if findings.has_compile_errors() { 0 } else { self.unmatched(findings, levels) };
        Usage { hidden, gone }
    }

    fn unmatched(&self, findings: &Findings, levels: &Levels) -> usize {
        let read: BTreeSet<_> = findings.files().map(|file| name(&self.folder, file)).collect();
        let enabled = codes().filter(|code| levels.of(code) != Level::Allow);
        let enabled: BTreeSet<_> = enabled.map(|code| code.name).collect();
        let sought = |key: &Key| read.contains(&key.file) && enabled.contains(key.lint.as_str());
        let counts = self.counts.iter().filter(|(key, _)| sought(key));
        counts.fold(0, |total, (_, &left)| left.saturating_add(total))
    }
}

/// The baseline of these findings, for saving at `path`.
pub fn record(path: &Path, findings: &Findings) -> Result<Recording, Error> {
    let mut counts = BTreeMap::new();
    for key in keys(&paths::folder_of(path), findings).into_iter().flatten() {
        *counts.entry(key).or_default() += 1;
    }
    let entry =
        |(Key { file, lint, statement, text }, count)| Entry { file, lint, statement, text, count };
    let document = Document { version: VERSION, entries: counts.into_iter().map(entry).collect() };
    let text = toml::to_string(&document).map_err(io::Error::other)?;
    let findings = document.entries.iter().map(|entry| entry.count as usize).sum();
    Ok(Recording { text: format!("{HEADER}{text}"), findings })
}

/// One item for each finding, in order. Only a lint has a key.
fn keys(folder: &Path, findings: &Findings) -> Vec<Option<Key>> {
    let mut views = BTreeMap::new();
    let keys = findings.iter().map(|finding| {
        let (code, file) = (finding.diagnostic.code, finding.file());
        if !is_lint(code) {
            return None;
        }
        // By text, not by path: a file may be saved between two inputs' readings of it.
        let view = views
            .entry((file.text().as_ptr(), file.span(0..0)))
            .or_insert_with(|| SyntaxView::new(file));
        let span = file.span(file.range(finding.diagnostic.primary.span));
        let statement: String = view.head_text_at(span.start).take(LONGEST_TEXT).collect();
        let mut text: String = view.without_layout(span).take(LONGEST_TEXT).collect();
        if text == statement {
            text.clear();
        }
        Some(Key { file: name(folder, finding.home), lint: code.name.into(), statement, text })
    });
    keys.collect()
}

/// A file outside the baseline's folder is in another place on each machine, so only its name counts.
fn name(folder: &Path, file: &Path) -> String {
    match file.strip_prefix(folder) {
        Ok(inside) => paths::with_slashes(inside),
        Err(_) => format!(".../{}", file.file_name().unwrap_or_default().display()),
    }
}

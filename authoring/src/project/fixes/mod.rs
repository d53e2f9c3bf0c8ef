//! Applies the safe fixes that findings carry: first in memory, where the model is checked again,
//! and only then on disk.

mod encoding;
mod unified;

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use schedgen_base::diagnostic::{Applicability, Fix};
use schedgen_base::provider::{Disk, FileProvider, identity};
use schedgen_base::source::{FileKind, SourceFile};
use schedgen_codegen::internal::write_if_changed;

use self::encoding::Encoding;
use super::Selection;
use super::findings::{Finding, Findings};
use crate::Error;

/// A fix can uncover another, or overlap one, which then waits for the next round.
const MOST_ROUNDS: usize = 10;

/// The safe fixes of a project, not yet written.
pub struct Repairs {
    /// How many fixes they hold.
    pub count: usize,
    /// What is still found with them.
    pub remaining: Findings,
    /// Why some were left out, for the user.
    pub refusals: Vec<String>,
    /// By identity.
    files: BTreeMap<PathBuf, FixedFile>,
}

#[derive(Clone, Debug)]
struct FixedFile {
    /// As it was opened.
    path: PathBuf,
    encoding: Encoding,
    old: Arc<str>,
    new: String,
}

/// An edit within one file.
#[derive(Clone, PartialEq)]
pub struct Replacement {
    pub range: Range<usize>,
    pub text: String,
}

/// The fix of a finding, if it can be applied unseen to text that is the user's.
pub fn safe_fix<'f>(finding: Finding<'f>) -> Option<&'f Fix> {
    let fix = finding.diagnostic.fix.as_ref()?;
    let is_users = fix.edits.iter().all(|edit| !finding.sources.file_of(edit.span).is_library());
    (fix.applicability == Applicability::Safe && is_users).then_some(fix)
}

/// The replacements must not overlap.
pub fn apply(text: &str, mut replacements: Vec<Replacement>) -> String {
    replacements.sort_by_key(|replacement| (replacement.range.start, replacement.range.end));
    let (mut result, mut done) = (String::new(), 0);
    for Replacement { range, text: new } in replacements {
        result += &text[done..range.start];
        result += &new;
        done = range.end;
    }
    result + &text[done..]
}

impl Repairs {
    /// `check` gives the findings that count, so one that is allowed or hidden is not fixed.
    pub fn plan(
        selections: &[Selection],
        check: &mut dyn FnMut(&[Selection]) -> Result<Findings, Error>,
    ) -> Result<Repairs, Error> {
        let remaining = check(selections)?;
        let mut repairs =
            Repairs { count: 0, remaining, refusals: Vec::new(), files: BTreeMap::new() };
        for _ in 0..MOST_ROUNDS {
            let mut files = repairs.files.clone();
            let count = fix_once(&repairs.remaining, &mut files, &mut repairs.refusals);
            if count == 0 {
                break;
            }
            let fixed: Vec<_> =
                selections.iter().map(|selection| with_fixes(selection, &files)).collect();
            let findings = check(&fixed)?;
            // Mending an error can uncover others. Mending a warning must not cause one.
            if findings.has_compile_errors() && !repairs.remaining.has_compile_errors() {
                let fixes = crate::words::count(count, "safe fix");
                repairs
                    .refusals
                    .push(format!("left out {fixes}, since the model would then have errors"));
                break;
            }
            (repairs.files, repairs.remaining) = (files, findings);
            repairs.count += count;
        }
        Ok(repairs)
    }

    /// The files that change, as they were opened.
    pub fn paths(&self) -> impl ExactSizeIterator<Item = &Path> {
        self.files.values().map(|file| file.path.as_path())
    }

    /// In the unified format, which `patch -p0` takes.
    pub fn diff(&self) -> String {
        let of_file = |file: &FixedFile| {
            let mark = if file.encoding == Encoding::Utf8WithMark { "\u{FEFF}" } else { "" };
            unified::diff(
                &file.path,
                &format!("{mark}{}", file.old),
                &format!("{mark}{}", file.new),
            )
        };
        self.files.values().map(of_file).collect()
    }

    /// Replaces each file at once, and none unless all can be written and are as they were read.
    pub fn write(&self) -> io::Result<()> {
        for file in self.files.values() {
            file.check_writable().map_err(|error| {
                let message =
                    format!("cannot fix {}: {error}; no file was changed", file.path.display());
                io::Error::new(error.kind(), message)
            })?;
        }
        self.files
            .values()
            .try_for_each(|file| write_if_changed(&file.path, &file.encoding.encode(&file.new)))
    }
}

/// Applies the fixes that do not overlap to `files`, and counts them.
fn fix_once(
    findings: &Findings,
    files: &mut BTreeMap<PathBuf, FixedFile>,
    refusals: &mut Vec<String>,
) -> usize {
    let mut opened: BTreeMap<&Path, Option<PathBuf>> = BTreeMap::new();
    // For each file, by where they start.
    let mut chosen: BTreeMap<PathBuf, BTreeMap<usize, Replacement>> = BTreeMap::new();
    let mut count = 0;
    for finding in findings.iter() {
        let Some(fix) = safe_fix(finding) else { continue };
        let mut replacements = Vec::new();
        for edit in &fix.edits {
            let source = finding.sources.file_of(edit.span);
            let home = opened.entry(source.path()).or_insert_with(|| open(source, files, refusals));
            let replacement =
                Replacement { range: source.range(edit.span), text: edit.text.clone() };
            replacements.extend(home.clone().map(|home| (home, replacement)));
        }
        let is_free = |(home, new): &(PathBuf, Replacement)| {
            let before =
                chosen.get(home).and_then(|known| known.range(..=new.range.end).next_back());
            before.is_none_or(|(_, known)| known.range.end < new.range.start)
        };
        if replacements.len() == fix.edits.len() && replacements.iter().all(is_free) {
            count += 1;
            for (home, replacement) in replacements {
                chosen.entry(home).or_default().insert(replacement.range.start, replacement);
            }
        }
    }
    for (home, file) in files.iter_mut() {
        file.new =
            apply(&file.new, chosen.remove(home).unwrap_or_default().into_values().collect());
    }
    files.retain(|_, file| file.new != *file.old);
    count
}

/// Adds a file to `files` and gives its identity, or else says once why it cannot be fixed.
fn open(
    source: &SourceFile,
    files: &mut BTreeMap<PathBuf, FixedFile>,
    refusals: &mut Vec<String>,
) -> Option<PathBuf> {
    let home = identity(source.path());
    if files.contains_key(&home) && source.kind() == FileKind::Disk {
        return Some(home);
    }
    match FixedFile::open(source) {
        Ok(file) => {
            files.insert(home.clone(), file);
            Some(home)
        }
        Err(reason) => {
            let refusal = format!("{} is not fixed, since {reason}", source.path().display());
            if !refusals.contains(&refusal) {
                refusals.push(refusal);
            }
            None
        }
    }
}

impl FixedFile {
    fn open(source: &SourceFile) -> Result<FixedFile, &'static str> {
        let bytes = Disk.read(source.path()).ok().filter(|_| source.kind() == FileKind::Disk);
        let bytes = bytes.ok_or("it is no file on the disk")?;
        let encoding = Encoding::of(&bytes, source.text())
            .ok_or("it is not valid UTF-8 or UTF-16, and saving it would change other text")?;
        let old = source.text().clone();
        Ok(FixedFile { path: source.path().to_owned(), encoding, new: old.to_string(), old })
    }

    fn check_writable(&self) -> io::Result<()> {
        if self.path.metadata()?.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().write(true).open(&self.path)?;
        if Disk.read(&self.path)? != self.encoding.encode(&self.old) {
            return Err(io::Error::other("it has changed since it was read"));
        }
        Ok(())
    }
}

fn with_fixes(selection: &Selection, files: &BTreeMap<PathBuf, FixedFile>) -> Selection {
    let mut fixed = Selection::of(selection.input.clone(), &selection.cpus);
    fixed.parts.clone_from(&selection.parts);
    fixed.input.files =
        Arc::new(WithFixes { files: files.clone(), others: selection.input.files.clone() });
    fixed
}

#[derive(Debug)]
struct WithFixes {
    files: BTreeMap<PathBuf, FixedFile>,
    others: Arc<dyn FileProvider>,
}

impl FileProvider for WithFixes {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.files.get(&identity(path)) {
            Some(file) => Ok(file.encoding.encode(&file.new)),
            None => self.others.read(path),
        }
    }

    fn exists(&self, path: &Path) -> bool {
        self.others.exists(path)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        self.others.list(folder)
    }
}

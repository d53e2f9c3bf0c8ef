//! The diagnostics of the open files, as `schedgen check` gives them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use schedgen_authoring::Error;
use schedgen_authoring::project::baseline::Baseline;
use schedgen_authoring::project::findings::{Finding, Findings};
use schedgen_base::diagnostic::{Diagnostic, Severity};
use schedgen_base::input::Input;
use schedgen_base::source::{FileKind, Sources};
use serde_json::{Value as Json, json};

use crate::protocol::Range;
use crate::workspace::Workspace;

/// What a check of all open files found.
#[derive(Default)]
pub struct Report {
    /// One for each project.
    findings: Vec<Findings>,
    /// The files that could not be checked, with the reason.
    failures: Vec<(PathBuf, String)>,
}

impl Report {
    pub fn collect(workspace: &Workspace) -> Report {
        let mut report = Report::default();
        let mut by_project = BTreeMap::<_, Vec<&Path>>::new();
        for file in workspace.documents.keys() {
            match workspace.project_of(file) {
                Ok(project) => by_project
                    .entry(project.config.map(|config| config.folder))
                    .or_default()
                    .push(file),
                Err(error) => report.failures.push((file.clone(), error.to_string())),
            }
        }
        for files in by_project.into_values() {
            match check(workspace, &files) {
                Ok(findings) => report.findings.push(findings),
                Err(error) => report
                    .failures
                    .extend(files.iter().map(|&file| (file.into(), error.to_string()))),
            }
        }
        report
    }

    pub fn findings(&self) -> impl Iterator<Item = Finding<'_>> {
        self.findings
            .iter()
            .flat_map(Findings::iter)
            .filter(|finding| finding.file().kind() == FileKind::Disk)
    }

    /// By URI. Every open file has an entry.
    pub fn diagnostics(&self, workspace: &Workspace) -> BTreeMap<String, Vec<Json>> {
        let mut by_uri: BTreeMap<_, _> =
            workspace.documents.values().map(|open| (open.uri.clone(), Vec::new())).collect();
        for finding in self.findings() {
            let diagnostic = to_json(workspace, finding.diagnostic, finding.sources);
            by_uri.entry(workspace.uri(finding.home)).or_default().push(diagnostic);
        }
        for (file, message) in &self.failures {
            let failure = json!({ "range": Range::default(), "severity": 1, "source": "schedgen", "message": message });
            by_uri.entry(workspace.uri(file)).or_default().push(failure);
        }
        by_uri
    }
}

/// The files are of one project.
fn check(workspace: &Workspace, files: &[&Path]) -> Result<Findings, Error> {
    let project = workspace.project_of(files[0])?;
    let mains = files.iter().map(|&file| workspace.refresh(Input::file(file))).collect();
    let selections = project.select_all(mains, &[])?;
    let config = project.config.unwrap_or_default();
    let mut findings = Findings::collect(&selections, &config.levels())?;
    if let Some(baseline) = &config.baseline {
        Baseline::read(baseline)?.hide(&mut findings, &config.levels());
    }
    Ok(findings)
}

pub fn to_json(workspace: &Workspace, diagnostic: &Diagnostic, sources: &Sources) -> Json {
    let related = diagnostic.secondary.iter().filter_map(|label| {
        Some(json!({ "location": workspace.location(sources, label.span)?, "message": label.message }))
    });
    let span = diagnostic.primary.span;
    json!({
        "range": Range::of(sources.file_of(span), span),
        "severity": match diagnostic.severity {
            Severity::Error => 1,
            Severity::Warning => 2,
            Severity::Note => 3,
        },
        "code": diagnostic.code.name,
        "source": "schedgen",
        "message": format!("{}\n{}", diagnostic.message, diagnostic.help).trim_end(),
        "relatedInformation": related.collect::<Vec<_>>(),
    })
}

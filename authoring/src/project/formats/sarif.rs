//! A SARIF 2.1.0 log, for code-scanning services.

use std::collections::BTreeMap;
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use schedgen_base::diagnostic::{Category, Code, Edit, printable};
use schedgen_base::source::Span;
use serde_json::{Value, json};

use super::{anchor, is_on_disk, place_in_checkout, prose, word};
use crate::project::findings::{Finding, Findings};
use crate::project::fixes::safe_fix;
use crate::project::paths::{in_checkout, with_slashes};
use crate::reference::summary;

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
const ESCAPED_IN_URIS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub fn log(findings: &Findings) -> Value {
    let codes = findings.iter().map(|finding| finding.diagnostic.code);
    let codes: BTreeMap<_, _> = codes.map(|code| (code.name, code)).collect();
    json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "schedgen",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": codes.into_values().map(rule).collect::<Value>(),
            }},
            "columnKind": "unicodeCodePoints",
            "results": findings.iter().map(result).collect::<Value>(),
        }],
    })
}

fn rule(code: &Code) -> Value {
    let level = match code.category {
        Category::Error => "error",
        Category::Lint | Category::Pedantic => "warning",
        Category::Note => "note",
    };
    json!({
        "id": code.name,
        "shortDescription": message(summary(code)),
        "fullDescription": message(code.why),
        "help": message(&format!("Run `schedgen check --explain {}` for an example.", code.name)),
        "defaultConfiguration": { "level": level, "enabled": code.category != Category::Pedantic },
    })
}

fn result(finding: Finding) -> Value {
    let diagnostic = finding.diagnostic;
    let mut lines = prose(finding);
    if !is_on_disk(finding, diagnostic.primary.span) {
        lines[0] = format!("{}: {}", place_in_checkout(finding, diagnostic.primary.span), lines[0]);
    }
    let has_links = diagnostic.secondary.iter().any(|label| is_on_disk(finding, label.span));
    let mut text = escape(&lines.join("\n"), has_links);
    let mut related = Vec::new();
    for label in &diagnostic.secondary {
        let place = escape(&printable(&place_in_checkout(finding, label.span)), has_links);
        let words = printable(&label.message);
        if is_on_disk(finding, label.span) {
            // GitHub shows a related location only where the message links it.
            let id = related.len();
            text += &format!("\n[{place}]({id}): {}", escape(&words, has_links));
            related.push(json!({
                "id": id,
                "physicalLocation": location(finding, label.span),
                "message": message(&words),
            }));
        } else {
            text += &format!("\n{place}: {}", escape(&words, has_links));
        }
    }
    let anchor = anchor(finding).map(|span| json!({ "physicalLocation": location(finding, span) }));
    let mut result = json!({
        "ruleId": diagnostic.code.name,
        "level": word(diagnostic.severity),
        "message": { "text": text },
        "locations": anchor.as_slice(),
        "relatedLocations": related,
    });
    if let Some(fix) = fix(finding) {
        result["fixes"] = json!([fix]);
    }
    result
}

fn fix(finding: Finding) -> Option<Value> {
    let fix = safe_fix(finding)
        .filter(|fix| fix.edits.iter().all(|edit| is_on_disk(finding, edit.span)))?;
    let file = |edit: &Edit| finding.sources.file_id(edit.span);
    let changes = fix.edits.chunk_by(|one, next| file(one) == file(next)).map(|edits| {
        let replacements = edits.iter().map(|edit| {
            json!({ "deletedRegion": location(finding, edit.span)["region"], "insertedContent": { "text": edit.text } })
        });
        json!({
            "artifactLocation": location(finding, edits[0].span)["artifactLocation"],
            "replacements": replacements.collect::<Value>(),
        })
    });
    Some(
        json!({ "description": message(&fix.title), "artifactChanges": changes.collect::<Value>() }),
    )
}

fn location(finding: Finding, span: Span) -> Value {
    let place = finding.sources.positions(span);
    json!({
        "artifactLocation": { "uri": uri(&in_checkout(finding.sources.file_of(span).path())) },
        "region": {
            "startLine": place.start.line,
            "startColumn": place.start.column,
            "endLine": place.end.line,
            "endColumn": place.end.column,
        },
    })
}

fn uri(path: &Path) -> String {
    let encoded = utf8_percent_encode(&with_slashes(path), ESCAPED_IN_URIS).to_string();
    match encoded.strip_prefix('/') {
        Some(from_root) => format!("file:///{from_root}"),
        // The colon after a drive letter stays.
        None if path.is_absolute() => format!("file:///{}", encoded.replacen("%3A", ":", 1)),
        None => encoded,
    }
}

fn message(text: &str) -> Value {
    json!({ "text": escape(text, false) })
}

/// SARIF reads `{0}` as a placeholder and `[text](place)` as a link, even in plain text.
fn escape(text: &str, is_beside_links: bool) -> String {
    let text = text.replace('{', "{{").replace('}', "}}");
    if is_beside_links || text.contains("](") {
        return text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    }
    text
}

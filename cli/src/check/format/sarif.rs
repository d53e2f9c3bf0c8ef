//! A SARIF 2.1.0 log, for code-scanning services.

use std::collections::BTreeMap;
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use schedgen_dsl::diagnostic::{Category, Code, Label, printable};
use serde_json::{Value, json};

use super::{prose, word};
use crate::check::explain::summary;
use crate::check::findings::{Finding, Findings};
use crate::check::paths::{in_checkout, with_slashes};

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
    let related = diagnostic.secondary.iter().enumerate().map(|(id, label)| {
        json!({
            "id": id,
            "physicalLocation": location(finding, label),
            "message": message(&printable(&label.message)),
        })
    });
    json!({
        "ruleId": diagnostic.code.name,
        "level": word(diagnostic.severity),
        "message": message(&prose(finding).join("\n")),
        "locations": [{ "physicalLocation": location(finding, &diagnostic.primary) }],
        "relatedLocations": related.collect::<Value>(),
    })
}

fn location(finding: Finding, label: &Label) -> Value {
    let place = finding.sources.positions(label.span);
    json!({
        "artifactLocation": { "uri": uri(&in_checkout(finding.sources.file_of(label.span).path())) },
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

/// SARIF reads `{0}` as a placeholder and `[text](place)` as a link, even in plain text.
fn message(text: &str) -> Value {
    let mut text = text.replace('{', "{{").replace('}', "}}");
    if text.contains("](") {
        text = text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    }
    json!({ "text": text })
}

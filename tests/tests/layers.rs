//! Holds the layers of docs/architecture.md in place.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// Each published crate, and the crates of the project that it may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("base", &[]),
    ("ast", &["base"]),
    ("syntax", &["ast", "base"]),
    ("eval", &["ast", "base"]),
    ("model", &["base"]),
    ("dsl", &["ast", "base", "eval", "model", "syntax"]),
    ("runtime", &[]),
    ("codegen", &["base", "dsl", "model", "runtime", "syntax"]),
    ("asm", &["runtime"]),
    ("analysis", &["runtime"]),
    (
        "authoring",
        &[
            "analysis",
            "asm",
            "base",
            "codegen",
            "dsl",
            "eval",
            "model",
            "runtime",
            "schedmodels",
            "syntax",
        ],
    ),
    ("lsp", &["authoring", "base", "codegen", "dsl", "model", "syntax"]),
    ("measure", &["asm", "authoring", "base", "codegen", "model", "runtime", "schedmodels"]),
    ("schedmodels", &["codegen", "runtime"]),
];

const SYNTAX_AND_LINTS: &[&str] = &["schedgen_syntax", "lint::", "levels::"];
const INSTRUCTION_SETS: &[&str] = &["x86", "X86", "aarch64", "AArch64", "riscv", "RISCV"];

/// What no dependency shows: folders, and the words that their code may not use.
const UNKNOWN_WORDS: &[(&str, &[&str])] = &[
    ("dsl/eval/src", &["SchedModel", "SchedWrite", "InstRW", "ProcResource"]),
    ("dsl/src/read", SYNTAX_AND_LINTS),
    ("dsl/src/resolve", SYNTAX_AND_LINTS),
    ("dsl/src/check", SYNTAX_AND_LINTS),
    ("dsl/src/lint", &["levels::"]),
    ("dsl/src/levels", &["Records", "schedgen_model"]),
    ("asm/src", &["latency", "throughput", "micro_ops"]),
    ("authoring/src", &["print!", "println!", "io::stdout", "io::stderr", "clap::", "anstream"]),
    ("dsl/src", INSTRUCTION_SETS),
    ("model/src", INSTRUCTION_SETS),
    ("codegen/src", INSTRUCTION_SETS),
    ("runtime/src", INSTRUCTION_SETS),
    ("analysis/src", INSTRUCTION_SETS),
    ("measure/src/fit", &["iced_x86", "host::"]),
];

fn short_name(package: &Value) -> &str {
    let name = package["name"].as_str().unwrap();
    name.strip_prefix("schedgen-").unwrap_or(name)
}

#[test]
fn each_crate_uses_only_the_layers_below_it() {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    // The command may use any crate.
    let is_library =
        |package: &&Value| package["publish"].is_null() && package["name"] != "schedgen";
    let libraries: Vec<_> = packages.iter().filter(is_library).collect();
    assert!(libraries.iter().any(|package| short_name(package) == "runtime"));
    for package in libraries {
        let name = short_name(package);
        let layer = LAYERS.iter().find(|(layer, _)| *layer == name);
        let (_, allowed) =
            layer.unwrap_or_else(|| panic!("`{name}` has no place among the layers"));
        for dependency in package["dependencies"].as_array().unwrap() {
            if dependency["kind"] == "dev" {
                continue;
            }
            let used = short_name(dependency);
            let is_ours = !dependency["path"].is_null();
            assert!(allowed.contains(&used) || !is_ours, "`{name}` may not use `{used}`");
            assert!(name != "runtime", "the runtime has no dependencies");
        }
    }
}

#[test]
fn no_folder_names_what_it_does_not_know() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut faults = Vec::new();
    for (folder, words) in UNKNOWN_WORDS {
        for file in rust_files(&root.join(folder)) {
            let text = fs::read_to_string(&file).unwrap();
            // Comments and unit tests may take their examples from anywhere.
            let code = text.lines().take_while(|&line| line != "mod tests {");
            for line in code.filter(|line| !line.trim_start().starts_with("//")) {
                if words.iter().any(|word| line.contains(word)) {
                    faults.push(format!("{}: {}", file.display(), line.trim()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

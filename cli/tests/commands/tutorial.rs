//! Does what docs/tutorial.md says, and expects the output that it shows.
//!
//! A `console` block holds commands after `$ `, each with its output, where a line of `...` stands
//! for any lines. A block with `file=NAME` is that file, and one with `append=NAME` goes at its end.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{Folder, Run, checkout};

#[test]
fn the_tutorial_works() {
    let page = fs::read_to_string(checkout().join("docs/tutorial.md")).unwrap().replace('\r', "");
    let folder = Folder::new();
    let mut programs = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        let (info, text) = block.split_once('\n').unwrap();
        if let Some((_, file)) = info.split_once(" file=") {
            folder.write(file, text);
        } else if let Some((_, file)) = info.split_once(" append=") {
            folder.write(file, folder.read(file) + text);
        } else {
            assert_eq!(info, "console", "this test cannot follow the block {text}");
            for step in format!("\n{text}").split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                let words: Vec<_> = command.split(' ').collect();
                let output = match words[..] {
                    ["schedgen", ref arguments @ ..] => folder.run(arguments),
                    ["cargo", ref arguments @ ..] => cargo(&folder, arguments),
                    _ => panic!("this test cannot run `{command}`"),
                };
                let printed = output.stdout + &output.stderr;
                assert!(
                    matches(&lines(shown), &lines(&printed)),
                    "`{command}` printed:\n{printed}"
                );
                assert_eq!(output.status == 0, !shown.starts_with("error"), "`{command}`");
                programs.push(words[0].to_owned());
            }
        }
    }
    assert_eq!(programs.last().unwrap(), "cargo");
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [first, rest @ ..] => printed.first() == Some(first) && matches(rest, &printed[1..]),
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

/// With this checkout in the place of the published crates.
fn cargo(folder: &Folder, arguments: &[&str]) -> Run {
    fs::copy(checkout().join("Cargo.lock"), folder.path("Cargo.lock")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    for name in ["codegen", "runtime"] {
        let patch = format!("patch.crates-io.schedgen-{name}.path={:?}", checkout().join(name));
        cargo.arg("--config").arg(patch);
    }
    // The workspace's folder holds most of what the build script needs.
    cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    Run::of(cargo.arg("--offline").args(arguments).current_dir(folder.path("")))
}

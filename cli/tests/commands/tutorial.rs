//! Does what the README and the manual's worked examples say, and expects the output that they show.
//!
//! A `console` block holds commands after `$ `, each with its output, where a line of `...` stands
//! for any lines. A block with `file=NAME` is that file, and one with `append=NAME` goes at its end.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{Folder, Run, checkout};

#[test]
fn the_tutorial_works() {
    let programs = follow("docs/tutorial.md", &Folder::new());
    assert_eq!((programs.len(), &*programs[9]), (10, "cargo"));
}

#[test]
fn the_page_on_llvms_tree_works() {
    let folder = Folder::llvm_tree();
    folder.commit();
    assert_eq!(follow("docs/llvm-tree.md", &folder).len(), 10);
}

#[test]
fn the_worked_model_gives_the_figures_shown() {
    assert_eq!(follow("docs/scheduling.md", &Folder::new()).len(), 5);
}

#[test]
fn the_readmes_commands_work() {
    let folder = Folder::new();
    folder.write("examples/dot.s", page("examples/dot.s"));
    assert_eq!(follow("README.md", &folder), ["cat", "schedgen"]);

    // These are shown without their output. Not every host can run x86-64 code.
    let readme = page("README.md").replace("--cpu native", "--cpu skylake");
    let commands =
        readme.lines().filter_map(|line| line.strip_prefix("schedgen ")?.split_once(" # "));
    let answers = commands.map(|(arguments, _)| folder.succeed(&words(arguments)));
    assert_eq!(answers.filter(|answer| !answer.is_empty()).count(), 4);
}

fn page(path: &str) -> String {
    fs::read_to_string(checkout().join(path)).unwrap().replace('\r', "")
}

/// Gives the program of each command that it ran.
fn follow(path: &str, folder: &Folder) -> Vec<String> {
    let page = page(path);
    let mut programs = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        let (info, text) = block.split_once('\n').unwrap();
        if let Some((_, file)) = info.split_once(" file=") {
            folder.write(file, text);
        } else if let Some((_, file)) = info.split_once(" append=") {
            folder.write(file, folder.read(file) + text);
        } else if info == "console" {
            for step in format!("\n{text}").split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                let words = words(command);
                let output = match words[..] {
                    ["schedgen", ref arguments @ ..] => folder.run(arguments),
                    ["cargo", ref arguments @ ..] => cargo(folder, arguments),
                    ["cat", file] => {
                        Run { status: 0, stdout: folder.read(file), stderr: String::new() }
                    }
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
    programs
}

/// Spaces separate words, except between double quotes.
fn words(command: &str) -> Vec<&str> {
    let parts = command.split('"').enumerate();
    parts
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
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

/// The manual expects the checkout at `../schedgen`.
fn cargo(folder: &Folder, arguments: &[&str]) -> Run {
    fs::copy(checkout().join("Cargo.lock"), folder.path("Cargo.lock")).unwrap();
    let root = checkout().to_str().unwrap().replace('\\', "/");
    folder.write("Cargo.toml", folder.read("Cargo.toml").replace("../schedgen", &root));
    let mut cargo = Command::new(env!("CARGO"));
    // The workspace's folder holds most of what the build script needs.
    cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    Run::of(cargo.arg("--offline").args(arguments).current_dir(folder.path("")))
}

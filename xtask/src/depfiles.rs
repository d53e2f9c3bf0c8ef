//! `cargo xtask depfiles`: Make and Ninja run `schedgen gen -d` when they must, and only then.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::process::Run;
use crate::project::{self, Schedgen, SchedgenArgs};

/// The paths come from the environment, so that only the depfile has to spell them.
const COMMAND: &str = r#"echo RAN && "$$SCHEDGEN" gen m.td -I "$$PARTS" -o m.rs -d m.d"#;

/// Longer than a tick of the clock that dates files.
const TICK: Duration = Duration::from_millis(15);

struct Tool {
    name: &'static str,
    program: &'static str,
    build_file: &'static str,
    rules: String,
}

pub(crate) fn run(args: &SchedgenArgs) -> Result<()> {
    let schedgen = Schedgen::new(args)?;
    let ninja = |name, setting| Tool {
        name,
        program: "ninja",
        build_file: "build.ninja",
        rules: format!(
            "rule gen\n  command = {COMMAND}\n  description = gen\n  depfile = m.d\n{setting}\
             build m.rs: gen m.td\n"
        ),
    };
    let make = Tool {
        name: "Make",
        program: "make",
        build_file: "Makefile",
        rules: format!("m.rs: m.td\n\t@{COMMAND}\n-include m.d\n"),
    };
    let marks = (b'\t'..=b'~')
        .map(char::from)
        .filter(|&mark| (mark.is_ascii_punctuation() || mark.is_ascii_whitespace()) && mark != '/');
    let mut folders = vec!["plain".to_owned(), "größe (x86)".into(), "a: b\\ c\\#".into()];
    folders.extend(marks.map(|mark| format!("{mark}a{mark}")));

    for tool in [make, ninja("Ninja", ""), ninja("Ninja with `deps = gcc`", "  deps = gcc\n")] {
        for folder in &folders {
            try_out(&tool, schedgen.program(), folder)
                .with_context(|| format!("{}, with an include in {folder:?}", tool.name))?;
        }
        println!("ok: {}, with includes in {} folders", tool.name, folders.len());
    }
    Ok(())
}

fn try_out(tool: &Tool, schedgen: &Path, parts: &str) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let main = |include: &str| {
        let text = format!("include \"schedgen.td\"\ninclude \"{include}\"\n");
        project::write(&scratch.path().join("m.td"), &text)
    };
    let part = |name: &str| scratch.path().join(parts).join(name);
    let runs_gen = || -> Result<bool> {
        let mut command = Command::new(tool.program);
        command.current_dir(&scratch).env("SCHEDGEN", schedgen).env("PARTS", format!("./{parts}"));
        Ok(command.text()?.contains("RAN"))
    };
    let runs_gen_once = |cause: &str| -> Result<()> {
        ensure!(runs_gen()?, "`gen` did not run after {cause}");
        ensure!(!runs_gen()?, "`gen` ran twice after {cause}");
        std::thread::sleep(TICK);
        Ok(())
    };

    project::write(&scratch.path().join(tool.build_file), &tool.rules)?;
    main("ops.td")?;
    project::write(&part("ops.td"), "def ADD : Op;")?;
    runs_gen_once("the files were made")?;

    project::write(&part("ops.td"), "def ADD : Op; // A comment.")?;
    runs_gen_once("a comment changed")?;

    project::write(&part("ops.td"), "def SUB : Op;")?;
    runs_gen_once("an opcode changed")?;
    ensure!(project::read(&scratch.path().join("m.rs"))?.contains("SUB"), "the output is stale");

    fs::rename(part("ops.td"), part("renamed.td"))?;
    main("renamed.td")?;
    runs_gen_once("the include was renamed")
}

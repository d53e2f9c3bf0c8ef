//! `schedgen check`, run as users run it.

mod baseline;
mod codes;
mod comments;
mod config;
mod formats;
mod levels;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A folder of files to check.
struct Project(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

/// A sound model, with `lines` from line 7 on, inside its CPU's block.
fn model(lines: &str) -> String {
    format!(
        "include \"schedgen.td\"\ndef WriteALU : SchedWrite;\ndef ADD : Op<[WriteALU]>;\n\
         def Core : Cpu<\"core\">;\nlet SchedModel = Core in {{\ndef : WriteRes<WriteALU, []>;\n\
         {lines}\n}}\n"
    )
}

/// Trips the default lint `unused-resource`.
const SPARE: &str = "def Spare : ProcResource<1>;";
/// Trips the pedantic lint `unused-write`.
const SLOW: &str = "def Slow : SchedWriteRes<[]>;";

impl Project {
    /// With this text in `model.td`.
    fn new(text: &str) -> Project {
        let project = Project(TempDir::new().unwrap());
        project.write("model.td", text);
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> &Project {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_schedgen"));
        command.arg("check").args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    fn check(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    fn findings(&self, arguments: &str) -> Vec<String> {
        self.findings_from("", arguments)
    }

    /// `severity code file:line` for each finding of a run in `folder`.
    fn findings_from(&self, folder: &str, arguments: &str) -> Vec<String> {
        let run =
            Run::of(self.command(arguments).arg("--format=json").current_dir(self.path(folder)));
        let objects = run.objects();
        let has_error = objects.iter().any(|object| object["severity"] == "error");
        assert_eq!(run.status, i32::from(has_error), "{run:?}");
        let brief = |object: &Value| {
            let (severity, code, label) =
                (&object["severity"], &object["code"], &object["labels"][0]);
            let file = label["file"].as_str().unwrap().replace('\\', "/");
            format!("{severity} {code} {file}:{}", label["line"]).replace('"', "")
        };
        objects.iter().map(brief).collect()
    }

    /// The message of a run that is refused.
    fn refusal(&self, arguments: &str) -> String {
        let run = self.check(arguments);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{run:?}");
        run.stderr
    }
}

impl Run {
    fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

const NOTHING: [&str; 0] = [];

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

//! `schedgen check`.

mod baseline;
mod codes;
mod comments;
mod config;
mod fixes;
mod formats;
mod levels;

use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, Run};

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

const NOTHING: [&str; 0] = [];

impl Folder {
    /// With this text in `model.td`.
    fn with_model(text: &str) -> Folder {
        let folder = Folder::new();
        folder.write("model.td", text);
        folder
    }

    fn check_command(&self, arguments: &str) -> Command {
        self.command(&format!("check {arguments}"))
    }

    fn check(&self, arguments: &str) -> Run {
        Run::of(&mut self.check_command(arguments))
    }

    fn findings(&self, arguments: &str) -> Vec<String> {
        self.findings_from("", arguments)
    }

    /// `severity code file:line` for each finding of a run in `folder`.
    fn findings_from(&self, folder: &str, arguments: &str) -> Vec<String> {
        let run = Run::of(
            self.check_command(arguments).arg("--format=json").current_dir(self.path(folder)),
        );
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
        self.check(arguments).error(2)
    }
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

//! The subcommands that show, explain, compare and try out models, run as a user runs them.

mod analyze;
mod diff;
mod explain;
mod report;
mod show;

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value as Json;

struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn inputs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/inputs")
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_schedgen"));
    command.args(arguments.split(' ')).current_dir(inputs()).env("NO_COLOR", "1");
    command
}

/// Runs in the folder of the inputs. Spaces separate the arguments.
fn schedgen(arguments: &str) -> Run {
    piped("", arguments)
}

fn piped(input: impl AsRef<[u8]>, arguments: &str) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    Run::of(command(arguments).stdin(file))
}

/// `cores.td`, with each text replaced by the one beside it.
fn edited(edits: &[(&str, &str)]) -> String {
    let original = std::fs::read_to_string(inputs().join("cores.td")).unwrap();
    edits.iter().fold(original, |text, (old, new)| {
        assert!(text.contains(old), "cores.td lacks {old}");
        text.replace(old, new)
    })
}

impl Run {
    fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    fn text(self) -> String {
        assert_eq!((self.status, &*self.stderr), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    fn json(self) -> Json {
        let json: Json = serde_json::from_str(&self.text()).unwrap();
        assert_eq!(json["format"], 1);
        json
    }

    #[track_caller]
    fn error(self, status: i32) -> String {
        assert_eq!((self.status, &*self.stdout), (Some(status), ""), "{}", self.stderr);
        self.stderr
    }
}

const EVERY_COMMAND: [&str; 9] = [
    "show FILE",
    "show FILE --format json",
    "show FILE --format csv",
    "explain FILE =1+1",
    "explain FILE =1+1 --format json",
    "diff cores.td FILE",
    "diff cores.td FILE --format markdown",
    "analyze FILE hostile.txt",
    "report FILE",
];

#[test]
fn model_text_cannot_steer_a_terminal() {
    let model = std::fs::read_to_string(inputs().join("hostile.td")).unwrap();
    let model = model.replace("CONTROL", "\x1b[31m\x07\u{9b}\u{202e}");
    for arguments in EVERY_COMMAND {
        let printed = piped(&model, &arguments.replace("FILE", "-")).text();
        assert!(printed.contains("[31m"), "{arguments} does not show the name");
        assert!(
            !printed.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{arguments}: {printed}"
        );
    }
}

#[test]
fn a_broken_model_gives_diagnostics_and_no_output() {
    for arguments in EVERY_COMMAND {
        let error = piped("def A : Missing;", &arguments.replace("FILE", "-")).error(1);
        assert!(error.contains("<stdin>:1:9"), "{arguments}: {error}");
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in EVERY_COMMAND.into_iter().chain(["completions bash"]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(command(&arguments.replace("FILE", "hostile.td")).stdout(writer));
        assert_eq!((run.status, &*run.stderr), (Some(0), ""), "{arguments}");
    }
}

#[test]
fn an_unknown_cpu_gets_a_suggestion() {
    for arguments in [
        "show cores.td",
        "explain cores.td ADD",
        "diff cores.td --cpu big",
        "diff cores.td cores.td",
        "analyze cores.td dot.txt",
        "report cores.td",
    ] {
        let error = schedgen(&format!("{arguments} --cpu litle")).error(2);
        assert!(error.contains("did you mean") && error.contains("little"), "{arguments}: {error}");
    }
}

#[test]
fn one_of_several_cpus_must_be_chosen() {
    for arguments in ["show cores.td ADD", "explain cores.td ADD", "analyze cores.td dot.txt"] {
        let expected =
            "error: choose a CPU with --cpu: there are big, classic, generic and little\n";
        assert_eq!(schedgen(arguments).error(2), expected);
    }
}

#[test]
fn completions_know_the_subcommands_and_their_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = schedgen(&format!("completions {shell}")).text();
        assert!(script.contains("analyze") && script.contains("exit-code"), "{shell}");
    }
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    let manual = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/commands.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let examples: Vec<_> = manual.split("```console\n$ schedgen ").skip(1).collect();
    assert_eq!(examples.len(), 4);
    for example in examples {
        let (arguments, printed) = example.split("```").next().unwrap().split_once('\n').unwrap();
        assert_eq!(schedgen(&arguments.replace('\'', "")).text(), printed);
    }
    assert!(manual.contains(&std::fs::read_to_string(inputs().join("dot.txt")).unwrap()));
}

//! Runs the command, in the folder of the shared inputs or in a fresh one.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value as Json;
use tempfile::TempDir;

pub const BUNDLED: [&str; 5] = ["aarch64", "arm", "riscv64", "v8-x64", "x86-64"];

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn bundled(name: &str) -> String {
    checkout().join(format!("schedmodels/models/{name}.td")).to_str().unwrap().to_owned()
}

fn inputs() -> PathBuf {
    checkout().join("cli/tests/commands/inputs")
}

/// The text of a shared input.
pub fn input(name: &str) -> String {
    fs::read_to_string(inputs().join(name)).unwrap()
}

/// `cores.td`, with each text replaced by the one beside it.
pub fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(input("cores.td"), |text, (old, new)| {
        assert!(text.contains(old), "cores.td lacks {old}");
        text.replace(old, new)
    })
}

/// In the folder of the shared inputs. Spaces separate the arguments.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_schedgen"));
    command.args(arguments.split_whitespace()).current_dir(inputs());
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").env_remove("SCHEDGEN_LLVM");
    command
}

pub fn schedgen(arguments: &str) -> Run {
    Run::of(&mut command(arguments))
}

pub fn piped(input: impl AsRef<[u8]>, arguments: &str) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    Run::of(command(arguments).stdin(file))
}

/// A pipe that nothing reads.
pub fn closed_pipe() -> std::io::PipeWriter {
    std::io::pipe().unwrap().1
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that must succeed without a word.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!((self.status, &*self.stderr), (0, ""));
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Json {
        let json: Json = serde_json::from_str(&self.text()).unwrap();
        assert_eq!(json["format"], 1);
        json
    }

    /// The message of a run that must fail without output.
    #[track_caller]
    pub fn error(self, status: i32) -> String {
        assert_eq!((self.status, &*self.stdout), (status, ""), "{}", self.stderr);
        self.stderr
    }
}

/// A fresh folder to run the command in.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    /// With a copy of a small target that is laid out as LLVM's are.
    pub fn llvm_tree() -> Folder {
        let folder = Folder::new();
        let target = ["", "InstrInfo", "SchedSmall", "Schedule"]
            .map(|part| format!("lib/Target/Toy/Toy{part}.td"));
        for file in target.iter().map(String::as_str).chain(["include/llvm/Target/Target.td"]) {
            folder.write(file, input(&format!("llvm/{file}")));
        }
        folder
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Folder {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
        self
    }

    /// Spaces separate the arguments.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(self.command("").args(arguments))
    }

    /// The output of a command that must succeed, perhaps with warnings.
    #[track_caller]
    pub fn succeed(&self, arguments: &[&str]) -> String {
        let run = self.run(arguments);
        assert_eq!(run.status, 0, "{arguments:?}: {}", run.stderr);
        run.stdout
    }

    /// The message for bad usage.
    #[track_caller]
    pub fn refuse(&self, arguments: &[&str]) -> String {
        self.run(arguments).error(2)
    }

    /// Commits all that the folder holds, to a repository that this makes if need be.
    pub fn commit(&self) {
        let commit = "-c user.name=test -c user.email=test@example.org commit -qm test";
        for arguments in ["init -q", "add .", commit] {
            let mut git = Command::new("git");
            git.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
            assert!(
                git.args(arguments.split(' ')).current_dir(&self.0).status().unwrap().success()
            );
        }
    }

    pub fn dump(&self, arguments: &[&str]) -> Json {
        self.run(&[&["dump"], arguments].concat()).json()
    }

    #[track_caller]
    pub fn assert_spotless(&self, file: &str) {
        self.succeed(&["check", file, "-W", "pedantic", "--deny", "warnings"]);
    }
}

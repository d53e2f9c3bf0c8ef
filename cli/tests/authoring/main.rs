//! What an author does: `new`, `extract`, and the tutorial.

mod extract;
mod new;
mod tutorial;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const BUNDLED: [&str; 5] = ["aarch64", "arm", "riscv64", "v8-x64", "x86-64"];

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn bundled(name: &str) -> String {
    checkout().join(format!("schedmodels/models/{name}.td")).to_str().unwrap().to_owned()
}

/// An empty folder to run the command in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    fn run(&self, arguments: &[&str]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_schedgen"));
        command.args(arguments).current_dir(&self.0).env("NO_COLOR", "1").output().unwrap()
    }

    /// The output of a command that must succeed.
    fn succeed(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert!(
            output.status.success(),
            "{arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// The message of a command that must be refused.
    fn refuse(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    fn dump(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.succeed(&[&["dump"], arguments].concat())).unwrap()
    }

    fn assert_spotless(&self, file: &str) {
        self.succeed(&["check", file, "-W", "pedantic", "--deny", "warnings"]);
    }
}

#[test]
fn the_bundled_models_are_spotless() {
    for name in BUNDLED {
        Folder::new().assert_spotless(&bundled(name));
    }
}

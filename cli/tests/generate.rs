//! `schedgen gen`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const MODEL: &str = r##"include "schedgen.td"
include "a b#$.td"
foreach name = ["one", "two"] in {
  def Cpu#name : Cpu<name>;
  def : DefaultLatency<1> { let SchedModel = !cast<SchedMachineModel>("Cpu"#name); }
}
"##;

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m.td"), MODEL).unwrap();
    fs::write(folder.path().join("a b#$.td"), "def ADD : Op;").unwrap();
    folder
}

#[track_caller]
fn generate(folder: &Path, arguments: &[&str], status: i32) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_schedgen"));
    let output =
        command.current_dir(folder).args(["gen", "m.td"]).args(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

#[test]
fn only_the_selected_cpus_are_emitted() {
    let folder = folder();
    let rust = String::from_utf8(generate(folder.path(), &["--cpu", "two"], 0).stdout).unwrap();
    assert!(rust.contains("Cputwo") && !rust.contains("Cpuone"), "{rust}");
    generate(folder.path(), &["--cpu", "three"], 2);
}

#[test]
fn check_fails_on_a_missing_or_stale_file_and_writes_nothing() {
    let folder = folder();
    let (folder, check) = (folder.path(), ["-o", "m.rs", "--check"]);
    generate(folder, &check, 1);
    generate(folder, &["-o", "m.rs"], 0);
    generate(folder, &check, 0);
    let with_crlf = fs::read_to_string(folder.join("m.rs")).unwrap().replace('\n', "\r\n");
    fs::write(folder.join("m.rs"), &with_crlf).unwrap();
    generate(folder, &check, 0);
    fs::write(folder.join("m.td"), MODEL.replace("<1>", "<2>")).unwrap();
    assert!(generate(folder, &check, 1).stderr.starts_with(b"error: m.rs is stale"));
    assert_eq!(fs::read_to_string(folder.join("m.rs")).unwrap(), with_crlf);
    generate(folder, &["--check"], 2);
}

#[test]
fn the_depfile_escapes_its_paths() {
    let folder = folder();
    generate(folder.path(), &["-o", "my ü.rs", "-d", "m.d"], 0);
    let rule = fs::read_to_string(folder.path().join("m.d")).unwrap();
    assert_eq!(rule, "my\\ ü.rs: m.td a\\ b\\#$$.td\n");
}

#[test]
fn a_failure_leaves_files_as_they_were() {
    let folder = folder();
    let folder = folder.path();
    fs::write(folder.join("m.rs"), "old").unwrap();
    generate(folder, &["-o", "m.rs", "-d", "absent/m.d"], 2);
    generate(folder, &["-o", "./m.td"], 2);
    assert_eq!(fs::read_to_string(folder.join("m.td")).unwrap(), MODEL);
    fs::write(folder.join("m.td"), MODEL.replace("Cpu<", "Cpuu<")).unwrap();
    generate(folder, &["-o", "m.rs"], 1);
    assert_eq!(fs::read_to_string(folder.join("m.rs")).unwrap(), "old");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_written_through() {
    let folder = folder();
    let folder = folder.path();
    fs::write(folder.join("real.rs"), "old").unwrap();
    std::os::unix::fs::symlink("real.rs", folder.join("link.rs")).unwrap();
    generate(folder, &["-o", "link.rs"], 0);
    assert!(folder.join("link.rs").is_symlink());
    assert_eq!(fs::read(folder.join("real.rs")).unwrap(), generate(folder, &[], 0).stdout);
}

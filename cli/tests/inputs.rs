//! What the command does with inputs that are not plain files.

use std::path::Path;
use std::process::Command;

/// The exit status and standard error.
fn records(file: &Path) -> (Option<i32>, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_schedgen")).arg("records").arg(file).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_folder_or_a_missing_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (status, message) = records(folder.path());
    assert!(status == Some(2) && message.contains("it is a folder"), "{message}");
    let (status, message) = records(&folder.path().join("no modèl.td"));
    assert!(status == Some(2) && message.contains("no modèl.td"), "{message}");
}

#[cfg(unix)]
#[test]
fn a_device_is_refused_unread() {
    let (status, message) = records(Path::new("/dev/zero"));
    assert!(status == Some(2) && message.contains("it is a device"), "{message}");
}

#[cfg(unix)]
#[test]
fn symbolic_links_are_followed() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    std::fs::write(path("real.td"), "include \"part.td\"\nassert !eq(n, 1), \"\";").unwrap();
    std::fs::write(path("value.td"), "defvar n = 1;").unwrap();
    std::os::unix::fs::symlink("real.td", path("main.td")).unwrap();
    std::os::unix::fs::symlink("value.td", path("part.td")).unwrap();
    assert_eq!(records(&path("main.td")), (Some(0), String::new()));
}
